// The library that reads XLSX is not used here: its ODS reader loses header rows and grouped rows, and does not
// tell what is struck out, raised or hidden.

import { LIMITS } from '../limits.ts';
import { UNCOMPUTED } from './cell-text.ts';
import { numberCell, type TextRun, textCell } from './formatting.ts';
import type { GridCell } from './grid.ts';
import { OdsStyles } from './ods-styles.ts';
import { partText, unpack } from './unpack.ts';
import { gridOf, type Tab, type TabContent, tooLarge, type Workbook } from './workbook.ts';
import { type Attribute, walkXml, type XmlVisitor } from './xml.ts';

interface OdsTab extends Tab, TabContent {
  /** The default cell style of each column. */
  readonly columnStyles: (string | undefined)[];
  isTooLarge: boolean;
}

interface OpenCell {
  readonly repeats: number;
  readonly value: string | undefined;
  readonly isDate: boolean;
  readonly isUncomputed: boolean;
  readonly runs: TextRun[];
  /** The style of the cell, and then of each paragraph and span that is open. */
  readonly styles: Omit<TextRun, 'text'>[];
}

const SPACES: Readonly<Record<string, string>> = { s: ' ', tab: ' ', 'line-break': '\n' };

const countOf = (attribute: Attribute, name: string): number => Math.max(1, Number(attribute(name)) || 1);
const isHidden = (attribute: Attribute): boolean => (attribute('visibility') ?? 'visible') !== 'visible';

function cellOf({ value, isDate, isUncomputed, runs, styles: [{ struck }] }: OpenCell): GridCell {
  const text = runs.map((run) => run.text).join('');
  if (isDate) return { text: text || 'a date', date: true, struck };
  if (text.startsWith('Err:')) return '#ERROR!';
  if (value !== undefined && !/^#[A-Z]/.test(text)) return numberCell(Number(value), text, struck);
  return isUncomputed && text === '' ? UNCOMPUTED : textCell(runs);
}

/**
 * Reads the tabs of content.xml. ODS stores repeated cells and rows once with a count, and blank ones may repeat
 * millions of times.
 */
class ContentReader implements XmlVisitor {
  readonly tabs: OdsTab[] = [];
  private readonly styles: OdsStyles;
  private row = { number: 1, repeats: 0, hidden: false, cells: [] as GridCell[] };
  private column = 0;
  private cell: OpenCell | undefined;
  /** How deep the walk is inside a comment or a drawing, whose text is not the cell's. */
  private aside = 0;
  private room: number = LIMITS.sheetCells;

  constructor(styles: OdsStyles) {
    this.styles = styles;
  }

  private get tab(): OdsTab {
    return this.tabs[this.tabs.length - 1];
  }

  open(element: string, attribute: Attribute): void {
    if (this.aside > 0) this.aside++;
    else if (this.cell) this.openInCell(this.cell, element, attribute);
    else if (element === 'table-cell' || element === 'covered-table-cell') this.openCell(element, attribute);
    else if (element === 'table-row') {
      const repeats = countOf(attribute, 'number-rows-repeated');
      this.row = {
        number: this.row.number + this.row.repeats,
        repeats,
        hidden: isHidden(attribute),
        cells: [],
      };
      this.column = 0;
    } else if (element === 'table-column') {
      const { columnStyles, hiddenColumns } = this.tab;
      const end = Math.min(
        columnStyles.length + countOf(attribute, 'number-columns-repeated'),
        LIMITS.sheetColumns,
      );
      while (columnStyles.length < end) {
        if (isHidden(attribute)) hiddenColumns.push(columnStyles.length);
        columnStyles.push(attribute('default-cell-style-name'));
      }
    } else if (element === 'table') {
      const hidden = this.styles.get('table', attribute('style-name'), 'hidden') ?? false;
      const content = { rows: [], merges: [], hiddenColumns: [], columnStyles: [], isTooLarge: false };
      this.tabs.push({ name: attribute('name') ?? '', hidden, ...content });
      this.row = { ...this.row, number: 1, repeats: 0 };
    } else this.styles.open(element, attribute);
  }

  private openCell(element: string, attribute: Attribute): void {
    const style = attribute('style-name') ?? this.tab.columnStyles[this.column];
    const type = attribute('value-type');
    const repeats = countOf(attribute, 'number-columns-repeated');
    const [top, height] = [this.row.number, countOf(attribute, 'number-rows-spanned')];
    if (height > 1) this.tab.merges.push({ column: this.column, top, bottom: top + height - 1 });
    if (element === 'covered-table-cell') {
      this.column += repeats;
      this.aside = 1;
      return;
    }
    this.cell = {
      repeats,
      value: type === 'string' ? undefined : attribute('value'),
      isDate: type === 'date' || type === 'time',
      isUncomputed: type === undefined && attribute('formula') !== undefined,
      runs: [],
      styles: [{ struck: this.styles.get('table-cell', style, 'struck') }],
    };
  }

  private openInCell({ runs, styles }: OpenCell, element: string, attribute: Attribute): void {
    if (styles.length === 1 && element !== 'p') {
      this.aside = 1;
      return;
    }
    const outer = styles[styles.length - 1];
    const name = element === 'span' ? attribute('style-name') : undefined;
    styles.push({
      struck: this.styles.get('text', name, 'struck') ?? outer.struck,
      raised: this.styles.get('text', name, 'raised') ?? outer.raised,
    });
    if (element === 'p' && runs.length > 0) this.text('\n');
    if (Object.hasOwn(SPACES, element)) this.text(SPACES[element]);
  }

  text(text: string): void {
    const { cell } = this;
    if (cell && this.aside === 0 && cell.styles.length > 1) cell.runs.push({ text, ...cell.styles.at(-1) });
  }

  close(element: string): void {
    if (this.aside > 0) this.aside--;
    else if (this.cell && this.cell.styles.length > 1) this.cell.styles.pop();
    else if (this.cell) this.closeCell(this.cell);
    else if (element === 'table-row' && this.row.cells.length > 0) this.closeRow();
  }

  private closeCell(open: OpenCell): void {
    const [cell, start] = [cellOf(open), this.column];
    this.column += open.repeats;
    this.cell = undefined;
    if (cell === '') return;
    this.tab.isTooLarge ||= this.column > LIMITS.sheetColumns;
    const { cells } = this.row;
    while (!this.tab.isTooLarge && cells.length < this.column) cells.push(cells.length < start ? '' : cell);
  }

  private closeRow(): void {
    const { number, repeats, hidden, cells } = this.row;
    const { tab } = this;
    tab.isTooLarge ||= tab.rows.length + repeats > LIMITS.sheetRows || repeats * cells.length > this.room;
    if (tab.isTooLarge) return;
    this.room -= repeats * cells.length;
    for (let at = 0; at < repeats; at++) tab.rows.push({ number: number + at, hidden, cells: [...cells] });
  }
}

export function openOds(bytes: Uint8Array, file: string): Workbook {
  const parts = unpack(bytes, file);
  const styles = new OdsStyles();
  if (parts.has('styles.xml')) walkXml(partText(parts, 'styles.xml'), styles);
  const reader = new ContentReader(styles);
  walkXml(partText(parts, 'content.xml'), reader);
  return {
    tabs: reader.tabs,
    read: async (wanted: readonly OdsTab[]) =>
      wanted.map((tab) => {
        if (tab.isTooLarge) throw tooLarge(file, tab.name);
        return gridOf(file, tab.name, tab);
      }),
  };
}
