import { expect, test } from 'vitest';
import { playScenario } from '../../../engine/testing/index.ts';
import { Location } from '../base/body.ts';
import { martial } from '../ruleset.ts';
import { Posture } from '../state/status.ts';
import { bout, does, UNARMED } from './bout.fixture.ts';
import { knockBackOrDown, takeHold } from './holds.ts';

const CLOSE = { arena: { distance: 0 } };
const GRABBER = { ...UNARMED, tactic: does('grapple') };
const defends = (entry, more = {}) => ({ tactic: does([], { defenses: [entry] }), ...more });

test('A19: a grab is a hit roll at DX+3, and then a defense without PD', () => {
  const armored = defends('dodge', { armor: { pd: 4 }, shield: { pd: 3 } });
  const { turnA, status } = bout(GRABBER, armored);
  const turn = turnA(11, 5);
  expect([turn.targets('attack'), turn.targets('defense')]).toEqual([[10 + 3 - 2], [5 - 2]]);
  expect(status(1)).toEqual(['held']);
});

test('A19, M12: a weapon that parries a grab may wound the arm', () => {
  const { turnA, a, status } = bout(GRABBER, defends('parry', { skills: { broadsword: 20 } }));
  expect(turnA(11, 8, 10, 4).targets('defense')).toEqual([10 - 2]);
  expect([a.hp, status(1)]).toEqual([12 - 4, []]);
});

test('A19: a retreat gets away from a grab only if the defense succeeds', () => {
  const distanceAfter = (roll) => {
    const { turnA, field } = bout(GRABBER, defends({ do: 'dodge', retreat: true }));
    turnA(11, roll);
    return field.distance;
  };
  expect([distanceAfter(6), distanceAfter(7)]).toEqual([1, 0]);
});

// The grab is at 12 + 3 - 2 = 13: of 216 rolls, 4 are critical and 177 more hit. The parry is half of the skill,
// less 2, and 3 or 4 always stops it: 4, 20 and 108 of 216 rolls at skills 10, 16 and 24.
test.each([
  [10, 4],
  [16, 20],
  [24, 108],
])('A19: Broadsword %i stops %i of 216 grabs that hit', async (skill, stops) => {
  const [{ sides }] = await playScenario(martial, {
    duels: 20_000,
    max_rounds: 1,
    arena: { first: 'a' },
    fighters: {
      peasant: { dx: 12, tactic: does('grapple') },
      guard: {
        skills: { broadsword: skill },
        weapon: { skill: 'broadsword', attacks: { damage: 'sw cut' } },
        ...defends('parry'),
      },
    },
  });
  expect(Math.abs(sides.a.hit_rate!.value - (4 + 177 * (1 - stops / 216)) / 216)).toBeLessThan(0.011);
});

test("A20: an attacker's critical wins a contest with no roll against it, and none on the table", () => {
  const rules = { critical_tables: true };
  const { turnA, status, duel } = bout({ tactic: does('disarm') }, { skills: { broadsword: 30 } }, { rules });
  turnA(4);
  expect([status(1), duel.count(0, 'criticals')]).toEqual([['disarmed'], 1]);
});

test("A20: otherwise a defender's 3 or 4 wins it, and allows an attack as a counter", () => {
  const foe = (counters) => ({ skills: { broadsword: 5 }, tactic: does([], { counters }) });
  const master = { skills: { broadsword: 20 }, tactic: does('disarm') };
  const attacks = bout(master, foe(['attack']));
  expect(attacks.turnA(7, 4, 6).rules).toEqual(['M11', 'A20', 'A20', 'M3']);
  expect(attacks.status(1)).toEqual([]);
  expect(bout(master, foe(['feint', 'pass'])).turnA(7, 4).rules).toEqual(['M11', 'A20']);
});

test('A20: breaking free has criticals too, and a feint has none', () => {
  const held = (rolls, st) => {
    const { a, turnB, status } = bout(UNARMED, { st, tactic: does('break_free') }, CLOSE);
    takeHold(a, Location.Torso, 2);
    turnB(...rolls);
    return status(1);
  };
  expect([held([4], 7), held([8, 4], 30)]).toEqual([[], ['held']]);
  expect(bout({ tactic: does('feint') }, { tactic: does([]) }).turnA(4, 4).rules).toEqual(['M26', 'A8']);
});

test('B9: a takedown is resisted with whatever is best once the shield is counted', () => {
  const foe = { st: 10, dx: 11, shield: { pd: 3 }, tactic: does([]) };
  const { a, turnA, turnB } = bout({ ...UNARMED, tactic: does('takedown') }, foe, CLOSE);
  takeHold(a, Location.Torso, 2);
  turnB();
  expect(turnA(9, 7).targets('resistance')).toEqual([10 - 4]);
});

