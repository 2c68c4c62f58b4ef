// Small sets, of fighters, pieces of terrain or options, are the bits of a number.

/** The lowest member of a set that is not empty. */
export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function membersOf(set: number): number[] {
  const members: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) members.push(firstOf(rest));
  return members;
}

/** For a set of up to 16. It adds up pairs of bits, then pairs of those, as a loop would be guessed wrong. */
export function sizeOf(set: number): number {
  const twos = set - ((set >> 1) & 0x5555);
  const fours = (twos & 0x3333) + ((twos >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}
