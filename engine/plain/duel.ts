// A duel of a plain game. Each side's fighters go in their listed order. The sides alternate, or under `teamTurns:
// 'together'` one whole side goes before the other. When one side has nobody left to move in a round, the other
// continues.
import type { Dice } from '../dice/dice.ts';
import { Outcome, type Side, type Table, type View } from '../duel/types.ts';
import { GameFault } from '../runner/fault.ts';
import { type HealthReads, type Model, Next } from '../solver/model.ts';
import { endlessTurn, outcomeAt } from '../solver/walker.ts';
import { suggest } from '../suggest.ts';
import type { Decider } from '../tactics/decider.ts';
import type { Seats } from '../tactics/seats.ts';
import { quote } from '../typed-text.ts';
import { AttackWatcher } from './attacks.ts';
import { actionDecision, type DecisionState, type Target, targetDecision } from './decisions.ts';
import type { Fighter, StateObject } from './fighter.ts';
import { explainWrite } from './frozen-write.ts';
import { lineUp } from './lineup.ts';
import { Narrator } from './narrator.ts';
import { type StepState, turnTable } from './turn-table.ts';
import type { PlainRuleset, PlainSetup, TurnTable } from './types.ts';
import { viewOf } from './view.ts';
import type { WordLists } from './words.ts';

const STUCK_STEPS = 200;
const MOST_STEPS = 10_000;
const ORDER = ['whose turn it is', 'whom a fighter faces', 'who is yet to move', 'who moved first'];
/** The solver loads and saves every field at each step. This many fields cost about as much as playing the step. */
const FIELDS_PER_STEP = 6;
const NOBODY = -1;

export class PlainDuel implements Model {
  readonly fields: readonly string[];
  readonly stepCost: number;
  readonly fighters: readonly Fighter[];
  private readonly sides: readonly (readonly Fighter[])[];
  private readonly fullHealth: readonly number[];
  private readonly isTeam: boolean;
  /** True if the solver is playing it. The solver saves the state after every step, which also validates it. */
  private readonly isExplored: boolean;
  private readonly turn: (me: StateObject, foe: StateObject, table: TurnTable<StateObject>) => unknown;
  private readonly turnTable: TurnTable<StateObject>;
  private readonly now: StepState;
  private readonly watchers: readonly AttackWatcher[];
  private readonly targets: readonly Decider<DecisionState, Target>[];
  private readonly order: PlainSetup['arena']['first'];
  private readonly goTogether: boolean;
  private readonly quiet: readonly string[];
  private readonly dice: Dice;
  private readonly seats: Seats;
  private readonly narrator: Narrator | undefined;
  private first: Side = 0;
  // For teams: whom the mover faces, and a bit mask of the fighters that have yet to move this round.
  private faced = NOBODY;
  private waiting = 0;

  constructor(
    written: PlainRuleset,
    setup: PlainSetup,
    words: WordLists,
    table: Table,
    seats: Seats,
    reads?: HealthReads,
  ) {
    const fighters = lineUp(written, setup, reads);
    const sides = [0, 1].map((side) => fighters.filter((fighter) => fighter.side === side));
    const [actions, targets] = [actionDecision(fighters, words), targetDecision(fighters)];
    const memberOf = (fighter: Fighter): number => sides[fighter.side].indexOf(fighter);
    const deciders = fighters.map((fighter) => seats.decider(fighter.side, memberOf(fighter), actions));
    const [me] = fighters;
    this.fighters = fighters;
    this.sides = sides;
    this.fullHealth = sides.map((members) => members.reduce((sum, { initial }) => sum + initial.hp, 0));
    this.isTeam = fighters.length > 2;
    this.fields = [
      ...ORDER,
      ...fighters.flatMap(({ label, keys }) => keys.map((key) => `${label}'s "${key}"`)),
    ];
    this.stepCost = Math.max(1, this.fields.length / FIELDS_PER_STEP);
    this.isExplored = reads !== undefined;
    this.turn = written.turn.bind(written) as unknown as PlainDuel['turn'];
    this.now = {
      me,
      fighter: me,
      roll: 0,
      earlierRoll: 0,
      offered: [],
      enemies: [],
      goesAgain: false,
      chosen: 0,
      ways: [0, 0],
      isStuck: false,
    };
    const { quiet = [], teamTurns } = written;
    const countsHits = (): boolean => words.found.counts.includes('hits');
    const stray = quiet.find((key) => !fighters.some(({ initial }) => key in initial));
    if (stray !== undefined)
      throw new GameFault(
        `"quiet" lists ${quote(stray)}, which is no key of the state`,
        suggest(stray, Object.keys(me.initial)),
      );
    this.quiet = quiet;
    this.goTogether = teamTurns === 'together';
    this.narrator = table.trace && new Narrator({ trace: table.trace, fighters, quiet, countsHits });
    this.watchers = ([0, 1] as const).map((side) => new AttackWatcher(side, sides[1 - side], table.damage));
    this.turnTable = turnTable({
      step: this.now,
      setup,
      table,
      words,
      ways: written.ways ?? [],
      fighters,
      deciders,
      watchers: this.watchers,
      narrator: this.narrator,
    });
    this.targets = this.isTeam
      ? fighters.map((fighter) => seats.decider(fighter.side, memberOf(fighter), targets))
      : [];
    this.order = setup.arena.first;
    this.dice = table.dice;
    this.seats = seats;
  }

