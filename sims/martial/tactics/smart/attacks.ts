// The attacks and feints that `smart` weighs.
import { Location } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import { Act } from '../../options.ts';
import { resistance } from '../../rules/contest.ts';
import { hurried } from '../../rules/modifiers.ts';
import { canStep } from '../../rules/movement.ts';
import type { Opening, Situation } from '../../rules/situation.ts';
import { Action, Benefit, Blow, Keep, Occasion, Plan } from '../../state/plan.ts';
import { Posture, Status } from '../../state/status.ts';
import { planFor } from '../entries.ts';
import type { Estimate, Exchange } from './exchange.ts';
import { chance, contestOdds } from './odds.ts';
import { gapOf } from './position.ts';
import { WEIGHTS } from './weights.ts';

function planOf(
  { footwork }: Opening,
  blows: Blow[],
  benefit: Benefit,
  after: number,
  byWaiting: boolean,
): Plan {
  const plan = new Plan(Action.Blows);
  plan.advance = footwork.advance;
  plan.posture = footwork.posture;
  plan.blows = blows;
  plan.benefit = benefit;
  plan.after = after;
  plan.byWaiting = byWaiting;
  return plan;
}

/** What the fighter is placed to do after making the move. */
function aftermath(weigh: Exchange, { footwork }: Opening, move: Move): number {
  const { me, outlook, rate } = weigh;
  const low =
    footwork.posture === Posture.Standing ? 0 : footwork.posture === Keep.Same ? weigh.lowness : rate / 2;
  const main = move.weapon !== undefined && move.weapon === weigh.mainstay?.weapon;
  if (main && move.kind === Kind.Shot && move.weapon?.ammo === 1) {
    const { sidearm } = me.profile;
    const left = Math.max(
      outlook.rateOf(undefined),
      sidearm && sidearm !== move.weapon ? outlook.rateOf(sidearm) : 0,
    );
    return move.weapon.parries ? -6 * Math.max(0, rate - left) - low : 0 - low;
  }
  return weigh.poised - low - (main ? rate * (move.ready + (move.sticks ? 0.3 : 0)) : 0);
}

/** Offers the blows, with and without a step back after them.  */
function offerBlows(
  weigh: Exchange,
  opening: Opening,
  blows: () => Blow[],
  move: Move,
  estimate: Estimate,
  benefit: Benefit,
): void {
  const { me, occasion } = weigh;
  const { advance, posture } = opening.footwork;
  const distance = me.field.distance - advance;
  const allOut = benefit !== Benefit.None;
  const guard = allOut ? weigh.exposed : move.ready > 0 ? weigh.unready : weigh.guarded;
  // In close combat the fighter's own defense is lower too.
  const defense = distance === 0 && me.field.distance > 0 && !allOut ? guard - 1 : guard;
  const stirs = advance !== 0 || posture !== Keep.Same;
  const provoked = stirs || move.kind !== Kind.Feint ? weigh.provocation(distance, defense) : 0;
  const foiled =
    advance > 0 && me.foe.status & Status.Waiting && move.most < (weigh.threat.moves[0]?.most ?? 0);
  // Even a foe with no blow to make may seize one who has gone all-out (M39).
  const seized =
    allOut && distance <= 1 ? WEIGHTS.seized * weigh.caution * weigh.outlook.foe.wrestling.held : 0;
  const score =
    (foiled && canStep(me.foe) ? WEIGHTS.foiled : 1) * estimate.gain -
    estimate.invites * weigh.riposte(distance, allOut) -
    seized -
    provoked +
    aftermath(weigh, opening, move);
  const goesOn = 1 - estimate.stops;
  const byWaiting = occasion === Occasion.Counter && me.combinations === 0;
  // Of equals, the one with no step.
  weigh.offer(score - goesOn * weigh.reply(distance, defense) - 1e-9 * Math.abs(advance), () =>
    planOf(opening, blows(), benefit, 0, byWaiting),
  );
  if (stirs || allOut || occasion !== Occasion.SubTurn || !canStep(me) || me.status & Status.Cornered) return;
  // The foe may have retreated too, but is not counted on to. One who cannot follow is not worth leaving.
  const strands = !canStep(me.foe) && gapOf(me, move, distance + 1) > 1;
  const later = move.kind === Kind.Feint ? weigh.provocation(distance, defense) : 0;
  const withdrawn = score - later - goesOn * weigh.reply(distance + 1, defense) - (strands ? weigh.rate : 0);
  if (move.kind !== Kind.Grapple)
    weigh.offer(withdrawn + WEIGHTS.withdraw * weigh.rate, () =>
      planOf(opening, blows(), benefit, -1, false),
    );
}

