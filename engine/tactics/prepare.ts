// Makes the duels of a game that lets the engine make its decisions. It decides whether `best` is solved or
// learned, and has batches play from a transition table wherever there is one.

import { LRUCache } from 'lru-cache';
import { cached } from '../collections.ts';
import type { Dice } from '../dice/dice.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { playRounds } from '../duel/duel-loop.ts';
import { isOpenEnded } from '../duel/stalemate.ts';
import type { CountingTable } from '../duel/table.ts';
import type { BestMethod, Duel, Game, Outcome, Prepared, Side, Table, View } from '../duel/types.ts';
import { learn } from '../learner/learn.ts';
import { type Policy, PolicyPlayer } from '../learner/policy.ts';
import { expectationOf } from '../solver/exact.ts';
import type { BuildModel } from '../solver/explorer.ts';
import {
  type Budget,
  FULL_BUDGET,
  type HealthReads,
  type RollingModel,
  SMALL_BUDGET,
  Unsolvable,
} from '../solver/model.ts';
import { SolvedReplay } from '../solver/solved-replay.ts';
import { type Problem, Solver } from '../solver/solver.ts';
import { StepCache } from '../solver/step-cache.ts';
import type { TransitionTable } from '../solver/transitions.ts';
import { TableWalker } from '../solver/walker.ts';
import type { Chooser } from './decider.ts';
import { type PlayingSetup, Seats } from './seats.ts';

export interface DuelMaker {
  /** `reads` is given only to a duel that the solver explores. */
  build(table: Table, seats: Seats, reads?: HealthReads): Duel;
  /** Why the matchup cannot be solved, as a clause. Without it, `build` gives a `Model`. */
  readonly unsolvable?: string | undefined;
  /**
   * Whether `build` gives a `RollingModel`. Batches that need no solution then use a `StepCache` instead of a
   * table.
   */
  readonly isRolling?: boolean;
  /** The same for matchups that differ only in full health, so that one's solution can serve the next. */
  readonly family?: string | undefined;
  /** How long `best` is learned for, as a multiple of the usual. */
  readonly effort?: number;
}

/** What `coach` needs of a matchup. */
export interface Decisions {
  /** A duel of the game's own code, in which `chooser` plays `best`. */
  readonly build: (table: Table, chooser: Chooser, reads?: HealthReads) => Duel;
  /** A solver that has solved the matchup, or undefined if it cannot be solved. */
  solver(beat: () => void): Solver | undefined;
  policy(beat: () => void): Policy;
}

/** Undefined for a game that makes its own decisions. */
export function decisionsOf(prepared: Prepared): Decisions | undefined {
  return (prepared as Prepared & { readonly decisions?: Decisions }).decisions;
}

/**
 * A table is worth building only for more duels than this. It is a fixed count, so that any duel can be replayed
 * alone.
 */
const DUELS_BEFORE_TABLE = 16_384;
/** Following the chance of one state through a whole duel takes about as long as this many duels. */
const DUELS_PER_STATE = 20;
/** Solutions are cached because the engine prepares a matchup again for a replay, and to look for stalemates. */
const MOST_REMEMBERED = 3;

const NO_CHOOSER: Chooser = {
  choose: () => {
    throw new Error('No fighter plays best');
  },
};

let lastSolver: { readonly game: Game; readonly family: string; readonly solver: Solver } | undefined;

/** A matchup's transition tables and learned policy, each computed on demand. */
class Solutions implements Decisions {
  readonly hasBest: boolean;
  private readonly game: Game;
  private readonly setup: PlayingSetup;
  private readonly maker: DuelMaker;
  private readonly tables = new Map<Budget, TransitionTable | Unsolvable>();
  private learned: Policy | undefined = undefined;

  constructor(game: Game, setup: PlayingSetup, maker: DuelMaker) {
    this.game = game;
    this.setup = setup;
    this.maker = maker;
    this.hasBest = setup.sides.some(playsBest);
  }

  readonly build = (table: Table, chooser: Chooser, reads?: HealthReads): Duel => {
    const seats = new Seats(this.game, this.setup, table, chooser);
    const duel = this.maker.build(table, seats, reads);
    if (reads && seats.reads('clock'))
      throw new Unsolvable('a tactic asks about the round, which is no part of the state');
    return duel;
  };

  table(budget: Budget, beat: () => void): TransitionTable | Unsolvable {
    return cached(this.tables, budget, () => this.solve(budget, beat));
  }

  duelOn(table: TransitionTable, laid: Table): Duel {
    return laid.dice instanceof KeyedDice && !laid.trace
      ? new TableWalker(table, laid as CountingTable)
      : new SolvedReplay(this.game, this.build as BuildModel, table, laid);
  }

  /**
   * Plays the same duels with or without the cache. A tactic that asks about health or the round leaves too
   * little to cache.
   */
  cachedDuel(table: Table): Duel {
    if (table.trace) return this.build(table, NO_CHOOSER);
    let repeats = true;
    const build = (own: Table, chooser: Chooser, reads: HealthReads): RollingModel => {
      const seats = new Seats(this.game, this.setup, own, chooser);
      const model = this.maker.build(own, seats, reads);
      repeats = !seats.reads('health') && !seats.reads('clock');
      return model as RollingModel;
    };
    const cache = new StepCache(this.game, build, table as CountingTable);
    return repeats ? cache : this.build(table, NO_CHOOSER);
  }

  solver(beat: () => void): Solver | undefined {
    if (this.table(FULL_BUDGET, beat) instanceof Unsolvable) return undefined;
    // A new solver, since the one that made the table may be reused for another matchup.
    const solver = new Solver(this.problem(FULL_BUDGET, beat));
    solver.solve();
    return solver;
  }

