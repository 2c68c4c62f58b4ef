import { foldText } from '../typed-text.ts';

/** Text such as `2d6`, `sw+1 cut` or `4`, split around the number that is added to it. */
interface Bonused {
  /** Dice or a word. Empty for a flat amount. */
  readonly base: string;
  readonly bonus: number;
  readonly rest: string;
}

/** A word has two letters or more, so that a range such as `C-1` is not taken for a bonus. */
const BONUSED = /^(?:(\d*d\d*|\p{L}{2,})(?: ?([+-]) ?(\d{1,9}))?|([+-]?\d{1,9}))( [^+-]+)?$/iu;

export function splitBonus(text: string): Bonused | undefined {
  const match = text.length > 200 ? null : BONUSED.exec(foldText(text));
  if (!match) return undefined;
  const [, base = '', sign, size, flat, rest = ''] = match;
  return { base, bonus: Number(flat ?? sign + size) || 0, rest };
}

/** 0.1 and two steps of it make 0.3. */
const tidy = (amount: number): number => Number(amount.toPrecision(14)) || 0;

/**
 * A number, or text with a flat bonus, moved by some steps. Undefined for anything else.
 * Only the ruleset can say whether the outcome is legal: see `tryEdits`.
 */
export function stepValue(value: unknown, steps: number): number | string | undefined {
  if (typeof value === 'number') return tidy(value + steps);
  const parts = typeof value === 'string' ? splitBonus(value) : undefined;
  if (!parts) return undefined;
  const bonus = parts.bonus + steps;
  const added = parts.base === '' || bonus < 0 ? String(bonus) : bonus > 0 ? `+${bonus}` : '';
  return `${parts.base}${added}${parts.rest}`;
}

/** `d6`, `1d` and `1D6` are the same die. */
const spelling = ({ base, rest }: Bonused): string =>
  `${base.toLowerCase().replace(/^(\d*)d(\d*)$/, (_, count, faces) => `${count || 1}d${faces || 6}`)}${rest.toLowerCase()}`;

/** How many steps lead from one value to the other, up or down. Undefined if no number of them does. */
export function stepsBetween(from: unknown, to: unknown): number | undefined {
  const [start, end] = [from, to].map((value) =>
    typeof value === 'number'
      ? { base: '', bonus: value, rest: '' }
      : typeof value === 'string'
        ? splitBonus(value)
        : undefined,
  );
  return start && end && spelling(start) === spelling(end) ? tidy(end.bonus - start.bonus) : undefined;
}