/** The gain of the move once the foe's defense is lowered by a feint, over what it is without. */
function feintGain(
  weigh: Exchange,
  feint: number,
  move: Move,
  level: number,
  defense: number,
): [gain: number, routed: number] {
  const { margins, routed } = contestOdds(feint, resistance(weigh.me.foe, Kind.Feint, 0));
  const aims = weigh.outlook.aimsOf(move);
  const plain = aims.best(level, defense, 0).gain;
  let gain = 0;
  for (let effect = 1; effect < margins.length; effect++) {
    if (margins[effect] > 0.003)
      gain += margins[effect] * (aims.best(level, Math.max(1, defense - effect), 0).gain - plain);
  }
  return [feint < 3 ? 0 : gain, routed];
}

function offerAllOut(
  weigh: Exchange,
  opening: Opening,
  move: Move,
  level: number,
  usual: Estimate,
  defense: number,
): void {
  const { me } = weigh;
  const { advance } = opening.footwork;
  const wild = advance >= 2;
  const offer = (
    estimate: Estimate,
    benefit: Benefit,
    blows = (): Blow[] => [new Blow(move, estimate.location)],
  ): void => offerBlows(weigh, opening, blows, move, estimate, benefit);
  const target = (bonus: number): number =>
    wild ? Math.min(9, level + bonus - 5) : hurried(me, move, level + bonus);
  offer(weigh.strike(move, target(me.rules.all_out_hit), defense, wild), Benefit.Hit);
  if (move.kind !== Kind.Strike) return;
  offer(weigh.strike(move, target(0), defense, wild, me.rules.all_out_damage), Benefit.Damage);
  if (wild || weigh.occasion === Occasion.Counter) return;
  if (move.ready === 0 && move.focus === 0) {
    // After a step in, following a retreat makes the second blow wild.
    const chases = advance > 0 && canStep(me.foe) && (me.foe.status & Status.Stunned) === 0;
    const second = weigh.strike(
      move,
      chases ? Math.min(9, level - 5) : level,
      weigh.laterDefenseTo(move, false),
      chases,
    );
    const both = {
      location: usual.location,
      gain: usual.gain + second.gain * (1 - usual.gain),
      stops: 1 - (1 - usual.stops) * (1 - second.stops),
      invites: 1 - (1 - Math.min(1, usual.invites)) * (1 - Math.min(1, second.invites)),
    };
    offer(both, Benefit.Double, () => [new Blow(move, usual.location), new Blow(move, second.location)]);
  }
  const at = opening.moves.findIndex(({ kind, weapon }) => kind === Kind.Feint && weapon === move.weapon);
  if (at < 0 || defense <= 4) return;
  const [more, routed] = feintGain(weigh, opening.levels[at] - weigh.mood.shock, move, level, defense);
  const feinted = {
    ...usual,
    gain: usual.gain + more,
    stops: usual.stops + more,
    invites: usual.invites + routed,
  };
  offer(feinted, Benefit.Feint, () => [new Blow(opening.moves[at]), new Blow(move, usual.location)]);
}

function offerFeint(weigh: Exchange, opening: Opening, feint: Move, level: number): void {
  const { mainstay, mood, occasion, me } = weigh;
  if (mainstay?.kind !== Kind.Strike || feint.weapon !== mainstay.weapon || mood.feint > 0) return;
  if (me.foe.status & Status.Stunned || opening.footwork.advance >= 2) return;
  const [gain, routed] = feintGain(
    weigh,
    level,
    mainstay,
    mainstay.level,
    weigh.laterDefenseTo(mainstay, true),
  );
  // Out of turn, the attack follows at once.
  const kept = occasion === Occasion.SubTurn ? WEIGHTS.feint : 1;
  if (gain <= 0) return;
  offerBlows(
    weigh,
    opening,
    () => [new Blow(feint)],
    feint,
    { location: 0, gain: kept * gain, stops: 0, invites: routed },
    Benefit.None,
  );
}

