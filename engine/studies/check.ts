import { metersOf } from '../duel/meters.ts';
import { EXACT } from '../duel/tally.ts';
import { bestIn, duelsIn } from '../results/matchup.ts';
import type { Runner } from '../runner/runner.ts';
import { Trial } from '../runner/trial.ts';
import { changedInputs } from '../scenario/difference.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { criticalValue, estimate, RISK } from '../statistics/estimate.ts';
import { measure } from '../statistics/measure.ts';
import { TIMEOUT_METER } from '../statistics/strength.ts';
import type { Baseline } from './check/baseline.ts';
import { type Look, looksUpTo, type QuestionCount, type Risks } from './check/budget.ts';
import { type BandPosition, duelsNeeded, judge, roughly } from './check/judge.ts';
import { matchBaseline, NO_BASELINE, needsUpdate } from './check/match.ts';
import { driftQuestions, type OpenQuestion, promiseQuestion } from './check/open-questions.ts';
import { leastProbe, probeMatchups, type Sampled } from './check/probe.ts';
import { type Finding, type ScenarioCheck, worstOf } from './check/result.ts';
import { toleranceOf } from './check/tolerance.ts';
import { type Band, questionsOf } from './promises.ts';
import { hangsOnTimeouts } from './timeout-margin.ts';

/** One scenario to check. */
export interface CheckTarget {
  readonly name: string;
  readonly ruleset: Ruleset;
  /** Identifies the ruleset's code and version. Two rulesets with the same stamp play the same duels. */
  readonly stamp: string;
  readonly scenario: Scenario;
  /** The most duels for a matchup, or `EXACT`. */
  readonly cap: number;
  readonly baseline?: Baseline | undefined;
}

/**
 * Once a scenario has failed, its other metrics get only this many duels to show a drift. One that lies near its
 * tolerance might never be settled.
 */
const DUELS_AFTER_FAILURE = 50_000;

export function countQuestions({ ruleset, scenario, baseline }: CheckTarget): QuestionCount {
  const compared = baseline ? matchBaseline(ruleset, scenario, baseline).before.filter(Boolean).length : 0;
  return {
    main: questionsOf(ruleset, scenario).length + 2 * compared,
    other: (metersOf(ruleset).filter(({ isRepeat }) => !isRepeat).length - 2) * compared,
  };
}

const hasFailed = ({ standing }: OpenQuestion): boolean => standing === 'below' || standing === 'above';

function risksAt({ share }: Look, { isMain }: OpenQuestion, risks: Risks): [pass: number, fail: number] {
  return [risks.pass * share, (isMain ? risks.failMain : risks.failOther) * share];
}

/** Judges a question at one look. A pass or a failure must hold however the timed-out duels would have ended. */
function standingOf(question: OpenQuestion, look: Look, risks: Risks): OpenQuestion['standing'] {
  const { sure = question.band, possible = sure } = question.slack?.() ?? {};
  const against = (band: Band): BandPosition =>
    judge({ ...question, band }, look.duels, ...risksAt(look, question, risks));
  const strict = against(sure);
  if (strict === 'inside')
    return look.duels >= question.leastDuels(question.found?.value ?? 0) ? strict : 'unsettled';
  if (strict === 'unsettled') return strict;
  const lenient = against(possible);
  return lenient === 'inside' ? 'stalled' : lenient;
}

/** Plays to each look in turn. A matchup is played only while a question about it is still open. */
async function settle(
  questions: readonly OpenQuestion[],
  trials: readonly Trial[],
  looks: readonly Look[],
  risks: Risks,
  runner: Runner,
): Promise<void> {
  let open = questions;
  let [failed, played] = [false, 0];
  for (const look of looks) {
    const isMoot = failed && played >= DUELS_AFTER_FAILURE;
    const waiting = open.filter(({ isRare, before }) => !isRare() && !(isMoot && before));
    const wanted = new Set(waiting.flatMap(({ matchups }) => matchups));
    if (wanted.size === 0) return;
    await runner.play(
      [...wanted].map((at) => trials[at]),
      look.duels,
      'Checking',
    );
    played = look.duels;
    for (const question of open) {
      if (!question.matchups.every((at) => wanted.has(at))) continue;
      question.duels = played;
      question.found = question.estimate(RISK);
      if (question.before !== null) question.standing = standingOf(question, look, risks);
      failed ||= hasFailed(question);
    }
    open = open.filter(({ standing }) => standing === 'unsettled');
  }
}

