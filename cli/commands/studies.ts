import type { Command } from 'commander';
import { compare, type SweepOptions, sweep, type WeightsOptions, weights } from '../../library/studies.ts';
import { collect, defaultOut, type Flags, perform, studyCommand } from '../study-command.ts';

export function addStudyCommands(program: Command): void {
  studyCommand(
    program,
    'compare <file> [new]',
    'What did my edit change? Give the edit with --set, or an old file and a new one.',
    'pommel compare duel.yaml --set fighters.swordsman.st=13',
  ).action(async (file: string, newer: string | undefined, flags: Flags) => {
    await perform(flags, defaultOut(newer ?? file, 'compare'), (options) =>
      newer === undefined ? compare(file, options) : compare(file, newer, options),
    );
  });

  studyCommand(
    program,
    'sweep <file>',
    'Where does it flip?',
    'pommel sweep duel.yaml --vary fighters.swordsman.st=8..16',
  )
    .option('--vary <path=range>', 'an axis: path=8..16, path=x,y,z or path=~2 (once or twice)', collect)
    .action(async (file: string, flags: Flags & SweepOptions) => {
      await perform(flags, defaultOut(file, 'sweep'), (options) => sweep(file, options));
    });

  studyCommand(
    program,
    'weights <file>',
    'What is one point of each stat worth?',
    'pommel weights duel.yaml --fighter swordsman',
  )
    .option('--fighter <name>', 'whose stats to step (default: the first fighter)')
    .option('--matchup <x,y>', 'only this matchup (default: the mean over all of its own)')
    .action(async (file: string, flags: Flags & WeightsOptions) => {
      await perform(flags, defaultOut(file, 'weights'), (options) => weights(file, options));
    });
}
