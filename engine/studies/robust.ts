import { metersOf } from '../duel/meters.ts';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { scoreIn } from '../ranking/matrix.ts';
import { estimatesOf, outcomeOf } from '../results/matchup.ts';
import { resultHead } from '../results/result.ts';
import type { Runner } from '../runner/runner.ts';
import { untilPrecise } from '../runner/stopping-rules.ts';
import type { Draft } from '../scenario/draft.ts';
import { resolve } from '../scenario/resolve.ts';
import { type Pairing, pairingKey, sideName } from '../scenario/scenario.ts';
import { type Estimate, estimate, excludesZero, halfWidth, RISK } from '../statistics/estimate.ts';
import { measure } from '../statistics/measure.ts';
import {
  type Meeting,
  meetingsInPairings,
  type Score,
  scoreChange,
  strength,
  strengthChange,
  strengthSlack,
} from '../statistics/strength.ts';
import { foesToMeet, withinBudget } from './robust/budget.ts';
import { isAsWritten, listConditions } from './robust/conditions.ts';
import { changeVariances, type Fit, FoeSample } from './robust/foe-sample.ts';
import type { RobustResult } from './robust/result.ts';
import { effectOf, findReversals, judgeFighters } from './robust/verdicts.ts';
import { planVariants } from './variants.ts';
import { axesOf, type Varied } from './vary.ts';

export interface RobustChoices extends Partial<Varied> {
  /** How many foes each fighter meets: an even number, or `'all'`. Default: all, unless the game picks the conditions. */
  readonly foes?: number | string | undefined;
}

/** The matchups to play. Mirror matches are left out, as they do not affect strength. */
function matchupsOf(all: readonly Pairing[], sample: FoeSample | undefined): Pairing[] {
  const keys = sample?.pairs.flatMap(([x, y]) => [
    pairingKey([sample.names[x], sample.names[y]]),
    pairingKey([sample.names[y], sample.names[x]]),
  ]);
  const kept = keys && new Set(keys);
  return all.filter(([a, b]) => kept?.has(pairingKey([a, b])) ?? sideName(a) !== sideName(b));
}

function fitOf(
  sample: FoeSample,
  field: ReadonlyMap<string, readonly Meeting[]>,
  scores: readonly Score[],
): Fit {
  return sample.fit(
    sample.pairs.map(([x, y]) => {
      const meetings = field.get(sample.names[x])?.filter(({ foe }) => foe === sample.names[y]) ?? [];
      return strength(meetings, (at) => scores[at]).value;
    }),
  );
}

/**
 * An estimate against the whole field. `played` is the estimate against the foes that were met, and supplies the
 * sampling error of the dice.
 */
function againstWholeField(
  sample: FoeSample,
  played: Estimate,
  value: number,
  variance: number,
  risk: number,
  least: number,
): Estimate {
  const dice = halfWidth(played) * Math.sqrt(sample.foes / (sample.names.length - 1));
  const reach = Math.hypot(dice, sample.criticalValue(risk) * Math.sqrt(variance));
  return estimate(value, Math.max(least, value - reach), Math.min(1, value + reach));
}

/** Does the ranking hold for other wielders, armor, fields, tactics and assumptions? */
export async function studyRobust(
  written: Draft,
  runner: Runner,
  choices: RobustChoices = {},
): Promise<RobustResult> {
  const { ruleset, place } = written;
  const { matchups: all, seed } = resolve(written);
  const whole = meetingsInPairings(all);
  if (whole.size === 0) {
    const fix = 'Add a matchup between two different sides.';
    throw new InputError({ place, message: 'there are only mirror matches, so nobody has a strength', fix });
  }
  const { source, conditions, leftOut } = listConditions(written, axesOf(choices));
  const isDefault = source === 'game' || source === 'stats';
  const foes = foesToMeet(whole, isDefault ? conditions.length : 0, choices.foes);
  const sample = foes === undefined ? undefined : new FoeSample([...whole.keys()], foes, seed);
  const matchups = matchupsOf(all, sample);
  const size = matchups.length * conditions.length;
  if (size > LIMITS.matchups) {
    const message = `these conditions make ${size} matchups, and the limit is ${LIMITS.matchups}`;
    throw new InputError({ place, message, fix: 'Give fewer conditions, or fewer foes, as with --foes 8.' });
  }
  const draft = isDefault ? withinBudget(written, size) : written;
  const scenario = resolve(draft);

  const reference = Math.max(
    0,
    conditions.findIndex((one) => isAsWritten(written, one.draft)),
  );
  const drafts = conditions.map((one) => one.draft);
  const { trials, variants } = planVariants(drafts[reference], drafts, { matchups });
  const until = untilPrecise({ ...scenario, matchups }, ({ tallies }) =>
    tallies.flatMap((tally) => [0, 1].map((side) => measure(tally, metersOf(ruleset), side))),
  );
  await runner.play(trials, until, `Playing ${conditions.length} conditions`);

  const field = meetingsInPairings(matchups);
  const played = variants.map((variantAt) => {
    const outcomes = trials.map((trial, at) =>
      outcomeOf(estimatesOf(ruleset, trial, variantAt.get(at) ?? 0)),
    );
    const scores = outcomes.map((outcome) => scoreIn(outcome, scenario));
    const changes = trials.map(({ tallies }, at) => scoreChange(tallies[0], tallies[variantAt.get(at) ?? 0]));
    return { outcomes, scores, changes, fit: sample && fitOf(sample, field, scores) };
  });
  const base = played[reference].fit;
  const shifts = played.map(({ fit }) => (base && fit ? changeVariances(base, fit) : []));
  const riskEach = RISK / (conditions.length - 1);
  const measured = [...field]
    .map(([name, meetings]) => {
      const own = sample?.names.indexOf(name) ?? 0;
      const strengths = played.map(({ scores, fit }) => {
        const met = strength(meetings, (at) => scores[at]);
        return sample && fit
          ? againstWholeField(sample, met, fit.strengths[own], fit.variances[own], RISK, 0)
          : met;
      });
      const changesAt = (risk: number): Estimate[] =>
        played.map(({ changes }, condition) => {
          const met = strengthChange(meetings, (at) => changes[at], risk);
          const value = strengths[condition].value - strengths[reference].value;
          return sample ? againstWholeField(sample, met, value, shifts[condition][own], risk, -1) : met;
        });
      const bounds = strengths.map(({ low, high }, condition) => {
        const slack = strengthSlack(meetings, (at) => played[condition].scores[at]);
        return { low: low - slack, high: high + slack };
      });
      return {
        name,
        strengths,
        changes: changesAt(RISK),
        bounds,
        differs: changesAt(riskEach).map(excludesZero),
        moved: changesAt(riskEach / field.size).map(excludesZero),
      };
    })
    .sort((x, y) => y.strengths[reference].value - x.strengths[reference].value);

  return {
    ...resultHead('robust', draft, scenario),
    source,
    conditions: conditions.map(({ name, values }, at) => ({
      name,
      values,
      ...effectOf(measured, at, reference),
      moved: measured.filter(({ moved }) => moved[at]).map((fighter) => fighter.name),
      matchups: played[at].outcomes,
    })),
    reference,
    foes: foes ?? null,
    fighters: judgeFighters(measured, reference),
    reversals: findReversals(measured),
    left_out: leftOut,
  };
}
