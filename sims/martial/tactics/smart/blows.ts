// Scoring an attack, and making the plan for it.
import { Kind, type Move } from '../../build/move.ts';
import type { Weapon } from '../../build/weapon.ts';
import { canStep } from '../../rules/movement.ts';
import { Action, Benefit, Blow, Keep, Occasion, Plan } from '../../state/plan.ts';
import { Snag, Status } from '../../state/status.ts';
import { type Estimate, estimated } from './estimate.ts';
import type { Exchange } from './exchange.ts';
import { drawnGear } from './gear.ts';
import { Pose, withBits } from './scene.ts';
import { WEIGHTS } from './weights.ts';

/** What a wound is worth for bringing a long duel nearer its end, by its gain. */
const HASTE = { late: 0.5, reckless: 3 };
/** Below this gain per round, a fighter may never win. */
const HARMLESS = 0.015;
/** A grapple's gain is counted at once, but takes a takedown and a pin to come by. */
const TURNS_A_HOLD = 4;

/** What is added to the score for each share of a win, beyond what the look-ahead counts. */
function biasOf({ me, mood, occasion, stake, risk }: Exchange, move: Move, allOut: boolean): number {
  if (!move.damage) return 0;
  // A counter may spare it the rest of an all-out attack.
  const forestalls =
    occasion === Occasion.Counter && me.foe.status & Status.AllOutAttack ? WEIGHTS.forestall : 0;
  const trust = (allOut ? WEIGHTS.allOutGain : 1) * (move.weapon ? WEIGHTS.armed : WEIGHTS.bare);
  return (
    (mood.reckless ? HASTE.reckless : mood.late ? HASTE.late : 0) + risk * forestalls + stake * (trust - 1)
  );
}

function footworkCost({ mood, round }: Exchange, advance: number, back: number): number {
  if (advance - back >= 0) return advance === 1 ? 0 - WEIGHTS.press * round : 0;
  return round * (mood.late ? 2 : back > 0 ? WEIGHTS.withdraw : WEIGHTS.stepBack);
}

/** The last throw of a weapon. */
function scoreParting(
  weigh: Exchange,
  scene: number,
  move: Move,
  estimate: Estimate,
  advance: number,
  back: number,
): number {
  const { me, round, risk } = weigh;
  const weapon = move.weapon as Weapon;
  const draws = weapon === me.profile.weapon && me.profile.sidearm?.parries;
  const ahead = weigh.regeared(draws ? drawnGear(me) : me.gear | (Snag.Gone << weapon.hand));
  const score = ahead.blow(withBits(scene, Pose.Delay, draws ? 1 : 0), move, estimate, advance, back);
  const [{ form, standing }] = ahead.parties;
  // One who can only throw it has nothing to keep it for.
  if (!weapon.parries) return score + Math.max(0, risk - standing);
  const left = form.rate / (form.mainstay?.kind === Kind.Grapple ? TURNS_A_HOLD : 1);
  return score - WEIGHTS.parting * round - risk * Math.max(0, 1 - left / Math.min(weigh.rate, HARMLESS));
}

/** The chance to win by the move, after the footwork and before a step of `back`. */
export function scoreBlow(
  weigh: Exchange,
  { advance, posture }: Plan,
  move: Move,
  estimate: Estimate,
  allOut: boolean,
  back: number,
): number {
  const { mood, occasion, round, ahead } = weigh;
  const main = move.weapon !== undefined && move.weapon === weigh.mainstay?.weapon;
  const scene =
    weigh.posed(posture) | (main ? Math.min(Pose.Delay, move.ready) : 0) | (allOut ? Pose.AllOut : 0);
  // M23: a counter cannot be retreated from, or countered.
  const countering = occasion === Occasion.Counter;
  const faced =
    countering || !mood.foeCounters
      ? estimated(estimate.gain, estimate.lands, 0, countering ? 0 : estimate.defended)
      : estimate;
  const cost =
    footworkCost(weigh, advance, back) +
    round * ((allOut ? WEIGHTS.allOut : 0) + (main && move.sticks ? 0.3 : 0));
  const parts = main && move.kind === Kind.Shot && move.weapon?.ammo === 1;
  const scoreIn = (left: number): number =>
    parts
      ? scoreParting(weigh, left, move, faced, advance, back)
      : ahead.blow(left, move, faced, advance, back);
  const score = scoreIn(scene);
  const exposure = allOut ? scoreIn(scene & ~Pose.Guard) - score : 0;
  const bias = parts ? 0 : estimate.gain * biasOf(weigh, move, allOut);
  return score - (WEIGHTS.punished - 1) * exposure - cost + bias;
}

function planOf(weigh: Exchange, footwork: Plan, blows: Blow[], benefit: Benefit, back: number): Plan {
  const plan = new Plan(Action.Blows);
  plan.advance = footwork.advance;
  plan.posture = footwork.posture;
  plan.blows = blows;
  plan.benefit = benefit;
  plan.after = 0 - back;
  plan.byWaiting = weigh.occasion === Occasion.Counter && weigh.me.combinations === 0;
  return plan;
}

/** The most hexes to go back after the move. */
function mostBack({ me, occasion, form }: Exchange, { advance, posture }: Plan, move: Move): number {
  if (advance !== 0 || posture !== Keep.Same || occasion === Occasion.Counter || move.kind === Kind.Grapple)
    return 0;
  // A foe who cannot follow is not worth leaving.
  const followed = canStep(me.foe) || form.gap(move, me.field.distance + 1) <= 1;
  return Number(followed && canStep(me) && (me.status & Status.Cornered) === 0);
}

/** Offers one blow, with and without a step back after it. */
export function offerBlow(weigh: Exchange, footwork: Plan, move: Move, estimate: Estimate): void {
  const most = mostBack(weigh, footwork, move);
  for (let back = 0; back <= most; back++) {
    const plan = (): Plan => planOf(weigh, footwork, [new Blow(move, estimate.location)], Benefit.None, back);
    weigh.offer(scoreBlow(weigh, footwork, move, estimate, false, back), plan, estimate);
  }
}

/** Likewise. */
export function offerFeint(weigh: Exchange, footwork: Plan, move: Move, level: number): void {
  const { ahead, mood, occasion, round } = weigh;
  const { advance, posture } = footwork;
  const counters = mood.foeCounters && occasion !== Occasion.Counter;
  const most = mostBack(weigh, footwork, move);
  for (let back = 0; back <= most; back++) {
    const score = ahead.feinting(weigh.posed(posture), move, level, counters, advance, back);
    weigh.offer(score - footworkCost(weigh, advance, back) - WEIGHTS.feinting * round, () =>
      planOf(weigh, footwork, [new Blow(move)], Benefit.None, back),
    );
  }
}

/** `blows` is called only if the offer is taken. */
export function offerAllOutBlows(
  weigh: Exchange,
  footwork: Plan,
  move: Move,
  estimate: Estimate,
  benefit: Benefit,
  blows = (): Blow[] => [new Blow(move, estimate.location)],
): void {
  const plan = (): Plan => planOf(weigh, footwork, blows(), benefit, 0);
  weigh.offer(scoreBlow(weigh, footwork, move, estimate, true, 0), plan, estimate);
}
