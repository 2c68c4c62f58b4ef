import type { Problem } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { child } from '../scenario/places.ts';
import { quote, TextError } from '../typed-text.ts';
import { dateProblem, formulaProblem, isDitto, looksLikeDate, meansBlank } from './cell-text.ts';
import type { SheetCell, SheetRow } from './format.ts';
import { type FormattedCell, type Grid, type GridRow, placeOf, textOf } from './grid.ts';
import { type Column, unitSize } from './header.ts';
import type { ColumnSpec, SheetLayout } from './layout.ts';
import { hasDecimalComma, isFraction, readAmount } from './numbers.ts';
import { Currency } from './prices.ts';
import type { Glossary } from './words.ts';

/** A key's value, and the cell that gave it. */
export interface Value extends SheetCell {
  readonly value: unknown;
}

/** The values that a row gives for one attack and its weapon, by key. */
export type Values = Map<string, Value>;

/** `[1]` or `[2,3]`, as a wiki writes a footnote mark. */
const FOOTNOTE = /(?<=\S)\s?\[\d{1,2}(?:, ?\d{1,2})*\]/g;
const YES = /^(?:1|y|x|✓|✔|☑|○|〇|はい|あり)$/i;
const NO = /^(?:0|n|☐|いいえ)$/i;
/** Keys whose cells are taken as they are shown, and never translated by `words:`. */
const NAMES = ['name', 'label'];

/** Reads rows by the columns of their header. A cell that cannot be parsed is reported and left out. */
export class CellReader {
  columns: ReadonlyMap<string, Column> = new Map();
  private readonly grid: Grid;
  private readonly layout: SheetLayout;
  private readonly words: Glossary;
  private readonly problems: Problem[];
  private decimalComma = false;
  /** Cells that a workbook holds as numbers, in which a point is always a decimal point. */
  private readonly exact = new Set<string>();
  private readonly above = new Map<string, SheetCell>();
  private readonly currency = new Currency();

  constructor(grid: Grid, layout: SheetLayout, words: Glossary, problems: Problem[]) {
    this.words = words;
    this.grid = grid;
    this.layout = layout;
    this.problems = problems;
  }

  startTable(columns: ReadonlyMap<string, Column>, body: readonly GridRow[]): void {
    this.columns = columns;
    this.decimalComma ||= [...columns.values()].some(
      ({ field, index }) =>
        field.kind === 'number' &&
        body.some(({ cells: { [index]: cell } }) => typeof cell === 'string' && hasDecimalComma(cell)),
    );
  }

