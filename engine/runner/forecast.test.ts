import { expect, test } from 'vitest';
import { studyRun } from '../studies/run.ts';
import { runnerFor, STARTER, toy, toyDraft } from '../studies/toy.fixture.ts';

test('under precision, the whole plan is foreseen while most matchups still wait', async () => {
  const fighters = Object.fromEntries([...'abcdefghijkl'].map((name) => [name, STARTER]));
  const seen: any[] = [];
  const runner = runnerFor(toy, { onProgress: (progress) => seen.push(progress) });
  await studyRun(toyDraft({ precision: 0.01, fighters }), runner);
  const early = seen.find(({ played }) => played > 2000);
  // An even matchup takes 1.96² / (4 × 0.01²) duels.
  expect(Math.abs(early.planned / (66 * 9604) - 1)).toBeLessThan(0.1);
  expect(early.played).toBeLessThan(runner.played / 4);
  expect(seen.at(-1)).toMatchObject({ played: runner.played, planned: runner.played });
});
