// What `smart` weighs besides attacks, and its choice among them all.
import { Limb } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import { Act } from '../../options.ts';
import { gripStrength } from '../../rules/grappling.ts';
import { gripOf, isReady, mainWeapon, poiseOf, snagOf } from '../../rules/hands.ts';
import { canStep, isStepOfPosture, paceOf } from '../../rules/movement.ts';
import { idealDistance } from '../../rules/reach.ts';
import type { Situation } from '../../rules/situation.ts';
import { type Fighter, isOnFeet, postureOf } from '../../state/fighter.ts';
import { Action, Benefit, Occasion, type Plan, planned } from '../../state/plan.ts';
import { Gear, Posture, Snag, Status } from '../../state/status.ts';
import { plainAction } from '../plain.ts';
import { offerAttacks } from './attacks.ts';
import { Exchange } from './exchange.ts';
import { readMood } from './mood.ts';
import { chance, contestOdds } from './odds.ts';
import type { Outlook } from './outlook.ts';
import { gapOf, mainstayOf } from './position.ts';
import { isPatient, offerWaits } from './waiting.ts';
import { WEIGHTS } from './weights.ts';

/** Offers an action that leaves the fighter `placed`, with each step that could go with it. */
function offerWithSteps(
  weigh: Exchange,
  action: Action,
  choices: Partial<Plan>,
  placed: number,
  defense: number,
): void {
  const { me, mainstay, rate } = weigh;
  const { distance } = me.field;
  if (isStepOfPosture(me, Posture.Standing)) {
    const cost = weigh.reply(distance, defense) + weigh.provocation(distance, defense);
    weigh.offer(placed - cost, () => planned(action, { ...choices, posture: Posture.Standing }));
  }
  for (const advance of canStep(me) ? [0, -1, 1] : [0]) {
    const after = distance - advance;
    const reply = weigh.reply(after, defense);
    // A foe who can strike will come in to do it.
    const far =
      mainstay && (reply <= 0 || !canStep(me.foe)) && Math.abs(gapOf(me, mainstay, after)) > 1
        ? 0.3 * rate
        : 0;
    const cost = reply + far + weigh.lowness + (advance === 0 ? 0 : 1e-9 + weigh.provocation(after, defense));
    weigh.offer(placed - cost, () => planned(action, { ...choices, advance }));
  }
}

function wantsSidearm({ me, outlook }: Exchange): boolean {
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
  const charged = mainstayOf(foe, outlook.foe)?.kind !== Kind.Shot && canStep(foe);
  return (
    sidearm.parries &&
    charged &&
    field.distance <= (isReady(me, weapon) ? 0 : WEIGHTS.reload * paceOf(foe) + 1)
  );
}

function offerGear(weigh: Exchange, open: number): void {
  const { me, mainstay, rate, guarded, outlook } = weigh;
  if (open & Act.Draw && wantsSidearm(weigh)) {
    offerWithSteps(
      weigh,
      Action.Draw,
      {},
      WEIGHTS.draw * weigh.respite * Math.max(rate, outlook.rateOf(me.profile.sidearm)),
      guarded,
    );
  }
  if ((open & Act.Ready) === 0) return;
  const weapon = mainstay?.weapon;
  if (weapon && snagOf(me, weapon) !== Snag.None)
    offerWithSteps(weigh, Action.Ready, { weapon }, rate, guarded);
  if (me.gear & Gear.ShieldUnready) offerWithSteps(weigh, Action.Ready, {}, weigh.poised + rate, guarded);
  for (const other of [mainWeapon(me), me.profile.offHand]) {
    const idle =
      other && other !== weapon && snagOf(me, other) !== Snag.None && snagOf(me, other) !== Snag.Gone;
    if (idle) offerWithSteps(weigh, Action.Ready, { weapon: other }, weigh.poised + 0.4 * rate, guarded);
  }
  if (mainstay?.fixedGrip && gapOf(me, mainstay, me.field.distance) !== 0) {
    // The longest reach that a step would let it use.
    const furthest = me.field.distance + (canStep(me) && (me.status & Status.Cornered) === 0 ? 1 : 0);
    const reach = Math.max(mainstay.least, Math.min(mainstay.most, furthest));
    if (reach !== gripOf(me))
      offerWithSteps(weigh, Action.Ready, { reach }, weigh.poised + WEIGHTS.grip * rate, guarded);
  }
}

