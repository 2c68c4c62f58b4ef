/** A filled cell, or one part of it. */
export interface SheetCell {
  readonly text: string;
  /** Such as `armory.csv:B7`. */
  readonly place: string;
  /** There was no such cell and `split` supplied the value, so it is reported as a default. */
  readonly assumed?: boolean;
}

/** A row's filled cells, by the key of their column. */
export type SheetRow = Readonly<Record<string, SheetCell | undefined>>;

export interface SheetColumn {
  /** Headers that name it, besides its key. Case, spaces and punctuation do not count. */
  readonly headers?: readonly string[];
  /**
   * Headers that may mean something else. One is used only if no other column is a better match and some cell
   * `fits`.
   */
  readonly vagueHeaders?: readonly string[];
  /** Whether a cell looks like one of this column. */
  fits?(text: string): boolean;
  /**
   * Headers that are never used without asking. If the key has no column, Pommel asks whether such a column is
   * meant.
   */
  readonly likeHeaders?: readonly string[];
  /** A blank says that the weapon has none, so it is not reported as a default. */
  readonly blankIsNone?: boolean;
  /** The key itself is not accepted as a header, because sheets commonly mean something else by that word. */
  readonly keyMisleads?: boolean;
  /** Units that a cell or the header may name, each with its size in the game's own unit. */
  readonly units?: Readonly<Record<string, number>>;
  /**
   * For a column whose values may contain a slash: whether this text's slash is part of the value, and does not
   * separate two attacks.
   */
  keepsSlash?(text: string): boolean;
  /** A later attack that leaves it blank takes the value of the attack before. A function says which attacks do. */
  readonly carries?: boolean | ((attack: Readonly<Record<string, unknown>>) => boolean);
  /** A value that means the same as a blank cell. */
  readonly usual?: unknown;
  /** For a key of both a weapon and an attack: a cell is its own attack's alone, and never the whole weapon's. */
  readonly isPerAttack?: boolean;
  /** For a column that is not itself a key of a weapon: the key that `split` makes from it. */
  readonly feeds?: string;
  /**
   * The keys that a cell sets, if more than its own. A key that also has its own column takes the value from
   * there. Throws a `TextError`.
   */
  read?(text: string): Record<string, unknown>;
}

/** How a game's weapons are written in a spreadsheet. Every key of a weapon is a column without being listed. */
export interface SheetFormat {
  readonly columns?: Readonly<Record<string, SheetColumn>>;
  /** What a weapon does not give is left to its wielder, and is not reported as a default. */
  readonly isPartial?: boolean;
  /** The key that a section row gives to the weapons under it. */
  readonly section?: string;
  /** What a section's heading says of the weapons under it: words to add to their lists, or that they cannot be played. */
  underHeading?(heading: string): {
    readonly adds?: Readonly<Record<string, string>>;
    readonly refusal?: string;
  };
  /** Coins that prices may mix, each with its worth in the usual one. */
  readonly coins?: Readonly<Record<string, number>>;
  /** Headers of columns that the game does not use, so that Pommel never asks whether one holds a missing key. */
  readonly otherHeaders?: readonly string[];
  /** Whether a name only says how the weapon above is used, such as `two hands`. */
  continues?(name: string): boolean;
  /**
   * For a weapon with a list of attacks: splits a row into its attacks, each with its own cells. `weapon` has
   * the name and the section's key, which may come from a row above.
   */
  split?(row: SheetRow, weapon: SheetRow): SheetRow[];
  /** The keys that a sheet should give for a weapon with this first attack, since they decide duels. Default: all. */
  expects?(first: Readonly<Record<string, unknown>>): readonly string[];
  /** Words to add to the name, if a later attack cannot be part of the same weapon as the first. */
  variant?(
    first: Readonly<Record<string, unknown>>,
    later: Readonly<Record<string, unknown>>,
  ): string | undefined;
}
