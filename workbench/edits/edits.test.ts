import { beforeAll, expect, test } from 'vitest';
import { resolve } from '../../engine/scenario/resolve.ts';
import { validate } from '../../library/index.ts';
import { roster } from '../../reports/scenarios.fixture.ts';
import { gameOf } from '../playing/game.fixture.ts';
import { formatState, parseState } from '../state.ts';
import { applyValid, withEdit } from './edits.ts';

let base;
beforeAll(async () => {
  ({ base } = await gameOf(await validate(roster(['axe', 'pike', 'a=b.c']))));
});
const after = (...edits) => edits.reduce((list, edit) => withEdit(base, list, edit), []);

test.each([
  ['is set again', ['weapons.axe.reach=2', 'weapons.axe.reach=3'], ['weapons.axe.reach=3']],
  ['is set back', ['weapons.axe.reach=2', 'weapons.axe.reach=1'], []],
  ['is respelled', ['weapons.axe.damage=d6'], []],
  ['is unset again', ['weapons.axe.label=Hatchet', 'weapons.axe.label=null'], []],
  [
    'lies inside a later one',
    ['fighters.soldier.armor.save=4', 'fighters.soldier.armor={ save: 3 }'],
    ['fighters.soldier.armor={ save: 3 }'],
  ],
  [
    'is inherited anyway',
    ['fighters.axe.wounds=20', 'fighters.soldier.wounds=20'],
    ['fighters.soldier.wounds=20'],
  ],
  ['is to an odd name', ['weapons.a=b.c.reach=x', 'weapons.a=b.c.reach=3'], ['weapons.a=b.c.reach=3']],
])('an edit leaves the list when it %s', (_, edits, left) => {
  expect(after(...edits)).toEqual(left);
});

test('the published value is an edit where another would be inherited', () => {
  const { wounds } = resolve(base).fighters.axe;
  expect(after('fighters.soldier.wounds=20', `fighters.axe.wounds=${wounds}`)).toHaveLength(2);
});

test.each([
  ['weapons.axe.damage=lots', /dice/],
  ['weapons.axe.damage=[1d6', /YAML/],
  ['weapons.axe.damage=null', /has no "damage"|empty/],
  ['weapons.axx.reach=2', /"axx" is not among/],
  ['reach', /no value/],
  ['fighters.soldier.start.wounds_lost=500', /wounds/],
])('%s is left out with its reason, and the edits around it are made', (bad, reason) => {
  const [first, last] = ['weapons.pike.reach=3', 'rules.actions=3'];
  const { draft, valid, problems } = applyValid(base, after(first, bad, last));
  expect([valid, [...problems.keys()]]).toEqual([[first, last], [bad]]);
  expect(problems.get(bad)).toMatch(reason);
  expect(resolve(draft)).toMatchObject({ weapons: { pike: { reach: 3 } }, rules: { actions: 3 } });
});

test('the address holds any state, and a damaged one gives the defaults', () => {
  const state = {
    view: 'replay',
    matchup: 3,
    step: 0,
    entry: 'weapons.打刀',
    edits: ['a&b=thr+3 imp #%', 'c=1'],
  };
  expect(parseState(formatState(state))).toEqual(state);
  expect(parseState(formatState({ edits: [] }))).toEqual({ edits: [] });
  expect(parseState('#view=constructor&matchup=-1&duel=1e99&%')).toEqual({});
});
