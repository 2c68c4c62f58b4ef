// What Node 20's collections lack, such as `Map.prototype.getOrInsertComputed` and `Map.groupBy`.

/** A `Map`, a `WeakMap`, or for a cache of bounded size an `LRUCache`. */
interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: NoInfer<Value>): unknown;
}

/** The value under `key`. If there is none, `make` is called and its value is stored. */
export function cached<Key, Value>(store: Store<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = store.get(key);
  if (value === undefined) {
    value = make();
    store.set(key, value);
  }
  return value;
}

/** The items by their keys. Both keep the order in which they first appear. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) cached(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** The index of the first of the highest. */
export function indexOfHighest(scores: readonly number[]): number {
  let best = 0;
  for (let at = 1; at < scores.length; at++) if (scores[at] > scores[best]) best = at;
  return best;
}
