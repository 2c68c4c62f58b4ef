import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ChunkPlayer } from '../../../engine/runner/chunk.ts';
import { setupFor } from '../../../engine/testing/index.ts';
import { anyScenario, readScenario } from '../fighters.fixture.ts';
import { martial } from '../ruleset.ts';
import { Memo } from '../state/memo.ts';
import { Habit } from '../state/plan.ts';

/** Gives the tally, and how many habits were formed. No gear is -1, so with that as the first there are none. */
function play(scenario, habits, duels) {
  let fighters: any;
  const prepare = (setup) => (table) => {
    const duel: any = martial.prepare(setup)(table);
    fighters = duel.fighters;
    if (!habits) for (const fighter of fighters) fighter.firstGear = -1;
    return duel;
  };
  const setups = [JSON.stringify(setupFor(martial, scenario))];
  const player = new ChunkPlayer({ ...martial, prepare });
  const { tallies } = player.play({ key: [1, 2, 3, 4], setups, from: 0, to: duels });
  const slots = fighters.flatMap(({ planHabits, defenseHabits }) => [...planHabits, ...defenseHabits]);
  return { tallies, formed: slots.filter(({ habit }) => habit !== Habit.Never).length };
}

test('plain fighters form habits, and play as they do without them', () => {
  const [kept, none] = [true, false].map((habits) => play(readScenario('yardstick/martial'), habits, 5000));
  expect(kept.formed).toBeGreaterThan(50);
  expect(none.formed).toBe(0);
  expect(kept.tallies).toEqual(none.tallies);
});

test('no habit changes a duel, whatever the fighters and their tactics', () => {
  const same = (scenario) => {
    expect(play(scenario, true, 128).tallies).toEqual(play(scenario, false, 128).tallies);
  };
  fc.assert(fc.property(anyScenario, same), { seed: 5, numRuns: 25, endOnFailure: true });
}, 60_000);

test('once plain fighters have their habits, they seldom look in a memo', () => {
  const setups = [JSON.stringify(setupFor(martial, readScenario('yardstick/martial')))];
  const player = new ChunkPlayer(martial);
  player.play({ key: [1, 2, 3, 4], setups, from: 0, to: 4096 });
  const find = vi.spyOn(Memo.prototype, 'find');
  player.play({ key: [1, 2, 3, 4], setups, from: 4096, to: 5120 });
  // Of some 18,000 decisions.
  expect(find.mock.calls.length).toBeLessThan(200);
  find.mockRestore();
});
