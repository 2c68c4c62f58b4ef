import type { Dice } from '../dice/dice.ts';
import type { DamageCounts } from './damage.ts';

/** 0 is side `a`, 1 is side `b`. */
export type Side = 0 | 1;
export const SIDE_NAMES = ['a', 'b'] as const;
export type SideName = (typeof SIDE_NAMES)[number];

/** How a round left the duel. `Ongoing` after the last round is a timeout. */
export enum Outcome {
  Ongoing = 0,
  AWins = 1,
  BWins = 2,
  Draw = 3,
}

/** 1 for a win, 0 for a loss, and a half for a draw or a timeout. */
export function scoreOf(outcome: Outcome, side: Side): number {
  return outcome === Outcome.AWins + side ? 1 : outcome === Outcome.BWins - side ? 0 : 0.5;
}

/** An entry of the scenario, such as a fighter or a weapon, with the name that it goes by. */
export type Named<Entry> = Entry & { readonly name: string };

/** All that one matchup depends on, as plain checked data with every reference written out. */
export interface Setup<Fighter = unknown, Rules = unknown, Arena = unknown> {
  readonly rules: Rules;
  readonly arena: Arena;
  /** No duel is longer. It is 100,000 if the scenario states no `max_rounds`, and stalemates are then ended early. */
  readonly maxRounds: number;
  readonly sides: readonly [readonly Named<Fighter>[], readonly Named<Fighter>[]];
  /** The ruleset's shared catalogs, whole. */
  readonly shared: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  readonly vocabulary?: Vocabulary;
  /** Set when `compare` has two versions of a game and the earlier version is to play this setup. */
  readonly isOld?: true;
  /** Only within the engine: what takes the place of the parts above, each in its share of the duels. */
  readonly conditions?: readonly ConditionSetup[];
}

export interface ConditionSetup extends Pick<Setup, 'rules' | 'arena' | 'sides' | 'shared'> {
  readonly name: string;
  /** The shares of a setup's conditions add up to 1. */
  readonly share: number;
}

/** The words that a plain game was seen to pass to `count` and `choose` in a scenario. */
export interface Vocabulary {
  readonly counts: readonly string[];
  readonly options: readonly string[];
  /**
   * Room for this many more words in each list, which are accepted but not measured. Without it, a new word
   * throws `UnknownWordError`.
   */
  readonly spare?: number;
}

/** A number measured per side, as one count over another. */
export interface Metric {
  readonly name: string;
  readonly label: string;
  readonly definition: string;
  /** A rate lies between 0 and 1. */
  readonly kind: 'rate' | 'mean';
  /** The counters to add up. The prefix `foe.` reads the other side's counter, and a leading `-` subtracts it. */
  readonly count: readonly string[];
  /** The denominator, written like `count`. Without it, the metric is per duel. */
  readonly per?: readonly string[];
  /**
   * `headline` metrics go in the main table. The `fate` rates say what became of a side's attacks, and add up to
   * 1.
   */
  readonly role?: 'headline' | 'fate';
}

/** Something that a fighter may choose to do. Results say how often it was open, and how often used. */
export interface Option {
  /** As tactics and `rules.banned` spell it. */
  readonly name: string;
  /** The rulebook's id for it. */
  readonly rule: string;
  readonly label: string;
}

/** A way in which a duel can be won. Results split each side's wins by these. */
export interface Way {
  /** As `wins_by` and `expect` spell it. */
  readonly name: string;
  /** Follows "wins" in a sentence: `by a pin`. */
  readonly label: string;
  /** The rulebook's id for it. */
  readonly rule?: string;
}

/** One step of a replay. The engine adds the round, the dice rolled since the last step, and the `view`. */
export interface Step {
  /** A word for programs, such as `attack` or `damage`. */
  readonly kind: string;
  /** The rulebook's id. */
  readonly rule: string;
  readonly side?: Side;
  /** A whole sentence, names included, dice and modifiers left out. */
  readonly text: string;
  /** What made up the target number or the result: the base first. Later terms of 0 are dropped. */
  readonly terms?: readonly Term[];
  /** What the terms come to, after any cap. */
  readonly total?: number;
}

export interface Term {
  readonly label: string;
  readonly value: number;
  readonly rule?: string;
}

export type Trace = (step: Step) => void;

/**
 * What the engine hands a duel: dice, counters and a trace. A batch, a replay and a rule test differ only in
 * this.
 */
export interface Table {
  readonly dice: Dice;
  /** Per side, indexed as the game's `counters`. */
  readonly counts: readonly [Float64Array, Float64Array];
  /** Per side, indexed as the game's `options`. */
  readonly open: readonly [Float64Array, Float64Array];
  readonly used: readonly [Float64Array, Float64Array];
  /** A game that records each blow here gets the distributions of damage. */
  readonly damage: DamageCounts;
  /** Undefined in a batch. Call it as `trace?.(...)`, so that a batch never builds the argument. */
  readonly trace: Trace | undefined;
  /** A heartbeat. Call it regularly during long work, such as solving, or the work is stopped as a hang. */
  readonly beat: () => void;
}