function offerCombinations(weigh: Exchange): void {
  const { me, occasion, mood } = weigh;
  for (const [name, { level }] of Object.entries(me.profile.entry.combinations ?? {})) {
    const plan = planFor(me, { do: 'combination', with: name }, occasion);
    if (!plan) continue;
    let [gain, goesOn] = [0, chance(level - mood.shock)];
    plan.blows = plan.blows.map((blow, at) => {
      const { move } = blow;
      if (move.kind !== Kind.Strike) {
        // A feint helps only a strike that follows it.
        const helps = move.kind === Kind.Feint && plan.blows[at + 1]?.move.kind === Kind.Strike;
        gain += helps ? (at === 0 ? 1 : goesOn) * weigh.rate * WEIGHTS.feint : 0;
        return blow;
      }
      const defense =
        at === 0 ? weigh.lowered(move, weigh.defenseTo(move), mood.feint) : weigh.laterDefenseTo(move, false);
      const estimate = weigh.strike(
        move,
        plan.level - plan.blows[0].move.level + move.level - mood.shock,
        defense,
      );
      gain += (at === 0 ? 1 : goesOn) * estimate.gain;
      goesOn *= 1 - Math.min(1, estimate.invites);
      return new Blow(move, estimate.location);
    });
    if (gain === 0) continue;
    const distance = me.field.distance - plan.advance;
    // It gives up the round's counter.
    const cost =
      (occasion === Occasion.SubTurn && me.combinations === 1 ? 0.3 * weigh.rate : 0) +
      0.2 * weigh.riposte(distance, false);
    weigh.offer(
      gain -
        cost -
        (1 - Math.min(1, 2 * gain)) * weigh.reply(distance, weigh.guarded) +
        weigh.poised -
        weigh.lowness -
        weigh.rate * Math.max(...plan.blows.map(({ move }) => move.ready)),
      () => plan,
    );
  }
}

/** Gives the best gain of an ordinary attack that needs no run. */
export function offerAttacks(weigh: Exchange, { open, openings }: Situation): number {
  const { me, mood, outlook, occasion } = weigh;
  const allOut = occasion === Occasion.Counter ? me.rules.all_out_counters : (open & Act.AllOutAttack) !== 0;
  let best = 0;
  for (const opening of openings) {
    const { advance } = opening.footwork;
    const wild = advance >= 2;
    // A run is for one who has no good blow without it.
    if (wild && best > 0.5 * weigh.rate) continue;
    let top = advance === me.field.distance && advance > 0 && best > 0 ? weigh.rate : 0;
    for (const { index } of opening.moves) top = Math.max(top, outlook.rates[index] ?? 0);
    for (const [at, move] of opening.moves.entries()) {
      const level = opening.levels[at] - mood.shock;
      if (move.kind === Kind.Feint) {
        offerFeint(weigh, opening, move, level);
        continue;
      }
      // Most moves are far worse than the best one here, and need no closer look.
      if (move.kind === Kind.Strike && move.focus === 0 && outlook.rates[move.index] < 0.6 * top) continue;
      if (move.kind === Kind.Grapple && outlook.wrestling.down < weigh.rate / 2) continue;
      const target = wild ? Math.min(9, level - 5) : hurried(me, move, level);
      let estimate: Estimate;
      // In close combat the foe defends and resists at -2 (M44).
      const closing = advance > 0 && advance === me.field.distance ? 2 : 0;
      if (move.kind > Kind.Throw) {
        estimate = weigh.contest(move, target, closing);
        if (mood.fading && !wild)
          weigh.rested = Math.max(weigh.rested, weigh.contest(move, target + mood.shock, closing).gain);
      } else {
        const defense = weigh.lowered(move, weigh.defenseTo(move), mood.feint + mood.opening + closing);
        estimate =
          move.kind > Kind.Shot
            ? weigh.fell(move, target, defense)
            : weigh.strike(move, target, defense, wild);
        // A called shot misses more often, and the foe's counter may cost more than the location gains.
        if (move.kind === Kind.Strike && estimate.location !== Location.Torso && mood.foeCounters) {
          const safe = weigh.strike(move, target, defense, true);
          if (safe.gain > 0) offerBlows(weigh, opening, () => [new Blow(move)], move, safe, Benefit.None);
        }
        const daring = allOut && move.kind <= Kind.Shot && advance >= 0 && estimate.gain >= 0.7 * best;
        if (daring) offerAllOut(weigh, opening, move, level, estimate, defense);
      }
      if (estimate.gain <= 0) continue;
      if (!wild) best = Math.max(best, estimate.gain);
      offerBlows(weigh, opening, () => [new Blow(move, estimate.location)], move, estimate, Benefit.None);
    }
  }
  if (me.profile.hasCombinations) offerCombinations(weigh);
  return best;
}
