import fc from 'fast-check';
import { expect, test } from 'vitest';
import toy from '../../examples/toy-duel.ts';
import { FULL_BLOCK } from '../duel/blocks.ts';
import { inlineBackend } from '../runner/chunk.ts';
import { Runner } from '../runner/runner.ts';
import { studyRun } from '../studies/run.ts';
import { draftOf } from '../testing/index.ts';
import { ResultJournal } from './result-journal.ts';

const fighters = { x: { skill: 13, defense: 10 }, y: { skill: 12, defense: 9 }, z: { skill: 6, defense: 7 } };

async function play(length, earlier = []) {
  const journal = new ResultJournal(new Map(earlier.map((one) => [one.of, one])), () => {});
  const inline = inlineBackend(toy);
  let played = 0;
  const counting = (chunks) => {
    for (const { from, to } of chunks) played += to - from;
    return inline.play(chunks);
  };
  const runner = new Runner({ ...inline, lanes: 2, play: counting }, { journal });
  const result = await studyRun(draftOf(toy, { fighters, ...length }), runner);
  const tallies = journal.talliesOf(result.matchups);
  return { text: JSON.stringify([result, tallies]), tallies, played };
}

const duelsIn = ({ tallies }) => tallies.reduce((sum, { duels }) => sum + duels, 0);

test('whatever lengths a run has had before, it ends as a fresh one does', async () => {
  const rate = fc.integer({ min: 8, max: 60 }).map((thousandths) => thousandths / 1000);
  const duels = fc.oneof(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 12_000 }));
  const length = fc.oneof(
    fc.record({ duels }),
    fc.record({ precision: rate }),
    fc.record({ strength_precision: rate }),
    fc.record({ duels, precision: rate }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(length, { minLength: 2, maxLength: 3 }), async (lengths) => {
      let run = { tallies: [] };
      for (const next of lengths) run = await play(next, run.tallies);
      expect(run.text).toBe((await play(lengths.at(-1))).text);
    }),
    { seed: 1, numRuns: 40, examples: [[[{ duels: 8321 }, { duels: 8322 }, { duels: 8323 }]]] },
  );
});

test('only the added duels are played', async () => {
  const { tallies } = await play({ duels: 9001 });
  expect((await play({ duels: 9500 }, tallies)).played).toBe(3 * 499);
});

test('a finer precision plays its first look again, and then only the added duels', async () => {
  const coarse = await play({ precision: 0.008 });
  const fine = await play({ precision: 0.004 }, coarse.tallies);
  const firstLooks = 3 * (10 / 0.004 + FULL_BLOCK);
  expect(duelsIn(coarse)).toBeGreaterThan(1.5 * firstLooks);
  expect(fine.played).toBeLessThanOrEqual(duelsIn(fine) - duelsIn(coarse) + firstLooks);
});

test("a tally is not used for another seed's duels, nor for a fighter that has changed", async () => {
  const { tallies } = await play({ duels: 200 });
  expect((await play({ duels: 300, seed: 2 }, tallies)).played).toBe(3 * 300);
  const changed = { ...fighters, z: { skill: 7, defense: 7 } };
  expect((await play({ duels: 300, fighters: changed }, tallies)).played).toBe(100 + 2 * 300);
});
