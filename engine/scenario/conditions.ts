// A scenario's `conditions`: weighted sets of edits, over all of which its matchups are judged.
import { cached } from '../collections.ts';
import { InputError } from '../errors.ts';
import { quote } from '../typed-text.ts';
import { type Draft, sectionsOf } from './draft.ts';
import { applyEdits, type Edit, editAt } from './edit.ts';
import { formatPath } from './path.ts';
import { child, copyOf, type Data, isMap, placeAt, valueAt } from './places.ts';
import type { Path } from './ruleset.ts';
import type { Condition, Scenario } from './scenario.ts';
import { scenariosUnder } from './setup.ts';
import { matchupsByFighter } from './touched.ts';

type Written = Omit<Condition, 'name'> & { readonly name?: string | undefined };

/**
 * Refuses an edit unless it sets a single value of a fighter, of an entry such as a weapon, of the rules or of
 * the arena.
 */
export function checkConditionPath({ ruleset }: Draft, path: Path, place: string | undefined): void {
  const sections = [...sectionsOf(ruleset), 'rules', 'arena'];
  const isKnown = sections.includes(String(path[0]));
  if (isKnown && path.length >= (path[0] === 'fighters' ? 3 : 2)) return;
  throw new InputError({
    place,
    message: `a condition cannot set ${isKnown ? 'all of ' : ''}${quote(formatPath(path))}`,
    fix: `Give the dotted path of one value, such as fighters.NAME.KEY, under any of ${sections.join(', ')}.`,
  });
}

/** `fighters.*.KEY` stands for that key of every fighter that plays, whether or not it has a value there yet. */
export function forEveryFighter({ matchups }: Scenario, path: Path): Path[] {
  if (path[0] !== 'fighters' || path[1] !== '*') return [path];
  return [...matchupsByFighter(matchups).keys()].map((name) => path.with(1, name));
}

/** `armor plate, distance 6`. A fighter is named, unless the value is everyone's or that of a roster's wielder. */
export function nameOfValues({ data }: Draft, values: Readonly<Data>): string {
  const wielder = `fighters.${valueAt(data, ['roster', 'wielder'])}.`;
  const parts = Object.entries(values).map(([path, value]) => {
    const short = path.startsWith(wielder) ? path.slice(wielder.length) : path.replace(/^[^.]+\.(\*\.)?/, '');
    return `${short} ${typeof value === 'string' ? value : JSON.stringify(value ?? 'none').replaceAll('"', '')}`;
  });
  return parts.join(', ') || 'as written';
}

/** A separate lineage for each condition, so that incremental checks compare it with its own last version. */
const lineages = new WeakMap<object, object[]>();

/**
 * The draft with only the condition at `index` applied. `scenario` is the resolved draft, with or without its
 * conditions.
 */
export function draftUnder(draft: Draft, scenario: Scenario, index: number): Draft {
  const edits = Object.entries(valueAt(draft.data, ['conditions', index, 'set']) ?? {}).flatMap(
    ([typed, value]): Edit[] => {
      const place = placeAt(draft.data, ['conditions', index, 'set', typed]) ?? draft.place;
      const edit = editAt(typed, value, draft, place);
      checkConditionPath(draft, edit.path, place);
      return forEveryFighter(scenario, edit.path).map((path) => ({ ...edit, path }));
    },
  );
  const known = cached(lineages, draft.lineage, () => []);
  known[index] ??= {};
  const data = copyOf(draft.data, ['conditions', 'expect']);
  return applyEdits({ ...draft, data, lineage: known[index] }, edits);
}

/** The edits that turn `from` into `to`, down to `depth` keys. Null takes a value away. */
function differences(path: Path, from: unknown, to: unknown, depth: number): [string, unknown][] {
  if (from === to || JSON.stringify(from) === JSON.stringify(to)) return [];
  if (depth === 0 || !isMap(from) || !isMap(to)) return [[formatPath(path), to ?? null]];
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    differences([...path, key], child(from, key), child(to, key), depth - 1),
  );
}

/** What a condition sets, for a scenario in which `extends` and the roster are written out. */
function writtenOut({ ruleset }: Draft, base: Scenario, under: Scenario): Data {
  // An entry that the condition leaves unused, such as a preset, may stay.
  const entries = sectionsOf(ruleset).flatMap((section) =>
    Object.entries(under[section] ?? {}).flatMap(([name, entry]) => {
      const own = valueAt(base, [section, name]);
      return own || section !== 'fighters' ? differences([section, name], own, entry, 1) : [];
    }),
  );
  const settings = (['rules', 'arena'] as const).flatMap((key) =>
    differences([key], base[key], under[key], 1),
  );
  return Object.fromEntries([...settings, ...entries]);
}

/** The resolved scenario with its conditions. `resolve` checks the whole scenario under each. */
export function withConditions(
  draft: Draft,
  base: Scenario,
  written: readonly Written[],
  resolve: (draft: Draft) => Scenario,
): Scenario {
  const names = written.map(({ name, set }) => name ?? nameOfValues(draft, set));
  const scenarios = names.map((name, index) => {
    const place = placeAt(draft.data, ['conditions', index]) ?? draft.place;
    if (names.indexOf(name) < index) {
      const message = `conditions: two are named ${quote(name)}`;
      throw new InputError({ place, message, fix: 'Give each a "name" of its own.' });
    }
    try {
      const scenario = resolve(draftUnder(draft, base, index));
      const gone = [...matchupsByFighter(base.matchups).keys()].find((one) => !child(scenario.fighters, one));
      if (gone === undefined) return scenario;
      throw new InputError({
        place,
        message: `${quote(gone)} is gone`,
        fix: 'Keep every fighter that plays.',
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        error.problems.map((one) => ({
          ...one,
          message: `under the condition ${quote(name)}, ${one.message}`,
        })),
      );
    }
  });
  const conditions = written.map(({ weight }, at) => ({
    name: names[at],
    weight,
    set: writtenOut(draft, base, scenarios[at]),
  }));
  scenariosUnder.set(conditions, scenarios);
  return { ...base, conditions };
}

/**
 * The names of the conditions that set this path themselves, and so override an edit to it. The draft may be
 * invalid.
 */
export function conditionsSetting(draft: Draft, path: Path): string[] {
  const { data } = draft;
  const keys = formatPath(path).split('.');
  const covers = (typed: string): boolean =>
    typed.split('.').every((key, at) => key === '*' || key === keys[at]);
  return (Array.isArray(data.conditions) ? data.conditions : []).flatMap((condition) => {
    const set = child(condition, 'set');
    return isMap(set) && Object.keys(set).some(covers)
      ? String(child(condition, 'name') ?? nameOfValues(draft, set))
      : [];
  });
}
