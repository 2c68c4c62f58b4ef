import { type Condition, compileCondition, type Facts } from '../../../engine/game.ts';
import { distanceBetween } from '../field/ray.ts';
import { Flank } from '../field/sight.ts';
import { Way } from '../field/walker.ts';
import type { Fighter } from '../fighter.ts';
import { Held, type Kit } from '../kit.ts';
import { ACTION_NAMES, Action, Buy, RULE_NAMES, Rule } from '../options.ts';
import type { Activation } from '../rules/activation.ts';
import { Cleft, Stride } from '../rules/combat-rules.ts';
import { firstOf } from '../sets.ts';
import { type ActionEntry, Save, type SpendingEntry, type TacticSpec, type TargetEntry } from '../setup.ts';
import { FACTS, type Situation, SPENDING_FACTS } from './facts.ts';
import { type Fallback, type Tactic, targetsOf } from './tactic.ts';

/** An entry of a list, made ready. `what` is an `Action` or a `Rule`, or -1 for `wait` and `stop`. */
interface Line<Entry> {
  readonly entry: Entry;
  readonly what: number;
  readonly applies: Condition<Situation>;
}

/** The enemy that scores highest is the target. */
const SCORES: Readonly<Record<TargetEntry['do'], (me: Fighter, foe: Fighter) => number>> = {
  nearest: (me, foe) => -Math.round(distanceBetween(me, foe) * 1e4),
  weakest: (_, foe) => -foe.wounds,
  strongest: (_, foe) => foe.wounds,
  busiest: (_, foe) => foe.combats,
};

const WAYS = { toward: Way.Toward, away: Way.Away, through: Way.Through, around: Way.Around } as const;
const DIRECTIONS = {
  toward: Stride.Toward,
  away: Stride.Away,
  left: Flank.Left,
  right: Flank.Right,
} as const;
const ALWAYS = (): boolean => true;

function linesOf<Entry extends { readonly do: string; readonly when?: string }>(
  entries: readonly Entry[] | undefined,
  names: readonly string[],
  facts: Facts<Situation>,
): Line<Entry>[] {
  return (entries ?? []).map((entry) => ({
    entry,
    what: names.indexOf(entry.do),
    applies: entry.when === undefined ? ALWAYS : compileCondition(entry.when, facts),
  }));
}

/** Whether the weapon in `hand` is the one that an entry asks for. */
function suits(wanted: SpendingEntry['with'], kit: Kit, hand: number): boolean {
  if (wanted === undefined || kit.advantage === 1) return true;
  return (wanted === 'off_hand') === (hand === 1 || kit.held === Held.OffHand);
}

/** The fighters that an Armor Gap is of use against. */
function armoredOn({ field }: Activation): number {
  return field.fighters.reduce((set, { bit, armorSave }) => (armorSave === Save.None ? set : set | bit), 0);
}

/** Priority lists: the first entry that is legal and whose condition holds is taken. */
export class Listed implements Tactic {
  readonly eager: boolean;
  readonly habits = undefined;
  private readonly actions: readonly Line<ActionEntry>[];
  private readonly spending: readonly Line<SpendingEntry>[];
  private readonly targets: readonly Line<TargetEntry>[];
  private readonly otherwise: Fallback;
  /** How often each entry of `spending` was taken in this exchange. */
  private readonly taken: Int32Array;
  /** Whether the fallback has opened the gap in this exchange, which a listed Step would only close again. */
  private keepsAway = false;
  private situation: Situation | undefined = undefined;

  constructor({ actions, spending, targets }: TacticSpec, otherwise: Fallback) {
    this.actions = linesOf(actions, ACTION_NAMES, FACTS);
    this.spending = linesOf(spending, RULE_NAMES, SPENDING_FACTS);
    this.targets = linesOf(targets, [], FACTS);
    this.otherwise = otherwise;
    this.eager = otherwise.eager && this.actions.length === 0;
    this.taken = new Int32Array(this.spending.length);
  }

  act(activation: Activation, actor: Fighter): boolean {
    const target = this.choose(activation, actor, targetsOf(activation, actor), false);
    for (const { entry, what, applies } of this.actions) {
      if (what >= 0 && (activation.open & (1 << what)) === 0) continue;
      if (!applies(this.situate(activation, actor, target, false))) continue;
      if (what < 0) return false;
      if (this.take(activation, actor, target, what, entry)) return true;
    }
    return this.otherwise.actOn(activation, actor, target);
  }

