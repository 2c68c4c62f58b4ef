import { expect, test } from 'vitest';
import { Location } from '../base/body.ts';
import { Gear, Posture, Status } from '../state/status.ts';
import { bout, does, UNARMED } from './bout.fixture.ts';
import { takeHold } from './holds.ts';

const CLOSE = { arena: { distance: 0 } };
const hold = ({ duel }, holder) => duel.withRolls([], () => takeHold(holder, Location.Torso, 2));
const ONE_TWO = { combinations: { one_two: { level: 12, moves: ['punch', 'punch'] } } };

test('M14: "attack" never throws a weapon that can strike', () => {
  const weapons = {
    club: { skill: 'broadsword', attacks: [{ damage: '1d cr' }, { damage: '1d cr', ranged: 'thrown' }] },
  };
  const { turnA } = bout({ tactic: does('attack') }, {}, { weapons, arena: { distance: 3 } });
  expect(turnA().rules).not.toContain('M3');
});

test('B9, M56: a shield hampers from the second turn in close combat, and never lowers ST', () => {
  const shielded = { weapon: 'knife', shield: { pd: 3 }, skills: { broadsword: 12, shield: 10 } };
  const fight = bout(
    { ...shielded, tactic: does(['break_free', 'attack']) },
    { ...UNARMED, tactic: does([]) },
    CLOSE,
  );
  expect(fight.turnA(16).targets('attack')).toEqual([12 - 2]);
  expect(fight.turnA(16).targets('attack')).toEqual([12 - 2 - 3]);
  hold(fight, fight.b);
  fight.turnA(10, 10);
  expect(fight.duel.steps.at(-2)?.total).toBe(10 - 4);
});

test('M12, M44: the roll to wound a bare limb takes the modifiers of a hit roll', () => {
  const fight = bout(
    { ...UNARMED, tactic: does('punch') },
    { weapon: 'knife', tactic: does([], { defenses: ['parry'] }) },
    CLOSE,
  );
  fight.turnA(8, 4, 11);
  expect(fight.duel.steps.find(({ terms }) => terms?.some(({ rule }) => rule === 'M12'))?.total).toBe(12 - 2);
});

test('M23: a Combination made as a counter counts as used, and as one counter', () => {
  const { duel, turnA } = bout(
    {},
    { ...UNARMED, ...ONE_TWO, tactic: does([], { counters: ['combination'] }) },
  );
  turnA(15, 10, 11, 11);
  expect(duel.option(1, 'combination')).toEqual({ open: 1, used: 1 });
  expect(['missed', 'counters', 'follow_ups'].map((counter) => duel.count(1, counter))).toEqual([2, 1, 1]);
});

test('M41: in a Combination, two attacks double one of its moves', () => {
  const tactic = does({ do: 'all_out_attack', with: 'one_two', benefit: 'double' });
  const { duel, turnA } = bout({ ...UNARMED, ...ONE_TWO, tactic }, { tactic: does([]) });
  turnA(10, 11, 11, 11);
  expect(duel.count(0, 'missed')).toBe(3);
  turnA(13, 11, 11);
  expect(duel.count(0, 'missed')).toBe(5);
});

test("M47, M56: the clinch bonus and posture go on a Combination's roll", () => {
  const fight = bout(
    { ...UNARMED, ...ONE_TWO, st: 12, tactic: does('combination') },
    { ...UNARMED, tactic: does([]) },
    CLOSE,
  );
  hold(fight, fight.b);
  fight.turnA(11, 7);
  expect(fight.duel.steps.find(({ terms }) => terms?.[0].rule === 'A4')?.total).toBe(12 + 2 - 4);
});

test('M23: neither hand of a failed grapple parries the counter', () => {
  const grappler = {
    ...UNARMED,
    skills: { judo: 12 },
    tactic: does('grapple', { defenses: ['parry', 'pass'] }),
  };
  const { duel, turnA } = bout(grappler, { ...UNARMED, tactic: does([], { counters: ['punch'] }) }, CLOSE);
  turnA(15, 8, 3);
  expect(duel.count(1, 'landed')).toBe(1);
});

test('M27: a feint that counters a waiting action lasts through the next sub-turn', () => {
  const { a, turnA, turnB } = bout(
    { tactic: does({ do: 'move', distance: 1 }, { counters: ['feint'] }) },
    { tactic: { actions: [{ do: 'wait', when: 'distance > 1' }], otherwise: 'plain' } },
    { arena: { distance: 2 }, rules: { feints_draw_guards: false } },
  );
  turnB();
  turnA(15, 8, 14);
  expect(a.feint).toBe(4);
});

test('M22: with interrupts banned, no counter ends a Combination', () => {
  const { duel, turnA } = bout(
    { ...UNARMED, ...ONE_TWO, tactic: does('combination') },
    { rules: { banned: ['interrupt'] } },
  );
  turnA(10, 13, 13);
  expect([duel.count(0, 'missed'), duel.count(1, 'counters')]).toEqual([2, 0]);
});

test('A14, M50: a fall on coming down tests the hold', () => {
  const fight = bout({ ...UNARMED, tactic: does([]) }, UNARMED, CLOSE);
  hold(fight, fight.b);
  fight.pose(fight.a, Posture.Airborne);
  expect(fight.turnA(12, 12).rules).toContain('M50');
  expect(fight.b.gear & Gear.Gripping).toBe(0);
});

test('M55: a pinner cannot stand up and keep the pin', () => {
  const fight = bout({ ...UNARMED, tactic: does('change_posture') }, UNARMED, CLOSE);
  hold(fight, fight.a);
  fight.pose(fight.a, Posture.Kneeling);
  fight.pose(fight.b, Posture.Lying);
  fight.b.status |= Status.Pinned;
  fight.turnA();
  expect(fight.status(0)).toContain('kneeling');
});
