// Where rules ask a tactic. What is legal, and what is best, depends on little but status, gear and distance. So
// each such situation is worked out once, and after that a decision is a look-up.
import type { Condition, Side, Table } from '../../../engine/game.ts';
import { greater, lesser } from '../base/arithmetic.ts';
import type { Location } from '../base/body.ts';
import { Target } from '../base/rolls.ts';
import type { Move } from '../build/move.ts';
import { ACTIONS } from '../options.ts';
import { openDefenses } from '../rules/guards.ts';
import { hitTarget } from '../rules/modifiers.ts';
import { openCounters, type Situation, surveySituation } from '../rules/situation.ts';
import { type Fighter, imagine } from '../state/fighter.ts';
import { Keyed, Memo } from '../state/memo.ts';
import { Action, Defense, Guard, Habit, Occasion, Plan } from '../state/plan.ts';
import { Gear, Spent, Status } from '../state/status.ts';
import { Known, type Lore } from './lore.ts';
import { moodOf } from './smart/mood.ts';

export interface Choice<Chosen> {
  readonly when: Condition<Fighter> | undefined;
  readonly chosen: Chosen;
}

/**
 * Each method gives the legal choices in order; the last has no condition. Only the conditions may read more of
 * the duel than the situation's key holds.
 */
export interface Tactic {
  /** It weighs more of the foe's status and gear, and its own `mood`. */
  readonly watchful: boolean;
  actions(me: Fighter, situation: Situation, occasion: Occasion, rest: number, mood: number): Choice<Plan>[];
  /** `allowed` has a bit for each `Guard`. */
  defenses(me: Fighter, move: Move, location: Location, allowed: number): Choice<Defense>[];
}

class Decision<Chosen extends Plan | Defense> extends Keyed {
  /** The choice, if no condition has a say in it. */
  readonly settled: Chosen | undefined;
  readonly choices: readonly Choice<Chosen>[];
  /** The options that were open, as bits. */
  readonly open: number;

  constructor(choices: readonly Choice<Chosen>[], open: number) {
    super();
    this.settled = choices.length === 1 ? choices[0].chosen : undefined;
    if (this.settled) this.settled.habit = Habit.NotYet;
    this.choices = choices;
    this.open = choices.reduce((all, { chosen }) => all | chosen.uses, open);
  }
}

enum Key {
  /** What the legality of a fighter's actions depends on, of the foe's status and gear. */
  FoeStatus = Status.Posture | Status.Clinch | Status.Pinned,
  FoeGear = Gear.MainHand | Gear.SidearmDrawn | Gear.HeldLimb | Gear.HeldThroat,
  /** What it does not depend on, of its own. */
  Idle = Status.Failing | Status.Feinting | Status.Waited | Status.Impaired,
  /** Likewise for a defense. */
  Unguarded = Idle |
    Status.Waiting |
    Status.Parried |
    Status.Cramped |
    Status.Exposed |
    Status.Dazed |
    Status.Choked |
    Status.Blind |
    Status.Rushing,
  /** Further than any shot goes. */
  Furthest = 1023,
  Occasion = 3,
  /** What a watchful tactic sees of the foe. Each bit more makes more situations to work out. */
  WatchedStatus = FoeStatus |
    Status.Stunned |
    Status.Close |
    Status.AllOutAttack |
    Status.Waiting |
    Status.BackTurned,
  WatchedGear = ~(Gear.Poise | Gear.ShieldUnready),
  /** What no tactic's own choice depends on. A condition may still ask. */
  Unseen = Status.Failing | Status.Feinting | Status.Impaired | Status.Exposed | Status.Choked,
}

const NO_PLAN = new Plan(Action.Pass);
const NO_DEFENSE = new Defense(Guard.None);

function addBits(counts: Float64Array, first: number, bits: number, times: number): void {
  for (let rest = bits; rest !== 0; rest &= rest - 1) counts[first + 31 - Math.clz32(rest & -rest)] += times;
}

