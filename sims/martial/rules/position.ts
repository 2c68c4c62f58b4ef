// The steps, posture and cover that come before and after an action.

import {
  addStatus,
  type Fighter,
  hasStatus,
  removeGear,
  removeStatus,
  setPosture,
} from '../state/fighter.ts';
import { Action, Benefit, Keep, type Plan } from '../state/plan.ts';
import { Gear, Shift, Status } from '../state/status.ts';
import { endHold, followDown } from './holds.ts';
import { canStep, hasGround, shift } from './movement.ts';
import { canGoOn } from './sequence.ts';

/** The part of a plan that comes before the action and takes no roll, so that it can be imagined too. */
export function takePosition(me: Fighter, plan: Plan): number {
  if (plan.dropsFocus === true) removeGear(me, Gear.Focus);
  if (plan.cover !== Keep.Same) me.gear = (me.gear & ~Gear.Cover) | (plan.cover << Shift.Cover);
  if (plan.posture !== Keep.Same) setPosture(me, plan.posture);
  if (plan.advance >= 2 && plan.action === Action.Blows) addStatus(me, Status.Rushing); // M5
  return plan.advance === 0 ? 0 : shift(me, plan.advance);
}

function narratePosition(me: Fighter, plan: Plan, hexes: number, concentrating: boolean): void {
  if (concentrating && plan.dropsFocus) me.narrator?.tell('losesFocus');
  if (plan.cover !== Keep.Same) me.narrator?.tell('covers', plan.cover);
  if (plan.posture !== Keep.Same) me.narrator?.tell('changesPosture', plan.posture);
  if (hexes !== 0) me.narrator?.tell('moves', hexes);
}

export function beginAction(me: Fighter, plan: Plan): void {
  const { gear } = me;
  if (plan.action === Action.Blows && plan.benefit !== Benefit.None) {
    addStatus(me, Status.AllOutAttack);
    me.narrator?.tell('allOutAttack', plan.benefit);
  }
  if (plan.release === true) {
    endHold(me, 'letsGo');
    // It may have come down badly.
    if (plan.advance !== 0 && !canStep(me)) return;
  }
  const hexes = takePosition(me, plan);
  if (me.narrator !== undefined) narratePosition(me, plan, hexes, (gear & Gear.Concentrating) !== 0);
  if (hasStatus(me, Status.Held)) followDown(me.foe);
}

export function endAction(me: Fighter, { after }: Plan): void {
  removeStatus(me, Status.Rushing);
  if (after === 0 || !canGoOn(me) || !canStep(me) || !hasGround(me, after)) return;
  shift(me, after);
  me.narrator?.tell('moves', after);
}
