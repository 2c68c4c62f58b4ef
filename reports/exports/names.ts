import { STUDIES, type StudyName } from '../studies.ts';
import type { Format } from './formats.ts';

const METHOD_TABLES = /profiles|inputs|assumptions|definitions/;

/** Whether a command's charts and exports, in these formats, may include a file of this name. */
export function mayExport(command: StudyName, formats: ReadonlySet<Format>, file: string): boolean {
  const [, stem = '', ending] = /^([^.]+)\.(.+)$/.exec(file) ?? [];
  const isAmong = (names: RegExp | undefined): boolean =>
    names !== undefined && new RegExp(`^(?:${names.source})$`).test(stem);
  const { charts, tables } = STUDIES[command];
  if (ending === 'vl.json') return isAmong(charts);
  // A table that is too large for the workbook is written as CSV.
  if (!formats.has(ending as Format) && !(ending === 'csv' && formats.has('xlsx'))) return false;
  if (ending === 'csv') return isAmong(tables) || isAmong(METHOD_TABLES);
  return ending === 'svg' || ending === 'png' ? isAmong(charts) : stem === 'report';
}
