import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';

// The tag of V8's code cache is a hash of its flags.
const HOST = `
  const { cachedDataVersionTag } = require('node:v8');
  const { textMetrics } = await import('vega');
  const settings = () => JSON.stringify([
    cachedDataVersionTag(), process.sourceMapsEnabled, String(textMetrics.width),
    Error.stackTraceLimit,
  ]);
  const seen = new Set([settings()]);
  const watch = () => seen.add(settings()) && setImmediate(watch).unref();
  watch();
  const [ruleset, broken, out] = process.argv.slice(1);
  const { replay, run } = await import('pommel');
  await run('examples/tavern.yaml', { ruleset, duels: 200, workers: 1, out, export: 'svg' });
  const { message } = await replay('examples/tavern.yaml', { ruleset: broken, duel: 0 }).catch((error) => error);
  console.log(JSON.stringify({ seen: [...seen.add(settings())], message }));
`;

test("playing, drawing and failing leave the settings of the caller's process as they were", () => {
  const game = ownFile('examples/tavern.ts');
  const code = readFileSync(game, 'utf8').replace(/^ {2}turn\(.*\{$/m, "$& throw new Error('oops');");
  const folder = scratch({ 'broken.ts': code });
  const given = [game, join(folder, 'broken.ts'), join(folder, 'out')];
  const printed = execFileSync(process.execPath, ['-e', `(async () => {${HOST}})()`, ...given], {
    cwd: ownFile(),
  });
  const { seen, message } = JSON.parse(printed.toString());
  expect(seen).toEqual([seen[0]]);
  expect(message).toContain(`broken.ts:${code.split('\n').findIndex((line) => line.includes('oops')) + 1}:`);
});
