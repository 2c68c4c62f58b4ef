// Run it with: node --test
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { checkConformance, loadRuleset, playScenario, ScriptedTurns } from 'pommel/testing';

// With this, an error in the game names its file and line.
process.setSourceMapsEnabled(true);

const game = await loadRuleset(new URL('./tavern.ts', import.meta.url));
const scenario = readFileSync(new URL('./tavern.yaml', import.meta.url), 'utf8');

test('a hit does damage, and an ale heals', () => {
  const duel = new ScriptedTurns(game, scenario);
  const [regular, stranger] = duel.fighters;
  // Words are choices. Numbers are what the dice show, before any flat bonus.
  duel.turn('swing', 7, 3);
  assert.equal(stranger.hp, 17);
  duel.turn('swing', 10, 12);
  duel.turn('drink', 5);
  assert.deepEqual([regular.hp, regular.ales], [15, 0]);
});

test('every duel can be replayed, and none affects the next', () => {
  checkConformance(game, scenario);
});

test('the regular is the favorite, but not by too much', async () => {
  const [{ sides }] = await playScenario(game, scenario);
  const { low, high } = sides.a.win_rate;
  assert.ok(low > 0.55 && high < 0.7, `the regular wins between ${low} and ${high} of duels`);
});
