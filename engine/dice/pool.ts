// What each modifier of the dice notation does.
import {
  type Branch,
  branchesOf,
  type Distribution,
  NO_DICE,
  oneOf,
  pick,
  type Random,
  showing,
  sum,
} from './distribution.ts';
import { type DiceExpression, expand, formatPool, keptOf, meets, numbersOn, type Pool } from './notation.ts';

export type Mark = 'rerolled' | 'exploded' | 'dropped' | 'counted';

/** A die as it fell, and what then became of it. */
export interface Face {
  readonly face: number;
  readonly marks?: readonly Mark[];
}

export interface PoolRoll {
  /** Such as `4d6kh3`. */
  readonly dice: string;
  readonly faces: readonly Face[];
}

/**
 * A die stops exploding once its chance to go on is under one in a trillion. Over the 100 dice that an
 * expression may have, that omits less than 1e-10. The value is just under 1e-12, so that rounding does not
 * decide where a d10 stops.
 */
const NEGLIGIBLE = 0.999e-12;

const marked = ({ face, marks = [] }: Face, mark: Mark): Face => ({ face, marks: [...marks, mark] });

/** The last face is the one that stands. Any before it were rerolled, or exploded into it. */
function markLast(faces: readonly Face[], mark: Mark): Face[] {
  return faces.map((face, at) => (at === faces.length - 1 ? marked(face, mark) : face));
}

/** One die, with its rerolls: a branch for each number that it can be left on. */
function rolled(pool: Pool): Branch<Face>[] {
  const { reroll } = pool;
  const numbers = numbersOn(pool);
  const bad = numbers.filter((face) => reroll && meets(face, reroll.on));
  const good = numbers.filter((face) => !reroll || !meets(face, reroll.on));
  const again = bad.length / numbers.length;
  const discard = (random: Random): Face =>
    marked({ face: bad[Math.floor(random() * bad.length)] }, 'rerolled');
  if (reroll?.once) {
    const each = 1 / numbers.length;
    const first = good.map((face): Branch<Face> => ({ chance: each, adds: face, show: () => [{ face }] }));
    const second = numbers.map(
      (face): Branch<Face> => ({
        chance: again * each,
        adds: face,
        show: (random) => [discard(random), { face }],
      }),
    );
    return branchesOf(oneOf([...first, ...second]));
  }
  return good.map((face) => ({
    chance: 1 / good.length,
    adds: face,
    show(random) {
      const faces: Face[] = [];
      while (random() < again) faces.push(discard(random));
      return [...faces, { face }];
    },
  }));
}

/** What a die adds to its pool: its number or, where successes are counted, 1 or 0. */
function scored({ success }: Pool, die: Branch<Face>): Branch<Face> {
  if (!success) return die;
  if (!meets(die.adds, success)) return { ...die, adds: 0 };
  return { ...die, adds: 1, show: (random) => markLast(die.show(random), 'counted') };
}

/** The most times that one die is rolled, not counting rerolls. Infinite if it always explodes. */
export function depthOf(pool: Pool): number {
  const { explode } = pool;
  if (!explode) return 1;
  const faces = rolled(pool);
  const exploding = faces.filter(({ adds }) => meets(adds, explode.on));
  if (exploding.length === faces.length) return Infinity;
  const again = exploding.reduce((sum, { chance }) => sum + chance, 0);
  let depth = 1;
  for (let goesOn = again; goesOn >= NEGLIGIBLE; goesOn *= again) depth++;
  return depth;
}

/** One die, with its explosions. `score` is applied to each roll. */
function exploded(pool: Pool, score: (roll: Branch<Face>) => Branch<Face>): Distribution<Face> {
  const { explode } = pool;
  const rolls = rolled(pool);
  let die = oneOf(rolls.map(score));
  for (let left = depthOf(pool) - 1; explode && left > 0; left--) {
    const rest = die;
    die = oneOf(
      rolls.map((roll): Branch<Face> => {
        if (!meets(roll.adds, explode.on)) return score(roll);
        return { ...score({ ...roll, show: (random) => markLast(roll.show(random), 'exploded') }), rest };
      }),
    );
  }
  return die;
}

