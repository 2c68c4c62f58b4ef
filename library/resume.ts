import { existsSync } from 'node:fs';
import { FileJournal } from '../engine/resume/file-journal.ts';
import { journalFolder, otherJournals, removeOthers } from '../engine/resume/folder.ts';
import { GameFault } from '../engine/runner/fault.ts';
import type { Journal } from '../engine/runner/journal.ts';
import { RulesetError, UnsolvedError } from '../engine/runner/ruleset-error.ts';
import type { Options } from './options.ts';

const resumable = new WeakSet<object>();

/** Whether the run that ended in this error left work for `resume` to take up. */
export function isResumable(error: unknown): boolean {
  return resumable.has(error as object);
}

/**
 * Calls `use` with the journal for `subject`, which is everything that decides the duels. The journal is kept
 * only if the run is cut short.
 */
export async function withJournal<Answer>(
  subject: unknown,
  { out, resume = false, onNotice = () => {} }: Options,
  use: (journal: Journal) => Promise<Answer>,
): Promise<Answer> {
  const folder = journalFolder(subject, out);
  const journal = new FileJournal(folder, onNotice);
  if (!resume) {
    if (existsSync(folder))
      onNotice('An unfinished run of this scenario is saved. Add --resume to continue it.');
  } else if (await journal.read()) {
    onNotice('Resuming the unfinished run.');
  } else {
    const changed = out !== undefined && (await otherJournals(folder)).length > 0;
    const cause = changed
      ? 'The scenario, its ruleset or Pommel has changed since the unfinished run'
      : 'No unfinished run of this scenario is saved';
    onNotice(`${cause}, so this one starts from the first duel.`);
  }
  try {
    const answer = await use(journal);
    journal.discard();
    if (out !== undefined) await removeOthers(folder, resume);
    return answer;
  } catch (error) {
    // Resuming after one of these errors would only meet it again.
    const cause = (error as Error | null)?.cause ?? error;
    if ([RulesetError, GameFault, UnsolvedError].some((kind) => cause instanceof kind)) journal.discard();
    else {
      journal.suspend();
      if (journal.canResume && error instanceof Object) resumable.add(error);
    }
    throw error;
  }
}
