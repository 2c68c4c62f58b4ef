import { SIDE_NAMES } from '../duel/types.ts';
import { InputError } from '../errors.ts';
import { estimatesOf, type MatchupEstimates } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import type { Runner } from '../runner/runner.ts';
import type { Trial } from '../runner/trial.ts';
import type { Draft } from '../scenario/draft.ts';
import { formatPath } from '../scenario/path.ts';
import { placeAt, valueAt } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Path } from '../scenario/ruleset.ts';
import type { Expectation } from '../scenario/scenario.ts';
import type { Estimate } from '../statistics/estimate.ts';
import { fieldOf, scoreOf, strength } from '../statistics/strength.ts';
import { questionsOf, type Subject } from './promises.ts';
import { Bench, type Candidate, excess } from './tune/bench.ts';
import { type Dial, dialsOf } from './tune/dials.ts';
import { search } from './tune/search.ts';
import { nearest } from './tune/sift.ts';

/** Of both sides, so that a matchup which mostly times out is not called fair. */
const FAIR: readonly Expectation[] = SIDE_NAMES.map((side) => ({
  side,
  metric: 'win_rate',
  between: [0.45, 0.55],
}));
const MOST_CLOSE_CALLS = 3;

export interface Change {
  readonly path: string;
  /** Null if nothing was set there. */
  readonly from: unknown;
  readonly to: unknown;
  readonly steps: number;
  /** Whether its range goes no further that way. */
  readonly at_limit: boolean;
  /** Such as `C7`, for a value that came from a sheet. */
  readonly cell?: string;
}

export interface Promised extends Subject {
  readonly before: Estimate | null;
  readonly after: Estimate | null;
  readonly met: boolean;
}

/** The closest miss on one side of a band. */
export interface Miss {
  readonly lies: 'below' | 'above';
  readonly changes: readonly Change[];
  readonly estimate: Estimate;
}

/** Every estimate in it is from dice that the search did not use. */
export interface TuneResult extends ResultHead<'tune'> {
  /** If false, `changes` are the nearest that was found. */
  readonly met: boolean;
  /** Whether every smaller change was tried; or, if nothing met the promises, every change. */
  readonly exhaustive: boolean;
  readonly changes: readonly Change[];
  readonly promises: readonly Promised[];
  /** When the promises are not met: for the one that is missed most, an index into `promises`. */
  readonly nearest?: { readonly promise: number; readonly misses: readonly Miss[] };
  /** Smaller changes that were turned down at the very edge of a band. */
  readonly close_calls: readonly { readonly changes: readonly Change[] }[];
  /** Paths that were given and reach no matchup. */
  readonly idle: readonly string[];
  /** Against the field, with three sides or more. */
  readonly strengths: readonly {
    readonly name: string;
    readonly before: Estimate;
    readonly after: Estimate;
  }[];
  /** With the changes made. `scenario` is without them. */
  readonly matchups: readonly MatchupEstimates[];
  readonly tried: number;
  readonly duels: number;
}

// A result holds no file's path, so places are kept beside it.
const places = new WeakMap<Change, string>();

/** Where the value of a change that `tune` has just given was written: `file:line:column`, or a sheet's cell. */
export function whereWritten(change: Change): string | undefined {
  return places.get(change);
}

function placeOf({ data }: Draft, path: Path): string | undefined {
  const isCopy = path[0] === 'fighters' && valueAt(data, path.slice(0, 2)) === undefined;
  return placeAt(data, isCopy ? ['roster', ...path] : path);
}

function changesOf(draft: Draft, dials: readonly Dial[], { setting }: Candidate): Change[] {
  return dials.flatMap(({ path, from = null, notches }, at) => {
    const { edit, steps, offset = Number.NaN } = notches[setting[at]];
    if (!edit) return [];
    const place = placeOf(draft, path);
    const cell = place?.startsWith('--') ? undefined : place?.match(/[:!]([A-Z]+\d+)$/)?.[1];
    const at_limit = notches.every((other) => (other.offset ?? 0) / offset <= 1);
    const change: Change = {
      path: formatPath(path),
      from,
      to: edit.value,
      steps,
      at_limit,
      ...(cell && { cell }),
    };
    if (place) places.set(change, place);
    return [change];
  });
}

