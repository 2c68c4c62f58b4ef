/** A filled cell, or one part of it. */
export interface SheetCell {
  readonly text: string;
  /** Such as `armory.csv:B7`. */
  readonly place: string;
  /** `split` made it up for want of a cell, so it is reported as a default. */
  readonly assumed?: boolean;
}

/** A row's filled cells, by the key of their column. */
export type SheetRow = Readonly<Record<string, SheetCell | undefined>>;

export interface SheetColumn {
  /** Headers that name it, besides its key. Case, spaces and punctuation do not count. */
  readonly headers?: readonly string[];
  /** Headers that may mean something else. One is taken if no other column fits better and a cell `fits`. */
  readonly vagueHeaders?: readonly string[];
  /** Whether a cell looks like one of this column. */
  fits?(text: string): boolean;
  /** Headers that are never taken unasked. Where the key has no column, Pommel asks whether such a one is it. */
  readonly likeHeaders?: readonly string[];
  /** A blank says that the weapon has none, so it is not reported as a default. */
  readonly blankIsNone?: boolean;
  /** Its key is no header of it, because sheets commonly mean something else by that word. */
  readonly keyMisleads?: boolean;
  /** Units that a cell or the header may name, each with its size in the game's own unit. */
  readonly units?: Readonly<Record<string, number>>;
  /** For a column whose values may hold a slash: whether it does here, and so joins no values of two attacks. */
  keepsSlash?(text: string): boolean;
  /** A second attack that leaves it blank has the value of the one before. A function says which attacks do. */
  readonly carries?: boolean | ((attack: Readonly<Record<string, unknown>>) => boolean);
  /** A value that says no more than a blank does. */
  readonly usual?: unknown;
  /** For a column that is no weapon key: the key that `split` makes of it. */
  readonly feeds?: string;
  /** The keys that a cell sets, if not just its own. One that has a column too yields to it. Throws a `TextError`. */
  read?(text: string): Record<string, unknown>;
}

/** How a game's weapons are written in a spreadsheet. Every key of a weapon is a column without being listed. */
export interface SheetFormat {
  readonly columns?: Readonly<Record<string, SheetColumn>>;
  /** What a weapon does not give is left to its wielder, and is not reported as a default. */
  readonly isPartial?: boolean;
  /** The key that a section row gives to the weapons under it. */
  readonly section?: string;
  /** Headers of columns that the game has no use for, and that are never one of its keys under another name. */
  readonly otherHeaders?: readonly string[];
  /** Whether a name only says how the weapon above is used, such as `two hands`. */
  continues?(name: string): boolean;
  /**
   * For a weapon with a list of attacks: those of a row, each with the cells that are its own. `weapon` has the
   * name and the section's key, which may stand in a row above.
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
