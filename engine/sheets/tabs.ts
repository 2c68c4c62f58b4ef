import { InputError } from '../errors.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { squash } from './cell-text.ts';
import { addRow, type Grid, type GridRow } from './grid.ts';
import type { Headers } from './header.ts';
import type { Workbook } from './workbook.ts';

/** A scenario's `sheet:`, and where to place a problem with it. */
export interface WantedTab {
  readonly name: string | undefined;
  readonly place: string;
}

/** The indices of the names that `sheet:` means: by name, or else by number. */
function indicesOf(names: readonly string[], name: string, place: string, absence: string): number[] {
  const tests = [
    (one: string): boolean => one === name,
    (one: string): boolean => squash(one) === squash(name),
    (_: string, at: number): boolean => at + 1 === Number(name),
  ];
  const test = tests.find((one) => names.some(one));
  if (test) return names.flatMap((one, at) => (test(one, at) ? [at] : []));
  throw new InputError({ place, message: `sheet: ${absence} ${quote(name)}`, fix: suggest(name, names) });
}

/** The tab that `sheet:` names, or else the only one that looks like a table of weapons. */
export async function chooseTab(
  { tabs, read }: Workbook,
  { name, place }: WantedTab,
  headers: Headers,
): Promise<Grid> {
  if (tabs.length === 0) throw new Error('there is no worksheet');
  if (name !== undefined) {
    const names = tabs.map((tab) => tab.name);
    return (await read([tabs[indicesOf(names, name, place, 'the workbook has no tab')[0]]]))[0];
  }
  const grids = await read(tabs.some(({ hidden }) => !hidden) ? tabs.filter(({ hidden }) => !hidden) : tabs);
  const filled = grids.filter(({ rows }) => rows.length > 0);
  const fitting = filled.filter((grid) => headers.fits(grid));
  const candidates = fitting.length > 0 ? fitting : filled;
  if (candidates.length <= 1) return candidates[0] ?? grids[0];
  const listed = candidates.slice(0, 20).map(({ tab }) => quote(tab));
  throw new InputError({
    place,
    message: `the ${headers.layout.section} could be on any of the tabs ${listed.join(', ')}`,
    fix: `Choose in the scenario, as in "sheet: ${candidates[0].tab}".`,
  });
}

/** The Markdown tables that `sheet:` names by their heading, or else all those of weapons, one below another. */
export function joinTables(all: readonly Grid[], { name, place }: WantedTab, headers: Headers): Grid {
  const tables = all.filter(({ rows }) => rows.length > 0);
  const names = tables.map(({ rows }) => rows[0].heading ?? '');
  const named =
    name === undefined
      ? tables
      : indicesOf(names, name, place, 'no table is under the heading').map((at) => tables[at]);
  const fitting = named.filter((table) => headers.fits(table));
  // If no table has the needed columns, the likeliest is read, so that the error can say what it lacks.
  const likeliest = named[headers.find(named.map(({ rows }) => rows[0]))];
  const chosen = new Set(fitting.length > 0 ? fitting : [likeliest]);
  const otherTables = named.filter((table) => !chosen.has(table)).map(({ rows }) => rows[0]);
  const grid = { file: all[0].file, separator: '|', otherTables, rows: [] as GridRow[] };
  for (const table of chosen) for (const row of table?.rows ?? []) addRow(grid, grid.rows, row);
  return grid;
}
