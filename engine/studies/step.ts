import { formatBonus, formatDice } from '../dice/notation.ts';
import { parseDice } from '../dice/parser.ts';
import { LIMITS } from '../limits.ts';
import { foldText, TextError } from '../typed-text.ts';

/** Text such as `2d6`, `4d6kh3+1`, `sw+1 cut`, `sw+1d6(2) cut` or `4`, split around the number that is added to it. */
interface BonusText {
  /** Dice or a word. Empty for a flat amount. */
  readonly base: string;
  /** If `base` is dice: their normalized spelling, which is the same for `d6`, `1d` and `1D6`. */
  readonly dice?: string;
  readonly bonus: number;
  readonly rest: string;
}

/** A word has two letters or more, so that a range such as `C-1` is not taken for a bonus. */
const BONUS_TEXT = /^(?:(\d*d\d*|\p{L}{2,})(?: ?([+-]) ?(\d{1,9}))?|([+-]?\d{1,9}))( [^+-]+)?$/iu;
/** A number in parentheses that is no part of the dice before it, such as an armor divisor. */
const WITH_SUFFIX = /^(.*[^-+*x× (]) ?(\([\d.]+\)(?: [^+-]+)?)$/;
const WORD_AND_DICE = /^(\p{L}{2,} ?[+-]) ?(\d*d.*)$/iu;

/**
 * Splits off the longest start of the text that is a dice expression. Words such as a damage type may follow it.
 */
function splitDice(text: string): BonusText | undefined {
  for (
    let end = text.length;
    end > 0 && !/[+-]/.test(text.slice(end));
    end = text.lastIndexOf(' ', end - 1)
  ) {
    try {
      const { terms, bonus } = parseDice(text.slice(0, end));
      const dice = formatDice({ terms, bonus: 0 });
      return terms.length > 0 ? { base: dice, dice, bonus, rest: text.slice(end) } : undefined;
    } catch (error) {
      if (!(error instanceof TextError)) throw error;
    }
  }
  return undefined;
}

export function splitBonus(text: string): BonusText | undefined {
  if (text.length > 2 * LIMITS.diceLength) return undefined;
  const folded = foldText(text);
  const [, head, suffix] = WITH_SUFFIX.exec(folded) ?? [];
  const before = head ? splitBonus(head) : undefined;
  if (before) return { ...before, rest: before.rest + suffix };
  const [, word, extra] = WORD_AND_DICE.exec(folded) ?? [];
  const added = word ? splitDice(extra) : undefined;
  if (added) return { ...added, base: word + added.base, dice: word + added.dice };
  const dice = /d/i.test(folded) ? splitDice(folded) : undefined;
  const match = BONUS_TEXT.exec(folded);
  if (!match) return dice;
  const [, base = '', sign, size, flat, rest = ''] = match;
  // Plain dice stay as they were typed.
  if (dice) return dice.rest === rest ? { ...dice, base } : dice;
  return { base, bonus: Number(flat ?? sign + size) || 0, rest };
}

/** Removes floating-point noise, so that 0.1 plus two steps of 0.1 is 0.3. */
const tidy = (amount: number): number => Number(Number(amount.toPrecision(14)).toFixed(12)) || 0;

/**
 * A number, or text with a flat bonus, moved by some steps. Undefined for anything else.
 * Only the ruleset can say whether the outcome is legal: see `tryEdits`.
 */
export function stepValue(value: unknown, steps: number): number | string | undefined {
  if (typeof value === 'number') return tidy(value + steps);
  const parts = typeof value === 'string' ? splitBonus(value) : undefined;
  if (!parts) return undefined;
  const bonus = parts.bonus + steps;
  return `${parts.base}${parts.base === '' ? bonus : formatBonus(bonus)}${parts.rest}`;
}

const spelling = ({ base, dice, rest }: BonusText): string => `${dice ?? base}${rest}`.toLowerCase();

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

/** Two expressions that differ only in the number of dice of one term, such as `1d8+1d6` and `1d8+3d6`. */
export function diceBetween(
  from: unknown,
  to: unknown,
): { readonly more: number; with(more: number): string } | undefined {
  // The split puts the numbers of dice at the odd indices.
  const [few, many] = [from, to].map((value) => {
    const { dice, bonus = 0, rest } = splitBonus(String(value)) ?? {};
    return dice ? `${dice}${formatBonus(bonus)}${rest}`.split(/(\d+)(?=d[\dF])/) : [];
  });
  const [at, ...others] = [...few.keys()].filter((place) => few[place] !== many[place]);
  if (few.length !== many.length || at % 2 !== 1 || others.length > 0) return undefined;
  return {
    more: Number(many[at]) - Number(few[at]),
    with: (more) => few.with(at, String(Number(few[at]) + more)).join(''),
  };
}
