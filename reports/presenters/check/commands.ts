import type { ScenarioCheck } from '../../../engine/studies/check/result.ts';
import { shellLine } from '../../format.ts';

/** The path and flags with which a scenario was given to `check`, for the commands that a report suggests. */
export interface CheckArguments {
  readonly file: string;
  readonly baseline: string;
  readonly flags: readonly string[];
  /** Those that only `check` takes. */
  readonly gateFlags?: readonly string[];
}

// Kept outside the result, which must hold no paths. A result read from a file falls back on its scenario names.
const calls = new WeakMap<ScenarioCheck, CheckArguments>();

export function rememberArguments(check: ScenarioCheck, call: CheckArguments): void {
  calls.set(check, call);
}

export function argumentsOf(check: ScenarioCheck): CheckArguments {
  const { name } = check;
  return (
    calls.get(check) ?? { file: name, baseline: name.replace(/(?:\.\w+)?$/, '.baseline.json'), flags: [] }
  );
}

export function commandOf(
  check: ScenarioCheck,
  command: 'run' | 'compare' | 'check',
  ...more: string[]
): string {
  const { file, baseline, flags, gateFlags = [] } = argumentsOf(check);
  const own = command === 'check' ? gateFlags : [];
  return shellLine([
    'pommel',
    command,
    ...(command === 'compare' ? [baseline] : []),
    file,
    ...flags,
    ...own,
    ...more,
  ]);
}

/**
 * The command that shows more about a failure. If no input changed, the rules' code did, and `compare` would
 * show nothing.
 */
export function moreCommand(check: ScenarioCheck): string {
  return commandOf(check, check.changes.length > 0 ? 'compare' : 'run');
}
