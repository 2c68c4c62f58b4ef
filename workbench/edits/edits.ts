// The reader's edits are a list of `path=value` texts, read by the same code as `--set`, so they mean the same.
import { formatProblem, InputError, type Problem } from '../../engine/errors.ts';
import type { Draft } from '../../engine/scenario/draft.ts';
import { applyEdits, type Edit, equalsIn, parseEdit } from '../../engine/scenario/edit.ts';
import { formatPath, parsePath } from '../../engine/scenario/path.ts';
import { valueAt } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import type { Path } from '../../engine/scenario/ruleset.ts';
import { sidesDiffer } from '../../engine/scenario/sides.ts';
import { bothWays, isSideOrderOpen } from '../../engine/studies/side-order.ts';

/**
 * Finding the edits that have no effect resolves the scenario once for each, so in a longer list only the last
 * is tested.
 */
const MOST_TIDIED = 20;

export interface Edited {
  /** The scenario with the valid edits made. */
  readonly draft: Draft;
  readonly valid: readonly string[];
  /** Why each of the others is left out. */
  readonly problems: ReadonlyMap<string, string>;
}

/** The path and the text of the value. The path is empty if there is none to be read. */
export function splitEdit(base: Draft, edit: string): { path: Path; text: string } {
  const at = equalsIn(edit, base);
  try {
    return { path: at < 0 ? [] : parsePath(edit.slice(0, at), base.data), text: edit.slice(at + 1) };
  } catch {
    return { path: [], text: edit };
  }
}

/** The edited draft, or what is wrong with it. A problem's place is the edit that caused it, where that is known. */
function attempt(base: Draft, edits: readonly string[]): Draft | Problem[] {
  let reading: string | undefined;
  try {
    const parsed = edits.map((edit): Edit => {
      reading = edit;
      return { ...parseEdit(edit, base), place: edit };
    });
    reading = undefined;
    const draft = edits.length > 0 ? applyEdits(base, parsed) : base;
    // An edit may give side a an edge, and a ranking then plays each pair both ways.
    const isUneven = sidesDiffer(draft.ruleset, resolve(draft)) && draft !== base && isSideOrderOpen(draft);
    return isUneven ? bothWays(draft) : draft;
  } catch (error) {
    const problems = error instanceof InputError ? error.problems : [{ message: String(error) }];
    return problems.map((problem) => ({ ...problem, place: reading ?? problem.place }));
  }
}

/** Makes as many of the edits as are valid together. */
export function applyValid(base: Draft, edits: readonly string[]): Edited {
  const problems = new Map<string, string>();
  for (let valid = edits; ; valid = valid.filter((edit) => !problems.has(edit))) {
    const outcome = attempt(base, valid);
    if (!Array.isArray(outcome)) return { draft: outcome, valid, problems };
    const placed = outcome.find(({ place = '' }) => valid.includes(place));
    // If the problem names no edit, the culprit is the one that follows the longest valid start of the list.
    const culprit =
      placed?.place ??
      (valid.findLast((_, at) => !Array.isArray(attempt(base, valid.slice(0, at)))) as string);
    const { message, fix } = placed ?? outcome[0];
    const ownPath = `${formatPath(splitEdit(base, culprit).path)}: `;
    problems.set(culprit, formatProblem({ message: message.replace(ownPath, ''), fix }));
  }
}

/** Leaves out each edit that makes no difference, such as one that a later edit cancels. */
function withoutIdle(base: Draft, edits: readonly string[]): readonly string[] {
  const { draft, valid } = applyValid(base, edits);
  const goal = JSON.stringify(resolve(draft));
  let needed = valid;
  for (const edit of valid.slice(valid.length > MOST_TIDIED ? -1 : 0)) {
    const others = needed.filter((other) => other !== edit);
    const outcome = attempt(base, others);
    if (!Array.isArray(outcome) && JSON.stringify(resolve(outcome)) === goal) needed = others;
  }
  return edits.filter((edit) => needed.includes(edit) || !valid.includes(edit));
}

/** The list without the edits at this path or inside it. */
export function withoutEditsAt(base: Draft, edits: readonly string[], path: Path): readonly string[] {
  return edits.filter((edit) => {
    const own = splitEdit(base, edit).path;
    return path.length === 0 || !path.every((key, at) => String(own[at]) === String(key));
  });
}

/** The list with one more edit, which takes the place of any earlier one to the same value. */
export function withEdit(base: Draft, edits: readonly string[], edit: string): readonly string[] {
  const { path, text } = splitEdit(base, edit);
  // Removing one item of a list moves the later ones up, so earlier edits to that index were of another item.
  const isRemoval = typeof path.at(-1) === 'number' && text.trim() === 'null';
  const others = (isRemoval ? edits : withoutEditsAt(base, edits, path)).filter((other) => other !== edit);
  const isUnsetAlready =
    text.trim() === 'null' && valueAt(resolve(applyValid(base, others).draft), path) === undefined;
  return withoutIdle(base, isUnsetAlready ? others : [...others, edit]);
}
