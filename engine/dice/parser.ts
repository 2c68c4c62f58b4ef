import { LIMITS } from '../limits.ts';
import { foldText, quote, TextError } from '../typed-text.ts';
import {
  type Comparison,
  type DiceExpression,
  formatDice,
  highestFace,
  keptOf,
  meets,
  numbersOn,
  type Pool,
} from './notation.ts';
import { checkSize, totalTooLarge } from './size.ts';

const EXAMPLES = 'Write it like 2d6, 1d8+2d6-1, 4d6kh3, d6! or 2*(1d8+3).';

/** Hints for text that cannot be parsed, chosen by how that text starts. */
const HINTS: readonly [RegExp, string][] = [
  [/^[/÷]/, 'Dice cannot be divided, as games round in different ways.'],
  [/^[<>=]/, 'A comparison counts dice, so it follows them directly, as in 6d6>=5.'],
  [/^\(/, 'To multiply, write a *, as in 2*(1d8+3).'],
  [/^[.,]\d/, 'Use whole numbers.'],
  [/^x./, 'If the dice are to be multiplied, write a *, as in 2*1d8.'],
  [/^x$/, 'For dice that explode, write a !, as in d6!.'],
];

const flat = (bonus: number): DiceExpression => ({ terms: [], bonus });

function multiply(expression: DiceExpression, factor: number): DiceExpression {
  const { terms, bonus } = expression;
  if (factor === 0) return flat(0);
  const needsParentheses = Math.abs(factor) > 1 && terms.length > (bonus === 0 ? 1 : 0);
  if (needsParentheses) return { terms: [{ times: factor, of: expression }], bonus: 0 };
  return { terms: terms.map(({ times, of }) => ({ times: times * factor, of })), bonus: bonus * factor || 0 };
}

class Parser {
  private readonly typed: string;
  private readonly text: string;
  private at = 0;

  constructor(typed: string) {
    this.typed = typed;
    this.text = foldText(typed)
      .toLowerCase()
      .replace(/[≥≧⩾]|=>|> =/g, '>=')
      .replace(/[≤≦⩽]|=<|< =/g, '<=')
      .replace(/[×✕✖]/g, 'x')
      .replace(/[∗·⋅]/g, '*');
  }

  read(): DiceExpression {
    this.checkLength(this.text);
    const expression = this.sum(0);
    if (this.at < this.text.length) throw this.unreadable();
    // `2-12` is a range and `2x6` is a typo. Neither is meant as arithmetic.
    if (!/d|^[+-]? ?\d+$/.test(this.text))
      throw this.refusal('is not a dice expression', `${EXAMPLES} A flat amount is one number.`);
    checkSize(expression, this.typed);
    // Results store the normalized spelling, so that must be within the limit too.
    this.checkLength(formatDice(expression));
    return expression;
  }

  private checkLength(text: string): void {
    if (text.length > LIMITS.diceLength)
      throw this.refusal('is too long', `Keep a dice expression within ${LIMITS.diceLength} characters.`);
  }

  /** Reads what a sticky pattern matches here, and a space after it. */
  private take(pattern: RegExp): string[] | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (!match) return undefined;
    this.at = pattern.lastIndex + (this.text[pattern.lastIndex] === ' ' ? 1 : 0);
    return match;
  }

  private refusal(fault: string, fix: string): TextError {
    return new TextError(`${quote(this.typed)} ${fault}`, fix);
  }

  private unreadable(fix?: string): TextError {
    const rest = this.text.slice(this.at);
    const where = this.at === 0 ? '' : rest === '' ? ': it ends too soon' : `: ${quote(rest)} cannot be read`;
    const hint = this.at > 0 ? HINTS.find(([start]) => start.test(rest))?.[1] : undefined;
    return this.refusal(`is not a dice expression${where}`, hint ?? fix ?? EXAMPLES);
  }

  private sum(depth: number): DiceExpression {
    let total = flat(0);
    let sign = this.take(/[+-]?/y);
    for (; sign; sign = this.take(/[+-]/y)) {
      const { terms, bonus } = multiply(this.product(depth), sign[0] === '-' ? -1 : 1);
      total = { terms: [...total.terms, ...terms], bonus: total.bonus + bonus };
    }
    return total;
  }

  private product(depth: number): DiceExpression {
    let product = this.factor(depth);
    // In a weapon table, `1d8 x3` is a critical multiplier or a number of attacks.
    while (this.take(/\*|x |(?<! )x(?!$)/y)) {
      const next = this.factor(depth);
      if (product.terms.length > 0 && next.terms.length > 0)
        throw this.refusal('multiplies dice by dice', 'Multiply dice by a number, as in 2*(1d8+3).');
      product = next.terms.length > 0 ? multiply(next, product.bonus) : multiply(product, next.bonus);
      if (Math.abs(product.bonus) > LIMITS.diceTotal) throw totalTooLarge(this.typed);
    }
    return product;
  }

  private factor(depth: number): DiceExpression {
    if (this.take(/\(/y)) {
      if (depth >= LIMITS.diceNesting)
        throw this.refusal('is nested too deep', `Nest parentheses at most ${LIMITS.diceNesting} deep.`);
      const inner = this.sum(depth + 1);
      if (!this.take(/\)/y)) throw this.unreadable('Close each ( with a ).');
      return inner;
    }
    // Six-sided dice may be written `2d`.
    const dice = this.text === 'd' ? undefined : this.take(/(\d*) ?d(?: ?(\d+|%|f))?/y);
    if (dice) {
      const [, count, faces = '6'] = dice;
      const pool = this.pool(Number(count || 1), faces === 'f' ? 'F' : faces === '%' ? 100 : Number(faces));
      return { terms: pool.count === 0 ? [] : [{ times: 1, of: pool }], bonus: 0 };
    }
    // A character sheet that adds a penalty writes `1d20 + -1`.
    const number = this.take(/-?\d+/y);
    if (!number) throw this.unreadable();
    if (Math.abs(Number(number[0])) > LIMITS.diceTotal) throw totalTooLarge(this.typed);
    return flat(Number(number[0]) || 0);
  }

  private pool(count: number, faces: Pool['faces']): Pool {
    if (faces !== 'F' && (faces < 2 || faces > LIMITS.faces))
      throw this.refusal('names no real die', `A die has 2 to ${LIMITS.faces} faces.`);
    let pool: Pool = { count, faces };
    for (let more = this.modifier(pool); more; more = this.modifier(pool)) {
      if (Object.keys(more).some((kind) => kind in pool)) {
        throw this.refusal(
          'has two modifiers of one kind',
          'Give a term at most one reroll, one !, one keep or drop, and one count. For r1r2, write r<=2.',
        );
      }
      pool = { ...pool, ...more };
    }
    this.checkSense(pool);
    return pool;
  }

  private modifier(pool: Pool): Partial<Pool> | undefined {
    const reroll = this.take(/r[or]?/y);
    if (reroll) {
      const on = this.comparison() ?? this.face();
      if (!on) throw this.unreadable('Say which faces are rerolled, as in 2d6r1 or 2d6r<=2.');
      return { reroll: { once: reroll[0] === 'ro', on } };
    }
    const explode = this.take(/!!?/y);
    if (explode) {
      const on = this.comparison() ?? this.face() ?? { is: '=', value: highestFace(pool) };
      return { explode: { compounds: explode[0] === '!!', on } };
    }
    // `4d6d1` drops a die, but in `8d6 d4` a plus is missing.
    const keep = this.take(/(k[hl]?|d[hl]|(?<=\d)d(?=\d)) ?(\d*)/y);
    if (keep) {
      const mode = ({ k: 'kh', d: 'dl' }[keep[1]] ?? keep[1]) as 'kh' | 'kl' | 'dh' | 'dl';
      return { keep: { mode, count: Number(keep[2] || 1) } };
    }
    this.take(/cs(?= ?[<>=])/y);
    const success = this.comparison();
    return success && { success };
  }

  private face(): Comparison | undefined {
    const face = this.take(/\d{1,7}(?!\d)/y);
    return face && { is: '=', value: Number(face[0]) };
  }

  private comparison(): Comparison | undefined {
    const start = this.at;
    const match = this.take(/([<>]=?|=) ?(-?\d{1,7})(?!\d)/y);
    if (!match) return undefined;
    const [whole, is, value] = [match[0], match[1], Number(match[2]) || 0];
    if (is === '<=' || is === '>=' || is === '=') return { is, value };
    const spell = (bound: number): string =>
      `${this.text.slice(0, start)}${is}=${bound}${this.text.slice(start + whole.length)}`;
    throw this.refusal(
      `has a bare ${is}, and dice tools disagree on whether that includes the ${value}`,
      `Write ${spell(value)} to include it, or ${spell(is === '<' ? value - 1 : value + 1)} to leave it out.`,
    );
  }

  /** Refuses modifiers that could never apply, never end, or be read in two ways. */
  private checkSense(pool: Pool): void {
    const { count, faces, reroll, explode, keep, success } = pool;
    const share = (on: Comparison): number => {
      const numbers = numbersOn(pool);
      return numbers.filter((face) => meets(face, on)).length / numbers.length;
    };
    for (const on of [reroll?.on, explode?.on, explode?.compounds ? undefined : success]) {
      if (on && share(on) === 0) {
        throw this.refusal(
          `asks for ${on.is}${on.value}, which no face of a d${faces} is`,
          'A comparison looks at each die, and not at the total: 6d6>=5 counts the 5s and 6s.',
        );
      }
    }
    if (reroll && !reroll.once && share(reroll.on) === 1)
      throw this.refusal(
        'rerolls every face, for ever',
        'Leave a face that stands, or write ro to reroll once.',
      );
    if (keep && !(keptOf(pool) >= 1 && keptOf(pool) <= count)) {
      const verb = keep.mode.startsWith('k') ? 'keeps' : 'drops';
      throw this.refusal(
        `${verb} ${keep.count} of ${count} ${count === 1 ? 'die' : 'dice'}`,
        'Keep at least one die and no more than are rolled, as in 4d6kh3.',
      );
    }
    if (keep && explode && !explode.compounds) {
      throw this.refusal(
        'keeps or drops dice that explode, and dice tools disagree on whether an extra roll is a die of its own',
        'Write !! to add each extra roll to the die that exploded, as in 5d10!!kh3.',
      );
    }
  }
}

/** Reads any expression of docs/dice.md, such as `2d6+1`, `4d6kh3`, `1d-2` (six-sided) or a flat `4`. */
export function parseDice(text: string): DiceExpression {
  return new Parser(text).read();
}
