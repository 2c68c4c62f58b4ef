// All that two enemies can do to each other, alone on open ground, health aside. It is found by having the rules play
// each choice on a field of their own, so `smart` knows no chance and no effect but through them.
import { cached, chancesOf, type Odds, type Table } from '../../../../engine/game.ts';
import { Length } from '../../field/ray.ts';
import { Matchup } from '../../matchup.ts';
import { COUNTERS } from '../../metrics.ts';
import { OPTIONS } from '../../options.ts';
import { Activation, Due } from '../../rules/activation.ts';
import type { DamageSet } from '../../rules/damage.ts';
import type { SkirmishSetup } from '../../setup.ts';
import { type ActionChoice, actionsOffered, openingsOf, takeAction } from '../actions.ts';
import {
  arrange,
  CORNERED,
  positionOf,
  progressOf,
  resume,
  simplified,
  spendingPositionOf,
} from '../position.ts';
import { isCommitted, type PurchaseChoice, purchasesOffered, STOP } from '../purchases.ts';

/** Points enough for any boon and the damage after it. */
const PLENTY = 1 << 20;
/** Past this many, a contest in a new position keeps its own odds, but shares the purchases of a like position. */
const MOST_SPENDINGS = 400;
/** Each side's wall, for a loser that is cornered, is this far behind the middle of the field. */
const WALL = 50;
const WALLS = [-WALL - 1, WALL].map((x) => ({ x, y: -WALL, width: 1, height: 2 * WALL }));

/** A choice of an action. Nodes are numbered by kind, in the order that they are found. */
export interface TurnNode {
  readonly id: number;
  readonly position: number;
  readonly actor: number;
  readonly progress: number;
  /** Each leads to one of the two kinds. */
  readonly edges: {
    readonly choice: ActionChoice;
    readonly turn?: TurnNode;
    readonly contest?: ContestNode;
  }[];
}

export interface ContestNode {
  readonly id: number;
  /** An index of `attacks`. */
  readonly attack: number;
  readonly margins: Odds;
  /** Where the attacker spends what it wins, and where the defender does, if it can win. */
  readonly won: SpendingNode;
  readonly lost: SpendingNode;
}

/** What a purchase does to the loser's health. */
export interface Harm {
  /** What it can take off the loser's health, if it deals damage. */
  readonly damage: Odds | undefined;
  /** The most health that it leaves the loser. It is less than full for a Cleave of a pool of Armor Points. */
  readonly ceiling: number;
}

export interface PurchaseEdge extends Harm {
  readonly choice: PurchaseChoice;
  readonly cost: number;
  readonly next: SpendingNode;
}

/** A choice of a purchase, with any number of points. */
export interface SpendingNode {
  readonly id: number;
  readonly position: number;
  readonly winner: number;
  readonly edges: PurchaseEdge[];
  mayStop: boolean;
  /** By attack: what follows if it stops. */
  readonly exits: TurnNode[];
}

const keyOf = (position: number, progress: number, actor: number): number =>
  position * 4096 + progress * 2 + actor;

export class Graph {
  readonly turns: TurnNode[] = [];
  readonly contests: ContestNode[] = [];
  readonly spendings: SpendingNode[] = [];
  /** The ways that an activation can stand during an exchange: who attacked, and with how many actions left. */
  readonly attacks: { readonly actor: number; readonly actions: number; readonly progress: number }[] = [];
  readonly activation: Activation;
  /** By side: the `Status` of a fighter that nothing has been done to. */
  private readonly unharmed: readonly number[];
  private readonly turnsByKey = new Map<number, TurnNode>();
  private readonly contestsByKey = new Map<number, ContestNode>();
  private readonly spendingsByKey = new Map<number, SpendingNode>();
  private readonly damages = new Map<object, Map<number, Odds>>();
  private readonly allows: (choice: { readonly options: readonly number[] }) => boolean;

  /** `setup` is of the two. It has all that can follow from their start, and from exchanges in any `other` positions. */
  constructor(setup: SkirmishSetup, others: readonly number[]) {
    const counts = new Float64Array(COUNTERS.length);
    const terrain = others.some((position) => position & CORNERED) ? WALLS : [];
    const matchup = new Matchup({ ...setup, arena: { ...setup.arena, terrain } });
    const activation = new Activation(matchup, { counts: [counts, counts], dice: {} } as unknown as Table);
    const banned: readonly string[] = setup.rules.banned;
    this.activation = activation;
    this.unharmed = matchup.profiles.map(({ fullKit }) => fullKit.held);
    this.allows = ({ options }) => options.length === 0 || !banned.includes(OPTIONS[options[0]].name);
    for (const first of activation.field.fighters) {
      activation.begin(first);
      this.turnNow();
    }
    for (const position of others) for (const winner of [0, 1]) this.spending(position, winner);
    for (let [turns, spendings] = [0, 0]; turns < this.turns.length; ) {
      while (turns < this.turns.length) {
        this.expandTurn(this.turns[turns++]);
        while (spendings < this.spendings.length) this.expandSpending(this.spendings[spendings++]);
      }
      for (const node of this.spendings)
        while (node.mayStop && node.exits.length < this.attacks.length) this.addExit(node);
    }
  }

  findTurn(position: number, actor: number, progress: number): TurnNode | undefined {
    return this.turnsByKey.get(keyOf(position, progress, actor));
  }

  /** A position that it lacks, such as one that a third fighter has brought about, is taken as if neither had been harmed. */
  spendingLike(position: number, winner: number): SpendingNode | undefined {
    const [a, b] = this.unharmed;
    return (
      this.findSpending(position, winner) ??
      this.findSpending(simplified(position, a, b, winner), winner) ??
      this.findSpending(simplified(position, a, b), winner)
    );
  }

