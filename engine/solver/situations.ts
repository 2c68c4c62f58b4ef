import { Hasher } from '../hash.ts';
import { Unsolvable } from './model.ts';

/** A field with more values than this is assumed to grow without end, such as a count of rounds. */
const MOST_VALUES = 2000;

/** Numbers each different situation, in the order that they are met. */
export class Situations {
  /** A situation's hash is the same in every thread. Its number is not. */
  readonly hashes: number[] = [];
  private readonly fields: readonly string[];
  private readonly most: number;
  private readonly numbers = new Map<number, number>();
  private readonly stored: Int32Array[] = [];
  private readonly values: Set<number>[];
  private readonly hasher = new Hasher();

  constructor(fields: readonly string[], most: number) {
    this.fields = fields;
    this.most = most;
    this.values = fields.map(() => new Set());
  }

  get size(): number {
    return this.stored.length;
  }

  at(number: number): Int32Array {
    return this.stored[number];
  }

  numberOf(situation: Int32Array): number {
    for (let at = 0; at < situation.length; at++) this.hasher.add(situation[at]);
    for (let hash = this.hasher.take(); ; hash++) {
      const number = this.numbers.get(hash);
      if (number === undefined) return this.add(situation, hash);
      const known = this.stored[number];
      let at = 0;
      while (at < known.length && known[at] === situation[at]) at++;
      if (at === known.length) return number;
    }
  }

  /** An error that names the fields with the most values, among this class's own and `others`. */
  tooMany(others: readonly (readonly [name: string, values: number])[] = []): Unsolvable {
    const own = this.fields.map((name, at) => [name, this.values[at].size] as const);
    const [first, ...rest] = [...own, ...others].sort((x, y) => y[1] - x[1]);
    const beside = rest.slice(0, 2).filter(([, values]) => values > 2);
    const more = beside.map(([name, values]) => `, and ${name} to ${values}`).join('');
    return new Unsolvable(`its states are too many: ${first[0]} grew to ${first[1]} values${more}`);
  }

  private add(situation: Int32Array, hash: number): number {
    this.numbers.set(hash, this.stored.length);
    this.stored.push(situation.slice());
    this.hashes.push(hash);
    let widest = 0;
    for (let at = 0; at < situation.length; at++)
      widest = Math.max(widest, this.values[at].add(situation[at]).size);
    if (widest > MOST_VALUES || this.size > this.most) throw this.tooMany();
    return this.size - 1;
  }
}
