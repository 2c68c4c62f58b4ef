import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import { report, resultFile } from '../../library/report.ts';
import { defaultOut, type Flags, outputFlags, perform } from '../study-command.ts';

export function addReportCommand(program: Command): void {
  outputFlags(program.command('report <result>').description('Draw a result again, without playing.'))
    .option('--ruleset <file>', "the game of your own that played it, for the page's editor")
    .addHelpText('after', '\nExample:\n  pommel report pommel-out/duel/result.json --export png,xlsx')
    .action(async (path: string, flags: Flags) => {
      const file = await resultFile(path);
      // Beside a result of another name there may be a result.json that is not this one.
      const usualOut = basename(file) === 'result.json' ? dirname(file) : defaultOut(file, 'report');
      await perform(flags, usualOut, (options) => report(file, options));
    });
}
