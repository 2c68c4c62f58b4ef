import type { Side } from '../duel/types.ts';
import { InputError } from '../errors.ts';
import { LEAST_RANKED } from '../ranking/ranking.ts';
import { estimatesOf, type MatchupEstimates } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import type { Runner } from '../runner/runner.ts';
import type { Trial } from '../runner/trial.ts';
import type { Draft } from '../scenario/draft.ts';
import { formatPath } from '../scenario/path.ts';
import { cellAt, placeAt, valueAt } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Path } from '../scenario/ruleset.ts';
import { type Scenario, sideName } from '../scenario/scenario.ts';
import { reverseMatchups } from '../scenario/sides.ts';
import type { Estimate } from '../statistics/estimate.ts';
import { meetingsBySide, scoreOf, strength } from '../statistics/strength.ts';
import { type Band, positionInBand, type Question, type QuestionSubject, questionsOf } from './promises.ts';
import { hangsOnTimeouts } from './timeout-margin.ts';
import { type Candidate, Evaluator } from './tune/evaluator.ts';
import { type Parameter, parametersOf } from './tune/parameters.ts';
import { nearest } from './tune/race.ts';
import { search } from './tune/search.ts';

const FAIR: Band = [0.45, 0.55];
const MOST_CLOSE_CALLS = 3;

/** `unconfirmed`: an interval reaches past the edge of its band, or timeouts could take it there. */
export type TuneVerdict = 'confirmed' | 'unconfirmed' | 'missed';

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

export interface Promised extends QuestionSubject {
  readonly before: Estimate | null;
  readonly after: Estimate | null;
  /** Whether the whole interval of `after` lies in the band. */
  readonly met: boolean;
  readonly verdict: TuneVerdict;
  /** Present if timeouts are what leaves it unconfirmed: the share of its duels that timed out. */
  readonly timeouts?: number;
}

export interface Range {
  readonly path: string;
  readonly ordered: boolean;
  readonly values: readonly unknown[];
}

/** The closest miss on one side of a band. */
export interface Miss {
  readonly lies: 'below' | 'above';
  readonly changes: readonly Change[];
  readonly estimate: Estimate;
}

