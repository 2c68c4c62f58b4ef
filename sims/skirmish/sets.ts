// Small sets, of fighters, pieces of terrain or options, are the bits of a number.

/** The lowest member of a set that is not empty. */
export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function sizeOf(set: number): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}
