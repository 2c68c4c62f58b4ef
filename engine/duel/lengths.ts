// The histogram of rounds. Under a stated `max_rounds` it has an entry for each round. Without one a duel may be
// very long, so past round 128 there are 16 entries to each doubling.

const EXACT_BITS = 7;
const STEP_BITS = 4;
const EXACT = 1 << EXACT_BITS;
const STEPS = 1 << STEP_BITS;

/** The entry that counts an open-ended duel of this many rounds. */
export function binOf(rounds: number): number {
  if (rounds <= EXACT) return rounds - 1;
  const bits = 31 - Math.clz32(rounds - 1);
  return EXACT + (bits - EXACT_BITS - 1) * STEPS + ((rounds - 1) >> (bits - STEP_BITS));
}

/** The last round that an entry counts. */
export function binEnd(bin: number): number {
  if (bin < EXACT) return bin + 1;
  const [doublings, step] = [(bin - EXACT) >> STEP_BITS, (bin - EXACT) % STEPS];
  return (STEPS + step + 1) << (EXACT_BITS - STEP_BITS + doublings);
}

/** The last round of each entry, up to the longest duel. Undefined while each entry is one round. */
export function binEnds(longest: number): number[] | undefined {
  if (longest <= EXACT) return undefined;
  return Array.from({ length: binOf(longest) + 1 }, (_, bin) => Math.min(longest, binEnd(bin)));
}
