import type { Problem } from '../errors.ts';
import { foldText, quote } from '../typed-text.ts';
import type { SheetCell } from './format.ts';

/** Stands in for a formula whose result the workbook does not hold. */
export const UNCOMPUTED = '#UNCOMPUTED!';

const NOTHING = /^(?:[-ー]{0,3}|none|n\/?a|null|なし|無し?)$/i;
const DITTO = /^(?:["”〃]|''|ditto|同上)$/i;
const ERROR = /^#(?:N\/A|[A-Z/0]+[!?])$/;

const MONTH = '(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|ene|abr|avr|fév)[a-z]{0,6}\\.?';
const DATE = new RegExp(
  `^(?:\\d{1,2}[-/. ]+${MONTH}|${MONTH}[-/ ]+\\d|(?:\\d+年)?\\d+月\\d+日|\\d{1,4}([-/.])\\d{1,2}\\1\\d{2,4}(?:$|[ t])|[34]\\d{4}$)`,
  'i',
);

/** `–`, `none`, `なし`: what people write in place of a blank. */
export const meansBlank = (text: string): boolean => NOTHING.test(foldText(text));

export const isDitto = (text: string): boolean => DITTO.test(text);

/** Ask this only of a cell that failed to parse, since `13/13/12` may well be three numbers. */
export const looksLikeDate = (text: string): boolean => DATE.test(foldText(text));

export function dateProblem({ text, place }: SheetCell): Problem {
  return {
    place,
    message: `${quote(text)} is a date: a spreadsheet turns what is typed as 1-2 or 1/4 into one`,
    fix: 'Format the cell as text, and type it again.',
  };
}

/** The problem with a cell whose formula has an error or no stored result. Undefined for any other cell. */
export function formulaProblem({ text, place }: SheetCell): Problem | undefined {
  if (text === UNCOMPUTED) {
    const fix =
      'Open the workbook in a spreadsheet program, recalculate all (Ctrl+Shift+F9 in LibreOffice), and save it.';
    return { place, message: 'this formula was saved without its result', fix };
  }
  return ERROR.test(text)
    ? { place, message: `this formula gives ${text}`, fix: 'Correct the formula.' }
    : undefined;
}

/** A name as it reads: on one line, with full-width letters and digits made plain. */
export function nameText(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[０-９Ａ-Ｚａ-ｚ]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ');
}

/** Normalizes a header, unit or tab name for comparison: lower case, without spaces or punctuation. */
export function squash(text: string): string {
  return foldText(text.slice(0, 200))
    .toLowerCase()
    .replace(/[ _.:*()[\]/・⁄-]/g, '');
}

/** A name or a header as it must be written inside YAML's brackets, quoted if need be. */
export function yamlText(text: string): string {
  const isPlain = /^\p{L}[\p{L}\d ()./+-]*$/u.test(text) && !/^(?:null|true|false)$/i.test(text);
  return isPlain ? text : `'${text.replaceAll("'", "''")}'`;
}
