import type { Source } from '../engine/files/load.ts';
import type { Pairing } from '../engine/scenario/scenario.ts';
import { type ReplayResult, studyReplay } from '../engine/studies/replay.ts';
import { type RunResult, studyRun } from '../engine/studies/run.ts';
import type { Options } from './options.ts';
import { pluginOf } from './plugins.ts';
import { conduct, load } from './session.ts';

/** Who beats whom, and how? */
export async function run(source: Source, options: Options = {}): Promise<RunResult> {
  return conduct('run', await load(source, options), options, studyRun);
}

export interface ReplayOptions extends Options {
  /** The duel's index, from 0. */
  readonly duel: number | string;
  /** `'x,y'` or `['x', 'y']`. Default: the scenario's first. */
  readonly matchup?: string | Pairing | undefined;
  /** A supply of dice other than the usual one, as an error in a search may name. */
  readonly stream?: string | undefined;
}

/** What happened in that duel, die by die? */
export async function replay(source: Source, options: ReplayOptions): Promise<ReplayResult> {
  return conduct('replay', await load(source, options), options, async (draft) =>
    studyReplay(draft, options.duel, options.matchup, options.stream, pluginOf(draft.ruleset)),
  );
}
