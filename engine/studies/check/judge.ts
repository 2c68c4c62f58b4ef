import { EXACT } from '../../duel/tally.ts';
import { LIMITS } from '../../limits.ts';
import { criticalValue, type Estimate, RISK } from '../../statistics/estimate.ts';
import { type Band, positionInBand } from '../promises.ts';

export type BandPosition = ReturnType<typeof positionInBand>;

/** A value that should lie in a band: a promised one, or one that should stay near its baseline. */
export interface Claim {
  readonly kind: 'rate' | 'mean';
  readonly band: Band;
  /** The standard error of the band's edges, which comes from the baseline. It is 0 for a promise. */
  readonly doubt: number;
  /** The value as it stands, with an interval that misses with chance `risk`. */
  estimate(risk: number): Estimate | null;
}

/** With fewer duels than this, the variance between blocks is unreliable and nothing is judged. */
const LEAST_DUELS = 64;

function errorOf({ low, high }: Estimate): number {
  return (high - low) / (2 * criticalValue(RISK));
}

/** One-sided bounds: the true value lies beyond each of them with the chance `risk`. */
function bounds({ kind, doubt, estimate }: Claim, plain: Estimate, risk: number): Estimate {
  const { value, low, high } = estimate(2 * risk) ?? plain;
  const z = criticalValue(2 * risk);
  const error = errorOf(plain);
  const size = kind === 'rate' ? Math.min(value, 1 - value) : Math.abs(value);
  // Far in the tail, a small count is more skewed than the interval allows for. This adds the Cornish-Fisher term
  // of a Poisson count, with a continuity correction of half an event. `error² / size` is the size of one event.
  const skew = size > 0 ? (Math.min(error, (error * error) / size) * (z * z + 2)) / 6 : 0;
  const floor = value >= 0 ? 0 : Number.NEGATIVE_INFINITY;
  const ceiling = kind === 'rate' && value <= 1 ? 1 : Number.POSITIVE_INFINITY;
  return {
    value,
    low: value - Math.hypot(Math.min(value - low + skew, value - floor), z * doubt),
    high: value + Math.hypot(Math.min(high - value + skew, ceiling - value), z * doubt),
  };
}

/**
 * Judges a claim at one look. `passRisk` and `failRisk` are the allowed chances of a false pass and a false
 * failure.
 */
export function judge(claim: Claim, duels: number, passRisk: number, failRisk: number): BandPosition {
  const plain = claim.estimate(RISK);
  if (!plain || duels < LEAST_DUELS) return 'unsettled';
  const [least, most] = claim.band;
  // Allows for floating-point error in the band's edges.
  const band: Band = [least - 1e-12, most + 1e-12];
  if (plain.value >= least && plain.value <= most)
    return positionInBand(bounds(claim, plain, passRisk), band);
  // In a narrow band, a true value on one edge could falsely fail past either edge, so the risk is halved.
  const isNarrow = most - least < 2 * Math.hypot(errorOf(plain), claim.doubt);
  return positionInBand(bounds(claim, plain, isNarrow ? failRisk / 2 : failRisk), band);
}

/** Rounds a number of duels up to two significant digits, since it is only an estimate. */
export function roughly(duels: number): number {
  if (duels >= LIMITS.duels) return LIMITS.duels;
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(duels)) - 1);
  return Math.min(LIMITS.duels, Math.ceil(duels / unit) * unit);
}

/** The duels that would settle a claim, if its true value is near the estimate. */
export interface DuelsNeeded {
  /** 0 in an exact check, which only an exact baseline would settle. */
  readonly duels: number;
  /** The baseline is too imprecise for any number of duels to settle the claim. It needs `duels` duels too. */
  readonly finer_baseline?: true;
}

/** Null if the claim has no estimate. */
export function duelsNeeded(
  claim: Claim,
  duels: number,
  passRisk: number,
  failRisk: number,
): DuelsNeeded | null {
  const found = claim.estimate(RISK);
  if (!found) return null;
  const [least, most] = claim.band;
  if (duels === EXACT) return { duels: 0, finer_baseline: true };
  const error = errorOf(found);
  const inside = Math.min(found.value - least, most - found.value);
  // Most apparent drift is noise, so its true value is guessed to be further inside the band. A promised value is
  // taken as measured.
  const guess = claim.doubt > 0 ? inside + 3 * error : inside;
  const room = Math.min((most - least) / 2, Math.max(guess, error));
  const [gap, risk] = room >= -inside ? [room, passRisk] : [-inside, failRisk];
  /** The variance at which the bound would clear the band's edge by `spare` standard errors. */
  const allowed = (spare: number): number => (gap / (criticalValue(2 * risk) + spare)) ** 2;
  const duelsFor = (variance: number): number =>
    roughly(Math.max(2 * duels, LEAST_DUELS, (duels * error * error) / variance));
  const left = [3, 1]
    .map((spare) => allowed(spare) - claim.doubt ** 2)
    .find((variance) => variance > claim.doubt ** 2 / 8);
  return left ? { duels: duelsFor(left) } : { duels: duelsFor(allowed(3) / 2), finer_baseline: true };
}
