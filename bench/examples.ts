import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { run } from 'pommel';
import { parse } from 'yaml';
import { millions, pace, printTable, sideBySide, timed, times } from './measure.ts';

export async function benchToy(): Promise<void> {
  const scenario = parse(readFileSync('examples/toy-duel.yaml', 'utf8'));
  const { play } = await import(pathToFileURL('bench/yardstick/toy.mjs').href);
  const [ruleset, duels] = ['examples/toy-duel.ts', 1_000_000];
  const [script, pommel] = await sideBySide([
    async () => duels / (await timed(() => play(scenario, duels))),
    () => pace((options) => run(scenario, { ...options, ruleset, workers: 1, duels: 5 * duels })),
  ]);
  printTable(
    "A user's ruleset: duels per second, one core",
    ['Duel', 'Script', 'Pommel', 'Ratio'],
    [['toy', millions(script), millions(pommel), times(pommel / script)]],
  );
}
