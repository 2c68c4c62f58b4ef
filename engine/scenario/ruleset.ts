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

/** A reason why values that are each legal cannot go together. */
export interface Objection {
  /** The fighter at fault. `path` is then relative to it, and may continue into its weapon or tactic. */
  readonly fighter?: string;
  readonly path: Path;
  readonly message: string;
  readonly fix?: string;
}

/** What a price formula charges for: a number by the step, or a special rule that a weapon has or lacks. */
export interface Trait {
  readonly name: string;
  readonly kind: 'step' | 'rule';
  /** The weapon's key that it is read from. */
  readonly key: string;
  /** How many steps the weapon has; for a rule, 1 or 0. */
  readonly amount: number;
  /** Keys to lay over the weapon, for one step more or to give it the rule. */
  readonly more?: Readonly<Record<string, unknown>> | undefined;
  /** The same for one step less, or to take the rule away. */
  readonly less?: Readonly<Record<string, unknown>> | undefined;
}

/** Circumstances in which a ranking might come out otherwise. Each part holds keys to set, written as in a scenario. */
export interface SuggestedCondition {
  /** Such as `heavy armor`. */
  readonly name: string;
  readonly fighter?: Readonly<Record<string, unknown>> | undefined;
  readonly rules?: Readonly<Record<string, unknown>> | undefined;
  readonly arena?: Readonly<Record<string, unknown>> | undefined;
}

/**
 * A game, with the schemas for reading its scenarios. Each schema is a strict object. Its output must be plain
 * JSON and valid as input again, because a result stores its resolved scenario.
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
  /**
   * Set on a shipped game whose name a user's game may also have. Its results and baselines then say `shipped:
   * true`.
   */
  readonly sharesName?: boolean;
  check?(setup: S): Objection[];
  /** Notices about a fighter's values that are legal but can have no effect. The scenario still plays. */
  remark?(fighter: S['sides'][0][0], setup: S): Objection[];
  /** Set by `compare` on the earlier of two versions, and passed on to its setups. */
  readonly isOld?: true;
  /** Whether it matters in this setup who is side a, beyond `arena.first`. A ranking then plays each pair both ways. */
  sidesDiffer?(setup: S): boolean;
  /** Figures worked out from a fighter and shown beside it, such as its point total. */
  describe?(fighter: S['sides'][0][0], setup: S): Record<string, number | string>;
  /**
   * For `roster`: the keys to change on the wielder so that it is as skilled with `weapon` as with its own. Both
   * arguments have their references expanded.
   */
  wield?(wielder: S['sides'][0][0], weapon: never): Record<string, unknown>;
  /** For `weights`: the stats worth stepping, as paths from the fighter. Default: all its numbers. */
  stats?(fighter: S['sides'][0][0]): Path[];
  /** For `build`: the keys to lay over a fighter whose value at `path` becomes `value`, such as skills that rise with it. */
  follow?(fighter: S['sides'][0][0], path: Path, value: unknown): Record<string, unknown>;
  /**
   * For `robust`: the conditions to try by default. It is asked for a roster's wielder, or else for each fighter, and
   * the answers are joined by name. Default: each number of the fighters and the rules, lower and higher.
   */
  conditions?(fighter: S['sides'][0][0], setup: S): SuggestedCondition[];
  /** For `price`: traits of the fighter's weapon. A key that none of them names is read by its type. */
  traits?(fighter: S['sides'][0][0]): Trait[];
  /** For a plain game: the keys of a fighter that its weapon overrides. */
  overridden?(fighter: Readonly<Record<string, unknown>>): string[];
  /**
   * For a plain game: the definition that its designer wrote, and a function that finds its words in a few trial
   * duels.
   */
  readonly written?: object;
  survey?(setups: readonly S[]): Vocabulary;
}
