import { rulesetIn } from '../define.ts';
import { InputError, RunError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { Overdue, stackOf } from '../runner/fault.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { quote } from '../typed-text.ts';
import { type Bundle, bundleForNode } from './bundle.ts';
import { evaluate } from './evaluate.ts';
import { withinTime } from './guard.ts';
import { checkShape, HOOKS } from './shape.ts';

/** A user's ruleset, loaded. */
export interface Plugin extends Bundle {
  readonly ruleset: Ruleset;
  /** Its path or package, as the user gave it. */
  readonly given: string;
  /** For playing it outside the threads. */
  readonly guard: typeof withinTime;
}

function failure(error: unknown, during: string): string {
  return error instanceof Overdue
    ? `did not return within ${LIMITS.rulesetSeconds} s ${during}, and was stopped.`
    : `threw an error ${during}:\n\n${stackOf(error)}`;
}

/** The same ruleset, with a time limit on each function that is called outside the threads. */
function guardHooks(ruleset: Ruleset): Ruleset {
  const guarded = [...HOOKS, 'survey' as const]
    .filter((name) => ruleset[name])
    .map((name) => {
      const value = (...given: unknown[]): unknown => {
        try {
          return withinTime(() => Reflect.apply(ruleset[name] as () => unknown, ruleset, given));
        } catch (error) {
          throw new RunError(`The ruleset ${failure(error, `in "${name}"`)}`);
        }
      };
      return [name, { value }];
    });
  return Object.create(ruleset, Object.fromEntries(guarded));
}

/** Bundles, runs and checks a ruleset, given by path or by package. `shipped` names Pommel's own. */
export async function loadPlugin(given: string, shipped: readonly string[]): Promise<Plugin> {
  const bundle = await bundleForNode(given, shipped);
  let exported: unknown;
  try {
    exported = withinTime(() => evaluate(bundle.code));
  } catch (error) {
    throw new RunError(`The ruleset ${given} ${failure(error, 'as it loaded')}`);
  }
  const ruleset = checkShape(rulesetIn(exported), given);
  // Its scenarios and results would play by other rules, in silence, whenever --ruleset was forgotten.
  if (shipped.includes(ruleset.name)) {
    const message = `${quote(ruleset.name)} is the name of a shipped ruleset`;
    throw new InputError({ place: given, message, fix: 'Give yours another.' });
  }
  return { ...bundle, given, guard: withinTime, ruleset: guardHooks(ruleset) };
}
