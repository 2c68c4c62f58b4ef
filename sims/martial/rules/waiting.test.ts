import { expect, test } from 'vitest';
import { Action, Occasion, Plan } from '../state/plan.ts';
import { Posture } from '../state/status.ts';
import { bout, does } from './bout.fixture.ts';
import { approve } from './legality.ts';

const waiter = (then = ['attack'], more = {}) => ({ tactic: does(['wait', ...then], more) });
const FOCUS = { techniques: { smash: { with: 'weapon', focus: 1, damage_bonus: 3 } } };
const MONK = { will: 14, tactic: does([{ do: 'attack', with: 'smash' }, 'concentrate']) };

test('M32: a fighter waits by passing its sub-turn, and a foe who does nothing gives it nothing', () => {
  const { turnA, turnB, status } = bout(waiter(), { tactic: does([]) });
  expect(turnA().text).toBe('a waits.');
  turnB();
  expect(status(0)).toEqual(['waiting']);
});

test.each([
  ['attacks', 'attack', [13]],
  ['moves', { do: 'move', distance: 2 }, []],
  ['changes posture', { do: 'change_posture', posture: 'kneeling' }, []],
])('M33: after the foe %s, the waiter uses its sub-turn', (_, action, rolls) => {
  const { turnA, turnB } = bout(waiter(), { tactic: does(action) });
  turnA();
  expect(turnB(...rolls, 13).text).toMatch(/a takes the waiting action.*a tries/);
});

test('M33: a waiting action is not all-out, and is not concentration', () => {
  const { turnA, turnB } = bout(
    waiter(['all_out_attack', 'all_out_defense', 'concentrate']),
    { tactic: does('attack') },
    FOCUS,
  );
  turnA();
  expect(turnB(13).text).toMatch(/waiting action\. a does nothing more\.$/);
});

test('B3: a waiter strikes first at a foe who steps in', () => {
  const { turnA, turnB } = bout(waiter(), { tactic: does('attack') }, { arena: { distance: 2 } });
  turnA();
  expect(turnB(13, 13).text).toMatch(/b moves.*a tries.*b tries/);
});

test('M34: there is no waiting action after a failed defense, a fall or 2 hexes, and none while airborne', () => {
  const after = (weapon, ...rolls) => {
    const { turnA, turnB, status } = bout(
      { ...waiter(), ht: 30, hp: 99 },
      { weapon, tactic: does('attack') },
    );
    turnA();
    return [turnB(10, 10, ...rolls).text.includes('waiting action'), status(0)];
  };
  expect(after('club', 1)).toEqual([false, ['waiting']]);
  expect(after('maul', 8, 11)).toEqual([false, ['lying']]);
  expect(after({ skill: 'broadsword', attacks: { damage: '15 cr' } }, 10)).toEqual([false, ['waiting']]);
  expect(after({ skill: 'broadsword', attacks: { damage: '16 cr' } }, 10, 10)).toEqual([false, ['stunned']]);
  const { a, duel, pose } = bout();
  pose(a, Posture.Airborne);
  expect(duel.withRolls([], () => approve(a, new Plan(Action.Wait), Occasion.SubTurn))).toBe(false);
});

test('M34: waiting ends at the next sub-turn', () => {
  const { turnA, status } = bout({ tactic: does({ do: 'wait', when: 'not waited' }) });
  turnA();
  turnA();
  expect(status(0)).toEqual([]);
});

test('M35: the waiting action can pay for a counter, but not for one on a miss', () => {
  const waiting = () => {
    const fight = bout(
      { combination_uses: 0, ...waiter([], { counters: ['attack'] }) },
      { tactic: does('attack') },
    );
    fight.turnA();
    return fight;
  };
  const paid = waiting().turnB(10, 4, 13).text;
  expect(paid).toContain('spends the waiting action');
  expect(paid).not.toContain('takes the waiting action');
  expect(waiting().turnB(16).text).not.toContain('counters');
});

test('M36: concentration, and then a Will roll, gives a technique its bonus', () => {
  for (const [will, hp] of [
    [14, 8],
    [15, 11],
  ]) {
    const { turnA, b } = bout(MONK, {}, FOCUS);
    expect(turnA().rules).toEqual(['M36']);
    turnA(will, 10, 10, 1);
    expect(b.hp).toBe(hp);
  }
});

test('M37: defending and being hurt call for Will-3, and the damage lowers the roll concentrated on', () => {
  const { turnA, turnB } = bout(MONK, { tactic: does('attack') }, FOCUS);
  turnA();
  expect(turnB(10, 10, 11, 2, 11).targets('check')).toEqual([11, 11]);
  expect(turnA(13, 11).targets('check')).toEqual([14 - 2]);
});

test('M37: a failed roll breaks concentration, and so does any other action', () => {
  const disturbed = bout(MONK, { tactic: does('attack') }, FOCUS);
  disturbed.turnA();
  disturbed.turnB(10, 6, 12);
  const restless = bout({ tactic: does([{ do: 'concentrate', when: 'focus == 0' }, 'attack']) }, {}, FOCUS);
  restless.turnA();
  expect(restless.status(0)).toEqual(['concentrating']);
  restless.turnA(13);
  expect([disturbed.status(0), restless.status(0)]).toEqual([[], []]);
});
