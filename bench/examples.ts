import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type Changes, run } from 'pommel';
import { parse } from 'yaml';
import { duelRate, interleavedMedians, millions, printTable, timed, times } from './measure.ts';

const DUELS = 2_000_000;

const LISTED = {
  actions: [{ do: 'drink', when: 'hp < 10' }, { do: 'swing', when: 'foe.reckless' }, 'lunge'],
};

const EXAMPLES: readonly [title: string, example: string, script: string, set: Changes][] = [
  ['tavern, best play', 'tavern', 'tavern', {}],
  [
    "tavern, the script's tactic",
    'tavern',
    'tavern',
    { 'fighters.regular.tactic': LISTED, 'fighters.stranger.tactic': LISTED },
  ],
  ['toy, written as prepare', 'toy-duel', 'toy', {}],
];

export async function benchExamples(): Promise<void> {
  const rows: string[][] = [];
  for (const [title, example, scriptName, set] of EXAMPLES) {
    const [file, ruleset] = [`examples/${example}.yaml`, `examples/${example}.ts`];
    const scenario = parse(readFileSync(file, 'utf8'));
    const { play } = await import(pathToFileURL(`bench/yardstick/${scriptName}.mjs`).href);
    const [script, pommel] = await interleavedMedians([
      async () => DUELS / (await timed(() => play(scenario, DUELS))),
      () => duelRate((options) => run(file, { ...options, ruleset, set, workers: 1, duels: 5 * DUELS })),
    ]);
    rows.push([title, millions(script), millions(pommel), times(pommel / script)]);
  }
  printTable("A user's game: duels per second, one core", ['Duel', 'Script', 'Pommel', 'Ratio'], rows);
}
