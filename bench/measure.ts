import { spawnSync } from 'node:child_process';
import type { Options, Progress } from 'pommel';
import { median } from 'simple-statistics';

const ROUNDS = 5;

/** Seconds that some work takes. */
export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Interleaves the measurements, so that a busy moment affects them equally, and returns each one's median. */
export async function interleavedMedians(
  measurements: readonly (() => Promise<number>)[],
  rounds = ROUNDS,
): Promise<number[]> {
  const samples: number[][] = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, measurement] of measurements.entries()) samples[at].push(await measurement());
  }
  return samples.map((sample) => median(sample));
}

/** Duels per second of a one-stage call, without start-up: timed from when the `warmUp` share has been played. */
export async function duelRate(call: (options: Options) => Promise<unknown>, warmUp = 0.2): Promise<number> {
  let first: [played: number, time: number] | undefined;
  let last = [0, 0];
  await call({
    onProgress: ({ played, planned }: Progress): void => {
      last = [played, performance.now()];
      if (played >= planned * warmUp) first ??= [played, last[1]];
    },
  });
  return first ? (1000 * (last[0] - first[0])) / (last[1] - first[1]) : Number.NaN;
}

/** Runs Node to its end, and gives what it wrote to stderr. */
export function node(...args: string[]): string {
  const { status, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}:\n${stderr}`);
  return stderr;
}

export const POMMEL = 'dist/pommel.js';

/** The most memory that a program held, in megabytes. */
export function peakMegabytesOf(program: string, ...args: string[]): number {
  const report = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const lines = node('--import', `data:text/javascript,${report}`, program, ...args)
    .trim()
    .split('\n');
  return Number(lines.at(-1)) / 1024;
}

export const peakMegabytes = (...args: string[]): number => peakMegabytesOf(POMMEL, ...args);

export function printTable(
  title: string,
  head: readonly string[],
  rows: readonly (readonly string[])[],
): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

export const millions = (count: number): string => `${(count / 1e6).toFixed(2)} M`;
export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
