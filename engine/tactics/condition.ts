import { LIMITS } from '../limits.ts';
import { suggest } from '../suggest.ts';
import { foldText, quote, TextError } from '../typed-text.ts';

/** Something that a tactic may ask about. */
export type Fact<State> = {
  readonly about: string;
  /** For the solver: it reads a side's health, or something outside the state such as the round. */
  readonly reads?: 'health' | 'clock';
} & (
  | { readonly flag: (state: State) => boolean }
  | { readonly number: (state: State) => number }
  /** `word` gives an index into `words`. */
  | { readonly words: readonly string[]; readonly word: (state: State) => number }
  /** A word that is not from a fixed list. */
  | { readonly text: (state: State) => string }
);

export type Facts<State> = Readonly<Record<string, Fact<State>>>;
export type Condition<State> = (state: State) => boolean;
type Reading<State> = (state: State) => number;

const TOKEN = /<=|>=|==|!=|&&|\|\||[\p{L}_][\p{L}\p{N}_.]*|\d+(?:\.\d+)?|\S/gu;
const SPELLINGS: Readonly<Record<string, string>> = {
  '&&': 'and',
  '||': 'or',
  '!': 'not',
  '=': '==',
  is: '==',
};
const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];
const EXAMPLE = 'A condition reads like: distance <= 1 and not foe.stunned';

export function tokensOf(text: string): string[] {
  return (foldText(text).toLowerCase().match(TOKEN) ?? []).map((token) =>
    Object.hasOwn(SPELLINGS, token) ? SPELLINGS[token] : token,
  );
}

/** The facts that a condition asks about. */
export function factsIn<State>(text: string, facts: Facts<State>): Fact<State>[] {
  return tokensOf(text).flatMap((token) => (Object.hasOwn(facts, token) ? [facts[token]] : []));
}

function compare<State>(left: Reading<State>, operator: string, right: Reading<State>): Condition<State> {
  switch (operator) {
    case '<':
      return (state) => left(state) < right(state);
    case '<=':
      return (state) => left(state) <= right(state);
    case '>':
      return (state) => left(state) > right(state);
    case '>=':
      return (state) => left(state) >= right(state);
    case '==':
      return (state) => left(state) === right(state);
    default:
      return (state) => left(state) !== right(state);
  }
}

/** Recursive descent, straight to closures: no user text is ever run as code. */
class Parser<State> {
  private readonly tokens: string[];
  private readonly facts: Facts<State>;
  private at = 0;

  constructor(text: string, facts: Facts<State>) {
    this.tokens = tokensOf(text);
    this.facts = facts;
  }

  whole(): Condition<State> {
    const condition = this.either();
    if (this.at < this.tokens.length) throw this.expected('"and", "or" or the end');
    return condition;
  }

  private either(): Condition<State> {
    const left = this.both();
    if (!this.take('or')) return left;
    const right = this.either();
    return (state) => left(state) || right(state);
  }

  private both(): Condition<State> {
    const left = this.single();
    if (!this.take('and')) return left;
    const right = this.both();
    return (state) => left(state) && right(state);
  }

  private single(): Condition<State> {
    if (this.take('not')) {
      const inner = this.single();
      return (state) => !inner(state);
    }
    if (this.take('(')) {
      const inner = this.either();
      if (!this.take(')')) throw this.expected('")"');
      return inner;
    }
    const fact = this.peekFact();
    if (fact && 'flag' in fact) {
      this.at++;
      return fact.flag;
    }
    if (fact && !('number' in fact)) return this.wordTest(fact);
    const left = this.sum();
    const operator = this.tokens[this.at];
    if (!COMPARISONS.includes(operator)) throw this.expected(`a comparison (${COMPARISONS.join(' ')})`);
    this.at++;
    return compare(left, operator, this.sum());
  }

  private wordTest(fact: Extract<Fact<State>, { words: unknown } | { text: unknown }>): Condition<State> {
    const name = this.tokens[this.at++];
    const equal = this.take('==');
    if (!equal && !this.take('!=')) throw this.expected(`== or != after ${name}`);
    const wanted = this.take('not') ? !equal : equal;
    const word = this.tokens[this.at++] ?? '';
    if ('text' in fact) return (state) => (fact.text(state).toLowerCase() === word) === wanted;
    const { words, word: read } = fact;
    const index = words.indexOf(word);
    if (index < 0) throw new TextError(`${name} is never ${quote(word)}`, suggest(word, words));
    return (state) => (read(state) === index) === wanted;
  }

  private sum(): Reading<State> {
    const left = this.amount();
    if (this.tokens[this.at] !== '-' && !this.take('+')) return left;
    const right = this.sum();
    return (state) => left(state) + right(state);
  }

  private amount(): Reading<State> {
    const sign = this.take('-') ? -1 : 1;
    const fact = this.peekFact();
    if (fact && 'number' in fact) {
      this.at++;
      const read = fact.number;
      return sign > 0 ? read : (state) => -read(state);
    }
    if (!/^\d/.test(this.tokens[this.at] ?? '')) throw this.expected('a number');
    const value = sign * Number(this.tokens[this.at++]);
    return () => value;
  }

  private peekFact(): Fact<State> | undefined {
    const name = this.tokens[this.at] ?? '';
    if (!/^[\p{L}_]/u.test(name)) return undefined;
    if (Object.hasOwn(this.facts, name)) return this.facts[name];
    throw new TextError(`unknown condition ${quote(name)}`, suggest(name, Object.keys(this.facts)));
  }

  private take(token: string): boolean {
    if (this.tokens[this.at] !== token) return false;
    this.at++;
    return true;
  }

  private expected(what: string): TextError {
    const found = this.at < this.tokens.length ? quote(this.tokens[this.at]) : 'the end';
    return new TextError(`expected ${what} in this condition, but found ${found}`, EXAMPLE);
  }
}

/** Compiles the `when` of a tactic. Throws a `TextError` for text that is no condition. */
export function compileCondition<State>(text: string, facts: Facts<State>): Condition<State> {
  if (text.length > LIMITS.conditionLength) {
    throw new TextError('this condition is too long', `Keep it to ${LIMITS.conditionLength} characters.`);
  }
  return new Parser(text, facts).whole();
}