test('B9: armor counts toward the weight in a pin', () => {
  const foe = { armor: { weight: 45 }, tactic: does([]) };
  const { a, b, pose, turnA } = bout({ ...UNARMED, tactic: does('pin') }, foe, CLOSE);
  takeHold(a, Location.Torso, 2);
  pose(a, Posture.Kneeling);
  pose(b, Posture.Lying);
  expect(turnA(8, 9).targets('resistance')).toEqual([10 - 4 + 4]);
});

test('B9: letting go of a shield takes a turn, in close combat a DX roll, and frees the hand', () => {
  const bearer = {
    shield: { pd: 3, large: true },
    tactic: does(['drop_shield', 'punch'], { defenses: ['dodge'] }),
  };
  const { turnA, turnB } = bout(bearer, { ...UNARMED, tactic: does('punch', { defenses: ['pass'] }) }, CLOSE);
  expect([turnA(9), turnA(5)].map((turn) => turn.targets('check'))).toEqual([[10 - 2], [10 - 2 - 3]]);
  expect(turnA(9).targets('attack')).toEqual([10 - 2]);
  expect(turnB(8, 4).targets('defense')).toEqual([5 - 2]);
  expect(bout(bearer).turnA().text).toBe('a drops the shield.');
});

test('B4: one who is held can strike with the hilt, as with brass knuckles, or draw a knife', () => {
  const held = (fighter) => {
    const fight = bout({ ...UNARMED, ...defends('pass') }, { dx: 14, st: 13, ...fighter }, CLOSE);
    takeHold(fight.a, Location.Torso, 2);
    return fight;
  };
  const hilt = held({ tactic: does(['attack', 'hilt']) });
  const blow = hilt.turnB(10, 3, 9);
  expect(blow.targets('attack')).toEqual([14 - 4]);
  expect(blow.text).toContain('tries the hilt blow');
  expect(hilt.a.hp).toBe(12 - 3);
  const { turnB } = held({ sidearm: 'knife', tactic: does(['attack', 'draw']) });
  expect([turnB().text, turnB(11).targets('attack')]).toEqual(['b draws the knife.', [12 + 2 - 4]]);
});

test('M46: a holder may let go in place of the roll that would drag it down', () => {
  const holds = [{ do: 'release', when: 'hold.shaken == foe and hold.target < 9' }];
  const { duel, a, b, status } = bout({ ...UNARMED, tactic: does([], { holds }) }, {}, CLOSE);
  takeHold(a, Location.Torso, 2);
  duel.withRolls([], () => knockBackOrDown(b, 0, 0, true));
  expect([status(0), status(1), duel.option(0, 'release')]).toEqual([[], ['lying'], { open: 1, used: 1 }]);
});

test('M5, M46: one who is held from behind cannot turn, and strikes without looking', () => {
  const caught = { dx: 20, start: { back_turned: true }, tactic: does('punch') };
  const { turnB } = bout({ ...UNARMED, start: { holding: true } }, { ...UNARMED, ...caught });
  expect(turnB(10).targets('attack')).toEqual([9]);
});

test('B9: only a choke that is won takes air away', () => {
  const choker = {
    ...UNARMED,
    start: { holding: 'throat' },
    tactic: does({ do: 'choke', when: 'round == 0' }),
  };
  const { turnA, turnB, b, field } = bout(choker, { st: 2, tactic: does([]) });
  turnA(8, 13);
  field.round = 1;
  for (const turn of [turnB, turnA, turnB, turnA, turnB]) turn();
  expect([b.fatigue, b.out]).toEqual([1, false]);
});

test('B1: nobody tries to break free against less than 3', () => {
  const held = (shock, ...rolls) => {
    const { turnB, b } = bout(
      { ...UNARMED, start: { holding: true } },
      { st: 7, tactic: does('break_free') },
    );
    b.shock = shock;
    return turnB(...rolls).targets('contest')[0];
  };
  expect([held(0, 10, 10), held(1)]).toEqual([3, undefined]);
});

test('M55, M56: a lying foe is held from kneeling, and a lying fighter chokes at -4', () => {
  const rises = { ...UNARMED, start: { holding: true }, tactic: does('change_posture') };
  const { turnA, status } = bout(rises, { start: { posture: 'lying' } });
  turnA();
  expect(status(0)).toEqual(['kneeling', 'holding']);
  const low = bout(
    { ...UNARMED, start: { holding: 'throat', posture: 'lying' }, tactic: does('choke') },
    { tactic: does([]) },
  );
  expect(low.turnA(7, 13).targets('attack')).toEqual([10 - 4]);
});
