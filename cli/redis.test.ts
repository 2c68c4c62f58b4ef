import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Queue, QueueEvents } from 'bullmq';
import { describe, type TestContext, test, vi } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { freePort, PASSWORD, startRedis, startWorker } from '../engine/remote/redis.fixture.ts';
import { holdingToy, TOY, TOY_CODE, toyFolder, toyWith } from '../examples/toy.fixture.ts';
import { pommel, startPommel, YARDSTICKS } from './pommel.fixture.ts';

const RUN = ['run', ...TOY, '--precision', '0.1%', '--json'];
const OWN = ['--ruleset', './toy.ts'];
/** While it is held, it takes 0.1 s a duel, so no job ends. */
const LONG_JOBS = toyWith(`if (duel >= 100_000 && require('node:fs').existsSync('hold')) {
  require('node:fs').writeFileSync('held', String(process.pid));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100); }`);

/** A Redis and its workers, and a run on them that has got under way and crawls until it is released. */
async function runUnderWay(context: TestContext, count = 1, code = holdingToy(100_000)) {
  const redis = await startRedis(context);
  const folder = toyFolder(code, {}, context);
  const { stderr, ...local } = await pommel(RUN, folder);
  context.expect(local.code, stderr).toBe(0);
  writeFileSync(join(folder, 'hold'), '');
  const workers = await Promise.all(
    Array.from({ length: count }, () => startWorker(context, redis.url, folder, ...OWN)),
  );
  const run = startPommel([...RUN, '--redis', redis.url, '--out', 'out'], folder);
  context.onTestFinished(() => void run.child.kill('SIGKILL'));
  const holder = () =>
    workers.find(({ child }) => String(child.pid) === readFileSync(join(folder, 'held'), 'utf8'));
  const busy = (await vi.waitUntil(() => existsSync(join(folder, 'held')) && holder(), 30_000))!;
  const queue = (await redis.client.keys('*:meta'))[0].split(':')[1];
  const release = () => rmSync(join(folder, 'hold'));
  return { redis, folder, local, workers, busy, run, queue, release };
}

