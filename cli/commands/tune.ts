import { whereWritten } from '../../engine/studies/tune.ts';
import type { Report } from '../../reports/report.ts';
import type { Result } from '../../reports/studies.ts';

/** Only the terminal says where each value that `tune` changes was written: a result and its page hold no file's path. */
export function withPlaces(report: Report, result: Result): Report {
  if (result.command !== 'tune') return report;
  const sections = report.sections.map((section) => ({
    ...section,
    tables: (section.tables ?? []).map((table) => {
      if (table.name !== 'changes') return table;
      const isKept = (_: unknown, at: number): boolean => table.columns[at].label !== 'Cell';
      return {
        ...table,
        columns: [...table.columns.filter(isKept), { label: 'Written at', unit: 'text' as const }],
        rows: table.rows.map((row, at) => [...row.filter(isKept), whereWritten(result.changes[at]) ?? '']),
      };
    }),
  }));
  return { ...report, sections };
}
