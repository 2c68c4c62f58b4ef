// Carrying out a plan. A move that fails may be countered, and a counter is a plan too, so these call one another.

import { Target } from '../base/rolls.ts';
import { Kind, type Move, MoveFlag } from '../build/move.ts';
import { Count } from '../metrics.ts';
import { addStatus, Combo, type Fighter, removeStatus } from '../state/fighter.ts';
import { Action, Benefit, type Blow, Extra, type Plan } from '../state/plan.ts';
import { Status } from '../state/status.ts';
import type { Terms } from '../state/terms.ts';
import { passes } from './checks.ts';
import { aim, concentrate, spendConcentration } from './concentration.ts';
import { contest } from './contested-move.ts';
import { counterPenalty, earnsCounter, exposureTo, mayCounter } from './counter.ts';
import { breakFree } from './grappling.ts';
import { limbsOf } from './hands.ts';
import { hitTarget, swingsWild } from './modifiers.ts';
import { beginAction, endAction } from './position.ts';
import { canGoOn, combinationTarget, follow, Level, levelNow } from './sequence.ts';
import { strike } from './strike.ts';
import { draw, dropShield, ready } from './weapons.ts';

function counter(me: Fighter, plan: Plan, move: Move): void {
  const { foe } = me;
  if (plan.byWaiting === true) removeStatus(me, Status.Waiting);
  else me.combinations--;
  me.counts[Count.Counters]++;
  foe.opening = counterPenalty(me);
  foe.exposure = exposureTo(me.trigger, limbsOf(foe, move));
  // The rate of counters takes each for one attack or feint, which this is not.
  if (plan.action !== Action.Blows) me.counts[Count.FollowUps]--;
  me.narrator?.counter(plan);
  perform(me, plan);
  foe.opening = foe.exposure = 0;
}

function considerCounter(me: Fighter, move: Move): boolean {
  const { foe } = me;
  if (!mayCounter(me)) return false;
  const plan = me.tactic.counter(move);
  const counters = plan.action !== Action.Pass && plan.action !== Action.Interrupt;
  // M22: this ends it, and a sub-turn has only the one.
  if (foe.combo === Combo.Running && plan.action !== Action.Pass) {
    foe.combo = Combo.Interrupted;
    me.narrator?.tell('interrupts');
  }
  if (counters) counter(me, plan, move);
  return counters;
}

/**
 * Offers a counter to the foe's `move`, on the fighter's `trigger` and `margin`. It comes once that move is
 * over (M21). Gives whether one was made.
 */
function offerCounter(me: Fighter, move: Move): boolean {
  return earnsCounter(me.trigger, me.margin, me.rules) && considerCounter(me, move) === true;
}

/** Counts an attack that did not land: under `fate`, unless the foe counters it. A feint is no attack. */
function concludeFailure(me: Fighter, move: Move, fate: Count): void {
  const isCountered = offerCounter(me.foe, move);
  if (move.kind !== Kind.Feint) me.counts[isCountered ? Count.Countered : fate]++;
}

function makeIndirectly(me: Fighter, blow: Blow, target: number): Count {
  return blow.move.kind > Kind.Grapple
    ? contest(me, blow, target)
    : strike(me, spendConcentration(me, blow), target);
}

/** A wild swing falls where it may (B3). */
function makeAimedMove(me: Fighter, blow: Blow, level: number): boolean {
  if (swingsWild(me, blow.move)) return makeMove(me, blow.at(blow.location), level);
  const { location, modifier } = me.tactic.aim(blow, level);
  return makeMove(me, blow.at(location), level + modifier);
}

/** Gives false if the target number is too low to try. */
function makeMove(me: Fighter, blow: Blow, level: number): boolean {
  if (blow.isOpen === true) return makeAimedMove(me, blow, level);
  const target = hitTarget(me, blow.move, level);
  if (target < Target.Least) {
    me.narrator?.tell('cannotTry', `the ${blow.move.label}`);
    return false;
  }
  const fate =
    blow.move.flags & MoveFlag.Indirect ? makeIndirectly(me, blow, target) : strike(me, blow, target);
  if (fate !== Count.Landed) concludeFailure(me, blow.move, fate);
  return true;
}

/** Makes the first `count` blows, each only if it is still legal. */
function makeMoves(me: Fighter, plan: Plan, count: number, before: number): void {
  const { combo } = me;
  let moved = before;
  let made = 0;
  for (let at = 0; at < count && canGoOn(me) && me.combo === combo; at++) {
    const blow = plan.blows[at];
    let level = levelNow(me, blow, moved);
    if (level === Level.OutOfReach) {
      moved = follow(me, plan, blow, moved);
      level = levelNow(me, blow, moved);
    }
    if (level <= Level.OutOfReach) me.narrator?.tell('outOfReach', blow.move.label);
    else if (makeMove(me, blow, level)) made++;
  }
  if (me.foe.exposure !== 0) me.counts[Count.FollowUps] += made - 1;
}

function makeCombination(me: Fighter, plan: Plan, moved: number): void {
  const terms: Terms = me.narrator && [];
  const target = combinationTarget(me, plan, terms);
  const whole = target >= Target.Least && passes(me, 'combination', target, terms);
  me.combo = Combo.Running;
  const first = plan.benefit >= Benefit.Double && plan.boost === 1 ? 2 : 1;
  makeMoves(me, plan, whole ? plan.blows.length : first, moved);
  me.combo = 0;
}

export function makeSequence(me: Fighter, plan: Plan): void {
  const { combination } = plan;
  const moved = Math.max(0, plan.advance);

  if (!combination) {
    makeMoves(me, plan, plan.blows.length, moved);
    return;
  }
  // As a counter, it has been paid for.
  if (me.foe.exposure === 0) me.combinations--;
  makeCombination(me, plan, moved);
}

function carryOut(me: Fighter, plan: Plan): void {
  switch (plan.action) {
    case Action.Blows:
      makeSequence(me, plan);
      break;
    case Action.AllOutDefense:
      me.status |= plan.benefit === Benefit.Double ? Status.GuardDouble : Status.GuardBonus;
      me.narrator?.tell('allOutDefense', plan.benefit);
      break;
    case Action.Wait:
      addStatus(me, Status.Waiting);
      me.strayed = 0;
      me.narrator?.tell('waits');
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
      me.narrator?.tell('passes');
  }
}

export function perform(me: Fighter, plan: Plan): void {
  const { single, extras, level } = plan;
  if (extras & Extra.Before) beginAction(me, plan);
  if (single === undefined) carryOut(me, plan);
  else makeMove(me, single, level);
  if (extras & Extra.After) endAction(me, plan);
}
