import type { GameCode } from '../audit/audit.ts';
import { rulesetIn } from '../define.ts';
import { InputError, RunError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { GameFault, stackOf, TimeLimitError } from '../runner/fault.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { quote } from '../typed-text.ts';
import { type Bundle, bundleForNode } from './bundle.ts';
import { EvaluatedBundle, inStrictMode } from './evaluate.ts';
import { faultProblem } from './fault-problem.ts';
import { checkShape, HOOKS } from './shape.ts';
import { withinTime } from './time-limit.ts';

/** A user's ruleset, loaded. */
export interface Plugin extends Bundle {
  readonly ruleset: Ruleset;
  /** Its path or package, as the user gave it. */
  readonly given: string;
  /** Wraps any call of its code outside the worker threads in a time limit. */
  readonly guard: typeof withinTime;
  readonly evaluated: GameCode;
}

type Origin = Pick<Plugin, 'given' | 'files'>;

function failure(error: unknown, origin: Origin, who: string, during: string): Error {
  if (error instanceof GameFault) {
    const mistake = { message: `${during}, ${error.message}`, fix: error.fix };
    return new InputError(faultProblem(mistake, error.stack ?? '', origin));
  }
  return new RunError(
    error instanceof TimeLimitError
      ? `${who} did not return within ${LIMITS.rulesetSeconds} s ${during}, and was stopped.`
      : `${who} threw an error ${during}:\n\n${stackOf(error)}`,
  );
}

/**
 * The same ruleset, with a time limit on each hook that is called outside the worker threads. Each hook gets a
 * copy of its arguments, so that it cannot change the scenario.
 */
function guardHooks(ruleset: Ruleset, origin: Origin): Ruleset {
  const guarded = [...HOOKS, 'survey' as const]
    .filter((name) => ruleset[name])
    .map((name) => {
      // Hooks that the engine added to a plain game need no copy, which matters because a roster calls them tens of
      // thousands of times.
      const isUsers = name in (ruleset.written ?? ruleset);
      const value = (...given: unknown[]): unknown => {
        try {
          return withinTime(() =>
            Reflect.apply(ruleset[name] as () => unknown, ruleset, isUsers ? structuredClone(given) : given),
          );
        } catch (error) {
          throw failure(error, origin, 'The ruleset', `in "${name}"`);
        }
      };
      return [name, { value }];
    });
  return Object.create(ruleset, Object.fromEntries(guarded));
}

/** Bundles, runs and checks a ruleset, given by path or by package. `shipped` names Pommel's own. */
export async function loadPlugin(given: string, shipped: readonly string[]): Promise<Plugin> {
  const bundle = await bundleForNode(given, shipped);
  const origin = { given, files: bundle.files };
  const load = (code: string): Pick<Plugin, 'code' | 'evaluated' | 'ruleset'> => {
    let evaluated: EvaluatedBundle;
    try {
      evaluated = withinTime(() => new EvaluatedBundle(code));
    } catch (error) {
      throw failure(error, origin, `The ruleset ${given}`, 'as it loaded');
    }
    return { code, evaluated, ruleset: checkShape(rulesetIn(evaluated.exported), given) };
  };
  const loose = load(bundle.code);
  const { ruleset, ...loaded } = loose.ruleset.written ? load(inStrictMode(bundle.code)) : loose;
  // With a shipped game's name, its scenarios would silently play by that game's rules whenever --ruleset was
  // forgotten.
  if (shipped.includes(ruleset.name)) {
    const message = `${quote(ruleset.name)} is the name of a shipped ruleset`;
    throw new InputError({ place: given, message, fix: 'Give yours another.' });
  }
  return { ...bundle, ...loaded, given, guard: withinTime, ruleset: guardHooks(ruleset, origin) };
}
