import { blockSize } from '../duel/blocks.ts';
import type { Tabulated } from './dice.ts';
import { checkFaces, type Dice } from './dice.ts';
import type { DiceSet } from './dice-set.ts';
import { type MatchupKey, scramble } from './key.ts';
import { outcomesOf } from './outcomes.ts';
import { rowOf, Shuffle, STRATA, shuffleStrata } from './strata.ts';
import { Guide } from './tabulated.ts';

const TOTALS_3D6: Uint16Array = outcomesOf(3, 6).totals;

/** What each turn adds to the key, and twice that in 32 bits. */
enum Turn {
  One = 0x632be5ab,
  Two = (2 * One) | 0,
}

/**
 * Dice that are a pure function of (matchup key, duel, turn, position in the turn). A counter is
 * scrambled with the turn's key mixed in half way, so starting a duel or a turn costs next to nothing.
 *
 * With `isPaired`, duels 2k and 2k + 1 share two series of turns, and the sides trade them: what side a rolls in its
 * turns of one duel, side b rolls in its turns of the other. Each duel is fair by itself, and luck cancels in the pair.
 * They trade the numbered streams too, and those are stratified over the pairs of a block (strata.ts).
 */
export class KeyedDice implements Dice {
  private readonly lane0: number;
  private readonly lane1: number;
  private readonly lane2: number;
  private readonly lane3: number;
  /** The bit of a duel's index that tells it from the other of its pair, or 0. */
  private readonly pairBit: number;
  private origin = 0;
  private key = 0;
  private counter = 0;
  private step: number = Turn.One;
  /** Of `STRATA`. It is 0 unless these dice are a stream. */
  private row = 0;
  private duel = 0;
  private readonly streams: KeyedDice[] = [];

  constructor(key: MatchupKey, isPaired = false) {
    this.pairBit = Number(isPaired);
    this.lane0 = key[0] | 0;
    this.lane1 = key[1] | 0;
    this.lane2 = key[2] | 0;
    this.lane3 = key[3] | 0;
  }

  startDuel(index: number): void {
    const pair = index & ~this.pairBit;
    this.origin = scramble((scramble(pair ^ this.lane0) + this.lane1) | 0);
    this.key = scramble(scramble((pair + this.lane2) | 0) ^ this.lane3);
    // What is rolled before the first turn belongs to neither side, so the two of a pair do not share it.
    this.counter = (this.origin + this.key + ((index ^ pair) << 31)) | 0;
    this.step = Turn.One;
    this.duel = index;
    if (this.streams.length > 0) this.startStreams();
  }

  stream(number: number): KeyedDice {
    const { streams } = this;
    if (number < streams.length) return streams[number];
    while (streams.length <= (number | 1)) streams.push(this.createStream());
    this.startStreams();
    return streams[number];
  }

  protected createStream(): KeyedDice {
    return new KeyedDice([0, 0, 0, 0]);
  }

  private startStreams(): void {
    const { streams, duel, pairBit } = this;
    const size = pairBit === 0 ? 1 : blockSize(duel);
    const place = duel & (size - 1);
    // Below 0, so that no duel's turns have the same key.
    const block = ~(duel - place);
    const origin = scramble((scramble(block ^ this.lane0) + this.lane1) | 0);
    let key = scramble(scramble((block + this.lane2) | 0) ^ this.lane3);
    const pairs = (size + 1) >> 1;
    const row = rowOf(place >> 1, pairs);
    shuffleStrata(pairs);
    for (let number = 0; number < streams.length; number++) {
      const stream = streams[number ^ (place & 1)];
      key = (key + Turn.One) | 0;
      stream.key = key;
      stream.counter = (origin + key) | 0;
      stream.row = row;
    }
  }

  /** Call before the first turn, with the side that takes it. Where they are traded, turns go 2, 1, 4, 3. */
  orderTurns(index: number, first: number): void {
    const traded = -((index ^ first) & this.pairBit);
    this.key = (this.key - (Turn.One & traded)) | 0;
    this.step = (Turn.One + (Turn.Two & traded)) | 0;
  }

  nextTurn(): void {
    this.key = (this.key + this.step) | 0;
    this.step = (Turn.Two - this.step) | 0;
    this.counter = (this.origin + this.key) | 0;
  }

  /**
   * 32 random bits. Looked up in a table of 1296 outcomes, they give each its chance to within 3.1 parts in ten
   * million.
   */
  word(): number {
    let x = (this.counter + 0x9e3779b9) | 0;
    this.counter = x;
    const stratum = STRATA[this.row + (x >>> Shuffle.Shift)];
    x = Math.imul(x ^ (x >>> 16), 0x21f0aaad);
    // The multiplier is 0.4506 of the range, so any run of its multiples lies evenly round it.
    x = Math.imul((x ^ (x >>> 15) ^ this.key) + stratum, 0x735a2d97);
    return x >>> 0;
  }

  roll(set: DiceSet): number {
    const word = this.word();
    const total = set.totals[(word * set.scale) | 0] + set.bonus;
    if (set.isOneGroup === true) return total;
    return set.rest === undefined ? set.totalAt(word) : total + this.roll(set.rest);
  }

  roll3d6(): number {
    return TOTALS_3D6[(this.word() * (216 / 0x1_0000_0000)) | 0];
  }

  die(faces: number): number {
    // For a whole number of faces from 1 to 4096, one word is fair to within one part in a million.
    if (((faces - 1) & 0xfff) === faces - 1) return ((this.word() * (faces / 0x1_0000_0000)) | 0) + 1;
    checkFaces(faces);
    return Math.floor(this.random() * faces) + 1;
  }

  /** 53 bits, from two words. */
  random(): number {
    return (this.word() * 0x20_0000 + (this.word() >>> 11)) / 0x20_0000_0000_0000;
  }

  decide<Voice>(rule: Tabulated<Voice>): number {
    const word = this.word();
    const result = rule.guide[word >>> Guide.Shift];
    if (result > Guide.Unsure) return result;
    // The search is written inline, because a call here, however rare, would slow the loops that this method is
    // inlined into.
    const steps = rule.steps;
    if (steps.length === 0) return rule.play(this) | 0;
    let at = Guide.Unsure - result;
    while (word >= steps[at]) at += 2;
    return steps[at + 1] | 0;
  }
}
