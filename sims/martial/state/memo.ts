enum Size {
  BucketBits = 10,
  /** Past this many entries a memo is to be cleared, so memory stays flat. */
  Most = 1 << 13,
}

/** Something worked out for six whole numbers. */
class Entry<Value> {
  next: Entry<Value> | undefined = undefined;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
  readonly value: Value;

  constructor(a: number, b: number, c: number, d: number, e: number, f: number, value: Value) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.e = e;
    this.f = f;
    this.value = value;
  }
}

function bucketOf(a: number, b: number, c: number, d: number, e: number, f: number): number {
  const own = Math.imul(a ^ (b << 3), 0x2c1b3c6d) + Math.imul(e ^ (f << 12), 0x735a2d97);
  return (own + Math.imul(c ^ (d << 5), 0x297a2d39)) >>> (32 - Size.BucketBits);
}

/** A hash table on six whole numbers, several times as quick as a `Map` on a key made of them. */
export class Memo<Value> {
  values: Value[] = [];
  private readonly buckets = new Array<Entry<Value> | undefined>(1 << Size.BucketBits).fill(undefined);

  get isFull(): boolean {
    return this.values.length >= Size.Most;
  }

  clear(): void {
    this.values = [];
    this.buckets.fill(undefined);
  }

  find(a: number, b: number, c: number, d: number, e: number, f: number): Value | undefined {
    for (let entry = this.buckets[bucketOf(a, b, c, d, e, f)]; entry !== undefined; entry = entry.next) {
      if (
        ((entry.a ^ a) | (entry.b ^ b) | (entry.c ^ c) | (entry.d ^ d) | (entry.e ^ e) | (entry.f ^ f)) ===
        0
      )
        return entry.value;
    }
    return undefined;
  }

  add(a: number, b: number, c: number, d: number, e: number, f: number, value: Value): Value {
    const bucket = bucketOf(a, b, c, d, e, f);
    const entry = new Entry(a, b, c, d, e, f, value);
    // At the tail: what came up first is likely to come up most.
    let last = this.buckets[bucket];
    while (last?.next) last = last.next;
    if (last) last.next = entry;
    else this.buckets[bucket] = entry;
    this.values.push(value);
    return value;
  }
}
