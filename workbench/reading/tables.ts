import { firstRows, rowsMarkup, tallyOfRows } from '../../reports/page/sections.ts';
import type { PlainTable } from '../../reports/plain-table.ts';
import { fill, find } from '../dom.ts';

const MORE_ROWS = 100;
const collator = new Intl.Collator(undefined, { numeric: true });

/** The rows' indices, by one column. What is no number goes last, whichever way the numbers run. */
function sortedRows({ columns, rows }: PlainTable, column: number, direction: 1 | -1): number[] {
  const order = [...rows.keys()];
  if (columns[column].unit === 'text')
    return order.sort((x, y) => direction * collator.compare(rows[x][column], rows[y][column]));
  const keys = rows.map((row) => direction * Number.parseFloat(row[column].replace(/[,<>]/g, '')));
  const keyAt = (row: number): number => (Number.isNaN(keys[row]) ? Number.MAX_VALUE : keys[row]);
  return order.sort((x, y) => keyAt(x) - keyAt(y));
}

function enliven(element: HTMLElement, table: PlainTable): void {
  const filter = element.querySelector<HTMLInputElement>('[type=search]');
  const more = element.querySelector<HTMLElement>('.more button');
  let order = [...table.rows.keys()];
  let room = firstRows(table);
  const draw = (): void => {
    const words = filter?.value.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
    const textOf = (row: number): string =>
      table.rows[row]
        .filter((_, at) => table.columns[at].unit === 'text')
        .join('\n')
        .toLowerCase();
    const matching = order.filter((row) => words.every((word) => textOf(row).includes(word)));
    const shown = matching.slice(0, room);
    fill(find('tbody', element), rowsMarkup(table, shown));
    if (!more) return;
    find('.more span', element).textContent = tallyOfRows(shown.length, matching.length);
    more.hidden = shown.length === matching.length;
  };
  const headers = [...element.querySelectorAll('th')];
  headers.forEach((header, column) => {
    header.onclick = () => {
      const sorted = header.getAttribute('aria-sort');
      const isRising = sorted ? sorted === 'descending' : table.columns[column].unit === 'text';
      for (const other of headers) other.removeAttribute('aria-sort');
      header.setAttribute('aria-sort', isRising ? 'ascending' : 'descending');
      order = sortedRows(table, column, isRising ? 1 : -1);
      draw();
    };
  });
  filter?.addEventListener('input', draw);
  more?.addEventListener('click', () => {
    room += MORE_ROWS;
    draw();
  });
}

/** Lets the tables under `root` be sorted, filtered and shown in full. */
export function enlivenTables(root: HTMLElement, tables: readonly PlainTable[]): void {
  for (const [at, element] of root.querySelectorAll<HTMLElement>('.table').entries())
    enliven(element, tables[at]);
}
