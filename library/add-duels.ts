// A run's result carries its tallies, so that a longer run of it need not play those duels again.
import { diceStamp } from '../engine/duel/dice-stamp.ts';
import { type LoadedScenario, nameOf, type Source } from '../engine/files/load.ts';
import { serializeResult } from '../engine/results/serialize.ts';
import { LEAST_STORED_DUELS } from '../engine/resume/result-journal.ts';
import type { Ruleset } from '../engine/scenario/ruleset.ts';
import type { RunResult, StoredTally } from '../engine/studies/run.ts';
import { digestOf } from './overwrite.ts';
import { stampOf } from './plugins.ts';

/** A result that may be added to. */
export interface EarlierRun {
  /** Keyed by `of`. */
  readonly tallies: Map<string, StoredTally>;
  readonly checksum: string;
}

const playerOf = (ruleset: Ruleset): string => `${stampOf(ruleset)}, dice ${diceStamp()}`;

/** A checksum of the data and not of the file, so line endings, indentation and encoding do not change it. */
const checksumOf = (result: Partial<RunResult>): string =>
  digestOf(serializeResult({ ...result, checksum: undefined }));

export function withTallies(result: RunResult, tallies: readonly StoredTally[], ruleset: Ruleset): RunResult {
  if (tallies.length === 0) return result;
  const whole = { ...result, tallies, played_by: playerOf(ruleset) };
  return { ...whole, checksum: checksumOf(whole) };
}

export function afresh(source: Source, cause: string): string {
  return `Every duel is played afresh, because ${nameOf(source)} ${cause}.`;
}

function obstacleIn(stored: Partial<RunResult>, ruleset: Ruleset): string | undefined {
  if (stored.command !== 'run') return 'is not the result of a run';
  if (stored.tallies === undefined)
    return `has no tallies to add to: it is exact, has under ${LEAST_STORED_DUELS} duels a matchup, or is from release 0.3.0 or before`;
  if (stored.played_by !== playerOf(ruleset))
    return 'was played by another version of the game, of Pommel or of its dice';
  return stored.checksum === checksumOf(stored) ? undefined : 'has been edited';
}

/**
 * Undefined if the source is not a result, or is one that cannot be added to. In that case `notify` is told why.
 */
export async function earlierRun(
  source: Source,
  { draft, readStored }: LoadedScenario,
  notify: (notice: string) => void,
): Promise<EarlierRun | undefined> {
  const stored = (await readStored?.()) as Required<RunResult> | undefined;
  if (!stored) return undefined;
  const obstacle = obstacleIn(stored, draft.ruleset);
  if (obstacle) return void notify(afresh(source, obstacle));
  return { tallies: new Map(stored.tallies.map((tally) => [tally.of, tally])), checksum: stored.checksum };
}
