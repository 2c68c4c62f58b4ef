import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { InputError } from '../engine/errors.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { FileJournal } from '../engine/resume/file-journal.ts';
import { journalFolder } from '../engine/resume/folder.ts';
import { inlineBackend } from '../engine/runner/chunk.ts';
import { Runner } from '../engine/runner/runner.ts';
import { studyRun } from '../engine/studies/run.ts';
import { draftOf } from '../engine/testing/index.ts';
import toy from '../examples/toy-duel.ts';
import { withJournal } from './resume.ts';

const scenario = (hp = 12) => ({
  precision: 0.008,
  fighters: { x: { skill: 13, defense: 10, hp }, y: { skill: 12, defense: 9 }, z: { skill: 8, defense: 9 } },
});

/** Plays the scenario on the folder's journal, in small batches, and is cut off after `batches` of them. */
async function attempt(folder: string, batches = Number.POSITIVE_INFINITY, hp = 12) {
  const journal = new FileJournal(folder, (notice) => expect.fail(notice));
  await journal.read();
  journal.inUse = true;
  const inline = inlineBackend(toy);
  let [calls, fresh] = [0, 0];
  const runner = new Runner(
    {
      ...inline,
      lanes: 2,
      batchMilliseconds: 2,
      play: async (chunks) => {
        if (calls++ >= batches) throw new Error('cut off');
        const played = await inline.play(chunks);
        for (const { from, to } of chunks) fresh += to - from;
        return played;
      },
    },
    { journal },
  );
  const result = await studyRun(draftOf(toy, scenario(hp)), runner).catch(() => undefined);
  journal.suspend();
  return { result, fresh, played: runner.played };
}

test('however often a run under precision is cut off, it ends as an unbroken one does', async () => {
  const unbroken = await attempt(scratch());
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 3, max: 12 }), { minLength: 1, maxLength: 4 }),
      async (cuts) => {
        const folder = scratch();
        for (const batches of cuts) await attempt(folder, batches);
        const resumed = await attempt(folder);
        expect(resumed.result).toEqual(unbroken.result);
        expect(resumed.played).toBe(unbroken.played);
        expect(resumed.fresh).toBeLessThan(unbroken.fresh);
      },
    ),
    { seed: 1, numRuns: 12 },
  );
});

test('a torn or altered line is passed over', async () => {
  const folder = scratch();
  const unbroken = await attempt(folder);
  const file = join(folder, 'finished');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"blocks":', '"blocks":1').slice(0, -20));
  appendFileSync(join(folder, 'open'), '\n\0\0\0');
  const resumed = await attempt(folder);
  expect(resumed.result).toEqual(unbroken.result);
  expect(resumed.fresh).toBeGreaterThan(0);
  expect((await attempt(folder)).fresh).toBe(0);
});

test('tallies of another setup are never taken', async () => {
  const folder = scratch();
  await attempt(folder);
  expect((await attempt(folder, undefined, 13)).result).toEqual(
    (await attempt(scratch(), undefined, 13)).result,
  );
});

test('a journal that cannot be written is said so once, and the run goes on', async () => {
  const out = join(scratch({ file: '' }), 'file');
  const onNotice = vi.fn();
  const answer = await withJournal('subject', { out, onNotice }, async (journal) => {
    const result = await studyRun(draftOf(toy, scenario()), new Runner(inlineBackend(toy), { journal }));
    await vi.waitFor(() => expect(onNotice).toHaveBeenCalled(), 5000);
    return result;
  });
  expect(answer.matchups).toHaveLength(3);
  expect(onNotice.mock.calls).toEqual([[expect.stringMatching(/cannot save progress: part of the path/)]]);
});

test('a short run writes no journal', async () => {
  const out = scratch();
  await withJournal('subject', { out: join(out, 'new') }, async (journal) => {
    await studyRun(
      draftOf(toy, { ...scenario(), precision: 0.1 }),
      new Runner(inlineBackend(toy), { journal }),
    );
    expect(existsSync(join(out, 'new'))).toBe(false);
  });
  expect(readdirSync(out)).toEqual([]);
});

test('clearing old journals takes no file of the user', async () => {
  const old = '.pommel-resume-0123456789abcdef';
  const out = scratch({ [`${old}/open`]: '', [`${old}/notes`]: '', '.pommel-resume-backup/open': '' });
  await withJournal('subject', { out, resume: true }, async () => {});
  expect(readdirSync(join(out, old))).toEqual(['notes']);
  expect(readdirSync(join(out, '.pommel-resume-backup'))).toEqual(['open']);
});

test('saved work outlives a resumed run that is refused', async () => {
  const out = scratch();
  const folder = journalFolder('subject', out);
  await attempt(folder);
  const refused = withJournal('subject', { out, resume: true }, async (journal) => {
    await studyRun(draftOf(toy, scenario()), new Runner(inlineBackend(toy), { journal }));
    throw new InputError({ message: 'a file is in the way' });
  });
  await expect(refused).rejects.toThrow('in the way');
  expect((await attempt(folder)).fresh).toBe(0);
});
