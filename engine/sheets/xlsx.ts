import { zipSync } from 'fflate';
import { type Cell, type CellValue, parseCellRef, rangeRef, readXlsx, type Sheet } from 'hucre';
import { format } from 'numfmt';
import { LIMITS } from '../limits.ts';
import { UNCOMPUTED } from './cell-text.ts';
import { numberCell, textCell } from './formatting.ts';
import type { Grid, GridCell } from './grid.ts';
import { partText, unpack } from './unpack.ts';
import { gridOf, type Tab, type TabContent, tooLarge, type Workbook } from './workbook.ts';
import { walkXml } from './xml.ts';

interface XlsxTab extends Tab {
  readonly path: string;
  /** Its index among all tabs, including those that are charts. */
  readonly index: number;
}

const isTrue = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

/** The worksheets, and whether the program that wrote them left their formulas to be calculated on opening. */
function listTabs(parts: ReadonlyMap<string, Uint8Array>): { tabs: XlsxTab[]; uncalculated: boolean } {
  const paths = new Map<string | undefined, string | undefined>();
  walkXml(partText(parts, 'xl/_rels/workbook.xml.rels'), {
    open(_, attribute): void {
      if (attribute('Type')?.endsWith('/worksheet'))
        paths.set(attribute('Id'), attribute('Target')?.replace(/^(?:\/?xl\/)?/, 'xl/'));
    },
  });
  let index = -1;
  const book = { tabs: [] as XlsxTab[], uncalculated: false };
  walkXml(partText(parts, 'xl/workbook.xml'), {
    open(element, attribute): void {
      if (element === 'sheet') index++;
      const path = element === 'sheet' && paths.get(attribute('id'));
      const hidden = /hidden/i.test(attribute('state') ?? '');
      if (path) book.tabs.push({ name: attribute('name') ?? '', hidden, path, index });
      if (element === 'calcPr') book.uncalculated = isTrue(attribute('fullCalcOnLoad'));
    },
  });
  return book;
}

interface Extent {
  width: number;
  height: number;
  /** The library misses a hidden row that does not state its number. */
  readonly hiddenRows: Set<number>;
}

/** How far the filled cells reach. The library pads a sheet out to its farthest cell, even a blank one. */
function measure(xml: string, refusal: () => Error): Extent {
  const extent: Extent = { width: 0, height: 0, hiddenRows: new Set() };
  let [row, column, filledRows] = [0, 0, 0];
  walkXml(xml, {
    open(element, attribute): void {
      if (element === 'row') {
        [row, column] = [Number(attribute('r') ?? row + 1), 0];
        if (isTrue(attribute('hidden'))) extent.hiddenRows.add(row);
      } else if (element === 'c') {
        const address = attribute('r');
        const at = address ? parseCellRef(address) : { row: row - 1, col: column };
        [row, column] = [at.row + 1, at.col + 1];
      } else if (element === 'v' || element === 'f' || element === 'is') {
        if (row > extent.height && ++filledRows > LIMITS.sheetRows) throw refusal();
        extent.width = Math.max(extent.width, column);
        extent.height = Math.max(extent.height, row);
      }
    },
    // What follows the cells, such as a data validation, may hold formulas too.
    close(element): void {
      if (element === 'sheetData') [row, column] = [0, 0];
    },
  });
  return extent;
}

function cellOf(
  value: CellValue,
  { formula, richText, style }: Partial<Cell>,
  uncalculated: boolean,
): GridCell {
  // Scripts that write formulas put 0 or nothing where the result would be.
  if (formula !== undefined && (value === null || (uncalculated && !value))) return UNCOMPUTED;
  const struck = style?.font?.strikethrough;
  if (value instanceof Date) return { text: value.toJSON()?.slice(0, 10) ?? 'a date', date: true, struck };
  if (typeof value === 'number') {
    const pattern = style?.numFmt ?? 'General';
    return numberCell(value, pattern === 'General' ? '' : format(pattern, value, { throws: false }), struck);
  }
  if (!richText && !struck) return String(value ?? '');
  return textCell(
    (richText ?? [{ text: String(value ?? '') }]).map(({ text, font }) => ({
      text,
      // A run with no font of its own has the cell's.
      struck: font ? font.strikethrough : struck,
      raised: font?.vertAlign === 'superscript',
    })),
  );
}

function contentOf(sheet: Sheet, { hiddenRows }: Extent, uncalculated: boolean): TabContent {
  return {
    rows: sheet.rows.map((values, y) => ({
      number: y + 1,
      cells: values.map((value, x) => cellOf(value, sheet.cells?.get(`${y},${x}`) ?? {}, uncalculated)),
      hidden: hiddenRows.has(y + 1),
    })),
    merges: (sheet.merges ?? []).map(({ startCol, startRow, endRow }) => ({
      column: startCol,
      top: startRow + 1,
      bottom: endRow + 1,
    })),
    hiddenColumns: (sheet.columns ?? []).flatMap(({ hidden }, index) => (hidden ? [index] : [])),
  };
}

export function openXlsx(bytes: Uint8Array, file: string): Workbook {
  const parts = unpack(bytes, file);
  const { tabs, uncalculated } = listTabs(parts);

  async function read(wanted: readonly XlsxTab[]): Promise<Grid[]> {
    let room = LIMITS.sheetCells;
    const extents = wanted.map(({ name, path }) => {
      const extent = measure(partText(parts, path), () => tooLarge(file, name));
      room -= extent.width * extent.height;
      if (room < 0) throw tooLarge(file, name);
      return extent;
    });
    const last = (side: 'width' | 'height'): number => Math.max(1, ...extents.map((one) => one[side])) - 1;
    // The library cannot limit how much it unpacks, so it is given a new zip of only the parts that passed our
    // limit.
    const { sheets } = await readXlsx(zipSync(Object.fromEntries(parts), { level: 0 }), {
      sheets: wanted.map(({ index }) => index),
      range: rangeRef(0, 0, last('height'), last('width')),
      readStyles: true,
    });
    return wanted.map(({ name }, at) => gridOf(file, name, contentOf(sheets[at], extents[at], uncalculated)));
  }
  return { tabs, read };
}