/** One fighter's decisions so far, and how often each was taken. */
export class Mind {
  readonly tactic: Tactic;
  readonly foeStatus: number;
  readonly foeGear: number;
  readonly lore: Lore;
  readonly actions = new Memo<Decision<Plan>>();
  readonly counters = new Memo<Decision<Plan>>();
  readonly defenses = new Memo<Decision<Defense>>();
  readonly planHabits = Array.from({ length: Habit.Slots }, () => NO_PLAN);
  readonly defenseHabits = Array.from({ length: Habit.Slots }, () => NO_DEFENSE);
  /** The table that it counts for, unless it has learned something since `attend`. */
  settledAt: Table | undefined = undefined;
  private table: Table | undefined = undefined;
  private side: Side = 0;
  private chosen: (Plan | Defense)[] = [];
  /** For each of `chosen`: the options that were open, and the first of its kind. */
  private bits: number[] = [];

  constructor(tactic: Tactic, lore: Lore) {
    this.lore = lore;
    this.tactic = tactic;

    this.foeStatus = tactic.watchful ? Key.WatchedStatus : Key.FoeStatus;
    this.foeGear = tactic.watchful ? Key.WatchedGear : Key.FoeGear;
  }

  /** Its decisions, and some for what it holds besides. */
  get size(): number {
    return 200 + this.actions.values.length + this.counters.values.length + this.defenses.values.length;
  }

  /** Counts the options that were open and used since the last call. */
  flush(): void {
    const { table, side, chosen, bits } = this;
    for (let at = 0; table && at < chosen.length; at++) {
      const { taken, uses } = chosen[at];
      if (taken === 0) continue;
      addBits(table.open[side], bits[2 * at + 1], bits[2 * at], taken);
      addBits(table.used[side], bits[2 * at + 1], uses, taken);
      const { counteredWith = 0 } = chosen[at] as Partial<Plan>;
      addBits(table.open[side], 0, counteredWith, taken);
      addBits(table.used[side], 0, counteredWith, taken);
      chosen[at].taken = 0;
    }
  }

  /** Call between duels. From now on it counts for this table, and if it has grown too large it starts afresh. */
  attend(table: Table, side: Side): void {
    const memos = [this.lore.situations, this.lore.plans, this.actions, this.counters, this.defenses];
    const full = memos.some((memo) => memo.isFull);
    if (full || table !== this.table) this.flush();
    if (full) {
      for (const memo of memos) memo.clear();
      this.planHabits.fill(NO_PLAN);
      this.defenseHabits.fill(NO_DEFENSE);
      this.chosen = [];
      this.bits = [];
    }
    this.table = this.settledAt = table;
    this.side = side;
  }

  /** Notes a decision's choices, to be counted. `first` is the option that their lowest bit stands for. */
  enter({ choices, open }: Decision<Plan | Defense>, first: number): void {
    for (const { chosen } of choices) {
      this.chosen.push(chosen);
      this.bits.push(open, first);
    }
    this.settledAt = undefined;
  }
}

const placeOf = (me: Fighter): number => Math.min(me.field.distance, Key.Furthest);

function situationOf(me: Fighter, occasion: Occasion): Situation {
  const { foe, gear, mind } = me;
  const [status, foeStatus, foeGear] = [
    me.status & ~Key.Idle,
    foe.status & Key.FoeStatus,
    foe.gear & Key.FoeGear,
  ];
  const rest = placeOf(me) | (occasion << 10) | (Math.min(me.combinations, 1) << 12);
  return (
    mind.lore.situations.find(status, gear, foeStatus, foeGear, rest, 0) ??
    mind.lore.situations.add(
      status,
      gear,
      foeStatus,
      foeGear,
      rest,
      0,
      new Known(surveySituation(me, occasion)),
    )
  ).value;
}

