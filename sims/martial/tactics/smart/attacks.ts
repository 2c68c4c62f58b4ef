// The attacks and feints that `smart` weighs.
import { Location } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import { Act } from '../../options.ts';
import { resistance } from '../../rules/contest.ts';
import { canRetreat } from '../../rules/guards.ts';
import { hurried, wildTarget } from '../../rules/modifiers.ts';
import type { Opening, Situation } from '../../rules/situation.ts';
import { Benefit, Blow, Occasion } from '../../state/plan.ts';
import { Status } from '../../state/status.ts';
import { planFor } from '../entries.ts';
import { offerAllOutBlows, offerBlow, offerFeint, scoreBlow } from './blows.ts';
import { amended, type Estimate, estimated, NO_GAIN, twoBlows } from './estimate.ts';
import type { Exchange } from './exchange.ts';
import { contest, felling, loweredDefense, strike } from './moves.ts';
import { chance, contestOdds } from './odds.ts';
import { laterDefense } from './position.ts';
import { Pose } from './scene.ts';
import { WEIGHTS } from './weights.ts';

function offerAllOut(
  weigh: Exchange,
  { footwork, moves, levels }: Opening,
  move: Move,
  level: number,
  usual: Estimate,
  defense: number,
): void {
  const { me, form } = weigh;
  const { advance } = footwork;
  const wild = advance >= 2;
  const target = (bonus: number): number =>
    wild ? wildTarget(level + bonus) : hurried(me, move, level + bonus);
  const surer = strike(weigh, move, target(me.rules.all_out_hit), defense, wild);
  offerAllOutBlows(weigh, footwork, move, surer, Benefit.Hit);
  if (move.kind !== Kind.Strike) return;
  const harder = strike(weigh, move, target(0), defense, wild, me.rules.all_out_damage);
  if (harder.gain > surer.gain) offerAllOutBlows(weigh, footwork, move, harder, Benefit.Damage);
  if (wild || weigh.occasion === Occasion.Counter) return;
  if (move.ready === 0 && move.focus === 0) {
    // After a step in, following a retreat makes the second blow wild.
    const chases =
      advance > 0 && canRetreat(me.foe, move) && form.gap(move, me.field.distance - advance + 1) > 0;
    const second = strike(
      weigh,
      move,
      chases ? wildTarget(level) : level,
      laterDefense(me.foe, move),
      chases,
    );
    offerAllOutBlows(weigh, footwork, move, twoBlows(usual, second, WEIGHTS.second), Benefit.Double, () => [
      new Blow(move, usual.location),
      new Blow(move, second.location),
    ]);
  }
  const at = moves.findIndex(({ kind, weapon }) => kind === Kind.Feint && weapon === move.weapon);
  if (at < 0 || defense <= 4 || me.foe.status & Status.AllOutAttack || levels[at] - weigh.mood.shock < 3)
    return;
  const odds = contestOdds(levels[at] - weigh.mood.shock, resistance(me.foe, Kind.Feint, 0));
  const more = WEIGHTS.allOutFeint * weigh.outlook.aimsOf(move).feinted(odds, level, defense);
  offerAllOutBlows(weigh, footwork, move, amended(usual, more, odds.routed), Benefit.Feint, () => [
    new Blow(moves[at]),
    new Blow(move, usual.location),
  ]);
}

function isWorthFeinting(weigh: Exchange, feint: Move, level: number): boolean {
  const { mainstay, mood, me, scene } = weigh;
  if (mainstay?.kind !== Kind.Strike || feint.weapon !== mainstay.weapon || mood.feint > 2 || level < 3)
    return false;
  if (me.foe.status & Status.Stunned || scene & Pose.Delay) return false;
  return weigh.defenseTo(mainstay) >= (mood.late ? 13 : 7) + mood.feint;
}

