import type { ScenarioCheck } from '../../../engine/studies/check/result.ts';
import { shellLine } from '../../format.ts';

/** How a scenario was named to `check`. */
export interface CheckArguments {
  readonly file: string;
  readonly baseline: string;
  readonly flags: readonly string[];
  /** Those that only `check` takes. */
  readonly gateFlags?: readonly string[];
}

// Kept beside the result, which holds no paths. One read back from a file goes by its names.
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

/** The command that shows more of a failure. With no input changed there is nothing to compare: the rules' code has. */
export function moreCommand(check: ScenarioCheck): string {
  return commandOf(check, check.changes.length > 0 ? 'compare' : 'run');
}
