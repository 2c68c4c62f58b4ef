// The designer's own table, with a column of fair prices.
import { mean } from 'simple-statistics';
import { groupBy } from '../../../engine/collections.ts';
import type { LoadedScenario } from '../../../engine/files/load.ts';
import { child } from '../../../engine/scenario/places.ts';
import { catalogOf } from '../../../engine/scenario/scenario.ts';
import { valuesFromElsewhere } from '../../../engine/sheets/entry-cells.ts';
import { type Grid, type GridCell, isStruck, textOf } from '../../../engine/sheets/grid.ts';
import type { SheetReading } from '../../../engine/sheets/reading.ts';
import type { PriceResult } from '../../../engine/studies/price.ts';
import { formatValue } from '../../format.ts';
import type { Cell, Report, Table } from '../../report.ts';

const NAME = 'priced-table';
export const FAIR_PRICE = 'Fair price';

/**
 * Luck would round the prices of equal weapons differently, so they share their mean. One that is too far off for
 * luck keeps its own, since a roster may change a single copy.
 */
function sharedPrices({ prices, scenario, priced }: PriceResult): [name: string, price: number][] {
  const statsOf = (name: string): string => {
    const { cost: _cost, label: _label, ...stats } = catalogOf(scenario, priced)[name] ?? { name };
    return JSON.stringify(stats);
  };
  return [...groupBy(prices, ({ name }) => statsOf(name)).values()].flatMap((equals) => {
    const shared = mean(equals.map(({ fair }) => fair.value));
    // The widest interval, since a weapon that the price line runs through has one of no width.
    const luck = Math.max(...equals.map(({ fair }) => fair.high - fair.low));
    return equals.map(({ name, fair }): [string, number] => [
      name,
      Math.abs(shared - fair.value) <= luck ? shared : fair.value,
    ]);
  });
}

/** Each fair price as a rulebook would print it: to two or three digits, and whole if all the present ones are. */
export function listPrices(result: PriceResult): Map<string, number> {
  const areWhole = result.prices.every(({ cost }) => Number.isInteger(cost ?? 0));
  const rounded = (price: number): number =>
    areWhole || price >= 100
      ? Math.max(1, Math.round(Number(price.toPrecision(3))))
      : Number(price.toPrecision(2));
  return new Map(sharedPrices(result).map(([name, price]) => [name, rounded(price)]));
}

function tableFrom(name: string, [header, ...rows]: readonly (readonly Cell[])[]): Table {
  const columns = header.map((label) => ({ label: String(label ?? ''), unit: 'text' as const }));
  return { name, title: 'The table, with fair prices', columns, rows, bulk: true };
}

/** Built from the scenario's entries, for when there is no sheet. */
export function pricedEntries(result: PriceResult): Table {
  const listed = listPrices(result);
  const entries = Object.entries(catalogOf(result.scenario, result.priced)).filter(([name]) =>
    listed.has(name),
  );
  const keys = [...new Set(entries.flatMap(([, entry]) => Object.keys(entry)))];
  const cellOf = (value: unknown): Cell =>
    typeof value === 'number' || value === undefined
      ? (value ?? null)
      : Array.isArray(value)
        ? value.map(formatValue).join(', ')
        : formatValue(value);
  return tableFrom(NAME, [
    ['name', ...keys, FAIR_PRICE],
    ...entries.map(([name, entry]) => [
      name,
      ...keys.map((key) => cellOf(child(entry, key))),
      listed.get(name) ?? null,
    ]),
  ]);
}

function cellOf(cell: GridCell | undefined): Cell {
  const text = (typeof cell === 'object' && !isStruck(cell) && cell.exact) || textOf(cell);
  return text !== '' && String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
}

function pricedRows(
  grid: Grid,
  reading: SheetReading,
  listed: ReadonlyMap<string, number>,
  entries: unknown,
): Cell[][] {
  const readings = new Map(reading.rows.map((row) => [row.row, row]));
  const width = grid.rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex((cell) => textOf(cell) !== '') + 1),
    0,
  );
  // A table that was priced before has the column already.
  const header = grid.rows.find(({ number }) => readings.get(number)?.kind === 'header');
  const earlier = header?.cells.findIndex((cell) => textOf(cell) === FAIR_PRICE) ?? -1;
  const column = earlier < 0 ? width : earlier;
  // Lists values that were changed outside the sheet, so that a price is never shown beside stats that were not
  // played.
  const changesTo = (name: string): string =>
    valuesFromElsewhere(entries, name)
      .map(([path, value]) => `${path}: ${formatValue(value)}`)
      .join('; ');
  const isChanged = reading.rows.some(
    ({ kind, text }) => kind === 'weapon' && listed.has(text) && changesTo(text),
  );
  const last = Math.max(width - 1, column) + Number(isChanged);
  const rowOf = (cells: readonly GridCell[]): Cell[] =>
    Array.from({ length: last + 1 }, (_, at) => cellOf(cells[at]));
  const done = new Set<string>();
  let wasHeader = false;
  return grid.rows.flatMap(({ number, cells, heading }) => {
    const { kind, text = '' } = readings.get(number) ?? {};
    const isUnits = wasHeader && kind === 'header';
    wasHeader = kind === 'header';
    if (kind === 'struck') return [];
    const row = rowOf(cells);
    const isFirst = kind === 'weapon' && listed.has(text) && !done.has(text);
    if (isFirst || (kind === 'header' && !isUnits)) {
      row[column] = isFirst ? (listed.get(text) as number) : FAIR_PRICE;
      if (isChanged) row[last] = isFirst ? changesTo(text) : 'Priced with these changes';
    }
    if (isFirst) done.add(text);
    // A Markdown heading goes under its table's header, where a spreadsheet has it.
    return heading ? [row, rowOf([heading])] : [row];
  });
}

/**
 * The report with the sheets that hold what was priced, in place of `pricedEntries`. They are only for export: their
 * unused columns may be private, and stay out of the result and its page.
 */
export function withPricedSheets(
  report: Report,
  result: PriceResult,
  { draft, sheets = [], grids = [] }: LoadedScenario,
): Report {
  const listed = listPrices(result);
  const priced = sheets
    .flatMap((reading, at) =>
      (reading.holds ?? 'weapons') === result.priced &&
      reading.rows.some(({ kind, text }) => kind === 'weapon' && listed.has(text))
        ? [pricedRows(grids[at], reading, listed, draft.data[result.priced])]
        : [],
    )
    .map((rows, at) => tableFrom(at > 0 ? `${NAME}-${at + 1}` : NAME, rows));
  if (priced.length === 0) return report;
  const sections = report.sections.map(({ tables = [], ...section }) => ({
    ...section,
    tables: tables.flatMap((table) => (table.name === NAME ? priced : table)),
  }));
  return { ...report, sections };
}
