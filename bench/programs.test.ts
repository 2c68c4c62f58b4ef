import { expect, onTestFinished, test, vi } from 'vitest';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { runPart } from './programs.ts';

test('a part whose program is missing is skipped with a line, and the others run', async () => {
  vi.stubEnv('PATH', scratch({ 'chromium-browser': '' }));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
  const ran = [];
  for (const [part, needs] of [
    ['redis', ['redis-server']],
    ['page', ['chromium', 'chromium-browser']],
    ['cores'],
  ])
    await runPart(part, async () => void ran.push(part), needs);
  expect(ran).toEqual(['page', 'cores']);
  expect(log.mock.calls).toEqual([['\nSkipped "redis": there is no redis-server on PATH.']]);
});
