// Acting against a foe who waits (M32 to M34).

import { Kind } from '../build/move.ts';
import { type Fighter, hasStatus, removeStatus } from '../state/fighter.ts';
import { Action, type Blow, Keep, type Plan } from '../state/plan.ts';
import { Status } from '../state/status.ts';
import { makeSequence, perform } from './action.ts';
import { isReady, mainWeapon } from './hands.ts';
import { beginAction, endAction } from './position.ts';
import { canGoOn } from './sequence.ts';

/** M33: the waiter uses the sub-turn that it passed. */
function takeWaitingAction(me: Fighter): void {
  if (!hasStatus(me, Status.Waiting) || !canGoOn(me)) return;
  removeStatus(me, Status.Waiting);
  me.narrator?.tell('waitingAction');
  me.isTakingWaitingAction = true;
  perform(me, me.tactic.actAfterWaiting());
  me.isTakingWaitingAction = false;
}

/** B3: against a foe who comes in to attack, the longer weapon goes first. A tie goes to the waiter. */
export function strikesFirst(waiter: Fighter, reach: number): boolean {
  const weapon = mainWeapon(waiter);
  return isReady(waiter, weapon) ? weapon.attacks.some(({ most }) => most >= reach) : reach <= 1;
}

const isAttack = ({ move }: Blow): boolean => move.kind !== Kind.Feint;

/** Like `perform`, with a foe who waits for a move, a change of posture or an attack. */
export function performWatched(me: Fighter, plan: Plan): void {
  const { foe, room } = me;
  const stirs = plan.advance !== 0 || plan.posture !== Keep.Same;
  if (!stirs || plan.action !== Action.Blows || !strikesFirst(foe, plan.blows[0].move.most)) {
    foe.struck = 0;
    perform(me, plan);
    // M34: after an attack alone, only if the waiter did not fail to defend.
    if (stirs || me.room !== room || (foe.struck === 0 && plan.blows.some(isAttack))) takeWaitingAction(foe);
    return;
  }
  beginAction(me, plan);

  const rushing = me.status & Status.Rushing;
  me.status &= ~rushing;
  takeWaitingAction(foe);
  me.status |= rushing;
  if (canGoOn(me) && (!plan.combination || me.combinations > 0)) makeSequence(me, plan);
  endAction(me, plan);
}