  start(index: number): Side {
    if (this.seats.isFull) this.seats.forget();
    for (const fighter of this.fighters) fighter.reset();
    this.resetWatchers();
    this.first = (this.order === 'alternate' ? index & 1 : this.order === 'a' ? 0 : 1) as Side;
    this.now.me = this.sides[this.first][0];
    this.faced = NOBODY;
    this.waiting = this.isTeam ? this.standing() & ~(1 << this.now.me.id) : 0;
    this.narrator?.start();
    return this.first;
  }

  playRound(): Outcome {
    const newRound = Next.RoundIfA << this.first;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      this.now.isStuck = steps > STUCK_STEPS;
      const next = this.step();
      const outcome = outcomeAt(this.points(0), this.points(1));
      if (outcome !== Outcome.Ongoing) this.tally();
      if (outcome !== Outcome.Ongoing || (next & newRound) !== 0) return outcome;
      if (next !== Next.SameTurn) this.dice.nextTurn();
    }
    throw endlessTurn();
  }

  step(): Next {
    const { now, fighters, watchers, narrator } = this;
    const { me } = now;
    now.roll = now.earlierRoll = now.chosen = now.ways[0] = now.ways[1] = 0;
    now.goesAgain = false;
    me.other = this.isTeam ? this.foeOf(me) : fighters[1 - me.id];
    const standing = narrator === undefined ? fighters : fighters.filter(({ hp }) => hp > 0);
    try {
      this.turn(me.state, me.other.state, this.turnTable);
    } catch (error) {
      throw explainWrite(error);
    }
    let hpA = 0;
    let hpB = 0;
    for (let at = 0; at < fighters.length; at++) {
      if (fighters[at].side === 0) hpA += fighters[at].checkedHp();
      else hpB += fighters[at].checkedHp();
    }
    watchers[0].endStep(hpB);
    watchers[1].endStep(hpA);
    const goesOn = now.goesAgain && (me.isAlone || me.hp > 0);
    narrator?.endsStep(me, standing, !goesOn);
    if (goesOn) return Next.SameTurn;
    if (this.isTeam) return this.passTurn(me);
    now.me = me.other;
    return Next.NewTurn | (Next.RoundIfA << me.other.side);
  }

  mover(): Side {
    return this.now.me.side;
  }

  /**
   * A side's health as the solver sees it. A team's hit points are part of the situation, so for a team it is
   * only whether anyone is left.
   */
  points(side: Side): number {
    const members = this.sides[side];
    return members.length === 1 ? members[0].hp : Number(members.some(({ hp }) => hp > 0));
  }

  health(side: Side): number {
    const members = this.sides[side];
    let left = 0;
    for (let at = 0; at < members.length; at++) left += Math.max(0, members[at].hp);
    return left / this.fullHealth[side];
  }

  way(winner: Side): number {
    return this.now.ways[1 - winner];
  }

  save(situation: Int32Array): void {
    situation[0] = this.now.me.id;
    situation[1] = this.faced;
    situation[2] = this.waiting;
    situation[3] = this.isTeam ? this.first : 0;
    let from = ORDER.length;
    for (const fighter of this.fighters) {
      fighter.save(situation, from);
      from += fighter.keys.length;
    }
  }

  load(situation: Int32Array, pointsA: number, pointsB: number): void {
    this.now.me = this.fighters[situation[0]];
    this.faced = situation[1];
    this.waiting = situation[2];
    this.first = situation[3] as Side;
    let from = ORDER.length;
    for (const fighter of this.fighters) {
      fighter.load(situation, from, fighter.side === 0 ? pointsA : pointsB);
      from += fighter.keys.length;
    }
    this.resetWatchers();
  }

  /** Validates each fighter's state. Doing so here, and not at every step, finds a bad value at little cost. */
  tally(): void {
    if (!this.isExplored) for (const fighter of this.fighters) fighter.checkState();
  }

  flush(): void {
    this.seats.flush();
  }

  view(): View {
    return viewOf(this.fighters, this.quiet);
  }

  /**
   * A bit mask of the fighters still in the fight. A lone fighter always counts, since the duel is over once it
   * is out.
   */
  private standing(): number {
    let set = 0;
    for (const { id, isAlone, hp } of this.fighters) if (isAlone || hp > 0) set |= 1 << id;
    return set;
  }

  /** A fighter faces one enemy for its whole turn, or until that one is out. */
  private foeOf(me: Fighter): Fighter {
    const others = this.sides[1 - me.side];
    if (others.length === 1) return others[0];
    if (this.faced !== NOBODY && this.fighters[this.faced].hp > 0) return this.fighters[this.faced];
    const enemies = others.filter(({ hp }) => hp > 0).sort((x, y) => x.hp - y.hp);
    const key = enemies.reduce((order, enemy) => (order << 3) | others.indexOf(enemy), 1);
    this.now.fighter = me;
    this.now.enemies = enemies;
    me.other = enemies[0];
    me.other = this.targets[me.id].decide(this.now, key).enemy;
    this.faced = me.other.id;
    if (enemies.length > 1) this.narrator?.faces(me);
    return me.other;
  }

  private resetWatchers(): void {
    this.watchers[0].reset();
    this.watchers[1].reset();
  }

  private passTurn(me: Fighter): Next {
    const standing = this.standing();
    const isNewRound = (this.waiting & standing) === 0;
    const waiting = isNewRound ? standing : this.waiting & standing;
    const side = isNewRound ? this.first : this.goTogether ? me.side : 1 - me.side;
    const isWaiting = ({ id }: Fighter): boolean => (waiting & (1 << id)) !== 0;
    this.now.me = this.sides[side].find(isWaiting) ?? this.sides[1 - side].find(isWaiting) ?? me;
    this.waiting = waiting & ~(1 << this.now.me.id);
    this.faced = NOBODY;
    return isNewRound ? Next.NewRound : Next.NewTurn;
  }
}
