import type { Command } from 'commander';
import type { CheckOptions } from '../../library/check/options.ts';
import { check } from '../../library/check.ts';
import { Exit } from '../exit.ts';
import { type Flags, perform, studyCommand } from '../study-command.ts';

const EXITS = { pass: Exit.Done, fail: Exit.Failed, inconclusive: Exit.Inconclusive };

export function addCheckCommand(program: Command): void {
  const command = studyCommand(program, 'check', '<files...>');
  // Each new baseline would set off the next run.
  command.options.find(({ long }) => long === '--update')?.conflicts('watch');
  command.action(async (files: string[], flags: Flags & CheckOptions) => {
    await perform(flags, undefined, async (options) => {
      const result = await check(files, options);
      // Set before printing, so that a reader who closes the pipe early does not turn a failure into a pass.
      process.exitCode = EXITS[result.verdict];
      return result;
    });
  });
}
