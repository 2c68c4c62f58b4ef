import { EXACT } from '../../duel/tally.ts';
import { LIMITS } from '../../limits.ts';
import { criticalValue, type Estimate, RISK } from '../../statistics/estimate.ts';
import { type Band, positionInBand } from '../promises.ts';

export type BandPosition = ReturnType<typeof positionInBand>;

/** A value that should lie in a band: a promised one, or one that should stay near its baseline. */
export interface Claim {
  readonly kind: 'rate' | 'mean';
  readonly band: Band;
  /** The standard error of the band's own edges: 0 for a promise. */
  readonly doubt: number;
  /** The value as it stands, with an interval that misses with chance `risk`. */
  estimate(risk: number): Estimate | null;
}

/** Too few for a spread between blocks to mean anything. */
const LEAST_DUELS = 64;

function errorOf({ low, high }: Estimate): number {
  return (high - low) / (2 * criticalValue(RISK));
}

/** Bounds that the truth passes, on either given side, with chance `risk`. */
function bounds({ kind, doubt, estimate }: Claim, plain: Estimate, risk: number): Estimate {
  const { value, low, high } = estimate(2 * risk) ?? plain;
  const z = criticalValue(2 * risk);
  const error = errorOf(plain);
  const size = kind === 'rate' ? Math.min(value, 1 - value) : Math.abs(value);
  // Far in the tail, a small count is more lopsided than the interval allows for. This is the Cornish-Fisher term
  // of a Poisson count, with half an event for continuity; `error² / size` is what one event is worth.
  const skew = size > 0 ? (Math.min(error, (error * error) / size) * (z * z + 2)) / 6 : 0;
  const floor = value >= 0 ? 0 : Number.NEGATIVE_INFINITY;
  const ceiling = kind === 'rate' && value <= 1 ? 1 : Number.POSITIVE_INFINITY;
  return {
    value,
    low: value - Math.hypot(Math.min(value - low + skew, value - floor), z * doubt),
    high: value + Math.hypot(Math.min(high - value + skew, ceiling - value), z * doubt),
  };
}

/** Where a claim stands at one look, if it may wrongly pass and wrongly fail with these chances. */
export function judge(claim: Claim, duels: number, passRisk: number, failRisk: number): BandPosition {
  const plain = claim.estimate(RISK);
  if (!plain || duels < LEAST_DUELS) return 'unsettled';
  const [least, most] = claim.band;
  // Subtracting a distance from the value it was taken from may leave a last bit.
  const band: Band = [least - 1e-12, most + 1e-12];
  if (plain.value >= least && plain.value <= most)
    return positionInBand(bounds(claim, plain, passRisk), band);
  // A truth on one edge can fail past the other too, unless that is too far off to matter.
  const isNarrow = most - least < 2 * Math.hypot(errorOf(plain), claim.doubt);
  return positionInBand(bounds(claim, plain, isNarrow ? failRisk / 2 : failRisk), band);
}

/** Two digits, rounded up: it is no more exact than that. */
export function roughly(duels: number): number {
  if (duels >= LIMITS.duels) return LIMITS.duels;
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(duels)) - 1);
  return Math.min(LIMITS.duels, Math.ceil(duels / unit) * unit);
}

/** What would settle a claim, if its value is what it seems. */
export interface DuelsNeeded {
  /** 0 in an exact check, which only an exact baseline would settle. */
  readonly duels: number;
  /** No number of duels would do against this baseline: it needs that many too. */
  readonly finer_baseline?: true;
}

/** Null if there is no value to go by. */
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
  // Most of what seems to be drift is noise, while a promised value is likeliest to be where it was seen.
  const guess = claim.doubt > 0 ? inside + 3 * error : inside;
  const room = Math.min((most - least) / 2, Math.max(guess, error));
  const [gap, risk] = room >= -inside ? [room, passRisk] : [-inside, failRisk];
  /** The variance at which the bound clears the edge with so many standard errors to spare. */
  const allowed = (spare: number): number => (gap / (criticalValue(2 * risk) + spare)) ** 2;
  const duelsFor = (variance: number): number =>
    roughly(Math.max(2 * duels, LEAST_DUELS, (duels * error * error) / variance));
  const left = [3, 1]
    .map((spare) => allowed(spare) - claim.doubt ** 2)
    .find((variance) => variance > claim.doubt ** 2 / 8);
  return left ? { duels: duelsFor(left) } : { duels: duelsFor(allowed(3) / 2), finer_baseline: true };
}
