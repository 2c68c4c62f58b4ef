/** Past this many entries a memo is to be cleared, so that memory stays flat. */
const MOST_ENTRIES = 1 << 13;
const FEWEST_BITS = 7;

/** Six whole numbers, and with them whatever a subclass has worked out for them. */
export class Keyed {
  a = 0;
  b = 0;
  c = 0;
  d = 0;
  e = 0;
  f = 0;
  next: this | undefined = undefined;
}

function hash(a: number, b: number, c: number, d: number, e: number, f: number): number {
  return (
    Math.imul(a ^ (b << 3), 0x2c1b3c6d) +
    Math.imul(c ^ (d << 5), 0x297a2d39) +
    Math.imul(e ^ (f << 19), 0x735a2d97)
  );
}

/** A hash table on six whole numbers, several times as quick as a `Map` on a key made of them. */
export class Memo<Value extends Keyed> {
  values: Value[] = [];
  private shift = 32 - FEWEST_BITS;
  private buckets = new Array<Value | undefined>(1 << FEWEST_BITS).fill(undefined);

  get isFull(): boolean {
    return this.values.length >= MOST_ENTRIES;
  }

  clear(): void {
    this.values = [];
    this.buckets.fill(undefined);
  }

  find(a: number, b: number, c: number, d: number, e: number, f: number): Value | undefined {
    let at = this.buckets[hash(a, b, c, d, e, f) >>> this.shift];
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
    if (4 * this.values.push(value) <= this.buckets.length) {
      this.link(value);
    } else {
      this.shift--;
      this.buckets = new Array<Value | undefined>(2 * this.buckets.length).fill(undefined);
      for (const known of this.values) this.link(known);
    }
    return value;
  }

  /** At the tail: what came up first is likely to come up most. */
  private link(value: Value): void {
    const bucket = hash(value.a, value.b, value.c, value.d, value.e, value.f) >>> this.shift;
    let last = this.buckets[bucket];
    while (last?.next) last = last.next;
    value.next = undefined;
    if (last) last.next = value;
    else this.buckets[bucket] = value;
  }
}
