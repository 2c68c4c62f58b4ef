import type { Source } from '../engine/files/load.ts';
import type { Focus } from '../engine/studies/seat.ts';
import { type SweepResult, studySweep } from '../engine/studies/sweep.ts';
import { studyWeights, type WeightsResult } from '../engine/studies/weights.ts';
import type { Options } from './options.ts';
import { conduct, load } from './session.ts';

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