  /** Runs `read`, and reports what it throws at the cell. */
  private attempt<Answer>(cell: SheetCell, read: () => Answer): Answer | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof TextError)) throw error;
      const { message, fix } = error;
      this.problems.push(looksLikeDate(cell.text) ? dateProblem(cell) : { place: cell.place, message, fix });
      return undefined;
    }
  }

  /** A cell's text with the scenario's `words:` applied, and without footnote marks. */
  translate(text: string, key?: string): string {
    return this.words.translate(text.replace(FOOTNOTE, ''), key);
  }

  /** The filled cells of the columns in use. */
  cellsOf({ number, cells }: GridRow): SheetRow {
    const row: Record<string, SheetCell> = Object.create(null);
    for (const [key, { index }] of this.columns) {
      const raw = cells[index];
      const { exact, date } = typeof raw === 'object' && !raw.struck ? raw : ({} as FormattedCell);
      const shown = { text: textOf(raw), place: placeOf(this.grid, number, index) };
      const problem = date ? dateProblem(shown) : formulaProblem(shown);
      const isAsShown = NAMES.includes(key) || shown.text.length > LIMITS.cellLength;
      const cell = isAsShown ? shown : { ...shown, text: this.translate(exact?.trim() ?? shown.text, key) };
      if (problem) this.problems.push(problem);
      else if (cell.text.length > LIMITS.cellLength) {
        this.problems.push({
          place: cell.place,
          message: 'this cell is too long',
          fix: `The limit is ${LIMITS.cellLength} characters.`,
        });
      } else if (isDitto(cell.text)) row[key] = this.above.get(key) ?? cell;
      else if (cell.text === '' || (meansBlank(cell.text) && (key !== 'name' || !/\p{L}/u.test(cell.text))))
        this.above.delete(key);
      else {
        if (exact !== undefined) this.exact.add(cell.place);
        this.above.set(key, cell);
        row[key] = cell;
      }
    }
    return row;
  }

  private numberOf(field: ColumnSpec, cell: SheetCell): number {
    const isPrice = field.key === 'cost';
    const decimalComma =
      this.decimalComma || (!isPrice && this.grid.separator === ';' && cell.text.includes(','));
    const { number, unit } = readAmount(cell.text, {
      isPrice,
      decimalComma,
      isExact: this.exact.has(cell.place),
    });
    const heading = this.columns.get(field.key)?.unit ?? '';
    if (isPrice && !field.units) {
      const { coins = {} } = this.layout.format;
      const [worth, headed] = [unit, heading].map((coin) => child(coins, coin) as number | undefined);
      // Coins are changed into the one that the header names, or else into the usual one.
      const usual = Object.keys(coins).find((coin) => coins[coin] === (headed ?? 1));
      if (number !== 0) this.currency.check(cell, (worth && usual) || unit, heading);
      return worth ? Number(((number * worth) / (headed ?? 1)).toPrecision(12)) : number;
    }
    if (unit === '%' && field.isFraction) return Number((number / 100).toPrecision(15));
    // A saving throw is written as 5+.
    if (unit === '+' && !field.units) return number;
    const size = unit ? unitSize(field, unit) : (unitSize(field, heading) ?? 1);
    if (size !== undefined) return Number((number * size).toPrecision(size === 1 ? 15 : 4));
    const units = field.units ? `, or with one of: ${Object.keys(field.units).join(', ')}` : '';
    throw new TextError(
      `${quote(cell.text)} is not a number`,
      `Write the ${field.key} with no unit${units}.`,
    );
  }

  /** The keys that one cell sets. */
  read(field: ColumnSpec, cell: SheetCell): Record<string, unknown> {
    const { key, kind } = field;
    const answer = this.attempt(cell, () => {
      if (field.read) return field.read(cell.text);
      if (kind === 'number') return { [key]: this.numberOf(field, cell) };
      if (kind === 'flag') return { [key]: YES.test(cell.text) || (NO.test(cell.text) ? false : cell.text) };
      if (kind === 'text') return { [key]: cell.text.replace(/\s+/g, ' ') };
      return {
        [key]: cell.text
          .split(/[,;/\n、，・]/)
          .map(textOf)
          .filter(Boolean),
      };
    });
    return answer ?? {};
  }

  /** Splits a cell such as `1/2` into its part for each of `count` attacks. */
  private lineUp(field: ColumnSpec, cell: SheetCell, count: number): string[] {
    const keepsSlash =
      field.keepsSlash?.(cell.text) ||
      meansBlank(cell.text) ||
      (field.units && !field.ofAttack && isFraction(cell.text));
    const parts = cell.text.split(keepsSlash ? '\n' : /[\n/／]/).map(textOf);
    if (parts.length === count && field.kind !== 'list') return parts;
    const isWhole = parts.length === 1 || field.kind === 'list' || field.keepsSlash || !field.ofAttack;
    if (isWhole) return Array(count).fill(cell.text);
    this.attempt(cell, () => {
      const message = `${quote(cell.text)} has ${parts.length} parts, and the row has ${count === 1 ? 'one attack' : `${count} attacks`}`;
      throw new TextError(message, 'Give one value for all, or one for each.');
    });
    return [];
  }

  /** The values of each attack in a row. If the game's weapons have no list of attacks, the row is one item. */
  valuesOf(row: SheetRow, weapon: SheetRow): Values[] {
    const { format, fields, attacks: listKey } = this.layout;
    const own = format.split?.(row, weapon) ?? [];
    if (own.length > LIMITS.rowAttacks) {
      const place = Object.values(own[0])[0]?.place;
      this.problems.push({
        place,
        message: `this row has ${own.length} attacks`,
        fix: `The limit is ${LIMITS.rowAttacks}.`,
      });
      return [new Map()];
    }
    const attacks = (own.length > 0 ? own : [{}]).map(
      (cells) => new Map(Object.entries<SheetCell | undefined>(cells)),
    );
    for (const [key, cell] of Object.entries(row)) {
      const field = fields.get(key);
      if (!cell || !field || !(field.ofWeapon || field.ofAttack) || attacks.every((cells) => cells.has(key)))
        continue;
      const parts = listKey && format.split ? this.lineUp(field, cell, attacks.length) : [cell.text];
      parts.forEach((text, at) => {
        if (!attacks[at].has(key) && !meansBlank(text)) attacks[at].set(key, { text, place: cell.place });
      });
    }
    return attacks.map((cells) => {
      const values: Values = new Map();
      for (const [column, cell] of cells) {
        const field = fields.get(column);
        if (!cell || !field) continue;
        for (const [key, value] of Object.entries(this.read(field, cell))) {
          const yields = cells.has(key) || (this.columns.has(key) && value === fields.get(key)?.usual);
          if (key === column || !yields) values.set(key, { ...cell, value });
        }
      }
      return values;
    });
  }
}