  private findSpending(position: number, winner: number): SpendingNode | undefined {
    return this.spendingsByKey.get(2 * position + winner);
  }

  private turnNow(): TurnNode {
    const { activation } = this;
    const { fighters } = activation.field;
    if (activation.due === Due.Nothing) activation.begin(fighters[activation.actor.id ^ 1]);
    const actor = activation.actor.id;
    const position = positionOf(activation, fighters[0], fighters[1]);
    const progress = progressOf(activation, fighters[actor ^ 1]);
    let node = this.findTurn(position, actor, progress);
    if (node === undefined) {
      node = { id: this.turns.length, position, actor, progress, edges: [] };
      this.turnsByKey.set(keyOf(position, progress, actor), node);
      this.turns.push(node);
    }
    return node;
  }

  private spending(position: number, winner: number): SpendingNode {
    let node = this.findSpending(position, winner);
    if (node === undefined) {
      node = { id: this.spendings.length, position, winner, edges: [], mayStop: true, exits: [] };
      this.spendingsByKey.set(2 * position + winner, node);
      this.spendings.push(node);
    }
    return node;
  }

  private startOfSpending(position: number, winner: number): SpendingNode {
    if (this.spendings.length < MOST_SPENDINGS) return this.spending(position, winner);
    const [a, b] = this.unharmed;
    return this.spendingLike(position, winner) ?? this.spending(simplified(position, a, b), winner);
  }

  private contestNow(): ContestNode {
    const { activation, attacks } = this;
    const { actor, target, field } = activation;
    const position = positionOf(activation, field.fighters[0], field.fighters[1]);
    // Its own combats are left out: one against one, both checks lose the same to S7.
    const margins = chancesOf(activation.contest.tableFor(actor, target, activation.offGuard));
    const { offGuard } = activation;
    actor.waits = target.waits = activation.offGuard = 0;
    const progress = progressOf(activation, target);
    let attack = attacks.findIndex((one) => one.actor === actor.id && one.progress === progress);
    if (attack < 0) attack = attacks.push({ actor: actor.id, actions: activation.actions, progress }) - 1;
    const key = keyOf(position, 4 * attack + offGuard, 0);
    let node = this.contestsByKey.get(key);
    if (node === undefined) {
      const won = this.startOfSpending(position, actor.id);
      const lost = margins.results[0] < 0 ? this.startOfSpending(position, target.id) : won;
      node = { id: this.contests.length, attack, margins, won, lost };
      this.contestsByKey.set(key, node);
      this.contests.push(node);
    }
    return node;
  }

  private expandTurn({ position, actor, progress, edges }: TurnNode): void {
    const { activation } = this;
    const enemy = activation.field.fighters[actor ^ 1];
    const arrangeTurn = (): void => {
      activation.field.terrain.standing = 0;
      arrange(activation, position);
      resume(activation, actor, progress);
    };
    arrangeTurn();
    for (const [at, choice] of actionsOffered(openingsOf(activation, enemy), 0, this.allows).entries()) {
      if (at > 0) arrangeTurn();
      if (!takeAction(activation, choice, enemy)) continue;
      const isContest = activation.due === Due.Contest;
      edges.push({
        choice,
        turn: isContest ? undefined : this.turnNow(),
        contest: isContest ? this.contestNow() : undefined,
      });
    }
  }

  private arrangeSpending({ position, winner }: SpendingNode): void {
    const { exchange, field } = this.activation;
    const loser = field.fighters[winner ^ 1];
    exchange.winner = field.fighters[winner];
    field.terrain.standing = 0;
    arrange(this.activation, position);
    exchange.begin(exchange.winner, loser, PLENTY, false);
    loser.health = loser.profile.health;
    if ((position & CORNERED) === 0) return;
    const shift = (2 * loser.id - 1) * (WALL - Length.Base / 2) - loser.x;
    for (const fighter of field.fighters) fighter.x += shift;
    field.terrain.reset();
  }

  private expandSpending(node: SpendingNode): void {
    const { exchange } = this.activation;
    this.arrangeSpending(node);
    const { winner, loser } = exchange;
    for (const choice of purchasesOffered(exchange, exchange.open(), 0, this.allows)) {
      if (choice === STOP) continue;
      this.arrangeSpending(node);
      if (!exchange.buy(choice)) continue;
      let damage: Odds | undefined;
      if (exchange.pending !== undefined) {
        damage = this.oddsOf(exchange.damageSet());
        exchange.settle(false);
      }
      const next = this.spending(spendingPositionOf(this.activation), node.winner);
      node.edges.push({ choice, cost: winner.kit.costs[choice.index], next, damage, ceiling: loser.health });
    }
    this.arrangeSpending(node);
    node.mayStop = node.edges.length === 0 || !isCommitted(exchange);
  }

  /** Equal sets share one object, so that what is worked out from it can be shared too. */
  private oddsOf(set: DamageSet): Odds {
    const byBonus = cached(this.damages, set.table, () => new Map<number, Odds>());
    return cached(byBonus, 2 * set.bonus + set.victim.id, () => {
      const { results, chances } = chancesOf(set.table);
      return { results: results.map((shown) => set.damageOf(shown)), chances };
    });
  }

  private addExit(node: SpendingNode): void {
    const { actor, progress } = this.attacks[node.exits.length];
    this.arrangeSpending(node);
    this.activation.field.terrain.standing = 0;
    resume(this.activation, actor, progress);
    this.activation.stop();
    node.exits.push(this.turnNow());
  }
}
