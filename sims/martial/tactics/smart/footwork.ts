// Where `smart` goes when it does not attack.
import { Kind, type Move } from '../../build/move.ts';
import { canStep, isStepOfPosture, paceOf } from '../../rules/movement.ts';
import { idealDistance } from '../../rules/reach.ts';
import { Action, Keep, Plan } from '../../state/plan.ts';
import { Posture, Status } from '../../state/status.ts';
import type { Exchange } from './exchange.ts';
import { Pose } from './scene.ts';
import { WEIGHTS } from './weights.ts';

export function withFootwork(plan: Plan, advance: number, posture: number = Keep.Same): Plan {
  plan.advance = advance;
  plan.posture = posture;
  return plan;
}

/** Offers an action that leaves `scene` and is worth `more` besides, with each step that could go with it. */
export function offerWithSteps(
  weigh: Exchange,
  make: () => Plan,
  scene: number,
  more: number,
  ahead = weigh.ahead,
): void {
  const { me, mainstay, form, round } = weigh;
  const { distance } = me.field;
  if (isStepOfPosture(me, Posture.Standing)) {
    const score = ahead.after(scene & ~Pose.Trouble, true) + more + 1e-6;
    weigh.offer(score, () => withFootwork(make(), 0, Posture.Standing));
  }
  const steps = canStep(me);
  const least = steps && (me.status & Status.Cornered) === 0 ? -1 : 0;
  for (let advance = least; advance <= Math.min(Number(steps), distance); advance++) {
    // It does not count on the foe to come back for it.
    const strays = mainstay && Math.abs(form.gap(mainstay, distance - advance)) > 1 ? WEIGHTS.strays : 0;
    const cost = round * (strays + (advance < 0 ? (weigh.mood.late ? 2 : WEIGHTS.stepBack) : 1e-6 * advance));
    weigh.offer(ahead.moved(scene, advance) + more - cost, () => withFootwork(make(), advance));
  }
}

/** It only ever moves toward its own reach, so that no duel stalls. */
export function offerApproach(weigh: Exchange, mainstay: Move, foeComes: boolean): void {
  const { me, scene, round, foeForm } = weigh;
  const { distance } = me.field;
  const pace = paceOf(me);
  const shoots = mainstay.kind === Kind.Shot;
  const ideal = shoots ? Math.max(1, distance - pace) : idealDistance(me, mainstay);
  const move = (advance: number): void => {
    const left = Math.max(0, Math.abs(distance - advance - ideal) - Number(canStep(me)));
    const cost =
      round *
      (WEIGHTS.move +
        WEIGHTS.backs * Math.max(0, 0 - advance) +
        (WEIGHTS.approach * Math.min(left, 2 * pace)) / pace +
        1e-6 * left);
    const score = weigh.ahead.moved(scene, advance);
    weigh.offer(score - cost, () => withFootwork(new Plan(Action.Move), advance));
  };
  if (ideal > distance) {
    // Backing away from a foe who will follow gains nothing.
    if (weigh.mood.late ? canStep(me) && !foeComes : !foeComes || ideal > distance + 1)
      move(Math.max(0 - pace, distance - ideal));
    return;
  }
  // Inside a long weapon's reach, it may be safe from it.
  const nearest = mainstay.fixedGrip || shoots ? ideal : Math.min(ideal, Math.max(1, mainstay.least));
  // Just beyond a step and a blow, from where it can wait for the foe.
  const safe = foeComes ? Math.max(ideal + 1, 2 + (foeForm.mainstay?.most ?? 0)) : ideal + 1;
  const most = Math.min(pace, distance - nearest);
  for (let advance = most; advance > 0 && (advance === most || distance - advance <= safe); advance--)
    move(advance);
}
