import { expect, test } from 'vitest';
import { setupFor } from '../../../engine/testing/index.ts';
import { pointsOf } from '../describe.ts';
import { martial } from '../ruleset.ts';
import { bout, does, UNARMED } from './bout.fixture.ts';

test.each([
  [{ stunned: true }, ['stunned']],
  [{ posture: 'lying' }, ['lying']],
  [{ unready: true }, ['unready']],
  [{ disarmed: true }, ['disarmed']],
  [{ holding: true }, ['holding']],
  [{ holding: false }, []],
])('a fighter may start as %o, in every duel', (start, status) => {
  const fight = bout({ start });
  expect(fight.status(0)).toEqual(status);
  fight.duel.state.start(1);
  expect([fight.status(0), fight.duel.count(0, 'stuns_taken')]).toEqual([status, 0]);
});

test('one who starts hurt has no shock, is slow at 3 HP, and rolls to stay conscious at 0', () => {
  const hurt = (hp_lost) => ({ start: { hp_lost }, tactic: does('attack', { defenses: ['dodge'] }) });
  const { turnA, turnB, a } = bout(hurt(9), { tactic: does('attack') });
  expect([a.hp, turnA(13).targets('attack'), turnB(10, 4).targets('defense')]).toEqual([3, [12], [2]]);
  const failing = bout(hurt(12));
  failing.turnA(13);
  expect([failing.a.out, martial.ways![failing.duel.state.way(1)].name]).toEqual([true, 'passed_out']);
});

test('a hold starts the duel in close combat, on the place that is named', () => {
  const { field, turnB } = bout(
    { ...UNARMED, start: { holding: 'arm' } },
    { weapon: 'knife', tactic: does('attack') },
  );
  expect([field.distance, turnB().targets('attack')]).toEqual([0, []]);
});

test('the point total is that of the whole fighter', () => {
  const setup = setupFor(martial, { fighters: { a: { ht: 12, start: { hp_lost: 8 } }, b: { ht: 12 } } });
  expect(setup.sides.map(([entry]) => pointsOf(entry, setup))).toEqual([20, 20]);
});

test.each([
  [{ start: { hp_lost: 24 } }, /roll against death/],
  [{ ...UNARMED, start: { unready: true } }, /has no weapon/],
  [{ shield: { pd: 1 }, start: { holding: true } }, /free hand/],
])('%o is refused', (fighter, message) => {
  expect(() => bout(fighter)).toThrow(message);
});
