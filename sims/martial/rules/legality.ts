// Tactics choose; this decides what is legal. Every plan passes here before it is played.

import { Target } from '../base/rolls.ts';
import { Kind } from '../build/move.ts';
import { Act, React } from '../options.ts';
import {
  addStatus,
  Combo,
  coveredZone,
  type Fighter,
  hasGear,
  hasStatus,
  imagine,
} from '../state/fighter.ts';
import { Action, Benefit, Blow, Extra, Keep, Occasion, type Plan } from '../state/plan.ts';
import { Gear, Spent, Status } from '../state/status.ts';
import { canAim, canConcentrate } from './concentration.ts';
import { canPayForCounter, counterOptions, marginAllows, mayInterrupt } from './counter.ts';
import { breakFreeTarget, canBreakFree } from './grappling.ts';
import { clearHold } from './holds.ts';
import { hitLevel, hitTarget, withWildOrSnapShot } from './modifiers.ts';
import { canStep, canTakePosture, chargeOf, hasGround, isStepOfPosture, paceOf } from './movement.ts';
import { takePosition } from './position.ts';
import { canDeliver, isUsable, usualLocation } from './reach.ts';
import { canChangeReach, canDraw, canDropShield, canReady, canReadyShield } from './weapons.ts';

/** Indexed by `Action`. */
const OPTION = [
  0,
  0,
  Act.Move,
  0,
  Act.AllOutDefense,
  Act.Wait,
  Act.Aim,
  Act.Concentrate,
  Act.Ready,
  Act.Draw,
  Act.BreakFree,
  0,
  Act.DropShield,
];

/** What a waiting action cannot be (M33). It cannot be another wait either. */
const NOT_AFTER_WAITING = Act.AllOutAttack | Act.AllOutDefense | Act.Concentrate | Act.Wait;

/** What a counter cannot be: each is a way to spend one's own sub-turn, and no move (A21). */
const NO_MOVE = Act.AllOutDefense | Act.Concentrate | Act.Wait;

/** These take the whole sub-turn, with no step. */
const STILL = Act.Wait | Act.Aim | Act.Concentrate | Act.BreakFree;

/** The options that the plan uses, as `Act` bits. */
export function usesOf(me: Fighter, plan: Plan): number {
  let uses = OPTION[plan.action];
  for (const { move, location, st } of plan.blows) {
    uses |=
      move.option | (location === usualLocation(move) ? 0 : Act.CalledShot) | (st > 0 ? Act.PulledBlow : 0);
  }
  if (plan.action === Action.Blows) {
    if (plan.benefit !== Benefit.None) uses |= Act.AllOutAttack;
    if (plan.advance >= 2) uses |= Act.WildSwing;
  }
  if (plan.combination) uses |= Act.Combination;
  if (plan.posture !== Keep.Same) uses |= Act.ChangePosture;
  if (plan.release) uses |= Act.Release;
  if (plan.cover === coveredZone(me)) plan.cover = Keep.Same;
  return plan.cover === Keep.Same ? uses : uses | Act.Cover;
}

/** How far the fighter may come and still attack. */
export function runOf(me: Fighter, allOut: boolean): number {
  return canStep(me) ? (allOut ? chargeOf(me) : paceOf(me)) : 0;
}

/** B3: one step, before or after, or a change of posture in its place. */
function isFootworkLegal(me: Fighter, plan: Plan, uses: number): boolean {
  const { action, advance, after, posture } = plan;
  const parts = Number(advance !== 0) + Number(after !== 0) + Number(posture !== Keep.Same);
  if (parts === 0) return action !== Action.Move && action !== Action.ChangePosture;
  if (parts > 1 || uses & STILL) return false;
  if (action === Action.ChangePosture) return posture !== Keep.Same && canTakePosture(me, posture);
  if (action === Action.Move)
    return advance !== 0 && Math.abs(advance) <= paceOf(me) && hasGround(me, advance);
  if (posture !== Keep.Same) return isStepOfPosture(me, posture);
  const allOut = (uses & Act.AllOutAttack) !== 0;
  // An all-out attack only advances.
  if (allOut && (advance < 0 || after < 0)) return false;
  if (after !== 0) return canStep(me) && action === Action.Blows && (after > 0 || hasGround(me, after));
  const most = action === Action.Blows && advance > 0 ? runOf(me, allOut) : 1;
  return canStep(me) && Math.abs(advance) <= most && hasGround(me, advance);
}

/** A9, M41: the benefit goes to one roll or one move. */
export function fitBlows(me: Fighter, plan: Plan): boolean {
  const { benefit, blows, combination } = plan;
  const { st } = me.profile;
  const boosted = combination ? plan.boost - 1 : 0;
  if (boosted >= blows.length || (benefit === Benefit.Damage && blows[boosted]?.move.kind !== Kind.Strike))
    return false;
  if (benefit === Benefit.Feint && blows[boosted]?.move.kind !== Kind.Feint) return false;
  if (!combination && blows.length !== (benefit >= Benefit.Double ? 2 : 1)) return false;
  // B3: not two attacks with one weapon that needs readying.
  const [first, second] = blows.slice(Math.max(0, boosted));
  if (benefit === Benefit.Double && first.move.ready > 0 && first.move.weapon === second?.move.weapon)
    return false;
  return blows.every((blow, at) => {
    const { move } = blow;
    const bonus = benefit === Benefit.Damage && at === boosted ? me.rules.all_out_damage : 0;
    blow.hitBonus = benefit === Benefit.Hit && at === boosted ? me.rules.all_out_hit : 0;
    if (blow.st > 0 || bonus > 0) blow.dice = move.diceAt(blow.st || st, bonus);
    if (move.focus > 0) {
      blow.focused = Object.assign(new Blow(move), blow, { dice: move.diceAt(blow.st || st, bonus, true) });
    }
    return blow.st < st && (blow.st === 0 || move.damage !== undefined);
  });
}

