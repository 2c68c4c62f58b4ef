import type { MatchupEstimates } from '../engine/results/matchup.ts';
import { labeler } from './names.ts';
import { tellBest } from './presenters/basis.ts';
import { presentCheck } from './presenters/check.ts';
import { presentCoach } from './presenters/coach.ts';
import { presentCompare } from './presenters/compare.ts';
import { presentDice } from './presenters/dice.ts';
import { presentReplay } from './presenters/replay.ts';
import { presentRun } from './presenters/run.ts';
import { presentSweep } from './presenters/sweep.ts';
import { presentTune } from './presenters/tune.ts';
import { presentValidate } from './presenters/validate.ts';
import { presentWeights } from './presenters/weights.ts';
import { presentWorth } from './presenters/worth.ts';
import type { Report } from './report.ts';
import type { Result } from './result.ts';

/** By the command whose result each presents. */
const PRESENTERS = {
  run: presentRun,
  replay: presentReplay,
  compare: presentCompare,
  sweep: presentSweep,
  weights: presentWeights,
  validate: presentValidate,
  tune: presentTune,
  coach: presentCoach,
  worth: presentWorth,
  check: presentCheck,
  dice: presentDice,
} as const satisfies Record<Result['command'], unknown>;

export type { Result };

export const COMMANDS: readonly string[] = Object.keys(PRESENTERS);

/** `check` and `coach` say for themselves how `best` was played. */
function matchupsIn(result: Result): readonly MatchupEstimates[] {
  if (result.command === 'sweep') return result.points.flatMap(({ matchups }) => matchups);
  return 'matchups' in result && result.command !== 'coach' ? (result.matchups ?? []) : [];
}

/** `source` stands for the result's file in any command that the report suggests. */
export function present(result: Result, source = 'result.json'): Report {
  const report = (PRESENTERS[result.command] as (result: Result, source: string) => Report)(result, source);
  if (result.command === 'dice') return report;
  // Every figure rests on how the sheet was read, so what it left out comes straight after the main finding.
  const findings = report.findings.toSpliced(1, 0, ...(result.sheet_notes ?? []));
  return { ...report, findings: [...findings, ...tellBest(matchupsIn(result), labeler(result))] };
}
