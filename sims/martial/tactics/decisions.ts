// Where rules ask a tactic. What is legal, and what is best, depends on little but status, gear and distance. So
// each such situation is worked out once, and after that a decision is a look-up.
import { greater, lesser } from '../base/arithmetic.ts';
import type { Location } from '../base/body.ts';
import { Target } from '../base/rolls.ts';
import type { Move } from '../build/move.ts';
import { Act } from '../options.ts';
import { openDefenses } from '../rules/guards.ts';
import { NOT_AFTER_WAITING } from '../rules/legality.ts';
import { hitTarget } from '../rules/modifiers.ts';
import { openCounters, type Situation, surveySituation } from '../rules/situation.ts';
import { type Fighter, imagine } from '../state/fighter.ts';
import { Action, type Choice, Defense, Guard, Occasion, Plan } from '../state/plan.ts';
import { Spent, Status } from '../state/status.ts';
import { Key } from './key.ts';
import { Known } from './lore.ts';
import { moodOf } from './smart/mood.ts';

const placeOf = (me: Fighter): number => Math.min(me.field.distance, Key.Furthest);

function situationOf(me: Fighter, occasion: Occasion): Situation {
  if (occasion === Occasion.Hold) return { open: Act.Release & ~me.profile.bannedActs, openings: [] };
  const { foe, gear } = me;
  const { situations } = me.mind.lore;
  const status = me.status & ~Key.Inert;
  const foeStatus = foe.status & Key.FoeStatus;
  const foeGear = foe.gear & Key.Bearing;
  const countering = occasion === Occasion.Counter;
  const combines = me.profile.hasCombinations && me.combinations > 0;
  const rest = placeOf(me) | (Number(countering) << 10) | (Number(combines) << 11);
  const { value } =
    situations.find(status, gear, foeStatus, foeGear, rest, 0) ??
    situations.add(status, gear, foeStatus, foeGear, rest, 0, new Known(surveySituation(me, countering)));
  return occasion === Occasion.WaitingAction
    ? { open: value.open & ~NOT_AFTER_WAITING, openings: value.openings }
    : value;
}

/** Gives what goes in the memo: the one choice, or else `standIn` holding them all. */
function enter<Chosen extends Plan | Defense>(
  me: Fighter,
  choices: readonly Choice<Chosen>[],
  legal: number,
  standIn: () => Chosen,
): Chosen {
  const open = choices.reduce((all, { chosen }) => all | chosen.uses, legal);
  for (const { chosen } of choices) {
    chosen.open = open;
    me.mind.enter(chosen);
  }
  return choices.length === 1 ? choices[0].chosen : Object.assign(standIn(), { choices });
}

function learnPlan(me: Fighter, occasion: Occasion, rest: number, mood: number): Plan {
  const { foe, mind } = me;
  return imagine(me, () => {
    // What is not in the key is put out of sight.
    me.status &= ~Key.Unseen;
    foe.status &= me.seenStatus;
    foe.gear &= me.seenGear;
    const situation = situationOf(me, occasion);
    const open = occasion === Occasion.Counter ? openCounters(me, situation) : situation.open;
    const choices = mind.tactic.actions(me, situation, occasion, rest, mood);
    for (const { chosen } of choices) chosen.reacts = occasion === Occasion.Counter;
    const plan = enter(me, choices, open, () => new Plan(Action.Pass));
    return mind.plans.add(me.status, me.gear, foe.status, foe.gear, rest, mood, plan);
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
export function planOf(me: Fighter, detail: number): Plan {
  const { foe, gear } = me;
  const { plans } = me.mind;
  const a = me.status & ~Key.Unseen;
  const c = foe.status & me.seenStatus;
  const d = foe.gear & me.seenGear;
  const rest = placeOf(me) | (me.combinations << 10) | (detail << 14);
  const mood = me.seenGear === Key.WatchedGear ? moodOf(me, detail & Key.Occasion) : 0;
  let plan = plans.likeliest(a, gear, c, d, rest, mood);
  // Compared here, where V8 has seen nothing but plans.
  if (
    ((plan.a ^ a) | (plan.b ^ gear) | (plan.c ^ c) | (plan.d ^ d) | (plan.e ^ rest) | (plan.f ^ mood)) !==
    0
  )
    plan = plans.find(a, gear, c, d, rest, mood) ?? learnPlan(me, detail & Key.Occasion, rest, mood);
  return plan.choices === undefined ? plan : choosePlan(me, plan.choices);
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

function learnDefense(me: Fighter, move: Move, location: Location, tried: Guard): Defense {
  const { foe } = me;
  // A10: a second defense must be of another kind.
  const allowed = ~(tried <= Guard.Hand ? (1 << Guard.Block) - 1 : 1 << tried);
  return imagine(me, () => {
    me.status &= ~Key.Unguarded;
    foe.status &= Key.Attacker | Status.Clinch;
    foe.gear = foe.profile.gear;
    const choices = me.mind.tactic.defenses(me, move, location, allowed);
    return enter(me, choices, openDefenses(me, move, location, allowed), () => new Defense(Guard.None));
  });
}

function chooseDefense(me: Fighter, choices: readonly Choice<Defense>[], threat: number): Defense {
  me.threat = threat;
  let at = 0;
  while (choices[at].when?.(me) === false) at++;
  return choices[at].chosen;
}

/** `tried` is the defense that has already failed against this attack, if any. */
export function defenseOf(me: Fighter, move: Move, location: Location, tried: Guard): Defense {
  const { gear } = me;
  const { defenses } = me.mind;
  const a = me.status & ~Key.Unguarded;
  const threat = (move.index << 4) | location;
  const c = threat | (me.combinations << 22);
  const d = me.foe.status & Key.Attacker;
  const e = (me.spent & Spent.Guards) | (me.exposure << 10) | (tried << 15) | (placeOf(me) << 18);
  let defense = defenses.likeliest(a, gear, c, d, e, 0);
  if (((defense.a ^ a) | (defense.b ^ gear) | (defense.c ^ c) | (defense.d ^ d) | (defense.e ^ e)) !== 0) {
    defense =
      defenses.find(a, gear, c, d, e, 0) ??
      defenses.add(a, gear, c, d, e, 0, learnDefense(me, move, location, tried));
  }
  return defense.choices === undefined ? defense : chooseDefense(me, defense.choices, threat);
}
