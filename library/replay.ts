import type { Source } from '../engine/files/load.ts';
import { resolve } from '../engine/scenario/resolve.ts';
import type { Pairing } from '../engine/scenario/scenario.ts';
import { namesInOrder, type ReplayResult, studyReplay } from '../engine/studies/replay.ts';
import { chooseSideOrder, isSideOrderOpen } from '../engine/studies/side-order.ts';
import type { Options } from './options.ts';
import { pluginOf } from './plugins.ts';
import { load, playAndWrite, withSideOrder } from './session.ts';

export interface ReplayOptions extends Options {
  /** The duel's index, from 0. */
  readonly duel: number | string;
  /** `'x,y'` or `['x', 'y']`. Default: the scenario's first. */
  readonly matchup?: string | Pairing | undefined;
  /** The dice stream to use, if an error message named one. */
  readonly stream?: string | undefined;
}

/** What happened in that duel, die by die? */
export async function replay(source: Source, options: ReplayOptions): Promise<ReplayResult> {
  return playAndWrite('replay', await load(source, options), options, async (draft, runner) => {
    const { duel, matchup, stream } = options;
    // Pilot duels are played only if they decide which matchup is meant.
    const isTurned =
      matchup !== undefined && isSideOrderOpen(draft) && !namesInOrder(resolve(draft), matchup);
    const played = await (isTurned ? withSideOrder(draft, runner) : chooseSideOrder(draft, []));
    return studyReplay(played, duel, matchup, stream, pluginOf(draft.ruleset));
  });
}
