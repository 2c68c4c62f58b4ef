import type { Command } from 'commander';
import { init, schema } from '../../library/starters.ts';

const isScenario = (word: string | undefined): boolean => /\.ya?ml$/i.test(word ?? '');

export function addStarterCommands(program: Command): void {
  program
    .command('init')
    .description('Write a short, commented scenario to start from.')
    .argument('[ruleset]', 'martial (default) or skirmish')
    .argument('[file]', 'where to write it (default: RULESET.yaml)')
    .option('--ruleset <name>', 'the same as the argument')
    .addHelpText('after', '\nExample:\n  pommel init skirmish duel.yaml')
    .action(async (first: string | undefined, second: string | undefined, flags: { ruleset?: string }) => {
      const [ruleset, file] = isScenario(first) ? [second, first] : [first, second];
      const written = await init(ruleset ?? flags.ruleset, file);
      process.stdout.write(`Wrote ${written}. Play it with: pommel run ${written}\n`);
    });

  program
    .command('schema')
    .description('Print the JSON Schema of a scenario, for editors.')
    .argument('[ruleset]', 'martial or skirmish (default: both)')
    .option('--ruleset <name>', 'the same as the argument')
    .addHelpText('after', '\nExample:\n  pommel schema martial')
    .action((ruleset: string | undefined, flags: { ruleset?: string }) => {
      process.stdout.write(`${JSON.stringify(schema(ruleset ?? flags.ruleset), null, 2)}\n`);
    });
}
