import type { ResultHead } from '../../engine/results/result.ts';
import { child, isMap } from '../../engine/scenario/places.ts';
import { membersOf } from '../../engine/scenario/scenario.ts';
import { formatCount, formatRate } from '../format.ts';
import type { Column, Section, Table } from '../report.ts';

const textColumns = (...labels: string[]): Column[] => labels.map((label) => ({ label, unit: 'text' }));

/** A scenario's value on one line, much as YAML would have it. */
export function spell(value: unknown, isInner = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => spell(item, true)).join(', ')}]`;
  if (!isMap(value)) return String(value ?? '');
  const pairs = Object.entries(value).map(([key, inner]) => `${key}: ${spell(inner, true)}`);
  return isInner ? `{${pairs.join(', ')}}` : pairs.join(', ');
}

export function sentenceCase(key: string): string {
  return key.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
}

function fightersTable({ scenario, profiles }: ResultHead): Table {
  const names = [...new Set(scenario.matchups.flatMap((pairing) => pairing.flatMap(membersOf)))];
  const figures = [...new Set(Object.values(profiles).flatMap((profile) => Object.keys(profile)))];
  const keys = ['weapon', 'cost', 'tactic'].filter((key) =>
    names.some((name) => key in scenario.fighters[name]),
  );
  const rows = names.map((name) => {
    const fighter = scenario.fighters[name];
    const own = [
      ...keys.map((key) => fighter[key]),
      ...figures.map((key) => child(child(profiles, name), key)),
    ];
    return [fighter.label || name, ...own.map((value) => (typeof value === 'number' ? value : spell(value)))];
  });
  const columns = ['fighter', ...keys, ...figures].map((key, at): Column => {
    const isNumeric = rows.some((row) => typeof row[at] === 'number');
    return { label: sentenceCase(key), unit: isNumeric ? 'count' : 'text' };
  });
  return { name: 'profiles', title: 'Fighters and their tactics', columns, rows };
}

function assumptionsTable({ scenario, definitions }: ResultHead): Table {
  const rules = Object.entries(scenario.rules).map(([key, value]) => [
    `rules.${key}`,
    spell(value),
    String(child(definitions.rules, key) ?? ''),
  ]);
  const arena = Object.entries(scenario.arena).map(([key, value]) => [`arena.${key}`, spell(value), '']);
  return {
    name: 'assumptions',
    title: 'Assumptions in force',
    columns: textColumns('Setting', 'Value', 'Meaning'),
    rows: [
      ['max_rounds', String(scenario.max_rounds), 'A duel still going after this is a timeout.'],
      ...arena,
      ...rules,
    ],
  };
}

/** How a result came about. It ends every page and export. */
export function methodSection(head: ResultHead): Section {
  const { duels, precision } = head.scenario;
  const plan = [
    ...(precision === undefined ? [] : [`a precision of ±${formatRate(precision, 2)}`]),
    ...(duels === undefined ? [] : [`${precision ? 'at most ' : ''}${formatCount(duels)} duels a matchup`]),
  ];
  return {
    title: 'Method',
    note: `Pommel ${head.version} played the ${head.ruleset} ruleset with seed ${head.seed}. The scenario asks for ${plan.join(' and ')}. Ranges in parentheses are 95% intervals: they cover the luck of the dice, and not the assumptions below.`,
    detail: true,
    tables: [
      fightersTable(head),
      assumptionsTable(head),
      {
        name: 'definitions',
        title: 'What each metric means',
        columns: textColumns('Metric', 'Name in result.json', 'Definition'),
        rows: head.definitions.metrics.map(({ label, name, definition }) => [label, name, definition]),
      },
    ],
  };
}
