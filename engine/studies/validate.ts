import { type ResultHead, resultHead } from '../results/result.ts';
import type { Draft } from '../scenario/draft.ts';
import { resolve } from '../scenario/resolve.ts';
import type { SheetReading } from '../sheets/reading.ts';

export interface ValidateResult extends ResultHead<'validate'> {
  readonly sheets: readonly SheetReading[];
}

/** How was my scenario understood? Plays nothing. */
export function studyValidate(draft: Draft, sheets: readonly SheetReading[]): ValidateResult {
  return { ...resultHead('validate', draft, resolve(draft)), sheets };
}
