import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { run } from 'pommel';
import { parseDocument } from 'yaml';
import { duelRate, interleavedMedians, millions, printTable, timed, times } from './measure.ts';

type Changes = Readonly<Record<string, unknown>>;

/** The two yardstick duels, and variations within what their scripts can play. */
const DUELS: readonly [ruleset: string, name: string, changes: Changes][] = [
  ['martial', 'as it is', {}],
  [
    'martial',
    'in plate, from 6 hexes',
    {
      'fighters.swordsman.armor': { pd: 4, dr: 6 },
      'fighters.spearman.armor': { pd: 3, dr: 4 },
      'arena.distance': 6,
    },
  ],
  [
    'martial',
    'ST 16 mace, no armor',
    {
      'fighters.swordsman.st': 16,
      'weapons.broadsword.attacks.0.damage': 'sw+3 cr',
      'fighters.spearman.armor': { pd: 0, dr: 0 },
    },
  ],
  ['skirmish', 'as it is', {}],
  ['skirmish', 'on a d20', { 'rules.check': '1d20' }],
  [
    'skirmish',
    'two swords, 3d6, 25 wounds',
    {
      'rules.check': '3d6',
      'fighters.swordsman.off_hand': 'sword',
      'fighters.swordsman.shield': undefined,
      'fighters.halberdier.wounds': 25,
    },
  ],
];

export const yardstickFile = (ruleset: string): string => `scenarios/yardstick/${ruleset}.yaml`;

function vary(ruleset: string, changes: Changes): object {
  const document = parseDocument(readFileSync(yardstickFile(ruleset), 'utf8'));
  for (const [path, value] of Object.entries(changes)) {
    if (value === undefined) document.deleteIn(path.split('.'));
    else document.setIn(path.split('.'), value);
  }
  return document.toJS();
}

/** How many of a script's independent duels one of Pommel's is worth, judged by the width of its interval. */
async function varianceRatio(scenario: object): Promise<number> {
  const { matchups } = await run(scenario, { duels: 1_000_000 });
  const [{ duels, sides }] = matchups;
  const { value, low, high } = sides.a.win_rate;
  return (value * (1 - value)) / duels / ((high - low) / 2 / 1.96) ** 2;
}

export async function benchYardsticks(): Promise<void> {
  const rows: string[][] = [];
  for (const [index, [ruleset, name, changes]] of DUELS.entries()) {
    const scenario = vary(ruleset, changes);
    // A copy of the script per duel, so that each is compiled for that duel alone, as a designer's would be.
    const { play } = await import(`${pathToFileURL(`bench/yardstick/${ruleset}.mjs`)}?${index}`);
    const duels = Math.ceil((0.4 * 100_000) / (await timed(() => play(scenario, 100_000))));
    const [script, pommel] = await interleavedMedians([
      async () => duels / (await timed(() => play(scenario, duels))),
      () => duelRate((options) => run(scenario, { ...options, workers: 1, duels: 5 * duels })),
    ]);
    const [speed, fewer] = [pommel / script, await varianceRatio(scenario)];
    rows.push([
      `${ruleset}, ${name}`,
      millions(script),
      millions(pommel),
      ...[speed, fewer, speed * fewer].map(times),
    ]);
  }
  printTable(
    'Time to an interval of a given width on a win rate, one core',
    [
      'Duel',
      'Script, duels a second',
      'Pommel',
      'Ratio of speeds',
      'Ratio of variances',
      'Answer comes sooner by',
    ],
    rows,
  );
}
