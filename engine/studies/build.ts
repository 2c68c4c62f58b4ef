import { InputError } from '../errors.ts';
import { estimatesOf, type MatchupEstimates } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import type { Runner } from '../runner/runner.ts';
import { Trial } from '../runner/trial.ts';
import type { Draft } from '../scenario/draft.ts';
import { formatPath } from '../scenario/path.ts';
import { valueAt } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import { membersOf } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import type { Estimate } from '../statistics/estimate.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { draftFor } from './build/assemble.ts';
import type { Budget } from './build/budget.ts';
import { distinctBuilds } from './build/distinct.ts';
import { effortOf } from './build/effort.ts';
import { foeMatchupsOf, strengthIn } from './build/foes.ts';
import { optionsOf } from './build/options.ts';
import { findBuilds, orderBuilds, playAll, type Search, trialsOf } from './build/search.ts';
import { BuildSpace, type Candidate } from './build/space.ts';
import { axesOf, currentValue, type Varied } from './vary.ts';

/** The builds that the best one is played against, face to face. */
const MOST_RIVALS = 5;
const FRESH = 'confirm';

type OneOrMore<Value> = Value | readonly Value[] | undefined;

export interface BuildChoices extends Varied {
  /** Whom to build. Default: the first fighter, or a roster's wielder. */
  readonly fighter?: string | undefined;
  /** `100`, `'points=100'` or `'money=500'`, or one of each. */
  readonly budget: OneOrMore<number | string>;
  /** The foes. Default: those of the fighter's matchups. */
  readonly against?: OneOrMore<string>;
  /** What one step of a stat costs where the game does not say, such as `'wounds=2'`. */
  readonly stepCost?: OneOrMore<string>;
  /** The most matchups that the search plays. */
  readonly tries?: number | string | undefined;
}

export interface BuildChange {
  /** As `--set` takes it. */
  readonly path: string;
  /** Null where there is no value. */
  readonly from: unknown;
  readonly to: unknown;
}

export interface Build {
  /** Includes the changes that follow from the choices, such as skills that rise with an attribute. */
  readonly changes: readonly BuildChange[];
  /** In the unit of the first budget. `costs` has one for each budget. */
  readonly cost: number;
  readonly costs: readonly number[];
  readonly strength: Estimate;
  /** Its score against each of the result's `foes`. */
  readonly scores: readonly Estimate[];
}

/** Every estimate in it is from dice that the search did not use. */
export interface BuildResult extends ResultHead<'build'> {
  readonly fighter: string;
  readonly budgets: readonly Budget[];
  readonly foes: readonly string[];
  /** The options as they were given, with which the page searches again after an edit. */
  readonly asked: {
    readonly vary: readonly string[];
    readonly step_cost: readonly string[];
    readonly tries: number;
  };
  /** The best few that really differ, best first. */
  readonly builds: readonly Build[];
  /** The fighter as it is written, which may be over the budget. */
  readonly present: Build;
  /** The best build's score, face to face, against the next best that really differ. */
  readonly rivals: readonly (Pick<Build, 'changes' | 'cost'> & { readonly score: Estimate })[];
  /** Whether it beats every one of those beyond doubt. */
  readonly beats_all: boolean;
  /**
   * What was varied. `at_limit`: the best build has the most expensive value. `free`: it counts against no
   * budget.
   */
  readonly options: readonly { readonly path: string; readonly at_limit: boolean; readonly free: boolean }[];
  /** Whether every build within the budget met every foe. */
  readonly exhaustive: boolean;
  readonly tried: number;
  /** The best build's matchups. */
  readonly matchups: readonly MatchupEstimates[];
  readonly duels: number;
}

function fighterToBuild(draft: Draft, given: string | undefined): string {
  const { fighters, matchups } = resolve(draft);
  const name = String(given ?? valueAt(draft.data, ['roster', 'wielder']) ?? membersOf(matchups[0][0])[0]);
  if (Object.hasOwn(fighters, name)) return name;
  throw new InputError({
    place: '--fighter',
    message: `no fighter is named ${quote(name)}`,
    fix: suggest(name, Object.keys(fighters)),
  });
}

function changesOf(draft: Draft, { edits }: Candidate): BuildChange[] {
  return edits.flatMap(({ path, value }) => {
    const [from, to] = [currentValue(draft, path) ?? null, value];
    const isNothing = (one: unknown): boolean => one === null || one === 'none' || one === false;
    const isSame = JSON.stringify(from) === JSON.stringify(to) || (isNothing(from) && isNothing(to));
    return isSame ? [] : [{ path: formatPath(path), from, to }];
  });
}

/** Two builds face to face, each way round. Undefined if the ruleset refuses the pair. */
function faceToFace(draft: Draft, name: string, best: Candidate, rival: Candidate): Trial[] | undefined {
  const scenario = resolve(draft);
  const mirror = setupOf(draft.ruleset, scenario, [name, name]);
  const setups = [
    [best, rival],
    [rival, best],
  ].map(([a, b]) => ({ ...mirror, sides: [[a.fighter], [b.fighter]] as const }));
  if (setups.some((setup) => draft.ruleset.check?.(setup).length)) return undefined;
  return setups.map((setup, side) => new Trial(scenario.seed, [name, name], [setup], `${FRESH} ${side}`));
}

