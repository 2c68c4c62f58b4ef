import { expect, test } from 'vitest';
import { present } from '../../reports/present.ts';
import { decimal, diceText, flag, whole, word, z } from '../ruleset.ts';
import { draftOf } from '../testing/scenarios.ts';
import { layGrid } from './grid.ts';
import { runnerFor, toy } from './toy.fixture.ts';
import { parametersOf } from './tune/parameters.ts';
import { studyWeights } from './weights.ts';

const game = {
  ...toy,
  fighter: toy.fighter.extend({
    crit: decimal(0, 1).default(0.05),
    factor: decimal(1, 3).default(3),
    weight: decimal(0, 100).default(2.5),
    halves: z.number().multipleOf(0.5).default(1),
    luck: z.number().default(0.25),
    die: z.union([z.literal(8), z.literal(4), z.literal(6), z.literal(12)]).default(8),
    bow: z.enum(['d4', 'd6', 'd8']).default('d8'),
    sneak: diceText().default('2*(1d8+3)'),
    fate: diceText().default('4dF'),
    stance: word(['high', 'low']).default('low'),
    brave: flag().default(true),
    fixed: whole(3, 3).default(3),
  }),
};
const draft = (ruleset = game) =>
  draftOf(ruleset, { duels: 64, fighters: { x: { skill: 12, defense: 9 }, y: { skill: 12, defense: 9 } } });

test.each([
  ['crit', [0.03, 0.04, 0.05, 0.06, 0.07]],
  ['factor', [2.8, 2.9, 3]],
  ['weight', [0.5, 1.5, 2.5, 3.5, 4.5]],
  ['halves', [0, 0.5, 1, 1.5, 2]],
  ['luck', [0.23, 0.24, 0.25, 0.26, 0.27]],
  ['die', [4, 6, 8, 12]],
  ['bow', ['d4', 'd6', 'd8']],
  ['sneak', ['2*(1d8+3)-2', '2*(1d8+3)-1', '2*(1d8+3)', '2*(1d8+3)+1', '2*(1d8+3)+2']],
])('~2 steps %s as its schema allows', (key, values) => {
  expect(layGrid(draft(), [`fighters.x.${key}=~2`])[0].axis.values).toEqual(values);
});

test('tune counts steps in the same way', () => {
  const { parameters } = parametersOf(draft(), ['fighters.x.crit=0.03,0.06', 'fighters.x.die=~2']);
  expect(parameters.map(({ choices }) => choices.map(({ edit, offset }) => [edit?.value, offset]))).toEqual([
    [
      [undefined, 0],
      [0.06, 1],
      [0.03, -2],
    ],
    [
      [undefined, 0],
      [6, -1],
      [12, 1],
      [4, -2],
    ],
  ]);
});

test('weights steps decimals, unions and any dice, and names the rest', async () => {
  const result = await studyWeights(draft(), runnerFor(game), { fighter: 'x' });
  expect(Object.fromEntries(result.weights.map(({ path, to }) => [path.split('.')[2], to]))).toEqual({
    ...{ skill: 13, defense: 10, hp: 13, damage: '1d6+1', crit: 0.06, factor: 2.9, weight: 3.5, halves: 1.5 },
    ...{ luck: 0.26, die: 12, bow: 'd6', sneak: '2*(1d8+3)+1', fate: '4dF+1' },
  });
  expect(result.left_out).toEqual([
    { path: 'fighters.x.stance', value: 'low', reason: 'unordered' },
    { path: 'fighters.x.brave', value: true, reason: 'unordered' },
    { path: 'fighters.x.fixed', value: 3, reason: 'no_legal_step' },
  ]);
  expect((await present(result)).findings.join('\n')).toMatch(
    /Left out.*stance and brave.*\nLeft out.*: fixed\./,
  );
});

test("weights names what a ruleset's own list of stats passes over", async () => {
  const picky = { ...toy, stats: () => [['skill'], ['hp']] };
  const { left_out } = await studyWeights(draft(picky), runnerFor(picky), { fighter: 'x' });
  expect(left_out).toEqual([
    { path: 'fighters.x.defense', value: 9, reason: 'not_a_stat' },
    { path: 'fighters.x.damage', value: '1d6', reason: 'not_a_stat' },
  ]);
});
