// Orders builds by strength using few matchups, since each new matchup is expensive for a tactic. If there are too
// many to play them all, a model of the results so far picks the next ones.
import { sum } from 'simple-statistics';
import type { Runner } from '../../runner/runner.ts';
import type { Trial } from '../../runner/trial.ts';
import type { Draft } from '../../scenario/draft.ts';
import { resolve } from '../../scenario/resolve.ts';
import { GaussianProcess } from '../../statistics/gaussian-process.ts';
import { seededRandom } from '../../statistics/random.ts';
import { type FoeMatchup, strengthIn, trialOf } from './foes.ts';
import { covarianceFor, type Point, pointOf, SPENDING } from './model.ts';
import type { BuildSpace, Candidate } from './space.ts';

/** Up to this many combinations of choices, the cost of every one is computed. */
const MOST_LISTED = 2000;
const RANDOM_BUILDS = 40;
/** How many matchups are chosen and played together, and around how many leading builds new ones are sought. */
const [BATCH, LEADERS] = [10, 2];
/**
 * The upper confidence bound that picks the next build, in standard deviations. It falls to a third of this by
 * the end.
 */
const OPTIMISM = 1.8;
/** Scores are clamped to this, beyond which their log-odds would be mostly noise. */
const MOST_SCORE = 0.99;

export interface Search {
  readonly draft: Draft;
  readonly runner: Runner;
  readonly space: BuildSpace;
  readonly foeMatchups: readonly FoeMatchup[];
}

export interface Ordered {
  /** Those that were played, the strongest first. */
  readonly candidates: readonly Candidate[];
  /** Each build within the budget met each foe. */
  readonly exhaustive: boolean;
}

/** One trial for each matchup of the opposition. Undefined if the ruleset refuses the build in any. */
export function trialsOf(
  { draft, foeMatchups }: Search,
  { fighter }: Pick<Candidate, 'fighter'>,
  stream: string,
): Trial[] | undefined {
  const trials = foeMatchups.map((one) => trialOf(draft, fighter, one, stream));
  return trials.every((trial) => trial !== undefined) ? trials : undefined;
}

/** Plays each against every foe, and orders them: the strongest first, and of equals the cheapest. */
export async function playAll(
  search: Search,
  candidates: readonly Candidate[],
  duels: number,
  stream: string,
  stage: string,
): Promise<{ candidate: Candidate; trials: Trial[] }[]> {
  const played = candidates.flatMap((candidate) => {
    const trials = trialsOf(search, candidate, stream);
    return trials ? [{ candidate, trials }] : [];
  });
  await search.runner.play(
    played.flatMap(({ trials }) => trials),
    duels,
    stage,
  );
  const keys = new Map(
    played.map((one) => [
      one,
      [strengthIn(one.trials, search.foeMatchups).value, search.space.costsOf(one.candidate)[0]],
    ]),
  );
  return played.sort((x, y) => {
    const [[first, cost], [second, otherCost]] = [keys.get(x), keys.get(y)] as number[][];
    return Math.abs(first - second) > 1e-7 ? second - first : cost - otherCost;
  });
}

interface Entry {
  readonly point: Point;
  /** The matchups that it has yet to play. */
  readonly left: Set<number>;
  trials?: Trial[] | undefined;
}

async function searchByModel(
  search: Search,
  tries: number,
  duels: number,
  isListed: boolean,
): Promise<Candidate[]> {
  const { draft, runner, space, foeMatchups } = search;
  const random = seededRandom(resolve(draft).seed, 'builds');
  const model = new GaussianProcess(covarianceFor(space, foeMatchups.length));
  const entries = new Map<Candidate, Entry>();
  const uses = foeMatchups.map(() => 0);
  const expected = ({ point }: Entry): number => SPENDING * point.spent + model.predict(point).mean;
  const ranked = (): Candidate[] =>
    [...entries.values()]
      .filter(({ trials }) => trials)
      .map((entry) => [expected(entry), entry.point.candidate] as const)
      .sort(([x], [y]) => y - x)
      .map(([, candidate]) => candidate);
  const mostHopeful = (optimism: number): Entry | undefined => {
    let [best, top]: [Entry | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
    for (const entry of entries.values()) {
      if (entry.left.size === 0) continue;
      const { mean, variance } = model.predict(entry.point);
      const hope = SPENDING * entry.point.spent + mean + optimism * Math.sqrt(variance);
      if (hope > top) [best, top] = [entry, hope];
    }
    return best;
  };

  while (sum(uses) < tries) {
    for (const leader of isListed ? [] : ranked().slice(0, LEADERS)) space.exploreAround(leader, random);
    for (const candidate of space.affordable())
      if (!entries.has(candidate))
        entries.set(candidate, { point: pointOf(space, candidate), left: new Set(foeMatchups.keys()) });
    const batch: { entry: Entry; foe: number; trials: Trial[] }[] = [];
    while (batch.length < BATCH && sum(uses) < tries) {
      const entry = mostHopeful(OPTIMISM * (1 - (2 * sum(uses)) / (3 * tries)));
      if (!entry) break;
      entry.trials ??= trialsOf(search, entry.point.candidate, '');
      if (!entry.trials) {
        entry.left.clear();
        continue;
      }
      const [foe] = [...entry.left].sort((x, y) => uses[x] - uses[y]);
      entry.left.delete(foe);
      uses[foe]++;
      // The log-odds of a score of n duels have a variance of 4 / n at best.
      model.plan({ ...entry.point, foe }, 1e-4 + 6 / duels);
      batch.push({ entry, foe, trials: entry.trials });
    }
    if (batch.length === 0) break;
    await runner.play(
      batch.map(({ trials, foe }) => trials[foe]),
      duels,
      'Searching',
    );
    for (const { entry, foe, trials } of batch) {
      const score = Math.min(
        MOST_SCORE,
        Math.max(1 - MOST_SCORE, strengthIn(trials, [foeMatchups[foe]]).value),
      );
      model.record(Math.log(score / (1 - score)) - SPENDING * entry.point.spent);
    }
  }
  return ranked();
}

/** Finds the builds within the budget: all of them, or else some to start from. Returns whether it found all. */
export async function findBuilds({ draft, runner, space }: Search, tries: number): Promise<boolean> {
  const isListed = space.size <= Math.max(MOST_LISTED, tries);
  const random = seededRandom(resolve(draft).seed, 'first builds');
  const steps = isListed
    ? Array.from(space.settings(), (setting) => () => space.at(setting))
    : Array.from({ length: RANDOM_BUILDS }, () => () => space.explore(random));
  for (const [at, step] of steps.entries()) {
    step();
    if (!isListed || at % 100 === 0) await runner.yieldToSignals();
  }
  if (space.affordable().length === 0) space.refuse();
  return isListed;
}

/** `tries` is the most matchups to play, each of `duels`. */
export async function orderBuilds(
  search: Search,
  tries: number,
  duels: number,
  isListed: boolean,
): Promise<Ordered> {
  const affordable = search.space.affordable();
  const exhaustive = isListed && affordable.length * search.foeMatchups.length <= tries;
  const candidates = exhaustive
    ? (await playAll(search, affordable, duels, '', 'Searching')).map(({ candidate }) => candidate)
    : await searchByModel(search, tries, duels, isListed);
  return { candidates, exhaustive };
}