function offerCombination(weigh: Exchange, name: string, level: number): void {
  const { me, occasion, mood } = weigh;
  const plan = planFor(me, { do: 'combination', with: name }, occasion);
  if (!plan) return;
  const whole = chance(level - mood.shock);
  let all = estimated(0, 0, 0);
  let slowest: Move | undefined;
  plan.blows = plan.blows.map((blow, at) => {
    const { move } = blow;
    const reached = at === 0 ? 1 : whole * (1 - Math.min(1, all.missed + WEIGHTS.standsFast * all.beaten));
    if (move.kind === Kind.Strike && move.ready > (slowest?.ready ?? -1)) slowest = move;
    if (move.kind !== Kind.Strike) {
      // A feint helps only a strike that follows it.
      const helps = move.kind === Kind.Feint && plan.blows[at + 1]?.move.kind === Kind.Strike;
      all = amended(all, helps ? reached * whole * weigh.rate * WEIGHTS.feint : 0, reached * 0.2);
      return blow;
    }
    const defense = at === 0 ? loweredDefense(weigh, move, mood.feint) : laterDefense(me.foe, move);
    const estimate = strike(
      weigh,
      move,
      plan.level - plan.blows[0].move.level + move.level - mood.shock,
      defense,
    );
    // A retreat may leave it out of reach.
    all = at === 0 ? estimate : twoBlows(all, estimate, reached * (plan.advance > 0 ? WEIGHTS.chase : 1));
    return new Blow(move, estimate.location);
  });
  if (!slowest || all.gain <= 0) return;
  // It gives up the round's counter.
  const cost = occasion === Occasion.SubTurn && me.combinations === 1 ? WEIGHTS.combination * weigh.round : 0;
  weigh.offer(scoreBlow(weigh, plan, slowest, all, false, 0) - cost, () => plan, all);
}

/** Gives the best gain of an ordinary attack that needs no run. */
export function offerAttacks(weigh: Exchange, { open, openings }: Situation): number {
  const { me, mood, outlook, occasion } = weigh;
  const allOut = occasion === Occasion.Counter ? me.rules.all_out_counters : (open & Act.AllOutAttack) !== 0;
  let best = 0;
  for (const opening of openings) {
    const { footwork, moves, levels } = opening;
    const { advance } = footwork;
    const wild = advance >= 2;
    // A run is for one who has no good blow without it.
    if (wild && best > 0.5 * weigh.rate) continue;
    // In close combat the foe defends and resists at -2 (M44).
    const closing = advance > 0 && advance === me.field.distance ? 2 : 0;
    let top = closing > 0 && best > 0 ? weigh.rate : 0;
    for (const { kind, index } of moves)
      if (kind <= Kind.Shot) top = Math.max(top, outlook.rates[index] ?? 0);
    for (let at = 0; at < moves.length; at++) {
      const move = moves[at];
      const level = levels[at] - mood.shock;
      if (move.kind === Kind.Feint) {
        if (!wild && isWorthFeinting(weigh, move, level)) offerFeint(weigh, footwork, move, level);
        continue;
      }
      // A fall or a dropped weapon only puts off the end.
      if (mood.late && (move.kind === Kind.Sweep || move.kind >= Kind.Slam) && best > 0) continue;
      // Most moves are far worse than the best one here, and need no closer look.
      if (move.kind === Kind.Strike && move.focus === 0 && outlook.rates[move.index] < 0.6 * top) continue;
      const target = wild ? wildTarget(level) : hurried(me, move, level);
      let estimate: Estimate;
      if (move.kind > Kind.Throw) estimate = contest(weigh, move, target, advance, closing);
      else {
        const defense = loweredDefense(weigh, move, mood.feint + mood.opening + closing);
        estimate =
          move.kind > Kind.Shot
            ? felling(weigh, move, target, defense, advance)
            : strike(weigh, move, target, defense, wild);
        // A called shot misses more often, and the foe's counter may cost more than the location gains.
        if (move.kind === Kind.Strike && estimate.location !== Location.Torso && mood.foeCounters) {
          const safe = strike(weigh, move, target, defense, true);
          if (safe.gain > 0) offerBlow(weigh, footwork, move, safe);
        }
        const daring = allOut && move.kind <= Kind.Shot && advance >= 0 && estimate.gain >= 0.9 * best;
        if (daring) offerAllOut(weigh, opening, move, level, estimate, defense);
      }
      // A slam's hex may be worth more than its fall, and a wild swing may land where the torso's armor is not.
      const carries = move.kind === Kind.Slam ? estimate !== NO_GAIN : wild && move === weigh.mainstay;
      if (estimate.gain <= 0 && !carries) continue;
      if (!wild && move.kind <= Kind.Shot) best = Math.max(best, estimate.gain);
      offerBlow(weigh, footwork, move, estimate);
    }
  }
  if (me.profile.hasCombinations) {
    for (const [name, { level }] of Object.entries(me.profile.entry.combinations ?? {}))
      offerCombination(weigh, name, level);
  }
  return best;
}
