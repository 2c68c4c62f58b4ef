import { metersOf } from '../duel/meters.ts';
import type { Game } from '../duel/types.ts';
import { InputError } from '../errors.ts';
import { scoreIn } from '../ranking/matrix.ts';
import { LEAST_RANKED } from '../ranking/ranking.ts';
import { layOutEstimates, type MatchupEstimates, type MatchupResult, optionUse } from '../results/matchup.ts';
import { definitionsOf, type ResultHead, resultHead } from '../results/result.ts';
import { replayable, storedDraft } from '../results/stored-draft.ts';
import type { Runner } from '../runner/runner.ts';
import { untilWinRateChanges, untilWinRates } from '../runner/stopping-rules.ts';
import { Trial } from '../runner/trial.ts';
import { changedInputs, type InputChange } from '../scenario/difference.ts';
import type { Draft } from '../scenario/draft.ts';
import { applyEdits } from '../scenario/edit.ts';
import type { Data } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import { type Pairing, pairingKey, sideName } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { type Estimate, estimate, excludesZero, RISK } from '../statistics/estimate.ts';
import { measure, measureChange, readMeter } from '../statistics/measure.ts';
import { meetingsBySide, scoreChange, scoreOf, strength, strengthChange } from '../statistics/strength.ts';
import { quote } from '../typed-text.ts';
import { type StoredWins, unreproduced } from './compare/stored.ts';
import {
  type GameVersion,
  inNewLayout,
  mergeVersions,
  type Versions,
  withDistinctMetrics,
} from './compare/versions.ts';
import { planVariants } from './variants.ts';

/**
 * A matchup's estimates before or after the change. `options` is present only if two versions of a game are
 * compared.
 */
export type Levels = Pick<MatchupEstimates, 'metrics' | 'sides'> & Partial<Pick<MatchupResult, 'options'>>;

/** Its `metrics` and `sides` are after minus before. */
export interface MatchupChange extends MatchupEstimates {
  /** False if the change cannot reach this matchup. It is then played once, and its differences are exactly 0. */
  readonly touched: boolean;
  /** The metrics, such as `a.win_rate` or `rounds`, whose difference is more than noise. */
  readonly moved: readonly string[];
  readonly before: Levels;
  readonly after: Levels;
}

export interface StrengthChange {
  readonly name: string;
  readonly before: Estimate;
  readonly after: Estimate;
  readonly change: Estimate;
  readonly moved: boolean;
}

type Names = Pick<MatchupEstimates, 'a' | 'b'>;

/** Its `scenario` is the one after the change. */
export interface CompareResult extends ResultHead<'compare'> {
  /** If the game's code changed too. */
  readonly versions?: Versions;
  /**
   * Present if the old file is a result that its own scenario no longer reproduces: the matchup that is furthest
   * off.
   */
  readonly unreproduced?: StoredWins;
  /** The scenario before the change, in a form that runs as it is. Absent with `versions`, and up to release 0.3.0. */
  readonly before?: Data;
  readonly changes: readonly InputChange[];
  /** The chance that anything at all is said to have moved when it has not, and the tests that share it. */
  readonly budget: { readonly risk: number; readonly tests: number };
  /** Those that both scenarios have. */
  readonly matchups: readonly MatchupChange[];
  readonly added: readonly Names[];
  readonly removed: readonly Names[];
  /** With three fighters or more, over `matchups`. */
  readonly strengths?: readonly StrengthChange[];
}

const NONE = estimate(0, 0, 0);
const isTouched = ({ setups }: Trial): boolean => setups.length > 1;

/**
 * Makes a test of whether a pair is among these matchups. Either order counts, since sorting a sheet swaps the
 * sides of some.
 */
function finderOf(matchups: readonly Pairing[]): (pairing: Pairing) => boolean {
  const keys = new Set(matchups.map(pairingKey));
  return ([a, b]) => keys.has(pairingKey([a, b])) || keys.has(pairingKey([b, a]));
}

/** `old` is the game before the change, if its code was another. */
function describeChange(game: Game, trial: Trial, risk: number, old?: Game): MatchupChange {
  const [before, after = before] = trial.tallies.map((tally, variant): Levels => {
    const played = (variant === 0 && old) || game;
    const { metrics, sides } = layOutEstimates(played, trial, (meter) =>
      measure(tally, metersOf(played), meter),
    );
    const options = { a: optionUse(played, tally, 0), b: optionUse(played, tally, 1) };
    return { metrics, sides, ...(old && { options }) };
  });
  const [own, later] = trial.tallies;
  const first = old ? inNewLayout(own, old, game) : own;
  const differences = layOutEstimates(game, trial, (meter) =>
    later ? measureChange(first, later, meter) : readMeter(first, meter) ? NONE : null,
  );
  const moved = metersOf(game).filter(
    ({ isRepeat }, meter) => later && !isRepeat && excludesZero(measureChange(first, later, meter, risk)),
  );
  return { ...differences, touched: isTouched(trial), moved: moved.map(({ key }) => key), before, after };
}

