import { cached } from '../collections.ts';
import type { Problem } from '../errors.ts';
import { suggest } from '../suggest.ts';
import { foldText, quote } from '../typed-text.ts';
import { meansBlank, squash } from './cell-text.ts';
import type { ColumnMapping } from './column-mappings.ts';
import { columnIndex, columnLetters, type Grid, type GridRow, placeOf, textOf } from './grid.ts';
import type { ColumnSpec, SheetLayout } from './layout.ts';
import type { Glossary } from './words.ts';

const MOST_TITLE_ROWS = 100;

export interface Column {
  readonly index: number;
  readonly field: ColumnSpec;
  /** The unit in its header, normalized by `squash`. */
  readonly unit: string;
}

/** If two columns match the same key, the stronger match gets it. */
enum MatchStrength {
  Vague,
  Plain,
  Chosen,
}

interface Match {
  readonly field: ColumnSpec;
  readonly unit: string;
  readonly claim: MatchStrength;
}

export function unitSize({ units = {} }: ColumnSpec, unit: string): number | undefined {
  return Object.entries(units).find(([name]) => squash(name) === unit)?.[1];
}

/** Tells which row is a header, and what each of its columns holds. */
export class Headers {
  readonly layout: SheetLayout;
  readonly words: Glossary;
  readonly choices: readonly ColumnMapping[];
  private readonly chosen: ReadonlyMap<string, ColumnMapping>;
  private readonly matches = new Map<string, Match | undefined>();

  constructor(layout: SheetLayout, choices: readonly ColumnMapping[], words: Glossary) {
    this.layout = layout;
    this.words = words;
    this.choices = choices;
    this.chosen = new Map(
      choices.flatMap((choice) => (choice.header ? [[squash(choice.header), choice]] : [])),
    );
  }

  private match(text: string): Match | undefined {
    if (text === '' || text.length > 200) return undefined;
    // Cached, because every cell is tested as a header and most cells repeat.
    if (!this.matches.has(text))
      this.matches.set(
        text,
        this.matchAnew(this.chosen.has(squash(text)) ? text : this.words.translate(text)),
      );
    return this.matches.get(text);
  }

  private matchAnew(text: string): Match | undefined {
    const { headers, vagueHeaders } = this.layout;
    const whole = squash(text);
    const [, stem = '', bracketed, last] =
      /^(.+?)(?: ?[([](.+)[)\]]|(?: in)?[ _/]([^ _/]+))$/.exec(foldText(text)) ?? [];
    const unit = squash(bracketed ?? last ?? '');
    const chosen = this.chosen.get(whole);
    if (chosen)
      return (
        chosen.field && { field: chosen.field, unit: unitIn(text, chosen.field), claim: MatchStrength.Chosen }
      );
    const plain = headers.get(whole);
    if (plain) return { field: plain, unit: '', claim: MatchStrength.Plain };
    const stemmed = headers.get(squash(stem));
    if (stemmed && unitSize(stemmed, unit)) return { field: stemmed, unit, claim: MatchStrength.Plain };
    if (stemmed && (bracketed || (stemmed.key === 'cost' && /^(?:\p{Sc}|[a-z]{2,3})$/u.test(unit)))) {
      return { field: stemmed, unit, claim: MatchStrength.Vague };
    }
    const vague = this.namesSection(text) ? this.layout.fields.get('name') : vagueHeaders.get(whole);
    return vague && { field: vague, unit: '', claim: MatchStrength.Vague };
  }

  /** Rulebooks head the column of names with the kind of weapon, as in `Martial Weapons`. */
  namesSection(header: string): boolean {
    return this.layout.section === 'weapons' && /^[a-z -]{1,40} weapons$/i.test(foldText(header));
  }

  /** How many keys a row names. */
  private score({ cells }: GridRow): number {
    return new Set(cells.slice(0, 1000).flatMap((cell) => this.match(textOf(cell))?.field ?? [])).size;
  }

  isHeader(row: GridRow): boolean {
    return row.cells.some((cell) => this.match(textOf(cell))?.field.key === 'name') && this.score(row) > 1;
  }

  /** Whether a sheet has a header with every column that a weapon needs. */
  fits({ rows }: Grid): boolean {
    const fields = this.matchRow(rows[this.find(rows)].cells.map(textOf)).map((match) => match?.field);
    return this.layout.required.every((key) => fields.some((field) => (field?.feeds ?? field?.key) === key));
  }

