// Arithmetic in place of branches, for values that come off the dice: the processor cannot predict those.

export function atLeastZero(value: number): number {
  return value & ~(value >> 31);
}

export function lesser(x: number, y: number): number {
  return y + ((x - y) & ((x - y) >> 31));
}

/** The index of the lowest bit of a set that is not empty. */
export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}
