import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { MOST_MATCHUPS_IN_FULL } from '../results/distributions.ts';
import { type MatchupResult, summarize } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import { numberSharer } from '../results/share.ts';
import type { Runner } from '../runner/runner.ts';
import { duelsToSave, solveIfQuicker } from '../runner/solve-if-quicker.ts';
import { untilWinRates } from '../runner/stopping-rules.ts';
import { type StoppingRule, Trial } from '../runner/trial.ts';
import type { Draft } from '../scenario/draft.ts';
import { applyEdits } from '../scenario/edit.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { setupKeys, setupTextsOf } from '../scenario/touched.ts';
import { RISK } from '../statistics/estimate.ts';
import { type Crossover, type Curve, findCrossovers, traceCurves } from './curves.ts';
import { layGrid, type SweepAxis } from './grid.ts';

export interface SweepPoint {
  /** By each axis's path. */
  readonly values: Readonly<Record<string, unknown>>;
  /** Exactly what `run` gives with those values set. */
  readonly matchups: readonly MatchupResult[];
}

export interface SweepResult extends ResultHead<'sweep'> {
  readonly axes: readonly SweepAxis[];
  /** The fighters that the axes change. Empty if the axes change only something shared, such as a rule. */
  readonly varied: readonly string[];
  /** The first axis changes slowest. */
  readonly points: readonly SweepPoint[];
  readonly curves: readonly Curve[];
  readonly crossovers: readonly Crossover[];
  /** The chance that any curve's lead is called the wrong way, and so that any crossover is false. */
  readonly risk: number;
}

const POINTS_PER_YIELD = 1000;

function checkSize(points: number, matchups: number): void {
  if (points <= LIMITS.sweepPoints && points * matchups <= LIMITS.matchups) return;
  throw new InputError({
    place: '--vary',
    message: `this sweep has ${points} points${matchups > 1 ? ` of ${matchups} matchups each` : ''}, which is more than a result can hold`,
    fix: `The limits are ${LIMITS.sweepPoints} points, and ${LIMITS.matchups} matchups over all of them. Take a longer step, as in 10..500:10, or fewer matchups.`,
  });
}

/** Where does it flip? */
export async function studySweep(
  draft: Draft,
  runner: Runner,
  vary: readonly string[],
): Promise<SweepResult> {
  const { ruleset } = draft;
  const base = resolve(draft);
  const grid = layGrid(draft, vary);
  const axes = grid.map(({ axis }) => axis);
  const size = axes.reduce((points, { values }) => points * values.length, 1);
  checkSize(size, base.matchups.length);
  const stops = axes.reduce<number[][]>(
    (earlier, { values }) => earlier.flatMap((stop) => values.map((_, index) => [...stop, index])),
    [[]],
  );

  // Each point has its own trials, so that it stops exactly where `run` would. The points still see the same dice.
  const known = new Map<string, Trial>();
  const lengths = new Map<Trial, { until: StoppingRule; saved: number | undefined }>();
  const keyOf = setupKeys(ruleset);
  const varied = new Set<string>();
  const caps: Pick<Scenario, 'max_rounds'>[] = [];
  const plan = (stop: readonly number[]): Trial[] => {
    const scenario = resolve(
      applyEdits(
        draft,
        stop.flatMap((index, axis) => grid[axis].edits[index]),
      ),
    );
    checkSize(size, scenario.matchups.length);
    const [was, is] = [setupTextsOf(ruleset, base), setupTextsOf(ruleset, scenario)];
    for (const name of Object.keys(base.fighters))
      if (was.fighter(name) !== is.fighter(name)) varied.add(name);
    caps.push({ max_rounds: scenario.max_rounds });
    const length = { until: untilWinRates(ruleset, scenario), saved: duelsToSave(scenario) };
    return scenario.matchups.map((pairing) => {
      const key = `${scenario.seed} ${scenario.duels} ${scenario.precision} ${scenario.strength_precision} ${keyOf(scenario, pairing)}`;
      const trial =
        known.get(key) ?? new Trial(scenario.seed, pairing, [setupOf(ruleset, scenario, pairing)]);
      known.set(key, trial);
      lengths.set(trial, length);
      return trial;
    });
  };
  const planned: Trial[][] = [];
  for (const stop of stops)
    if (planned.push(plan(stop)) % POINTS_PER_YIELD === 0) await runner.yieldToSignals();
  const trials = [...lengths.keys()];
  await solveIfQuicker(ruleset, runner, trials, (trial) => lengths.get(trial)?.saved);
  await runner.play(trials, (trial) => lengths.get(trial)?.until(trial) as number);

  const share = numberSharer();
  const summaries = new Map<Trial, MatchupResult>();
  const hasDistributions = size * base.matchups.length <= MOST_MATCHUPS_IN_FULL;
  for (const trial of trials) {
    summaries.set(trial, share(summarize(ruleset, trial, hasDistributions)));
    // Frees the tally, which is as large as its summary. A sweep of a roster has tens of thousands.
    trial.tallies = [];
  }
  const points = stops.map((stop, point) => ({
    values: Object.fromEntries(axes.map(({ path, values }, axis) => [path, values[stop[axis]]])),
    matchups: planned[point].map((trial) => summaries.get(trial) as MatchupResult),
  }));
  const curves = traceCurves(
    points.map(({ matchups }) => matchups),
    caps,
  );
  return {
    ...resultHead('sweep', draft, base),
    axes,
    varied: [...varied],
    points,
    curves,
    crossovers: findCrossovers(axes, curves),
    risk: RISK,
  };
}
