import { GameFault } from '../runner/fault.ts';
import { quote } from '../typed-text.ts';

const REFUSED_WRITE =
  /^Cannot (assign to read only|set|add|delete) property '?([^', ]+)(?!.* of (undefined|null))/;

/**
 * A plain game's sheets and settings are frozen, and its states cannot take new keys. This turns the `TypeError`
 * of such a write into a `GameFault` that explains it.
 */
export function explainWrite(error: unknown): unknown {
  const [, verb, key] = (error instanceof TypeError && REFUSED_WRITE.exec(error.message)) || [];
  if (key === undefined) return error;
  const isInList = /^\d+$/.test(key) || key === 'length';
  const fault =
    verb === 'add' && !isInList
      ? new GameFault(
          `the game sets ${quote(key)}, which is not a key of its state`,
          'Correct the spelling, or give it a starting value in "state".',
        )
      : new GameFault(
          `the game changes ${isInList ? 'a list' : quote(key)} in a sheet, the rules or the arena, which every duel shares`,
          'Copy the value into "state", and change it there.',
        );
  return Object.assign(fault, { stack: (error as Error).stack });
}
