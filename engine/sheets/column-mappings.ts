import type { Problem } from '../errors.ts';
import { type Data, placesOf } from '../scenario/places.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { squash } from './cell-text.ts';
import type { ColumnSpec, SheetLayout } from './layout.ts';

/**
 * One line of a scenario's `columns:`. With no header, the key has no column. With no field, the column is not
 * used.
 */
export interface ColumnMapping {
  readonly field: ColumnSpec | undefined;
  readonly header: string | undefined;
  readonly place: string | undefined;
}

const LEAVE_OUT = /^(?:none|ignore|null|false)$/i;

/** Reads `columns:`, whose lines may run either way: `damage: Harm` or `Harm: damage`. */
export function readMappings(
  columns: Data,
  { fields, headers, noun }: SheetLayout,
  problems: Problem[],
): ColumnMapping[] {
  return Object.entries(columns).flatMap(([left, value]): ColumnMapping[] => {
    const right = String(value);
    const place = placesOf(columns, left)?.key;
    const forward = (field: ColumnSpec | undefined): ColumnMapping | undefined =>
      field && { field, header: LEAVE_OUT.test(right) ? undefined : right, place };
    const backward = (field: ColumnSpec | undefined): ColumnMapping | undefined =>
      field && { field, header: left, place };
    const choice =
      forward(fields.get(left)) ??
      backward(fields.get(right)) ??
      (LEAVE_OUT.test(right) ? { field: undefined, header: left, place } : undefined) ??
      forward(headers.get(squash(left))) ??
      backward(headers.get(squash(right)));
    if (choice) return [choice];
    const fix = suggest(left, [...fields.keys()]);
    problems.push({ place, message: `columns: ${quote(left)} is not a key of a ${noun}`, fix });
    return [];
  });
}
