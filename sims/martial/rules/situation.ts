// What is open to a fighter: counted for the results, and weighed by the smart tactic.
import { Location } from '../base/body.ts';
import { Target } from '../base/rolls.ts';
import { Kind, type Move } from '../build/move.ts';
import { Act, React } from '../options.ts';
import { type Fighter, imagine, isLying, postureOf } from '../state/fighter.ts';
import { Action, Keep, type Plan, planned } from '../state/plan.ts';
import { Posture, Status } from '../state/status.ts';
import { takePosition } from './action.ts';
import { canAim, canConcentrate } from './concentration.ts';
import { counterOption, marginAllows, mayInterrupt, mayPayByWaiting } from './counter.ts';
import { canBreakFree } from './grappling.ts';
import { mainWeapon } from './hands.ts';
import { runOf } from './legality.ts';
import { hitModifier, hurried, moveLevel } from './modifiers.ts';
import { canStep, hasGround, isStepOfPosture, paceOf } from './movement.ts';
import { canDeliver, idealDistance, isUsable, usualLocation } from './reach.ts';
import { canDraw, canDropShield, canReady, canReadyShield } from './weapons.ts';

/** A step or a run, or none, and the moves that can be made after it. */
export interface Opening {
  readonly footwork: Plan;
  readonly moves: readonly Move[];
  /** Each one's `moveLevel`. */
  readonly levels: readonly number[];
}

export interface Situation {
  /** The actions that are open, as `Act` bits. */
  readonly open: number;
  /** The first has no step. */
  readonly openings: readonly Opening[];
}

/** They are only read, so all situations share them. */
const FOOTWORKS = new Map<number, Plan>();

function footwork(advance: number, posture: number = Keep.Same): Plan {
  const key = 16 * advance + posture;
  const plan = FOOTWORKS.get(key) ?? planned(Action.Blows, { advance, posture });
  FOOTWORKS.set(key, plan);
  return plan;
}

function footworks(me: Fighter, usable: readonly Move[]): Plan[] {
  const all = [footwork(0)];
  if (canStep(me)) {
    const furthest = Math.max(runOf(me, true), runOf(me, false));
    const runs = usable.map((move) => me.field.distance - idealDistance(me, move));
    for (const advance of new Set([1, -1, ...runs.filter((hexes) => hexes >= 2 && hexes <= furthest)])) {
      if (hasGround(me, advance)) all.push(footwork(advance));
    }
  }
  if ((me.profile.bannedActs & Act.ChangePosture) === 0) {
    if (isStepOfPosture(me, Posture.Standing)) all.push(footwork(0, Posture.Standing));
    if (isLying(me.foe) && isStepOfPosture(me, Posture.Kneeling)) all.push(footwork(0, Posture.Kneeling));
  }
  return all;
}

function openingAfter(me: Fighter, step: Plan, usable: readonly Move[]): Opening {
  return imagine(me, () => {
    takePosition(me, step);
    const [moves, levels]: [Move[], number[]] = [[], []];
    for (const move of step.posture === Keep.Same
      ? usable
      : me.profile.moves.filter((one) => isUsable(me, one))) {
      // A lying foe's legs, or a new hold, may be all that can be had.
      const location = canDeliver(me, move, usualLocation(move), step.advance)
        ? usualLocation(move)
        : Location.Leg;
      if (location !== usualLocation(move) || move.kind === Kind.Sweep) {
        if (!canDeliver(me, move, location, step.advance)) continue;
      }
      const level = moveLevel(me, move, undefined);
      if (hurried(me, move, level + hitModifier(me, move, location, undefined)) < Target.Least) continue;
      moves.push(move);
      levels.push(level);
    }
    // A copy has none of the spare room that `push` leaves, and thousands of these are kept.
    return { footwork: step, moves: moves.slice(), levels: levels.slice() };
  });
}

function openAttacks(me: Fighter, openings: readonly Opening[]): number {
  let open = 0;
  for (const { footwork: step, moves } of openings) {
    for (const move of moves) {
      open |= move.option | (step.advance >= 2 ? Act.WildSwing : 0) | (move.damage ? Act.PulledBlow : 0);
      if (move.kind === Kind.Feint) continue;
      if (step.advance >= 0 && step.advance <= Math.max(1, runOf(me, true))) open |= Act.AllOutAttack;
      if (step.advance < 2 && (move.kind <= Kind.Shot || move.kind === Kind.Grapple)) open |= Act.CalledShot;
      if (me.combinations > 0 && me.profile.hasCombinations) open |= Act.Combination;
    }
  }
  return open;
}

function openOthers(me: Fighter): number {
  if (me.status & Status.Pinned) return canBreakFree(me) ? Act.BreakFree : 0;
  const main = mainWeapon(me);
  const readies = canReady(me, main) || canReady(me, me.profile.offHand) || canReadyShield(me);
  return (
    Act.AllOutDefense |
    Act.Cover |
    (postureOf(me) === Posture.Airborne ? 0 : Act.Wait | Act.ChangePosture) |
    (paceOf(me) > 0 ? Act.Move : 0) |
    (readies || main?.attacks.some(({ fixedGrip }) => fixedGrip) ? Act.Ready : 0) |
    (canAim(me) ? Act.Aim : 0) |
    (canConcentrate(me) ? Act.Concentrate : 0) |
    (canDraw(me) ? Act.Draw : 0) |
    (canDropShield(me) ? Act.DropShield : 0) |
    (canBreakFree(me) ? Act.BreakFree : 0) |
    (me.status & Status.Holding ? Act.Release : 0)
  );
}

export function surveySituation(me: Fighter, countering: boolean): Situation {
  const usable = me.profile.moves.filter((move) => isUsable(me, move));
  const steps = countering ? [footwork(0)] : footworks(me, usable);
  const openings = steps.map((step) => openingAfter(me, step, usable));
  if (countering) return { open: openOthers(me) & ~me.profile.bannedActs, openings };
  return { open: (openAttacks(me, openings) | openOthers(me)) & ~me.profile.bannedActs, openings };
}

/** The counters that are no attack or feint (A21). */
const OTHER_MOVES =
  Act.Move | Act.ChangePosture | Act.Ready | Act.Draw | Act.Aim | Act.BreakFree | Act.DropShield;

/** The reactions that are open on the fighter's `trigger` and `margin`, as `React` bits. */
export function openCounters(me: Fighter, { open, openings }: Situation): number {
  const interrupt = mayInterrupt(me) ? React.Interrupt : 0;
  const counter = React.Counter | counterOption(me);
  const hasMove =
    openings[0].moves.some((move) => marginAllows(me, move, move.count)) ||
    ((open & OTHER_MOVES) !== 0 && marginAllows(me, undefined, 1));
  if (!hasMove || counter & me.profile.bannedReacts) return interrupt;
  if (mayPayByWaiting(me)) return interrupt | counter | React.WaitingCounter;
  return me.combinations > 0 ? interrupt | counter : interrupt;
}
