/** A 128-bit hash of a seed and a matchup. Together with a duel's index, it decides all that duel's dice. */
export type MatchupKey = readonly [number, number, number, number];

/** A permutation of the 32-bit words in which each input bit flips each output bit half the time. */
export function scramble(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** What a counter of random words goes up by: the golden ratio of 2^32. */
export enum Weyl {
  Step = 0x9e3779b9 | 0,
}

/**
 * The random word for a counter, with a key mixed in half way. Each 1 of `steps` moves it on by 0.4506 of its range,
 * so the words for any run of steps lie evenly round that.
 */
export function mix(counter: number, key: number, steps: number): number {
  const x = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
  return Math.imul((x ^ (x >>> 15) ^ key) + steps, 0x735a2d97);
}

/** `stream` names a separate supply of dice for the same matchup, such as those that confirm a search. */
export function matchupKey(seed: number, a: string, b: string, stream = ''): MatchupKey {
  const text = JSON.stringify([seed, a, b, stream]);
  const lanes: [number, number, number, number] = [1, 2, 3, 4];
  // Two passes, so that the last character reaches every lane.
  for (let at = 0; at < 2 * text.length; at++) {
    const code = text.charCodeAt(at % text.length);
    for (let lane = 0; lane < 4; lane++) lanes[lane] = scramble((lanes[lane] + lanes[(lane + 3) & 3]) ^ code);
  }
  return lanes;
}
