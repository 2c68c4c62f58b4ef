import { expect, test } from 'vitest';
import { wagerDraft } from '../wager.fixture.ts';
import { countSettings, levelsOf, parametersOf, stepsOf } from './parameters.ts';

const { parameters } = parametersOf(wagerDraft('fighters: { x: {}, y: {} }'), [
  'fighters.*.power=~1',
  'fighters.y.power=4,9,12',
  'fighters.x.grip=7..9',
]);

test('the last --vary to name a path sets its range, and the present value is always allowed', () => {
  expect(parameters.map(({ choices }) => choices.map(({ offset }) => offset))).toEqual([
    [0, -1, 1],
    [0, -1, 2, -6],
    [0, 2, 3, 4],
  ]);
});

test('levels hold every setting once, from the fewest steps up', () => {
  const levels = [...levelsOf(parameters, 1000)];
  const settings = levels.flatMap(([, level]) => level);
  expect([settings.length, new Set(settings.map(String)).size, countSettings(parameters)]).toEqual([
    48, 48, 48,
  ]);
  expect(levels.map(([steps]) => steps)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  for (const [steps, level] of levels)
    for (const setting of level) expect(stepsOf(parameters, setting)).toBe(steps);
});

test('a level is given whole or not at all', () => {
  expect([...levelsOf(parameters, 7)].map(([, level]) => level.length)).toEqual([1, 3, 0]);
});

test('a wildcard drops the entries that nobody holds, without a word', () => {
  const draft = wagerDraft(
    'weapons: { axe: { bonus: 1 }, club: { bonus: 0 } }\nfighters: { x: { weapon: axe }, y: {} }',
  );
  expect(parametersOf(draft, ['weapons.*.bonus=~1'])).toMatchObject({
    parameters: [{ path: ['weapons', 'axe', 'bonus'] }],
    idle: [],
  });
});
