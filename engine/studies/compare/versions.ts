// Two versions of a game's code may measure different things. Each tallies its own, and they are matched by name.
import { metersOf, placesAmong } from '../../duel/meters.ts';
import { Moment, type Tally } from '../../duel/tally.ts';
import type { Game } from '../../duel/types.ts';
import type { Definitions } from '../../results/result.ts';

/** Identifies one version of a game. */
export interface GameVersion {
  readonly name: string;
  readonly version: number;
  /** For a user's game: a digest of its source files. */
  readonly code?: string | undefined;
}

export interface Version extends GameVersion {
  /** The names of those that only this version has. */
  readonly metrics: readonly string[];
  readonly options: readonly string[];
}

export interface Versions {
  readonly before: Version;
  readonly after: Version;
}

/** The old game, with another name for any metric that is a rate in one version and a mean in the other. */
export function withDistinctMetrics<Old extends Game>(old: Old, game: Game): Old {
  const metrics = old.metrics.map((metric) =>
    game.metrics.some(({ name, kind }) => name === metric.name && kind !== metric.kind)
      ? { ...metric, name: `${metric.name}_before` }
      : metric,
  );
  return Object.create(old, { metrics: { value: metrics } });
}

/**
 * The old version's tally, with its meters in the new version's order. A meter that the old one lacks gets a
 * denominator of 0.
 */
export function inNewLayout(tally: Tally, old: Game, game: Game): Tally {
  const moments = placesAmong(metersOf(game), metersOf(old)).flatMap((place) =>
    place < 0
      ? Array(Moment.Size).fill(0)
      : tally.moments.slice(place * Moment.Size, (place + 1) * Moment.Size),
  );
  return { ...tally, moments };
}

function only<Item extends { readonly name: string }>(own: readonly Item[], other: readonly Item[]): Item[] {
  return own.filter(({ name }) => !other.some((one) => one.name === name));
}

/** The definitions of both versions, and what only one of them has. */
export function mergeVersions(
  [old, now]: readonly Definitions[],
  [before, after]: readonly GameVersion[],
): { readonly definitions: Definitions; readonly versions: Versions } {
  const own = (one: Definitions, other: Definitions): Pick<Version, 'metrics' | 'options'> => ({
    metrics: only(one.metrics, other.metrics).map(({ name }) => name),
    options: only(one.options, other.options).map(({ name }) => name),
  });
  return {
    definitions: {
      ...now,
      metrics: [...now.metrics, ...only(old.metrics, now.metrics)],
      options: [...now.options, ...only(old.options, now.options)],
    },
    versions: { before: { ...before, ...own(old, now) }, after: { ...after, ...own(now, old) } },
  };
}
