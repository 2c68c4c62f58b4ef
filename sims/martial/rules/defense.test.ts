import { expect, test } from 'vitest';
import { bout, does, UNARMED } from './bout.fixture.ts';

const defends = (entry, more = {}) => ({ tactic: does([], { defenses: [entry] }), ...more });

test('M7: a defense roll of 3 or 4 always succeeds', () => {
  const { turnA, duel } = bout({}, defends('dodge', { move: 0 }));
  expect(turnA(10, 4).targets('defense')).toEqual([0]);
  expect(duel.count(0, 'dodged')).toBe(1);
});

test('M8: a critical active defense allows a counter, whatever the margin', () => {
  const { turnA, duel } = bout({}, { move: 2, tactic: { defenses: ['dodge'], otherwise: 'plain' } });
  expect(turnA(10, 4, 13).rules).toEqual(['M3', 'M7', 'M8', 'M3']);
  expect(duel.count(1, 'counters')).toBe(1);
});

test('M9: passive defense is rolled against PD, and never fumbles', () => {
  const { turnA, duel } = bout({}, defends('pass', { armor: { pd: 6 } }), {
    rules: { critical_tables: true },
  });
  expect(turnA(10, 6).targets('defense')).toEqual([6]);
  expect(turnA(10, 18, 1).rules).toEqual(['M3', 'M9', 'B4']);
  expect(duel.count(0, 'glanced')).toBe(1);
});

test('M10: PD adds to an active defense, but not against a touch or a throw from a hold', () => {
  const armored = defends('dodge', { armor: { pd: 3 } });
  expect(bout({}, armored).turnA(10, 8).targets('defense')).toEqual([8]);
  const techniques = { tap: { touch: true } };
  const tapper = { ...UNARMED, tactic: does({ do: 'attack', with: 'tap' }) };
  expect(bout(tapper, armored, { techniques }).turnA(10, 5).targets('defense')).toEqual([5]);
  const judo = bout(
    { weapon: 'none', skills: { judo: 14 }, tactic: does(['throw', 'grapple']) },
    { ...armored, shield: { pd: 2 } },
  );
  judo.turnA(10, 12);
  expect(judo.turnA(10, 4).targets('defense')).toEqual([5 - 3]);
});

test('M11: a quick contest stands for both the hit roll and the defense roll, and is opposed', () => {
  const { turnA, status, duel } = bout({ tactic: does('disarm') }, { tactic: does([]) });
  turnA(7, 16); // It fails, though by less than the foe does.
  expect(status(1)).toEqual([]);
  expect(turnA(5, 12).rules).toEqual(['M11', 'A8', 'B3']);
  expect([status(1), duel.count(0, 'landed')]).toEqual([['disarmed'], 1]);
});

test.each([
  [{}, 12],
  [{ brawling: 12 }, 8],
])('M12: a weapon that parries a bare limb may wound it (skills %o)', (skills, target) => {
  const { turnA, a } = bout({ weapon: 'none', skills }, { tactic: does([]) });
  const turn = turnA(10, 6, 8, 3);
  expect(turn.targets('check')).toEqual([target]);
  expect([a.hp, turn.text.includes('hit in the arm')]).toEqual([9, true]);
});

test.each([
  ['swing', 7],
  ['thrust', 10],
])('M13: a bare hand parries a %s at %i', (move, target) => {
  const karateka = defends('parry', { weapon: 'none', skills: { karate: 15 } });
  const { turnA } = bout({ weapon: 'sword', tactic: does({ do: 'attack', with: move }) }, karateka);
  expect(turnA(10, 7).targets('defense')).toEqual([target]);
});

test('B2: one parry and one block a round, and then the dodge', () => {
  const { turnA, turnB } = bout(
    {},
    { skills: { broadsword: 16, shield: 14 }, shield: { pd: 0 }, tactic: does([]) },
  );
  const next = (roll) => turnA(10, roll).targets('defense')[0];
  expect([next(7), next(7), next(5), next(5)]).toEqual([8, 7, 5, 5]);
  turnB();
  expect(next(7)).toBe(8);
});

test('A6: a retreat is +3 and one hex, once a round, and not into a wall', () => {
  const retreats = defends({ do: 'dodge', retreat: true });
  const { turnA, field } = bout({}, retreats);
  expect([turnA(10, 8).targets('defense'), field.distance]).toEqual([[8], 2]);
  expect(turnA(10, 6).targets('defense')).toEqual([6]);
  expect(
    bout({}, retreats, { arena: { length: 2 } })
      .turnA(10, 6)
      .targets('defense'),
  ).toEqual([6]);
});

test('B2: a weapon may break on parrying three times its weight', () => {
  const weighing = (weight) => ({ weapon: { skill: 'broadsword', weight, attacks: { damage: '1d cr' } } });
  const { turnA, status } = bout(weighing(3), weighing(1));
  turnA(10, 6, 2);
  expect(status(1)).toEqual(['disarmed']);
});

test.each([
  [{ damage: '1d cr' }, 10],
  [{ damage: '1d cr', swung: true }, 7],
  [{ damage: 'sw cr', swung: false }, 10],
])('A22: a bare hand parries %o at %i', (attack, target) => {
  const weapon = { skill: 'broadsword', attacks: attack };
  const monk = { weapon: 'none', skills: { karate: 15 }, tactic: does([], { defenses: ['parry'] }) };
  expect(bout({ weapon }, monk).turnA(10, 7).targets('defense')).toEqual([target]);
});
