import { expect, test } from 'vitest';
import { KeyedDice } from '../../../../engine/dice/keyed-dice.ts';
import { createTable } from '../../../../engine/duel/table.ts';
import { setupFor } from '../../../../engine/testing/index.ts';
import { Kind } from '../../build/move.ts';
import { ARMORY } from '../../fighters.fixture.ts';
import { martial } from '../../ruleset.ts';
import { Status } from '../../state/status.ts';
import { Scratch } from '../situation.ts';
import { Effects } from './effects.ts';
import { Prospect, Prospects } from './prospects.ts';

// Its parry is 7.
const SWORDSMAN = { st: 12, dx: 10, ht: 10, weapon: 'broadsword', skills: { broadsword: 14 } };

/** In 216ths: the chance that a move against 12 is countered, by a foe with this status. */
function countered(kind, rules, status = 0) {
  const setup = setupFor(martial, { ...ARMORY, rules, fighters: { x: SWORDSMAN, y: SWORDSMAN } });
  const table = createTable(martial, new KeyedDice([1, 2, 3, 4]));
  const { fighters } = martial.prepare(setup)(table);
  const [{ gear, moves }] = fighters.map(({ profile }) => profile);
  const me = new Scratch(fighters, table).pose(0, 0, gear, status, gear, 1);
  const move = moves.find((one) => one.kind === kind && one.weapon);
  const prospects = new Prospects(me.rules, new Effects(fighters, table));
  return 216 * prospects.weigh(new Prospect(), me, move, 12, 0, false, false).countered;
}

// A miss by 2 is a roll of 14 or more. A hit that can be parried is 5 to 12, and a parry by 2 is 5 or less.
const ON_MISS = 35;
const ON_DEFENSE = (156 * 10) / 216;

test.each([
  ['a fresh foe', {}, 0, ON_MISS + ON_DEFENSE],
  ['a stunned foe', {}, Status.Stunned, 0],
  ['a foe who is off balance', {}, Status.OffBalance, 0],
  ['a foe with no Combination use', { combination_uses: 0 }, 0, 0],
  ['a foe with only a waiting action to pay with', { combination_uses: 0 }, Status.Waiting, ON_DEFENSE],
  ['a foe who may not pay so', { combination_uses: 0, banned: ['waiting_counter'] }, Status.Waiting, 0],
  ['a ban on counters', { banned: ['counter'] }, 0, 0],
  ['a ban on countering a miss', { banned: ['counter_on_miss'] }, 0, ON_DEFENSE],
  ['a ban on countering after a defense', { banned: ['counter_on_defense'] }, 0, ON_MISS],
])('an attack is feared to be countered only as the rules allow: %s', (_, rules, status, expected) => {
  expect(countered(Kind.Strike, rules, status)).toBeCloseTo(expected, 9);
});

test('so is a contest', () => {
  expect(countered(Kind.Disarm, {})).toBeGreaterThan(20);
  expect(countered(Kind.Disarm, { banned: ['counter_on_contest', 'counter_on_miss'] })).toBe(0);
  expect(countered(Kind.Disarm, {}, Status.OffBalance)).toBe(0);
});
