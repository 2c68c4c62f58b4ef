import { presentReplay } from './presenters/replay.ts';
import { presentRun } from './presenters/run.ts';
import type { Report } from './report.ts';

/** By the command whose result each presents. */
const PRESENTERS = {
  run: presentRun,
  replay: presentReplay,
} as const;

/** The result of any command. Its `command` tells which. */
export type Result = Parameters<(typeof PRESENTERS)[keyof typeof PRESENTERS]>[0];

export function present(result: Result): Report {
  return (PRESENTERS[result.command] as (result: Result) => Report)(result);
}
