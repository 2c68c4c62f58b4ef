// Times rosters with default tactics, in this release and an earlier one.
import { rosterFile } from './inputs.ts';
import { node, POMMEL, printTable, timed, times } from './measure.ts';

/** The flags for the earlier release, and for this one. */
const JOBS: readonly [name: string, weapons: number, before: string, now: string][] = [
  ['30 weapons, each win rate to ±1 point', 30, '--precision=1%', '--precision=1%'],
  ['30 weapons, each strength to ±1 point', 30, '--precision=1%', '--strength-precision=1%'],
  ['40 weapons, 1,000 duels a matchup', 40, '--duels=1000', '--duels=1000'],
];

export async function benchRelease(): Promise<void> {
  const earlier = process.env.POMMEL_RELEASE;
  if (!earlier) {
    console.log('\nSkipped "release": set POMMEL_RELEASE to the dist/pommel.js of an earlier release.');
    return;
  }
  const rows: string[][] = [];
  const known = new Map<string, number>();
  const secondsOf = async (...args: string[]): Promise<number> => {
    const seconds = known.get(String(args)) ?? (await timed(() => node(...args, '--json')));
    known.set(String(args), seconds);
    return seconds;
  };
  for (const [name, weapons, before, now] of JOBS) {
    const file = rosterFile('martial', weapons);
    const [old, own] = [
      await secondsOf(earlier, 'run', file, before),
      await secondsOf(POMMEL, 'run', file, now),
    ];
    rows.push([name, `${old.toFixed(1)} s`, `${own.toFixed(1)} s`, times(own / old)]);
  }
  printTable('Martial sheets with default tactics', ['Job', 'Earlier release', 'This one', 'Ratio'], rows);
}
