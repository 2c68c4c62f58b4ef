// The parts of a dice expression, and its normalized spelling.

/** Which faces a reroll, an explosion or a count applies to. */
export interface Comparison {
  readonly is: '<=' | '>=' | '=';
  readonly value: number;
}

/** Like dice that are rolled together, such as `4d6kh3`. Its modifiers apply in the order listed here. */
export interface Pool {
  readonly count: number;
  /** `F` is a Fate die, which shows -1, 0 or 1. */
  readonly faces: number | 'F';
  readonly reroll?: { readonly once: boolean; readonly on: Comparison };
  /** Each extra roll is a die of its own, unless it `compounds` into the die that exploded. */
  readonly explode?: { readonly compounds: boolean; readonly on: Comparison };
  readonly keep?: { readonly mode: 'kh' | 'kl' | 'dh' | 'dl'; readonly count: number };
  /** The pool gives the number of dice that meet this, in place of their sum. */
  readonly success?: Comparison;
}

/** A pool, or an expression in parentheses, times a whole number. That is negative if the term is subtracted. */
export interface DiceTerm {
  readonly times: number;
  readonly of: Pool | DiceExpression;
}

export interface DiceExpression {
  readonly terms: readonly DiceTerm[];
  /** The flat bonus, outside any parentheses. */
  readonly bonus: number;
}

/** An expression without parentheses. */
export interface Expanded extends DiceExpression {
  readonly terms: readonly { readonly times: number; readonly of: Pool }[];
}

/** Multiplies out the parentheses: `2*(1d8+3)` becomes `2*1d8+6`. */
export function expand({ terms, bonus }: DiceExpression): Expanded {
  const pools: Expanded['terms'][number][] = [];
  for (const { times, of } of terms) {
    const inner: Expanded = 'terms' in of ? expand(of) : { terms: [{ times: 1, of }], bonus: 0 };
    pools.push(...inner.terms.map((term) => ({ times: times * term.times, of: term.of })));
    bonus += times * inner.bonus;
  }
  return { terms: pools, bonus };
}

/** `count` dice of `faces`, plus a bonus. */
export function plainDice(count: number, faces: number, bonus = 0): DiceExpression {
  return { terms: count === 0 ? [] : [{ times: 1, of: { count, faces } }], bonus };
}

export function meets(face: number, { is, value }: Comparison): boolean {
  return is === '<=' ? face <= value : is === '>=' ? face >= value : face === value;
}

/** The numbers on one of a pool's dice, from the lowest. */
export function numbersOn({ faces }: Pool): number[] {
  return faces === 'F' ? [-1, 0, 1] : Array.from({ length: faces }, (_, at) => at + 1);
}

export const highestFace = ({ faces }: Pool): number => (faces === 'F' ? 1 : faces);

/** How many of a pool's dice count toward its total. */
export function keptOf({ count, keep }: Pool): number {
  return !keep ? count : keep.mode.startsWith('k') ? keep.count : count - keep.count;
}

/** `+2`, `-1`, or nothing for 0. */
export function formatBonus(bonus: number): string {
  return bonus === 0 ? '' : `${bonus > 0 ? '+' : ''}${bonus}`;
}

/** After `r` or `!`, a single face needs no `=`. */
const formatFaces = ({ is, value }: Comparison): string => `${is === '=' && value >= 0 ? '' : is}${value}`;

export function formatPool(pool: Pool): string {
  const { count, faces, reroll, explode, keep, success } = pool;
  // After a bare `!`, a comparison that counts successes would be read as saying which faces explode.
  const isBare = explode?.on.is === '=' && explode.on.value === highestFace(pool) && (keep || !success);
  return [
    `${count}d${faces}`,
    reroll && `${reroll.once ? 'ro' : 'r'}${formatFaces(reroll.on)}`,
    explode && `${explode.compounds ? '!!' : '!'}${isBare ? '' : formatFaces(explode.on)}`,
    keep && `${keep.mode}${keep.count}`,
    success && `${success.is}${success.value}`,
  ].join('');
}

export function formatDice({ terms, bonus }: DiceExpression): string {
  if (terms.length === 0) return String(bonus);
  const spelled = terms.map(({ times, of }, at) => {
    const sign = times < 0 ? '-' : at > 0 ? '+' : '';
    const factor = Math.abs(times) === 1 ? '' : `${Math.abs(times)}*`;
    return `${sign}${factor}${'terms' in of ? `(${formatDice(of)})` : formatPool(of)}`;
  });
  return spelled.join('') + formatBonus(bonus);
}
