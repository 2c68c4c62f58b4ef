import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ownFile } from '../engine/files/package.ts';

export const YARDSTICKS = {
  martial: ownFile('scenarios/yardstick/martial.yaml'),
  skirmish: ownFile('scenarios/yardstick/skirmish.yaml'),
};

/** Starts the compiled command, as a user would. */
export function startPommel(args: string[], cwd?: string, nodeFlags: string[] = [], env = {}) {
  const child = spawn(process.execPath, [...nodeFlags, ownFile('dist/pommel.js'), ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  const [stdout, stderr] = [child.stdout, child.stderr].map(async (stream) =>
    Buffer.concat(await stream.toArray()).toString(),
  );
  const ended = once(child, 'close').then(async ([code]) => ({
    code,
    stdout: await stdout,
    stderr: await stderr,
  }));
  return { child, ended };
}

export const pommel = (...args: Parameters<typeof startPommel>) => startPommel(...args).ended;

/** A documented command line as a shell would split it. */
export const wordsOf = (line: string) =>
  line.match(/'[^']*'|"[^"]*"|\S+/g)!.map((word) => word.replace(/^(['"])(.*)\1$/, '$2'));

const TELL_PEAK = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(String(process.resourceUsage().maxRSS)));`;

/** Runs the command, and gives the most memory that it held. */
export async function pommelWithPeak(args: string[], cwd?: string) {
  const { stdout, stderr } = await pommel(args, cwd, ['--import', TELL_PEAK]);
  return { stdout, kilobytes: Number(/^\d+$/m.exec(stderr)![0]) };
}
