import type { Command } from 'commander';
import { type ReplayOptions, replay, run } from '../../library/run.ts';
import { defaultOut, type Flags, perform, studyCommand } from '../study-command.ts';

export function addRunCommands(program: Command): void {
  studyCommand(
    program,
    'run <file>',
    'Who beats whom, and how?',
    'pommel run duel.yaml --precision 0.5%',
  ).action(async (file: string, flags: Flags) => {
    await perform(flags, defaultOut(file, 'run'), (options) => run(file, options));
  });

  studyCommand(
    program,
    'replay <file>',
    'What happened in that duel, die by die?',
    'pommel replay duel.yaml --duel 42',
  )
    .option('--duel <index>', 'which duel, counting from 0', '0')
    .option('--matchup <x,y>', 'which matchup (default: the first)')
    .option('--stream <name>', 'a supply of dice that an error in a search has named')
    .action(async (file: string, flags: Flags & ReplayOptions) => {
      await perform(flags, undefined, (options) => replay(file, options));
    });
}
