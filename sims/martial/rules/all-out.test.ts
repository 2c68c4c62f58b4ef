import { expect, test } from 'vitest';
import { bout, does } from './bout.fixture.ts';

const allOut = (benefit, more = {}) => ({ tactic: does({ do: 'all_out_attack', benefit, ...more }) });
const guarding = (benefit, more = {}) => ({
  tactic: does({ do: 'all_out_defense', benefit, ...more }, { counters: ['attack'] }),
});
const IDLE = { tactic: does([]) };

test('M38: an all-out attack is the whole action, and may advance 2 hexes', () => {
  const { turnA, status, field } = bout(allOut('hit'), IDLE, { arena: { distance: 3 } });
  expect(turnA(10).targets('attack')).toEqual([9]);
  expect([status(0), field.distance]).toEqual([['all-out attack'], 1]);
});

test('M39: after it there is no active defense, and no skill in defense, until the next sub-turn', () => {
  const tactic = does({ do: 'all_out_attack', when: 'round == 0' });
  const { turnA, turnB, field } = bout(
    { tactic },
    { tactic: does([{ do: 'feint', when: 'round == 1' }, 'attack']) },
  );
  turnA(17);
  expect(turnB(10, 1).targets('defense')).toEqual([]);
  field.round = 1;
  expect(turnB(13, 11).targets('resistance')).toEqual([10]);
  turnA();
  expect(turnB(13, 13).targets('resistance')).toEqual([12]);
});

test('M39: after an active defense there is no all-out attack until the next sub-turn', () => {
  const reckless = { tactic: does([], { counters: ['all_out_attack', 'attack'] }) };
  const settings = { rules: { all_out_counters: true } };
  expect(bout({}, reckless, settings).turnA(14, 17).targets('attack')).toEqual([12, 16]);
  expect(bout({}, reckless, settings).turnA(10, 4, 13).targets('attack')).toEqual([12, 12]);
  expect(bout({}, reckless).turnA(14, 13).targets('attack')).toEqual([12, 12]);
});

test('M40: it takes one benefit: to hit, damage, two attacks, or a feint and an attack', () => {
  const play = (benefit, ...rolls) => {
    const { turnA, b } = bout(allOut(benefit), IDLE, { rules: { feints_draw_guards: false } });
    const turn = turnA(...rolls);
    return [turn.targets('attack'), turn.targets('defense'), 12 - b.hp];
  };
  expect(play('hit', 10, 10, 1)).toEqual([[16], [6], 1]);
  expect(play('damage', 10, 10, 1)).toEqual([[12], [6], 3]);
  expect(play('double', 10, 10, 1, 10, 10, 1)).toEqual([[12, 12], [6, 5], 2]);
  expect(play('feint', 10, 12, 10, 10, 1)).toEqual([[12], [4], 1]);
});

test.each([
  [0, [14], [12, 12]],
  [2, [10], [12, 16]],
])('M41: in a Combination the benefit goes to its roll or to one move (boost %i)', (boost, roll, attacks) => {
  const combinations = { pair: { moves: ['weapon', 'weapon'], level: 10 } };
  const turn = bout({ combinations, ...allOut('hit', { with: 'pair', boost }) }, IDLE).turnA(10, 13, 17);
  expect([turn.targets('check'), turn.targets('attack')]).toEqual([roll, attacks]);
});

test('M42: all-out defense leaves a step and counters', () => {
  const { turnA, turnB, field, duel } = bout(
    guarding('bonus', { step: 'in' }),
    {},
    { arena: { distance: 2 } },
  );
  turnA();
  turnB(14, 13);
  expect([field.distance, duel.count(0, 'counters')]).toEqual([1, 1]);
});

test('M43: it takes one benefit: a bonus, or a second and different defense', () => {
  const against = (benefit, ...rolls) => {
    const { turnA, turnB } = bout(guarding(benefit));
    turnA();
    return turnB(10, ...rolls).targets('defense');
  };
  expect(against('bonus', 10, 1)).toEqual([8]);
  expect(against('double', 10, 10, 1)).toEqual([6, 5]);
});
