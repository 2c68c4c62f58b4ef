import type { ResultHead } from '../../engine/results/result.ts';
import { child, isMap, valueAt } from '../../engine/scenario/places.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { matchupsByFighter } from '../../engine/scenario/touched.ts';
import type { DiceResult } from '../../engine/studies/dice.ts';
import { formatCount, formatRate, sentenceCase } from '../format.ts';
import type { Column, Report, Section, Table } from '../report.ts';
import { isExact, sharesOf } from './basis.ts';

const textColumns = (...labels: string[]): Column[] => labels.map((label) => ({ label, unit: 'text' }));

/** A scenario's value on one line, much as YAML would have it. */
function spell(value: unknown, isInner = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => spell(item, true)).join(', ')}]`;
  if (!isMap(value)) return String(value ?? '');
  const pairs = Object.entries(value).map(([key, inner]) => `${key}: ${spell(inner, true)}`);
  return isInner ? `{${pairs.join(', ')}}` : pairs.join(', ');
}

/** Each fighter's weapon and tactic, and the figures that its ruleset works out for it. */
export function profilesTable({ scenario, profiles }: ResultHead): Table {
  const names = [...matchupsByFighter(scenario.matchups).keys()];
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

/** Whatever the fighters that play name: their weapons, armor and tactics among it. */
export function namesHeld({ matchups, fighters }: Scenario): Set<unknown> {
  return new Set([...matchupsByFighter(matchups).keys()].flatMap((name) => Object.values(fighters[name])));
}

/** Every fighter that plays, and each weapon, tactic or other entry that one of them names. */
function inputsTable({ scenario }: ResultHead): Table {
  const names = [...matchupsByFighter(scenario.matchups).keys()];
  const held = namesHeld(scenario);
  const { rules: _rules, arena: _arena, fighters, ...others } = scenario;
  const entries = Object.entries(others).flatMap(([section, catalog]) =>
    Object.entries(isMap(catalog) ? catalog : {}).flatMap(([name, entry]) =>
      held.has(name) ? [[`${section}.${name}`, spell(entry)]] : [],
    ),
  );
  return {
    name: 'inputs',
    title: 'What was played',
    columns: textColumns('Entry', 'Values'),
    rows: [
      ...names.map((name) => [`fighters.${name}`, spell(fighters[name])]),
      ...entries.filter(([, values]) => values !== ''),
    ],
  };
}

function assumptionsTable({ scenario, draft, definitions }: ResultHead): Table {
  const conditions = sharesOf(scenario).map(({ name, share }, at) => [
    `conditions.${at}`,
    spell(valueAt(draft ?? scenario, ['conditions', at, 'set'])) || 'no change',
    `The condition "${name}", in ${share} of the duels.`,
  ]);
  const rules = Object.entries(scenario.rules).map(([key, value]) => [
    `rules.${key}`,
    spell(value),
    String(child(definitions.rules, key) ?? ''),
  ]);
  const arena = Object.entries(scenario.arena).map(([key, value]) => [`arena.${key}`, spell(value), '']);
  return {
    name: 'assumptions',
    title: 'Assumptions in force',
    columns: [...textColumns('Setting', 'Value'), { label: 'Meaning', unit: 'text', citesRules: true }],
    rows: [
      ...(scenario.exact ? [['exact', 'true', 'Each matchup is solved, and no duel is sampled.']] : []),
      scenario.max_rounds
        ? ['max_rounds', String(scenario.max_rounds), 'A duel still going after this is a timeout.']
        : ['max_rounds', 'not set', 'Duels are played to their end. A stalemate is stopped, as a timeout.'],
      ...conditions,
      ...arena,
      ...rules,
    ],
  };
}

function methodSection(head: ResultHead, hasProfiles: boolean): Section {
  const { duels, precision, strength_precision } = head.scenario;
  // `coach` solves what it can, unasked.
  const exact = isExact(head) || child(head, 'duels') === 0;
  const plan = [
    ...(precision === undefined ? [] : [`a precision of ±${formatRate(precision, 2)}`]),
    ...(strength_precision === undefined ? [] : [`strengths to ±${formatRate(strength_precision, 2)}`]),
    ...(duels === undefined
      ? []
      : [`${precision || strength_precision ? 'at most ' : ''}${formatCount(duels)} duels a matchup`]),
  ];
  return {
    title: 'Method',
    view: 'method',
    note: exact
      ? `Pommel ${head.version} solved the ${head.ruleset} ruleset for these fighters. The figures are exact to seven decimal places, given the assumptions below.`
      : `Pommel ${head.version} played the ${head.ruleset} ruleset with seed ${head.seed}. The scenario asks for ${plan.join(' and ')}. Ranges in parentheses are 95% intervals: they cover the luck of the dice, and not the assumptions below.`,
    detail: true,
    tables: [
      ...(hasProfiles ? [] : [profilesTable(head)]),
      inputsTable(head),
      assumptionsTable(head),
      {
        name: 'definitions',
        title: 'What each metric means',
        columns: [
          ...textColumns('Metric', 'Name in result.json'),
          { label: 'Definition', unit: 'text', citesRules: true },
        ],
        rows: head.definitions.metrics.map(({ label, name, definition }) => [label, name, definition]),
      },
    ],
  };
}

/** The report as every page and export has it: ending with how its result came about. */
export function withMethod(report: Report, head: ResultHead | DiceResult): Report {
  if (!('scenario' in head)) return report;
  const hasProfiles = report.sections.some(({ tables }) => tables?.some(({ name }) => name === 'profiles'));
  const { highlights = [] } = report;
  const text = 'Ranges are 95% intervals. They cover the luck of the dice, not the assumptions under Method.';
  const isSampled = !isExact(head) && head.command !== 'replay' && head.command !== 'validate';
  return {
    ...report,
    highlights: isSampled ? [...highlights, { topic: 'sure', text }] : highlights,
    sections: [...report.sections, methodSection(head, hasProfiles)],
  };
}
