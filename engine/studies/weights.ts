import { mean } from 'simple-statistics';
import { InputError } from '../errors.ts';
import { estimatesOf, type MatchupEstimates } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import type { Runner } from '../runner/runner.ts';
import { untilPrecise } from '../runner/stopping-rules.ts';
import { Trial } from '../runner/trial.ts';
import type { Draft } from '../scenario/draft.ts';
import { resolve } from '../scenario/resolve.ts';
import { membersOf, type Scenario } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { type Estimate, estimate, excludesZero } from '../statistics/estimate.ts';
import {
  degreesOfFreedom,
  type MeterValue,
  measureChange,
  readChange,
  readMeter,
} from '../statistics/measure.ts';
import { type Meeting, type Score, strength, strengthChange, TIMEOUT_METER } from '../statistics/strength.ts';
import { quote } from '../typed-text.ts';
import { type Focus, type FocusedMatchup, focusOn, isMirror, replaceFighter } from './seat.ts';
import { type LeftOut, type StatStep, stepsOf } from './stat-steps.ts';

export interface Weight extends Pick<StatStep, 'path' | 'from' | 'to' | 'cost'> {
  /** The fighter's win rate after the step less before it, averaged over its matchups. */
  readonly win_rate: Estimate;
  /** `none`: no duel had another winner. Otherwise an interval that holds 0 is `negligible` if narrow, or `unresolved`. */
  readonly effect: 'gain' | 'loss' | 'unresolved' | 'negligible' | 'none';
  /** The share of timeouts after the step, averaged likewise. */
  readonly timeouts: number;
  /** `win_rate` over `cost`. */
  readonly per_cost: Estimate | null;
}

export interface WeightsResult extends ResultHead<'weights'> {
  readonly fighter: string;
  /** The other side of each matchup played, and the duels of each step there. */
  readonly foes: readonly { readonly name: string; readonly duels: number }[];
  /** Those matchups before any step. */
  readonly matchups: readonly MatchupEstimates[];
  /** Before any step. */
  readonly win_rate: Estimate;
  /** The greatest effect first. */
  readonly weights: readonly Weight[];
  /** Foes and allies that `--set` on one of these paths would also change. They were kept unchanged here. */
  readonly held_still: readonly string[];
  /** The fighter's other values, and why each took no step. Results of 0.3.0 and before lack it. */
  readonly left_out?: readonly LeftOut[];
}

/** A weight that is known to be within this of 0 is too small for more duels to matter. */
export const NEGLIGIBLE = 0.005;

/**
 * Classifies a step's effect. `isIdle` means that no count changed at all. `isLevel` means that no winner
 * changed, as when a stat past its cap only changes which defense stops a blow.
 */
function effectOf(
  weight: Estimate,
  { isIdle, isLevel }: Record<'isIdle' | 'isLevel', boolean>,
): Weight['effect'] {
  if (excludesZero(weight)) return weight.value > 0 ? 'gain' : 'loss';
  const isNarrow = Math.max(-weight.low, weight.high) <= NEGLIGIBLE;
  if (isIdle || (isLevel && isNarrow)) return 'none';
  return isNarrow ? 'negligible' : 'unresolved';
}

/** Mirror matches count only when there is nothing else, and then side a takes the step alone. */
function chooseMatchups(scenario: Scenario, { fighter, matchup }: Focus): [string, FocusedMatchup[]] {
  const name = String(fighter ?? membersOf(focusOn(scenario, { matchup })[0].pairing[0])[0]);
  const found = focusOn(scenario, { fighter: name, matchup });
  const against = found.filter(({ pairing }) => !isMirror(pairing));
  return [name, against.length > 0 ? against : found];
}

function perCost({ value, low, high }: Estimate, cost: number | null): Estimate | null {
  if (!cost) return null;
  const [least, most] = cost > 0 ? [low, high] : [high, low];
  return estimate(value / cost, least / cost, most / cost);
}

/** What is one step of each stat worth? Without a `fighter`, it asks of the first. */
export async function studyWeights(draft: Draft, runner: Runner, focus: Focus = {}): Promise<WeightsResult> {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  const [name, matchups] = chooseMatchups(scenario, focus);
  const others = new Set(matchups.flatMap(({ pairing }) => pairing.flatMap(membersOf)));
  others.delete(name);
  const { steps, leftOut } = stepsOf(draft, name, [...others]);
  if (steps.length === 0)
    throw new InputError({ place: '--fighter', message: `${quote(name)} has no stat that can take a step` });

  const seats = matchups.map(({ seats }) => seats[0]);
  const trials = matchups.map(({ pairing }, at) => {
    const setup = setupOf(ruleset, scenario, pairing);
    const stepped = steps.map(({ fighter }) => replaceFighter(ruleset, setup, seats[at], fighter) ?? setup);
    return new Trial(scenario.seed, pairing, [setup, ...stepped]);
  });
  const sides = new Map(trials.map((trial, at) => [trial, seats[at].side]));
  // The mean over k matchups has an interval √k times narrower than each, so each needs less precision.
  const precision = scenario.precision && scenario.precision * Math.sqrt(trials.length);
  const watched = (trial: Trial): (Estimate | null)[] =>
    trial.tallies.slice(1).map((later) => measureChange(trial.tallies[0], later, sides.get(trial) as number));
  await runner.play(trials, untilPrecise({ ...scenario, precision }, watched));

  const foes = trials.map(({ a, b, tallies }, at) => ({
    name: seats[at].side === 0 ? b : a,
    duels: tallies[0].duels,
  }));
  // The values below are read from the fighter's own side, so every meeting can be given as side a.
  const meetings = foes.map(({ name: foe }, matchup): Meeting => ({ matchup, side: 0, foe, weight: 1 }));
  const level = (at: number): Score => {
    const { value, outOf } = readMeter(trials[at].tallies[0], seats[at].side) as MeterValue;
    return { value, variance: (value * (1 - value)) / outOf, duels: outOf };
  };
  const weights = steps.map(({ path, from, to, cost }, index): Weight => {
    const changes = trials.map(({ tallies, duels }, at): Score => {
      const { value, variance } = readChange(tallies[0], tallies[index + 1], seats[at].side) as MeterValue;
      return { value, variance, duels, freedom: degreesOfFreedom(tallies[0]) };
    });
    const win_rate = strengthChange(meetings, (at) => changes[at]);
    const isIdle = trials.every(({ tallies }) =>
      tallies[0].moments.every((sum, at) => sum === tallies[index + 1].moments[at]),
    );
    const isLevel = changes.every(({ value, variance }) => value === 0 && variance === 0);
    const effect = effectOf(win_rate, { isIdle, isLevel });
    const timeouts = mean(
      trials.map(({ tallies }) => (readMeter(tallies[index + 1], TIMEOUT_METER) as MeterValue).value),
    );
    return { path, from, to, win_rate, effect, timeouts, cost, per_cost: perCost(win_rate, cost) };
  });
  return {
    ...resultHead('weights', draft, scenario),
    fighter: name,
    foes,
    matchups: trials.map((trial) => estimatesOf(ruleset, trial)),
    win_rate: strength(meetings, level),
    weights: weights.sort((x, y) => Math.abs(y.win_rate.value) - Math.abs(x.win_rate.value)),
    held_still: [...new Set(steps.flatMap(({ reaches }) => reaches))],
    left_out: leftOut,
  };
}
