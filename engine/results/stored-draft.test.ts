import { expect, test } from 'vitest';
import { resolve } from '../scenario/resolve.ts';
import { brawl } from '../testing/brawl.fixture.ts';
import { draftOf } from '../testing/scenarios.ts';
import { replayable, storedDraft } from './stored-draft.ts';

function stored(scenario) {
  const draft = draftOf(brawl, scenario);
  return JSON.stringify(storedDraft(draft, resolve(draft)));
}

test('how a scenario was typed leaves no mark on its result', () => {
  const clean =
    'duels: 1000\nfighters: { x: { skill: 1, hp: 7 }, y: { extends: x, weapon: { attacks: [{ damage: 1d6+1 }] } } }';
  const typed =
    'fighters: { x: { hp: "7", skill: 1 }, y: { weapon: { attacks: { damage: D6 + 1 } }, extends: x } }\nduels: 1_000';
  expect(stored(typed)).toBe(stored(clean));
  expect(JSON.parse(stored(typed)).fighters.y).toEqual({
    extends: 'x',
    weapon: { attacks: [{ damage: '1d6+1' }] },
  });
});

test('a stored draft resolves to the same scenario, even when a weapon has the name of the wielder', () => {
  const weapons = { x: { attacks: [{ damage: 1 }] }, y: { attacks: [{ damage: 2 }] } };
  const scenario = {
    weapons,
    roster: { wielder: 'x', fighters: { x: { skill: 6 } } },
    fighters: { x: { skill: 1 } },
  };
  expect(resolve(draftOf(brawl, JSON.parse(stored(scenario))))).toEqual(resolve(draftOf(brawl, scenario)));
});

test('a draft that was stored under the old default of max_rounds keeps that limit', () => {
  const draft = { fighters: { x: { skill: 1 }, y: { extends: 'x' } } };
  const scenario = resolve(draftOf(brawl, { ...draft, max_rounds: 100 }));
  expect(resolve(draftOf(brawl, replayable({ draft, scenario })))).toEqual(scenario);
});
