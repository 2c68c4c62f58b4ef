import { expect, test } from 'vitest';
import { Location } from '../base/body.ts';
import { Occasion } from '../state/plan.ts';
import { Posture } from '../state/status.ts';
import { planFor } from '../tactics/entries.ts';
import { bout, does, UNARMED } from './bout.fixture.ts';
import { knockBackOrDown, takeHold } from './holds.ts';

const CLOSE = { arena: { distance: 0 } };
const IDLE = { tactic: does([]) };
const striker = (weapon, more = {}) => ({
  weapon,
  skills: { broadsword: 16 },
  tactic: does({ do: 'attack', step: 'none' }),
  ...more,
});
const WRESTLER = { ...UNARMED, ht: 20, tactic: does([], { defenses: ['dodge'] }) };

/** `a` holds `b`, in close combat. */
function clinch(a, b, { hands = 1, at = Location.Torso, ...settings } = {}) {
  const fight = bout(a, b, { ...CLOSE, ...settings });
  takeHold(fight.a, at, hands);
  return fight;
}

test('M44: close combat is DX -2 and defense -2, and arms defend only what they cover', () => {
  const at = (location, covers) => {
    const attacker = striker('knife', { tactic: does({ do: 'attack', at: location }) });
    const turn = bout(attacker, { ...IDLE, skills: { broadsword: 20 }, covers }, CLOSE).turnA(10, 4);
    return [...turn.targets('attack'), ...turn.targets('defense')];
  };
  expect(at('torso', 'torso')).toEqual([14, 10 - 2]);
  expect(at('leg', 'torso')).toEqual([12, 5 - 2]);
  expect(at('leg', 'legs')).toEqual([12, 10 - 2]);
});

test.each([
  ['feint', [12, 13]],
  ['concentrate', []],
  ['wait', []],
  ['all_out_attack', [15]],
  ['all_out_defense', []],
])('M45: %s is legal in close combat', (word, rolls) => {
  const techniques = { smash: { with: 'weapon', focus: 1 } };
  const { turnA, duel, field } = bout({ weapon: 'knife', tactic: does(word) }, IDLE, {
    ...CLOSE,
    techniques,
  });
  turnA(...rolls);
  expect([duel.option(0, word).used, field.distance]).toEqual([1, 0]);
});

test('M46: one who is held is at DX -4 and defense -3, cannot move, and cannot use the held limb', () => {
  const flees = striker('knife', {
    tactic: does([{ do: 'move', distance: 3 }, 'attack'], { defenses: ['dodge'] }),
  });
  const { turnA, turnB, field } = clinch({ ...WRESTLER, tactic: does('punch') }, flees);
  expect([turnB(13).targets('attack'), field.distance]).toEqual([[12], 0]);
  expect(turnA(8, 4).targets('defense')).toEqual([5 - 3]);
  expect(clinch(WRESTLER, flees, { at: Location.Arm }).turnB().targets('attack')).toEqual([]);
});

test('M46: a holder cannot retreat, parries at -3 with the holding hand, and may let go at any time', () => {
  const holder = (entry) => ({
    weapon: 'none',
    skills: { karate: 15 },
    tactic: does([], { defenses: [entry, 'parry'] }),
  });
  const parry = (entry) => {
    const { turnB, status } = clinch(holder(entry), striker('knife'), { hands: 2 });
    return [turnB(10, 7).targets('defense'), status(0)];
  };
  expect(parry({ do: 'parry', retreat: true })).toEqual([[10 - 3], ['holding']]);
  expect(parry({ do: 'parry', retreat: true, release: true })).toEqual([[10 - 2 + 3], []]);
});

test.each([
  ['lands on its feet', 8, 10 - 2],
  ['falls', 9, 10 - 3],
])('A14: an airborne holder who lets go to parry, and %s, parries in that posture', (_, roll, target) => {
  const tactic = does([], { defenses: [{ do: 'parry', release: true }] });
  const { a, pose, turnB } = clinch({ weapon: 'none', skills: { karate: 15 }, tactic }, striker('knife'));
  pose(a, Posture.Airborne);
  expect(turnB(10, roll, 5).targets('defense')).toEqual([target]);
});