function strengthsOf(before: readonly Trial[], after: readonly Trial[]): TuneResult['strengths'] {
  const field = fieldOf(before);
  return [...(field.size < 3 ? [] : field)].map(([name, meetings]) => {
    const [old, now] = [before, after].map((trials) =>
      strength(meetings, (at) => scoreOf(trials[at].tallies[0])),
    );
    return { name, before: old, after: now };
  });
}

/** The best candidate's miss, and the nearest of the others that misses the same band on its other side. */
async function bracket(
  bench: Bench,
  best: Candidate,
  others: readonly Candidate[],
  describe: (candidate: Candidate) => Change[],
): Promise<NonNullable<TuneResult['nearest']>> {
  const overs = bench.questions.map((question) => bench.freshExcess(best, question));
  const worst = overs.reduce((x, y) => Math.max(x, y));
  // Two sides' win rates miss by about as much, and the first side's is the one that people read.
  const promise = overs.findIndex((over) => over >= worst / 2);
  const question = bench.questions[promise];
  const [least, most] = question.subject.between;
  const sideOf = (found: Estimate | null | undefined): Miss['lies'] | undefined =>
    found && found.value < least ? 'below' : found && found.value > most ? 'above' : undefined;
  const own = sideOf(bench.readFresh(best, question));
  const across = others.filter((one) => ![own, undefined].includes(sideOf(bench.read(one, question))));
  const other = await nearest(bench, across);
  if (other) await bench.confirm(other);
  const misses = (other && other !== best ? [best, other] : [best]).flatMap((candidate): Miss[] => {
    const estimate = bench.readFresh(candidate, question);
    const lies = candidate === best ? own : sideOf(bench.read(candidate, question));
    return estimate && lies ? [{ lies, changes: describe(candidate), estimate }] : [];
  });
  return { promise, misses: misses.sort((x, y) => x.estimate.value - y.estimate.value) };
}

/** What is the smallest change, within the ranges of `vary`, that meets `expect`? */
export async function studyTune(draft: Draft, runner: Runner, vary: readonly string[]): Promise<TuneResult> {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  const questions = questionsOf(ruleset, scenario, scenario.expect?.length ? scenario.expect : FAIR);
  if (questions.length === 0) {
    const fix = 'Strength needs a matchup between two different sides.';
    throw new InputError({
      place: placeAt(draft.data, ['expect']),
      message: 'expect: no promise applies',
      fix,
    });
  }
  const { dials, idle } = dialsOf(draft, vary);
  const bench = new Bench(draft, runner, dials, questions);
  const played = runner.played;
  const { origin, best, others, close, exhaustive } = await search(bench);
  const [before, after] = [await bench.confirm(origin), await bench.confirm(best)];
  const promises = questions.map((question): Promised => {
    const [old, now] = [origin, best].map((candidate) => bench.readFresh(candidate, question) ?? null);
    return { ...question.subject, before: old, after: now, met: excess(question, now?.value) <= 0 };
  });
  const met = promises.every((promise) => promise.met);
  const describe = (candidate: Candidate): Change[] => changesOf(draft, dials, candidate);
  return {
    ...resultHead('tune', draft, scenario),
    met,
    exhaustive,
    changes: describe(best),
    promises,
    ...(!met && { nearest: await bracket(bench, best, others, describe) }),
    close_calls: close
      .filter(({ steps }) => met && steps < best.steps)
      .slice(0, MOST_CLOSE_CALLS)
      .map((candidate) => ({ changes: describe(candidate) })),
    idle,
    strengths: strengthsOf(before, after),
    matchups: after.map((trial) => estimatesOf(ruleset, trial)),
    tried: bench.seen.size,
    duels: runner.played - played,
  };
}
