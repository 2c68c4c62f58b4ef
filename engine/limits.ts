/** Every limit on users' input. docs/limits.md states them. */
export const LIMITS = {
  fileBytes: 4 * 1024 * 1024,
  resultBytes: 500 * 1024 * 1024,
  workbookBytes: 32 * 1024 * 1024,
  /** The XML inside a workbook. */
  unpackedBytes: 32 * 1024 * 1024,
  /** Rows that hold anything. */
  sheetRows: 10_000,
  sheetColumns: 1000,
  /** From A1 to the last filled cell, over all of a workbook's tabs. */
  sheetCells: 5_000_000,
  cellLength: 1000,
  rowAttacks: 12,
  nesting: 32,
  /** Values in one file, after its YAML aliases are expanded. */
  values: 1_000_000,
  /** Problems listed at once. Checking stops at this many. */
  problems: 500,
  includes: 100,
  inheritance: 100,
  nameLength: 200,
  matchups: 125_000,
  /** Values of one `--vary`. */
  axisValues: 1000,
  /** That a scenario lists, or that `robust` plays. */
  conditions: 64,
  /** Matchups in the search of one `build`. */
  buildTries: 2000,
  sweepPoints: 50_000,
  duels: 2_000_000_000,
  rounds: 10_000,
  /** Ways to win that a ruleset may name. */
  ways: 50,
  workers: 256,
  /** For one duel, or one call of a ruleset's other functions. */
  rulesetSeconds: 6,
  /** The same for a replay that has to solve or learn `best` first. */
  solvingSeconds: 120,
  /** Dice in one expression. */
  dice: 100,
  faces: 1000,
  bonus: 10_000,
  diceTotal: 1_000_000,
  diceLength: 200,
  /** Expressions of one `pommel dice`. */
  diceCompared: 50,
  /** Parentheses within parentheses. */
  diceNesting: 10,
  /** Rolls of one exploding die. */
  explosions: 100,
  /** Different words that a plain game counts, and that it offers. */
  words: 250,
  conditionLength: 1000,
} as const;
