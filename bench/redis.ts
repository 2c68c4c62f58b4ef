import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { availableParallelism } from 'node:os';
import { Redis } from 'ioredis';
import { type Options, run } from 'pommel';
import { millions, POMMEL, printTable, sideBySide, timed } from './measure.ts';

const TOY = { ruleset: 'examples/toy-duel.ts' };
const SCENARIO = 'examples/toy-duel.yaml';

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

/** Whole runs, start-up included, on the same cores: here, and through a Redis and one worker. */
async function compare(url: string, redis: Redis): Promise<void> {
  const duels = 20_000_000 * availableParallelism();
  const speed = async (options: Options): Promise<number> =>
    duels / (await timed(() => run(SCENARIO, { ...TOY, duels, ...options })));
  await run(SCENARIO, { ...TOY, redis: url });
  const spent = { jobs: 0, coordinator: 0, redis: -(await redisMilliseconds(redis)) };
  const remotely = async (): Promise<number> => {
    const before = process.cpuUsage();
    const result = await speed({ redis: url, onProgress: () => spent.jobs++ });
    const { user, system } = process.cpuUsage(before);
    spent.coordinator += (user + system) / 1000;
    return result;
  };
  const [local, remote] = await sideBySide([() => speed({}), remotely], 3);
  spent.redis += await redisMilliseconds(redis);
  const perJob = (milliseconds: number): string => `${(milliseconds / spent.jobs).toFixed(2)} ms`;
  const share = `${Math.round((100 * remote) / local)}%`;
  printTable(
    'Through Redis: toy duels per second on every core, and processor time per job',
    ['Local', 'Through Redis', 'Share', 'Coordinator', 'Redis'],
    [[millions(local), millions(remote), share, perJob(spent.coordinator), perJob(spent.redis)]],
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
    children.push(spawn(process.execPath, [POMMEL, 'worker', '--redis', url, '--ruleset', TOY.ruleset]));
    await compare(url, redis);
  } finally {
    redis.disconnect();
    for (const child of children) child.kill();
  }
}
