// V8 compiles Math.min, Math.max and ?: to branches, and no processor can predict a branch on the dice.

/** All ones if x < y, and otherwise 0. */
export const below = (x: number, y: number): number => (x - y) >> 31;

export const lesser = (x: number, y: number): number => (y + ((x - y) & ((x - y) >> 31))) | 0;

export const greater = (x: number, y: number): number => (x - ((x - y) & ((x - y) >> 31))) | 0;
