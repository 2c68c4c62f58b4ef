// The shape of an entry in the list of studies, ./studies.ts.
import type { MatchupEstimates } from '../engine/results/matchup.ts';
import type { Runner } from '../engine/runner/runner.ts';
import type { Draft } from '../engine/scenario/draft.ts';

/** A flag of one command. `--old-ruleset` reaches the study as the option `oldRuleset`. */
export interface Flag {
  /** Such as `--fighter <name>`. */
  readonly usage: string;
  readonly help: string;
  /** The option is then a list. */
  readonly repeatable?: boolean;
  readonly default?: string;
}

/** All that the command line, the library and the page know of a study. `Own` is the options that its flags give. */
export interface Study<Own, Answer, Shown = unknown> {
  /** What it answers, for the help. */
  readonly question: string;
  /** The arguments of a typical use, for the help. */
  readonly example: string;
  /** Besides those that all studies take. */
  readonly flags?: readonly Flag[];
  /**
   * Plays the trials of one scenario. A study whose input is anything else, such as two scenarios, has no plan
   * here: it has a function of its own in library/ and a command in cli/commands/.
   */
  plan?(draft: Draft, runner: Runner, options: Own): Promise<Answer>;
  /**
   * Every setup that it plays comes from `setupOf`, unchanged, and so carries the scenario's `conditions`. Without
   * this, a scenario that has any is refused.
   */
  readonly takesConditions?: boolean;
  /** It plays duels even where the scenario is `exact`, so the seed always matters. */
  readonly alwaysRolls?: boolean;
  /**
   * Loaded on demand, so that `--json` does not load any chart or table code. `source` names the result in
   * suggested commands.
   */
  presenter(): Promise<(result: Answer, source: string) => Shown>;
  /** Every name that its charts can have, so that a clash with a user's file is found before any duel is played. */
  readonly charts?: RegExp;
  /** The same for its tables. */
  readonly tables?: RegExp;
  /** The options with which the page plays it again after an edit. Without them, the page only says what changed. */
  optionsOf?(result: Answer): Own | undefined;
  /** The matchups for the report's note on how `best` was played. Default: the result's `matchups`. */
  matchupsOf?(result: Answer): readonly MatchupEstimates[];
}
