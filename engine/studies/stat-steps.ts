import type { Named } from '../duel/types.ts';
import { type Draft, referencesOf } from '../scenario/draft.ts';
import { formatPath } from '../scenario/path.ts';
import { type Data, valueAt } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Path, Ruleset } from '../scenario/ruleset.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { signatureOf } from '../scenario/touched.ts';
import { stepValue, tryEdits } from './vary.ts';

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

/** The numbers in a fighter and in all that it holds, dice expressions among them. */
function numbersIn(value: unknown, path: Path = []): Path[] {
  if (typeof value === 'number') return [path];
  if (typeof value === 'string') return /^(?:\d*d\d|[+-]?\d+$)|[+-]\d/i.test(value) ? [path] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === 'name' ? [] : numbersIn(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

function portray(ruleset: Ruleset, scenario: Scenario, name: string): [Named<Data>, Data] {
  const setup = setupOf(ruleset, scenario, [name, name]);
  const fighter = setup.sides[0][0] as Named<Data>;
  return [fighter, ruleset.describe?.(fighter, setup) ?? {}];
}

/** A legal step of each stat. A named weapon's is made on the weapon, unless that would reach one of `others`. */
export function stepsOf(draft: Draft, name: string, others: readonly string[]): StatStep[] {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  const [fighter, profile] = portray(ruleset, scenario, name);
  const stepAt = (path: Path, from: unknown, to: unknown): StatStep | undefined => {
    const edited = to === undefined ? undefined : tryEdits(draft, [{ path, value: to }]);
    if (!edited) return undefined;
    const [stepped, { points }] = portray(ruleset, resolve(edited), name);
    const [was, is] = [scenario, resolve(edited)].map((one) => signatureOf(ruleset, one));
    const cost = Number((Number(points) - Number(profile.points)).toPrecision(12)) || null;
    const reaches = others.filter((other) => was.fighter(other) !== is.fighter(other));
    return { path: formatPath(path), from, to, cost, fighter: stepped, reaches };
  };

  const steps = (ruleset.stats?.(fighter) ?? numbersIn(fighter)).flatMap((stat) => {
    const [field, ...inside] = stat;
    // A stat that is not stated, such as a derived one, stands where the ruleset puts it.
    const from = valueAt(fighter, stat) ?? valueAt(profile, stat);
    const [section, held] = [referencesOf(ruleset).get(String(field)), scenario.fighters[name][field]];
    // A preset, such as a kind of armor, is changed on the fighter alone.
    const isNamed =
      section && typeof held === 'string' && !valueAt(ruleset.catalogs?.[section].presets, [held]);
    for (const to of [stepValue(from, 1), stepValue(from, -1)]) {
      const onEntry = isNamed ? stepAt([section, held, ...inside], from, to) : undefined;
      const step = onEntry?.reaches.length === 0 ? onEntry : stepAt(['fighters', name, ...stat], from, to);
      if (step) return [step];
    }
    return [];
  });
  // The same weapon in both hands has each stat once.
  return [...new Map(steps.map((step) => [step.path, step])).values()];
}
