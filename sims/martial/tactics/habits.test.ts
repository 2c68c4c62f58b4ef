import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Memo } from '../../../engine/game.ts';
import { ChunkPlayer } from '../../../engine/runner/chunk.ts';
import { setupFor } from '../../../engine/testing/index.ts';
import { anyScenario, readScenario } from '../fighters.fixture.ts';
import { martial } from '../ruleset.ts';

/** Gives the tally, and how many habits were formed. */
function play(scenario, habits, duels) {
  let fighters: any;
  const prepare = (setup) => (table) => {
    const duel: any = martial.prepare(setup)(table);
    fighters = duel.fighters;
    if (!habits) for (const fighter of fighters) fighter.habitual = false;
    return duel;
  };
  const setups = [JSON.stringify(setupFor(martial, scenario))];
  const player = new ChunkPlayer({ ...martial, prepare });
  const { tallies } = player.play({ key: [1, 2, 3, 4], setups, from: 0, to: duels });
  return { tallies, formed: fighters[0].mind.habits.size + fighters[1].mind.habits.size };
}

test('plain fighters form habits, and play as they do without them', () => {
  const [kept, none] = [true, false].map((habits) => play(readScenario('yardstick/martial'), habits, 5000));
  expect(kept.formed).toBeGreaterThan(50);
  expect(none.formed).toBe(0);
  expect(kept.tallies).toEqual(none.tallies);
});

test('no habit changes a duel, whatever the fighters and the tactic that it meets', () => {
  const same = ({ fighters: { x, y }, ...rest }) => {
    const scenario = { ...rest, fighters: { x: { ...x, tactic: 'plain' }, y } };
    expect(play(scenario, true, 128).tallies).toEqual(play(scenario, false, 128).tallies);
  };
  fc.assert(fc.property(anyScenario, same), { seed: 5, numRuns: 40, endOnFailure: true });
}, 60_000);

test('minds that have grown too large start afresh, and the tally is the same', () => {
  const scenario = readScenario('yardstick/martial');
  const roomy = play(scenario, true, 2000);
  const isFull = vi.spyOn(Memo.prototype, 'isFull', 'get').mockImplementation(function (this: any) {
    return this.size > 15;
  });
  const cramped = play(scenario, true, 2000);
  isFull.mockRestore();
  expect(cramped.formed).toBeLessThan(roomy.formed / 2);
  expect(cramped.tallies).toEqual(roomy.tallies);
});

test('once plain fighters have their habits, they seldom search a memo', () => {
  const setups = [JSON.stringify(setupFor(martial, readScenario('yardstick/martial')))];
  const player = new ChunkPlayer(martial);
  player.play({ key: [1, 2, 3, 4], setups, from: 0, to: 4096 });
  const find = vi.spyOn(Memo.prototype, 'find');
  player.play({ key: [1, 2, 3, 4], setups, from: 4096, to: 5120 });
  // Of some 18,000 decisions.
  expect(find.mock.calls.length).toBeLessThan(400);
  find.mockRestore();
});
