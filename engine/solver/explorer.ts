// Plays one step of a game in every possible way. The explorer replaces the dice and the deciders, and each time it
// plays the step again it takes the next branch, like the wheels of an odometer.
import type { Dice, Tabulated } from '../dice/dice.ts';
import { type DiceSet, diceSet } from '../dice/dice-set.ts';
import type { Odds } from '../dice/distribution.ts';
import { type CountingTable, createTable } from '../duel/table.ts';
import type { Game, Side, Table } from '../duel/types.ts';
import { waysOf, wayWon } from '../duel/ways.ts';
import { Hasher } from '../hash.ts';
import { LIMITS } from '../limits.ts';
import { GameFault } from '../runner/fault.ts';
import type { Chooser, Decider } from '../tactics/decider.ts';
import type { Menu } from '../tactics/menu.ts';
import { type HealthReads, type Model, Unsolvable } from './model.ts';
import type { Situations } from './situations.ts';
import { StepRecorder } from './step-damage.ts';
import { type Counts, Fork, type PlayedFork, type StepOutcome } from './step-tree.ts';

export type BuildModel = (table: Table, chooser: Chooser, reads?: HealthReads) => Model;

/** The healths at which a step has the same outcomes: the minimum and maximum of side a, and then of side b. */
export type HealthSpan = [number, number, number, number];

export interface PlayedStep {
  readonly root: PlayedFork | StepOutcome;
  readonly mover: Side;
  readonly span: HealthSpan;
}

/**
 * The outcomes of several attacks in one step multiply. If the game splits the turn with `again()`, they only
 * add up.
 */
const MOST_WAYS = 400_000;
const MOST_FORKS = 200;
const NONE: readonly number[] = [];
const THREE_D6 = diceSet('3d6');
const NO_WAYS = [0, 0] as const;

export class Explorer implements Dice, Chooser, HealthReads {
  readonly countsAtOnce = true;
  readonly model: Model;
  /** How many times a step has been played. */
  plays = 0;
  /** Bit 0 or 1 is set when a step depends on that side's full health. */
  readsFull = 0;
  private readonly table: CountingTable;
  private readonly damage = new StepRecorder();
  private readonly ways: number;
  private readonly words: Int32Array;
  private readonly hasher = new Hasher();
  private readonly counts = new Map<number, Counts>();
  private readonly dice = new Map<number, DiceSet>();
  private span: HealthSpan = [0, 0, 0, 0];
  private readonly starts = [0, 0];
  private forks: PlayedFork[] = [];
  /** The branch to take at each fork of this play. */
  private taken: number[] = [];
  private depth = 0;
  /** While a tactic is being asked: the depth of its decision, and then its answer. */
  private askAt = -1;
  private answer = 0;

  constructor(game: Game, build: BuildModel) {
    this.table = { ...createTable(game, this), damage: this.damage };
    this.ways = waysOf(game).length;
    this.model = build(this.table, this, this);
    this.words = new Int32Array(this.model.fields.length);
  }

  /** The situation that the model is in now. */
  situationIn(situations: Situations): number {
    this.model.save(this.words);
    return situations.numberOf(this.words);
  }

  /** Every way that the step from this state can go. */
  explore(situations: Situations, situation: Int32Array, a: number, b: number): PlayedStep {
    const { model } = this;
    this.span = [1, Number.POSITIVE_INFINITY, 1, Number.POSITIVE_INFINITY];
    const forks: PlayedFork[] = [];
    const taken: number[] = [];
    this.forks = forks;
    this.taken = taken;
    this.clearCounts();
    model.load(situation, a, b);
    const mover = model.mover();
    for (let ways = 1; ; ways++) {
      let branch: PlayedFork | StepOutcome = this.outcomeOf(situations, this.play(situation, a, b));
      if (this.depth !== forks.length) throw this.unrepeatable();
      while (forks.length > 0) {
        const fork = forks[forks.length - 1];
        fork.branches[taken[forks.length - 1]] = branch;
        if (++taken[forks.length - 1] < fork.branches.length) break;
        branch = forks.pop() as PlayedFork;
        taken.pop();
      }
      if (forks.length === 0) return { root: branch, mover, span: this.span };
      if (ways > MOST_WAYS)
        throw new Unsolvable(`one step can go more than ${MOST_WAYS.toLocaleString('en')} ways`);
    }
  }

  /** What a tactic answers, at this health, at the decision that `path` leads to. */
  askTactic(situation: Int32Array, a: number, b: number, path: readonly number[]): number {
    this.taken = path as number[];
    this.askAt = path.length;
    this.play(situation, a, b);
    this.askAt = -1;
    return this.answer;
  }

  roll(set: DiceSet): number {
    return this.fall(set.odds);
  }

  roll3d6(): number {
    return this.roll(THREE_D6);
  }

