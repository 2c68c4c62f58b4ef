import { EXACT } from '../../engine/duel/tally.ts';
import { withVocabulary } from '../../engine/duel/vocabulary.ts';
import { type MatchupResult, summarize } from '../../engine/results/matchup.ts';
import type { ResultHead } from '../../engine/results/result.ts';
import { replayable } from '../../engine/results/stored-draft.ts';
import type { Backend } from '../../engine/runner/chunk.ts';
import { Runner } from '../../engine/runner/runner.ts';
import { Trial } from '../../engine/runner/trial.ts';
import { createDraft, type Draft } from '../../engine/scenario/draft.ts';
import type { Ruleset } from '../../engine/scenario/ruleset.ts';
import { setupOf } from '../../engine/scenario/setup.ts';
import { evaluateRuleset } from '../ruleset.ts';
import { workerBackend } from './backend.ts';

const SPARE_WORDS = 16;

/** The published scenario, with the means to play it. */
export class PageGame {
  readonly head: ResultHead;
  readonly ruleset: Ruleset;
  readonly published: Draft;
  readonly backend: Backend;

  constructor(head: ResultHead, rulesetCode: string, workerCode: string) {
    this.head = head;
    const { vocabulary } = head.definitions;
    // An edit may bring a plain game to a word that the report has no metric for.
    this.ruleset = withVocabulary(
      evaluateRuleset(rulesetCode),
      vocabulary && { ...vocabulary, spare: SPARE_WORDS },
    );
    this.published = createDraft(this.ruleset, [replayable(head)]);
    this.backend = workerBackend(workerCode, rulesetCode);
  }

  /** Plays a published matchup again. The dice are the same, so the numbers are too. */
  async playAgain(matchup: number, duels: number, signal?: AbortSignal): Promise<MatchupResult> {
    const { scenario } = this.head;
    const pairing = scenario.matchups[matchup];
    const trial = new Trial(scenario.seed, pairing, [setupOf(this.ruleset, scenario, pairing)]);
    await new Runner(this.backend, { signal }).play([trial], scenario.exact ? EXACT : duels);
    return summarize(this.ruleset, trial);
  }
}
