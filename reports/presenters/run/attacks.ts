import { rateBars, rateDots } from '../../charts/grouped-rates.ts';
import { colored, staged } from '../../charts/series.ts';
import { shareBars } from '../../charts/shares.ts';
import type { Chart, Section, Table } from '../../report.ts';
import { intervalsOf } from '../basis.ts';
import { FEW_MATCHUPS, headlineMetrics, metricColumns, sideRows } from './outcomes.ts';
import { type RunSummary, scopeOf } from './summary.ts';

/** Blue and orange stand for the two sides, so other series start past them. */
const PAST_SIDES = 2;

const lowerFirst = (text: string): string =>
  text.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());

function headlineChart(summary: RunSummary): Chart[] {
  const metrics = summary.head.definitions.metrics.filter(
    ({ role, kind }) => role === 'headline' && kind === 'rate',
  );
  if (metrics.length === 0) return [];
  const { sides } = summary;
  const common = {
    title: 'How well do they fight?',
    subtitle: `${metrics.map(({ label, definition }) => `${label}: ${lowerFirst(definition)}`).join(' ')}${scopeOf(summary)}`,
    axisTitle: `Rate, ${intervalsOf(summary.head)}`,
  };
  if (sides.length === 2) {
    const rows = metrics.map(({ name, label }) => ({
      label,
      rates: sides.map((side) => side.estimates[name]),
    }));
    return [
      rateBars('headline-rates', { ...common, series: colored(sides.map(({ label }) => label)), rows }),
    ];
  }
  const rows = sides.map(({ label, estimates }) => ({
    label,
    rates: metrics.map(({ name }) => estimates[name]),
  }));
  const series = colored(
    metrics.map(({ label }) => label),
    PAST_SIDES,
  );
  return [rateDots('headline-rates', { ...common, series, rows })];
}

function fateChart(summary: RunSummary): Chart[] {
  const fates = summary.head.definitions.metrics.filter(({ role }) => role === 'fate');
  const { sides } = summary;
  const rows = sides.map(({ label, estimates }) => ({
    label,
    shares: fates.map(({ name }) => estimates[name]),
  }));
  if (!rows.some(({ shares }) => shares.some(Boolean))) return [];
  return [
    shareBars('attack-fates', {
      title: 'Where do attacks go?',
      subtitle: `What becomes of each fighter's attacks.${scopeOf(summary)}`,
      axisTitle: 'Share of attacks',
      parts: staged(fates.map(({ label }) => label)),
      rows,
    }),
  ];
}

/** A metric to a row, because there are many metrics and two sides. */
function sideBySide({ head, sides }: RunSummary): Table {
  const metrics = head.definitions.metrics.filter(({ of }) => of === 'side');
  return {
    name: 'side-by-side',
    title: 'Every metric, side by side',
    detail: true,
    columns: [
      { label: 'Metric', unit: 'text' },
      ...sides.map(({ label }) => ({ label, unit: 'mean' as const })),
      { label: 'Meaning', unit: 'text', citesRules: true },
    ],
    rows: metrics.map(({ name, label, kind, definition }) => [
      label,
      ...sides.map(({ estimates }) => ({ unit: kind, amount: estimates[name] })),
      definition,
    ]),
  };
}

function averagesTable({ head, sides, matchups }: RunSummary, isRanked: boolean): Table {
  const metrics = headlineMetrics(head);
  return {
    name: 'averages',
    title: "Each fighter's rates, averaged over its opponents",
    detail: isRanked || matchups.length <= FEW_MATCHUPS,
    columns: [{ label: 'Fighter', unit: 'text' }, ...metricColumns(metrics)],
    rows: sides.map(({ label, estimates }) => [label, ...metrics.map(({ name }) => estimates[name])]),
  };
}

/** What explains the wins. */
export function attacksSection(summary: RunSummary, isRanked: boolean): Section {
  const { head, matchups } = summary;
  const everything = head.definitions.metrics.filter(({ of }) => of === 'side');
  let made: Pick<Table, 'columns' | 'rows'> | undefined;
  const everyMetric = (): Pick<Table, 'columns' | 'rows'> => (made ??= sideRows(head, matchups, everything));
  return {
    title: 'Attacks',
    view: 'fighting',
    charts: [
      ...headlineChart(summary).map((chart) => ({ ...chart, citesRules: true })),
      ...fateChart(summary),
    ],
    tables: [
      matchups.length === 1 ? sideBySide(summary) : averagesTable(summary, isRanked),
      {
        name: 'metrics',
        title: 'Every metric of every side',
        bulk: true,
        // Only an export reads these, and for a large roster they take a hundred megabytes.
        get columns() {
          return everyMetric().columns;
        },
        get rows() {
          return everyMetric().rows;
        },
      },
    ],
  };
}
