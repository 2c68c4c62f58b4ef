import { expect, test } from 'vitest';
import { Outcome } from '../../../engine/game.ts';
import { armed, buys, IDLE, stage, wallAt } from '../duel.fixture.ts';

const KEEPS = { tactic: buys() };
const PAIR = { off_hand: { reach: 1, damage: '1d6' } };

test('S1: the winner gains the margin, whoever attacked', () => {
  const duel = stage({ weapon_skill: 3, ...KEEPS }, { weapon_skill: 1, ...IDLE });
  duel.round(10, 7);
  duel.round(2, 11);
  expect([duel.count(0, 'points_won'), duel.count(0, 'points_conceded')]).toEqual([5, 7]);
  expect([duel.count(0, 'attacks_won'), duel.count(0, 'attacks_lost')]).toEqual([1, 1]);
});

test('S1: a defender that wins spends its points', () => {
  const duel = stage({}, { tactic: { actions: ['wait'], otherwise: 'plain' } });
  duel.round(5, 7, 4);
  expect([duel.a.wounds, duel.count(1, 'counters_wounding')]).toEqual([16, 1]);
});

test('S1: only the engaged attack', () => {
  const duel = stage({ tactic: { actions: ['attack', 'wait'] } }, IDLE, { arena: { distance: 2 } });
  duel.round();
  expect(duel.option(0, 'attack')).toEqual({ open: 0, used: 0 });
});

test('S1: both turn to face each other', () => {
  const duel = stage(KEEPS, [IDLE, IDLE], { arena: { distance: 0.5 } });
  duel.round(5, 5);
  expect(duel.state.view().figures.map(({ facing }) => facing)).toEqual([342, 162, 180]);
});

test('S2: terrain in reach can be struck, at a result of 0, and is gone at 0 wounds', () => {
  const breaker = { tactic: { actions: ['attack_terrain', 'wait'], otherwise: 'plain' } };
  const duel = stage(breaker, IDLE, { arena: { distance: 3, terrain: [wallAt(-0.5, { wounds: 7 })] } });
  duel.round(4, 3, 3);
  expect(duel.count(0, 'points_won')).toBe(4);
  expect(duel.state.view().obstacles).toHaveLength(1);
  duel.round(9, 1);
  expect(duel.state.view().obstacles).toEqual([]);
  duel.round();
  expect(duel.count(1, 'wounds_taken') + duel.count(0, 'wounds_taken')).toBe(0);
});

test('S2: terrain out of reach cannot be struck, and terrain without wounds takes no damage', () => {
  const breaker = { tactic: { actions: ['attack_terrain', 'wait'], otherwise: 'plain' } };
  stage(breaker, IDLE, { arena: { distance: 4, terrain: [wallAt(-0.5, { wounds: 7 })] } }).round();
  const duel = stage(breaker, IDLE, { arena: { distance: 3, terrain: [wallAt(-0.5)] } });
  duel.round(12);
  expect(duel.option(0, 'strike').used).toBe(0);
});

test('S6: prone halves the result, rounded down, after the other modifiers', () => {
  const duel = stage({ ...armed(['cripple']), tactic: buys('cripple') }, { weapon_skill: 4, ...IDLE });
  duel.round(10, 5);
  duel.round(1, 9);
  expect(duel.results()).toEqual([10, 9, 1, 6]);
});

test('S7: each combat already fought this round is -1, and a new round clears it', () => {
  const duel = stage([KEEPS, KEEPS], KEEPS, { arena: { distance: 0.5 } });
  duel.round(10, 10, 10, 10, 10, 10);
  duel.round(10, 10, 10, 10, 10, 10);
  expect(duel.results()).toEqual([10, 10, 9, 9, 10, 8, 10, 10, 9, 9, 10, 8]);
});

test('S8: a fighter that began the activation without sight of its enemy keeps the worse of two rolls', () => {
  const duel = stage({ ...armed(['parry']), tactic: buys('parry') }, KEEPS);
  duel.round(6, 5, 15, 4, 4);
  expect(duel.results()).toEqual([6, 5, 3, 3]);
  duel.round(5, 5, 5, 5);
  expect(duel.count(1, 'off_guard')).toBe(1);
});

test('S8: terrain blocks sight, so both are off guard when one comes round a corner', () => {
  const pillar = { x: -0.5, y: -0.5, width: 1, height: 1 };
  const duel = stage({ ...KEEPS, move: 9 }, IDLE, { arena: { distance: 3, terrain: [pillar] } });
  duel.round(3, 9, 8, 2);
  expect(duel.results()).toEqual([3, 2]);
});

test('S8: what counts is where the attacker began, not where it ends', () => {
  const duel = stage(KEEPS, IDLE, { arena: { distance: 3 } });
  duel.a.facingX = -1;
  duel.a.opposite = duel.b.opposite = -1;
  duel.round(9, 3, 8);
  expect(duel.results()).toEqual([3, 8]);
});

test('S9: two identical weapons keep the better of two rolls', () => {
  const duel = stage({ ...PAIR, ...KEEPS });
  duel.round(3, 12, 5);
  duel.round(12, 3, 5);
  expect(duel.results()).toEqual([12, 5, 12, 5]);
});

test('S9: two weapons of different names are no pair, whatever their numbers', () => {
  const weapons = { club: { damage: '1d6' }, cudgel: { damage: '1d6' } };
  stage({ weapon: 'club', off_hand: 'cudgel' }, IDLE, { weapons }).round(5, 5);
  stage({ weapon: 'club', off_hand: 'club' }, IDLE, { weapons }).round(5, 5, 5);
});

test('S10, A10: two different weapons give the rules of both, each at its own Rch and damage, and no advantage', () => {
  const duel = stage(
    {
      ...armed(['cripple'], 2, '1d6+4'),
      off_hand: { reach: 1, damage: '1d4', rules: ['disarm'] },
      tactic: buys('cripple', 'disarm', { do: 'strike', with: 'off_hand' }),
    },
    IDLE,
    { arena: { distance: 1 } },
  );
  duel.round(6, 1, 3);
  expect(duel.state.view().figures[1]).toMatchObject({ health: 17, status: ['prone', 'disarmed'] });
});

test('A1: a tie does nothing, not even a free rule, and a result is at least 0', () => {
  const duel = stage(
    { ...armed(['cripple'], 0), weapon_skill: -9, tactic: buys('cripple') },
    { ...IDLE, weapon_skill: -5 },
    { arena: { distance: 0 } },
  );
  duel.round(1, 4);
  expect([duel.results(), duel.count(0, 'ties'), duel.b.prone]).toEqual([[0, 0], 1, 0]);
});

test('A2: advantage and disadvantage cancel', () => {
  const duel = stage({ ...armed(['parry']), tactic: buys('parry') }, { ...PAIR, ...KEEPS });
  duel.round(6, 5, 5, 8, 8);
  expect(duel.results()).toEqual([6, 5, 7, 7]);
});

test('A11: a side with nobody left loses, and the duel stops there', () => {
  expect(stage({}, { wounds: 3 }).round(19, 1, 3)).toBe(Outcome.AWins);
  expect(stage({ wounds: 3 }, {}).round(1, 19, 3)).toBe(Outcome.BWins);
  expect(stage({}, [{ wounds: 3 }, IDLE], { arena: { distance: 0.5 } }).round(19, 1, 3)).toBe(
    Outcome.Ongoing,
  );
});