test.each([
  [{ st: 11 }, 14],
  [{ st_roll: 11 }, 14],
  [{}, 12],
  [{ st: 9, st_roll: 14 }, 12],
])('M47: in a clinch, %o against ST 10 attacks at %i', (strength, target) => {
  const { turnB } = clinch({ ...WRESTLER }, striker('knife', strength));
  expect(turnB(target + 1).targets('attack')).toEqual([target]);
});

test('M48: a holder who is hurt rolls ST-2, less the damage, the distance and 4 for a fall', () => {
  const hurt = clinch({ ...WRESTLER, st_roll: 9 }, striker('knife', { st_roll: 9 }));
  expect(hurt.turnB(10, 10, 3, 4).targets('check')).toEqual([9 - 2 - 3]);
  expect(hurt.status(0)).toEqual(['holding']);
  const felled = clinch({ ...WRESTLER, ht: 12, st_roll: 20 }, striker('maul', { st_roll: 20 }));
  expect(felled.turnB(10, 10, 8, 13, 6).targets('check')).toEqual([12, 20 - 2 - 8 - 1 - 4]);
  expect([felled.status(0), felled.field.distance]).toEqual([['lying', 'stunned'], 1]);
});

test('M49: if the holder keeps hold, the held fighter bears it up or both fall', () => {
  const after = (roll) => {
    const fight = clinch({ ...WRESTLER, st_roll: 20 }, striker('maul', { st_roll: 20 }));
    const turn = fight.turnB(10, 10, 8, 9, roll);
    return [turn.targets('check'), fight.status(0)[0], fight.status(1)[0], fight.field.distance];
  };
  expect(after(16)).toEqual([[9, 19], 'airborne', 'held', 0]);
  expect(after(17)).toEqual([[9, 19], 'lying', 'lying', 0]);
});

test('M49, M51: one who is airborne bears nobody up', () => {
  const { duel, a, b, pose, status } = clinch(WRESTLER, IDLE);
  pose(b, Posture.Airborne);
  duel.withRolls([5], () => knockBackOrDown(a, 0, 1, false));
  expect([status(0)[0], status(1)[0]]).toEqual(['lying', 'lying']);
});

test('M50: when the held fighter is knocked back or felled, the holder rolls ST-2, less the distance and 4', () => {
  const { duel, b, status, field } = clinch({ ...WRESTLER, st: 14 }, IDLE);
  duel.withRolls([7], () => knockBackOrDown(b, 5, 2, true));
  expect(duel.steps.find(({ rule }) => rule === 'M50')?.total).toBe(14 - 2 - 2 - 4);
  expect([status(0), status(1), field.distance]).toEqual([[], ['lying'], 2]);
});

test.each([
  [8, 'holding', 'airborne'],
  [9, 'lying', 'lying'],
])(
  'M51: the holder then rolls ST at the same penalties: %i leaves it %s and the foe %s',
  (roll, own, other) => {
    const { duel, b, status, field } = clinch({ ...WRESTLER, st: 14 }, IDLE);
    duel.withRolls([6, roll], () => knockBackOrDown(b, 5, 2, true));
    expect([status(0)[0], status(1)[0], field.distance]).toEqual([own, other, 0]);
  },
);

test('M52: the one who was hit rolls first, and the roll against both falling comes once, last', () => {
  const { duel, b } = clinch(WRESTLER, WRESTLER);
  takeHold(b, Location.Torso, 1);
  const from = duel.steps.length;
  duel.withRolls([5, 5, 5], () => knockBackOrDown(b, 0, 1, false));
  const checks = duel.steps.slice(from).filter(({ kind }) => kind === 'check');
  expect(checks.map(({ rule, side }) => [rule, side])).toEqual([
    ['M48', 1],
    ['M50', 0],
    ['M49', 0],
  ]);
});

test('M53: a two-handed hold adds 4 to keeping it', () => {
  const { turnB } = clinch(WRESTLER, striker('knife'), { hands: 2 });
  expect(turnB(10, 10, 3, 4).targets('check')).toEqual([10 - 2 - 3 + 4]);
});

