import type { z } from 'zod';
import type { Game, Setup, Vocabulary } from '../duel/types.ts';
import type { SheetFormat } from '../sheets/format.ts';

export type Path = readonly (string | number)[];

/** A top-level section of named entries, such as `weapons`. The engine adds `extends`, `label` and `cost`. */
export interface Catalog {
  readonly entry: z.ZodObject;
  /** The fighter's keys that hold one entry, by name or written in place. */
  readonly fields?: readonly string[];
  /** What a field holds when the fighter does not say. */
  readonly defaults?: Readonly<Record<string, string>>;
  /** Entries that every scenario has, written as in a scenario. */
  readonly presets?: Readonly<Record<string, unknown>>;
  /** Hand every entry to each matchup, in `setup.shared`. */
  readonly shared?: boolean;
}

/** Why values that are each legal cannot go together. */
export interface Objection {
  /** The fighter at fault. `path` then starts at it, and may run on into its weapon or tactic. */
  readonly fighter?: string;
  readonly path: Path;
  readonly message: string;
  readonly fix?: string;
}

/**
 * A game, with what it takes to read its scenarios. Each schema is a strict object whose output is
 * plain JSON and valid input again, because a result holds its resolved scenario.
 */
export interface Ruleset<S extends Setup = Setup> extends Game<S> {
  /** A fighter's own keys. The engine adds `extends`, `label`, `cost` and the catalogs' fields. */
  readonly fighter: z.ZodObject;
  readonly rules?: z.ZodObject;
  readonly arena?: z.ZodObject;
  readonly catalogs?: Readonly<Record<string, Catalog>>;
  /** How its weapons are written in a spreadsheet. Without it, a sheet's headers are the weapon's keys. */
  readonly sheet?: SheetFormat;
  /** The most fighters on a side. Default 1. */
  readonly sideSize?: number;
  /** A short, commented scenario for `pommel init`. */
  readonly starter?: string;
  /** For a shipped game whose name a user's own may have too. Its results and baselines then say `shipped: true`. */
  readonly sharesName?: boolean;
  check?(setup: S): Objection[];
  /** What is legal in a fighter, but can have no effect. The user is told, and the scenario plays. */
  remark?(fighter: S['sides'][0][0], setup: S): Objection[];
  /** Set by `compare` on the earlier of two versions, and passed on to its setups. */
  readonly isOld?: true;
  /** Whether it matters in this setup who is side a, beyond `arena.first`. A ranking then plays each pair both ways. */
  sidesDiffer?(setup: S): boolean;
  /** Figures worked out from a fighter and shown beside it, such as its point total. */
  describe?(fighter: S['sides'][0][0], setup: S): Record<string, number | string>;
  /**
   * For `roster`: the keys to lay over the wielder so that it holds `weapon` as well as it holds its own.
   * Both come with their references written out.
   */
  wield?(wielder: S['sides'][0][0], weapon: never): Record<string, unknown>;
  /** For `weights`: the stats worth stepping, as paths from the fighter. Default: all its numbers. */
  stats?(fighter: S['sides'][0][0]): Path[];
  /** For a plain game: the keys of a fighter that its weapon takes the place of. */
  overridden?(fighter: Readonly<Record<string, unknown>>): string[];
  /** For a plain game: what its designer wrote, and the words that a few duels of these setups come upon. */
  readonly written?: object;
  survey?(setups: readonly S[]): Vocabulary;
}
