import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import stringWidth from 'string-width';
import type { Estimate } from '../../engine/statistics/estimate.ts';
import { counted } from '../../reports/format.ts';
import type { PageTable } from '../../reports/page/page-report.ts';
import type { Column, Link } from '../../reports/report.ts';
import { usePage } from '../context.ts';
import { About, Cited } from '../explain.tsx';
import { ScrollBox } from '../scroll-box.tsx';
import { ViewLink } from '../view-link.tsx';
import { Filter, RowCount, useQuery } from './row-finder.tsx';
import { filteredRows, type Sorting, sortedRows } from './rows.ts';

/** Rows are added to the page this many at a time. A ranking, which has bars, is always whole. */
const ROWS_AT_ONCE = 100;
const LEAST_FILTERED = 13;
/** The most rows that are printed: of a table that starts open, and of one that starts folded. */
const MOST_PRINTED = { open: 500, folded: 70 };
const LONG_TEXT = 22;

/** An estimate, with its interval set apart. */
function NumberText({ text }: { text: string }): ComponentChildren {
  const [, value, interval] = /^(\S+) (\([-+\d].*\))$/.exec(text) ?? [];
  return interval ? [value, ' ', <small>{interval}</small>] : text;
}

/** A bar from `from` to the estimate, with a line for its interval. Half of its box spans `reach`. */
function Bar({ estimate, from, reach }: { estimate: Estimate; from: number; reach: number }): VNode {
  const span = (start: number, end: number) => ({
    left: `${50 + (50 * (Math.min(start, end) - from)) / reach}%`,
    width: `${(50 * Math.abs(end - start)) / reach}%`,
  });
  const tone = estimate.low > from ? 'above' : estimate.high < from ? 'below' : 'level';
  return (
    <span class="bar" aria-hidden="true">
      <span class={tone} style={span(from, estimate.value)} />
      <span class="interval" style={span(estimate.low, estimate.high)} />
    </span>
  );
}

function RowLink({ matchup, duel }: Link): VNode | null {
  const { editing } = usePage();
  if (duel === undefined) return <ViewLink to={{ view: 'matchup', matchup }}>Open</ViewLink>;
  return editing ? (
    <ViewLink to={{ view: 'replay', matchup, duel, step: undefined, replay: undefined }}>Replay</ViewLink>
  ) : null;
}

function Rows({ table, shown }: { table: PageTable; shown: readonly number[] }): VNode {
  const { isPrinting } = usePage();
  const { columns, rows, links, bars } = table;
  const from = columns.find(({ barFrom }) => barFrom !== undefined)?.barFrom ?? 0;
  const reach = (bars ?? []).reduce(
    (most, bar) => (bar ? Math.max(most, bar.high - from, from - bar.low) : most),
    0.05,
  );
  const cell = (text: string, at: number, bar: Estimate | null | undefined): VNode => {
    const { unit, citesRules, barFrom } = columns[at];
    if (unit === 'text') {
      const isLong = stringWidth(text) > LONG_TEXT;
      // In a table with bars, long text is clipped so that rows stay low.
      if (isLong && bars && at > 0)
        return (
          <td class="clipped" data-tip={text}>
            {text}
          </td>
        );
      return <td class={isLong ? 'long' : 'short'}>{citesRules ? <Cited text={text} /> : text}</td>;
    }
    const number = <NumberText text={text} />;
    if (barFrom === undefined || !bar) return <td class="number">{number}</td>;
    return (
      <td class="number">
        <span class="with-bar">
          <Bar estimate={bar} from={from} reach={reach} />
          <span>{number}</span>
        </span>
      </td>
    );
  };
  return (
    <tbody>
      {shown.map((row) => (
        <tr key={row}>
          {rows[row].map((text, at) => cell(text, at, bars?.[row]))}
          {links && !isPrinting && (
            <td class="short">
              <RowLink {...links[row]} />
            </td>
          )}
        </tr>
      ))}
    </tbody>
  );
}