/** Whether `a` may make this attack with no step. */
function mayAttack(entry, distance, postures, more = {}, rules = {}) {
  const { a, b, pose } = bout({ ...UNARMED, dx: 18, ...more }, {}, { arena: { distance }, rules });
  pose(a, postures[0]);
  pose(b, postures[1]);
  return planFor(a, { step: 'none', ...entry }, Occasion.SubTurn, () => true) !== undefined;
}

test('M54: lying, hands reach only its own hex, and legs only the hex of its feet', () => {
  const lying = [Posture.Lying, Posture.Standing];
  expect([0, 1, 2].map((distance) => mayAttack({ do: 'punch' }, distance, lying))).toEqual([
    true,
    false,
    false,
  ]);
  expect([0, 1, 2].map((distance) => mayAttack({ do: 'kick' }, distance, lying))).toEqual([
    false,
    true,
    false,
  ]);
});

test('M55: a lying foe is reached only at reach 0, and by hand only from kneeling or lower', () => {
  const [standing, kneeling] = [Posture.Standing, Posture.Kneeling].map((own) => [own, Posture.Lying]);
  expect([0, 1].map((distance) => mayAttack({ do: 'kick' }, distance, standing))).toEqual([true, false]);
  expect(mayAttack({ do: 'kick', at: 'leg' }, 1, standing)).toBe(true);
  expect(mayAttack({ do: 'grapple', at: 'leg' }, 1, kneeling)).toBe(false);
  expect([standing, kneeling].map((postures) => mayAttack({ do: 'punch' }, 0, postures))).toEqual([
    false,
    true,
  ]);
  const armed = (distance, postures, prone_limits) =>
    mayAttack({ do: 'attack' }, distance, postures, { weapon: 'club' }, { prone_limits });
  expect([
    armed(1, standing, 'limbs'),
    armed(1, standing, 'everything'),
    armed(0, kneeling, 'everything'),
  ]).toEqual([true, false, true]);
});

test('M56: of posture, close combat and a hold only the largest penalty applies, and it lowers ST as a base', () => {
  const { turnA, turnB, b, pose } = clinch(
    { ...WRESTLER, tactic: does('punch') },
    striker('knife', { move: 9 }),
  );
  pose(b, Posture.Kneeling);
  expect(turnB(13).targets('attack')).toEqual([16 - 4]);
  expect(turnA(6, 6).targets('defense')).toEqual([9 - 3]);
  const strong = clinch({ ...WRESTLER, st: 15, tactic: does('takedown') }, { ...IDLE, st: 14 }).turnA(13, 10);
  expect([strong.targets('attack'), strong.targets('resistance')]).toEqual([[15 - 2], [14 - 4]]);
});

test('B9, A17: a takedown, a pin and three rounds of it win the duel', () => {
  const { turnA, turnB, b, status } = clinch(
    { ...WRESTLER, tactic: does(['pin', 'takedown']) },
    { tactic: does('break_free') },
    { hands: 2 },
  );
  turnA(6, 10);
  expect([status(0), status(1)]).toEqual([
    ['kneeling', 'holding'],
    ['lying', 'held'],
  ]);
  turnA(8, 6); // Both succeed, so the contest goes on in the next turn.
  expect(status(1)).toEqual(['lying', 'held']);
  turnA(8, 7);
  expect(turnB(5, 10).targets('contest')).toEqual([10 - 4, 10 - 2 + 10]);
  turnB();
  expect(b.out).toBe(false);
  turnB();
  expect(b.out).toBe(true);
});

test('B9: a choke takes both hands on the throat, and injures by its margin', () => {
  const choker = { ...WRESTLER, st: 14, tactic: does('choke') };
  expect(clinch(choker, IDLE, { hands: 1, at: Location.Throat }).turnA().rules).toEqual(['B3']);
  const { turnA, b } = clinch(choker, IDLE, { hands: 2, at: Location.Throat });
  turnA(8, 11);
  expect(b.hp).toBe(12 - 3);
});
