// So that no duel stalls, `smart` and `best` may put off attacking for only a few sub-turns in a row.
// Waiting is often the strongest move for both, and two players who knew it would otherwise never fight.
import { Kind } from '../build/move.ts';
import { isAimFull } from '../rules/concentration.ts';
import { isShooter } from '../rules/hands.ts';
import type { Fighter } from '../state/fighter.ts';
import { Action, Keep, Occasion, type Plan } from '../state/plan.ts';

/** The parts of a fighter's `delayed`. */
export enum Delay {
  /** A count of its sub-turns since it last attacked, leaving out those in which it got ready to. */
  Count = 0xffffff,
  /** It spent the last of them on not even a feint. */
  Idled = 1 << 24,
}

/** What a fighter must do now, unless it is getting ready to attack. */
export enum Duty {
  None = 0,
  /** Both have idled, as when each waits for the other. */
  AttackOrFeint = 1,
  Attack = 2,
}

const MOST_DELAY = 4;

/** A feint alone is none. */
function isAttack({ blows }: Plan): boolean {
  return blows.length > 1 || (blows.length === 1 && blows[0].move.kind !== Kind.Feint);
}

/** Whether a plan that is no attack leads to one. */
function prepares(me: Fighter, { action, advance, reach }: Plan): boolean {
  if (action === Action.Move) return advance >= 2;
  // To aim a spear or an axe is a delay too, or its holder could outwait any foe and never throw.
  if (action === Action.Aim) return isShooter(me) && !isAimFull(me);
  if (action === Action.Concentrate) return !isAimFull(me);
  return action === Action.Ready
    ? reach === Keep.Same
    : action === Action.ChangePosture || action === Action.Draw;
}

export function noteDelay(me: Fighter, plan: Plan, occasion: Occasion): void {
  if (isAttack(plan)) me.delayed = 0;
  else if (occasion !== Occasion.SubTurn) return;
  else if (prepares(me, plan)) me.delayed &= Delay.Count;
  else me.delayed = ((me.delayed & Delay.Count) + 1) | (plan.action === Action.Blows ? 0 : Delay.Idled);
}

export function dutyOf({ delayed, foe }: Fighter): Duty {
  if ((delayed & Delay.Count) >= MOST_DELAY) return Duty.Attack;
  return delayed & foe.delayed & Delay.Idled ? Duty.AttackOrFeint : Duty.None;
}

export function meetsDuty(me: Fighter, plan: Plan, duty: Duty): boolean {
  if (duty === Duty.None) return true;
  return (duty === Duty.Attack ? isAttack(plan) : plan.action === Action.Blows) || prepares(me, plan);
}
