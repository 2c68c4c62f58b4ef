import { InputError } from '../errors.ts';
import type { Draft } from '../scenario/draft.ts';
import type { Edit } from '../scenario/edit.ts';
import { formatPath } from '../scenario/path.ts';
import { quote } from '../typed-text.ts';
import { splitBonus, stepsBetween } from './step.ts';
import { type Axis, parseAxis, tryEdits } from './vary.ts';

/** One axis of a sweep. */
export interface SweepAxis {
  readonly path: string;
  readonly values: readonly unknown[];
  /** `steps`: a wildcard with `~`, whose values are the steps that all its matches take together. */
  readonly kind: 'number' | 'bonus' | 'steps' | 'choice';
  /** Each value as a number: itself, or its flat bonus. Null for choices, which have no order. */
  readonly positions: readonly number[] | null;
  /** The index of the value that the scenario has now, if it is among them. */
  readonly current: number | null;
}

export interface GridAxis {
  readonly axis: SweepAxis;
  /** The edits for each value of the axis. */
  readonly edits: readonly (readonly Edit[])[];
}

function kindOf(values: readonly unknown[]): SweepAxis['kind'] {
  if (values.every((value) => typeof value === 'number')) return 'number';
  const steps = values.map((value) => stepsBetween(values[0], value));
  return values.length > 1 && !steps.includes(undefined) && new Set(steps).size === steps.length
    ? 'bonus'
    : 'choice';
}

function layAxis(draft: Draft, { path, place, steps, targets }: Axis): GridAxis {
  const [first] = targets;
  const inSteps = steps !== undefined && targets.length > 1;
  const stops = first.edits
    .map(({ value }, at) => ({
      value: inSteps ? steps[at] : value,
      edits: targets.map(({ edits }) => edits[at]),
    }))
    // A value that the user typed must be legal. Steps from `~N` that pass a stat's limits are just dropped.
    .filter(({ edits }) => !steps || tryEdits(draft, edits));
  if (steps && stops.length < 2) {
    const message = `the ruleset allows no step from ${inSteps ? 'these values' : quote(first.from)}`;
    throw new InputError({ place, message, fix: 'List the values, as in x,y,z.' });
  }
  const values = stops.map(({ value }) => value);
  const kind = inSteps ? 'steps' : kindOf(values);
  const isNow = (edits: readonly Edit[]): boolean =>
    edits.every(
      ({ value }, at) =>
        JSON.stringify(value) === JSON.stringify(targets[at].from) ||
        stepsBetween(targets[at].from, value) === 0,
    );
  const current = stops.findIndex(({ edits }) => isNow(edits));
  const positionOf = (value: unknown): number =>
    typeof value === 'number' ? value : (splitBonus(String(value))?.bonus as number);
  return {
    axis: {
      path,
      values,
      kind,
      positions: kind === 'choice' ? null : values.map(positionOf),
      current: current < 0 ? null : current,
    },
    edits: stops.map(({ edits }) => edits),
  };
}

/** Reads the one or two `--vary` of a sweep. The matches of a wildcard move together. */
export function layGrid(draft: Draft, vary: readonly string[]): GridAxis[] {
  if (vary.length < 1 || vary.length > 2) {
    throw new InputError({
      place: '--vary',
      message: `a sweep takes one or two axes, and there are ${vary.length || 'none'}`,
      fix: vary.length
        ? 'Fix the other values with --set.'
        : 'Write it like --vary fighters.swordsman.st=8..16.',
    });
  }
  return layAxes(
    draft,
    vary.map((text) => parseAxis(text, draft)),
  );
}

/** Refuses an axis whose edits would undo those of an earlier one. */
export function layAxes(draft: Draft, axes: readonly Axis[]): GridAxis[] {
  const paths = axes.map(({ targets }) => targets.map(({ path }) => `${formatPath(path)}.`));
  paths.forEach((own, at) => {
    const covered = paths
      .slice(0, at)
      .flat()
      .find((path) => own.some((other) => path.startsWith(other)));
    if (!covered) return;
    const fix = own.includes(covered) ? 'Give all its values in one --vary.' : 'Give this --vary first.';
    throw new InputError({ place: axes[at].place, message: `both axes set ${covered.slice(0, -1)}`, fix });
  });
  return axes.map((axis) => layAxis(draft, axis));
}
