import { roundUp } from '../../duel/blocks.ts';
import { metersOf } from '../../duel/meters.ts';
import { EXACT } from '../../duel/tally.ts';
import { LIMITS } from '../../limits.ts';
import { duelsIn } from '../../results/matchup.ts';
import { VERSION } from '../../results/result.ts';
import type { Runner } from '../../runner/runner.ts';
import { Trial } from '../../runner/trial.ts';
import type { Ruleset } from '../../scenario/ruleset.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { setupOf } from '../../scenario/setup.ts';
import { BASELINE_FORMAT, type Baseline } from './baseline.ts';
import { BASELINE_STREAM, digestOf, inputsDigest, probeDuels } from './probe.ts';
import { baselineValueOf, duelsForBaseline, duelsForTail, toleranceOf } from './tolerance.ts';

const FIRST_LOOK = 32_768;

/**
 * Plays the duels of a new baseline. A baseline is made once and used often, so the scenario's `duels` is only
 * its minimum. It plays on until every metric that is not rare is known well within the tolerance.
 */
export async function recordBaseline(
  ruleset: Ruleset,
  scenario: Scenario,
  { least, cap, budget, stamp }: { least: number; cap: number; budget: number; stamp: string },
  runner: Runner,
): Promise<Baseline> {
  const meters = metersOf(ruleset);
  const tolerance = toleranceOf(scenario);
  const [trials, probes] = [0, 1].map(() =>
    scenario.matchups.map(
      (pairing) => new Trial(scenario.seed, pairing, [setupOf(ruleset, scenario, pairing)], BASELINE_STREAM),
    ),
  );
  const until = ({ duels, tallies }: Trial): number => {
    if (duels === 0)
      return Math.min(
        LIMITS.duels,
        roundUp(Math.max(FIRST_LOOK, least, duelsForTail(tolerance.mean, budget))),
      );
    const needs = meters.map(({ metric }, meter) => {
      const figure = baselineValueOf(tallies[0], meters, meter);
      return figure ? duelsForBaseline(figure, metric.kind, duels, tolerance) : 0;
    });
    const most = Math.max(...needs);
    return most <= duels ? duels : Math.min(LIMITS.duels, roundUp(most * 1.03));
  };
  await runner.play(trials, scenario.exact ? EXACT : until, 'Baseline');
  if (!scenario.exact) await runner.play(probes, probeDuels(tolerance, budget, cap), 'Probing');

  const {
    title: _title,
    duels: _duels,
    precision: _precision,
    strength_precision: _strengthPrecision,
    exact,
    expect: _expect,
    ...inputs
  } = scenario;
  return {
    format: BASELINE_FORMAT,
    command: 'baseline',
    version: VERSION,
    ...(ruleset.sharesName && { shipped: true }),
    scenario: inputs as Scenario,
    matchups: trials.map((trial, at) => {
      const { a, b, tallies, setups } = trial;
      const metrics = Object.fromEntries(
        meters.flatMap(({ key, isRepeat }, meter) =>
          isRepeat ? [] : [[key, baselineValueOf(tallies[0], meters, meter)]],
        ),
      );
      if (exact) return { a, b, ...duelsIn(trial), metrics };
      return {
        a,
        b,
        ...duelsIn(trial),
        probe: [probes[at].duels, digestOf(probes[at].tallies[0], meters, metrics)],
        inputs: inputsDigest(stamp, setups[0]),
        metrics,
      };
    }),
  };
}