function learn(
  me: Fighter,
  memo: Memo<Decision<Plan>>,
  occasion: Occasion,
  rest: number,
  mood: number,
): Decision<Plan> {
  const { foe, mind } = me;
  return imagine(me, () => {
    // What is not in the key is put out of sight.
    me.status &= ~Key.Unseen;
    foe.status &= mind.foeStatus;
    foe.gear &= mind.foeGear;
    const situation = situationOf(me, occasion);
    const open = occasion === Occasion.Counter ? openCounters(me, situation) : situation.open;
    const decision = new Decision(mind.tactic.actions(me, situation, occasion, rest, mood), open);
    mind.enter(decision, occasion === Occasion.Counter ? ACTIONS.length : 0);
    return memo.add(me.status, me.gear, foe.status, foe.gear, rest, mood, decision);
  });
}

/** An entry whose target number is too low to try is passed over. */
function choosePlan(me: Fighter, choices: readonly Choice<Plan>[]): Plan {
  let at = 0;
  for (; at < choices.length - 1; at++) {
    const { when, chosen } = choices[at];
    if (when !== undefined && !when(me)) continue;
    if (chosen.action !== Action.Blows || hitTarget(me, chosen.blows[0].move, chosen.level) >= Target.Least)
      break;
  }
  return choices[at].chosen;
}

/** `detail` is the `Occasion`, and above that whatever else the choice depends on. */
export function decide(me: Fighter, detail: number): Plan {
  const { foe, mind } = me;
  const memo = (detail & Key.Occasion) === Occasion.Counter ? mind.counters : mind.actions;
  const rest = placeOf(me) | (me.combinations << 10) | (detail << 14);
  const mood = mind.foeGear === Key.WatchedGear ? moodOf(me, detail & Key.Occasion) : 0;
  const decision =
    memo.find(
      me.status & ~Key.Unseen,
      me.gear,
      foe.status & mind.foeStatus,
      foe.gear & mind.foeGear,
      rest,
      mood,
    ) ?? learn(me, memo, detail & Key.Occasion, rest, mood);
  return decision.settled ?? choosePlan(me, decision.choices);
}

/** The `detail` of a counter, on the fighter's `trigger` and `margin`. */
export function counterDetail(me: Fighter): number {
  const { rules } = me;
  // Margins past the one that the longest counter needs are all alike.
  const margin = greater(0, lesser(me.margin, greater(rules.counter_margin, me.profile.longestCount)));
  const defended = rules.all_out_counters === true ? me.spent & Spent.Defended : 0;
  const detail = me.trigger | (me.foe.combo << 3) | (margin << 5) | defended;
  return Occasion.Counter | (detail << 2);
}

function learnDefense(
  me: Fighter,
  move: Move,
  location: Location,
  tried: Guard,
  rest: number,
): Decision<Defense> {
  const { mind, foe } = me;
  // A10: a second defense must be of another kind.
  const allowed = ~(tried <= Guard.Hand ? (1 << Guard.Block) - 1 : 1 << tried);
  const status = me.status & ~Key.Unguarded;
  const decision = imagine(me, () => {
    me.status = status;
    foe.status &= Status.Posture | Status.Clinch;
    foe.gear = foe.profile.gear;
    return new Decision(
      mind.tactic.defenses(me, move, location, allowed),
      openDefenses(me, move, location, allowed),
    );
  });
  mind.enter(decision, ACTIONS.length);
  return mind.defenses.add(
    status,
    me.gear,
    foe.status & Status.Posture,
    me.threat,
    rest,
    me.combinations,
    decision,
  );
}

function chooseDefense(me: Fighter, choices: readonly Choice<Defense>[]): Defense {
  let at = 0;
  while (choices[at].when?.(me) === false) at++;
  return choices[at].chosen;
}

/** `tried` is the defense that has already failed against this attack, if any. */
export function decideDefense(me: Fighter, move: Move, location: Location, tried: Guard): Defense {
  const threat = (move.index << 4) | location;
  const rest = (me.spent & Spent.Guards) | (me.exposure << 10) | (tried << 15) | (placeOf(me) << 18);
  me.threat = threat;
  const decision =
    me.mind.defenses.find(
      me.status & ~Key.Unguarded,
      me.gear,
      me.foe.status & Status.Posture,
      threat,
      rest,
      me.combinations,
    ) ?? learnDefense(me, move, location, tried, rest);
  return decision.settled ?? chooseDefense(me, decision.choices);
}
