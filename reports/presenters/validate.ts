import { child, type Data, isMap } from '../../engine/scenario/places.ts';
import { catalogOf, type Scenario, sideName } from '../../engine/scenario/scenario.ts';
import type { RowReading, SheetReading } from '../../engine/sheets/reading.ts';
import type { ValidateResult } from '../../engine/studies/validate.ts';
import { counted } from '../format.ts';
import type { Report, Section, Table } from '../report.ts';

const KINDS: Readonly<Record<RowReading['kind'], string>> = {
  title: 'title, not used',
  header: 'header',
  section: 'section',
  remark: 'remark, not used',
  table: 'other table, not used',
  struck: 'struck out, not used',
  excluded: 'left out by rows',
  weapon: 'weapon',
};
const LONGEST = 40;

const shorten = (text: string): string => (text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text);

/** A value on one line, much as YAML has it. */
function inline(value: unknown, isNested = false): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  const parts = Object.entries(value).map(
    ([key, one]) => `${isMap(value) ? `${key}: ` : ''}${inline(one, true)}`,
  );
  const [open, close] = isMap(value) ? '{}' : '[]';
  return isNested ? `${open}${parts.join(', ')}${close}` : parts.join(', ');
}

/** A table with a column for each key that any of its rows has. */
function keyedTable(
  name: string,
  title: string,
  leading: readonly string[],
  rows: readonly [string[], Data][],
): Table {
  const keys = [...new Set(rows.flatMap(([, values]) => Object.keys(values)))];
  return {
    name,
    title,
    whole: true,
    columns: [...leading, ...keys].map((label) => ({ label, unit: 'text' })),
    rows: rows.map(([lead, values]) => [...lead, ...keys.map((key) => inline(child(values, key)))]),
  };
}

function sheetSection(sheet: SheetReading, index: number, scenario: Scenario): Section {
  const { file, tab, holds, attacksKey, columns, rows } = sheet;
  const title = tab === undefined ? file : `${file}, tab ${tab}`;
  const lines = rows.flatMap(({ row, kind, text, attacks = [] }): [string[], Data][] => {
    if (attacks.length === 0) return [[[String(row), KINDS[kind], shorten(text)], {}]];
    return attacks.map(({ weapon, attack }) => {
      const { [attacksKey ?? '']: list, ...own } = (child(scenario[holds ?? 'weapons'], weapon) ??
        {}) as Data;
      const values = { ...(child(list, attack) as Data), ...(attack === 0 && own) };
      return [
        [String(row), attack === 0 ? (holds ? 'fighter' : KINDS.weapon) : `attack ${attack + 1}`, weapon],
        values,
      ];
    });
  });
  const suffix = index === 0 ? '' : `-${index + 1}`;
  const used = columns.map(({ column, header, key }): [string[], Data] => [
    [column, header, key ?? 'not used'],
    {},
  ]);
  return {
    title,
    tables: [
      keyedTable(`columns${suffix}`, `Columns of ${title}`, ['Column', 'Header', 'Read as'], used),
      keyedTable(`rows${suffix}`, `Rows of ${title}`, ['Row', 'Read as', 'Name'], lines),
    ],
  };
}

export function presentValidate({ scenario, sheets, profiles, ruleset, seed }: ValidateResult): Report {
  const inSheets = new Set(
    sheets
      .filter(({ holds }) => !holds)
      .flatMap(({ rows }) => rows.flatMap(({ attacks = [] }) => attacks.map(({ weapon }) => weapon))),
  );
  const weapons = Object.entries(catalogOf(scenario, 'weapons'));
  const written = weapons.filter(([name]) => !inSheets.has(name));
  const fighters = Object.entries(scenario.fighters);
  const settings = Object.entries({ rules: scenario.rules, arena: scenario.arena }).flatMap(
    ([section, values]) =>
      Object.entries(values).map(([key, value]): [string[], Data] => [
        [`${section}.${key}`, inline(value)],
        {},
      ]),
  );
  const matchups = scenario.matchups.map((pairing): [string[], Data] => [pairing.map(sideName), {}]);
  const tables = [
    keyedTable(
      'weapons',
      'Weapons',
      ['Weapon'],
      written.map(([name, entry]) => [[name], entry]),
    ),
    keyedTable(
      'fighters',
      'Fighters',
      ['Fighter'],
      fighters.map(([name, entry]) => [[name], { ...(child(profiles, name) as Data), ...entry }]),
    ),
    keyedTable('settings', 'Settings in force', ['Setting', 'Value'], settings),
    { ...keyedTable('matchups', 'Matchups', ['Side a', 'Side b'], matchups), detail: matchups.length > 15 },
  ];
  const counts = [
    counted(weapons.length, 'weapon'),
    counted(fighters.length, 'fighter'),
    counted(scenario.matchups.length, 'matchup'),
    counted(scenario.expect?.length ?? 0, 'promise'),
  ];
  return {
    title: scenario.title ?? 'How was the scenario understood?',
    subtitle: `${ruleset}, seed ${seed}, no duels played`,
    findings: [`The scenario is valid: ${counts.join(', ')}.`],
    sections: [
      ...sheets.map((sheet, index) => sheetSection(sheet, index, scenario)),
      { title: 'Scenario', tables: tables.filter(({ rows }) => rows.length > 0) },
    ],
  };
}
