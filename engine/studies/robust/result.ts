import type { MatchupEstimates } from '../../results/matchup.ts';
import type { ResultHead } from '../../results/result.ts';
import type { Estimate } from '../../statistics/estimate.ts';
import type { ConditionList, LeftOutCondition } from './conditions.ts';

export interface RobustCondition {
  readonly name: string;
  /** What it sets, by path. */
  readonly values: Readonly<Record<string, unknown>>;
  /** How far it moves a strength from the reference's, on average. */
  readonly shift: number;
  /** Spearman's correlation of its ranking with the reference's. Null for two fighters, or if all are tied. */
  readonly correlation: number | null;
  /** The fighters that it moves beyond doubt. The chance that any in the whole result is wrong is 5%. */
  readonly moved: readonly string[];
  /** Those that were played, with only their rates of wins, draws and timeouts. */
  readonly matchups: readonly MatchupEstimates[];
}

/** Each list has an item for each condition. */
export interface RobustFighter {
  readonly name: string;
  readonly strengths: readonly Estimate[];
  /** Its strength less that under the reference. */
  readonly changes: readonly Estimate[];
  /** From 1, by the strengths' values. */
  readonly ranks: readonly number[];
  /** The conditions in which it is weakest and strongest. Null where luck could explain it. */
  readonly weakest_in: number | null;
  readonly strongest_in: number | null;
  /** Whether its interval is on the same side of 50% under every condition. */
  readonly everywhere: 'above' | 'below' | null;
  /** Those whose intervals lie below its own under every condition. */
  readonly always_ahead_of: readonly string[];
}

/** Two fighters, each of which is ahead beyond doubt under some condition. */
export interface Reversal {
  readonly fighters: readonly [string, string];
  /** For each of the two: the condition in which it leads most clearly. */
  readonly leads_in: readonly [number, number];
}

export interface RobustResult extends ResultHead<'robust'> {
  readonly source: ConditionList['source'];
  readonly conditions: readonly RobustCondition[];
  /** The index of the condition that changes are taken from: the scenario as written, or else the first. */
  readonly reference: number;
  /** How many foes each fighter met under each condition. Null if it met all of them. */
  readonly foes: number | null;
  /** Strongest first, under the reference. */
  readonly fighters: readonly RobustFighter[];
  /** Clearest first. */
  readonly reversals: readonly Reversal[];
  readonly left_out: readonly LeftOutCondition[];
}
