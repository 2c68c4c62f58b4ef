import type { Tabulated } from './dice.ts';
import { checkFaces, type Dice } from './dice.ts';
import type { DiceSet } from './dice-set.ts';
import { type MatchupKey, scramble } from './key.ts';
import { outcomesOf } from './outcomes.ts';
import { Guide } from './tabulated.ts';

const TOTALS_3D6: Uint16Array = outcomesOf(3, 6).totals;

/**
 * Dice that are a pure function of (matchup key, duel, turn, position in the turn). A counter is
 * scrambled with the turn's key mixed in half way, so starting a duel or a turn costs next to nothing.
 */
export class KeyedDice implements Dice {
  private readonly lane0: number;
  private readonly lane1: number;
  private readonly lane2: number;
  private readonly lane3: number;
  private origin = 0;
  private key = 0;
  private counter = 0;

  constructor(key: MatchupKey) {
    this.lane0 = key[0] | 0;
    this.lane1 = key[1] | 0;
    this.lane2 = key[2] | 0;
    this.lane3 = key[3] | 0;
  }

  startDuel(index: number): void {
    this.origin = scramble((scramble(index ^ this.lane0) + this.lane1) | 0);
    this.key = scramble(scramble((index + this.lane2) | 0) ^ this.lane3);
    this.counter = (this.origin + this.key) | 0;
  }

  nextTurn(): void {
    this.key = (this.key + 0x632be5ab) | 0;
    this.counter = (this.origin + this.key) | 0;
  }

  /** 32 random bits. Over a table of 1296, no outcome's chance is off by more than 3.1 in ten million of itself. */
  word(): number {
    let x = (this.counter + 0x9e3779b9) | 0;
    this.counter = x;
    x = Math.imul(x ^ (x >>> 16), 0x21f0aaad);
    x = Math.imul(x ^ (x >>> 15) ^ this.key, 0x735a2d97);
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
    // One word is fair to one in a million for a whole number of faces from 1 to 4096.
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
    // Searched in place: a call, however rare, would slow the loops that this is inlined into.
    const steps = rule.steps;
    if (steps.length === 0) return rule.play(this) | 0;
    let at = Guide.Unsure - result;
    while (word >= steps[at]) at += 2;
    return steps[at + 1] | 0;
  }
}
