import type { Source } from '../engine/files/load.ts';
import { type CoachResult, studyCoach } from '../engine/studies/coach.ts';
import type { Focus } from '../engine/studies/seat.ts';
import { studyTune, type TuneResult } from '../engine/studies/tune.ts';
import { studyWorth, type WorthResult } from '../engine/studies/worth.ts';
import type { Options } from './options.ts';
import { conduct, load } from './session.ts';

export interface FocusOptions extends Options, Focus {}

/** Is this the weapon, or how it was played? */
export async function coach(source: Source, options: FocusOptions = {}): Promise<CoachResult> {
  return conduct('coach', await load(source, options), options, (draft, runner) =>
    studyCoach(draft, runner, options),
  );
}

/** What is each rule worth to a fighter? */
export async function worth(source: Source, options: FocusOptions = {}): Promise<WorthResult> {
  return conduct('worth', await load(source, options), options, (draft, runner) =>
    studyWorth(draft, runner, options),
  );
}

export interface TuneOptions extends Options {
  /** What may change, such as `'weapons.*.damage=~2'`. */
  readonly vary: string | readonly string[];
}

/** What is the smallest change that meets `expect`? The scenario's file is left as it is. */
export async function tune(source: Source, options: TuneOptions): Promise<TuneResult> {
  const vary = [options.vary ?? []].flat();
  return conduct('tune', { ...(await load(source, options)), vary }, options, (draft, runner) =>
    studyTune(draft, runner, vary),
  );
}
