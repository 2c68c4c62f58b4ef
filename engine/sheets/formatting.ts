// What a cell's formatting means for its value, the same in XLSX, ODS and Markdown.

import type { GridCell } from './grid.ts';

/** A part of a cell's text that is all in one style. */
export interface TextRun {
  readonly text: string;
  readonly struck?: boolean | undefined;
  readonly raised?: boolean | undefined;
}

const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/**
 * Superscript text is a footnote mark. Daggers, stars and signs stay, because they are part of values such as
 * `10†`.
 */
const asMark = (text: string): string =>
  text.replace(/[\p{L},()[\]]/gu, '').replace(/\d/g, (digit) => RAISED_DIGITS[Number(digit)]);

const joined = (runs: readonly TextRun[]): string => runs.map(({ text }) => text).join('');

/** A cell's text without what is struck out. If that is all of it, the cell is marked as struck. */
export function textCell(runs: readonly TextRun[]): GridCell {
  const kept = runs.filter(({ struck }) => !struck);
  if (joined(kept).trim() === '') return joined(runs).trim() && { text: joined(runs), struck: true };
  if (kept.every(({ text, raised }) => raised || text.trim() === '')) return joined(kept);
  const text = kept.map((run) => (run.raised ? asMark(run.text) : run.text)).join('');
  return kept.length < runs.length ? text.replace(/^\s*(?:→|⇒|[-=]>)/, '') : text;
}

const NO_WORDS = /^[\d\s.,'’/()%+−-]*(?:E[+-]?\d+)?$|^\D*$/;
const ONE_NUMBER = /^(\D*?)(\d(?:[\d\s.,'’]*\d)?)(\D*)$/;

/** Whether these digits are the number, rounded. They are not if the format scales it, as from grams to kilograms. */
function isRounded(digits: string, number: number): boolean {
  const shown = Number(digits.replace(/\D/g, ''));
  const places = [0, /\d*$/.exec(digits)?.[0].length ?? 0];
  return places.some((count) => Math.abs(Math.abs(number) * 10 ** count - shown) < 0.501);
}

/**
 * A number cell whose format displays it as `shown`. Words that the format adds, such as a unit, are kept, but
 * its rounding is undone.
 */
export function numberCell(value: number, shown: string, struck = false): GridCell {
  // A formula's result carries rounding noise that the spreadsheet does not show.
  const number = Number(value.toPrecision(15));
  if (NO_WORDS.test(shown))
    return { text: /\d/.test(shown) ? shown : `${number}`, exact: `${number}`, struck };
  const [, before, digits, after] = ONE_NUMBER.exec(shown) ?? [];
  if (!digits || !isRounded(digits, number)) return { text: shown, struck };
  const unsigned = (words: string): string => (number < 0 ? words.replace(/[-−()]/g, '') : words);
  return { text: shown, exact: `${unsigned(before)}${number}${unsigned(after)}`, struck };
}
