// What `smart` weighs beyond the key of a situation, made coarse and packed into one number. Each value that it
// can take is another decision to work out, so it tells apart only what is both common and telling.
import { lesser } from '../../base/arithmetic.ts';
import { counterPenalty } from '../../rules/counter.ts';
import { feintEffect } from '../../rules/feint.ts';
import type { Fighter } from '../../state/fighter.ts';
import { Occasion } from '../../state/plan.ts';
import { Gear, Shift, Snag, Spent, Status } from '../../state/status.ts';

/** The value that stands for each grade of a penalty, and the grade of each penalty. */
const PENALTIES = [0, 2, 5, 9];
const GRADES = Uint8Array.of(0, 1, 1, 1, 2, 2, 2, 3);
/** Shock and a counter's opening are told apart less finely than a feint. */
const ROUGH_GRADES = Uint8Array.of(0, 0, 1, 1, 2);

/** The last rounds of its patience, and of its caution. Few duels get so far, so few situations come up twice. */
export enum Round {
  Patient = 36,
  Cautious = 54,
}

enum Bit {
  Feint = 2,
  Opening = 4,
  FoeSpent = 64,
  FoeCannotCounter = 128,
  Failing = 256,
  FoeFailing = 512,
  Lasting = 1024,
  Late = 2048,
  Reckless = 4096,
}

enum Trouble {
  InStatus = Status.Posture | Status.Clinch | Status.OffBalance | Status.BackTurned | Status.Blind,
  InGear = Gear.Crippled | Gear.ShieldUnready | ((Snag.OutOfHand | Snag.Stuck) << Shift.MainHand),
}

export interface Mood {
  /** Shock and lasting injury together. */
  readonly shock: number;
  /** That is high, and all of it wears off. */
  readonly fading: boolean;
  /** What the foe's active defense will lose to a feint, and to a counter. */
  readonly feint: number;
  readonly opening: number;
  /** The foe has used its retreat and a parry or block. */
  readonly foeSpent: number;
  readonly foeCounters: boolean;
  /** At 0 HP or less. */
  readonly failing: boolean;
  readonly foeFailing: boolean;
  /** The duel has dragged on, so it puts nothing off; and longer still, so it takes any risk to end it. */
  readonly late: boolean;
  readonly reckless: boolean;
}

export function moodOf(me: Fighter, occasion: Occasion): number {
  const { foe, status } = me;
  const shock = ROUGH_GRADES[lesser(me.shock + me.impairment, 4)];
  const feint = status & Status.Feinting ? GRADES[lesser(feintEffect(me), 7)] << Bit.Feint : 0;
  const lasting = me.impairment > 2 ? Bit.Lasting : 0;
  const { round } = me.field;
  const late = round <= Round.Patient ? 0 : round <= Round.Cautious ? Bit.Late : Bit.Reckless;
  // There are many ways to be down, held or disarmed, each rare, and the choice then turns on that above all.
  const troubled =
    ((status | foe.status) & Trouble.InStatus) |
    (((me.gear ^ me.profile.gear) | (foe.gear ^ foe.profile.gear)) & Trouble.InGear);
  if (occasion === Occasion.Counter) {
    const opening = troubled ? 0 : ROUGH_GRADES[lesser(counterPenalty(me), 4)];
    return (shock & 2) | feint | (opening << Bit.Opening);
  }
  if (troubled) return (shock & 2) | feint | lasting | late;
  return (
    shock |
    feint |
    lasting |
    late |
    (foe.spent & Spent.Guards ? Bit.FoeSpent : 0) |
    (foe.combinations === 0 ? Bit.FoeCannotCounter : 0) |
    (status & Status.Failing ? Bit.Failing : 0) |
    (foe.status & Status.Failing ? Bit.FoeFailing : 0)
  );
}

export function readMood(mood: number, foe: Fighter): Mood {
  const shock = PENALTIES[mood & 3];
  const { weapon, shieldSkill } = foe.profile;
  const guard = weapon?.parries ? Spent.Parry : shieldSkill ? Spent.Block : Spent.Hand;
  return {
    shock,
    fading: shock > 2 && (mood & Bit.Lasting) === 0,
    feint: PENALTIES[(mood >> Bit.Feint) & 3],
    opening: PENALTIES[(mood >> Bit.Opening) & 3],
    foeSpent: mood & Bit.FoeSpent ? Spent.Retreat | guard : 0,
    foeCounters: (mood & Bit.FoeCannotCounter) === 0,
    failing: (mood & Bit.Failing) !== 0,
    foeFailing: (mood & Bit.FoeFailing) !== 0,
    late: mood >= Bit.Late,
    reckless: mood >= Bit.Reckless,
  };
}
