function isSame(one: readonly number[], other: readonly number[]): boolean {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return one.length === other.length;
}

/** Things by a list of numbers. A `Map` would need the list as text, which takes longer than all the rest. */
export class Catalog<Item extends { readonly key: readonly number[] }> {
  readonly items: Item[] = [];
  private readonly byHash = new Map<number, Item>();
  private readonly make: (key: readonly number[]) => Item;

  constructor(make: (key: readonly number[]) => Item) {
    this.make = make;
  }

  /** The item for a key, made if there is none yet. */
  get(key: readonly number[]): Item {
    let hash = 0;
    for (let at = 0; at < key.length; at++) hash = (Math.imul(hash, 92_821) + key[at]) & 0x3fff_ffff;
    for (let known = this.byHash.get(hash); known; known = this.byHash.get(++hash))
      if (isSame(known.key, key)) return known;
    const item = this.make(key);
    this.byHash.set(hash, item);
    this.items.push(item);
    return item;
  }
}