function powersOf(base: number, most: number): number[] {
  const powers = [1];
  while (powers.length <= most) powers.push(powers[powers.length - 1] * base);
  return powers;
}

/**
 * The distribution of the dice that a pool keeps, by dynamic programming over a die's values, from the first to
 * be dropped to the first to be kept. `stages[k]` covers the dice that are no better than the current value,
 * when `k` of them are still to be kept.
 */
function kept(pool: Pool, values: readonly Branch<Face>[]): Distribution<Face[]> {
  const keeps = keptOf(pool);
  let stages: (Distribution<Face[]> | undefined)[] = [];
  let worseChance = 0;
  values.forEach((value, rank) => {
    const counted = scored(pool, value);
    const [same, worse] = [powersOf(value.chance, pool.count), powersOf(worseChance, pool.count)];
    const drop = (random: Random, isSame: boolean): Face[] => {
      const at = isSame
        ? rank
        : pick(
            values.slice(0, rank).map(({ chance }) => chance),
            random,
          );
      return values[at]
        .show(random)
        .map((face) => (face.marks?.includes('rerolled') ? face : marked(face, 'dropped')));
    };
    const later = stages;
    stages = [undefined];
    for (let wanted = 1; wanted <= keeps; wanted++) {
      const dice = pool.count - keeps + wanted;
      const branches: Branch<Face[]>[] = [];
      // `alike` of the dice show this value, and there are `ways` to choose them.
      for (let alike = 0, ways = 1; alike <= dice; ways = (ways * (dice - alike)) / ++alike) {
        const isLast = alike >= wanted;
        const rest = isLast ? NO_DICE : later[wanted - alike];
        if (!rest) continue;
        branches.push({
          chance: ways * same[alike] * (isLast ? worse[dice - alike] : 1),
          adds: Math.min(alike, wanted) * counted.adds,
          rest,
          show: (random) =>
            Array.from({ length: isLast ? dice : alike }, (_, at) =>
              at < wanted ? counted.show(random) : drop(random, at < alike),
            ),
        });
      }
      stages.push(oneOf(branches));
    }
    worseChance += value.chance;
  });
  return stages[keeps] as Distribution<Face[]>;
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((x, y) => x.place - y.place)
    .map(({ item }) => item);
}

function poolDistribution(pool: Pool): Distribution<Face> {
  const { count, explode, keep } = pool;
  const wholeDie = (): Branch<Face>[] => branchesOf(exploded(pool, (roll) => roll));
  if (keep) {
    const values = keep.mode === 'kh' || keep.mode === 'dl' ? wholeDie() : wholeDie().reverse();
    return showing(kept(pool, values), (dice, random) => shuffled(dice, random).flat());
  }
  const die = explode?.compounds
    ? oneOf(wholeDie().map((value) => scored(pool, value)))
    : exploded(pool, (roll) => scored(pool, roll));
  return new Array<Distribution<Face>>(count).fill(die).reduce(sum);
}

/** The totals of an expression, and for any one of them a roll of each pool. */
export function distributionOf(expression: DiceExpression): Distribution<PoolRoll> {
  const { terms, bonus } = expand(expression);
  const rest = terms
    .map(({ times, of: pool }) => {
      const once = showing(poolDistribution(pool), (faces): PoolRoll[] => [
        { dice: formatPool(pool), faces },
      ]);
      return times === 1
        ? once
        : oneOf(branchesOf(once).map((branch) => ({ ...branch, adds: times * branch.adds })));
    })
    .reduce(sum, NO_DICE);
  return oneOf([{ chance: 1, adds: bonus, rest, show: () => [] }]);
}
