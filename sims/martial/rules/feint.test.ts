import { expect, test } from 'vitest';
import { bout, does } from './bout.fixture.ts';
import { feintEffect } from './feint.ts';

const QUIET = { rules: { feints_draw_guards: false } };
const DODGER = { move: 12, tactic: does([], { defenses: ['dodge'] }) };
const feinter = (then, more = {}) => ({
  tactic: does([{ do: 'feint', when: 'round == 0 and feint == 0' }, ...then]),
  ...more,
});

test.each([
  [8, 11, 3],
  [8, 15, 4],
  [10, 10, 0],
  [13, 16, 0],
])('M26: a feint of %i against %i, at skill 12 each, has an effect of %i', (own, other, effect) => {
  const { turnA, a } = bout(feinter([]), DODGER, QUIET);
  turnA(own, other);
  expect(feintEffect(a)).toBe(effect);
});

test('M27: the effect lowers the defense or resistance in the very next attack, and no other', () => {
  const { turnA, field } = bout(feinter(['attack']), DODGER, QUIET);
  turnA(8, 11);
  field.round = 1;
  expect([turnA(10, 9).targets('defense'), turnA(10, 11).targets('defense')]).toEqual([[9], [12]]);
  const disarming = bout(feinter(['disarm']), DODGER, QUIET);
  disarming.turnA(8, 11);
  expect(disarming.turnA(7, 9).targets('resistance')).toEqual([9]);
});

test('M27: unused, it ends with the next sub-turn', () => {
  const { turnA, a } = bout(feinter([]), DODGER, QUIET);
  turnA(8, 11);
  turnA();
  expect(feintEffect(a)).toBe(0);
});

test.each([
  [11, 0, 12 - 1],
  [11, -2, 12 - 3],
  [5, -2, 12 - 5],
])('M28: a feint of %i and a defense modifier of %i lower resistance to %i', (roll, defense, target) => {
  const attacker = feinter([{ do: 'attack', with: 'cut', at: 'head' }], {
    skills: { broadsword: 12, cut: 18 },
  });
  const { turnA } = bout(attacker, DODGER, { ...QUIET, techniques: { cut: { with: 'weapon', defense } } });
  turnA(roll, 12);
  const turn = turnA(10, 16, 1, 5);
  expect([turn.targets('defense'), turn.targets('check')]).toEqual([[12 - (12 - roll) + defense], [target]]);
});

test('M29: of several effects the largest applies, and all are used up', () => {
  const combinations = { ruse: { moves: ['feint', 'feint', 'weapon'], level: 12 } };
  const { turnA, a } = bout({ combinations, tactic: does('combination') }, DODGER, QUIET);
  expect(turnA(10, 8, 12, 10, 12, 10, 8).targets('defense')).toEqual([12 - 4]);
  expect(feintEffect(a)).toBe(0);
});

test('M30: drawing a guard is a rule of its own, which can be turned off', () => {
  expect(bout(feinter([]), {}, QUIET).turnA(8, 11).rules).not.toContain('M31');
  expect(bout(feinter([])).turnA(8, 11, 10).rules).toContain('M31');
});

test.each([
  [13, 'parries'],
  [14, 'dodges'],
])('M31: a feinted fighter with Will 13 rolls %i, and then %s', (will, defense) => {
  const { turnA } = bout(feinter(['attack']), { will: 13, tactic: does([]) });
  turnA(11, 12, will);
  expect(turnA(10, 4).text).toContain(defense);
});

test.each([
  ['attack', 'dodges'],
  ['pass', 'parries'],
])('M31: the wasted guard is not renewed while the effect lasts: after %s, the foe %s', (next, defense) => {
  const actions = [{ do: 'feint', when: 'round == 0' }, { do: next, when: 'round == 1' }, 'attack'];
  const { turnA, turnB, field } = bout({ tactic: does(actions) }, { tactic: does([]) });
  turnA(11, 12, 11);
  turnB();
  field.round = 1;
  if (next === 'pass') {
    turnA();
    turnB();
    field.round = 2;
  }
  expect(turnA(10, 4).text).toContain(defense);
});
