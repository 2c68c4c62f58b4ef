import { createContext, Script } from 'node:vm';
import { LIMITS } from '../limits.ts';
import { TimeLimitError } from '../runner/fault.ts';

const CALL = new Script('act()');
const context = createContext({});

/**
 * Runs a user's code in this thread, and throws `TimeLimitError` if it does not return.
 * Source maps are on meanwhile, so that a stack names the user's own files and lines. The call is synchronous,
 * so the program that uses Pommel never sees that setting changed.
 */
export function withinTime<Value>(act: () => Value, seconds: number = LIMITS.rulesetSeconds): Value {
  const hadSourceMaps = process.sourceMapsEnabled;
  if (!hadSourceMaps) process.setSourceMapsEnabled(true);
  context.act = act;
  try {
    return CALL.runInContext(context, { timeout: seconds * 1000, displayErrors: false });
  } catch (thrown) {
    const error = thrown as NodeJS.ErrnoException | null;
    // V8 formats a stack when it is first read, which must be while source maps are still on.
    void error?.stack;
    throw error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new TimeLimitError() : error;
  } finally {
    if (!hadSourceMaps) process.setSourceMapsEnabled(false);
  }
}
