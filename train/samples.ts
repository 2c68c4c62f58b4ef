// What a matchup's duels showed about each situation, packed into one array to be passed between threads.
import type { Features, Inputs } from '../engine/learner/layer.ts';

/**
 * `data` holds sparse lists, each as its length and then pairs of index and value. A sample is, in order:
 * - where its fixed inputs are, and its other inputs;
 * - the normal equations of its value's terms: a matrix and a right-hand side;
 * - the mean features of its choices, as they were played;
 * - how many choices were tried, and for each its weight, its sum of errors and its features.
 */
export interface Samples {
  readonly data: Float32Array;
  /** Where samples start, each as many times as it should be drawn. Those with the same fixed inputs are in one list. */
  readonly tickets: readonly Int32Array[];
}

/** An array that grows as numbers and sparse lists are written to its end. */
export class Packer {
  data = new Float32Array(1 << 16);
  size = 0;

  push(value: number): void {
    if (this.size === this.data.length) {
      const data = new Float32Array(2 * this.size);
      data.set(this.data);
      this.data = data;
    }
    this.data[this.size++] = value;
  }

  /** Gives where the list starts. */
  pack({ indices, values, size }: Inputs): number {
    const start = this.size;
    this.push(size);
    for (let at = 0; at < size; at++) {
      this.push(indices[at]);
      this.push(values[at]);
    }
    return start;
  }
}

/** Reads the list that starts at `from`, and gives where the next thing starts. */
export function unpack(data: Float32Array, from: number, into: Features): number {
  const end = from + 1 + 2 * data[from];
  into.clear();
  for (let at = from + 1; at < end; at += 2) into.add(data[at], data[at + 1]);
  return end;
}
