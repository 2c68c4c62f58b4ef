// What `smart` weighs besides attacks, and its choice among them all.
import { Kind } from '../../build/move.ts';
import { Act } from '../../options.ts';
import { mayInterrupt } from '../../rules/counter.ts';
import { gripStrength } from '../../rules/grappling.ts';
import { isReady, poiseOf } from '../../rules/hands.ts';
import { approve } from '../../rules/legality.ts';
import { canStep, canTakePosture, paceOf } from '../../rules/movement.ts';
import { idealDistance } from '../../rules/reach.ts';
import type { Situation } from '../../rules/situation.ts';
import { type Fighter, isOnFeet, postureOf } from '../../state/fighter.ts';
import { Action, Benefit, Occasion, Plan, planned } from '../../state/plan.ts';
import { Gear, Posture, Status } from '../../state/status.ts';
import { offerAttacks } from './attacks.ts';
import { Exchange } from './exchange.ts';
import { offerApproach, offerWithSteps, withFootwork } from './footwork.ts';
import { offerGear } from './gear.ts';
import { readMood } from './mood.ts';
import { chance, contestOdds } from './odds.ts';
import type { Outlook } from './outlook.ts';
import { aiming, Pose } from './scene.ts';
import { WEIGHTS } from './weights.ts';

/** In rounds: how much worse than doing nothing a throw may look, for an aim to be worth weighing. */
const THROW_WITHIN = 2;

/** Never twice running, nor against a foe who waits too, so that no duel stalls. */
function isPatient({ status, foe }: Fighter): boolean {
  const idle = (foe.status & (Status.Waiting | Status.Stunned)) | (foe.gear & Gear.Concentrating);
  return ((status & Status.Waited) | idle) === 0;
}

function offerAim(weigh: Exchange, foeComes: boolean): void {
  const { me, mainstay, ahead, scene } = weigh;
  const { distance } = me.field;
  const closes = foeComes && distance > 1 ? paceOf(me.foe) : 0;
  if (!mainstay || distance - closes > mainstay.most) return;
  // With a full aim there is nothing to wait for but a nearer foe, and from too far off no aim will do.
  const level = mainstay.level + mainstay.accuracy + 3 - distance;
  if ((closes === 0 || weigh.mood.late) && (poiseOf(me, Gear.Aiming) === 4 || level < 6)) return;
  weigh.offer(ahead.after(aiming(scene), false) + WEIGHTS.aim * weigh.round, () => new Plan(Action.Aim));
}

/** With a weapon that it would otherwise strike with. The look-ahead has no throws, so only the instinct can favor it. */
function offerAimToThrow(weigh: Exchange): void {
  const { me, ahead, scene } = weigh;
  if (me.field.distance <= 1 || poiseOf(me, Gear.Aiming) >= 2 || weigh.mood.late) return;
  // Otherwise it would aim only to pass the time.
  const idle = ahead.after(scene, false);
  const mayThrow = weigh.offers.some(
    ({ score, plan }) => score > idle - THROW_WITHIN * weigh.round && plan().blows[0]?.move.thrown,
  );
  if (mayThrow) weigh.offer(idle, () => new Plan(Action.Aim));
}

function offerConcentration(weigh: Exchange): void {
  const { me, outlook, rate, form, foeForm } = weigh;
  const focused = poiseOf(me, Gear.Concentrating);
  for (const move of me.profile.moves) {
    if (move.focus <= focused || move.kind !== Kind.Strike || (move.weapon && !isReady(me, move.weapon)))
      continue;
    const pressed = foeForm.mainstay && foeForm.gap(foeForm.mainstay, me.field.distance) <= foeForm.pace;
    const keeps = chance(me.profile.will) * (pressed ? chance(me.profile.will - 3) : 1);
    const more = keeps * (outlook.rates[move.index] ?? 0) * (1 + move.focus + move.ready) - rate;
    if (more > 0 && (form.steps || form.gap(move, me.field.distance) === 0)) {
      const score = weigh.ahead.after(weigh.scene, false) + (weigh.stake * more) / (move.focus - focused);
      weigh.offer(score, () => new Plan(Action.Concentrate));
    }
  }
}

function offerEscape(weigh: Exchange): void {
  const { me, mood } = weigh;
  const pinned = (me.status & Status.Pinned) !== 0;
  const { win } = contestOdds(me.profile.st - 4 - mood.shock, gripStrength(me.foe, pinned));
  const { held, down } = weigh.foeForm.wrestling;
  const worth =
    WEIGHTS.escape * weigh.risk * (isOnFeet(me) ? held : down) + WEIGHTS.freed * weigh.stake * weigh.rate;
  weigh.offer(weigh.ahead.after(weigh.scene, false) + win * worth, () => new Plan(Action.BreakFree));
}

