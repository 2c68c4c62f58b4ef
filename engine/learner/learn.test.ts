import { expect, test } from 'vitest';
import { defineRuleset } from '../../dist/index.js';
import { playScenario } from '../../dist/testing.js';
import { FOES, GAMES, rulesetOf, scenarioOf, withCounter } from '../plain/games.fixture.ts';
import { exactly } from '../solver/exact.fixture.ts';

test.each(Object.keys(FOES))(
  'with a counter that keeps %s from being solved, best is learned to within 1.5 points of the solution',
  async (name) => {
    const game = GAMES[name];
    const foe = { tactic: { actions: FOES[name] } };
    const solved = exactly(rulesetOf(game), scenarioOf(game, {}, foe)).score;
    const atRandom = exactly(rulesetOf(game), scenarioOf(game, { tactic: 'random' }, foe)).score;
    const { fighters: _fighters, ...written } = withCounter(game);
    const [{ best, sides }] = await playScenario(
      defineRuleset({ name, version: 1, ...written }),
      scenarioOf(game, {}, foe, { duels: 60_000 }),
    );
    const learned = (1 + sides.a.win_rate.value - sides.b.win_rate.value) / 2;
    expect(best.a).toBe('learned');
    expect(solved - atRandom).toBeGreaterThan(0.05);
    expect(Math.abs(solved - learned)).toBeLessThan(0.015);
  },
);