  die(faces: number): number {
    if (faces === 1) return 1;
    if (faces > LIMITS.faces) throw new Unsolvable(`it rolls a die of ${faces} faces`);
    if (!this.dice.has(faces)) this.dice.set(faces, diceSet(`1d${faces}`));
    return this.roll(this.dice.get(faces) as DiceSet);
  }

  random(): number {
    throw new Unsolvable('it calls dice.random(), whose results cannot be listed');
  }

  decide<Voice>({ odds, play }: Tabulated<Voice>): number {
    return odds ? this.fall(odds) : play(this);
  }

  nextTurn(): void {}

  choose<State, Choice>(decider: Decider<State, Choice>, menu: Menu<State, Choice>): number {
    return this.branch(Fork.Best, decider.seat.side, menu.offered, menu.offered, NONE);
  }

  intercept<State, Choice>(decider: Decider<State, Choice>, menu: Menu<State, Choice>, state: State): number {
    if (this.depth === this.askAt) this.answer = decider.ask(menu, state);
    return this.branch(Fork.Tactic, decider.seat.side, menu.items.length, menu.offered, NONE);
  }

  within(side: Side, least: number, most: number): void {
    if (this.askAt >= 0) return;
    this.span[2 * side] = Math.max(this.span[2 * side], least);
    this.span[2 * side + 1] = Math.min(this.span[2 * side + 1], most);
  }

  full(side: Side): void {
    this.readsFull |= 1 << side;
  }

  private play(situation: Int32Array, a: number, b: number): number {
    this.plays++;
    this.depth = 0;
    this.damage.clear();
    this.starts[0] = a;
    this.starts[1] = b;
    this.model.load(situation, a, b);
    return this.model.step();
  }

  private fall({ results, chances }: Odds): number {
    return results[results.length === 1 ? 0 : this.branch(Fork.Chance, 0, results.length, 0, chances)];
  }

  private branch(kind: Fork, side: Side, count: number, offered: number, chances: readonly number[]): number {
    const depth = this.depth++;
    if (depth > MOST_FORKS) throw new Unsolvable('one step can go on rolling or choosing without end');
    // Past the decision that is being asked about, any branch will do. They vary so that a loop of rerolls ends.
    if (this.askAt >= 0) return depth < this.askAt ? this.taken[depth] : (depth - this.askAt) % count;
    if (depth < this.forks.length) {
      const fork = this.forks[depth];
      if (fork.kind !== kind || fork.branches.length !== count) throw this.unrepeatable();
      return this.taken[depth];
    }
    const isTactic = kind === Fork.Tactic;
    const [path, view] = isTactic ? [[...this.taken], this.view()] : [NONE, 0];
    this.forks.push({ kind, side, chances, offered, path, view, branches: new Array(count), slot: -1 });
    this.taken.push(0);
    return 0;
  }

  /** A tactic may ask about a roll, so its decisions are never merged: the path to each is part of its view. */
  private view(): number {
    for (const branch of this.taken) this.hasher.add(branch);
    return this.hasher.take();
  }

  private unrepeatable(): Error {
    return new GameFault(
      'the same state and the same rolls led to another turn, so something outside the state changes',
      'Keep all that changes in a duel in the state, and get all random numbers from the dice.',
      false,
    );
  }

  private outcomeOf(situations: Situations, next: number): StepOutcome {
    const { model, table, ways } = this;
    model.tally?.();
    model.flush?.();
    const situation = this.situationIn(situations);
    const [changeA, changeB] = [model.points(0) - this.starts[0], model.points(1) - this.starts[1]];
    const won = ways === 1 ? NO_WAYS : ([wayWon(model, 0, ways), wayWon(model, 1, ways)] as const);
    const [counters, usage] = [this.takeCounts(table.counters), this.takeCounts(table.usage)];
    const hasher = this.hasher.addFloat(situations.hashes[situation]).addFloat(changeA).addFloat(changeB);
    const hash = hasher.add(next).add(won[0]).add(won[1]).addFloat(counters.hash).addFloat(usage.hash).take();
    return {
      hash,
      situation,
      changeA,
      changeB,
      next,
      ways: won,
      counters,
      usage,
      damage: this.damage.recorded(),
    };
  }

  private clearCounts(): void {
    this.model.tally?.();
    this.model.flush?.();
    this.table.counters.fill(0);
    this.table.usage.fill(0);
  }

  private takeCounts(counts: Float64Array): Counts {
    for (let at = 0; at < counts.length; at++) if (counts[at] !== 0) this.hasher.add(at).add(counts[at]);
    const hash = this.hasher.take();
    let known = this.counts.get(hash);
    if (!known) {
      known = { hash, pairs: Array.from(counts).flatMap((amount, at) => (amount === 0 ? [] : [at, amount])) };
      this.counts.set(hash, known);
    }
    for (let at = 0; at < known.pairs.length; at += 2) counts[known.pairs[at]] = 0;
    return known;
  }
}
