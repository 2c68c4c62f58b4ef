import { type MatchupKey, mix, scramble, Weyl } from './key.ts';
import { type Stream, Streams } from './streams.ts';
import { WordDice } from './word-dice.ts';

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
 * They trade the numbered streams too.
 */
export class KeyedDice extends WordDice {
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
  private duel = 0;
  private streams: Streams | undefined = undefined;

  constructor(key: MatchupKey, isPaired = false) {
    super();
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
    this.streams?.startDuel(index);
  }

  stream(number: number): Stream {
    this.streams ??= new Streams([this.lane0, this.lane1, this.lane2, this.lane3], this.pairBit === 1);
    return this.streams.get(number, this.duel);
  }

  /** Call before the first turn, with the side that takes it. Where they are traded, turns go 2, 1, 4, 3. */
  orderTurns(index: number, first: number): void {
    const traded = (0 - ((index ^ first) & this.pairBit)) | 0;
    this.key = (this.key - (Turn.One & traded)) | 0;
    this.step = (Turn.One + (Turn.Two & traded)) | 0;
  }

  override nextTurn(): void {
    this.key = (this.key + this.step) | 0;
    this.step = (Turn.Two - this.step) | 0;
    this.counter = (this.origin + this.key) | 0;
  }

  word(): number {
    const counter = (this.counter + Weyl.Step) | 0;
    this.counter = counter;
    return mix(counter, this.key, 0) >>> 0;
  }
}
