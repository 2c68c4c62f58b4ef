import { cached } from '../collections.ts';
import { LoopCounter } from '../duel/meters.ts';
import { duelsOf, EXACT, type Tally } from '../duel/tally.ts';
import type { Side } from '../duel/types.ts';
import { type Pairing, sideName } from '../scenario/scenario.ts';
import { criticalValue, type Estimate, estimate, RISK, wilsonVariance } from './estimate.ts';
import { degreesOfFreedom, measureRate, readChange, readMeter } from './measure.ts';

/** Side a's wins plus half of the draws and timeouts, per duel; or a change in that. */
export interface Score {
  readonly value: number;
  readonly variance: number;
  /** `EXACT` for a score that is known exactly. */
  readonly duels: number;
  /** The degrees of freedom of `variance`, if that was estimated from the spread between blocks. */
  readonly freedom?: number;
  /** How far either way it could move if its `doubtfulTimeouts` were played out. */
  readonly slack?: number;
}

/** The change in a matchup that an edit cannot touch. */
export const NO_CHANGE: Score = { value: 0, variance: 0, duels: EXACT };

/** Past this share of timeouts, a matchup has stalled. Its score is then near half however unequal its sides are. */
export const STALLED = 0.5;

/**
 * The share of duels whose timeouts leave a score in doubt. If `max_rounds` is stated, timeouts count as real
 * results, unless the matchup has stalled.
 */
export function doubtfulTimeouts(share: number, isStated: boolean): number {
  return isStated && share <= STALLED ? 0 : share;
}

type Share = Pick<Score, 'value' | 'variance'>;

/** Half of side a's lead in wins. The shares are of a's wins, b's wins, draws and timeouts, or the changes in them. */
function halfLead([a, b, draws, timeouts]: readonly Share[]): Share {
  // The four have a fixed sum, so Var(a - b) = 2 Var(a) + 2 Var(b) - Var(draws + timeouts). The last term is
  // taken at its least, which is exact unless there are both draws and timeouts, and errs wide if there are.
  const undecided = (Math.sqrt(draws.variance) - Math.sqrt(timeouts.variance)) ** 2;
  return {
    value: (a.value - b.value) / 2,
    variance: Math.max(0, 2 * a.variance + 2 * b.variance - undecided) / 4,
  };
}

/** From the rates of a's wins, b's wins, draws and timeouts, with their 95% intervals. */
export function scoreFrom(rates: readonly Estimate[], duels: number): Score {
  const { value, variance } = halfLead(rates.map((rate) => ({ ...rate, variance: wilsonVariance(rate) })));
  return { value: 0.5 + value, variance, duels };
}

/** The first meters are in the order of `LoopCounter`, without `Duels`. */
const meterOf = (counter: LoopCounter): number => counter - LoopCounter.WinsA;

export const TIMEOUT_METER = meterOf(LoopCounter.Timeouts);
const OUTCOME_METERS = [LoopCounter.WinsA, LoopCounter.WinsB, LoopCounter.Draws, LoopCounter.Timeouts].map(
  meterOf,
);

export function scoreOf(tally: Tally): Score {
  const rates = OUTCOME_METERS.map((meter) => {
    const rate = readMeter(tally, meter);
    if (rate && !tally.exact) return measureRate(tally, rate, true);
    const value = rate?.value ?? 0;
    return { value, low: value, high: value };
  });
  return scoreFrom(rates, duelsOf(tally));
}

/** A later variant's score less the first variant's, on paired dice. */
export function scoreChange(first: Tally, later: Tally): Score {
  if (first === later) return NO_CHANGE;
  const changes = OUTCOME_METERS.map((meter) => readChange(first, later, meter) ?? NO_CHANGE);
  return { ...halfLead(changes), duels: duelsOf(first), freedom: degreesOfFreedom(first) };
}

/** One matchup, seen from one of its sides. */
export interface Meeting {
  readonly matchup: number;
  readonly side: Side;
  readonly foe: string;
  /** Its share of the fighter's strength. Each foe counts the same, whether it is met once or both ways round. */
  readonly weight: number;
}

/** For each side's name, the matchups that it plays. Mirror matches are left out. */
export function meetingsBySide(
  matchups: readonly { readonly a: string; readonly b: string }[],
): Map<string, Meeting[]> {
  const foes = new Map<string, Map<string, [number, Side][]>>();
  matchups.forEach(({ a, b }, matchup) => {
    if (a === b) return;
    for (const side of [0, 1] as const) {
      const [name, foe] = side === 0 ? [a, b] : [b, a];
      const met = cached(foes, name, () => new Map());
      cached(met, foe, () => []).push([matchup, side]);
    }
  });
  return new Map(
    [...foes].map(([name, met]) => [
      name,
      [...met].flatMap(([foe, times]) =>
        times.map(([matchup, side]) => ({ matchup, side, foe, weight: 1 / (met.size * times.length) })),
      ),
    ]),
  );
}

/** The same for a scenario's `matchups`. */
export function meetingsInPairings(pairings: readonly Pairing[]): Map<string, Meeting[]> {
  return meetingsBySide(pairings.map(([a, b]) => ({ a: sideName(a), b: sideName(b) })));
}

/**
 * The weighted mean of independent scores, and the half-width of its interval. `turn` converts side a's value to
 * side b's.
 */
function pool(
  meetings: readonly Meeting[],
  scoreAt: (matchup: number) => Score,
  turn: (value: number) => number,
  risk: number,
): [value: number, reach: number] {
  let [value, variance, doubt, grain, total] = [0, 0, 0, 0, 0];
  for (const { matchup, side, weight } of meetings) {
    const score = scoreAt(matchup);
    const part = weight * weight * score.variance;
    value += weight * (side === 0 ? score.value : turn(score.value));
    variance += part;
    doubt += (part * part) / Math.max(1, score.freedom ?? Number.POSITIVE_INFINITY);
    grain = Math.max(grain, weight / score.duels);
    total += weight;
  }
  // Satterthwaite's degrees of freedom. The second term allows for duels of a kind too rare to have come up.
  const t = criticalValue(risk, doubt > 0 ? (variance * variance) / doubt : undefined);
  return [value / total, Math.hypot(t * Math.sqrt(variance), criticalValue(risk) ** 2 * grain) / total];
}

/** Strength against the field: the mean over foes of wins plus half of the draws and timeouts. */
export function strength(
  meetings: readonly Meeting[],
  scoreAt: (matchup: number) => Score,
  risk = RISK,
): Estimate {
  const [value, reach] = pool(meetings, scoreAt, (score) => 1 - score, risk);
  return estimate(value, Math.max(0, value - reach), Math.min(1, value + reach));
}

/** How far either way a strength could move if its `doubtfulTimeouts` were played out. */
export function strengthSlack(meetings: readonly Meeting[], scoreAt: (matchup: number) => Score): number {
  return meetings.reduce((sum, { matchup, weight }) => sum + weight * (scoreAt(matchup).slack ?? 0), 0);
}

/** The change in strength, from each matchup's `scoreChange`. It is exactly 0 if no matchup was touched. */
export function strengthChange(
  meetings: readonly Meeting[],
  changeAt: (matchup: number) => Score,
  risk = RISK,
): Estimate {
  const [value, reach] = pool(meetings, changeAt, (change) => -change, risk);
  return estimate(value, value - reach, value + reach);
}
