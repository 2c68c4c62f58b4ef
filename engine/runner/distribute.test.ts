import { expect, test } from 'vitest';
import { distributeJobs } from './distribute.ts';

/** The jobs that each thread was given, in order. A job is its family's letter and a number. */
async function shares(names: string, threads: number) {
  const given: string[][] = Array.from({ length: threads }, () => []);
  const play = async (chunks, thread) => {
    given[thread].push(...chunks);
    return chunks.map(() => ({ tallies: [], milliseconds: 100 }));
  };
  const jobs: any = names.split(' ').map((name) => ({ chunk: name, family: name[0], finish() {} }));
  await distributeJobs(
    { lanes: 2 * threads, threads, play, close: async () => {} },
    jobs,
    (error) => error,
    undefined,
  );
  return given.map((own) => own.join(' '));
}

test('a family stays on one thread, in order', async () => {
  expect(await shares('a1 b1 a2 b2 a3 b3', 2)).toEqual(['a1 a2 a3', 'b1 b2 b3']);
  expect(await shares('a1 b1 a2 b2 a3 b3', 1)).toEqual(['a1 a2 a3 b1 b2 b3']);
});

test('a thread that would be idle takes the later part of a family', async () => {
  expect(await shares('a1 a2 a3 a4 a5 a6', 2)).toEqual(['a1 a2 a3', 'a4 a5 a6']);
  expect(await shares('a1', 3)).toEqual(['a1', '', '']);
});
