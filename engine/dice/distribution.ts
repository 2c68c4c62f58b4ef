/** Every result that can come up, from the lowest, and the chance of each. */
export interface Odds {
  readonly results: readonly number[];
  readonly chances: readonly number[];
}

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/**
 * The chance of each total of some dice, with a way to find faces that give a total. Both come from one
 * description, so the faces in a replay always agree with the odds in a batch.
 */
export interface Distribution<Shown> {
  /** The total that `chances` starts at. */
  readonly least: number;
  readonly chances: Float64Array;
  /** One way for the dice to come to `total`, picked with the chance that it has. */
  show(total: number, random: Random): Shown[];
}

/** One way for a roll to start: what it adds to the total, what it shows, and what is left to roll. */
export interface Branch<Shown> {
  readonly chance: number;
  readonly adds: number;
  readonly rest?: Distribution<Shown>;
  show(random: Random): Shown[];
}

export const NO_DICE: Distribution<never> = { least: 0, chances: Float64Array.of(1), show: () => [] };

function chanceOf({ least, chances }: Distribution<unknown>, total: number): number {
  return chances[total - least] ?? 0;
}

/** An index, picked in proportion to the weight that stands there. */
export function pick(weights: readonly number[], random: Random): number {
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  let picked = 0;
  for (let at = 0; at < weights.length && left >= 0; at++) {
    if (weights[at] > 0) picked = at;
    left -= weights[at];
  }
  return picked;
}

/** The totals that can come up, from the lowest, each as a branch that adds it. */
export function branchesOf<Shown>(distribution: Distribution<Shown>): Branch<Shown>[] {
  const branches: Branch<Shown>[] = [];
  distribution.chances.forEach((chance, at) => {
    const adds = distribution.least + at;
    if (chance > 0) branches.push({ chance, adds, show: (random) => distribution.show(adds, random) });
  });
  return branches;
}

export function oneOf<Shown>(branches: readonly Branch<Shown>[]): Distribution<Shown> {
  let [least, end] = [Infinity, -Infinity];
  for (const { adds, rest = NO_DICE } of branches) {
    least = Math.min(least, adds + rest.least);
    end = Math.max(end, adds + rest.least + rest.chances.length);
  }
  const chances = new Float64Array(end - least);
  for (const { chance, adds, rest = NO_DICE } of branches) {
    const [from, later] = [adds + rest.least - least, rest.chances];
    for (let at = 0; at < later.length; at++) chances[from + at] += chance * later[at];
  }
  return {
    least,
    chances,
    show(total, random) {
      const weights = branches.map(
        ({ chance, adds, rest = NO_DICE }) => chance * chanceOf(rest, total - adds),
      );
      const { adds, rest = NO_DICE, show } = branches[pick(weights, random)];
      return [...show(random), ...rest.show(total - adds, random)];
    },
  };
}

function convolve(first: Float64Array, second: Float64Array): Float64Array {
  const both = new Float64Array(first.length + second.length - 1);
  second.forEach((chance, from) => {
    if (chance > 0) for (let at = 0; at < first.length; at++) both[from + at] += chance * first[at];
  });
  return both;
}

/**
 * `convolve` with a fair die, in time that does not depend on its faces. A total's chance is the mean of a
 * window of `before`. Each window is summed as the end of one block plus the start of the next. Nothing is
 * subtracted, so the smallest chances keep their precision.
 */
function addFairDie(before: Float64Array, faces: number): Float64Array {
  const after = new Float64Array(before.length + faces - 1);
  for (let block = 0; block < after.length; block += faces) {
    for (let at = block, start = 0; at < Math.min(block + faces, after.length); at++) {
      if (at < before.length) start += before[at];
      after[at] = (after[at] + start) / faces;
    }
    for (let at = Math.min(block + faces, before.length) - 1, end = 0; at > block; at--) {
      end += before[at];
      after[at + faces - 1] = end;
    }
  }
  return after;
}

/** Two independent rolls, added up. */
export function sum<Shown>(first: Distribution<Shown>, second: Distribution<Shown>): Distribution<Shown> {
  if (first === NO_DICE) return second;
  const isFair = second.chances.every((chance) => chance === second.chances[0]);
  return {
    least: first.least + second.least,
    chances: isFair
      ? addFairDie(first.chances, second.chances.length)
      : convolve(first.chances, second.chances),
    show(total, random) {
      const weights = Array.from(
        second.chances,
        (chance, at) => chance * chanceOf(first, total - second.least - at),
      );
      const last = second.least + pick(weights, random);
      return [...first.show(total - last, random), ...second.show(last, random)];
    },
  };
}

/** The same distribution, with `change` applied to what it shows. */
export function showing<Shown, Other>(
  { least, chances, show }: Distribution<Shown>,
  change: (shown: Shown[], random: Random) => Other[],
): Distribution<Other> {
  return { least, chances, show: (total, random) => change(show(total, random), random) };
}
