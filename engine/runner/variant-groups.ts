// A thread holds a duel for each variant of a chunk, with all that its tactics have worked out. Where that is much,
// a trial of many variants is played a few at a time. The dice are the same, and so are the tallies.
import { Trial } from './trial.ts';

/** Each group has the first variant too, since the others are measured against it. */
export function splitVariants(trial: Trial, most: number): Trial[] {
  const { seed, pairing, setups, stream, tallies } = trial;
  const groups: Trial[] = [];
  for (let from = 1; from < setups.length; from += most - 1) {
    const to = from + most - 1;
    const group = new Trial(seed, pairing, [setups[0], ...setups.slice(from, to)], stream);
    group.tallies = [structuredClone(tallies[0]), ...tallies.slice(from, to)];
    groups.push(group);
  }
  return groups;
}

export function joinVariants(trial: Trial, groups: readonly Trial[]): void {
  trial.tallies = [groups[0].tallies[0], ...groups.flatMap(({ tallies }) => tallies.slice(1))];
}
