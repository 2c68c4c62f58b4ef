// How `smart` defends: the chance to stop the blow and to counter it, and the scene that each defense leaves.
import type { Location } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import {
  approveDefense,
  canGuard,
  canRetreat,
  guardLevel,
  isOutweighed,
  parryingWeapon,
  passiveDefense,
} from '../../rules/guards.ts';
import type { Fighter } from '../../state/fighter.ts';
import { Defense, Guard } from '../../state/plan.ts';
import { Status } from '../../state/status.ts';
import { poseOf } from './form.ts';
import type { Lookahead } from './lookahead.ts';
import { chance } from './odds.ts';
import type { Outlook } from './outlook.ts';
import { At, advanced, distanceIn, Pose, Scene } from './scene.ts';
import { WEIGHTS } from './weights.ts';

/** The foe's share of a win, if the move lands. */
function harmOf(outlook: Outlook, move: Move, location: Location): number {
  if (move.kind > Kind.Shot) return Math.min(0.5, WEIGHTS.fall * outlook.foe.rate);
  const { aims } = outlook.foe.aimsOf(move);
  return (aims.find((aim) => aim.location === location) ?? aims[0]).worth + 1e-4;
}

/** What a counter adds to the fighter's chance. */
function counterWorth(ahead: Lookahead, scene: number): number {
  const { form } = ahead.parties[0];
  const move = form.mainstay;
  if (!move || scene & Pose.Delay || form.gap(move, distanceIn(scene)) !== 0) return 0;
  const level = form.level(move, scene, distanceIn(scene));
  const { gain } = form.estimate(move, level, ahead.parties[1].guards.countered);
  const later = ahead.chance(scene | Math.min(Pose.Delay, move.ready));
  return WEIGHTS.counter * Math.max(0, gain + (1 - gain) * later - ahead.chance(scene));
}

/** Call within `imagine`. */
export function smartDefense(
  me: Fighter,
  outlook: Outlook,
  move: Move,
  location: Location,
  allowed: number,
): Defense {
  outlook.settle(me);
  const form = outlook.formOf(me, false);
  const foeForm = outlook.foe.formOf(me.foe, false);
  const ahead = outlook.lookahead(me, form, foeForm);
  const foeDelay = move.weapon === foeForm.mainstay?.weapon ? Math.min(Pose.Delay, move.ready) : 0;
  const pose = poseOf(me, form) & ~(Pose.Guard | Pose.Waiting);
  // The fighter's own sub-turn is taken to be next.
  const scene =
    pose |
    (foeDelay << At.Foe) |
    (Math.min(me.field.distance, Scene.Furthest) << At.Distance) |
    ((ahead.depthFor(pose) - 1) << At.Depth);
  const harm = Math.min(1, WEIGHTS.harm * harmOf(outlook, move, location) * form.frailty);
  const mayCounter = me.combinations > 0 && me.exposure === 0 && (me.status & Status.Stunned) === 0;
  const pd = passiveDefense(me, move, location);
  const retreats = Number(canRetreat(me, move));
  const { round } = ahead;
  let [best, bestRetreat, highest] = [Guard.None, 0, Number.NEGATIVE_INFINITY];
  for (let guard = Guard.Parry; guard < Guard.None; guard++) {
    if ((allowed & (1 << guard)) === 0 || !canGuard(me, guard, move, location)) continue;
    const weapon = parryingWeapon(me, guard);
    const delay =
      weapon && weapon === form.mainstay?.weapon ? Math.min(Pose.Delay, weapon.readyAfterParry) : 0;
    const breaks = weapon && isOutweighed(weapon, move) ? (WEIGHTS.breaks * weapon.breakChance) / 6 : 0;
    const base = guardLevel(me, guard, move);
    for (let retreat = 0; retreat <= retreats; retreat++) {
      const level = base + 3 * retreat;
      const stops = chance(level + pd);
      const left = advanced(scene | delay, 0 - retreat);
      const placed = ahead.chance(scene) + WEIGHTS.placed * (ahead.chance(left) - ahead.chance(scene));
      const counters = mayCounter ? chance(level - me.rules.counter_margin) * counterWorth(ahead, left) : 0;
      // M12: a weapon that parries a bare limb wounds it.
      const wounds = weapon && !move.weapon ? WEIGHTS.wounds * stops : 0;
      const score =
        placed * (1 - (1 - stops) * harm - stops * breaks) +
        counters -
        ahead.ground * retreat +
        round * (wounds - WEIGHTS.retreat * retreat - WEIGHTS.unreadied * delay);
      if (score > highest) [best, bestRetreat, highest] = [guard, retreat, score];
    }
  }
  const defense = new Defense(best, bestRetreat === 1);
  approveDefense(me, defense, move, location);
  return defense;
}
