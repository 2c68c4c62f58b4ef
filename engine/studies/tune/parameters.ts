import { cached } from '../../collections.ts';
import { InputError } from '../../errors.ts';
import type { Draft } from '../../scenario/draft.ts';
import { applyEdits, type Edit } from '../../scenario/edit.ts';
import { formatPath } from '../../scenario/path.ts';
import { resolve } from '../../scenario/resolve.ts';
import type { Path } from '../../scenario/ruleset.ts';
import { touchedMatchups } from '../../scenario/touched.ts';
import { quote } from '../../typed-text.ts';
import { diceBetween } from '../step.ts';
import { type Axis, isCost, parseAxis, tryEdits, type VariedValue } from '../vary.ts';

/** Keys that cannot be tuned. They say what is measured and how, so changing one would not fix the balance. */
const FIXED = [
  'seed',
  'duels',
  'precision',
  'strength_precision',
  'matchups',
  'expect',
  'roster',
  'title',
  'format',
];

export interface ParameterChoice {
  /** Undefined for the current value. */
  readonly edit: Edit | undefined;
  /** Steps up or down from that value. Undefined for a value with no order, such as another armor. */
  readonly offset: number | undefined;
  readonly steps: number;
}

/**
 * One value of the scenario that the search may change. Choice 0 is its current value, and the others are sorted
 * by their steps from it.
 */
export interface Parameter {
  readonly path: Path;
  readonly from: unknown;
  readonly choices: readonly ParameterChoice[];
  /**
   * Equal for the parameters that one `--vary` matches in one entry, such as each attack of a weapon. They can
   * be moved together.
   */
  readonly group: string;
  /** Which `--vary` it came from. */
  readonly axis: number;
}

/** The index of a choice for each parameter. */
export type Setting = readonly number[];

function parameterOf({ path, from, scale, edits }: VariedValue, axis: number): Parameter {
  const choices = edits.flatMap((edit): ParameterChoice[] => {
    const offset = scale.stepsTo(edit.value) ?? diceBetween(from, edit.value)?.more;
    if (Number.isNaN(edit.value)) return [];
    if (offset === 0 || JSON.stringify(from) === JSON.stringify(edit.value)) return [];
    return [{ edit, offset, steps: Math.abs(offset ?? 1) }];
  });
  return {
    path,
    from,
    choices: [{ edit: undefined, offset: 0, steps: 0 }, ...choices.sort((x, y) => x.steps - y.steps)],
    group: JSON.stringify([axis, ...path.slice(0, 2)]),
    axis,
  };
}

function checkAxis(draft: Draft, { place, targets }: Axis): void {
  const key = String(targets[0].path[0]);
  if (FIXED.includes(key)) {
    const fix = 'Vary a value of a fighter, a weapon or the rules.';
    throw new InputError({ place, message: `${quote(key)} cannot be tuned`, fix });
  }
  const edits = targets.flatMap((target) => target.edits);
  // If no value is legal, resolving the scenario throws the clearest error.
  if (!edits.some((edit) => tryEdits(draft, [edit]))) resolve(applyEdits(draft, [edits[0]]));
}

function touchesAny(draft: Draft, { choices }: Parameter): boolean {
  return choices.some(({ edit }) => {
    if (!edit) return false;
    const edited = tryEdits(draft, [edit]);
    // A value that is refused alone may be allowed beside another change.
    return !edited || touchedMatchups(draft.ruleset, resolve(draft), resolve(edited)).length > 0;
  });
}

/**
 * The parameters that the `--vary` texts name, and the paths that affect no matchup. If a path is named twice,
 * the last range counts.
 */
export function parametersOf(
  draft: Draft,
  vary: readonly string[],
): { parameters: Parameter[]; idle: string[] } {
  if (vary.length === 0) {
    const fix = 'Say what may change, as in --vary fighters.swordsman.st=8..16.';
    throw new InputError({ place: '--vary', message: 'there is nothing to tune', fix });
  }
  const byPath = new Map<string, Parameter>();
  vary.forEach((text, index) => {
    const axis = parseAxis(text, draft);
    checkAxis(draft, axis);
    for (const target of axis.targets) byPath.set(JSON.stringify(target.path), parameterOf(target, index));
  });
  if ([...byPath.values()].every(({ path }) => isCost(draft.ruleset, path))) {
    const message = 'a price cannot change a duel, so "cost" cannot be tuned';
    throw new InputError({ place: '--vary', message, fix: '"pommel price" gives each weapon a fair price.' });
  }
  const all = [...byPath.values()].filter(({ choices }) => choices.length > 1);
  const fighting = all.filter(({ path }) => !isCost(draft.ruleset, path));
  // Swapping a name, such as a fighter's weapon, may bring an unused entry into play, so no parameter is dropped
  // then.
  const swaps = fighting.some(({ choices }) => choices.some(({ offset }) => offset === undefined));
  const parameters = swaps ? fighting : fighting.filter((parameter) => touchesAny(draft, parameter));
  // A `--vary` is reported as idle only if none of its matches is in play. A wildcard over an armory always matches
  // unused weapons.
  const idle = all.filter(({ axis }) => !parameters.some((parameter) => parameter.axis === axis));
  return { parameters, idle: idle.map(({ path }) => formatPath(path)) };
}

export function editsOf(parameters: readonly Parameter[], setting: Setting): Edit[] {
  return parameters.flatMap(({ choices }, at) => choices[setting[at]].edit ?? []);
}

/** Rounded, so that steps of a tenth add up alike in any order. */
export function stepsOf(parameters: readonly Parameter[], setting: Setting): number {
  return Number(
    parameters.reduce((sum, { choices }, at) => sum + choices[setting[at]].steps, 0).toPrecision(12),
  );
}

export function countSettings(parameters: readonly Parameter[]): number {
  return parameters.reduce((count, { choices }) => count * choices.length, 1);
}

/**
 * Yields every setting, in groups of equal total steps, the fewest first. A group that would exceed `room`
 * settings is yielded empty, and is the last.
 */
export function* levelsOf(
  parameters: readonly Parameter[],
  room: number,
): Generator<[steps: number, settings: Setting[]]> {
  const waiting = new Map<number, Setting[]>([[0, [parameters.map(() => 0)]]]);
  for (let left = room; waiting.size > 0; ) {
    const steps = Math.min(...waiting.keys());
    const level = waiting.get(steps) as Setting[];
    // Advancing only the last changed parameter, or a later one, reaches each setting exactly once.
    for (const setting of level) {
      if (level.length > left) {
        yield [steps, []];
        return;
      }
      const last = setting.findLastIndex((choice) => choice > 0);
      for (let at = Math.max(0, last); at < parameters.length; at++) {
        if (setting[at] + 1 === parameters[at].choices.length) continue;
        const next = setting.with(at, setting[at] + 1);
        cached(waiting, stepsOf(parameters, next), () => []).push(next);
      }
    }
    waiting.delete(steps);
    left -= level.length;
    yield [steps, level];
  }
}
