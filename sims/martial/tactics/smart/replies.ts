// What a fighter is foreseen to do in a `Scene`: the best of a few simple choices.
import { Kind, type Move } from '../../build/move.ts';
import { type Estimate, twoBlows } from './estimate.ts';
import type { Lookahead } from './lookahead.ts';
import { At, aiming, depthIn, distanceIn, FEINTS, foePose, Pose, Scene, withBits } from './scene.ts';
import { WEIGHTS } from './weights.ts';

/** In the last sub-turn that is looked at, what an action would cost later goes unseen. */
const isLast = (scene: number): boolean => depthIn(scene) <= 1 && (scene & Scene.OutOfTurn) === 0;

/** The all-out attack with the most gain (A9). */
function allOutBlow(ahead: Lookahead, scene: number, move: Move, advance: number, defense: number): Estimate {
  const { form } = ahead.mover(scene);
  const { rules } = form.outlook;
  const distance = distanceIn(scene) - advance;
  const level = form.level(move, scene, distance);
  const surer = form.estimate(move, level + rules.all_out_hit, defense, advance >= 2);
  if (advance >= 2 || move.kind !== Kind.Strike) return surer;
  const harder = form.estimate(move, level, defense, false, rules.all_out_damage);
  const single = harder.gain > surer.gain ? harder : surer;
  if (move.ready > 0) return single;
  const { guards } = ahead.other(scene);
  const pose = foePose(scene);
  const chases = advance > 0 && guards.mayRetreat(pose) && form.gap(move, distance + 1) > 0;
  const later = guards.level(pose & Pose.Guard ? pose : pose | Pose.Spent, distance);
  const double = twoBlows(form.estimate(move, level, defense), form.estimate(move, level, later, chases));
  return double.gain > single.gain ? double : single;
}

/** With this move and this step: an attack, with a step back if it `backs`, a feint, or an all-out attack. */
function bestBlow(ahead: Lookahead, start: number, move: Move, advance: number, backs: boolean): number {
  const { form } = ahead.mover(start);
  const pose = foePose(start);
  const distance = distanceIn(start) - advance;
  const scene = move.weapon ? start | Math.min(Pose.Delay, move.ready) : start;
  const defends = (pose & Pose.Guard) !== Pose.AllOut;
  const feinted = move.kind !== Kind.Shot && defends ? FEINTS[(start & Pose.Aim) >> At.Aim] : 0;
  const defense = ahead.other(start).guards.level(pose, distance) - feinted;
  const usual = form.estimate(move, form.level(move, start, distance), defense, advance >= 2);
  let best = ahead.blow(scene, move, usual, advance, 0);
  if (advance === 0 && backs && move.kind === Kind.Strike)
    best = Math.max(best, ahead.blow(scene, move, usual, 0, 1));
  if (isLast(scene)) return best;
  if (move === form.mainstay && form.feint && advance < 2 && feinted === 0 && defends) {
    const feint = ahead.feint(start, form.level(form.feint, start, distance));
    if (feint.gain > 0.5 * usual.gain)
      best = Math.max(best, ahead.blow(start & ~Pose.Aim, form.feint, feint, advance, 0));
  }
  const daring = form.allOut && (scene & Scene.OutOfTurn) === 0 && advance >= 0 && advance <= form.charge;
  if (!daring || move.kind > Kind.Shot) return best;
  const allOut = allOutBlow(ahead, start, move, advance, defense);
  const score = ahead.blow(scene | Pose.AllOut, move, allOut, advance, 0);
  return Math.max(best, score - WEIGHTS.foreseenAllOut * ahead.round);
}

/** The best that is no attack, or 0. */
function bestOther(ahead: Lookahead, poised: number, steps: boolean, backs: boolean): number {
  const { mainstay, pace, waits } = ahead.mover(poised).form;
  const scene = poised & ~Pose.Aim;
  const distance = distanceIn(scene);
  const watched = (foePose(scene) & Pose.Waiting) !== 0;
  let best = 0;
  if (scene & Pose.Delay) {
    for (let advance = backs ? -1 : 0; advance <= (steps && distance > 0 ? 1 : 0); advance++)
      best = Math.max(best, ahead.moved(scene - 1, advance));
  } else if (mainstay) {
    if (mainstay.kind === Kind.Shot) best = ahead.after(aiming(poised), false);
    // Into reach, or a step short of it.
    const gap = ahead.mover(scene).form.gap(mainstay, distance);
    for (let short = 0; short < Math.min(2, gap) && pace > 0; short++)
      best = Math.max(
        best,
        ahead.moved(scene, Math.min(pace, gap - short)) - WEIGHTS.foreseenMove * ahead.round,
      );
  }
  if (!steps) return best;
  if (watched)
    return Math.max(best, ahead.after(scene | Pose.Braced, false) - WEIGHTS.foreseenOutwait * ahead.round);
  if (!waits || scene & (Pose.Waited | Scene.OutOfTurn) || isLast(scene)) return best;
  return Math.max(best, ahead.after(scene | Pose.Waiting, false) - WEIGHTS.foreseenWait * ahead.round);
}

/** The chance of a fighter who is not stunned. */
export function bestReply(ahead: Lookahead, start: number): number {
  const { form } = ahead.mover(start);
  const trouble = start & Pose.Trouble;
  // One who kneels stands, in place of its step.
  const scene = trouble === Pose.Kneeling ? start & ~Pose.Trouble : start;
  const steps = form.steps && trouble === 0;
  const backs = steps && (scene & Pose.Cornered) === 0;
  const distance = distanceIn(scene);
  let best = 0;
  for (const move of form.moves) {
    if (move.weapon && scene & Pose.Delay) continue;
    const gap = form.gap(move, distance);
    if (gap === 0 || (gap > 0 ? steps && gap <= form.pace : backs && gap === -1))
      best = Math.max(best, bestBlow(ahead, scene, move, gap, backs));
    if (gap === 0 && backs && form.gap(move, distance + 1) === 0)
      best = Math.max(best, bestBlow(ahead, scene, move, -1, false));
  }
  const idle = scene & ~Pose.Aim;
  if (trouble === Pose.Lying)
    return Math.max(best, ahead.after(withBits(idle, Pose.Trouble, Pose.Kneeling), true));
  if (trouble === 0 || scene & Pose.Delay) best = Math.max(best, bestOther(ahead, scene, steps, backs));
  return best > 0 ? best : ahead.after(idle, false);
}
