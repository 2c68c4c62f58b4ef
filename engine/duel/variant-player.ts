import type { MatchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { GameFault } from '../runner/fault.ts';
import { BlockSums } from './block-sums.ts';
import { FULL_BLOCK } from './blocks.ts';
import { histogramsIn } from './damage.ts';
import { DuelLoop, type Overtime } from './duel-loop.ts';
import { checkHealth, NAN_FIX } from './health.ts';
import { binOf } from './lengths.ts';
import { Luck } from './luck.ts';
import { LoopCounter, wayCounter } from './meters.ts';
import { isPaired } from './pairs.ts';
import { type CountingTable, createTable } from './table.ts';
import { bestMethods, HEALTH_BINS, healthBin, Notable, type Tally, toArray } from './tally.ts';
import { type Duel, type Game, Outcome, type Prepared, type Setup, type Side } from './types.ts';
import { waysOf, wayWon } from './ways.ts';

/** A setup after the game's `prepare`. Every `VariantPlayer` of that setup shares it. */
export interface PreparedSetup {
  readonly game: Game;
  /** `setup` was handed to the game, which may have changed it. `written` is an untouched copy. */
  readonly setup: Setup;
  readonly written: Setup;
  readonly prepared: Prepared;
  /** How long `prepare` took. */
  readonly milliseconds: number;
  readonly maxRounds: number;
  /** Undefined if the scenario states `max_rounds`. */
  readonly overtime: Overtime | undefined;
}

/** Plays one variant of a matchup, block by block, and keeps its tally. */
export class VariantPlayer {
  readonly blockSums: BlockSums;
  readonly stage: PreparedSetup;
  readonly key: MatchupKey;
  readonly dice: KeyedDice;
  readonly table: CountingTable;
  readonly duel: Duel;
  readonly luck: Luck | undefined;
  private readonly loop: DuelLoop;
  private readonly best: Tally['best'];
  private readonly ways: number;
  private readonly firstWay: number;
  private readonly maxRounds: number;
  private readonly isOpenEnded: boolean;
  /** Duels by their entry in the histogram of rounds, and then by `Outcome`. */
  private readonly ends: Int32Array;
  private readonly health = new Int32Array(2 * HEALTH_BINS);
  private readonly scores = new Float64Array(Notable.Size).fill(Number.NEGATIVE_INFINITY);
  private readonly holders = new Int32Array(Notable.Size).fill(-1);

  constructor(stage: PreparedSetup, key: MatchupKey, beat: () => void) {
    const { game, prepared, maxRounds, overtime } = stage;
    const dice = new KeyedDice(key, isPaired(game, stage.written));
    this.stage = stage;
    this.key = key;
    this.dice = dice;
    this.table = createTable(game, dice, undefined, beat);
    this.duel = prepared(this.table);
    this.luck = game.luck && new Luck(game, key);
    this.loop = new DuelLoop(this.duel, dice, maxRounds, overtime, beat);
    this.best = bestMethods(prepared, beat);
    this.blockSums = new BlockSums(game);
    this.ways = waysOf(game).length;
    this.firstWay = wayCounter(game, 0);
    this.maxRounds = maxRounds;
    this.isOpenEnded = overtime !== undefined;
    this.ends = new Int32Array(4 * (this.binOf(maxRounds) + 1));
  }

  /**
   * Plays duels `from` up to `to`. `status[0]` is kept at the duel in play, so that an error or a hang can name
   * it.
   */
  playBlock(from: number, to: number, status: Int32Array): void {
    const { loop, duel, ends, health, ways, firstWay } = this;
    const counters = this.table.counters;
    let allRounds = 0;
    let firstMoverWins = 0;
    let wins = 0;
    let winsB = 0;
    // Local copies of the records so far, which spare most duels a read of `scores`.
    let longest = Math.max(0, this.scores[Notable.Longest]) | 0;
    let shortest = Math.min(this.maxRounds + 1, -this.scores[Notable.Shortest]) | 0;
    for (let index = from; index < to; index++) {
      status[0] = index;
      const outcome = loop.play(index);
      const rounds = loop.rounds;
      allRounds += rounds;
      ends[(this.binOf(rounds) << 2) | outcome]++;
      if (rounds > longest) {
        longest = rounds;
        this.note(Notable.Longest, rounds, index);
      }
      if (rounds < shortest) {
        shortest = rounds;
        this.note(Notable.Shortest, -rounds, index);
      }
      if (outcome === Outcome.Ongoing || outcome === Outcome.Draw) {
        counters[outcome === Outcome.Draw ? LoopCounter.Draws : LoopCounter.Timeouts]++;
        checkHealth(duel);
      } else {
        // Uses arithmetic in place of branches, because the processor cannot predict who wins.
        const winner = (outcome - Outcome.AWins) as Side;
        const left = duel.health(winner);
        if (left - left !== 0) checkHealth(duel);
        wins++;
        winsB += winner;
        if (ways > 1) counters[firstWay + winner * ways + wayWon(duel, winner, ways)]++;
        firstMoverWins += 1 ^ winner ^ loop.first;
        health[winner * HEALTH_BINS + healthBin(left)]++;
        this.note(Notable.BestWinA + winner, left, index);
      }
    }
    // The loser's health is checked only once per full block, to keep the loop fast.
    if (to % FULL_BLOCK === 0) checkHealth(duel);
    duel.tally?.();
    counters[LoopCounter.Duels] = to - from;
    counters[LoopCounter.WinsA] = wins - winsB;
    counters[LoopCounter.WinsB] = winsB;
    counters[LoopCounter.Rounds] = allRounds;
    counters[LoopCounter.FirstMoverWins] = firstMoverWins;
    this.luck?.closeBlock(counters, from, to);
    this.blockSums.closeBlock(counters);
  }

  /** Returns the tally so far, and starts a new one. */
  finish(): Tally {
    this.duel.flush?.();
    const { duels, blocks, moments, cross } = this.blockSums.close();
    const usage = toArray(this.table.usage);
    // Sums of fractions would round differently with each split of the work, so the result would depend on the
    // threads.
    if (!moments.every(Number.isInteger) || !usage.every(Number.isInteger))
      throw new GameFault('a count is not a whole number', NAN_FIX, false);
    const { ends } = this;
    const [lengths, winsByRound]: number[][] = [[], []];
    for (let at = 0; at <= 4 * this.binOf(this.scores[Notable.Longest]); at += 4) {
      lengths.push(ends[at] + ends[at + 1] + ends[at + 2] + ends[at + 3]);
      winsByRound.push(ends[at + Outcome.AWins], ends[at + Outcome.BWins]);
    }
    const tally: Tally = {
      duels,
      blocks,
      moments,
      cross,
      lengths,
      wins: winsByRound,
      damage: histogramsIn(this.table.damage.read()),
      health: toArray(this.health),
      usage,
      ...((this.luck || isPaired(this.stage.game, this.stage.written)) && { paired: true }),
      ...(this.best && { best: this.best }),
      extremes: toArray(this.holders).map((duel, kind) =>
        duel < 0 ? null : { duel, score: this.scores[kind] },
      ),
    };
    ends.fill(0, 0, 4 * lengths.length);
    this.table.damage.clear();
    for (const counts of [this.health, this.table.usage]) counts.fill(0);
    this.scores.fill(Number.NEGATIVE_INFINITY);
    this.holders.fill(-1);
    return tally;
  }

  private binOf(rounds: number): number {
    return this.isOpenEnded ? binOf(rounds) : rounds - 1;
  }

  private note(kind: Notable, score: number, index: number): void {
    if (score > this.scores[kind]) {
      this.scores[kind] = score;
      this.holders[kind] = index;
    }
  }
}