  spend(activation: Activation, winner: Fighter, loser: Fighter): void {
    for (let at = 0; at < this.taken.length; at++) this.taken[at] = 0;
    this.keepsAway = false;
    while (this.buyNext(activation, winner, loser));
  }

  private buyNext(activation: Activation, winner: Fighter, loser: Fighter): boolean {
    const { spending, taken } = this;
    const affordable = winner.kit.affordable[Math.min(activation.exchange.points, winner.kit.dearest)];
    for (let at = 0; at < spending.length; at++) {
      const { entry, what, applies } = spending[at];
      if (what >= 0 && (affordable & (Buy.EitherHand << what)) === 0) continue;
      if (taken[at] === entry.times || !applies(this.situate(activation, winner, loser, true))) continue;
      if (what < 0) return false;
      if (this.keepsAway && what === Rule.Step && entry.direction !== 'away') continue;
      if (!this.buy(activation, winner, loser, what, entry)) continue;
      taken[at]++;
      return true;
    }
    const gap = winner.yards[loser.id];
    const bought = this.otherwise.buyNext(activation, winner, loser);
    this.keepsAway ||= winner.yards[loser.id] > gap;
    return bought;
  }

  private choose(activation: Activation, me: Fighter, enemies: number, spending: boolean): Fighter {
    if ((enemies & (enemies - 1)) === 0) return activation.field.fighters[firstOf(enemies)];
    for (const { entry, applies } of this.targets) {
      let best = 0;
      let most = Number.NEGATIVE_INFINITY;
      for (let rest = enemies; rest !== 0; rest &= rest - 1) {
        const foe = activation.field.fighters[firstOf(rest)];
        if (!applies(this.situate(activation, me, foe, spending))) continue;
        const score = SCORES[entry.do](me, foe);
        if (score >= most) best = score > most ? foe.bit : best | foe.bit;
        most = Math.max(most, score);
      }
      if (best !== 0) return this.otherwise.choose(activation, me, best);
    }
    return this.otherwise.choose(activation, me, enemies);
  }

  private take(
    activation: Activation,
    actor: Fighter,
    target: Fighter,
    action: Action,
    entry: ActionEntry,
  ): boolean {
    switch (action) {
      case Action.Stand:
        return activation.stand(actor);
      case Action.PickUp:
        return activation.pickUp(actor);
      case Action.Move:
        return activation.move(actor, target, WAYS[entry.direction ?? 'toward']);
      case Action.Attack:
        return activation.attack(actor, target);
      default:
        return activation.attackTerrain(actor);
    }
  }

  private buy(
    activation: Activation,
    winner: Fighter,
    loser: Fighter,
    rule: Rule,
    entry: SpendingEntry,
  ): boolean {
    const exchange = activation.exchange;
    const { weapons, reach } = winner.kit;
    const gap = winner.yards[loser.id];
    // Damage is tried first with the weapon that a Shred waits for.
    const first =
      weapons.length > 1 && (Buy.Damage >> rule) & 1 && exchange.rules.shredsOn(winner, 1) > 0 ? 1 : 0;
    for (let at = 0; at < weapons.length; at++) {
      const hand = at ^ first;
      if (!suits(entry.with, winner.kit, hand)) continue;
      // When only the other weapon reaches, that one will deal the damage.
      if (rule === Rule.Shred && !entry.with && gap > weapons[hand].reach && gap <= reach) continue;
      let choice: number = entry.direction ? DIRECTIONS[entry.direction] : 0;
      if (rule === Rule.Cleave) {
        const isShield = entry.destroy ? entry.destroy === 'shield' : loser.shieldSave !== Save.None;
        choice = isShield ? Cleft.Shield : Cleft.Armor;
      } else if (rule === Rule.Sweep) {
        const victims = exchange.rules.sweepable(winner, loser, hand);
        if (victims === 0) continue;
        const armored = exchange.rules.hasArmorGap(winner) ? victims & armoredOn(activation) : 0;
        choice = this.choose(activation, winner, armored || victims, true).id;
      }
      if (exchange.buy(winner, loser, rule, hand, choice)) return true;
    }
    return false;
  }

  private situate(activation: Activation, me: Fighter, foe: Fighter, spending: boolean): Situation {
    this.situation ??= { activation, me, foe, spending };
    const situation = this.situation;
    situation.activation = activation;
    situation.me = me;
    situation.foe = foe;
    situation.spending = spending;
    return situation;
  }
}
