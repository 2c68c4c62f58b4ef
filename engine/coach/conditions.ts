// Finds the condition under which a choice gains the most, as a decision tree's split is found: each fact's values are
// put in bins, the gains are added up by bin, and the best cut is taken.
import { type Fact, type Facts, tokensOf } from '../tactics/condition.ts';

const MOST_BINS = 64;
const MOST_TESTS = 3;
/** An extra test must raise the gain by this share, or it is not worth making the condition longer. */
const LEAST_SHARE = 0.1;
const SOFTENING = 0.1;
/** A comparison of two facts is harder to read than one with a number, and must gain more. */
const DIFFERENCE_WEIGHT = 0.9;

/**
 * One test of a condition. For a number it is whether the row's bin is at most `bin`. For a word or a flag it is
 * whether it equals `bin`.
 */
export interface Test {
  readonly column: Column;
  readonly bin: number;
  readonly isNegated: boolean;
}

const isToken = (text: string): boolean => tokensOf(text)[0] === text;

/** The values of one fact over the sampled decisions. Call `record` for all of them before using anything else. */
export class Column {
  readonly isOrdered: boolean;
  readonly weight: number;
  private readonly name: string;
  /** If the column is the difference of two facts: the name of the one that is subtracted. */
  private readonly less: string | undefined;
  private readonly read: (state: never) => number | boolean | string;
  private readonly values: (number | boolean | string)[] = [];
  private binned:
    | { readonly bins: Uint8Array; readonly edges: readonly (number | boolean | string)[] }
    | undefined;

  constructor(name: string, fact: Fact<never>, less?: string) {
    this.name = name;
    this.less = less;
    this.isOrdered = 'number' in fact;
    this.weight = less === undefined ? 1 : DIFFERENCE_WEIGHT;
    // Rounding up does not change the outcome of any test of the form `<=` a whole number.
    if ('number' in fact) this.read = (state) => Math.ceil(fact.number(state));
    else if ('flag' in fact) this.read = fact.flag;
    else
      this.read = (state) => ('text' in fact ? fact.text(state).toLowerCase() : fact.words[fact.word(state)]);
  }

  /** The bin of each row. */
  get bins(): Uint8Array {
    return this.bin().bins;
  }

  /** How many bins a test may name. */
  get cuts(): number {
    const { length } = this.bin().edges;
    return length < 2 ? 0 : this.isOrdered ? length - 1 : length;
  }

  record(state: unknown): void {
    this.values.push(this.read(state as never));
  }

  /** A test as a tactic would write it. Undefined for a word that conditions cannot express. */
  spell({ bin, isNegated }: Omit<Test, 'column'>): string | undefined {
    const { name, less } = this;
    const edge = this.bin().edges[bin];
    if (typeof edge === 'boolean') return edge === isNegated ? `not ${name}` : name;
    if (typeof edge !== 'number')
      return isToken(edge ?? '') ? `${name} ${isNegated ? '!=' : '=='} ${edge}` : undefined;
    const offset = edge === 0 ? '' : ` ${edge < 0 ? '-' : '+'} ${Math.abs(edge)}`;
    return `${name} ${isNegated ? '>' : '<='} ${less === undefined ? edge : less + offset}`;
  }

  private bin(): NonNullable<Column['binned']> {
    if (this.binned) return this.binned;
    const { values, isOrdered } = this;
    let edges = [...new Set(values)];
    if (isOrdered) edges.sort((x, y) => Number(x) - Number(y));
    if (isOrdered && edges.length > MOST_BINS) {
      const sorted = Float64Array.from(values as number[]).sort();
      const quantile = (bin: number): number =>
        sorted[Math.ceil(((bin + 1) * sorted.length) / MOST_BINS) - 1];
      edges = [...new Set(Array.from({ length: MOST_BINS }, (_, bin) => quantile(bin)))];
    }
    edges = edges.slice(0, MOST_BINS);
    const known = new Map<unknown, number>();
    const binOf = (value: Column['values'][0]): number => {
      if (!known.has(value))
        known.set(
          value,
          edges.findIndex((edge) => (isOrdered ? value <= edge : value === edge)),
        );
      const bin = known.get(value) as number;
      return bin < 0 ? MOST_BINS : bin;
    };
    this.binned = { bins: Uint8Array.from(values, binOf), edges };
    return this.binned;
  }
}

