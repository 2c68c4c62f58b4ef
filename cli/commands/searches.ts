import type { Command } from 'commander';
import { type TuneResult, whereWritten } from '../../engine/studies/tune.ts';
import { coach, type FocusOptions, type TuneOptions, tune, worth } from '../../library/searches.ts';
import type { Report } from '../../reports/report.ts';
import { collect, defaultOut, type Flags, perform, studyCommand } from '../study-command.ts';

/** Only the terminal says where each value was written: a result and its page hold no file's path. */
function withPlaces(report: Report, { changes }: TuneResult): Report {
  const sections = report.sections.map((section) => ({
    ...section,
    tables: (section.tables ?? []).map((table) => {
      if (table.name !== 'changes') return table;
      const isKept = (_: unknown, at: number): boolean => table.columns[at].label !== 'Cell';
      return {
        ...table,
        columns: [...table.columns.filter(isKept), { label: 'Written at', unit: 'text' as const }],
        rows: table.rows.map((row, at) => [...row.filter(isKept), whereWritten(changes[at]) ?? '']),
      };
    }),
  }));
  return { ...report, sections };
}

export function addSearchCommands(program: Command): void {
  studyCommand(
    program,
    'tune <file>',
    'What is the smallest change that meets "expect", or else makes every matchup fair?',
    "pommel tune roster.yaml --vary 'weapons.*.damage=~2'",
  )
    .option('--vary <path=range>', 'what may change: path=8..16, path=x,y,z or path=~2 (repeatable)', collect)
    .action(async (file: string, flags: Flags & TuneOptions) => {
      await perform(flags, defaultOut(file, 'tune'), (options) => tune(file, options), withPlaces);
    });

  const focused = [
    ['coach', 'Is this the weapon, or how it was played?', coach],
    ['worth', 'What is each rule worth to a fighter?', worth],
  ] as const;
  for (const [name, question, call] of focused) {
    studyCommand(program, `${name} <file>`, question, `pommel ${name} duel.yaml --fighter swordsman`)
      .option('--matchup <x,y>', 'only this matchup')
      .option('--fighter <name>', 'only this fighter')
      .action(async (file: string, flags: Flags & FocusOptions) => {
        await perform(flags, defaultOut(file, name), async (options) => call(file, options));
      });
  }
}