function offerApproach(weigh: Exchange, mainstay: Move, foeComes: boolean, mayStrike: boolean): void {
  const { me, rate } = weigh;
  const { distance } = me.field;
  const pace = paceOf(me);
  const ideal = mainstay.kind === Kind.Shot ? Math.max(1, distance - pace) : idealDistance(me, mainstay);
  // Inside a long weapon's reach, it may be safe from it.
  const inside = mainstay.fixedGrip || mainstay.kind === Kind.Shot ? ideal : Math.max(1, mainstay.least);
  // Just beyond a step and a blow, from where it can wait for the foe.
  const safe = 2 + (weigh.threat.moves[0]?.most ?? 0);
  for (const goal of [
    ideal,
    ideal + 1,
    ...(inside < ideal ? [inside] : []),
    ...(foeComes && safe < distance ? [safe] : []),
  ]) {
    const advance = Math.max(0 - pace, Math.min(pace, distance - goal));
    const after = distance - advance;
    // Backing away from a foe who will follow gains nothing.
    const regrips = mainstay.fixedGrip && distance + 1 >= mainstay.least;
    if (
      advance < 0 &&
      foeComes &&
      (mayStrike || regrips || me.foe.status & Status.Waiting || weigh.poised < rate)
    )
      continue;
    if (advance === 0 || (after !== inside && Math.abs(after - ideal) >= Math.abs(distance - ideal)))
      continue;
    const left = after === inside ? 0 : Math.max(0, Math.abs(after - ideal) - (canStep(me) ? 1 : 0));
    const placed =
      weigh.poised - (left === 0 ? 0 : rate * (goal === safe ? WEIGHTS.approach : 1 + left / pace));
    const cost = weigh.reply(after, weigh.guarded) + weigh.provocation(after, weigh.guarded) + weigh.lowness;
    weigh.offer(placed - cost - 1e-9 * Math.abs(after - 1), () => planned(Action.Move, { advance }));
  }
}

/** Aims while one more sub-turn of it pays for itself, and the foe cannot yet strike. */
function offerAim(weigh: Exchange, foeComes: boolean): void {
  const { me } = weigh;
  const { distance } = me.field;
  const aimed = poiseOf(me, Gear.Aiming);
  const move = weigh.mainstay;
  if (
    move?.kind !== Kind.Shot ||
    (aimed === 4 && !foeComes) ||
    distance > move.most + (foeComes ? paceOf(me.foe) : 0)
  )
    return;
  const later = foeComes ? Math.max(1, distance - paceOf(me.foe)) : distance;
  const level = move.level - later + (later <= move.halfRange ? move.accuracy : 0) + Math.min(3, aimed);
  const { gain } = weigh.outlook.aimsOf(move).best(level, weigh.laterDefenseTo(move, true), 0);
  const placed =
    WEIGHTS.aim * gain + weigh.poised - weigh.rate * (move.ready + (foeComes && later > 1 ? 0.2 : 1));
  if (gain > 0 && (aimed < 4 || later < distance))
    weigh.offer(placed - weigh.reply(distance, weigh.guarded), () => planned(Action.Aim));
}

function offerConcentration(weigh: Exchange): void {
  const { me, outlook, rate } = weigh;
  const focused = poiseOf(me, Gear.Concentrating);
  for (const move of me.profile.moves.filter(({ focus, kind }) => focus > focused && kind === Kind.Strike)) {
    const reply = weigh.reply(me.field.distance, weigh.guarded);
    const keeps = chance(me.profile.will) * (reply > 0 ? chance(me.profile.will - 3) : 1);
    const more = keeps * (outlook.rates[move.index] ?? 0) * (1 + move.focus + move.ready) - rate;
    const usable = !move.weapon || isReady(me, move.weapon);
    if (usable && more > 0)
      weigh.offer(weigh.poised + more / (move.focus - focused) - reply, () => planned(Action.Concentrate));
  }
}

