import type { Command } from 'commander';
import { initGame, type NewGame } from '../../library/new-game.ts';
import { isShipped } from '../../library/plugins.ts';
import { init, schema } from '../../library/starters.ts';
import { shellLine } from '../../reports/format.ts';
import { warn } from '../exit.ts';
import { print } from '../stdout.ts';

interface Flags {
  readonly ruleset?: string;
  readonly game?: string;
  readonly force?: boolean;
}

const isScenario = (word: string | undefined): boolean => /\.ya?ml$/i.test(word ?? '');

function tellOfGame({ game, scenario, test }: NewGame): Promise<void> {
  const lines = [
    `Wrote the game ${game}${test ? `, the scenario ${scenario} and the test ${test}` : ` and the scenario ${scenario}`}.`,
    `Play it: ${shellLine(['pommel', 'run', scenario, '--ruleset', game])}`,
    ...(test ? [`Test it: ${shellLine(['node', '--test', test])}`] : []),
  ];
  return print(`${lines.join('\n')}\n`);
}

export function addStarterCommands(program: Command): void {
  program
    .command('init')
    .description('Write a short, commented scenario to start from, or a whole game.')
    .argument('[ruleset]', 'martial (default), skirmish, d20, or the file or package of your own')
    .argument('[file]', 'where to write it (default: RULESET.yaml)')
    .option('--ruleset <name>', 'the same as the argument')
    .option(
      '--game <file>',
      'write a game of your own there, with a scenario and a test; after d20, a copy of d20',
    )
    .option('--force', 'replace the files if they exist')
    .addHelpText('after', '\nExamples:\n  pommel init skirmish duel.yaml\n  pommel init --game my-game.ts')
    .action(async (first: string | undefined, second: string | undefined, flags: Flags) => {
      const [ruleset, file] = isScenario(first) ? [second, first] : [first, second];
      const given = ruleset ?? flags.ruleset;
      const options = { force: flags.force, onNotice: warn };
      if (flags.game !== undefined)
        return tellOfGame(await initGame(flags.game, { ...options, from: given, scenario: file }));
      const written = await init(given, file, options);
      const own = given === undefined || isShipped(given) ? [] : ['--ruleset', given];
      await print(`Wrote ${written}. Play it with: ${shellLine(['pommel', 'run', written, ...own])}\n`);
    });

  program
    .command('schema')
    .description('Print the JSON Schema of a scenario, for editors.')
    .argument(
      '[ruleset]',
      'martial, skirmish, d20, or the file or package of your own (default: the first three)',
    )
    .option('--ruleset <name>', 'the same as the argument')
    .addHelpText('after', '\nExample:\n  pommel schema martial')
    .action(async (ruleset: string | undefined, flags: Flags) => {
      await print(`${JSON.stringify(await schema(ruleset ?? flags.ruleset), null, 2)}\n`);
    });
}
