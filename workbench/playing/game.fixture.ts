import { inlineBackend } from '../../engine/runner/chunk.ts';
import { findRuleset } from '../../library/plugins.ts';
import { publishedOf } from '../../reports/page/content.ts';
import { PublishedGame } from './game.ts';
import { MemoryJournal } from './memory-journal.ts';
import { playEdits } from './play-edits.ts';

export const asJson = (value) => JSON.parse(JSON.stringify(value));

/** A result's game as its page has it. */
export async function gameOf(result, { ruleset = result.ruleset, cells = undefined } = {}) {
  return new PublishedGame(
    asJson(publishedOf(result, { source: 'result.json', isOwnGame: ruleset !== result.ruleset, cells })),
    await findRuleset(ruleset),
  );
}

/** The last figures that the page would show for a draft. */
export async function playToEnd(game, draft, journal = new MemoryJournal()) {
  let last;
  journal.age();
  await playEdits(game, draft, inlineBackend(draft.ruleset), { journal }, (played) => {
    last = played;
  });
  return asJson(last);
}
