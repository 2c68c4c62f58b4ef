import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import * as pommel from 'pommel';
import { battleFile, FOLDER, rosterFile } from './inputs.ts';
import { node, POMMEL, printTable, timed } from './measure.ts';
import { yardstickFile } from './yardsticks.ts';

type Flags = Readonly<Record<string, string | readonly string[]>>;
type Feature = readonly [name: string, command: string, file: string, flags?: Flags];
type Call = (file: string, options: pommel.Options) => Promise<unknown>;

const FENCER = 'scenarios/martial/fencer-and-knight.yaml';
const ALLEY = 'scenarios/skirmish/alley.yaml';
const OUT = join(FOLDER, 'out');

function features(): Feature[] {
  const duel = yardstickFile('martial');
  const smart = ['fighters.swordsman.tactic=smart', 'fighters.spearman.tactic=smart'];
  return [
    ['`run`, 1,000 plain duels', 'run', duel, { duels: '1000' }],
    ['`run`, 10 M plain duels', 'run', duel, { duels: '1e7' }],
    ['`run`, 5 M duels with default tactics', 'run', duel, { duels: '5e6', set: smart }],
    [
      '`run`, grappling, 500,000 a matchup',
      'run',
      'scenarios/martial/grappler-and-striker.yaml',
      { duels: '5e5' },
    ],
    [
      '`run`, archery, 500,000 a matchup',
      'run',
      'scenarios/martial/archer-and-charge.yaml',
      { duels: '5e5' },
    ],
    ['`run`, eight against eight with terrain, 20,000 duels', 'run', battleFile(), { duels: '2e4' }],
    ['`run`, a martial sheet of 30 to ±1 point', 'run', rosterFile('martial', 30), { precision: '1%' }],
    [
      '`run`, a skirmish sheet of 200, 1,000 a matchup',
      'run',
      rosterFile('skirmish', 200),
      { duels: '1000' },
    ],
    ['`validate`, a sheet of 200', 'validate', rosterFile('martial', 200)],
    ['`replay`', 'replay', FENCER, { duel: '7' }],
    ['`compare`, 1 M duels', 'compare', duel, { set: ['fighters.swordsman.st=13'] }],
    [
      '`sweep`, 9 × 9 points of 100,000',
      'sweep',
      duel,
      { duels: '1e5', vary: ['fighters.swordsman.st=8..16', 'fighters.spearman.ht=8..16'] },
    ],
    ['`weights`, 1 M duels a stat', 'weights', duel, { fighter: 'swordsman' }],
    ['`tune`, one stat', 'tune', duel, { vary: ['fighters.swordsman.skills.broadsword=10..18'] }],
    ['`tune`, a skirmish sheet of 12', 'tune', rosterFile('skirmish', 12), { vary: ['weapons.*.damage=~2'] }],
    ['`coach`, one matchup, 100,000 duels', 'coach', duel, { set: smart, duels: '1e5' }],
    ['`worth`, teams with terrain', 'worth', ALLEY],
    ['`worth`, fencer and knight, 40,000 duels a rule', 'worth', FENCER, { duels: '4e4' }],
    ['`weights`, fencer and knight, 200,000 duels a stat', 'weights', FENCER],
    ['`robust`, the martial roster', 'robust', 'scenarios/martial/roster.yaml'],
    ['`price`, the martial roster', 'price', 'scenarios/martial/roster.yaml'],
    [
      '`build`, three attributes against that roster',
      'build',
      'scenarios/martial/roster.yaml',
      { budget: '100', vary: ['st', 'dx', 'ht'].map((key) => `fighters.soldier.${key}=9..15`) },
    ],
    ['`check`, a roster against its baseline', 'check', 'scenarios/skirmish/roster.yaml'],
  ];
}

/** The seconds that a library call takes, and the share of all cores' time that was spent playing duels. */
async function timeCall([, command, file, flags]: Feature): Promise<[number, number]> {
  let playing = 0;
  const onProgress = ({ threadSeconds }: pommel.Progress): void => {
    playing += threadSeconds;
  };
  const call = (pommel as unknown as Record<string, Call>)[command];
  const seconds = await timed(() => call(file, { ...flags, onProgress }));
  return [seconds, playing / (seconds * availableParallelism())];
}

function timeCommand([, command, file, flags = {}]: Feature, ...more: string[]): Promise<number> {
  const words = Object.entries(flags).flatMap(([flag, values]) =>
    [values].flat().map((value) => `--${flag}=${value}`),
  );
  return timed(() => node(POMMEL, command, file, ...words, ...more));
}

const inSeconds = (seconds: number): string => `${seconds.toFixed(2)} s`;

export async function benchFeatures(): Promise<void> {
  const rows: string[][] = [];
  for (const feature of features()) {
    const [library, share] = await timeCall(feature);
    const command = await timeCommand(feature, `--out=${OUT}`);
    rows.push([feature[0], inSeconds(library), `${(share * 100).toFixed(0)}%`, inSeconds(command)]);
  }
  printTable(
    'Every feature, on all cores',
    ['Job', 'Library', 'Playing duels', 'Command, with its report'],
    rows,
  );
}

export async function benchDrawing(): Promise<void> {
  const rows: string[][] = [];
  for (const fighters of [2, 12, 50]) {
    const played = join(FOLDER, `played-${fighters}`);
    await pommel.run(rosterFile('skirmish', fighters), { duels: 2000, out: played });
    const redraw: Feature = ['', 'report', join(played, 'result.json')];
    const seconds = [await timeCommand(redraw, `--out=${OUT}`)];
    for (const formats of ['csv,md', 'xlsx', 'svg', 'png'])
      seconds.push(await timeCommand(redraw, `--out=${OUT}`, `--export=${formats}`));
    rows.push([String(fighters), ...seconds.map(inSeconds)]);
  }
  printTable(
    'pommel report',
    ['Fighters', 'The page', 'With csv and md', 'With xlsx', 'With svg', 'With png'],
    rows,
  );
}
