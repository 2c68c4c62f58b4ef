import type { Command } from 'commander';
import { isShipped } from '../../library/plugins.ts';
import { init, schema } from '../../library/starters.ts';
import { shellLine } from '../../reports/format.ts';
import { warn } from '../exit.ts';
import { print } from '../stdout.ts';

interface Flags {
  readonly ruleset?: string;
  readonly force?: boolean;
}

const isScenario = (word: string | undefined): boolean => /\.ya?ml$/i.test(word ?? '');

export function addStarterCommands(program: Command): void {
  program
    .command('init')
    .description('Write a short, commented scenario to start from.')
    .argument('[ruleset]', 'martial (default), skirmish, or the file or package of your own')
    .argument('[file]', 'where to write it (default: RULESET.yaml)')
    .option('--ruleset <name>', 'the same as the argument')
    .option('--force', 'replace the scenario and its schema if they exist')
    .addHelpText('after', '\nExample:\n  pommel init skirmish duel.yaml')
    .action(async (first: string | undefined, second: string | undefined, flags: Flags) => {
      const [ruleset, file] = isScenario(first) ? [second, first] : [first, second];
      const given = ruleset ?? flags.ruleset;
      const written = await init(given, file, { force: flags.force, onNotice: warn });
      const own = given === undefined || isShipped(given) ? [] : ['--ruleset', given];
      await print(`Wrote ${written}. Play it with: ${shellLine(['pommel', 'run', written, ...own])}\n`);
    });

  program
    .command('schema')
    .description('Print the JSON Schema of a scenario, for editors.')
    .argument('[ruleset]', 'martial, skirmish, or the file or package of your own (default: the first two)')
    .option('--ruleset <name>', 'the same as the argument')
    .addHelpText('after', '\nExample:\n  pommel schema martial')
    .action(async (ruleset: string | undefined, flags: Flags) => {
      await print(`${JSON.stringify(await schema(ruleset ?? flags.ruleset), null, 2)}\n`);
    });
}