/** Every estimate in it is from dice that the search did not use, so none is biased by the search. */
export interface TuneResult extends ResultHead<'tune'> {
  /** Whether every promise is confirmed. If not, `changes` are the best that was found. */
  readonly met: boolean;
  /** The worst of the promises'. */
  readonly verdict: TuneVerdict;
  /** What each path was allowed to be: its least and greatest value, or every value if they have no order. */
  readonly ranges: readonly Range[];
  /** Whether every smaller change was tried. If no change met the promises: whether every change was tried. */
  readonly exhaustive: boolean;
  readonly changes: readonly Change[];
  readonly promises: readonly Promised[];
  /** When a promise is missed: for the one that is missed most, an index into `promises`. */
  readonly nearest?: { readonly promise: number; readonly misses: readonly Miss[] };
  /**
   * Changes too near the edge of a band to be confirmed or ruled out. If no promise is missed, only those
   * smaller than `changes`.
   */
  readonly close_calls: readonly { readonly changes: readonly Change[] }[];
  /** Paths that were given, but affect no matchup. */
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

// Where each change's value was written. It is kept outside the result, which must hold no file paths.
const places = new WeakMap<Change, string>();

/** Where the value of a change that `tune` has just given was written: `file:line:column`, or a sheet's cell. */
export function whereWritten(change: Change): string | undefined {
  return places.get(change);
}

function placeOf({ data }: Draft, path: Path): string | undefined {
  const isCopy = path[0] === 'fighters' && valueAt(data, path.slice(0, 2)) === undefined;
  return placeAt(data, isCopy ? ['roster', ...path] : path);
}

function changesOf(draft: Draft, parameters: readonly Parameter[], { setting }: Candidate): Change[] {
  return parameters.flatMap(({ path, from = null, choices }, at) => {
    const { edit, steps, offset = Number.NaN } = choices[setting[at]];
    if (!edit) return [];
    const place = placeOf(draft, path);
    const cell = cellAt(place);
    const at_limit = choices.every((other) => (other.offset ?? 0) / offset <= 1);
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

function rangeOf({ path, from = null, choices }: Parameter): Range {
  const ordered = choices.every(({ offset }) => offset !== undefined);
  const sorted = ordered ? choices.toSorted((x, y) => (x.offset as number) - (y.offset as number)) : choices;
  const values = sorted.map(({ edit }) => (edit ? edit.value : from));
  return { path: formatPath(path), ordered, values: ordered ? [values[0], values.at(-1)] : values };
}

/**
 * The goal if there is no `expect`: every matchup's score is fair. It uses the score and not the win rate, so
 * that draws and timeouts count equally for both sides.
 */
function fairQuestions({ matchups }: Scenario): Question[] {
  const returns = reverseMatchups(matchups);
  return matchups.flatMap(([a, b], matchup): Question | [] => {
    // A pair that meets both ways is judged on the mean of the two, since no stat can remove the advantage of being
    // side a.
    const other = returns[matchup];
    if (other !== undefined && other < matchup) return [];
    const met = other === undefined ? [matchup] : [matchup, other];
    return {
      subject: { metric: 'score', matchup: [sideName(a), sideName(b)], side: 'a', between: FAIR },
      kind: 'rate',
      promise: 0,
      matchups: met,
      reads: met.map((at, side) => ({
        matchup: at,
        side: side as Side,
        foe: sideName(b),
        weight: 1 / met.length,
      })),
    };
  });
}

function promised(evaluator: Evaluator, origin: Candidate, best: Candidate, question: Question): Promised {
  const [before, after] = [origin, best].map((candidate) => evaluator.readFresh(candidate, question) ?? null);
  const slack = evaluator.slack(best, question, 'fresh');
  const met = positionInBand(after, slack.sure) === 'inside';
  const isMissed = !after || ['below', 'above'].includes(positionInBand(after, slack.possible));
  const verdict = met ? 'confirmed' : isMissed ? 'missed' : 'unconfirmed';
  const isStalled = hangsOnTimeouts(after?.value, slack);
  return { ...question.subject, before, after, met, verdict, ...(isStalled && { timeouts: slack.timeouts }) };
}

function strengthsOf(before: readonly Trial[], after: readonly Trial[]): TuneResult['strengths'] {
  const field = meetingsBySide(before);
  return [...(field.size < LEAST_RANKED ? [] : field)].map(([name, meetings]) => {
    const [old, now] = [before, after].map((trials) =>
      strength(meetings, (at) => scoreOf(trials[at].tallies[0])),
    );
    return { name, before: old, after: now };
  });
}

/**
 * For the promise that is missed most: the best candidate's miss, and the nearest candidate that misses the band
 * on its other side.
 */
async function bracket(
  evaluator: Evaluator,
  best: Candidate,
  others: readonly Candidate[],
  promises: readonly Promised[],
  describe: (candidate: Candidate) => Change[],
): Promise<NonNullable<TuneResult['nearest']>> {
  const overs = evaluator.questions.map((question, at) =>
    promises[at].verdict === 'missed'
      ? evaluator.valueExcess(best, question, 'fresh')
      : Number.NEGATIVE_INFINITY,
  );
  const promise = overs.indexOf(overs.reduce((x, y) => Math.max(x, y)));
  const question = evaluator.questions[promise];
  const [least, most] = question.subject.between;
  const sideOf = (found: Estimate | null | undefined): Miss['lies'] | undefined =>
    found && found.value < least ? 'below' : found && found.value > most ? 'above' : undefined;
  const own = sideOf(evaluator.readFresh(best, question));
  const across = others.filter((one) => ![own, undefined].includes(sideOf(evaluator.read(one, question))));
  const other = await nearest(evaluator, across);
  if (other) await evaluator.confirm(other);
  const misses = (other && other !== best ? [best, other] : [best]).flatMap((candidate): Miss[] => {
    const estimate = evaluator.readFresh(candidate, question);
    const lies = candidate === best ? own : sideOf(evaluator.read(candidate, question));
    return estimate && lies ? [{ lies, changes: describe(candidate), estimate }] : [];
  });
  return { promise, misses: misses.sort((x, y) => x.estimate.value - y.estimate.value) };
}

/** What is the smallest change, within the ranges of `vary`, that meets `expect`? */
export async function studyTune(draft: Draft, runner: Runner, vary: readonly string[]): Promise<TuneResult> {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  const questions = scenario.expect?.length ? questionsOf(ruleset, scenario) : fairQuestions(scenario);
  if (questions.length === 0) {
    const fix = 'Strength needs a matchup between two different sides.';
    throw new InputError({
      place: placeAt(draft.data, ['expect']),
      message: 'expect: no promise applies',
      fix,
    });
  }
  const { parameters, idle } = parametersOf(draft, vary);
  const evaluator = new Evaluator(draft, runner, parameters, questions);
  const played = runner.played;
  const { origin, best, others, close, exhaustive } = await search(evaluator);
  const [before, after] = [await evaluator.confirm(origin), await evaluator.confirm(best)];
  const promises = questions.map((question) => promised(evaluator, origin, best, question));
  const met = promises.every((promise) => promise.met);
  const verdict = met
    ? 'confirmed'
    : promises.some((one) => one.verdict === 'missed')
      ? 'missed'
      : 'unconfirmed';
  const describe = (candidate: Candidate): Change[] => changesOf(draft, parameters, candidate);
  return {
    ...resultHead('tune', draft, scenario),
    met,
    verdict,
    exhaustive,
    ranges: parameters.map(rangeOf),
    changes: describe(best),
    promises,
    ...(verdict === 'missed' && { nearest: await bracket(evaluator, best, others, promises, describe) }),
    close_calls: close
      .filter((candidate) => candidate !== best && (verdict === 'missed' || candidate.steps < best.steps))
      .slice(0, MOST_CLOSE_CALLS)
      .map((candidate) => ({ changes: describe(candidate) })),
    idle,
    strengths: strengthsOf(before, after),
    matchups: after.map((trial) => estimatesOf(ruleset, trial)),
    tried: evaluator.seen.size,
    duels: runner.played - played,
  };
}