// Most of these wait on timers, so they run side by side.
describe.concurrent('a run through Redis', () => {
  test('gives the bytes of a local run to two users at once, and leaves nothing', async (context) => {
    const { expect } = context;
    const { url, client } = await startRedis(context);
    const folder = toyFolder(TOY_CODE, {}, context);
    const workers = await Promise.all([0, 1].map(() => startWorker(context, url, folder, ...OWN)));
    const play = (...more: string[]) =>
      Promise.all(['1', '2'].map((seed) => pommel([...RUN, '--seed', seed, ...more], folder)));
    const remote = await play('--redis', url);
    expect(await client.keys('*')).toEqual([]);
    expect(remote).toMatchObject((await play()).map(({ stdout }) => ({ code: 0, stdout })));
    for (const { output } of workers) {
      expect(output()).toContain('Joined');
      expect(output()).not.toContain(PASSWORD);
    }
  });

  test('plays the shipped games, and a study of variants', async (context) => {
    const { url } = await startRedis(context);
    await startWorker(context, url);
    for (const args of [
      ['run', YARDSTICKS.martial],
      ['weights', YARDSTICKS.skirmish],
      ['run', ownFile('scenarios/d20/nick.yaml')],
    ]) {
      const play = (...more: string[]) => pommel([...args, '--duels', '5001', '--json', ...more]);
      const [remote, local] = await Promise.all([play('--redis', url), play()]);
      context.expect(remote).toMatchObject({ code: 0, stdout: local.stdout });
    }
  });

  test("names a fault of a user's game as a local run does", async (context) => {
    const { url } = await startRedis(context);
    const folder = toyFolder(toyWith('counts[0].hits++;'), {}, context);
    await startWorker(context, url, folder, ...OWN);
    const [remote, local] = await Promise.all([
      pommel([...RUN, '--redis', url], folder),
      pommel(RUN, folder),
    ]);
    context.expect(remote).toEqual({ ...local, code: 2 });
    context.expect(remote.stderr).toMatch(/^toy.ts:\d+:\d+: .*counts\[side\]\["hits"\]/);
  });

  test('takes up the work of a killed worker', async (context) => {
    const { busy, run, local, release, redis } = await runUnderWay(context, 2);
    await busy.kill();
    release();
    context.expect(await run.ended).toMatchObject(local);
    context.expect(await redis.client.keys('*')).toEqual([]);
  });

  test('lets a second worker join, and the first leave', async (context) => {
    const { busy, run, local, release, redis, folder } = await runUnderWay(context);
    await startWorker(context, redis.url, folder, ...OWN);
    busy.child.kill('SIGTERM');
    release();
    context.expect(await run.ended).toMatchObject(local);
  });

  test('keeps the jobs of a stopped worker, however long they take', async (context) => {
    const { redis, queue, busy, run, release } = await runUnderWay(context, 1, LONG_JOBS);
    const active = await redis.client.lrange(`pommel:${queue}:active`, 0, -1);
    const completed = new Set<string>();
    const connection = redis.client.duplicate({ maxRetriesPerRequest: null });
    const events = new QueueEvents(queue, { connection, prefix: 'pommel', lastEventId: '0-0' });
    context.onTestFinished(() => events.close().then(() => connection.disconnect()));
    events.on('error', () => {}).on('completed', ({ jobId }) => completed.add(jobId));
    busy.child.kill('SIGTERM');
    // Longer than a job's lock, and than a run waits without hearing from a worker.
    await setTimeout(9000);
    context.expect([busy.child.exitCode, run.child.exitCode]).toEqual([null, null]);
    release();
    await vi.waitUntil(() => busy.child.exitCode === 130, 30_000);
    await vi.waitFor(
      () => context.expect([...completed]).toEqual(context.expect.arrayContaining(active)),
      5000,
    );
  });

  test('is not waited for by a stopped worker that loses Redis', async (context) => {
    const { redis, busy } = await runUnderWay(context, 1, LONG_JOBS);
    busy.child.kill('SIGTERM');
    await vi.waitUntil(() => busy.output().includes('Finishing'), 30_000);
    await redis.kill();
    await vi.waitUntil(() => busy.child.exitCode !== null, 30_000);
    context.expect(busy.child.exitCode).toBe(130);
  });

  test('counts a chunk that is delivered twice once', async (context) => {
    const { redis, queue: name, run, local, release } = await runUnderWay(context);
    const options = { connection: redis.client.duplicate({ maxRetriesPerRequest: null }), prefix: 'pommel' };
    const [queue, events] = [new Queue(name, options), new QueueEvents(name, options)];
    await events.waitUntilReady();
    const [{ id, data }] = await queue.getActive();
    let deliveries = 0;
    events.on('completed', async ({ jobId }) => {
      if (jobId === id && ++deliveries === 1) await queue.add('chunks', data, { jobId });
    });
    // The run is held still meanwhile, so that it cannot end first.
    run.child.kill('SIGSTOP');
    release();
    await vi.waitUntil(() => deliveries === 2, 30_000);
    await Promise.all([events.close(), queue.close()]);
    options.connection.disconnect();
    run.child.kill('SIGCONT');
    context.expect(await run.ended).toMatchObject(local);
  });

  test('outlives a Redis that restarts empty', async (context) => {
    const { redis, run, local, release } = await runUnderWay(context);
    await redis.kill();
    await startRedis(context, redis.port);
    release();
    context.expect(await run.ended).toMatchObject(local);
  });

  test.for(['SIGINT', 'SIGKILL'] as const)('leaves nothing after %s', async (signal, context) => {
    const { redis, run } = await runUnderWay(context);
    run.child.kill(signal);
    context.expect((await run.ended).code).toBe(signal === 'SIGINT' ? 130 : null);
    const isEmpty = async () => context.expect(await redis.client.keys('*')).toEqual([]);
    await (signal === 'SIGINT' ? isEmpty() : vi.waitFor(isEmpty, 15_000));
  });

  test('that was killed with its workers is cleared by the next worker', async (context) => {
    const { redis, run, busy, folder } = await runUnderWay(context);
    run.child.kill('SIGKILL');
    await busy.kill();
    context.expect(await redis.client.keys('*')).not.toEqual([]);
    await startWorker(context, redis.url, folder, ...OWN);
    await vi.waitFor(async () => context.expect(await redis.client.keys('*')).toEqual([]), 15_000);
  });

  test('that loses Redis says so, and can be resumed without it', async (context) => {
    const { expect } = context;
    const { redis, run, busy, folder, local, release } = await runUnderWay(context);
    await redis.kill();
    const { code, stderr } = await run.ended;
    expect(stderr).toMatch(new RegExp(`Lost Redis at redis://127.0.0.1:${redis.port}.\n.*--resume`));
    expect(code).toBe(4);
    await vi.waitFor(() => expect(busy.output()).toContain('Lost Redis'), 10_000);
    release();
    const resumed = await pommel([...RUN, '--out', 'out', '--resume'], folder);
    expect(resumed).toEqual({ ...local, stderr: context.expect.stringMatching(/^Resuming/) });
  });

  test('says so when no worker is attached, or none has its code', async (context) => {
    const { url, client } = await startRedis(context);
    const folder = toyFolder(TOY_CODE, { 'old.ts': TOY_CODE.replace('<= me.skill', '< me.skill') }, context);
    await startWorker(context, `${url}/1`, folder, '--ruleset', 'old.ts');
    const [none, other] = await Promise.all(
      [url, `${url}/1`].map((at) => pommel([...RUN, '--redis', at], folder)),
    );
    context.expect([none.code, other.code, await client.keys('*')]).toEqual([4, 4, []]);
    context.expect(none.stderr).toMatch(/^No worker is attached/);
    context
      .expect(other.stderr)
      .toMatch(/can play toy version 1 \(code \w+\).* refuse it.*toy version 1 \(code/s);
  });

  test('names the duel in which a ruleset threw', async (context) => {
    const { url } = await startRedis(context);
    const folder = toyFolder(toyWith("if (duel === 54321) throw new Error('oops');"), {}, context);
    await startWorker(context, url, folder, ...OWN);
    const remote = await pommel([...RUN, '--redis', url], folder);
    context.expect(remote.code).toBe(4);
    context.expect(remote.stderr).toMatch(/in duel 54321 .*toy.ts:\d+.*pommel replay toy.yaml/s);
  });

  test('says why it cannot reach Redis, and never prints the password', async (context) => {
    const { port } = await startRedis(context);
    const silent = createServer(() => {})
      .listen(await freePort(), '127.0.0.1')
      .unref();
    await new Promise((listening) => silent.once('listening', listening));
    const folder = toyFolder(TOY_CODE, {}, context);
    const cases = [
      [`redis://:s3cret@127.0.0.1:${await freePort()}`, 4, /nothing is listening there/],
      [`redis://:s3cret@127.0.0.1:${(silent.address() as any).port}`, 4, /it does not answer/],
      [`redis://:s3cret@127.0.0.1:${port}`, 4, /the password is wrong/],
      [`redis://:${PASSWORD}@127.0.0.1:${port}/99`, 4, /DB index is out of range/],
      [`redis://:s3cret/x@127.0.0.1:${port}`, 2, /not a Redis URL/],
    ] as const;
    const tries = cases.map(async ([url, exit, message], index) => {
      const { code, stderr } = await pommel([...(index % 2 ? RUN : ['worker']), '--redis', url], folder);
      context.expect(stderr).toMatch(message);
      context.expect(stderr).not.toMatch(/s3cret|sesame|^\s+at /m);
      context.expect(code).toBe(exit);
    });
    await Promise.all(tries);
    silent.close();
  });

  test('a worker turns down a job that Pommel would not have sent, and goes on', async (context) => {
    const { expect } = context;
    const { redis, queue: name, run, local, release } = await runUnderWay(context);
    const queue = new Queue(name, { connection: redis.client, prefix: 'pommel' });
    const [{ data }] = await queue.getActive();
    const [chunk] = data.chunks;
    run.child.kill('SIGSTOP');
    release();
    const outcomeOf = async (job: unknown) => {
      const { id } = await queue.add('chunks', job);
      const done = await vi.waitUntil(
        async () => queue.getJob(id!).then((one) => one?.finishedOn && one),
        30_000,
      );
      return (done as any).failedReason ?? (done as any).returnvalue.fault.detail;
    };
    const withChunk = (change: object) => ({ ...data, chunks: [{ ...chunk, ...change }] });
    expect(await outcomeOf({ ...data, stamp: 'toy version 0' })).toMatch(/which this worker does not have/);
    expect(await outcomeOf({ ...data, code: '1' })).toMatch(/the job is not valid/);
    expect(await outcomeOf(withChunk({ to: 1e9 }))).toMatch(/too many duels/);
    const setups = [chunk.setups[0].replace('"hp":12', '"hp":1e9')];
    expect(await outcomeOf(withChunk({ setups }))).toMatch(/setup is not valid \(sides.0.0.hp/);
    await queue.close();
    run.child.kill('SIGCONT');
    expect(await run.ended).toMatchObject(local);
  });
});

test('Redis is loaded only for a URL, which may come from the environment', async ({ expect }) => {
  const report = `process.on("exit", () => console.error("loaded:", /bullmq|ioredis/.test(Object.keys(cache))))`;
  const start = 'import { createRequire } from "node:module"; const { cache } = createRequire("/");';
  const play = (url: string) =>
    pommel(['run', YARDSTICKS.skirmish, '--duels', '100', '--json'], undefined, [
      '--import',
      `data:text/javascript,${start} process.env.POMMEL_REDIS_URL = "${url}"; ${report}`,
    ]);
  expect(await play('')).toMatchObject({ code: 0, stderr: 'loaded: false\n' });
  expect((await play(`redis://127.0.0.1:${await freePort()}`)).stderr).toMatch(
    /^Cannot reach Redis.*\nloaded: true/,
  );
});
