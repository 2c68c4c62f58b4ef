import { type Options, run, sweep } from 'pommel';
import { rosterFile } from './inputs.ts';
import { duelRate, millions, peakMegabytes, printTable, timed, times } from './measure.ts';

/** Compares many short matchups with the same matchups played long, to show the cost of starting a matchup. */
export async function benchRosters(): Promise<void> {
  const rows: string[][] = [];
  for (const ruleset of ['martial', 'skirmish'] as const) {
    const file = rosterFile(ruleset, 30);
    const playing = (more: Options) => (options: Options) => run(file, { ...options, ...more });
    const long = await duelRate(playing({ duels: 50_000 }), 0.02);
    const short = await duelRate(playing({ precision: '1%' }), 0.02);
    const swept = await duelRate(
      (options) =>
        sweep(file, {
          ...options,
          precision: '1%',
          vary: [`fighters.hero.armor.${ruleset === 'martial' ? 'dr' : 'points'}=2,3`],
        }),
      0.02,
    );
    rows.push([
      ruleset,
      millions(long),
      `${millions(short)} (${times(short / long)})`,
      `${millions(swept)} (${times(swept / long)})`,
    ]);
  }
  printTable(
    'Duels per second on a sheet of 30',
    ['Ruleset', '50,000 a matchup', '`run` to ±1 point', '`sweep` to ±1 point'],
    rows,
  );

  const growth: string[][] = [];
  for (const weapons of [20, 64, 200]) {
    let peak = 0;
    const seconds = await timed(() => {
      peak = peakMegabytes(
        'run',
        rosterFile('martial', weapons),
        '--duels=1000',
        '--out=pommel-out/bench/out',
      );
    });
    growth.push([
      String(weapons),
      String((weapons * (weapons - 1)) / 2),
      `${seconds.toFixed(1)} s`,
      `${peak.toFixed(0)} MB`,
    ]);
  }
  printTable(
    'Martial sheets at 1,000 duels a matchup, report included',
    ['Weapons', 'Matchups', 'Time', 'Peak memory'],
    growth,
  );
}