/**
 * A column for each fact, and for each number minus the foe's. The round is left out, because a tactic that
 * depends on it cannot be solved.
 */
export function columnsOf<State>(facts: Facts<State>): Column[] {
  return Object.entries(facts).flatMap(([name, fact]) => {
    if (fact.reads === 'clock' || !isToken(name)) return [];
    const foe = facts[`foe.${name}`];
    if (!('number' in fact && foe && 'number' in foe)) return new Column(name, fact);
    const difference = { about: '', number: (state: State) => fact.number(state) - foe.number(state) };
    return [new Column(name, fact), new Column(name, difference, `foe.${name}`)];
  });
}

export function passes({ column, bin, isNegated }: Test, row: number): boolean {
  const own = column.bins[row];
  return (column.isOrdered ? own <= bin : own === bin) !== isNegated;
}

/** The condition as a tactic would write it. Undefined if there are no tests. */
export function spellCondition(tests: readonly Test[]): string | undefined {
  return tests.map((test) => test.column.spell(test)).join(' and ') || undefined;
}

/** Rows, and what each would gain. */
export interface Gains {
  readonly rows: readonly number[];
  readonly gains: readonly number[];
}

export interface Fit {
  readonly tests: readonly Test[];
  /** The total gain of the rows that pass all the tests. */
  readonly gain: number;
}

/** The given tests, and the one more that gains the most, if any gains enough. */
function extend(columns: readonly Column[], all: Gains, tests: readonly Test[]): Fit {
  const kept = [...all.rows.keys()].filter((at) => tests.every((test) => passes(test, all.rows[at])));
  const [rows, gains] = [
    Int32Array.from(kept, (at) => all.rows[at]),
    Float64Array.from(kept, (at) => all.gains[at]),
  ];
  const total = gains.reduce((sum, gain) => sum + gain, 0);
  const sums = new Float64Array(MOST_BINS + 1);
  let best: Fit = { tests, gain: total };
  let highest = Math.max(0, total) * (1 + LEAST_SHARE);
  for (const column of columns) {
    const { bins, cuts, isOrdered, weight } = column;
    if (cuts === 0) continue;
    sums.fill(0);
    for (let at = 0; at < rows.length; at++) sums[bins[rows[at]]] += gains[at];
    for (let bin = 0, passing = 0; bin < cuts; bin++) {
      passing = isOrdered ? passing + sums[bin] : sums[bin];
      for (const isNegated of [false, true]) {
        const gain = isNegated ? total - passing : passing;
        // The margin prefers the earlier of two tests whose gains differ only by rounding.
        if (gain * weight <= highest * (1 + 1e-9) + 1e-9 || !column.spell({ bin, isNegated })) continue;
        highest = gain * weight;
        best = { tests: [...tests, { column, bin, isNegated }], gain };
      }
    }
  }
  return best;
}

function refine(columns: readonly Column[], gains: Gains, start: Fit): Fit {
  let fit = start;
  for (let count = start.tests.length; count < MOST_TESTS && fit.tests.length === count; count++) {
    fit = extend(columns, gains, fit.tests);
    // The first test was chosen before the others existed, so it is chosen again given them.
    const refitted = fit.tests.length > Math.max(1, count) ? extend(columns, gains, fit.tests.slice(1)) : fit;
    if (refitted.gain > fit.gain) fit = refitted;
  }
  return fit;
}

/** A few tests that together keep the rows that gain, and leave out those that lose. */
export function fitCondition(columns: readonly Column[], gains: Gains): Fit {
  const greedy = refine(columns, gains, { tests: [], gain: 0 });
  // If a choice gains only between two bounds, no single test gains. So a second search starts from a test that was
  // chosen with losses scaled down.
  const softened = { ...gains, gains: gains.gains.map((gain) => (gain < 0 ? gain * SOFTENING : gain)) };
  const hopeful = refine(columns, gains, extend(columns, softened, []));
  return hopeful.gain > greedy.gain * (1 + LEAST_SHARE) ? hopeful : greedy;
}
