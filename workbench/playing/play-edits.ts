// Plays an edited scenario with the studies that the commands use, so that the page's figures are theirs.

import { rank } from '../../engine/ranking/ranking.ts';
import { distributionsOf } from '../../engine/results/distributions.ts';
import type { MatchupEstimates, MatchupResult } from '../../engine/results/matchup.ts';
import { resultHead } from '../../engine/results/result.ts';
import type { Backend } from '../../engine/runner/chunk.ts';
import { Runner, type RunnerOptions } from '../../engine/runner/runner.ts';
import { mostDuels } from '../../engine/runner/stopping-rules.ts';
import type { StoppingRule, Trial } from '../../engine/runner/trial.ts';
import type { Draft } from '../../engine/scenario/draft.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import { hasBestPlayer, setupOf } from '../../engine/scenario/setup.ts';
import { surveyed, withEveryWord } from '../../engine/scenario/surveyed.ts';
import { matchupsByFighter } from '../../engine/scenario/touched.ts';
import { type CompareResult, studyCompare } from '../../engine/studies/compare.ts';
import { playMatchups } from '../../engine/studies/run.ts';
import { chooseSideOrder } from '../../engine/studies/side-order.ts';
import type { RankedRun } from '../../reports/presenters/ranking.ts';
import { type Result, studyNamed } from '../../reports/studies.ts';
import type { PublishedGame } from './game.ts';

/** The first pass plays this many duels of each matchup, and each later one `GROWTH` times as many. */
const FIRST_PASS = 256;
const GROWTH = 8;

/** The results for the edits so far. */
export interface EditResults {
  readonly comparison: CompareResult;
  /** The report's own study, made again. */
  readonly result?: Result | undefined;
  /** In place of `result`, for a run too large for the page to carry more than its outcomes. */
  readonly ranked?: RankedRun | undefined;
}

/** Stops every trial early, for a first look. */
class PreviewRunner extends Runner {
  private readonly most: number;

  constructor(backend: Backend, options: RunnerOptions, most: number) {
    super(backend, options);
    this.most = most;
  }

  override play(trials: readonly Trial[], until: number | StoppingRule, stage?: string): Promise<void> {
    return super.play(
      trials,
      (trial) => Math.min(this.most, typeof until === 'number' ? until : until(trial)),
      stage,
    );
  }
}

/** Whether a fighter plays `best`, which has to be solved or learned before its first duel. */
export function playsBest(draft: Draft): boolean {
  const scenario = resolve(draft);
  return [...matchupsByFighter(scenario.matchups).keys()].some((name) =>
    hasBestPlayer(setupOf(draft.ruleset, scenario, [name, []])),
  );
}

/** A run in which only the matchups that differ from the published ones are played. */
async function runAgain<Known extends MatchupEstimates>(
  game: PublishedGame,
  draft: Draft,
  runner: Runner,
  published: readonly Known[],
) {
  const scenario = resolve(draft);
  const known = scenario.matchups.map(game.unchanged(draft, published));
  const fresh = (
    await playMatchups(
      draft,
      runner,
      scenario.matchups.filter((_, at) => !known[at]),
    )
  ).reverse();
  const matchups = known.map((matchup) => matchup ?? (fresh.pop() as MatchupResult));
  const ranking = rank(draft.ruleset, scenario, matchups);
  return { ...resultHead('run', draft, scenario), matchups, ...(ranking && { ranking }) };
}

async function playPass(game: PublishedGame, draft: Draft, runner: Runner): Promise<EditResults> {
  const { study, published } = game;
  const base = { ...game.base, ruleset: draft.ruleset };
  const comparison = await studyCompare(base, draft, runner, {
    outcomeOf: game.unchanged(draft, published.outcomes),
  });
  if (study?.command !== 'run')
    return { comparison, result: study?.command === 'compare' ? comparison : undefined };
  if (!study.matchups) return { comparison, ranked: await runAgain(game, draft, runner, published.outcomes) };
  const result = await runAgain(game, draft, runner, study.matchups);
  return { comparison, result: { ...result, distributions: distributionsOf(result.matchups) } };
}

/** Calls `show` with rough figures at first, and last with those that the commands give. */
export function playEdits(
  game: PublishedGame,
  edited: Draft,
  backend: Backend,
  options: RunnerOptions,
  show: (played: EditResults) => Promise<void>,
): Promise<void> {
  const unseated = surveyed(edited, [game.base]);
  return withEveryWord(unseated, async () => {
    const runner = new Runner(backend, options);
    // As in the commands, only a user's game written with `prepare` needs trial duels to see whether its sides
    // differ.
    const needsTrial = game.published.isOwnGame && !edited.ruleset.written;
    const draft = await chooseSideOrder(unseated, [game.base], needsTrial ? runner : undefined);
    // There are no previews with `best`, since most of the time goes into working it out, and each pass might
    // repeat that.
    const previewed = playsBest(draft) || resolve(draft).exact ? 0 : mostDuels(resolve(draft)) / 2;
    for (let most = FIRST_PASS; most <= previewed; most *= GROWTH)
      await show(await playPass(game, draft, new PreviewRunner(backend, options, most)));
    const played = await playPass(game, draft, runner);
    await show(played);
    const { study } = game;
    if (study && 'options' in study)
      await show({ ...played, result: await studyNamed(study.command).plan?.(draft, runner, study.options) });
  });
}
