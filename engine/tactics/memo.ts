/** Beyond this many entries the owner should clear the memo, to bound its memory. */
const MOST_ENTRIES = 1 << 15;
const FEWEST_BITS = 8;

/** An entry of a `Memo`: a key of six non-negative integers. A subclass adds the value. */
export class MemoEntry {
  a = -1;
  b = 0;
  c = 0;
  d = 0;
  e = 0;
  f = 0;
  next: this | undefined = undefined;
}

function hash(a: number, b: number, c: number, d: number, e: number, f: number): number {
  return Math.imul(
    (Math.imul(a ^ Math.imul(f, 0x61c88647), 0x2c1b3c6d) + b + Math.imul(c, 17) + (d << 1) + e) | 0,
    0x2c1b3c6d,
  );
}

/** A hash table keyed by six integers. It is several times as fast as a `Map` with a key built from them. */
export class Memo<Value extends MemoEntry> {
  size = 0;
  private shift = 32 - FEWEST_BITS;
  private buckets: Value[];
  private readonly vacant: Value;

  /**
   * `vacant` is an entry that matches no key. It fills the empty buckets, so that `likeliest` never returns
   * undefined.
   */
  constructor(vacant: Value) {
    this.vacant = vacant;
    this.buckets = new Array<Value>(1 << FEWEST_BITS).fill(vacant);
  }

  get isFull(): boolean {
    return this.size >= MOST_ENTRIES;
  }

  clear(): void {
    this.size = 0;
    this.buckets.fill(this.vacant);
  }

  /** The first entry in the key's bucket, which is nearly always the match. */
  likeliest(a: number, b: number, c: number, d: number, e: number, f: number): Value {
    return this.buckets[hash(a, b, c, d, e, f) >>> this.shift];
  }

  find(a: number, b: number, c: number, d: number, e: number, f: number): Value | undefined {
    let at: Value | undefined = this.likeliest(a, b, c, d, e, f);
    while (
      at !== undefined &&
      ((at.a ^ a) | (at.b ^ b) | (at.c ^ c) | (at.d ^ d) | (at.e ^ e) | (at.f ^ f)) !== 0
    )
      at = at.next;
    return at;
  }

  add(a: number, b: number, c: number, d: number, e: number, f: number, value: Value): Value {
    value.a = a;
    value.b = b;
    value.c = c;
    value.d = d;
    value.e = e;
    value.f = f;
    if (4 * ++this.size > this.buckets.length) this.grow();
    this.link(value);
    return value;
  }

  private grow(): void {
    const old = this.buckets;
    this.shift--;
    this.buckets = new Array<Value>(2 * old.length).fill(this.vacant);
    for (const first of old) {
      for (let at: Value | undefined = first; at !== undefined && at !== this.vacant; ) {
        const { next }: Value = at;
        this.link(at);
        at = next;
      }
    }
  }

  /** Appends at the tail, because the first key to occur is likely to be the most frequent. */
  private link(value: Value): void {
    const bucket = hash(value.a, value.b, value.c, value.d, value.e, value.f) >>> this.shift;
    let last = this.buckets[bucket];
    value.next = undefined;
    if (last === this.vacant) {
      this.buckets[bucket] = value;
      return;
    }
    while (last.next) last = last.next;
    last.next = value;
  }
}
