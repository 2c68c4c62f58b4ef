import { createContext, Script } from 'node:vm';
import { LIMITS } from '../limits.ts';
import { TimeLimitError } from '../runner/fault.ts';

const CALL = new Script('act()');
const context = createContext({});

/** Runs a user's code in this thread, and throws `TimeLimitError` if it does not return. */
export function withinTime<Value>(act: () => Value, seconds: number = LIMITS.rulesetSeconds): Value {
  context.act = act;
  try {
    return CALL.runInContext(context, { timeout: seconds * 1000, displayErrors: false });
  } catch (error) {
    throw (error as NodeJS.ErrnoException | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      ? new TimeLimitError()
      : error;
  }
}
