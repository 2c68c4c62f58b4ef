// Carrying out a plan, and waiting for the foe's (M32 to M34).
import { Kind } from '../build/move.ts';
import { tell } from '../narration/events.ts';
import { type Fighter, setPosture } from '../state/fighter.ts';
import { Action, Benefit, type Blow, Extra, Keep, type Plan } from '../state/plan.ts';
import { Gear, Shift, Status } from '../state/status.ts';
import { aim, concentrate } from './concentration.ts';
import { breakFree } from './grappling.ts';
import { isReady, mainWeapon } from './hands.ts';
import { endHold, followDown } from './holds.ts';
import { canStep, hasGround, shift } from './movement.ts';
import { canGoOn, makeMove, makeSequence } from './sequence.ts';
import { draw, dropShield, ready } from './weapons.ts';

/** The part of a plan that comes before the action and takes no roll, so that it can be imagined too. */
export function takePosition(me: Fighter, plan: Plan): number {
  if (plan.dropsPoise === true) me.gear &= ~Gear.Poised;
  if (plan.cover !== Keep.Same) me.gear = (me.gear & ~Gear.Cover) | (plan.cover << Shift.Cover);
  if (plan.posture !== Keep.Same) setPosture(me, plan.posture);
  if (plan.advance >= 2 && plan.action === Action.Blows) me.status |= Status.Rushing; // M5
  return plan.advance === 0 ? 0 : shift(me, plan.advance);
}

function narratePosition(me: Fighter, plan: Plan, hexes: number, concentrating: boolean): void {
  if (concentrating && plan.dropsPoise) me.trace?.(tell(me, 'losesFocus'));
  if (plan.cover !== Keep.Same) me.trace?.(tell(me, 'covers', plan.cover));
  if (plan.posture !== Keep.Same) me.trace?.(tell(me, 'changesPosture', plan.posture));
  if (hexes !== 0) me.trace?.(tell(me, 'moves', hexes));
}

function open(me: Fighter, plan: Plan): void {
  const { gear } = me;
  if (plan.action === Action.Blows && plan.benefit !== Benefit.None) {
    me.status |= Status.AllOutAttack;
    me.trace?.(tell(me, 'allOutAttack', plan.benefit));
  }
  if (plan.release === true) {
    endHold(me, 'letsGo');
    // It may have come down badly.
    if (plan.advance !== 0 && !canStep(me)) return;
  }
  const hexes = takePosition(me, plan);
  if (me.trace !== undefined) narratePosition(me, plan, hexes, (gear & Gear.Concentrating) !== 0);
  if (me.status & Status.Held) followDown(me.foe);
}

function close(me: Fighter, { after }: Plan): void {
  me.status &= ~Status.Rushing;
  if (after === 0 || !canGoOn(me) || !canStep(me) || !hasGround(me, after)) return;
  shift(me, after);
  me.trace?.(tell(me, 'moves', after));
}

function carryOut(me: Fighter, plan: Plan): void {
  switch (plan.action) {
    case Action.Blows:
      makeSequence(me, plan);
      break;
    case Action.AllOutDefense:
      me.status |= plan.benefit === Benefit.Double ? Status.GuardDouble : Status.GuardBonus;
      me.trace?.(tell(me, 'allOutDefense', plan.benefit));
      break;
    case Action.Wait:
      me.status |= Status.Waiting;
      me.strayed = 0;
      me.trace?.(tell(me, 'waits'));
      break;
    case Action.Aim:
      aim(me);
      break;
    case Action.Concentrate:
      concentrate(me);
      break;
    case Action.Ready:
      ready(me, plan);
      break;
    case Action.Draw:
      draw(me);
      break;
    case Action.DropShield:
      dropShield(me);
      break;
    case Action.BreakFree:
      breakFree(me);
      break;
    case Action.Pass:
      me.trace?.(tell(me, 'passes'));
  }
}

export function perform(me: Fighter, plan: Plan): void {
  const { single, extras, level } = plan;
  if (extras & Extra.Before) open(me, plan);
  if (single === undefined) carryOut(me, plan);
  else makeMove(me, single, level);
  if (extras & Extra.After) close(me, plan);
}

/** M33: the waiter uses the sub-turn that it passed. */
function takeWaitingAction(me: Fighter): void {
  if ((me.status & Status.Waiting) === 0 || !canGoOn(me)) return;
  me.status &= ~Status.Waiting;
  me.trace?.(tell(me, 'waitingAction'));
  me.pouncing = true;
  perform(me, me.tactic.actAfterWaiting());
  me.pouncing = false;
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
  open(me, plan);

  const rushing = me.status & Status.Rushing;
  me.status &= ~rushing;
  takeWaitingAction(foe);
  me.status |= rushing;
  if (canGoOn(me) && (!plan.combination || me.combinations > 0)) makeSequence(me, plan);
  close(me, plan);
}
