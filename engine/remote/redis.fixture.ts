import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { Redis } from 'ioredis';
import { type TestContext, vi } from 'vitest';
import { ownFile } from '../files/package.ts';
import { scratch } from '../files/scratch.fixture.ts';

export const PASSWORD = 'open-sesame';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

type Finishing = Pick<TestContext, 'onTestFinished'>;

/** A process that ends with the test, once it has printed `ready`. */
async function startProcess(
  context: Finishing,
  [command, ...args]: string[],
  ready: RegExp,
  cwd?: string,
): Promise<{ child: ChildProcess; output: () => string; kill: () => Promise<void> }> {
  const child = spawn(command, args, { cwd });
  const ended = once(child, 'exit');
  const kill = async () => void (child.kill('SIGKILL') && (await ended));
  context.onTestFinished(kill);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  await vi.waitFor(() => {
    if (!ready.test(output)) throw new Error(`${command} did not start:\n${output}`);
  }, 30_000);
  return { child, output: () => output, kill };
}

/** A Redis of the test's own on loopback, with a password. Without redis-server the test skips, or in CI fails. */
export async function startRedis(context: TestContext, port?: number, ...more: string[]) {
  if (spawnSync('redis-server', ['--version']).error) {
    if (process.env.CI === 'true') throw new Error('CI must have redis-server installed');
    context.skip('redis-server is not installed');
  }
  port ??= await freePort();
  const settings = `--bind 127.0.0.1 --port ${port} --requirepass ${PASSWORD} --save`.split(' ');
  const server = await startProcess(
    context,
    ['redis-server', ...settings, '', ...more],
    /Ready to accept/,
    scratch({}, context.onTestFinished),
  );
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const client = new Redis(url).on('error', () => {});
  context.onTestFinished(() => client.disconnect());
  return { ...server, port, url, client };
}

/** `pommel worker`, on one thread. */
export function startWorker(context: Finishing, url: string, cwd?: string, ...more: string[]) {
  const args = ['worker', '--redis', url, '--workers', '1', ...more];
  return startProcess(context, [process.execPath, ownFile('dist/pommel.js'), ...args], /^Ready/m, cwd);
}
