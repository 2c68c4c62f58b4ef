// When `smart` readies, draws, or changes its grip.
import { Limb } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import { gripFor } from '../../build/profile.ts';
import type { Weapon } from '../../build/weapon.ts';
import { Act } from '../../options.ts';
import { gripOf, isReady, mainWeapon, snagOf } from '../../rules/hands.ts';
import { canStep, paceOf } from '../../rules/movement.ts';
import { canChangeReach } from '../../rules/weapons.ts';
import type { Fighter } from '../../state/fighter.ts';
import { Action, Keep, Plan } from '../../state/plan.ts';
import { Gear, Shift, Snag, Status } from '../../state/status.ts';
import type { Exchange } from './exchange.ts';
import { offerWithSteps } from './footwork.ts';

import { Pose } from './scene.ts';
import { WEIGHTS } from './weights.ts';

/** With no weapon and no reach, the shield. */
function readying(weapon: Weapon | undefined, reach: number = Keep.Same): Plan {
  const plan = new Plan(Action.Ready);
  plan.weapon = weapon;
  plan.reach = reach;
  return plan;
}

function wantsSidearm({ me, outlook, foeForm }: Exchange): boolean {
  const { weapon, sidearm } = me.profile;
  const { foe, field } = me;
  const rate = outlook.rateOf(sidearm);
  if (!sidearm || rate <= outlook.rateOf(undefined)) return false;
  if (
    !weapon ||
    !outlook.mainstays.some((move) => move.weapon === weapon) ||
    snagOf(me, weapon) === Snag.Gone
  )
    return true;
  if (snagOf(me, weapon) & Snag.OutOfHand || me.gear & Limb.Arms)
    return rate > 0.6 * outlook.rateOf(weapon) || !isReady(me, weapon);
  const closeIn = (moves: readonly Move[]): boolean => moves.some(({ least }) => least === 0);
  if (me.status & Status.Held && closeIn(sidearm.attacks) && !closeIn(weapon.attacks)) return true;
  if (weapon.parries) return rate > 1.3 * outlook.rateOf(weapon) && sidearm.parries;
  // An archer changes over when there is no time for another shot.
  const charged = foeForm.mainstay?.kind !== Kind.Shot && canStep(foe);
  return (
    sidearm.parries &&
    charged &&
    field.distance <= (isReady(me, weapon) ? 0 : WEIGHTS.reload * paceOf(foe) + 1)
  );
}

export function drawnGear({ gear, profile, field }: Fighter): number {
  const grip = gripFor(profile.sidearm, field.distance) << Shift.Reach;
  return (gear & ~(Gear.MainHand | Gear.Reach)) | Gear.SidearmDrawn | grip;
}

function offerDraw(weigh: Exchange): void {
  const { me, scene, risk, mainstay } = weigh;

  const ahead = weigh.regeared(drawnGear(me));
  // An archer's standing is by shots that it will have no more time for.
  const lost = mainstay?.kind === Kind.Shot ? risk - ahead.parties[0].standing : 0;
  const more = Math.max(0, lost) + WEIGHTS.draw * ahead.round;
  offerWithSteps(
    weigh,
    () => new Plan(Action.Draw),
    scene & ~(Pose.Delay | Pose.Aim),
    lost < 0 ? more + WEIGHTS.drawLater * lost : more,
    ahead,
  );
}

function offerGrips(weigh: Exchange, { least, most }: Move): void {
  const { me, scene, round } = weigh;
  const grip = gripOf(me);
  const { distance } = me.field;
  const furthest = Math.min(most, Math.max(least, distance + 1));
  for (let reach = Math.max(least, Math.min(most, distance - 1)); reach <= furthest; reach++) {
    if (reach === grip) continue;
    const ahead = weigh.regeared((me.gear & ~Gear.Reach) | (reach << Shift.Reach));
    offerWithSteps(weigh, () => readying(undefined, reach), scene, 0 - WEIGHTS.grip * round, ahead);
  }
  // One who cannot back away may have a shorter attack, such as a polearm's thrust.
  if (distance < least && (me.status & Status.Cornered || !canStep(me)) && canChangeReach(me, distance))
    weigh.offer(weigh.ahead.after(scene, false) + round, () => readying(undefined, distance));
}

export function offerGear(weigh: Exchange, open: number): void {
  const { me, mainstay, scene, round } = weigh;
  if (open & Act.Draw && wantsSidearm(weigh)) offerDraw(weigh);
  if ((open & Act.Ready) === 0) return;
  const weapon = mainstay?.weapon;
  if (scene & Pose.Delay) offerWithSteps(weigh, () => readying(weapon), scene - 1, WEIGHTS.ready * round);
  if (me.gear & Gear.ShieldUnready)
    offerWithSteps(weigh, () => readying(undefined), scene, WEIGHTS.shield * round);
  for (const other of [mainWeapon(me), me.profile.offHand]) {
    const idle =
      other && other !== weapon && snagOf(me, other) !== Snag.None && snagOf(me, other) !== Snag.Gone;
    if (idle) offerWithSteps(weigh, () => readying(other), scene, WEIGHTS.spare * round);
  }
  if (mainstay?.fixedGrip && (scene & Pose.Delay) === 0 && weigh.form.gap(mainstay, me.field.distance) !== 0)
    offerGrips(weigh, mainstay);
}
