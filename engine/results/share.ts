import { Hasher } from '../hash.ts';

/** This many items are left as they are, which covers a roster of 100. */
const UNSHARED_ITEMS = 5000;
/** How many objects are remembered. A power of two. */
const SLOTS = 1 << 18;

type Node = Record<string, unknown>;

function isSame(one: Node, other: Node): boolean {
  for (const key in one) if (one[key] !== other[key]) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

/**
 * Returns a function that deduplicates the objects of numbers, such as estimates, in one item after another,
 * such as matchups. A repeated object is replaced with the earlier one, frozen. Most of a large result is such
 * repeats.
 */
export function numberSharer(): <Item extends object>(item: Item) => Item {
  const hasher = new Hasher();
  let seen: (Node | undefined)[] | undefined;
  let items = 0;
  const share = (node: Node, slots: (Node | undefined)[]): Node => {
    if (Array.isArray(node)) return node;
    let isNumbers = true;
    for (const key in node) {
      const inner = node[key];
      if (typeof inner !== 'number') isNumbers = false;
      if (typeof inner === 'object' && inner !== null) node[key] = share(inner as Node, slots);
    }
    if (!isNumbers) return node;
    for (const key in node) hasher.addFloat(node[key] as number);
    const slot = hasher.take() & (SLOTS - 1);
    const known = slots[slot];
    if (known && isSame(known, node)) return Object.freeze(known);
    slots[slot] = node;
    return node;
  };
  return (item) => {
    if (++items <= UNSHARED_ITEMS) return item;
    seen ??= new Array(SLOTS).fill(undefined);
    return share(item as Node, seen) as typeof item;
  };
}