/** M32 to M34. One who waits sheds its shock, and then acts twice against one round's Guard uses. */
function offerWait(weigh: Exchange, foeComes: boolean): void {
  const { me, mainstay, mood, scene } = weigh;
  const free = canStep(me) && (me.gear & Gear.Poised) === 0 && mainstay && mainstay.kind !== Kind.Shot;
  const meets =
    free && (foeComes || !isOnFeet(me.foe)) && me.field.distance <= paceOf(me.foe) + mainstay.most + 1;
  if (!meets && !(mood.fading && (me.foe.status & Status.Pinned) === 0)) return;
  const score = weigh.ahead.after(scene | Pose.Waiting, false) - WEIGHTS.wait * weigh.round;
  weigh.offer(score - WEIGHTS.dawdle, () => new Plan(Action.Wait));
}

/** Time is on its side only while shock wears off, or the foe may pass out or lose its wait. */
function offerBrace(weigh: Exchange): void {
  const { me, mood, ahead, scene, round } = weigh;
  const high = ahead.parties[0].guards.level(0, 1) >= 10 && me.profile.shieldSkill && !me.profile.unbalanced;
  const make = (): Plan => {
    const plan = new Plan(Action.AllOutDefense);
    plan.benefit = high ? Benefit.Double : Benefit.Bonus;
    return plan;
  };
  if ((mood.fading || mood.foeFailing) && !mood.late) {
    const cost = mood.fading ? WEIGHTS.braceHurt : WEIGHTS.brace;
    offerWithSteps(weigh, make, scene | Pose.Braced, 0 - cost * round);
  } else if (me.foe.status & Status.Waiting && canStep(me.foe) && !mood.reckless) {
    const score = ahead.after(scene | Pose.Braced, false) - WEIGHTS.outwait * round;
    weigh.offer(score, make);
  }
}

function offerOthers(weigh: Exchange, { open }: Situation, bestGain: number): void {
  const { me, mainstay, mood, scene, round, foeForm, ahead } = weigh;
  const { foe, field } = me;
  const foeComes = canStep(foe) && foeForm.mainstay?.kind !== Kind.Shot;
  offerGear(weigh, open);
  if (postureOf(me) > Posture.Kneeling && canTakePosture(me, Posture.Kneeling)) {
    weigh.offer(ahead.after(weigh.posed(Posture.Kneeling), true) + WEIGHTS.rise * round, () =>
      withFootwork(new Plan(Action.ChangePosture), 0, Posture.Kneeling),
    );
  } else if (postureOf(me) === Posture.Kneeling && weigh.form.steps) {
    weigh.offer(ahead.after(weigh.posed(Posture.Standing), true), () =>
      withFootwork(new Plan(Action.Pass), 0, Posture.Standing),
    );
  }
  // Two who hold each other could try to break free for ever. One who can do nothing else lets go.
  if (open & Act.BreakFree && !(mood.late && me.status & Status.Holding)) offerEscape(weigh);
  else if (open & Act.BreakFree && weigh.offers.length === 0)
    weigh.offer(ahead.after(scene, false), () => planned(Action.Pass, { release: true }));
  if (open & Act.Aim) (mainstay?.kind === Kind.Shot ? offerAim : offerAimToThrow)(weigh, foeComes);
  // Of two who cannot stand, one has to stay where it is.
  const stays =
    mood.reckless &&
    !weigh.form.steps &&
    mainstay &&
    weigh.form.gap(mainstay, field.distance) < 0 &&
    bestGain === 0;
  if (foe.status & Status.Pinned || stays)
    weigh.offer(ahead.after(scene, false), () => new Plan(Action.Pass));
  if (mainstay && open & Act.Move && (scene & Pose.Trouble) === 0) {
    const moves =
      mainstay.kind === Kind.Shot
        ? bestGain <= 0.3 * weigh.rate && !(foeComes && open & Act.Aim)
        : Math.abs(field.distance - idealDistance(me, mainstay)) > Number(canStep(me) && mood.late) ||
          (foeForm.mainstay?.fixedGrip && field.distance > 2);
    if (moves) offerApproach(weigh, mainstay, foeComes);
  }
  if (isPatient(me) && !mood.late) {
    if (open & Act.Concentrate) offerConcentration(weigh);
    if (open & Act.Wait) offerWait(weigh, foeComes);
  }
  if (open & Act.AllOutDefense) offerBrace(weigh);
}

/** An interrupt costs nothing (M22). */
export function noCounter(me: Fighter): Plan {
  const plan = new Plan(mayInterrupt(me) ? Action.Interrupt : Action.Pass);
  approve(me, plan, Occasion.Counter);
  return plan;
}

/** Call within `imagine`. Undefined if there is no counter to weigh. */
export function weighActions(
  me: Fighter,
  outlook: Outlook,
  situation: Situation,
  occasion: Occasion,
  mood: number,
): Exchange | undefined {
  const countering = occasion === Occasion.Counter;
  if (countering && situation.openings[0].moves.length === 0) return undefined;
  outlook.settle(me);
  const weigh = new Exchange(me, outlook, occasion, readMood(mood, me.foe));
  const bestGain = offerAttacks(weigh, situation);
  if (countering) weigh.offer(weigh.ahead.after(weigh.scene, false), () => noCounter(me));
  else offerOthers(weigh, situation, bestGain);
  me.foe.exposure = 0;
  return weigh;
}
