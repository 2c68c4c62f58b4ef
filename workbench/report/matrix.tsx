import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { wholePercent } from '../../reports/format.ts';
import type { PageTable } from '../../reports/page/page-report.ts';
import { TERMS } from '../../reports/terms.ts';
import { usePage } from '../context.ts';
import { ScrollBox } from '../scroll-box.tsx';
import { hideTip, showTip } from '../tips.ts';
import { Filter, RowCount, useQuery } from './row-finder.tsx';
import { hasWords, searchable, sidesOf } from './rows.ts';

/** A cell is one shade darker for each of these that its distance from 50% passes. */
const SHADE_POINTS = [2, 5, 10, 20, 35];
const CELLS_AT_ONCE = 6000;
const PRINTED_COLUMNS = 20;
const MOST_PRINTED = 100;

function shadeOf(percent: number): string {
  const shade = SHADE_POINTS.filter((points) => Math.abs(percent - 50) >= points).length;
  return `${percent > 50 ? 'wins' : 'loses'}-${shade}`;
}

interface GridProps {
  readonly table: PageTable;
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** Rows and columns are the same fighters, so a row's name also heads its column. */
function Grid({ table, rows, columns }: GridProps): VNode {
  const cell = (row: number, column: number): VNode => {
    const percent = Number.parseFloat(table.rows[row][column + 1]);
    if (table.matrix?.[row][column] === null) return <td />;
    return (
      <td class={shadeOf(percent)} data-cell={`${row} ${column}`}>
        {wholePercent(percent / 100)}
      </td>
    );
  };
  return (
    <table>
      <thead>
        <tr>
          <td>Row against column</td>
          {columns.map((column) => (
            <th scope="col" data-tip={table.rows[column][0]}>
              <span>{table.rows[column][0]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            <th scope="row" data-tip={table.rows[row][0]}>
              <span>{table.rows[row][0]}</span>
            </th>
            {columns.map((column) => cell(row, column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Key(): VNode {
  return (
    <p class="note">
      {TERMS.score} <span class="swatch wins-4">Blue: the row wins</span>{' '}
      <span class="swatch loses-4">Orange: it loses</span> The strongest come first.
    </p>
  );
}

/** Paper does not scroll, so the columns are printed a block at a time. */
function PrintedMatrix({ table }: { table: PageTable }): VNode {
  const all = [...table.rows.keys()];
  if (all.length > MOST_PRINTED)
    return <p class="note">The win matrix is too large to print. It is on the screen and in the exports.</p>;
  return (
    <div class="matrix">
      <h3>Who beats whom?</h3>
      <Key />
      {all
        .filter((column) => column % PRINTED_COLUMNS === 0)
        .map((first) => (
          <Grid table={table} rows={all} columns={all.slice(first, first + PRINTED_COLUMNS)} />
        ))}
    </div>
  );
}

/** Each fighter's score against each other, as a colored grid whose heads stay in view. */
export function Matrix({ table }: { table: PageTable }): VNode {
  const { store, isPrinting } = usePage();
  const query = useQuery(table);
  const [room, setRoom] = useState(CELLS_AT_ONCE);
  const [matching, columns] = useMemo(() => {
    const names = table.rows.map(([name]) => searchable(name));
    const [own, foe = ''] = sidesOf(query);
    return [own, foe].map((side) => [...names.keys()].filter((at) => hasWords(names[at], side)));
  }, [table, query]);
  const shown = Math.min(matching.length, Math.ceil(room / Math.max(1, columns.length)));
  const grid = useMemo(
    () => <Grid table={table} rows={matching.slice(0, shown)} columns={columns} />,
    [table, matching, shown, columns],
  );
  if (isPrinting) return <PrintedMatrix table={table} />;

  const placeOf = ({ target }: Event): number[] =>
    (target as HTMLElement).dataset.cell?.split(' ').map(Number) ?? [];
  const open = (event: Event): void => {
    const [row, column] = placeOf(event);
    if (row === undefined) return;
    hideTip();
    store.visit({
      view: 'matchup',
      matchup: table.matrix?.[row][column] as number,
      duel: undefined,
      step: undefined,
    });
  };
  const point = (event: Event): void => {
    const [row, column] = placeOf(event);
    hideTip();
    if (row === undefined) return;
    const lines = [
      table.rows[row][0],
      `scores ${table.rows[row][column + 1]} against`,
      table.rows[column][0],
    ];
    showTip(lines, (event.target as HTMLElement).getBoundingClientRect());
  };
  return (
    <div class="matrix" data-name={table.name}>
      <h3>Who beats whom? Click a cell to open its matchup</h3>
      <Key />
      {table.rows.length > 12 && <Filter table={table} hint="Find: one name, or A vs B" />}
      <ScrollBox label={table.title} onClick={open} onPointerOver={point}>
        {grid}
      </ScrollBox>
      {shown < table.rows.length && (
        <RowCount shown={shown} matching={matching.length} onMore={() => setRoom(room + CELLS_AT_ONCE)} />
      )}
    </div>
  );
}
