import { expect, test } from 'vitest';
import { bout, does, UNARMED } from './bout.fixture.ts';

const FENCER = { skills: { broadsword: 16 } };
const COMBINATIONS = { combinations: { triple: { moves: ['weapon', 'weapon', 'weapon'], level: 12 } } };
const counters = (entry, more = {}) => ({ tactic: does([], { counters: [entry, 'pass'] }), ...more });

test('M20: a defense must succeed by 2, PD aside, or by the move count, to allow a counter', () => {
  const armored = { ...FENCER, armor: { pd: 4 } };
  expect(bout({}, armored).turnA(10, 7).rules).not.toContain('M20');
  expect(bout({}, armored).turnA(10, 6, 17).rules).toContain('M20');
  const slow = counters({ do: 'attack', with: 'lunge' }, FENCER);
  const techniques = { lunge: { with: 'weapon', moves: 3 } };
  expect(bout({}, slow, { techniques }).turnA(10, 6).rules).not.toContain('M20');
  expect(bout({}, slow, { techniques }).turnA(10, 5, 17).rules).toContain('M20');
});

test("M21: the counter comes out of turn, once the foe's move is over", () => {
  const { turnA, status } = bout({ ...UNARMED, tactic: does('kick') });
  const turn = turnA(10, 11, 8, 10, 1);
  expect(turn.text).toMatch(/misses by 2.*a falls.*b counters/);
  expect(status(0)).toEqual(['lying']);
});

test('M22: an interrupt ends a Combination, once in a sub-turn', () => {
  const interrupter = counters('interrupt', {
    move: 8,
    tactic: does([], { defenses: ['dodge'], counters: ['interrupt'] }),
  });
  const once = bout({ ...COMBINATIONS, tactic: does('combination') }, interrupter);
  expect(once.turnA(10, 10, 8, 10, 6).targets('attack')).toHaveLength(2);
  const twice = does({ do: 'all_out_attack', benefit: 'double', with: 'triple' });
  const { turnA } = bout({ ...COMBINATIONS, combination_uses: 2, tactic: twice }, interrupter);
  expect(turnA(10, 10, 6).targets('attack')).toHaveLength(1);
});

test('A4: a failed Combination roll makes only the first move, and a Combination spends a use', () => {
  const { turnA, a } = bout({ ...COMBINATIONS, tactic: does('combination') });
  expect(turnA(13, 13).targets('attack')).toHaveLength(1);
  expect(a.combinations).toBe(0);
});

test('M23: a counter spends a Combination use; the foe cannot parry with that limb, retreat or counter', () => {
  const eager = {
    move: 8,
    skills: { broadsword: 20 },
    tactic: { defenses: [{ do: 'best', retreat: true }], otherwise: 'plain' },
  };
  const { turnA, field, duel } = bout(eager, FENCER);
  const turn = turnA(10, 6, 10, 3);
  expect(turn.text).toContain('a dodges,');
  expect([turn.targets('defense'), field.distance, duel.count(0, 'counters')]).toEqual([[8, 8], 1, 0]);
  turnA(10, 3);
  expect(duel.count(1, 'counters')).toBe(1);
});

test("M24: winning a contest by 2 allows a counter, and lowers the foe's defense by the margin", () => {
  const disarmer = { move: 9, skills: { broadsword: 18 }, tactic: does('disarm') };
  expect(bout(disarmer).turnA(12, 9, 10, 6).targets('defense')).toEqual([9 - 3]);
  expect(bout(disarmer).turnA(12, 11).rules).not.toContain('M24');
});

test('M24: after a feint, by half the margin', () => {
  expect(
    bout({ move: 9, tactic: does('feint') })
      .turnA(12, 7, 10, 6)
      .targets('defense'),
  ).toEqual([9 - 2]);
});

test('M25: a miss by 2 allows a counter, and lowers the defense by the margin', () => {
  expect(bout({ move: 9 }).turnA(15, 10, 6).targets('defense')).toEqual([9 - 3]);
  expect(bout().turnA(13).rules).toEqual(['M3']);
});

test('M25: after a fumble there is no active defense, and other defenses take -4', () => {
  expect(bout({ armor: { pd: 2 } }).turnA(18, 10, 4).rules).toEqual(['M3', 'M25', 'M3', 'M9']);
  expect(bout({}, counters('disarm')).turnA(18, 7, 8).targets('resistance')).toEqual([12 - 4]);
});

test('a stunned fighter does not counter, and neither does one for whom it is banned', () => {
  const { turnA } = bout({ weapon: 'maul' });
  turnA(10, 10, 7, 10);
  expect(turnA(16).rules).toEqual(['M3']);
  expect(bout({}, { rules: { banned: ['counter_on_miss'] } }).turnA(16).rules).toEqual(['M3']);
  expect(bout({}, {}, { rules: { banned: 'counter' } }).turnA(16).rules).toEqual(['M3']);
});

test('A21: a miss may be countered with a Ready, a step or getting up', () => {
  const after = (entry, start) => {
    const fight = bout(
      { tactic: does('attack') },
      { start, tactic: does([], { counters: [entry, 'pass'] }) },
    );
    fight.turnA(14);
    return [fight.status(1), fight.field.distance, fight.duel.count(1, 'counters'), fight.b.combinations];
  };
  expect(after('ready', { unready: true })).toEqual([[], 1, 1, 0]);
  expect(after({ do: 'move', distance: 5 }, {})).toEqual([[], 2, 1, 0]);
  expect(after('change_posture', { posture: 'lying' })).toEqual([['kneeling'], 1, 1, 0]);
});

test('A21: a critical defense with too small a margin allows only an attack', () => {
  const stepper = {
    move: 4,
    tactic: does([], { defenses: ['dodge'], counters: [{ do: 'move', distance: 5 }, 'pass'] }),
  };
  const { turnA, field } = bout({ tactic: does('attack') }, stepper);
  turnA(10, 4);
  expect(field.distance).toBe(1);
});
