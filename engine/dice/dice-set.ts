import { LRUCache } from 'lru-cache';
import { cached } from '../collections.ts';
import type { Distribution, Odds, Random } from './distribution.ts';
import { type DiceExpression, formatDice, plainDice } from './notation.ts';
import { groupOf, outcomesOf } from './outcomes.ts';
import { parseDice } from './parser.ts';
import { distributionOf, type PoolRoll } from './pool.ts';
import { Quantiles } from './quantiles.ts';

const MOST_KEPT = 1024;

/** The dice of an expression that only adds up like dice, such as `2d6+1`, or that has no dice. */
function plainPool({ terms }: DiceExpression): { count: number; faces: number } | undefined {
  if (terms.length === 0) return { count: 0, faces: 6 };
  const [{ times, of }] = terms;
  if (terms.length > 1 || times !== 1 || 'terms' in of || of.faces === 'F') return undefined;
  return of.reroll || of.explode || of.keep || of.success ? undefined : { count: of.count, faces: of.faces };
}

/**
 * A dice expression made ready to roll. Get one from `diceSet`, in `prepare`. Plain dice are rolled from a table of
 * all their outcomes, a few dice to a random word. Any other expression takes one word, and rolls by its odds.
 */
export class DiceSet {
  readonly expression: DiceExpression;
  /** The flat bonus, outside any parentheses. */
  readonly bonus: number;
  /** The plain dice that the first random word decides. Undefined if the expression is not plain. */
  readonly group: { readonly count: number; readonly faces: number } | undefined;
  /** The total of each outcome of `group`. */
  readonly totals: Uint16Array;
  /** Turns a 32-bit word into an index of `totals`. */
  readonly scale: number;
  /** The plain dice that did not fit in `group`. */
  readonly rest: DiceSet | undefined;
  /** Whether a roll is just a look-up in `totals` plus `bonus`. */
  readonly isOneGroup: boolean;
  /** A whole number, for plain dice. Undefined for any other expression. */
  readonly twiceMean: number | undefined;
  private readonly spelling: string;
  private knownOdds: Odds | undefined = undefined;
  private quantiles: Quantiles | undefined = undefined;
  private distribution: Distribution<PoolRoll> | undefined = undefined;

  constructor(expression: DiceExpression) {
    const plain = plainPool(expression);
    const { count, faces } = plain ?? { count: 0, faces: 6 };
    const grouped = groupOf(count, faces);
    this.expression = expression;
    this.bonus = expression.bonus;
    this.group = plain && { count: grouped, faces };
    this.totals = outcomesOf(grouped, faces).totals;
    this.scale = this.totals.length / 0x1_0000_0000;
    this.rest = grouped < count ? new DiceSet(plainDice(count - grouped, faces)) : undefined;
    this.isOneGroup = plain !== undefined && this.rest === undefined;
    this.twiceMean = plain && count * (faces + 1) + 2 * this.bonus;
    this.spelling = formatDice(expression);
  }

  /** The exact chance of each total, bonus included. It is worked out when first asked for. */
  get odds(): Odds {
    if (this.knownOdds) return this.knownOdds;
    const { least, chances } = distributionOf(this.expression);
    const possible = Array.from(chances.keys()).filter((at) => chances[at] > 0);
    this.knownOdds = {
      results: possible.map((at) => least + at),
      chances: possible.map((at) => chances[at]),
    };
    return this.knownOdds;
  }

  get least(): number {
    return this.odds.results[0];
  }

  get most(): number {
    return this.odds.results[this.odds.results.length - 1];
  }

  /** Rounded to 13 digits, so that equal means compare as equal. */
  get mean(): number {
    const { results, chances } = this.odds;
    const mean = results.reduce((sum, total, at) => sum + total * chances[at], 0);
    return Number(Number(mean.toPrecision(13)).toFixed(12)) || 0;
  }

  /** The same dice, with more added to their flat bonus. */
  plus(bonus: number): DiceSet {
    return bonus === 0 ? this : diceSet({ terms: this.expression.terms, bonus: this.bonus + bonus });
  }

  /** The total that a random word stands for, where the expression is not plain. */
  totalAt(word: number): number {
    this.quantiles ??= new Quantiles(this.odds);
    return this.quantiles.totalAt(word);
  }

  /** Faces that come to `total`, for a replay. */
  show(total: number, random: Random): PoolRoll[] {
    this.distribution ??= distributionOf(this.expression);
    return this.distribution.show(total, random);
  }

  toString(): string {
    return this.spelling;
  }
}

const kept = new LRUCache<string, DiceSet>({ max: MOST_KEPT });

/** An expression such as `2d6+1` or `4d6kh3`, ready to roll. Sets are cached, so that matchups share their odds. */
export function diceSet(dice: string | DiceExpression): DiceSet {
  const name = typeof dice === 'object' ? formatDice(dice) : String(dice);
  return cached(kept, name, () => new DiceSet(typeof dice === 'object' ? dice : parseDice(name)));
}
