/** The same array, or a longer copy if it is shorter than `length`. */
function withRoom(numbers: Int32Array, length: number): Int32Array {
  if (length <= numbers.length) return numbers;
  const longer = new Int32Array(2 * length);
  longer.set(numbers);
  return longer;
}

/** Interns short lists of integers: each is stored once and numbered from 0, without an allocation per list. */
export class Lists {
  size = 0;
  /** All lists, end to end. `starts` has where each begins, and where the last ends. */
  numbers: Int32Array = new Int32Array(1024);
  starts: Int32Array = new Int32Array(256);
  private readonly byHash = new Map<number, number>();

  /** The number of the list in the first `length` elements. A new list gets the number `size - 1`. */
  numberOf(list: Int32Array, length: number): number {
    let hash = 0;
    for (let at = 0; at < length; at++) hash = (Math.imul(hash ^ list[at], 0x2c1b3c6d) + (hash >>> 15)) | 0;
    for (hash &= 0x1fff_ffff; ; hash++) {
      const number = this.byHash.get(hash);
      if (number === undefined) return this.add(list, length, hash);
      const from = this.starts[number];
      let at = 0;
      while (at < length && this.numbers[from + at] === list[at]) at++;
      if (at === length && from + length === this.starts[number + 1]) return number;
    }
  }

  private add(list: Int32Array, length: number, hash: number): number {
    const from = this.starts[this.size];
    this.numbers = withRoom(this.numbers, from + length);
    this.starts = withRoom(this.starts, this.size + 2);
    for (let at = 0; at < length; at++) this.numbers[from + at] = list[at];
    this.starts[this.size + 1] = from + length;
    this.byHash.set(hash, this.size);
    return this.size++;
  }
}

export class CountSet {
  /** How often it has come up since the last `post`. */
  times = 0;
}

/** The distinct increments that part of a duel can make to an array of counts, and how often each has occurred. */
export class CountSets {
  /** By the number of a set. */
  private readonly all: CountSet[] = [];
  /** Each is pairs of an index and an amount. */
  private readonly sets = new Lists();
  private readonly pairs: Int32Array;
  private readonly own: Float64Array;
  private readonly sums: Float64Array;

  /** A game counts into `own`, and `sums` gets the totals. */
  constructor(own: Float64Array, sums: Float64Array) {
    this.pairs = new Int32Array(2 * own.length);
    this.own = own;
    this.sums = sums;
  }

  /** Returns the set that the game has just counted, and clears it from `own`. */
  take(): CountSet {
    const { own, pairs } = this;
    let length = 0;
    for (let at = 0; at < own.length; at++) {
      if (own[at] === 0) continue;
      pairs[length++] = at;
      pairs[length++] = own[at];
      own[at] = 0;
    }
    const set = this.sets.numberOf(pairs, length);
    if (set === this.all.length) this.all.push(new CountSet());
    return this.all[set];
  }

  /** Adds each set to the totals as often as it occurred, and then whatever is still in `own`. */
  post(): void {
    const { own, sums, all } = this;
    const { numbers, starts, size } = this.sets;
    for (let set = 0; set < size; set++) {
      const often = all[set].times;
      if (often === 0) continue;
      for (let at = starts[set]; at < starts[set + 1]; at += 2) sums[numbers[at]] += numbers[at + 1] * often;
      all[set].times = 0;
    }
    for (let at = 0; at < own.length; at++) {
      sums[at] += own[at];
      own[at] = 0;
    }
  }
}