/** A fighter as a replay draws it. */
export interface Figure {
  readonly name: string;
  readonly side: Side;
  readonly health: number;
  readonly fullHealth: number;
  readonly x: number;
  readonly y: number;
  /** Degrees counter-clockwise from the x axis. */
  readonly facing?: number;
  /** Such as `prone` or `stunned`. */
  readonly status: readonly string[];
}

export interface Obstacle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface View {
  readonly figures: readonly Figure[];
  readonly obstacles?: readonly Obstacle[];
}

/** The mutable state of a matchup. One object plays many duels, which need not be in order. */
export interface Duel {
  /** Resets all state in place, and returns the side that moves first. */
  start(index: number): Side;
  /** Rounds count from 1. */
  playRound(round: number): Outcome;
  /**
   * Optional, for a game that can play many rounds faster than one at a time. It must behave as `playRounds` in
   * duel-loop.ts does.
   */
  playRounds?(clock: { rounds: number }, last: number): Outcome;
  /** What a side has left, as a share of what it began with. May be below 0. */
  health(side: Side): number;
  /** How the duel that just ended was won, as an index of the game's `ways`. Needed if there are two or more. */
  way?(winner: Side): number;
  /**
   * Called after each block of duels, just before `counts` are read. A game that counts in a cheaper form of its
   * own copies its counts over here.
   */
  tally?(): void;
  /** The same for `open` and `used`. It is called far less often, and always after `tally`. */
  flush?(): void;
  view?(): View;
}

/** What `prepare` returns: a function that makes a `Duel` of the matchup for a table. */
export interface Prepared {
  (table: Table): Duel;
  /** Whether a side's `best` was solved or learned. Undefined if no fighter on that side plays `best`. */
  best?(side: Side, beat: () => void): BestMethod | undefined;
  /** Solves the matchup. Throws `Unsolvable` if it cannot, or if playing `insteadOf` duels would be quicker. */
  expectation?(beat: () => void, insteadOf?: number): Expectation;
}

export type BestMethod = 'solved' | 'learned';

/** The expected counts of one duel of a solved matchup. */
export interface Expectation {
  /** Laid out as in `CountingTable`. */
  readonly counters: Float64Array;
  readonly usage: Float64Array;
  /** The chance that a duel lasts 1 round, 2 rounds, and so on. */
  readonly lengths: number[];
  /** The chance that side a wins in round 1, that side b does, that side a wins in round 2, and so on. */
  readonly wins: number[];
  /** As a `DamageCounts` reads it. */
  readonly damage: ArrayLike<number>;
  /** Each side's chance to win, by the health that it has left, as in `Tally`. */
  readonly health: number[];
}

/** The part of a ruleset that plays. Workers load only this. */
export interface Game<S extends Setup = Setup> {
  readonly name: string;
  /** Raise it when the same setup and dice would give another duel. */
  readonly version: number;
  readonly counters: readonly string[];
  readonly metrics: readonly Metric[];
  readonly options?: readonly Option[];
  readonly ways?: readonly Way[];
  /**
   * Says that two lone fighters take one turn each in a round, with `dice.nextTurn()` between them. Their duels are then
   * played in pairs that swap luck, and about half as many give the same precision.
   */
  readonly swapsLuck?: boolean;
  /**
   * The counters that hold how much better a side rolled than it should expect to, each in any unit. Their mean must
   * be exactly 0 under any tactic, or win rates are biased. See luck.ts.
   */
  readonly luck?: readonly string[];
  prepare(setup: S): Prepared;
  /** Whether solving this matchup is likely to be quicker than playing so many duels of it. */
  isWorthSolving?(setup: S, duels: number): boolean;
  /**
   * A key that is equal for setups that can reuse each other's solution, such as those that differ only in hit
   * points.
   */
  family?(setup: S): string;
  /** Whether a duel of this setup caches so much that a thread can hold only a few at once. */
  cachesMuch?(setup: S): boolean;
  /** For a plain game: its counters, metrics and options, given the words that it counts and offers. */
  listsFor?(vocabulary: Vocabulary): Pick<Game, 'counters' | 'metrics' | 'options'>;
  /** For a plain game: a duel that calls `turn` at every step, and solves and learns nothing. */
  trialDuel?(setup: S, dice: Dice, choices?: Dice): Duel;
  /** For a plain game: the vocabulary from which its `counters`, `metrics` and `options` were made. */
  readonly vocabulary?: Vocabulary;
}