function obstacleTo(question: OpenQuestion, last: Look, risks: Risks): Pick<Finding, 'needs' | 'timeouts'> {
  const { found, duels } = question;
  const slack = question.slack?.();
  if (slack && hangsOnTimeouts(found?.value, slack)) return { timeouts: slack.timeouts };
  const isInside = found !== null && found.value >= question.band[0] && found.value <= question.band[1];
  const band = (isInside ? slack?.sure : slack?.possible) ?? question.band;
  const needs = duelsNeeded({ ...question, band }, duels, ...risksAt(last, question, risks));
  const least = isInside && duels !== EXACT ? question.leastDuels(found.value) : 0;
  return { needs: needs && { ...needs, duels: Math.max(needs.duels, roughly(least)) } };
}

function findingOf(question: OpenQuestion, last: Look, risks: Risks): Finding {
  const { subject, kind, standing, found, duels, before, isRare } = question;
  const unsettled = isRare() ? 'rare' : 'inconclusive';
  const verdict = hasFailed(question) ? 'fail' : standing === 'inside' ? 'pass' : unsettled;
  const reach = criticalValue(RISK) * (before?.[1] ?? 0);
  const [floor, ceiling] =
    kind === 'rate' || (before?.[0] ?? 0) >= 0 ? [0, kind === 'rate' ? 1 : Infinity] : [-Infinity, Infinity];
  const baseline =
    before && estimate(before[0], Math.max(floor, before[0] - reach), Math.min(ceiling, before[0] + reach));
  return {
    ...subject,
    kind,
    verdict,
    found,
    duels: duels === EXACT ? 0 : duels,
    ...(baseline !== undefined && { baseline }),
    ...(verdict === 'inconclusive' && obstacleTo(question, last, risks)),
  };
}

/**
 * Checks one scenario's promises, and its drift from the baseline. `risks` is its share of the error budget of
 * all scenarios.
 */
export async function studyCheck(gate: CheckTarget, risks: Risks, runner: Runner): Promise<ScenarioCheck> {
  const { name, ruleset, stamp, scenario, cap, baseline } = gate;
  const tolerance = toleranceOf(scenario);
  const { before, ...coverage } = baseline ? matchBaseline(ruleset, scenario, baseline) : NO_BASELINE;
  const trials = scenario.matchups.map(
    (pairing) => new Trial(scenario.seed, pairing, [setupOf(ruleset, scenario, pairing)]),
  );

  const probing = trials.flatMap(({ setups: [setup] }, at) => {
    const old = before[at];
    if (!old?.probe || scenario.exact) return [];
    const isFit = old.probe[0] <= cap && old.probe[0] >= leastProbe(tolerance, risks.pass);
    return isFit ? [{ at, old: old as Sampled, setup }] : [];
  });
  const seed = baseline?.scenario.seed ?? 0;
  const probed = await probeMatchups({ game: ruleset, stamp, seed }, probing, runner);
  const probes = new Map(probing.map(({ at }, index) => [at, probed[index]]));

  const terms = { game: ruleset, tolerance, cap, risk: risks.pass };
  const promises = questionsOf(ruleset, scenario).map((question) => promiseQuestion(terms, question, trials));
  const drifts = trials.map((trial, at) => {
    const old = before[at];
    return old ? driftQuestions(terms, trial, at, old, probes.get(at)?.vouches ?? 'none') : [];
  });
  const looks = looksUpTo(cap);
  await settle([...promises, ...drifts.flat()], trials, looks, risks, runner);

  const found = (question: OpenQuestion): Finding => findingOf(question, looks[looks.length - 1], risks);
  const kept = promises.map(found);
  const drift = drifts.map((questions) =>
    questions.filter(({ standing }) => standing !== 'inside').map(found),
  );
  const verdicts = [...kept, ...drift.flat()].map(({ verdict }) => verdict);
  if (needsUpdate(coverage)) verdicts.push('inconclusive');
  return {
    name,
    verdict: worstOf(verdicts),
    ...(scenario.exact ? { cap: 0, exact: true } : { cap }),
    ...(scenario.max_rounds && { max_rounds: scenario.max_rounds }),
    tolerance,
    baseline: baseline ? 'checked' : 'none',
    ...(baseline?.matchups.every(({ exact }) => exact) && { exact_baseline: true }),
    changes: baseline ? changedInputs(ruleset, baseline.scenario, scenario) : [],
    ...coverage,
    matchups: trials.map((trial, at) => {
      const probe = probes.get(at);
      const { tallies } = trial.duels > 0 || !probe ? trial : probe.trial;
      return {
        a: trial.a,
        b: trial.b,
        ...duelsIn(trial),
        ...bestIn(tallies),
        probed: probe?.trial.duels ?? 0,
        unchanged: probe?.vouches === 'all',
        timeout_rate: measure(tallies[0], metersOf(ruleset), TIMEOUT_METER),
        ...(before[at] && { drift: worstOf(drift[at].map(({ verdict }) => verdict)) }),
      };
    }),
    promises: kept,
    drift: drift.flat(),
  };
}