/** A roster's weapons repeat its fighters' names, and on a phone or paper would leave no room for the figures. */
function withoutRepeats(table: PageTable): PageTable {
  const isKept = table.columns.map(
    ({ label }, at) => label !== 'Weapon' || at === 0 || table.rows.some((row) => row[at] !== row[0]),
  );
  return {
    ...table,
    columns: table.columns.filter((_, at) => isKept[at]),
    rows: table.rows.map((row) => row.filter((_, at) => isKept[at])),
  };
}

function PrintedTable({ table, mostRows }: { table: PageTable; mostRows: number }): VNode {
  const { title, columns, rows } = table;
  if (rows.length > mostRows)
    return (
      <p class="note">
        Not printed: “{title}”, with {counted(rows.length, 'row')}. It is on the screen and in the exports.
      </p>
    );
  return (
    <div class="table">
      <h3>{title}</h3>
      {columns.map(
        ({ label, about }) =>
          about && (
            <p class="note key">
              <b>{label}:</b> {about}
            </p>
          ),
      )}
      <table>
        <thead>
          <tr>
            {columns.map(({ label, unit }) => (
              <th class={unit === 'text' ? '' : 'number'}>{label}</th>
            ))}
          </tr>
        </thead>
        <Rows table={table} shown={[...rows.keys()]} />
      </table>
    </div>
  );
}

function TableBody({ table }: { table: PageTable }): VNode {
  const { title, columns, rows, links, bars } = table;
  const [sorting, setSorting] = useState<Sorting>();
  const query = useQuery(table);
  const [room, setRoom] = useState(ROWS_AT_ONCE);
  // An edit may take a column away.
  const sortedBy = sorting && sorting.column < columns.length ? sorting : undefined;
  const order = useMemo(() => sortedRows(table, sortedBy), [table, sortedBy]);
  const matching = useMemo(() => filteredRows(table, order, query), [table, order, query]);
  const shown = bars ? matching : matching.slice(0, room);
  const header = ({ label, unit, about }: Column, column: number): VNode => {
    const now = sortedBy?.column === column ? sortedBy.direction : undefined;
    const direction = now ? (-now as 1 | -1) : unit === 'text' ? 1 : -1;
    return (
      <th
        scope="col"
        class={`${unit === 'text' ? '' : 'number'}${label.length > 16 ? ' wordy' : ''}`}
        aria-sort={now && (now > 0 ? 'ascending' : 'descending')}
      >
        <span>
          <button type="button" class="sort" onClick={() => setSorting({ column, direction })}>
            {label}
          </button>
          {about && <About subject={label} text={about} />}
        </span>
      </th>
    );
  };
  const hasPairs = columns[1]?.label === 'Against';
  return (
    <>
      {rows.length >= LEAST_FILTERED && (
        <Filter table={table} hint={hasPairs ? 'Find: one name, or A vs B' : 'Find a row'} />
      )}
      <ScrollBox label={title}>
        <table>
          <thead>
            <tr>
              {columns.map(header)}
              {links && <td />}
            </tr>
          </thead>
          <Rows table={table} shown={shown} />
        </table>
      </ScrollBox>
      {rows.length >= LEAST_FILTERED && (
        <RowCount
          shown={shown.length}
          matching={matching.length}
          onMore={() => setRoom(room + ROWS_AT_ONCE)}
        />
      )}
    </>
  );
}

export function Table({ table: whole, isFolded }: { table: PageTable; isFolded: boolean }): VNode {
  const table = useMemo(() => withoutRepeats(whole), [whole]);
  const [isOpen, setOpen] = useState(!isFolded);
  if (usePage().isPrinting)
    return <PrintedTable table={table} mostRows={MOST_PRINTED[isFolded ? 'folded' : 'open']} />;
  return (
    <details
      class="table"
      data-name={table.name}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <h3>{table.title}</h3>
      </summary>
      {isOpen && <TableBody table={table} />}
    </details>
  );
}
