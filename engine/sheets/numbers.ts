import { foldText, quote, TextError } from '../typed-text.ts';
import { squash } from './cell-text.ts';

export interface NumberStyle {
  /** In a price, three digits after a mark are thousands. Elsewhere they are decimals. */
  readonly isPrice: boolean;
  /** The sheet's other numbers, such as `1,5`, show that its decimal mark is a comma. */
  readonly decimalComma: boolean;
  /** A workbook holds it as a number, so its point is a decimal point. */
  readonly isExact: boolean;
}

export interface Amount {
  readonly number: number;
  /** Normalized by `squash`. Empty if the cell names no unit. */
  readonly unit: string;
}

const AMOUNT = /^([^\d.,+-]{0,12})([+-]?) ?([.,]?\d(?:[\d.,'’ _/⁄]*\d)?(?:e[+-]?\d{1,3})?)(\D{0,20})$/i;
const FRACTION = /^(?:(\d+) )?(\d+) ?[/⁄] ?(\d+)$/;
const ONE_GROUP = /^[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^[1-9]\d{0,2}([.,'’ _])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?$/;
const PLAIN = /^(?:\d+|\d*[.,]\d+)(?:e[+-]?\d+)?$/i;

function fractionOf(digits: string): number | undefined {
  const [, whole = 0, over, under] = FRACTION.exec(digits) ?? [];
  return Number(over) < Number(under) ? Number(whole) + Number(over) / Number(under) : undefined;
}

/** `1/4 lb.`, as against `3/3`, which is a value for each of two attacks. */
export function isFraction(text: string): boolean {
  return fractionOf(AMOUNT.exec(foldText(text))?.[3] ?? '') !== undefined;
}

/** Whether a number can only be read with a comma as its decimal mark. */
export function hasDecimalComma(text: string): boolean {
  return /\d,(?:\d{1,2}|\d{4,})(?![\d,.])/.test(text.slice(0, 100));
}

function sizeOf(
  digits: string,
  typed: string,
  { isPrice, decimalComma, isExact }: NumberStyle,
): number | undefined {
  if (isExact && PLAIN.test(digits)) return Number(digits);
  const mark = ONE_GROUP.exec(digits)?.[1];
  if (mark) {
    const [large, small] = [Number(digits.replace(mark, '')), Number(digits.replace(mark, '.'))];
    if (isPrice ? mark === ',' || decimalComma : (mark === ',') === decimalComma)
      return isPrice ? large : small;
    throw new TextError(`${quote(typed)} could be ${large} or ${small}`, 'Write the one that is meant.');
  }
  if (PLAIN.test(digits)) return Number(digits.replace(',', '.'));
  const [grouped, separator, decimals] = GROUPED.exec(digits) ?? [];
  if (!grouped && isPrice) return undefined;
  return grouped
    ? Number(digits.replaceAll(separator, '').replace(',', decimals ? '.' : ''))
    : fractionOf(digits);
}

/** Reads `$1,300`, `10$`, `3 lbs.`, `1/4 lb.`, `1.5kg` or `1,5`. */
export function readAmount(typed: string, style: NumberStyle): Amount {
  const [, before, sign, digits, after] = AMOUNT.exec(foldText(typed)) ?? [];
  const size = digits === undefined ? undefined : sizeOf(digits, typed, style);
  if (size === undefined) {
    throw new TextError(`${quote(typed)} is not a number`, 'Write one, or leave the cell blank.');
  }
  return { number: sign === '-' && size ? -size : size, unit: squash(before + after) };
}
