import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Memo } from '../../../engine/game.ts';
import { ChunkPlayer } from '../../../engine/runner/chunk.ts';
import { Decider } from '../../../engine/tactics/decider.ts';
import { setupFor } from '../../../engine/testing/index.ts';
import { anyScenario, readScenario } from '../fighters.fixture.ts';
import { martial } from '../ruleset.ts';
import { FighterTactic } from './tactic.ts';

function talliesOf(scenario, duels) {
  const setups = [JSON.stringify(setupFor(martial, scenario))];
  return new ChunkPlayer(martial).play({ key: [1, 2, 3, 4], setups, from: 0, to: duels }).tallies;
}

function withoutShortcuts(scenario, duels) {
  const spy = vi.spyOn(FighterTactic.prototype as any, 'shortcutFor').mockReturnValue({ mostShock: -1 });
  const tallies = talliesOf(scenario, duels);
  const refused = spy.mock.calls.length;
  spy.mockRestore();
  return { tallies, refused };
}

test('plain fighters take shortcuts, and play as they do without them', () => {
  const scenario = readScenario('yardstick/martial');
  const { tallies, refused } = withoutShortcuts(scenario, 2000);
  expect(refused).toBeGreaterThan(2000);
  expect(talliesOf(scenario, 2000)).toEqual(tallies);
});

test('no shortcut changes a duel, whatever the fighters and the tactic that it meets', () => {
  const same = ({ fighters: { x, y }, ...rest }) => {
    const scenario = { ...rest, fighters: { x: { ...x, tactic: 'plain' }, y } };
    expect(talliesOf(scenario, 48)).toEqual(withoutShortcuts(scenario, 48).tallies);
  };
  fc.assert(fc.property(anyScenario, same), { seed: 5, numRuns: 25, endOnFailure: true });
});

test.each(['yardstick/martial', 'martial/fencer-and-knight'])(
  'forgetting what was worked out changes no duel of %s',
  (name) => {
    const scenario = readScenario(name);
    const armed = { ...readScenario('armories/martial'), ...scenario, include: undefined };
    const roomy = talliesOf(armed, 200);
    const isFull = vi.spyOn(Memo.prototype, 'isFull', 'get').mockImplementation(function (this: any) {
      return this.size > 15;
    });
    const hasMany = vi.spyOn(Decider.prototype, 'isFull', 'get').mockImplementation(function (this: any) {
      return this.made.length > 15;
    });
    // Another matchup in between, or the second run would share what the first worked out.
    talliesOf({ fighters: { x: {}, y: {} } }, 2);
    const clear = vi.spyOn(Memo.prototype, 'clear');
    const cramped = talliesOf(armed, 200);
    const forgotten = clear.mock.calls.length;
    isFull.mockRestore();
    hasMany.mockRestore();
    clear.mockRestore();
    expect(forgotten).toBeGreaterThan(10);
    expect(cramped).toEqual(roomy);
  },
);
