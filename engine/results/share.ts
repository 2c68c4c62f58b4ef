import { Hasher } from '../hash.ts';

/** A result of more matchups than this is large enough to save memory on. A roster of 100 is not. */
export const LARGE_RESULT = 5000;
/** How many objects are remembered. A power of two. */
const SLOTS = 1 << 18;

type Node = Record<string, unknown>;

function isSame(one: Node, other: Node): boolean {
  for (const key in one) if (one[key] !== other[key]) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

/**
 * Most of a large result is small objects of numbers, such as estimates, and most of those occur many times. This
 * gives a function that takes one item after another, such as a matchup. Once they are more than `LARGE_RESULT`,
 * it changes them in place, so that equal objects of numbers are one frozen object.
 */
export function numberSharer(): <Item extends object>(item: Item) => Item {
  const hasher = new Hasher();
  let seen: (Node | undefined)[] | undefined;
  let waiting: object[] = [];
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
    waiting.push(item);
    if (!seen && waiting.length <= LARGE_RESULT) return item;
    seen ??= new Array(SLOTS).fill(undefined);
    for (const one of waiting) share(one as Node, seen);
    waiting = [];
    return item;
  };
}
