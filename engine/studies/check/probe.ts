// A probe plays a baseline's first duels again, on the baseline's dice. For a share of duels, such as a win rate,
// to drift by the tolerance, at least that share of duels must play out differently. So if no duel of the probe
// differs, those rates have passed a paired test. That does not hold for a mean, which one very long duel in
// thousands can move.

import { matchupKey } from '../../dice/key.ts';
import { type Meter, metersOf } from '../../duel/meters.ts';
import { Moment, type Tally } from '../../duel/tally.ts';
import type { Game, Setup } from '../../duel/types.ts';
import type { Runner } from '../../runner/runner.ts';
import { Trial } from '../../runner/trial.ts';
import type { BaselineMatchup } from './baseline.ts';
import { RESERVE } from './budget.ts';
import { baselineValueOf, type Tolerance } from './tolerance.ts';

/** The dice stream of baselines. A check's own duels use another, so that the two are independent. */
export const BASELINE_STREAM = 'baseline';

const USUAL_DUELS = 8192;

/**
 * The fewest duels in which a drift of the tolerance would show, except with the small chance that the budget
 * reserves for it. It is doubled because the two duels of a pair may change together.
 */
export function leastProbe({ rate, mean }: Tolerance, budget: number): number {
  return 2 * Math.ceil(-Math.log(budget * RESERVE) / Math.min(rate, mean));
}

export function probeDuels(tolerance: Tolerance, budget: number, cap: number): number {
  return Math.max(
    leastProbe(tolerance, budget),
    Math.min(cap, Math.max(USUAL_DUELS, 2 * leastProbe(tolerance, budget))),
  );
}

function hashOf(value: unknown): string {
  return matchupKey(0, JSON.stringify(value), '')
    .slice(0, 2)
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

/** The digest covers the stored values too, so a baseline that was edited by hand or by a merge does not match. */
export function digestOf(
  tally: Tally,
  meters: readonly Meter[],
  metrics: BaselineMatchup['metrics'],
): string {
  return hashOf(
    meters.flatMap(({ key }, meter) =>
      Object.hasOwn(metrics, key)
        ? [key, metrics[key], tally.moments.slice(meter * Moment.Size, (meter + 1) * Moment.Size)]
        : [],
    ),
  );
}

/** A digest of a matchup's code and setup. Matchups with the same digest play the same duels. */
export function inputsDigest(stamp: string, setup: Setup): string {
  return hashOf([stamp, setup]);
}

/** A matchup of a baseline that was sampled. */
export type Sampled = BaselineMatchup & Required<Pick<BaselineMatchup, 'probe'>>;

export interface Probed {
  /** The baseline's duels that were played again. */
  readonly trial: Trial;
  /** The metrics that are shown not to have drifted: all, only the shares of duels, or none. */
  readonly vouches: 'all' | 'shares' | 'none';
}

export interface ProbeContext {
  readonly game: Game;
  readonly stamp: string;
  /** The baseline's seed. */
  readonly seed: number;
}

/**
 * Probes each matchup. If a probe matches although the code or the inputs have changed, all the baseline's duels
 * are played again.
 */
export async function probeMatchups(
  { game, stamp, seed }: ProbeContext,
  matchups: readonly { readonly old: Sampled; readonly setup: Setup }[],
  runner: Runner,
): Promise<Probed[]> {
  const meters = metersOf(game);
  // The dice are keyed by the names in the baseline, so that a fighter that was only renamed plays as before.
  const probes = matchups.map(({ old, setup }) => ({
    old,
    isSame: old.inputs === inputsDigest(stamp, setup),
    trial: new Trial(seed, [old.a, old.b], [setup], BASELINE_STREAM),
  }));
  const play = (some: typeof probes, duelsOf: (old: Sampled) => number): Promise<void> => {
    const targets = new Map(some.map(({ trial, old }) => [trial, duelsOf(old)]));
    return runner.play([...targets.keys()], (trial) => targets.get(trial) as number, 'Probing');
  };
  await play(probes, (old) => old.probe[0]);
  const matched = new Set(
    probes.filter(({ trial, old }) => digestOf(trial.tallies[0], meters, old.metrics) === old.probe[1]),
  );
  await play(
    [...matched].filter(({ isSame }) => !isSame),
    (old) => old.duels,
  );
  return probes.map((probe): Probed => {
    const { trial, old, isSame } = probe;
    if (!matched.has(probe)) return { trial, vouches: 'none' };
    const isAsBefore = ({ key }: Meter, meter: number): boolean =>
      !Object.hasOwn(old.metrics, key) ||
      baselineValueOf(trial.tallies[0], meters, meter)?.[0] === old.metrics[key]?.[0];
    return { trial, vouches: isSame || meters.every(isAsBefore) ? 'all' : 'shares' };
  });
}