  policy(beat: () => void): Policy {
    const { game, build, setup, maker } = this;
    this.learned ??= learn({ game, build, maxRounds: setup.maxRounds, effort: maker.effort ?? 1, beat });
    return this.learned;
  }

  learnedDuel(table: Table): Duel {
    const player = new PolicyPlayer(this.policy(table.beat));
    player.duel = this.build(table, player);
    return player.duel;
  }

  private problem(budget: Budget, beat: () => void): Problem {
    const { game, setup, hasBest } = this;
    const limit = isOpenEnded(setup) ? undefined : setup.maxRounds;
    return { game, build: this.build as BuildModel, hasBest, limit, budget, beat };
  }

  private solve(budget: Budget, beat: () => void): TransitionTable | Unsolvable {
    const { game, maker } = this;
    if (maker.unsolvable !== undefined) return new Unsolvable(maker.unsolvable);
    const problem = this.problem(budget, beat);
    const family = budget === FULL_BUDGET ? maker.family : undefined;
    const earlier = lastSolver?.game === game && lastSolver.family === family ? lastSolver.solver : undefined;
    lastSolver = undefined;
    try {
      const solver = earlier?.turnTo(problem) ?? new Solver(problem);
      const table = solver.solve();
      if (family !== undefined) lastSolver = { game, family, solver };
      return table;
    } catch (error) {
      if (!(error instanceof Unsolvable)) throw error;
      // Retry from scratch: states left by an earlier matchup must not decide whether this one fits the budget.
      return earlier ? this.solve(budget, beat) : error;
    }
  }
}

const playsBest = (members: PlayingSetup['sides'][0]): boolean =>
  members.some(({ tactic }) => tactic.otherwise === 'best');

/** Whether a run of this many duels would build a table. The exact answer then costs little more. */
export function makesTable(
  { sides }: PlayingSetup,
  duels: number,
  duelsBefore = DUELS_BEFORE_TABLE,
): boolean {
  return sides.flat().length === 2 && (sides.some(playsBest) || duels > duelsBefore);
}

/** Plays the first duels with the game's own code, and the rest from a table if there can be one. */
class DirectThenTable implements Duel {
  private readonly direct: Duel;
  private readonly dice: Dice;
  private readonly makeTabled: () => Duel | undefined;
  private tabled: Duel | undefined = undefined;
  private now: Duel;

  constructor(direct: Duel, dice: Dice, makeTabled: () => Duel | undefined) {
    this.direct = this.now = direct;
    this.dice = dice;
    this.makeTabled = makeTabled;
  }

  start(index: number): Side {
    if (index < DUELS_BEFORE_TABLE) this.now = this.direct;
    else this.now = this.tabled ??= this.makeTabled() ?? this.direct;
    return this.now.start(index);
  }

  playRound(round: number): Outcome {
    return this.now.playRound(round);
  }

  playRounds(clock: { rounds: number }, last: number): Outcome {
    const { now } = this;
    return now.playRounds === undefined
      ? playRounds(now, this.dice, clock, last)
      : now.playRounds(clock, last);
  }

  health(side: Side): number {
    return this.now.health(side);
  }

  way(winner: Side): number {
    return this.now.way?.(winner) as number;
  }

  tally(): void {
    this.direct.tally?.();
    this.tabled?.tally?.();
  }

  flush(): void {
    this.direct.flush?.();
    this.tabled?.flush?.();
  }

  view(): View {
    return this.now.view?.() ?? { figures: [] };
  }
}

const remembered = new WeakMap<Game, LRUCache<string, Solutions>>();

function solutionsFor(game: Game, setup: PlayingSetup, maker: DuelMaker): Solutions {
  if (!setup.sides.some(playsBest)) return new Solutions(game, setup, maker);
  const known = cached(remembered, game, () => new LRUCache<string, Solutions>({ max: MOST_REMEMBERED }));
  return cached(known, JSON.stringify(setup), () => new Solutions(game, setup, maker));
}

/** What such a game's `prepare` returns. */
export function prepareDecisions(game: Game, setup: PlayingSetup, maker: DuelMaker): Prepared {
  const solutions = solutionsFor(game, setup, maker);
  const makeDuel = (table: Table): Duel => {
    if (solutions.hasBest) {
      const solved = solutions.table(FULL_BUDGET, table.beat);
      return solved instanceof Unsolvable ? solutions.learnedDuel(table) : solutions.duelOn(solved, table);
    }
    if (maker.isRolling) return solutions.cachedDuel(table);
    const direct = solutions.build(table, NO_CHOOSER);
    if (maker.unsolvable !== undefined) return direct;
    return new DirectThenTable(direct, table.dice, () => {
      const solved = solutions.table(SMALL_BUDGET, table.beat);
      return solved instanceof Unsolvable ? undefined : solutions.duelOn(solved, table);
    });
  };
  return Object.assign(makeDuel, {
    decisions: solutions,
    best: (side: Side, beat: () => void): BestMethod | undefined => {
      if (!playsBest(setup.sides[side])) return undefined;
      return solutions.table(FULL_BUDGET, beat) instanceof Unsolvable ? 'learned' : 'solved';
    },
    expectation: (beat: () => void, insteadOf?: number) => {
      // `best` is solved before the first duel in any case.
      const mustBeQuick = insteadOf !== undefined && !solutions.hasBest;
      const solved = solutions.table(mustBeQuick ? SMALL_BUDGET : FULL_BUDGET, beat);
      if (solved instanceof Unsolvable) throw solved;
      if (mustBeQuick && solved.stepAt.length * DUELS_PER_STATE > insteadOf)
        throw new Unsolvable('playing its duels is quicker');
      return expectationOf(game, solved, setup.maxRounds, isOpenEnded(setup), beat);
    },
  });
}
