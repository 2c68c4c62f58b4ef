import { blockSize } from '../duel/blocks.ts';
import { type MatchupKey, mix, scramble, Weyl } from './key.ts';
import { rowOf, Shuffle, STRATA, shuffleStrata } from './strata.ts';
import { WordDice } from './word-dice.ts';

/** Dice that are a pure function of (matchup key, duel, stream, position in the stream). */
export class Stream extends WordDice {
  /** Each word is made a roll early, so that the processor has it at hand when a duel turns out to need it. */
  private next = 0;
  private counter = 0;
  private key = 0;
  /** Of `STRATA`. */
  private row = 0;

  start(counter: number, key: number, row: number): void {
    this.key = key;
    this.row = row;
    this.makeNext(counter, key, row);
  }

  word(): number {
    const { next } = this;
    this.makeNext(this.counter, this.key, this.row);
    return next >>> 0;
  }

  private makeNext(last: number, key: number, row: number): void {
    const counter = (last + Weyl.Step) | 0;
    this.counter = counter;
    this.next = mix(counter, key, STRATA[(row + (counter >>> Shuffle.Shift)) | 0]);
  }
}

enum Key {
  PerStream = 0x632be5ab,
}

/**
 * A matchup's streams. With `isPaired`, streams 2k and 2k + 1 trade places in the second duel of a pair, and the pairs
 * of a block are stratified.
 */
export class Streams {
  private readonly all: Stream[] = [];
  private readonly lanes: MatchupKey;
  private readonly isPaired: boolean;
  /** The duels that share `origin` and `key`. */
  private first = -1;
  private size = 1;
  private origin = 0;
  private key = 0;

  constructor(lanes: MatchupKey, isPaired: boolean) {
    this.lanes = lanes;
    this.isPaired = isPaired;
  }

  get(number: number, duel: number): Stream {
    const { all } = this;
    if (number < all.length) return all[number];
    while (all.length <= (number | 1)) all.push(new Stream());
    this.startDuel(duel);
    return all[number];
  }

  startDuel(index: number): void {
    if ((index & (0 - this.size)) !== this.first) this.startBlock(index);
    const { all, origin } = this;
    const place = (index - this.first) | 0;
    const row = rowOf(place >> 1, (this.size + 1) >> 1);
    for (let number = 0, { key } = this; number < all.length; number++) {
      key = (key + Key.PerStream) | 0;
      all[number ^ (place & 1)].start((origin + key) | 0, key, row);
    }
  }

  private startBlock(index: number): void {
    const { lanes } = this;
    this.size = this.isPaired ? blockSize(index) : 1;
    this.first = index & -this.size;
    // Below 0, so that no duel's turns have the same key.
    const block = ~this.first;
    this.origin = scramble((scramble(block ^ lanes[0]) + lanes[1]) | 0);
    this.key = scramble(scramble((block + lanes[2]) | 0) ^ lanes[3]);
    shuffleStrata(this.size >> 1);
  }
}
