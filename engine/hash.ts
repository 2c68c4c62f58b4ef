import { scramble } from './dice/key.ts';

const FLOAT = new Float64Array(1);
const HALVES = new Int32Array(FLOAT.buffer);

/** A 32-bit hash of text. */
export function hashText(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = scramble((hash + text.charCodeAt(at)) | 0);
  return hash;
}

/** Hashes a run of numbers into 53 bits, which a `Map` can take as a key. */
export class Hasher {
  private low = 1;
  private high = 2;

  add(word: number): this {
    this.low = scramble((this.low + word + 0x9e3779b9) | 0);
    this.high = (Math.imul(this.high ^ word, 0x2c1b3c6d) + this.low) | 0;
    return this;
  }

  /** Adds a number that may not fit in 32 bits, such as a fraction or another hash. */
  addFloat(value: number): this {
    FLOAT[0] = value;
    return this.add(HALVES[0]).add(HALVES[1]);
  }

  /** Gives the hash, and starts a new one. */
  take(): number {
    const hash = (this.high >>> 11) * 0x1_0000_0000 + (this.low >>> 0);
    this.low = 1;
    this.high = 2;
    return hash;
  }
}