function areBlowsLegal(me: Fighter, plan: Plan): boolean {
  const [blow] = plan.blows;
  if (!isUsable(me, blow.move) || !canDeliver(me, blow.move, blow.location, plan.advance)) return false;
  if (!fitBlows(me, plan)) return false;
  plan.level = hitLevel(me, blow);
  return withWildOrSnapShot(me, blow.move, plan.level) >= Target.Least;
}

export function isActionLegal(me: Fighter, plan: Plan): boolean {
  if (hasStatus(me, Status.Pinned) && plan.action !== Action.BreakFree) return plan.action === Action.Pass;
  switch (plan.action) {
    case Action.Blows:
      return areBlowsLegal(me, plan);
    case Action.Wait:
      return !hasStatus(me, Status.Airborne); // M34
    case Action.Aim:
      return canAim(me);
    case Action.Concentrate:
      return canConcentrate(me);
    case Action.Ready:
      if (plan.reach !== Keep.Same) return canChangeReach(me, plan.reach);
      return plan.weapon ? canReady(me, plan.weapon) : canReadyShield(me);
    case Action.Draw:
      return canDraw(me);
    case Action.DropShield:
      return canDropShield(me);
    case Action.BreakFree:
      return canBreakFree(me);
    default:
      return plan.action !== Action.Interrupt;
  }
}

/** M37: any other action breaks concentration, and spoils an aim. */
function keepsFocus(me: Fighter, { action, blows }: Plan): boolean {
  const move = blows.at(0)?.move;
  if (hasGear(me, Gear.Aiming)) return action === Action.Aim || move?.kind === Kind.Shot;
  return !hasGear(me, Gear.Concentrating) || action === Action.Concentrate || (move?.focus ?? 0) > 0;
}

/** A21: a counter is one move. A step or a change of posture is a move of its own, and goes with no other. */
function isOneMove({ action, advance, after, posture }: Plan): boolean {
  if (action === Action.Move) return Math.abs(advance) === 1;
  return action === Action.ChangePosture || (advance === 0 && after === 0 && posture === Keep.Same);
}

/** M23, M35, M39: gives the reactions that a counter uses, or 0 if it is not legal. */
function counterUses(me: Fighter, plan: Plan): number {
  const { blows, benefit } = plan;
  if (OPTION[plan.action] & NO_MOVE || !isOneMove(plan)) return 0;
  const count = Math.max(plan.combination ? blows.length : 1, ...blows.map(({ move }) => move.count));
  if (!marginAllows(me, blows.at(0)?.move, count)) return 0;
  if (!canPayForCounter(me, me.trigger, plan.byWaiting)) return 0;
  // M39's second bar, and M42: one all-out action shuts out another.
  const barred = (me.spent & Spent.Defended) | (me.status & (Status.AllOutAttack | Status.AllOutDefense));
  const mayGoAllOut = me.rules.all_out_counters && !plan.byWaiting && barred === 0;
  if (benefit !== Benefit.None && (!mayGoAllOut || benefit >= Benefit.Double)) return 0;
  // M22: a counter ends a Combination.
  const interrupts = me.foe.combo === Combo.Running ? React.Interrupt : 0;
  return counterOptions(me.trigger, plan.byWaiting) | interrupts;
}

/** Gives whether the plan is legal, and if so fills it in. */
export function approve(me: Fighter, plan: Plan, occasion: Occasion): boolean {
  const countering = occasion === Occasion.Counter;
  if (countering && plan.action === Action.Pass)
    return !plan.release && plan.advance === 0 && plan.posture === Keep.Same;
  if (countering && plan.action === Action.Interrupt) {
    plan.reacts = React.Interrupt;
    return mayInterrupt(me);
  }
  const uses = usesOf(me, plan);
  if (occasion === Occasion.WaitingAction && uses & NOT_AFTER_WAITING) return false;
  if (plan.release && !hasStatus(me, Status.Holding)) return false;
  plan.acts = uses;
  plan.reacts = countering ? counterUses(me, plan) : 0;
  if (countering ? plan.reacts === 0 : plan.combination && me.combinations === 0) return false;
  const simple = plan.blows.length === 1 && !plan.release;
  plan.single = simple ? plan.blows[0] : undefined;
  plan.dropsFocus = !keepsFocus(me, plan);
  const opens =
    plan.advance !== 0 ||
    plan.dropsFocus ||
    (uses & (Act.ChangePosture | Act.Release | Act.Cover | Act.AllOutAttack)) !== 0;
  const closes = plan.after !== 0 || (plan.action === Action.Blows && (plan.advance >= 2 || !simple));
  plan.extras = (opens ? Extra.Before : 0) | (closes ? Extra.After : 0);
  return imagine(me, () => {
    if (plan.release) clearHold(me);
    if (!isFootworkLegal(me, plan, uses)) return false;
    takePosition(me, plan);
    return isActionLegal(me, plan);
  });
}

/** B1: whether an approved plan's first roll is still against 3 or more, with shock and lasting injury taken off. */
export function canTry(me: Fighter, plan: Plan): boolean {
  if (plan.action === Action.BreakFree) return breakFreeTarget(me, undefined) >= Target.Least;
  if (plan.action !== Action.Blows) return true;
  const { status } = me;
  if (plan.advance >= 2) addStatus(me, Status.Rushing);
  const target = hitTarget(me, plan.blows[0].move, plan.level);
  me.status = status;
  return target >= Target.Least;
}
