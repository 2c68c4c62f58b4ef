import { InputError } from '../engine/errors.ts';
import type { Source } from '../engine/files/load.ts';
import { type CompareResult, studyCompare } from '../engine/studies/compare.ts';
import type { Focus } from '../engine/studies/seat.ts';
import { type SweepResult, studySweep } from '../engine/studies/sweep.ts';
import { studyWeights, type WeightsResult } from '../engine/studies/weights.ts';
import type { Options } from './options.ts';
import { conduct, load } from './session.ts';

/** What did my edit change? `set` is the edit. */
export function compare(source: Source, options: Options): Promise<CompareResult>;
/** What changed from one scenario or result to another? `set` changes only the second. */
export function compare(before: Source, after: Source, options?: Options): Promise<CompareResult>;
export async function compare(
  before: Source,
  second: Source | Options = {},
  third?: Options,
): Promise<CompareResult> {
  // Not by `ruleset`, which is an option as well.
  const isScenario =
    third !== undefined || typeof second === 'string' || 'fighters' in second || 'include' in second;
  const [after, options]: [Source, Options] = isScenario
    ? [second, third ?? {}]
    : [before, second as Options];
  if (!isScenario && Object.keys(options.set ?? {}).length === 0) {
    throw new InputError({
      place: 'compare',
      message: 'there is nothing to compare with',
      fix: 'Give a change with --set, or a second file.',
    });
  }
  const old = await load(before, { ...options, set: undefined });
  const { draft, inputs } = await load(after, options, [old.draft]);
  return conduct(
    'compare',
    { draft, inputs: [...old.inputs, ...inputs], others: [old.draft] },
    options,
    (now, runner) =>
      studyCompare(now.ruleset.vocabulary ? { ...old.draft, ruleset: now.ruleset } : old.draft, now, runner),
  );
}

export interface SweepOptions extends Options {
  /** One axis or two, such as `'fighters.swordsman.st=8..16'`. */
  readonly vary: string | readonly string[];
}

/** Where does it flip? */
export async function sweep(source: Source, options: SweepOptions): Promise<SweepResult> {
  const vary = [options.vary ?? []].flat();
  return conduct('sweep', { ...(await load(source, options)), vary }, options, (draft, runner) =>
    studySweep(draft, runner, vary),
  );
}

export interface WeightsOptions extends Options, Focus {}

/** What is one point of each stat worth? Without a `fighter`, it asks of the first. */
export async function weights(source: Source, options: WeightsOptions = {}): Promise<WeightsResult> {
  return conduct('weights', await load(source, options), options, (draft, runner) =>
    studyWeights(draft, runner, options),
  );
}
