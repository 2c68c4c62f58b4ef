// Aiming (M16) and concentration (M36, M37, A12): both build up over sub-turns.

import { Kind } from '../build/move.ts';
import type { Fighter } from '../state/fighter.ts';
import { hasGear, removeGear } from '../state/fighter.ts';
import type { Blow } from '../state/plan.ts';
import { Gear, Shift } from '../state/status.ts';
import { minus, plus, type Terms } from '../state/terms.ts';
import { passes } from './checks.ts';
import { focusTurnsOf } from './hands.ts';
import { isUsable } from './reach.ts';

/** Accuracy and three more. */
const LONGEST_AIM = 4;
const LONGEST_FOCUS = 7;

export function canAim(me: Fighter): boolean {
  return (
    me.field.distance > 0 && me.profile.moves.some((move) => move.kind === Kind.Shot && isUsable(me, move))
  );
}

export function canConcentrate(me: Fighter): boolean {
  return me.profile.moves.some(({ focus }) => focus > 0);
}

/** Whether more aiming or concentration would add nothing. */
export function isAimFull(me: Fighter): boolean {
  return (
    focusTurnsOf(me, Gear.Aiming) === LONGEST_AIM || focusTurnsOf(me, Gear.Concentrating) === LONGEST_FOCUS
  );
}

/** One more sub-turn of it. */
export function addFocusTurn(me: Fighter, what: Gear.Aiming | Gear.Concentrating): void {
  const turns = Math.min(what === Gear.Aiming ? LONGEST_AIM : LONGEST_FOCUS, focusTurnsOf(me, what) + 1);
  me.gear = (me.gear & ~Gear.Focus) | what | (turns << Shift.FocusTurns);
}

export function aim(me: Fighter): void {
  addFocusTurn(me, Gear.Aiming);
  me.narrator?.tell('aims', focusTurnsOf(me, Gear.Aiming));
}

export function concentrate(me: Fighter): void {
  if (!hasGear(me, Gear.Concentrating)) me.distraction = 0;
  addFocusTurn(me, Gear.Concentrating);
  me.narrator?.tell('concentrates', focusTurnsOf(me, Gear.Concentrating));
}

/** M37: after an active defense or an injury. */
export function testConcentration(me: Fighter, injury: number): void {
  const terms: Terms = me.narrator && [];
  const target = plus(terms, 'Will', me.profile.will, 'M37') + minus(terms, 'disturbed', 3, 'M37');
  if (passes(me, 'concentration', target, terms)) me.distraction += injury;
  else removeGear(me, Gear.Focus);
}

/** A12: the Will roll that was concentrated on. Gives the blow as it will be struck. */
export function spendConcentration(me: Fighter, blow: Blow): Blow {
  const terms: Terms = me.narrator && [];
  const target =
    plus(terms, 'Will', me.profile.will, 'A12') + minus(terms, 'injury taken', me.distraction, 'M37');
  removeGear(me, Gear.Focus);
  return (passes(me, 'focus', target, terms) && blow.focused) || blow;
}
