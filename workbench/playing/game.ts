import { withVocabulary } from '../../engine/duel/vocabulary.ts';
import type { MatchupEstimates } from '../../engine/results/matchup.ts';
import { VERSION } from '../../engine/results/result.ts';
import { replayable } from '../../engine/results/stored-draft.ts';
import { createDraft, type Draft } from '../../engine/scenario/draft.ts';
import type { Data } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import type { Ruleset } from '../../engine/scenario/ruleset.ts';
import { LENGTH_KEYS, type Pairing, pairingKey } from '../../engine/scenario/scenario.ts';
import { touchedMatchups } from '../../engine/scenario/touched.ts';
import type { Published, Study } from '../../reports/page/content.ts';
import { editsBetween } from '../edits/edits-between.ts';

/** The settings that decide which duels are played. */
const DICE_KEYS = ['seed', ...LENGTH_KEYS];

/** The published scenario, ready to be edited. */
export class PublishedGame {
  readonly published: Published;
  /** What edits are made to. For a comparison, it is the scenario before its change. */
  readonly base: Draft;
  /** The edits that the report already includes: for a comparison its change, and otherwise none. */
  readonly ownEdits: readonly string[];
  /** Undefined if the page cannot repeat the report's study for an edit. */
  readonly study: Study | undefined;
  private readonly draft: Draft;

  constructor(published: Published, written: Ruleset) {
    const { head, study } = published;
    const ruleset = withVocabulary(written, head.definitions.vocabulary);
    const draftOf = (data: Data): Draft => ({
      ...createDraft(ruleset, [data]),
      sheetNotes: head.sheet_notes,
    });
    this.published = published;
    this.draft = draftOf(replayable(head));
    const before = study?.command === 'compare' ? draftOf(study.before) : undefined;
    const ownEdits = before && editsBetween(before, resolve(this.draft));
    this.base = before && ownEdits ? before : this.draft;
    this.ownEdits = ownEdits ?? [];
    this.study = before && !ownEdits ? undefined : study;
    resolve(this.base);
  }

  /** Makes a look-up of the published `matchups` that would play the same in the edited draft. */
  unchanged<Matchup extends MatchupEstimates>(
    edited: Draft,
    matchups: readonly Matchup[],
  ): (pairing: Pairing) => Matchup | undefined {
    const [before, after] = [resolve(this.draft), resolve(edited)];
    const playsAlike =
      this.published.head.version === VERSION &&
      DICE_KEYS.every((key) => before[key] === after[key]) &&
      JSON.stringify(edited.ruleset.vocabulary) === JSON.stringify(this.draft.ruleset.vocabulary);
    if (!playsAlike) return () => undefined;
    const known = new Map(matchups.map((matchup) => [pairingKey([matchup.a, matchup.b]), matchup]));
    for (const index of touchedMatchups(edited.ruleset, before, after, after.matchups))
      known.delete(pairingKey(after.matchups[index]));
    return (pairing) => known.get(pairingKey(pairing));
  }
}
