import type { CheckResult } from '../engine/studies/check/result.ts';
import type { CoachResult } from '../engine/studies/coach.ts';
import type { CompareResult } from '../engine/studies/compare.ts';
import type { DiceResult } from '../engine/studies/dice.ts';
import type { ReplayResult } from '../engine/studies/replay.ts';
import type { RunResult } from '../engine/studies/run.ts';
import type { SweepResult } from '../engine/studies/sweep.ts';
import type { TuneResult } from '../engine/studies/tune.ts';
import type { ValidateResult } from '../engine/studies/validate.ts';
import type { WeightsResult } from '../engine/studies/weights.ts';
import type { WorthResult } from '../engine/studies/worth.ts';

// Apart from the presenters, so that the library's types do not bring in those of the charts.

/** The result of any command. Its `command` tells which. */
export type Result =
  | RunResult
  | ReplayResult
  | CompareResult
  | SweepResult
  | WeightsResult
  | CheckResult
  | ValidateResult
  | TuneResult
  | CoachResult
  | DiceResult
  | WorthResult;
