import type { Edit } from '../../engine/scenario/edit.ts';
import type { CheckArguments } from '../../reports/presenters/check/commands.ts';
import { type Options, typedChanges } from '../options.ts';
import { typedRuleset } from '../reproduce.ts';

export interface CheckOptions extends Options {
  /** Accept the present balance: write each scenario's baseline. Promises are still tested. */
  readonly update?: boolean | undefined;
  /** As `baseline: true` in every scenario that does not say otherwise. */
  readonly requireBaseline?: boolean | undefined;
  /** How far a rate may drift. Default `'1%'`. */
  readonly tolerance?: number | string | undefined;
  /** By what share of itself a mean may drift. Default `'2%'`. */
  readonly meanTolerance?: number | string | undefined;
  /** The chance of a false failure, and of a false pass, for the whole call. Default `'1%'`. */
  readonly errorBudget?: number | string | undefined;
  /** A file for a JUnit report. */
  readonly junit?: string | undefined;
  /** A file for a pull-request comment or a job summary. */
  readonly markdown?: string | undefined;
}

/** The options that stand for a scenario's keys, as edits. */
export function gateEdits({ tolerance, meanTolerance, errorBudget }: CheckOptions): Edit[] {
  return Object.entries({ tolerance, mean_tolerance: meanTolerance, error_budget: errorBudget })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({ path: [key], value, place: `--${key.replace('_', '-')}` }));
}

/** The options that a suggested command must repeat in order to ask the same question. */
export function typedFlags(options: CheckOptions): Pick<CheckArguments, 'flags' | 'gateFlags'> {
  const { ruleset, seed, exact, set } = options;
  return {
    flags: [
      ...(ruleset === undefined ? [] : ['--ruleset', typedRuleset(ruleset)]),
      ...(seed === undefined ? [] : [`--seed=${seed}`]),
      ...(exact ? ['--exact'] : []),
      ...typedChanges(set).flatMap((change) => ['--set', change]),
    ],
    gateFlags: gateEdits(options).map(({ place, value }) => `${place}=${value}`),
  };
}
