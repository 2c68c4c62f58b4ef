import { metersOf } from '../duel/meters.ts';
import type { Runner } from '../runner/runner.ts';
import { Trial } from '../runner/trial.ts';
import { changedInputs } from '../scenario/difference.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { critical, estimate, RISK } from '../statistics/estimate.ts';
import type { Baseline } from './check/baseline.ts';
import { type Look, looksUpTo, type QuestionCount, type Risks } from './check/budget.ts';
import { driftInquiries, type Inquiry, promiseInquiry } from './check/inquiries.ts';
import { judge, needOf } from './check/judge.ts';
import { matchBaseline } from './check/match.ts';
import { BASELINE_STREAM, digestOf, leastProbe } from './check/probe.ts';
import { type Finding, type ScenarioCheck, worstOf } from './check/result.ts';
import { toleranceOf } from './check/terms.ts';
import { questionsOf } from './promises.ts';

/** One scenario to check. */
export interface Gate {
  readonly name: string;
  readonly ruleset: Ruleset;
  readonly scenario: Scenario;
  /** The most duels for a matchup. */
  readonly cap: number;
  readonly baseline?: Baseline | undefined;
}

/** Once a scenario has failed, its other metrics get this long to show a drift. One near its tolerance never would. */
const DUELS_AFTER_FAILURE = 50_000;

export function countQuestions({ ruleset, scenario, baseline }: Gate): QuestionCount {
  const compared = baseline ? matchBaseline(scenario, baseline).before.filter(Boolean).length : 0;
  return {
    main: questionsOf(ruleset, scenario).length + 2 * compared,
    other: (metersOf(ruleset).filter(({ isRepeat }) => !isRepeat).length - 2) * compared,
  };
}

const hasFailed = ({ standing }: Inquiry): boolean => standing === 'below' || standing === 'above';

function risksAt({ share }: Look, { isMain }: Inquiry, risks: Risks): [pass: number, fail: number] {
  return [risks.pass * share, (isMain ? risks.failMain : risks.failOther) * share];
}

/** Plays from look to look, each matchup only while a question waits on it. */
async function settle(
  inquiries: readonly Inquiry[],
  trials: readonly Trial[],
  looks: readonly Look[],
  risks: Risks,
  runner: Runner,
): Promise<void> {
  let open = inquiries;
  let [failed, played] = [false, 0];
  for (const look of looks) {
    const isMoot = failed && played >= DUELS_AFTER_FAILURE;
    const waiting = open.filter(({ isRare, before }) => !isRare && !(isMoot && before));
    const wanted = new Set(waiting.flatMap(({ matchups }) => matchups));
    if (wanted.size === 0) return;
    await runner.play(
      [...wanted].map((at) => trials[at]),
      look.duels,
      'Checking',
    );
    played = look.duels;
    for (const inquiry of open) {
      if (!inquiry.matchups.every((at) => wanted.has(at))) continue;
      inquiry.duels = played;
      inquiry.found = inquiry.estimate(RISK);
      if (inquiry.before !== null)
        inquiry.standing = judge(inquiry, played, ...risksAt(look, inquiry, risks));
      failed ||= hasFailed(inquiry);
    }
    open = open.filter(({ standing }) => standing === 'unsettled');
  }
}

function findingOf(inquiry: Inquiry, last: Look, risks: Risks): Finding {
  const { subject, kind, standing, found, duels, before, isRare } = inquiry;
  const unsettled = isRare ? 'rare' : 'inconclusive';
  const verdict = hasFailed(inquiry) ? 'fail' : standing === 'inside' ? 'pass' : unsettled;
  const reach = critical(RISK) * (before?.[1] ?? 0);
  const [floor, ceiling] =
    kind === 'rate' || (before?.[0] ?? 0) >= 0 ? [0, kind === 'rate' ? 1 : Infinity] : [-Infinity, Infinity];
  const baseline =
    before && estimate(before[0], Math.max(floor, before[0] - reach), Math.min(ceiling, before[0] + reach));
  return {
    ...subject,
    kind,
    verdict,
    found,
    duels,
    ...(baseline !== undefined && { baseline }),
    ...(verdict === 'inconclusive' && {
      needs: needOf(inquiry, duels, ...risksAt(last, inquiry, risks)),
    }),
  };
}

/** Is the balance still what we promised? `risks` are this scenario's part of a budget that covers them all. */
export async function studyGate(gate: Gate, risks: Risks, runner: Runner): Promise<ScenarioCheck> {
  const { name, ruleset, scenario, cap, baseline } = gate;
  const tolerance = toleranceOf(scenario);
  const { before = [], added = [], removed = [] } = baseline ? matchBaseline(scenario, baseline) : {};
  const trials = scenario.matchups.map(
    (pairing) => new Trial(scenario.seed, pairing, [setupOf(ruleset, scenario, pairing)]),
  );

  const probes = new Map<Trial, Trial>();
  const lengths = new Map<Trial, number>();
  trials.forEach((trial, at) => {
    const duels = before[at]?.probe[0] ?? 0;
    if (!baseline || duels > cap || duels < leastProbe(tolerance, risks.pass)) return;
    const probe = new Trial(baseline.scenario.seed, trial.pairing, trial.setups, BASELINE_STREAM);
    probes.set(trial, probe);
    lengths.set(probe, duels);
  });
  await runner.play([...probes.values()], (probe) => lengths.get(probe) ?? 0, 'Probing');
  const unchanged = trials.map((trial, at) => {
    const [probe, old] = [probes.get(trial), before[at]];
    return probe && old ? digestOf(probe.tallies[0], metersOf(ruleset), old.metrics) === old.probe[1] : false;
  });

  const promises = questionsOf(ruleset, scenario).map((question) =>
    promiseInquiry(ruleset, question, trials),
  );
  const drifts = trials.map((trial, at) => {
    const old = before[at];
    // A probe says too little of a rare event, which is listed all the same.
    return old
      ? driftInquiries(ruleset, trial, at, old, tolerance).filter(({ isRare }) => isRare || !unchanged[at])
      : [];
  });
  const looks = looksUpTo(cap);
  await settle([...promises, ...drifts.flat()], trials, looks, risks, runner);

  const found = (inquiry: Inquiry): Finding => findingOf(inquiry, looks[looks.length - 1], risks);
  const kept = promises.map(found);
  const drift = drifts.map((inquiries) =>
    inquiries.filter(({ standing }) => standing !== 'inside').map(found),
  );
  const verdicts = [...kept, ...drift.flat()].map(({ verdict }) => verdict);
  // A baseline that has none of the matchups vouches for nothing.
  if (baseline && added.length === trials.length) verdicts.push('inconclusive');
  return {
    name,
    verdict: worstOf(verdicts),
    cap,
    tolerance,
    baseline: baseline ? 'checked' : 'none',
    changes: baseline ? changedInputs(ruleset, baseline.scenario, scenario) : [],
    added,
    removed,
    matchups: trials.map((trial, at) => ({
      a: trial.a,
      b: trial.b,
      duels: trial.duels,
      probed: probes.get(trial)?.duels ?? 0,
      unchanged: unchanged[at],
      ...(before[at] && { drift: worstOf(drift[at].map(({ verdict }) => verdict)) }),
    })),
    promises: kept,
    drift: drift.flat(),
  };
}
