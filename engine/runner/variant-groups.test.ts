import { expect, test, vi } from 'vitest';
import { martial } from '../../sims/martial/ruleset.ts';
import { setupFor } from '../testing/index.ts';
import { inlineBackend } from './chunk.ts';
import { Runner } from './runner.ts';
import { Trial } from './trial.ts';

test('many variants of a game that caches much are played four at a time, to the same tallies', async () => {
  const setups = [8, 9, 10, 11, 12, 13].map((st) => setupFor(martial, { fighters: { x: { st }, y: {} } }));
  const play = async (game) => {
    const backend = inlineBackend(martial);
    const spy = vi.spyOn(backend, 'play');
    const trial = new Trial(1, ['x', 'y'], setups);
    await new Runner(backend, { game }).play([trial], ({ duels }) => (duels === 0 ? 128 : 300));
    const widths = spy.mock.calls.flatMap(([chunks]) => chunks.map((chunk) => chunk.setups.length));
    return { tallies: trial.tallies, widest: Math.max(...widths) };
  };
  const whole = await play(undefined);
  expect([whole.widest, whole.tallies[5].duels]).toEqual([6, 300]);
  expect(await play(martial)).toEqual({ tallies: whole.tallies, widest: 4 });
});
