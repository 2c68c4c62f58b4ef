// The control for every comparison: one attack at the torso, the highest defense, every counter.
import type { Location } from '../base/body.ts';
import { Kind, type Move } from '../build/move.ts';
import { gripFor } from '../build/profile.ts';
import { approveDefense, highestGuard } from '../rules/guards.ts';
import { canHold, isInHand, mainWeapon, snagOf } from '../rules/hands.ts';
import { approve } from '../rules/legality.ts';
import { canStep, isStepOfPosture, paceOf } from '../rules/movement.ts';
import { idealDistance, isUsable } from '../rules/reach.ts';
import { canDraw } from '../rules/weapons.ts';
import { type Fighter, isOnFeet, postureOf } from '../state/fighter.ts';
import { Action, Blow, Defense, Guard, Keep, Occasion, Plan, planned } from '../state/plan.ts';
import { Posture, Snag } from '../state/status.ts';

/** The first attack of the weapon, or failing that of the off hand, or else a bare-handed strike. */
function firstAttack(me: Fighter, mayDraw: boolean): Move | undefined {
  const { bannedActs, offHand, moves } = me.profile;
  for (const weapon of [mainWeapon(me), offHand]) {
    const attack = weapon?.attacks.find(({ option }) => (option & bannedActs) === 0);
    if (weapon && attack && snagOf(me, weapon) !== Snag.Gone && canHold(me, weapon)) return attack;
    if (mayDraw) return undefined;
  }
  return moves.find((move) => !move.weapon && move.kind === Kind.Strike && isUsable(me, move));
}

/** What it would do, in order, until one is legal. */
function* wishes(me: Fighter, occasion: Occasion): Generator<Plan> {
  if (postureOf(me) > Posture.Kneeling) yield planned(Action.ChangePosture, { posture: Posture.Kneeling });
  const rises =
    isStepOfPosture(me, Posture.Standing) &&
    approve(me, planned(Action.Pass, { posture: Posture.Standing }), occasion);
  const posture = rises ? Posture.Standing : Keep.Same;
  const mayDraw = canDraw(me) && approve(me, planned(Action.Draw), occasion);
  const move = firstAttack(me, mayDraw);
  if (!move) {
    yield planned(Action.Draw, { posture });
    yield planned(Action.BreakFree);
    yield planned(Action.Pass, { posture });
    return;
  }
  const { distance } = me.field;
  const gap = distance - idealDistance(me, move);
  const pace = paceOf(me);
  if (!rises && Math.abs(gap) > (canStep(me) ? 1 : 0)) {
    yield planned(Action.Move, { advance: Math.max(0 - pace, Math.min(pace, gap)) });
  }
  const steps = canStep(me) && !rises && Math.abs(gap) === 1 ? [gap, 0] : [0];
  for (const advance of steps) {
    if (move.weapon) yield planned(Action.Ready, { weapon: move.weapon, advance, posture });
    yield planned(Action.Blows, { blows: [new Blow(move)], advance, posture });
  }
  // What is left is for a foe on the ground (M55), a hold, a wall at its back, or a shot too long to try.
  if (isOnFeet(me)) yield planned(Action.Blows, { blows: [new Blow(move)], posture: Posture.Kneeling });
  yield planned(Action.BreakFree);
  if (move.fixedGrip) yield planned(Action.Ready, { reach: gripFor(move.weapon, distance), posture });
  if (move.kind === Kind.Shot && !rises)
    yield planned(Action.Move, { advance: Math.max(0, Math.min(pace, distance - 1)) });
  if (rises || steps[0] !== 0) yield planned(Action.Pass, { advance: steps[0], posture });
  for (const other of gap < 0 ? me.profile.moves : []) {
    if (other.kind === Kind.Strike) yield planned(Action.Blows, { blows: [new Blow(other)] });
  }
}

function* counterWishes(me: Fighter): Generator<Plan> {
  const move = firstAttack(me, false);
  for (const byWaiting of move ? [false, true] : []) {
    yield planned(Action.Blows, { blows: [new Blow(move as Move)], byWaiting });
  }
  yield planned(Action.Interrupt);
}

export function plainAction(me: Fighter, occasion: Occasion): Plan {
  // It never lets go of a hold.
  const plans =
    occasion === Occasion.Hold
      ? []
      : occasion === Occasion.Counter
        ? counterWishes(me)
        : wishes(me, occasion);
  for (const plan of plans) {
    if (approve(me, plan, occasion)) return plan;
  }
  const pass = new Plan(Action.Pass);
  approve(me, pass, occasion);
  return pass;
}

/** It parries bare-handed only when it has no weapon in hand. */
export function plainDefense(me: Fighter, move: Move, location: Location, allowed: number): Defense {
  const armed = isInHand(me, mainWeapon(me)) || isInHand(me, me.profile.offHand);
  const defense = new Defense(
    highestGuard(me, move, location, armed ? allowed & ~(1 << Guard.Hand) : allowed),
  );
  approveDefense(me, defense, move, location);
  return defense;
}