  /**
   * The index of the first header row. If no row qualifies, it is the likeliest, so that the error can say what
   * that lacks.
   */
  find(rows: readonly GridRow[]): number {
    const top = rows.slice(0, MOST_TITLE_ROWS);
    // If two header rows are adjacent, the upper one only groups the columns of the lower.
    const first = top.findIndex(
      (row, at) => this.isHeader(row) && !(top[at + 1] && this.isHeader(top[at + 1])),
    );
    if (first >= 0) return first;
    const marks = top.map((row) => {
      const width = row.cells.filter((cell) => textOf(cell) !== '').length;
      return width > 1 ? this.score(row) + 1 : 0;
    });
    return marks.indexOf(Math.max(...marks));
  }

  private matchRow(texts: readonly string[]): (Match | undefined)[] {
    const matches = texts.map((text) => this.match(text));
    for (const { field, header: name } of this.choices) {
      const index = name !== undefined && this.isLetters(name, texts) ? columnIndex(name) : -1;
      if (index >= 0)
        matches[index] = field && { field, unit: unitIn(texts[index], field), claim: MatchStrength.Chosen };
    }
    return matches;
  }

  /** Whether `columns:` says that a key has no column. */
  leavesOut(key: string): boolean {
    return this.choices.some(({ field, header }) => field?.key === key && !header);
  }

  /** The index of the column with this header or these letters, or -1. */
  indexOf(name: string, texts: readonly string[]): number {
    return this.isLetters(name, texts)
      ? columnIndex(name)
      : texts.findIndex((text) => squash(text) === squash(name));
  }

  /** The columns of a table, by key. */
  read(grid: Grid, header: GridRow, body: readonly GridRow[], problems: Problem[]): Map<string, Column> {
    const texts = header.cells.map(textOf);
    const matches = this.matchRow(texts);
    const claims = new Map<ColumnSpec, (Match & Column)[]>();
    matches.forEach((match, index) => {
      if (!match || this.leavesOut(match.field.key)) return;
      const filled = body.map(({ cells }) => textOf(cells[index])).filter((text) => !meansBlank(text));
      const fits = (text: string): boolean =>
        text.length <= 200 && (match.field.fits?.(this.words.translate(text, match.field.key)) ?? true);
      if (match.claim === MatchStrength.Vague && !filled.some(fits)) return;
      cached(claims, match.field, () => []).push({ ...match, index });
    });

    const columns = new Map<string, Column>();
    const object = (index: number, message: string, fix: string): void => {
      problems.push({ place: placeOf(grid, header.number, index), message, fix });
    };
    for (const [field, all] of claims) {
      const [column, rival] = all.sort((x, y) => y.claim - x.claim);
      const letters = columnLetters(column.index);
      columns.set(field.key, column);
      if (rival?.claim === column.claim) {
        const both = `${letters} (${quote(texts[column.index])}) and ${columnLetters(rival.index)} (${quote(texts[rival.index])})`;
        object(
          rival.index,
          `columns ${both} could each be the ${field.key}`,
          `Choose in the scenario, as in "columns: { ${field.key}: ${letters} }".`,
        );
      } else if (field.units && column.unit && !unitSize(field, column.unit)) {
        const fix = `Use one of ${Object.keys(field.units).join(', ')}, or leave it out with "columns: { ${field.key}: none }".`;
        object(column.index, `the ${field.key} cannot be in ${quote(column.unit)}`, fix);
      }
    }
    const fed = new Set([...claims.keys()].map(({ key, feeds }) => feeds ?? key));
    const spare = texts.filter((text, index) => text !== '' && !matches[index]).slice(0, 10);
    for (const key of this.layout.required.filter((one) => !fed.has(one))) {
      const others = spare.length > 0 ? ` Not recognized: ${spare.map(quote).join(', ')}.` : '';
      const fix = `Give a column that header, or name it in the scenario, as in "columns: { ${key}: HEADER }".${others}`;
      object(0, `no column of the header row is the ${key}`, fix);
    }
    return columns;
  }

  private isLetters(name: string, texts: readonly string[]): boolean {
    const isHeader = texts.some((text) => squash(text) === squash(name));
    return !isHeader && /^[A-Z]{1,3}$/.test(name) && columnIndex(name) < texts.length;
  }

  /** Reports each line of `columns:` that names no column in any of these header rows. */
  checkChoices(headers: readonly GridRow[], problems: Problem[]): void {
    const rows = headers.map(({ cells }) => cells.map(textOf));
    const texts = [...new Set(rows.flat())].filter(Boolean);
    for (const { header, place } of this.choices) {
      if (header === undefined || rows.some((row) => this.indexOf(header, row) >= 0)) continue;
      problems.push({
        place,
        message: `columns: the sheet has no column ${quote(header)}`,
        fix: suggest(header, texts),
      });
    }
  }
}

/** The unit that a header of any wording ends in, if it is one of the field's. */
function unitIn(header: string, field: ColumnSpec): string {
  const unit = squash(
    foldText(header)
      .split(/[ _/([]/)
      .at(-1) ?? '',
  );
  return unitSize(field, unit) ? unit : '';
}
