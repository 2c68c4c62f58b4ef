// Times rosters with default tactics, in this release and an earlier one.
import { join } from 'node:path';
import { cached } from '../engine/collections.ts';
import { FOLDER, rosterFile } from './inputs.ts';
import { POMMEL, peakMegabytesOf, printTable, timed } from './measure.ts';

/** The flags for the earlier release, and for this one. */
const JOBS: readonly [name: string, weapons: number, before: string, now: string][] = [
  ['30 weapons, each win rate to ±1 point', 30, '--precision=1%', '--precision=1%'],
  ['30 weapons, each strength to ±1 point', 30, '--precision=1%', '--strength-precision=1%'],
  ['200 weapons, 1,000 duels a matchup', 200, '--duels=1000', '--duels=1000'],
];

async function timeAndPeak(program: string, ...args: string[]): Promise<string> {
  let peak = 0;
  const out = join(FOLDER, program === POMMEL ? 'out' : 'earlier-out');
  const seconds = await timed(() => {
    peak = peakMegabytesOf(program, 'run', ...args, `--out=${out}`);
  });
  return `${seconds.toFixed(1)} s, ${peak.toFixed(0)} MB`;
}

export async function benchRelease(): Promise<void> {
  const earlier = process.env.POMMEL_RELEASE;
  if (!earlier) {
    console.log('\nSkipped "release": set POMMEL_RELEASE to the dist/pommel.js of an earlier release.');
    return;
  }
  const rows: string[][] = [];
  const known = new Map<string, Promise<string>>();
  for (const [name, weapons, before, now] of JOBS) {
    const file = rosterFile('martial', weapons);
    rows.push([
      name,
      await cached(known, `${file} ${before}`, () => timeAndPeak(earlier, file, before)),
      await timeAndPeak(POMMEL, file, now),
    ]);
  }
  printTable(
    'Martial sheets with default tactics, report included',
    ['Job', 'Earlier release', 'This one'],
    rows,
  );
}