function offerEscape(weigh: Exchange, open: number): void {
  const { me, outlook, mood } = weigh;
  const pinned = (me.status & Status.Pinned) !== 0;
  const { win } = contestOdds(me.profile.st - 4 - mood.shock, gripStrength(me.foe, pinned));
  const { held: standing, down } = outlook.foe.wrestling;
  const worth = weigh.caution * (isOnFeet(me) ? standing : down) + 2 * weigh.rate;
  const held = weigh.poised - weigh.lowness - weigh.reply(0, weigh.guarded);
  weigh.offer(win * worth + held, () => planned(Action.BreakFree));
  // Freed by its waiting action, it has its own sub-turn before the foe can take hold again.
  // Two wrestlers who both did so would never get further.
  if (open & Act.Wait && isOnFeet(me) && isPatient(me) && outlook.mainstays[0]?.kind !== Kind.Grapple)
    weigh.offer(WEIGHTS.escapeLater * win * worth + held, () => planned(Action.Wait));
}

function offerOthers(weigh: Exchange, situation: Situation, bestGain: number): void {
  const { me, mainstay, mood, rate, guarded } = weigh;
  const { foe, field } = me;
  const { open } = situation;
  const inReach = bestGain > 0.3 * rate;
  const foeComes = canStep(foe) && mainstayOf(foe, weigh.outlook.foe)?.kind !== Kind.Shot;
  offerGear(weigh, open);
  if (postureOf(me) > Posture.Kneeling) {
    const cost = weigh.reply(field.distance, guarded + 1);
    weigh.offer(weigh.poised + WEIGHTS.rise * rate - cost, () =>
      planned(Action.ChangePosture, { posture: Posture.Kneeling }),
    );
  } else if (!isOnFeet(me)) offerWithSteps(weigh, Action.Pass, {}, weigh.poised, guarded);
  if (open & Act.BreakFree) offerEscape(weigh, open);
  if (open & Act.Aim) offerAim(weigh, foeComes);

  if (foe.status & Status.Pinned) weigh.offer(weigh.poised - weigh.lowness, () => planned(Action.Pass));
  const reaching =
    mainstay &&
    mainstay.kind !== Kind.Shot &&
    Math.abs(field.distance - idealDistance(me, mainstay)) <= (canStep(me) ? 1 : 0);
  if (
    mainstay &&
    open & Act.Move &&
    (!reaching || (weigh.feared?.fixedGrip && field.distance > 2)) &&
    !((inReach || (foeComes && open & Act.Aim)) && mainstay.kind === Kind.Shot)
  )
    offerApproach(weigh, mainstay, foeComes, bestGain > 0);
  if (isPatient(me)) {
    if (open & Act.Concentrate) offerConcentration(weigh);
    if (open & Act.Wait) offerWaits(weigh, foeComes, Boolean(reaching));
  }
  // Time is on its side only while shock wears off, or the foe may pass out.
  const outwaits = mood.fading && (foe.status & Status.Waiting) !== 0;
  if (open & Act.AllOutDefense && (outwaits || ((mood.fading || mood.foeFailing) && reaching))) {
    const benefit = guarded < 10 || !me.profile.shieldSkill ? Benefit.Bonus : Benefit.Double;
    offerWithSteps(
      weigh,
      Action.AllOutDefense,
      { benefit },
      weigh.poised + (outwaits ? WEIGHTS.outwait * rate : 0),
      guarded + me.rules.all_out_defense,
    );
  }
}

/** Call within `imagine`. */
export function smartAction(
  me: Fighter,
  outlook: Outlook,
  situation: Situation,
  occasion: Occasion,
  mood: number,
): Plan {
  outlook.settle(me);
  const weigh = new Exchange(me, outlook, occasion, readMood(mood, me.foe));
  const bestGain = offerAttacks(weigh, situation);
  if (occasion !== Occasion.Counter) {
    offerOthers(weigh, situation, bestGain);
  } else {
    weigh.offer(weigh.poised - weigh.lowness + 1e-9, () => planned(Action.Interrupt));
    weigh.offer(weigh.poised - weigh.lowness, () => planned(Action.Pass));
  }
  return weigh.choose() ?? plainAction(me, occasion);
}
