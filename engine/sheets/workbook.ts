import { strToU8, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { UNCOMPUTED } from './cell-text.ts';
import { addRow, columnIndex, type Grid, type GridCell, type GridRow } from './grid.ts';
import { unpack } from './unpack.ts';

// The library reads errors, formulas with no saved result and merged cells as blanks, and pads a sheet out to its
// farthest cell. So each sheet's XML is looked over first.

export interface Tab {
  readonly name: string;
  readonly hidden: boolean;
  read(): Promise<Grid>;
}

const tags = (xml: string, name: string): string[] =>
  xml.match(new RegExp(`<(?:\\w{1,20}:)?${name}\\s[^<]*`, 'g')) ?? [];

const attribute = (tag: string, name: string): string =>
  new RegExp(`[\\s:]${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`).exec(tag)?.slice(1).join('') ?? '';

/** The column from 0 and the row from 1. */
function addressOf(reference: string): [number, number] {
  const [, letters, row] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference) ?? [];
  if (!row) throw new Error('a cell has no address');
  return [columnIndex(letters), Number(row)];
}

/** A worksheet's filled cells alone, with errors as text, and the area that they span. */
function mend(xml: string): { xml: string; area: number } {
  let [mended, width, height, filledRows] = ['', 0, 0, 0];
  for (const piece of xml
    .replace(/<(\/?)\w{1,20}:/g, '<$1')
    .split(/(?=<c[\s>])/)
    .slice(1)) {
    const end = piece.indexOf('</c>');
    const [tag, body] = [piece.slice(0, piece.indexOf('>') + 1), piece.slice(piece.indexOf('>') + 1, end)];
    if (end < 0 || body === '') continue;
    if (/<\/?row/.test(body)) throw new Error('a cell holds a row');
    const [reference, type] = [attribute(tag, 'r'), attribute(tag, 't')];
    const [column, row] = addressOf(reference);
    if (row !== height && ++filledRows > LIMITS.sheetRows) return { xml: '', area: Number.POSITIVE_INFINITY };
    if (row !== height) mended += `${height ? '</row>' : ''}<row r="${row}">`;
    if (row < height) throw new Error('the rows are out of order');
    [width, height] = [Math.max(width, column + 1), row];
    const hasResult = /<v(?:\s[^<>]*)?>[^<]|<is[\s>]/.test(body) || (type === 'str' && body.includes('<v'));
    const asText = `<c r="${reference}" t="str">`;
    if (/<f[\s>/]/.test(body) && !hasResult) mended += `${asText}<v>${UNCOMPUTED}</v></c>`;
    else mended += `${type === 'e' ? asText : tag}${body}</c>`;
  }
  const rows = `${mended}${height ? '</row>' : ''}`;
  return { xml: `<worksheet><sheetData>${rows}</sheetData></worksheet>`, area: width * height };
}

/** A cell merged downward stands in each of its rows. */
function fillMerged(xml: string, cells: GridCell[][]): void {
  let filled = 0;
  for (const tag of tags(xml, 'mergeCell')) {
    const corners = attribute(tag, 'ref').split(':').map(addressOf);
    const [[column, top], [, bottom]] = [corners[0], corners[corners.length - 1]];
    const value = cells[top - 1]?.[column];
    for (let row = top; value !== undefined && row < Math.min(bottom, cells.length); row++) {
      if (++filled > LIMITS.sheetCells) throw new Error('merged cells overlap');
      if (cells[row].some((cell) => cell !== '')) cells[row][column] = value;
    }
  }
}

async function guarded<Value>(file: string, read: () => Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({
      place: file,
      message: 'this is not an XLSX workbook, or it is damaged or has a password',
      fix: 'Save it again as .xlsx or .csv.',
    });
  }
}

/** The worksheets of an XLSX file, each read only when asked for. */
export function openWorkbook(bytes: Uint8Array, file: string): Promise<Tab[]> {
  return guarded(file, async () => {
    const parts = unpack(bytes, file);
    const targets = new Map(
      tags(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship')
        .filter((tag) => attribute(tag, 'Type').endsWith('/worksheet'))
        .map((tag) => [attribute(tag, 'Id'), attribute(tag, 'Target').replace(/^(?:\/?xl\/)?/, 'xl/')]),
    );
    const sheets = tags(parts.get('xl/workbook.xml') ?? '', 'sheet')
      .map((tag, index) => ({ tag, number: index + 1, path: targets.get(attribute(tag, 'id')) ?? '' }))
      .filter(({ path }) => parts.has(path));
    if (sheets.length === 0) throw new Error('there is no worksheet');

    const mended = new Map([...new Set(targets.values())].map((path) => [path, mend(parts.get(path) ?? '')]));
    let room = LIMITS.sheetCells;
    const packed: Record<string, Uint8Array> = {};
    const oversized = new Set<string>();
    for (const [path, xml] of parts) if (!mended.has(path)) packed[path] = strToU8(xml);
    // Smallest first, so that a large table of something else does not stand in the way of the weapons.
    for (const [path, { xml, area }] of [...mended].sort(([, x], [, y]) => x.area - y.area)) {
      room -= area;
      if (room < 0) oversized.add(path);
      packed[path] = strToU8(room < 0 ? mend('').xml : xml);
    }
    const read = await readXlsx(zipSync(packed, { level: 0 }).buffer, {
      sheets: sheets.map(({ number }) => number),
    } as object);

    return sheets.map(({ tag, path }, index): Tab => {
      const { sheet: name, data } = read[index];
      const toGrid = async (): Promise<Grid> => {
        if (oversized.has(path)) {
          const fix = `The limit is ${LIMITS.sheetRows} filled rows, and ${LIMITS.sheetCells} cells from A1 to the last filled one. Choose another with "sheet:", or clear stray cells.`;
          throw new InputError({ place: `${file}:${name}`, message: 'this sheet is too large', fix });
        }
        const cells = data.map((row) =>
          row.map((cell) => (typeof cell === 'boolean' ? String(cell) : (cell ?? '')) as GridCell),
        );
        fillMerged(parts.get(path) ?? '', cells);
        const grid = { file, tab: name, rows: [] as GridRow[] };
        for (const [at, row] of cells.entries()) addRow(grid, grid.rows, { number: at + 1, cells: row });
        return grid;
      };
      return { name, hidden: /hidden/i.test(attribute(tag, 'state')), read: () => guarded(file, toGrid) };
    });
  });
}
