// The control for every comparison: one attack at the torso, the highest defense, every counter.
import type { Location } from '../base/body.ts';
import { Kind, type Move } from '../build/move.ts';
import { gripFor } from '../build/profile.ts';
import { canHold, isInHand, mainWeapon, weaponStateOf } from '../rules/hands.ts';
import { approve, canTry } from '../rules/legality.ts';
import { canStep, isStepOfPosture, paceOf } from '../rules/movement.ts';
import { idealDistance, isUsable } from '../rules/reach.ts';
import { canDraw } from '../rules/weapons.ts';
import { type Fighter, isOnFeet, postureOf } from '../state/fighter.ts';
import { Action, Blow, type Defense, Guard, Keep, Occasion, Plan, planned } from '../state/plan.ts';
import { Posture, WeaponState } from '../state/status.ts';
import { defenseFor } from './entries.ts';

/** False for a plan that uses a banned option. */
type Allows = (plan: Plan) => boolean;

function isOpen(me: Fighter, plan: Plan, occasion: Occasion, allows: Allows): boolean {
  return approve(me, plan, occasion) && canTry(me, plan) && allows(plan);
}

/** The first attack of the weapon, or failing that of the off hand, or else a bare-handed strike. */
function firstAttack(me: Fighter, mayDraw: boolean, allows: Allows): Move | undefined {
  const { offHand, moves } = me.profile;
  const isAllowed = ({ option }: Move): boolean => allows(planned(Action.Blows, { acts: option }));
  for (const weapon of [mainWeapon(me), offHand]) {
    const attack = weapon?.attacks.find(isAllowed);
    if (weapon && attack && weaponStateOf(me, weapon) !== WeaponState.Gone && canHold(me, weapon))
      return attack;
    if (mayDraw) return undefined;
  }
  return moves.find(
    (move) => !move.weapon && move.kind === Kind.Strike && isUsable(me, move) && isAllowed(move),
  );
}

/** What it would do, in order, until one is legal. */
function* wishes(me: Fighter, occasion: Occasion, allows: Allows): Generator<Plan> {
  if (postureOf(me) > Posture.Kneeling) yield planned(Action.ChangePosture, { posture: Posture.Kneeling });
  const rises =
    isStepOfPosture(me, Posture.Standing) &&
    isOpen(me, planned(Action.Pass, { posture: Posture.Standing }), occasion, allows);
  const posture = rises ? Posture.Standing : Keep.Same;
  const mayDraw = canDraw(me) && isOpen(me, planned(Action.Draw), occasion, allows);
  const move = firstAttack(me, mayDraw, allows);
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

function* counterWishes(me: Fighter, allows: Allows): Generator<Plan> {
  const move = firstAttack(me, false, allows);
  for (const byWaiting of move ? [false, true] : []) {
    yield planned(Action.Blows, { blows: [new Blow(move as Move)], byWaiting });
  }
  yield planned(Action.Interrupt);
}

export function plainAction(me: Fighter, occasion: Occasion, allows: Allows): Plan {
  for (const plan of occasion === Occasion.Counter ? counterWishes(me, allows) : wishes(me, occasion, allows))
    if (isOpen(me, plan, occasion, allows)) return plan;
  const pass = new Plan(Action.Pass);
  approve(me, pass, occasion);
  return pass;
}

/** It parries bare-handed only when it has no weapon in hand. */
export function plainDefense(
  me: Fighter,
  move: Move,
  location: Location,
  guards: number,
  allows: (defense: Defense) => boolean,
): Defense {
  const armed = isInHand(me, mainWeapon(me)) || isInHand(me, me.profile.offHand);
  const best = defenseFor(
    me,
    { do: 'best' },
    move,
    location,
    armed ? guards & ~(1 << Guard.Hand) : guards,
    allows,
  );
  return best ?? (defenseFor(me, { do: 'pass' }, move, location, 0, allows) as Defense);
}