function describeOptions(space: BuildSpace, best: Candidate): BuildResult['options'] {
  return space.options.map(({ path, choices, isOrdered, stepCost }, at) => {
    const others = [...choices.keys()].flatMap((choice) => space.at(best.setting.with(at, choice)) ?? []);
    return {
      path: formatPath(path),
      at_limit:
        isOrdered && choices.length > 2 && best.setting[at] === (stepCost < 0 ? 0 : choices.length - 1),
      free: new Set(others).size > 1 && new Set(others.map((one) => space.costsOf(one).join())).size === 1,
    };
  });
}

/** What is the strongest fighter that this budget buys? */
export async function studyBuild(draft: Draft, runner: Runner, options: BuildChoices): Promise<BuildResult> {
  const scenario = resolve(draft);
  const name = fighterToBuild(draft, options.fighter);
  const foeMatchups = foeMatchupsOf(draft, name, [options.against ?? []].flat().map(String));
  const own = draftFor(draft, foeMatchups[0].pairing);
  const [vary, stepCosts] = [axesOf(options), [options.stepCost ?? []].flat()];
  const space = new BuildSpace(
    own,
    name,
    optionsOf(own, name, vary, stepCosts),
    [options.budget ?? []].flat(),
  );
  const { tries, shortlist, listed, duels } = effortOf(scenario, foeMatchups.length, options.tries);
  const search: Search = { draft, runner, space, foeMatchups };
  const isListed = await findBuilds(search, tries);
  const before = runner.played;
  if (!scenario.exact) {
    const found = isListed ? space.affordable().length : Number.POSITIVE_INFINITY;
    const playing = (most: number): number => foeMatchups.length * Math.min(found, most);
    runner.expectDuels(
      before +
        Math.min(tries, playing(tries)) * duels.search +
        playing(shortlist) * duels.shortlist +
        (playing(listed + 2) + foeMatchups.length) * duels.confirm +
        2 * Math.min(found - 1, MOST_RIVALS) * duels.rivals,
    );
  }

  const { candidates, exhaustive } = await orderBuilds(search, tries, duels.search, isListed);
  if (candidates.length === 0) space.refuse();
  const again =
    shortlist > 2
      ? await playAll(search, candidates.slice(0, shortlist), duels.shortlist, '', 'Narrowing')
      : [];
  const ordered = [...new Set([...again.map(({ candidate }) => candidate), ...candidates])];
  // The top three are confirmed even if they are alike, since a runner-up may prove to be better than the leader.
  const finalists = new Set([...ordered.slice(0, 3), ...distinctBuilds(space.options, ordered, listed)]);
  const present = trialsOf(search, space.present, FRESH);
  if (!present)
    throw new InputError({
      place: '--against',
      message: `the ruleset does not let ${quote(name)} meet these foes`,
    });
  await runner.play(present, duels.confirm, 'Confirming');
  const confirmed = await playAll(search, [...finalists], duels.confirm, FRESH, 'Confirming');
  const ranked = confirmed.map(({ candidate }) => candidate);
  const shown = distinctBuilds(space.options, ranked, listed);

  const [best, ...others] = distinctBuilds(space.options, [...shown, ...ordered], MOST_RIVALS + 1);
  const bouts = others.flatMap((rival) => {
    const trials = faceToFace(draft, name, best, rival);
    return trials ? [{ rival, trials }] : [];
  });
  await runner.play(
    bouts.flatMap(({ trials }) => trials),
    duels.rivals,
    'Playing the best against its rivals',
  );
  const bothWays = ([0, 1] as const).map((side) => ({ matchup: side, side, foe: name, weight: 0.5 }));
  const rivals = bouts.map(({ rival, trials }) => ({
    changes: changesOf(own, rival),
    cost: space.costsOf(rival)[0],
    score: strengthIn(trials, bothWays),
  }));

  const foes = [...new Set(foeMatchups.map(({ foe }) => foe))];
  const describe = (changes: BuildChange[], costs: number[], trials: readonly Trial[]): Build => ({
    changes,
    cost: costs[0],
    costs,
    strength: strengthIn(trials, foeMatchups),
    scores: foes.map((foe) =>
      strengthIn(
        trials,
        foeMatchups.filter((one) => one.foe === foe),
      ),
    ),
  });
  return {
    ...resultHead('build', draft, scenario),
    fighter: name,
    budgets: space.budgets,
    asked: { vary, step_cost: stepCosts, tries },
    foes,
    builds: confirmed
      .filter(({ candidate }) => shown.includes(candidate))
      .map(({ candidate, trials }) => describe(changesOf(own, candidate), space.costsOf(candidate), trials)),
    present: describe([], space.costsOf(space.present), present),
    rivals,
    beats_all: rivals.length > 0 && rivals.every(({ score }) => score.low > 0.5),
    options: describeOptions(space, best),
    exhaustive,
    tried: candidates.length,
    matchups: confirmed[0].trials.map((trial) => estimatesOf(draft.ruleset, trial)),
    duels: runner.played - before,
  };
}
