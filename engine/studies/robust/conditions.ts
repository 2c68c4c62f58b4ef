// The conditions that `robust` plays: those of `--vary`, or else the scenario's, or else the game's.

import { z } from 'zod';
import { cached } from '../../collections.ts';
import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { checkFlag } from '../../scenario/check-value.ts';
import { checkConditionPath, draftUnder, nameOfValues } from '../../scenario/conditions.ts';
import type { Draft } from '../../scenario/draft.ts';
import { applyEdits, type Edit } from '../../scenario/edit.ts';
import { formatPath } from '../../scenario/path.ts';
import { type Data, valueAt } from '../../scenario/places.ts';
import { resolve } from '../../scenario/resolve.ts';
import { NAME } from '../../scenario/scenario.ts';
import { setupOf } from '../../scenario/setup.ts';
import { matchupsByFighter, touchedMatchups } from '../../scenario/touched.ts';
import { layAxes } from '../grid.ts';
import { parseAxis } from '../vary.ts';
import { statConditions } from './stat-conditions.ts';

export interface PlannedCondition {
  readonly name: string;
  /** By path. */
  readonly values: Readonly<Data>;
  readonly draft: Draft;
}

/** A condition of the game's own list that was not played. */
export interface LeftOutCondition {
  readonly name: string;
  readonly reason: string;
}

export interface ConditionList {
  /** Where they come from. `stats` is for a game that has no list of its own. */
  readonly source: 'vary' | 'scenario' | 'game' | 'stats';
  readonly conditions: readonly PlannedCondition[];
  readonly leftOut: readonly LeftOutCondition[];
}

/** A game with no list gets two conditions for each number, and may have dozens of numbers. */
const MOST_FROM_STATS = 14;

const KEYS = z.record(z.string(), z.unknown()).optional();
const SUGGESTED = z
  .array(z.strictObject({ name: NAME, fighter: KEYS, rules: KEYS, arena: KEYS }))
  .max(LIMITS.conditions - 1);

export function isAsWritten(draft: Draft, edited: Draft): boolean {
  return touchedMatchups(draft.ruleset, resolve(draft), resolve(edited)).length === 0;
}

/** Every combination of the axes' values. The first axis changes slowest. */
function fromVary(draft: Draft, vary: readonly string[]): ConditionList {
  const axes = vary.map((text) => parseAxis(text, draft, { everyFighter: true }));
  for (const { targets, place } of axes)
    for (const { path } of targets) checkConditionPath(draft, path, place);
  const grid = layAxes(draft, axes);
  const size = grid.reduce((count, { edits }) => count * edits.length, 1);
  if (size < 2 || size > LIMITS.conditions) {
    throw new InputError({
      place: '--vary',
      message: size < 2 ? 'one value is no comparison' : `these values make ${size} conditions`,
      fix: `Give from 2 to ${LIMITS.conditions}, as in fighters.soldier.armor=none,plate. Every combination is played.`,
    });
  }
  const points = grid.reduce<{ values: Data; edits: Edit[] }[]>(
    (earlier, { axis, edits }) =>
      earlier.flatMap((point) =>
        axis.values.map((value, at) => ({
          values: { ...point.values, [axis.path]: value },
          edits: [...point.edits, ...edits[at]],
        })),
      ),
    [{ values: {}, edits: [] }],
  );
  const conditions = points.map(({ values, edits }) => ({
    name: nameOfValues(draft, values),
    values,
    draft: applyEdits(draft, edits),
  }));
  return { source: 'vary', conditions, leftOut: [] };
}

function fromScenario(draft: Draft): ConditionList {
  const scenario = resolve(draft);
  const conditions = (scenario.conditions ?? []).map(({ name }, at) => ({
    name,
    values: (valueAt(draft.data, ['conditions', at, 'set']) ?? {}) as Data,
    draft: draftUnder(draft, scenario, at),
  }));
  if (conditions.length < 2) {
    throw new InputError({
      place: draft.place,
      message: 'the scenario lists only one condition, which is no comparison',
      fix: 'List another, or give some with --vary.',
    });
  }
  return { source: 'scenario', conditions, leftOut: [] };
}

/** Each suggested condition's edits, by its name. A roster's copies follow their wielder. */
function suggestedEdits(draft: Draft): Map<string, Edit[]> {
  const { ruleset, data } = draft;
  const scenario = resolve(draft);
  const wielder = valueAt(data, ['roster', 'wielder']);
  const isCopy = (name: string): boolean =>
    wielder !== undefined && valueAt(data, ['weapons', name]) !== undefined;
  const names = [...matchupsByFighter(scenario.matchups).keys()].map((name) =>
    isCopy(name) ? String(wielder) : name,
  );
  const edits = new Map<string, Map<string, Edit>>();
  for (const name of new Set(names)) {
    const setup = setupOf(ruleset, scenario, [name, name]);
    const [[fighter]] = setup.sides;
    const suggested = ruleset.conditions
      ? checkFlag(
          SUGGESTED,
          ruleset.conditions(fighter, setup),
          `the "conditions" of the ruleset ${ruleset.name}`,
        )
      : statConditions(ruleset, fighter, setup);
    for (const condition of suggested) {
      const own = cached(edits, condition.name, () => new Map());
      for (const part of ['fighter', 'rules', 'arena'] as const) {
        for (const [key, value] of Object.entries(condition[part] ?? {})) {
          const path = part === 'fighter' ? ['fighters', name, key] : [part, key];
          if (value !== undefined) own.set(formatPath(path), { path, value });
        }
      }
    }
  }
  return new Map([...edits].map(([name, own]) => [name, [...own.values()]]));
}

function fromGame(draft: Draft): ConditionList {
  const source = draft.ruleset.conditions ? 'game' : 'stats';
  const conditions: PlannedCondition[] = [{ name: nameOfValues(draft, {}), values: {}, draft }];
  const leftOut: LeftOutCondition[] = [];
  for (const [name, edits] of suggestedEdits(draft)) {
    try {
      const edited = applyEdits(draft, edits);
      if (isAsWritten(draft, edited)) continue;
      const values = Object.fromEntries(edits.map(({ path, value }) => [formatPath(path), value]));
      if (conditions.length <= (source === 'game' ? LIMITS.conditions - 1 : MOST_FROM_STATS))
        conditions.push({ name, values, draft: edited });
      else leftOut.push({ name, reason: 'there are too many to play by default' });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      leftOut.push({ name, reason: error.problems[0].message });
    }
  }
  if (conditions.length < 2) {
    const refused = leftOut.length > 0 ? ` (for "${leftOut[0].name}", ${leftOut[0].reason})` : '';
    throw new InputError({
      place: draft.place,
      message: `the ruleset ${draft.ruleset.name} has no conditions to try on this scenario${refused}`,
      fix: 'Name some with --vary, as in --vary fighters.NAME.KEY=x,y, or list them under "conditions".',
    });
  }
  return { source, conditions, leftOut };
}

export function listConditions(draft: Draft, vary: readonly string[]): ConditionList {
  if (vary.length > 0) return fromVary(draft, vary);
  return resolve(draft).conditions ? fromScenario(draft) : fromGame(draft);
}
