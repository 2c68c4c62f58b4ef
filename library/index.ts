// The entry `pommel`.
export type { DuelEvent } from '../engine/duel/replay.ts';
export { InputError, type Problem, RunError } from '../engine/errors.ts';
export type { Source } from '../engine/files/load.ts';
export type { MatchupEstimates, MatchupResult } from '../engine/results/matchup.ts';
export * from '../engine/ruleset.ts';
export type { Progress } from '../engine/runner/runner.ts';
export type { Scenario } from '../engine/scenario/scenario.ts';
export type { Estimate } from '../engine/statistics/estimate.ts';
export type { ReplayResult } from '../engine/studies/replay.ts';
export type { RunResult } from '../engine/studies/run.ts';
export type { Result } from '../reports/present.ts';
export type { Changes, Options } from './options.ts';
export { type ReportOptions, report } from './report.ts';
export { type ReplayOptions, replay, run } from './run.ts';
export { type WorkerOptions, worker } from './serve.ts';
export { init, schema } from './starters.ts';
