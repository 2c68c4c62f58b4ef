import type { TacticChange } from '../../coach/changes.ts';
import type { BestMethod, SideName } from '../../duel/types.ts';
import type { MatchupEstimates } from '../../results/matchup.ts';
import type { ResultHead } from '../../results/result.ts';
import type { Estimate } from '../../statistics/estimate.ts';

/**
 * What a tactic gains for a fighter while the others play as written. It is measured on dice that no search
 * used.
 */
export interface Gain {
  /** The gain in its side's win rate. */
  readonly gain: Estimate;
  /** The gain in its side's score (wins plus half of the draws and timeouts), which is what `best` maximizes. */
  readonly score_gain: Estimate;
  readonly win_rate: Estimate;
}

export interface RankedChange extends Omit<TacticChange, 'place'> {
  /** The gain in win rate from this change and those before it. */
  readonly gain: Estimate;
}

/** The written tactic with a few changes. */
export interface ShortList extends Gain {
  /** A whole value for the fighter's `tactic`. */
  readonly tactic: unknown;
  /** The most important come first. */
  readonly changes: readonly RankedChange[];
}

/** Its own `gain` is that of its `tactic`, and exactly 0 if nothing better was confirmed. */
export interface Coached extends Gain {
  readonly name: string;
  readonly opponent: string;
  /** An index into `matchups`, and the fighter's side there. */
  readonly matchup: number;
  readonly side: SideName;
  /** A whole value for the fighter's `tactic`: `best`, or the short list if that does as well, or the present one. */
  readonly tactic: unknown;
  /** Null if the fighter plays `best` already. */
  readonly best: (Gain & { readonly method: BestMethod }) | null;
  /** Null if none was confirmed to gain. */
  readonly list: ShortList | null;
  /** The changes of `list`, in words. */
  readonly changes: readonly string[];
  /**
   * Other fighters of the matchup that would inherit a new tactic through `extends`. The gains are measured
   * without that effect.
   */
  readonly heirs: readonly string[];
}

export interface CoachResult extends ResultHead<'coach'> {
  readonly fighters: readonly Coached[];
  /** The matchups with the tactics as written. */
  readonly matchups: readonly MatchupEstimates[];
  /** Per matchup: with everyone playing `best`. Null if only one fighter was asked for. */
  readonly coached: readonly (MatchupEstimates | null)[];
  readonly duels: number;
}
