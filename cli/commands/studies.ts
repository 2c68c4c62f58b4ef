import type { Command } from 'commander';
import { type CompareOptions, compare } from '../../library/compare.ts';
import { type SweepOptions, sweep, type WeightsOptions, weights } from '../../library/studies.ts';
import { collect, defaultOut, type Flags, perform, studyCommand } from '../study-command.ts';

export function addStudyCommands(program: Command): void {
  const rulesets: string[] = [];
  studyCommand(
    program,
    'compare <file> [new]',
    'What did my edit change? Give the edit with --set, an old file and a new one, or --old-ruleset.',
    'pommel compare duel.yaml --set fighters.swordsman.st=13',
  )
    .option('--old-ruleset <file>', "your game's code before the change; --ruleset is then its code after")
    .on('option:ruleset', (given: string) => rulesets.push(given))
    .action(async (file: string, newer: string | undefined, given: Flags & CompareOptions) => {
      // Like the two files, --ruleset twice gives the old and then the new.
      const flags = { oldRuleset: rulesets.at(-2), ...given };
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
