import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer as createTlsServer } from 'node:tls';
import { describe, type TestContext, test, vi } from 'vitest';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { freePort, PASSWORD, startRedis } from '../engine/remote/redis.fixture.ts';
import { pommel, startPommel, YARDSTICKS } from './pommel.fixture.ts';

const RUN = ['run', YARDSTICKS.skirmish, '--duels=2000', '--json'];

/** A self-signed certificate for these names, and the environment of a process that trusts it. */
function certify(context: TestContext, names: string) {
  const folder = scratch({}, context.onTestFinished);
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test -addext subjectAltName=${names} -keyout key.pem -out cert.pem`;
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' });
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  return { cert, key, trust: { NODE_EXTRA_CA_CERTS: cert } };
}

/** A Redis that takes TLS on a second port. */
async function startTlsRedis(context: TestContext, names = 'DNS:localhost,IP:127.0.0.1') {
  const { cert, key, trust } = certify(context, names);
  const tlsPort = await freePort();
  const files = ['--tls-cert-file', cert, '--tls-key-file', key];
  const tls = ['--tls-port', String(tlsPort), '--tls-auth-clients', 'no', ...files];
  return { ...(await startRedis(context, undefined, ...tls)), tlsPort, trust };
}

async function listen(context: TestContext, server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

/** Plays through a worker at this URL, and expects the bytes of a local run and no warning. */
async function playsThrough(context: TestContext, url: string, env = {}) {
  const worker = startPommel(['worker', '--redis', url, '--workers=1'], undefined, [], env);
  context.onTestFinished(() => void worker.child.kill('SIGKILL'));
  await vi.waitUntil(() => worker.child.stderr.bytesRead > 0, 30_000);
  const remote = await pommel([...RUN, '--redis', url], undefined, [], env);
  context.expect(remote).toEqual(await pommel(RUN));
}

async function isRefused(context: TestContext, url: string, exit: number, message: RegExp, env = {}) {
  for (const args of [RUN, ['worker']]) {
    const { code, stderr } = await pommel([...args, '--redis', url], undefined, [], env);
    context.expect({ code, stderr }).toEqual({ code: exit, stderr: context.expect.stringMatching(message) });
    context.expect(stderr).not.toMatch(/sesame|^\s+at /m);
  }
}

describe.concurrent('Redis', () => {
  test('is reached over TLS by REDISS:// in capitals, and never sees the password in clear text', async (context) => {
    const { tlsPort, trust } = await startTlsRedis(context);
    let sent = '';
    const tap = createServer((socket) => {
      socket.on('data', (data) => (sent += data.toString('latin1')));
      pipeline(socket, connect(tlsPort, '127.0.0.1'), socket, () => {});
    });
    await playsThrough(context, `REDISS://:${PASSWORD}@127.0.0.1:${await listen(context, tap)}`, trust);
    context.expect(sent.length).toBeGreaterThan(1000);
    context.expect(sent).not.toContain(PASSWORD);
  });

  test('behind a proxy that goes by the server name is told it on every connection', async (context) => {
    const { port } = await startRedis(context);
    const { cert, key, trust } = certify(context, 'DNS:localhost');
    const names = new Set();
    const proxy = createTlsServer({ cert: readFileSync(cert), key: readFileSync(key) }, (socket) => {
      names.add(socket.servername);
      pipeline(socket, connect(port, '127.0.0.1'), socket, () => {});
    });
    await playsThrough(context, `rediss://:${PASSWORD}@localhost:${await listen(context, proxy)}`, trust);
    context.expect([...names]).toEqual(['localhost']);
  });

  test("is refused if its certificate is not trusted or is another's, or without TLS", async (context) => {
    const { tlsPort, trust } = await startTlsRedis(context, 'DNS:other.test');
    const at = `://:${PASSWORD}@localhost:${tlsPort}`;
    await isRefused(context, `rediss${at}`, 4, /not trusted.*NODE_EXTRA_CA_CERTS/);
    await isRefused(context, `rediss${at}`, 4, /certificate is for another host/, trust);
    await isRefused(context, `redis${at}`, 4, /rediss:\/\//);
  });

  test('takes a URL with spaces round it, and a user who is limited as the manual says', async (context) => {
    const { port, client } = await startRedis(context);
    await client.acl('SETUSER', 'a@b', 'on', '>p/#%@:é', '~pommel:*', '&pommel:*', '+@all');
    await playsThrough(context, ` redis://a%40b:${encodeURIComponent('p/#%@:é')}@127.0.0.1:${port}/3\r\n`);
  });

  test('that is a cluster is refused in plain words', async (context) => {
    const cluster = ['--cluster-enabled', 'yes', '--cluster-port', String(await freePort())];
    const { url, client } = await startRedis(context, undefined, ...cluster);
    await client.call('CLUSTER', 'ADDSLOTSRANGE', 0, 16_383);
    await vi.waitUntil(async () => (await client.cluster('INFO')).includes('cluster_state:ok'), 30_000);
    for (const at of [url, `${url}/1`]) await isRefused(context, at, 4, /Redis Cluster.*single server/);
    context.expect(await client.keys('*')).toEqual([]);
  });
});
