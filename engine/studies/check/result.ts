import type { MatchupEstimates } from '../../results/matchup.ts';
import type { ResultHead } from '../../results/result.ts';
import type { InputChange } from '../../scenario/difference.ts';
import type { Estimate } from '../../statistics/estimate.ts';
import type { QuestionSubject } from '../promises.ts';
import type { DuelsNeeded } from './judge.ts';
import type { Coverage } from './match.ts';
import type { Tolerance } from './tolerance.ts';

export type Verdict = 'pass' | 'fail' | 'inconclusive';

/** One question and its answer. For drift, `between` is the baseline's value give or take the tolerance. */
export interface Finding extends QuestionSubject {
  readonly kind: 'rate' | 'mean';
  /** `rare`: there is too little data to judge, and the verdict does not wait on it. */
  readonly verdict: Verdict | 'rare';
  readonly found: Estimate | null;
  /** The duels per matchup at which it was settled or given up. */
  readonly duels: number;
  /** For drift. */
  readonly baseline?: Estimate | null;
  /** If inconclusive. Null if there was nothing to count. */
  readonly needs?: DuelsNeeded | null;
  /** In place of `needs`, if no number of duels would settle it: the share of duels that timed out. */
  readonly timeouts?: number;
}

export interface MatchupCheck extends Pick<MatchupEstimates, 'exact' | 'best'> {
  readonly a: string;
  readonly b: string;
  /** Played on the scenario's seed. At most the cap. */
  readonly duels: number;
  /** The baseline's duels that were played again. */
  readonly probed: number;
  /** Whether the replayed duels show that the matchup plays as before. */
  readonly unchanged: boolean;
  /** Null if no duel was played. */
  readonly timeout_rate: Estimate | null;
  /** Absent if the baseline does not have this matchup. */
  readonly drift?: Verdict;
}

/** What a check found of one scenario. */
export interface ScenarioCheck extends Coverage {
  /** The scenario's file, relative to the folder that holds all the checked scenarios. */
  readonly name: string;
  readonly verdict: Verdict;
  /** 0 if the check is `exact`. */
  readonly cap: number;
  readonly exact?: true;
  /** If the scenario states one. */
  readonly max_rounds?: number;
  readonly tolerance: Tolerance;
  readonly baseline: 'checked' | 'updated' | 'none';
  /** The baseline that was checked is exact. */
  readonly exact_baseline?: true;
  /** If it was updated, the duels of the new baseline. */
  readonly recorded?: number;
  /** The inputs that differ from the baseline's. */
  readonly changes: readonly InputChange[];
  readonly matchups: readonly MatchupCheck[];
  readonly promises: readonly Finding[];
  /** The drift findings of every metric that did not pass. */
  readonly drift: readonly Finding[];
}

/** The shared keys, such as `scenario`, are those of the first scenario with the worst verdict. */
export interface CheckResult extends ResultHead<'check'> {
  readonly verdict: Verdict;
  readonly error_budget: number;
  readonly scenarios: readonly ScenarioCheck[];
}

export function worstOf(verdicts: readonly (Verdict | 'rare')[]): Verdict {
  return verdicts.includes('fail') ? 'fail' : verdicts.includes('inconclusive') ? 'inconclusive' : 'pass';
}
