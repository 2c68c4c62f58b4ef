import { cached } from '../../../engine/collections.ts';
import { addInto } from '../../../engine/duel/tally.ts';
import { SIDE_NAMES } from '../../../engine/duel/types.ts';
import {
  type Estimates,
  estimateIn,
  type MatchupResult,
  type OptionUse,
} from '../../../engine/results/matchup.ts';
import type { ResultHead } from '../../../engine/results/result.ts';
import type { Estimate } from '../../../engine/statistics/estimate.ts';
import { type Labeler, sideLabels } from '../../names.ts';

/** How one side did, over all of its matchups. */
export interface SideSummary {
  readonly label: string;
  /** Its own metrics, the duel's metrics and `loss_rate`, averaged with equal weight over its opponents. */
  readonly estimates: Estimates;
  readonly options: ReadonlyMap<string, OptionUse>;
  /** Its wins, by the health that it had left. */
  readonly health: readonly number[];
}

/** Some matchups of a result, summarized for the sections of a run's report. */
export interface RunSummary {
  readonly head: ResultHead;
  readonly label: Labeler;
  readonly matchups: readonly MatchupResult[];
  /** For a single matchup, side a and then side b. Otherwise in order of win rate, the highest first. */
  readonly sides: readonly SideSummary[];
}

/** The mean of independent estimates. Each matchup has its own dice, so the errors add in quadrature. */
export function average(estimates: readonly (Estimate | null | undefined)[]): Estimate | null {
  const known = estimates.filter((estimate): estimate is Estimate => Boolean(estimate));
  if (known.length < 2) return known[0] ?? null;
  let [sum, below, above] = [0, 0, 0];
  for (const { value, low, high } of known) {
    sum += value;
    below += (value - low) ** 2;
    above += (high - value) ** 2;
  }
  const count = known.length;
  return {
    value: sum / count,
    low: (sum - Math.sqrt(below)) / count,
    high: (sum + Math.sqrt(above)) / count,
  };
}

export function addCounts(lists: readonly (readonly number[])[]): number[] {
  const sums: number[] = [];
  for (const list of lists) addInto(sums, list);
  return sums;
}

export function addUses(tallies: readonly Iterable<readonly [string, OptionUse]>[]): Map<string, OptionUse> {
  const sums = new Map<string, OptionUse>();
  for (const tally of tallies) {
    for (const [name, { open, used }] of tally) {
      const sum = sums.get(name) ?? { open: 0, used: 0 };
      sums.set(name, { open: sum.open + open, used: sum.used + used });
    }
  }
  return sums;
}

type MatchupSide = readonly [matchup: MatchupResult, side: 'a' | 'b'];

function summarizeSide(
  { definitions }: ResultHead,
  label: string,
  seats: readonly MatchupSide[],
): SideSummary {
  const estimates = definitions.metrics.map(({ name, of }) => [
    name,
    average(
      seats.map(([matchup, side]) =>
        of === 'side' ? estimateIn(matchup.sides[side], name) : matchup.metrics[name],
      ),
    ),
  ]);
  const losses = average(seats.map(([{ sides }, side]) => sides[side === 'a' ? 'b' : 'a'].win_rate));
  return {
    label,
    estimates: { ...Object.fromEntries(estimates), loss_rate: losses },
    options: addUses(seats.map(([{ options }, side]) => Object.entries(options[side]))),
    health: addCounts(seats.map(([{ histograms }, side]) => histograms.winner_health[side])),
  };
}

export function summarizeRun(
  head: ResultHead,
  label: Labeler,
  matchups: readonly MatchupResult[],
): RunSummary {
  if (matchups.length === 1) {
    const labels = sideLabels(label, matchups[0]);
    const sides = SIDE_NAMES.map((side, at) => summarizeSide(head, labels[at], [[matchups[0], side]]));
    return { head, label, matchups, sides };
  }
  const seats = new Map<string, MatchupSide[]>();
  for (const matchup of matchups) {
    // The two sides of a mirror match share their dice, so only one counts.
    for (const side of matchup.a === matchup.b ? (['a'] as const) : SIDE_NAMES) {
      cached(seats, matchup[side], () => []).push([matchup, side]);
    }
  }
  const wins = ({ estimates }: SideSummary): number => estimates.win_rate?.value ?? 0;
  const sides = [...seats].map(([name, own]) => summarizeSide(head, label(name), own));
  return { head, label, matchups, sides: sides.sort((x, y) => wins(y) - wins(x)) };
}

/** A sentence to add to the subtitle of a chart that has a row for each side. */
export function scopeOf({ matchups }: RunSummary): string {
  return matchups.length === 1 ? '' : ' Averaged over opponents, best winner first.';
}
