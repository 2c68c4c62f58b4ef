import type { Problem } from '../errors.ts';
import { child, type Data, isMap, placeAt } from '../scenario/places.ts';
import { suggest } from '../suggest.ts';
import { foldText, quote } from '../typed-text.ts';
import { meansBlank, squash } from './cell-text.ts';

/**
 * A row's text in a column that `rows:` names, both as typed and as translated. Undefined if its table has no
 * such column.
 */
export type Lookup = (column: string) => readonly string[] | undefined;

/** A column, and the values of which a row must have one. */
interface Condition {
  readonly column: string;
  readonly typed: readonly string[];
  readonly values: ReadonlySet<string>;
  readonly place: string | undefined;
}

/** Normalizes text for comparison. In text with digits, signs and points are kept. */
function comparable(text: string): string {
  if (meansBlank(text)) return '';
  if (!/\d/.test(text)) return squash(text);
  const folded = foldText(text).toLowerCase().replaceAll(' ', '');
  return /^\d+\.\d+$/.test(folded) ? String(Number(folded)) : folded;
}

/** A cell matches as a whole. A list such as `Light, Thrown` also matches by each of its words. */
const readingsOf = (text: string): string[] =>
  [text, ...(/\d/.test(text) ? [] : text.split(/[,;\n、]/))].map(comparable);

/** A scenario's `rows:`, which says which of a sheet's weapons to read. */
export class Selection {
  /** A row matches a list if it meets all the conditions of any one of its items. */
  private readonly only: Condition[][] | undefined;
  private readonly except: Condition[][];
  private readonly conditions: Condition[];
  /** What the rows so far hold in each column that is asked about. */
  private readonly seen = new Map<string, Set<string>>();

  constructor(scenario: Data) {
    const { rows } = scenario;
    const itemsOf = (value: unknown, path: string[]): Condition[][] =>
      [value].flat().map((item, index) => {
        const at = Array.isArray(value) ? [...path, index] : path;
        return Object.entries(isMap(item) ? item : { name: item }).map(([column, values]) => {
          const typed = [values].flat().map((one) => String(one ?? ''));
          const place = placeAt(scenario, isMap(item) ? [...at, column] : at);
          return { column, typed, values: new Set(typed.map(comparable)), place };
        });
      });
    const [only, except] = isMap(rows) ? [child(rows, 'only'), child(rows, 'except')] : [rows ?? undefined];
    this.only = only === undefined ? undefined : itemsOf(only, isMap(rows) ? ['rows', 'only'] : ['rows']);
    this.except = itemsOf(except ?? [], ['rows', 'except']);
    this.conditions = [...(this.only ?? []), ...this.except].flat();
  }

  keeps(lookup: Lookup): boolean {
    const readings = new Map<string, string[]>();
    for (const { column } of this.conditions) {
      const texts = readings.has(column) ? undefined : lookup(column);
      if (!texts) continue;
      readings.set(column, texts.flatMap(readingsOf));
      const seen = this.seen.get(column) ?? new Set();
      for (const text of texts) seen.add(text);
      this.seen.set(column, seen);
    }
    const meets = ({ column, values }: Condition): boolean =>
      readings.get(column)?.some((one) => values.has(one)) ?? false;
    const matches = (items: Condition[][]): boolean => items.some((conditions) => conditions.every(meets));
    return (!this.only || matches(this.only)) && !matches(this.except);
  }

  /** Reports each condition that no row has met, since it is most likely misspelt. */
  check(headers: readonly string[], problems: Problem[]): void {
    const held = new Map(
      [...this.seen].map(([column, texts]) => [column, new Set([...texts].flatMap(readingsOf))]),
    );
    for (const { column, typed, place } of this.conditions) {
      const seen = this.seen.get(column);
      const unmet = typed.filter((text) => !held.get(column)?.has(comparable(text)));
      if (!seen) {
        problems.push({
          place,
          message: `rows: the sheet has no column ${quote(column)}`,
          fix: suggest(column, headers),
        });
      } else if (unmet.length === typed.length || (unmet.length > 0 && column === 'name')) {
        const message = `rows: no row has the ${column} ${quote(unmet[0] ?? '')}`;
        problems.push({ place, message, fix: suggest(unmet[0] ?? '', [...seen].filter(Boolean)) });
      }
    }
  }
}