function describeKnown(
  game: Game,
  trial: Trial,
  { metrics, sides, ...known }: MatchupEstimates,
): MatchupChange {
  const levels = { metrics, sides };
  return {
    ...layOutEstimates(game, trial, () => NONE),
    ...known,
    touched: false,
    moved: [],
    before: levels,
    after: levels,
  };
}

export interface CompareSources {
  /** If `before` is for another version of the game's code: the two versions, the old one first. */
  readonly versions?: readonly GameVersion[] | undefined;
  /** If `before` was read from a result: its win rates. */
  readonly stored?: readonly StoredWins[] | undefined;
  /**
   * Looks up a matchup that has already been played, as the report page can. It is used if the edit does not
   * affect that matchup.
   */
  readonly outcomeOf?: (pairing: Pairing) => MatchupEstimates | undefined;
}

/** What did the edit change? Both drafts are played with the seed and the number of duels of `after`. */
export async function studyCompare(
  before: Draft,
  after: Draft,
  runner: Runner,
  { versions, stored = [], outcomeOf }: CompareSources = {},
): Promise<CompareResult> {
  const { ruleset, place } = after;
  if (!versions && before.ruleset.name !== ruleset.name) {
    const message = `this scenario is for ${quote(ruleset.name)}, and the old one for ${quote(before.ruleset.name)}`;
    throw new InputError({ place, message, fix: 'Compare two of the same ruleset.' });
  }
  const scenario = resolve(after);
  const base = applyEdits(before, [{ path: ['seed'], value: scenario.seed }]);
  const old = resolve(base);
  const [wasPlayed, isPlayed] = [finderOf(old.matchups), finderOf(scenario.matchups)];
  const matchups = scenario.matchups.filter(wasPlayed);
  if (matchups.length === 0) {
    const fix =
      'Matchups are matched by their fighters\' names, so keep those, and change a "label" to rename one.';
    throw new InputError({ place, message: 'the two scenarios have no matchup in common', fix });
  }

  const bothVersions = (pairing: Pairing): Trial =>
    new Trial(scenario.seed, pairing, [
      setupOf(base.ruleset, old, pairing),
      setupOf(ruleset, scenario, pairing),
    ]);
  const trials = versions ? matchups.map(bothVersions) : planVariants(base, [after], { matchups }).trials;
  const untilLevels = untilWinRates(ruleset, scenario);
  const untilChanges = untilWinRateChanges(scenario);
  const known = trials.map((trial) => (isTouched(trial) ? undefined : outcomeOf?.(trial.pairing)));
  await runner.play(
    trials.filter((_, at) => !known[at]),
    (trial) => (isTouched(trial) ? untilChanges : untilLevels)(trial),
  );

  const field = meetingsBySide(trials);
  const ranked = field.size >= LEAST_RANKED ? [...field] : [];
  const tests =
    trials.filter(isTouched).length * metersOf(ruleset).filter(({ isRepeat }) => !isRepeat).length +
    ranked.filter(([, meetings]) => meetings.some(({ matchup }) => isTouched(trials[matchup]))).length;
  const risk = RISK / Math.max(1, tests);
  const pairs = trials.map(({ tallies: [first, later = first] }) => [first, later]);
  const scores = pairs.map((pair, at) =>
    pair.map((tally) => (known[at] ? scoreIn(known[at], scenario) : scoreOf(tally))),
  );
  const shifts = pairs.map(([first, later]) => scoreChange(first, later));
  const strengths = ranked.map(([name, meetings]) => ({
    name,
    before: strength(meetings, (matchup) => scores[matchup][0]),
    after: strength(meetings, (matchup) => scores[matchup][1]),
    change: strengthChange(meetings, (matchup) => shifts[matchup]),
    moved: excludesZero(strengthChange(meetings, (matchup) => shifts[matchup], risk)),
  }));
  const namesOf = ([a, b]: Pairing): Names => ({ a: sideName(a), b: sideName(b) });
  const head = resultHead('compare', after, scenario);
  const oldGame = versions && withDistinctMetrics(base.ruleset, ruleset);
  const changed = trials.map((trial, at) =>
    known[at] ? describeKnown(ruleset, trial, known[at]) : describeChange(ruleset, trial, risk, oldGame),
  );
  const stale = unreproduced(
    stored,
    changed.map((matchup) => ({ ...matchup, ...matchup.before })),
  );
  return {
    ...head,
    ...(oldGame && mergeVersions([definitionsOf(oldGame), head.definitions], versions)),
    ...(stale && { unreproduced: stale }),
    ...(!versions && { before: replayable({ draft: storedDraft(base, old), scenario: old }) }),
    changes: changedInputs(ruleset, { ...old, ruleset: scenario.ruleset }, scenario),
    budget: { risk: RISK, tests },
    matchups: changed,
    added: scenario.matchups.filter((pairing) => !wasPlayed(pairing)).map(namesOf),
    removed: old.matchups.filter((pairing) => !isPlayed(pairing)).map(namesOf),
    ...(strengths.length > 0 && { strengths }),
  };
}
