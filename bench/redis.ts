import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { availableParallelism } from 'node:os';
import { Redis } from 'ioredis';
import { type Options, run } from 'pommel';
import { redisBackend } from '../engine/remote/backend.ts';
import { setupFor } from '../engine/testing/index.ts';
import { stampOf } from '../library/plugins.ts';
import { skirmish } from '../sims/skirmish/ruleset.ts';
import { interleavedMedians, millions, POMMEL, printTable, timed } from './measure.ts';
import { yardstickFile } from './yardsticks.ts';

const SCENARIO = yardstickFile('skirmish');

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function redisMilliseconds(redis: Redis): Promise<number> {
  const seconds = (await redis.info('cpu')).match(/(?<=used_cpu_(?:sys|user):)[\d.]+/g) ?? [];
  return 1000 * seconds.reduce((sum, part) => sum + Number(part), 0);
}

/** Whole runs, start-up included, on the same cores: here, and through Redis and one worker. */
async function compareSpeeds(url: string): Promise<void> {
  const duels = 10_000_000 * availableParallelism();
  const speed = async (options: Options): Promise<number> =>
    duels / (await timed(() => run(SCENARIO, { ...options, duels })));
  const [local, remote] = await interleavedMedians([() => speed({}), () => speed({ redis: url })], 3);
  printTable(
    'Through Redis: skirmish duels per second, every core',
    ['Local', 'Through Redis', 'Share'],
    [[millions(local), millions(remote), `${Math.round((100 * remote) / local)}%`]],
  );
}

/** Sends tiny jobs as fast as possible, so that only the overhead per job is timed. */
async function costJobs(url: string, redis: Redis): Promise<void> {
  const backend = redisBackend(url, stampOf(skirmish));
  const setups = [JSON.stringify(setupFor(skirmish, readFileSync(SCENARIO, 'utf8')))];
  const [lanes, each] = [16, 250];
  const lane = async (): Promise<void> => {
    for (let job = 0; job < each; job++) await backend.play([{ key: [1, 2, 3, 4], setups, from: 0, to: 16 }]);
  };
  const round = (): Promise<unknown> => Promise.all(Array.from({ length: lanes }, lane));
  await round();
  const [redisBefore, before] = [await redisMilliseconds(redis), process.cpuUsage()];
  await round();
  const { user, system } = process.cpuUsage(before);
  const costs = [(user + system) / 1000, (await redisMilliseconds(redis)) - redisBefore];
  await backend.close();
  printTable(
    'Through Redis: processor time per job',
    ['Coordinator', 'Redis'],
    [costs.map((cost) => `${(cost / (lanes * each)).toFixed(2)} ms`)],
  );
}

export async function benchRedis(): Promise<void> {
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const children: ChildProcess[] = [
    spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']),
  ];
  const redis = new Redis(url).on('error', () => {});
  try {
    await once(children[0], 'spawn');
    await redis.ping();
    children.push(spawn(process.execPath, [POMMEL, 'worker', '--redis', url]));
    await costJobs(url, redis);
    await compareSpeeds(url);
  } finally {
    redis.disconnect();
    for (const child of children) child.kill();
  }
}
