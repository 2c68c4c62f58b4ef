import { type Command, Option } from 'commander';
import type { CheckOptions } from '../../library/check/options.ts';
import { check } from '../../library/check.ts';
import { Exit } from '../exit.ts';
import { type Flags, perform, studyCommand } from '../study-command.ts';

const EXITS = { pass: Exit.Done, fail: Exit.Failed, inconclusive: Exit.Inconclusive };

export function addCheckCommand(program: Command): void {
  studyCommand(
    program,
    'check <files...>',
    'Is the balance still what we promised? Takes files or folders. Exits 0 (pass), 1 (fail) or 3 (inconclusive).',
    'pommel check scenarios --junit balance.xml',
  )
    // Each new baseline would set off the next run.
    .addOption(new Option('--update', 'accept the present balance: write each baseline').conflicts('watch'))
    .option('--require-baseline', 'refuse a scenario whose baseline is missing')
    .option('--tolerance <rate>', 'how far a rate may drift (default: 1%)')
    .option('--mean-tolerance <share>', 'how far a mean may drift, as a share of itself (default: 2%)')
    .option('--error-budget <rate>', 'the chance of a false failure, and of a false pass (default: 1%)')
    .option('--junit <file>', 'write a JUnit report')
    .option('--markdown <file>', 'write a pull-request comment or job summary')
    .action(async (files: string[], flags: Flags & CheckOptions) => {
      await perform(flags, undefined, async (options) => {
        const result = await check(files, options);
        // Set before printing, so that a reader who closes the pipe early does not turn a failure into a pass.
        process.exitCode = EXITS[result.verdict];
        return result;
      });
    });
}
