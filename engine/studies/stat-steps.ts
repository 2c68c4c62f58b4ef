import type { Named } from '../duel/types.ts';
import { type Draft, referencesOf } from '../scenario/draft.ts';
import { formatPath } from '../scenario/path.ts';
import { type Data, valueAt } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Path, Ruleset } from '../scenario/ruleset.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { setupTextsOf } from '../scenario/touched.ts';
import { scaleAt } from './scale.ts';
import { splitBonus } from './step.ts';
import { tryEdits } from './vary.ts';

/** One of a fighter's stats, a step away from where it is. */
export interface StatStep {
  /** As `--set` takes it. */
  readonly path: string;
  readonly from: unknown;
  /** One up, or one down for a stat at its limit. */
  readonly to: unknown;
  /** What the step adds to the fighter's `points`, where the ruleset counts those and the step has a price. */
  readonly cost: number | null;
  /** The fighter after the step, as a game gets it. */
  readonly fighter: Named<Data>;
  /** The other fighters that this edit changes too, because they extend this one. */
  readonly reaches: readonly string[];
}

/** A value of the fighter that takes no step. */
export interface LeftOut {
  readonly path: string;
  readonly value: unknown;
  /**
   * The value has no order (a word, a flag or a list of them), the ruleset refuses a step either way, or the
   * ruleset's `stats` does not list it.
   */
  readonly reason: 'unordered' | 'no_legal_step' | 'not_a_stat';
}

/** A number, dice, or other text with a bonus in it. */
export function isAmount(value: unknown): boolean {
  if (typeof value !== 'string') return typeof value === 'number';
  return /^[+-]?\d+$|[+-]\d/.test(value) || splitBonus(value)?.dice !== undefined;
}

/** The paths of all values in a fighter and its equipment. A list of words counts as one value. */
function valuesIn(value: unknown, path: Path = []): Path[] {
  const isWords = Array.isArray(value) && value.every((item) => typeof item !== 'object' && !isAmount(item));
  if (value === undefined || value === null || (isWords && value.length === 0)) return [];
  if (typeof value !== 'object' || isWords) return [path];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === 'name' ? [] : valuesIn(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

function fighterAndProfile(ruleset: Ruleset, scenario: Scenario, name: string): [Named<Data>, Data] {
  const setup = setupOf(ruleset, scenario, [name, name]);
  const fighter = setup.sides[0][0] as Named<Data>;
  return [fighter, ruleset.describe?.(fighter, setup) ?? {}];
}

/**
 * One legal step of each of a fighter's stats. A named weapon's stat is stepped on the weapon itself, unless
 * that would also change one of `others`.
 */
export function stepsOf(
  draft: Draft,
  name: string,
  others: readonly string[],
): { steps: StatStep[]; leftOut: LeftOut[] } {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  const [fighter, profile] = fighterAndProfile(ruleset, scenario, name);
  const stepAt = (path: Path, from: unknown, to: unknown): StatStep | undefined => {
    const edited = tryEdits(draft, [{ path, value: to }]);
    if (!edited) return undefined;
    const [stepped, { points }] = fighterAndProfile(ruleset, resolve(edited), name);
    const [was, is] = [scenario, resolve(edited)].map((one) => setupTextsOf(ruleset, one));
    const cost = Number((Number(points) - Number(profile.points)).toPrecision(12)) || null;
    const reaches = others.filter((other) => was.fighter(other) !== is.fighter(other));
    return { path: formatPath(path), from, to, cost, fighter: stepped, reaches };
  };

  const leftOut: LeftOut[] = [];
  const leaveOut = (stat: Path, value: unknown, reason: LeftOut['reason']): [] => {
    leftOut.push({ path: formatPath(['fighters', name, ...stat]), value, reason });
    return [];
  };
  const overridden = ruleset.overridden?.(fighter) ?? [];
  // The words of a fighter's tactic and bans are not stats, but a number there may be one.
  const values = valuesIn(fighter)
    .filter(([key]) => !overridden.includes(String(key)))
    .filter((path) => (path[0] !== 'tactic' && path[0] !== 'rules') || isAmount(valueAt(fighter, path)));
  const stats = ruleset.stats?.(fighter) ?? values;
  const steps = stats.flatMap((stat) => {
    const [field, ...inside] = stat;
    // A stat that the scenario does not state, such as a derived one, starts from the value that the ruleset works
    // out.
    const from = valueAt(fighter, stat) ?? valueAt(profile, stat);
    const [section, held] = [referencesOf(ruleset).get(String(field)), scenario.fighters[name][field]];
    // A preset, such as a kind of armor, is changed on the fighter alone.
    const isNamed =
      section && typeof held === 'string' && !valueAt(ruleset.catalogs?.[section].presets, [held]);
    const scale = scaleAt(ruleset, ['fighters', name, ...stat], from);
    // A ruleset may list a word that takes a bonus, such as `sw cut`.
    const isOrdered = scale.after(1) !== undefined && (stats !== values || isAmount(from));
    if (!isOrdered) return from === undefined ? [] : leaveOut(stat, from, 'unordered');
    for (const to of [scale.after(1), scale.after(-1)]) {
      const onEntry = isNamed ? stepAt([section, held, ...inside], from, to) : undefined;
      const step = onEntry?.reaches.length === 0 ? onEntry : stepAt(['fighters', name, ...stat], from, to);
      if (step) return [step];
    }
    return leaveOut(stat, from, 'no_legal_step');
  });
  const listed = new Set(stats.map(formatPath));
  for (const path of values)
    if (!listed.has(formatPath(path))) leaveOut(path, valueAt(fighter, path), 'not_a_stat');
  // A weapon that is held in both hands would otherwise list each stat twice.
  return { steps: [...new Map(steps.map((step) => [step.path, step])).values()], leftOut };
}
