function beginsWith(numbers: readonly number[], key: readonly number[]): boolean {
  for (let at = 0; at < key.length; at++) if (key[at] !== numbers[at]) return false;
  return true;
}

/** Things by a list of numbers. A `Map` would need the list as text, which takes longer than all the rest. */
export class Catalog<Item extends { readonly key: readonly number[] }> {
  readonly items: Item[] = [];
  private readonly byHash = new Map<number, Item>();
  private readonly make: (key: readonly number[]) => Item;

  constructor(make: (key: readonly number[]) => Item) {
    this.make = make;
  }

  /** The item whose key is the first `length` numbers, made if there is none yet. The list may then be used again. */
  get(numbers: readonly number[], length: number): Item {
    let hash = 0;
    for (let at = 0; at < length; at++) hash = (Math.imul(hash, 92_821) + (numbers[at] | 0)) & 0x3fff_ffff;
    for (let known = this.byHash.get(hash); known; known = this.byHash.get(++hash))
      if (known.key.length === length && beginsWith(numbers, known.key)) return known;
    const item = this.make(numbers.slice(0, length));
    this.byHash.set(hash, item);
    this.items.push(item);
    return item;
  }
}
