import { expect, test } from 'vitest';
import { KeyedDice } from '../../../../engine/dice/keyed-dice.ts';
import { DuelLoop } from '../../../../engine/duel/duel-loop.ts';
import { createTable } from '../../../../engine/duel/table.ts';
import { playScenario, setupFor } from '../../../../engine/testing/index.ts';
import { ARMORY, readScenario } from '../../fighters.fixture.ts';
import { martial } from '../../ruleset.ts';
import { Action, planned } from '../../state/plan.ts';
import { Duty, meetsDuty } from '../stalling.ts';

const play = async (x, y, arena = {}, duels = 400) =>
  (await playScenario(martial, { ...ARMORY, seed: 1, duels, arena, fighters: { x, y } }))[0];
const skilled = (level, ...names) => ({ skills: Object.fromEntries(names.map((name) => [name, level])) });

// Each is a kind of fighter that is easy to play badly.
const AWKWARD = {
  'a slow weapon, and no armor': {
    ...{ st: 16, dx: 9, ht: 11, weapon: 'great_axe', sidearm: 'sling', high_pain_threshold: true },
    ...skilled(17, 'judo', 'two_handed_axe_mace', 'sling'),
  },
  'a sword that is yet to be drawn, behind a large shield': {
    ...{ st: 16, dx: 13, ht: 13, armor: 'scale', shield: 'large_shield', sidearm: 'pointed_bastard_sword' },
    ...skilled(14, 'brawling', 'shield', 'broadsword'),
  },
  'an axe to throw, and Judo': {
    ...{ st: 12, dx: 9, ht: 11, armor: 'chainmail', weapon: 'throwing_axe' },
    ...skilled(15, 'judo', 'axe_mace', 'axe_throwing'),
  },
  'a knife to throw, and nothing else that could wound': {
    ...{ st: 13, dx: 10, ht: 14, armor: 'heavy_leather', weapon: 'large_knife', shield: 'large_shield' },
    ...skilled(15, 'shield', 'knife', 'knife_throwing'),
  },
  'too little ST to pin a foe who holds it in turn': {
    ...{ st: 9, dx: 15, ht: 9, armor: 'light_leather', weapon: 'throwing_axe', shield: 'medium_shield' },
    ...skilled(12, 'shield', 'axe_mace', 'axe_throwing'),
  },
  'a polearm with a grip to change': {
    ...{ st: 13, dx: 12, ht: 12, armor: 'heavy_leather', weapon: 'halberd' },
    ...skilled(14, 'polearm'),
  },
  'a defense that is all but sure': {
    ...{ st: 9, dx: 11, ht: 12, weapon: 'broadsword', shield: 'small_shield', combat_reflexes: true },
    ...skilled(18, 'broadsword', 'shield'),
  },
};

test.each(Object.entries(AWKWARD))('with %s, smart beats plain and does not stall', async (_, fighter) => {
  const arena = { distance: 3, length: 15 };
  const { sides } = await play(fighter, { ...fighter, tactic: 'plain' }, arena);
  expect(sides.a.win_rate.value).toBeGreaterThan(sides.b.win_rate.value);
  expect((await play(fighter, fighter, arena)).metrics.timeout_rate.value).toBeLessThan(0.01);
});

const SWORDSMAN = { st: 12, dx: 12, ht: 12, weapon: 'broadsword', ...skilled(14, 'broadsword') };

test('a foe who does nothing but wait is attacked in the end', async () => {
  const { metrics } = await play(SWORDSMAN, { ...SWORDSMAN, tactic: { actions: ['wait'] } });
  expect(metrics.timeout_rate.value).toBeLessThan(0.01);
});

test('a Combination that opens with a feint is weighed by one who has nothing to strike with', async () => {
  const combinations = { lure: { moves: ['feint', 'kick'], level: 12 } };
  const { duels } = await play({ combinations, rules: { banned: ['punch'] } }, SWORDSMAN);
  expect(duels).toBe(400);
});

test('it plays a weapon by its numbers, whatever the weapon is called', async () => {
  const weapons = { ...ARMORY.weapons, longbow: ARMORY.weapons.broadsword };
  const renamed = { ...SWORDSMAN, weapon: 'longbow' };
  const scenario = { ...ARMORY, weapons, seed: 1, duels: 400, fighters: { x: renamed, y: renamed } };
  const { sides } = await play(SWORDSMAN, SWORDSMAN);
  expect((await playScenario(martial, scenario))[0].sides).toEqual(sides);
});

test('a choice scores the same by itself as among the others, so that an aim is not lost on the way', () => {
  const thrower = {
    ...SWORDSMAN,
    weapon: 'spear',
    tactic: 'best',
    ...skilled(14, 'spear', 'spear_throwing'),
  };
  const setup = setupFor(martial, {
    ...ARMORY,
    arena: { distance: 6 },
    fighters: { x: thrower, y: thrower },
  });
  const dice = new KeyedDice([1, 2, 3, 4]);
  let aimedShots = 0;
  const choose = (decider, menu, me) => {
    const { preferences } = decider.decision.builtins.smart;
    const offer = decider.offerOf(menu);
    const alone = offer.choices().map((choice) => preferences(me, { ...offer, choices: () => [choice] })[0]);
    expect(preferences(me, offer)).toEqual(alone);
    const words = offer.choices().map((choice) => decider.decision.entryOf(choice).do);
    if (decider.decision.facts.aim.number(me) > 0 && words.includes('shoot')) aimedShots++;
    return words.includes('aim') && dice.die(3) === 1 ? words.indexOf('aim') : dice.die(words.length) - 1;
  };
  const duel = martial.prepare(setup).decisions.build(createTable(martial, dice), { choose });
  const loop = new DuelLoop(duel, dice, 10);
  for (let index = 0; index < 30; index++) loop.play(index);
  expect(aimedShots).toBeGreaterThan(20);
});

test('a matchup plays the same after another tactic has played it', async () => {
  const foe = { ...SWORDSMAN, st: 13 };
  const { sides } = await play(SWORDSMAN, foe);
  await play(SWORDSMAN, SWORDSMAN);
  await play({ ...SWORDSMAN, tactic: { actions: ['feint'], defenses: ['dodge'] } }, foe);
  expect((await play(SWORDSMAN, foe)).sides).toEqual(sides);
});

test('a fighter with a ban plays the same, whichever other bans the matchup has been played with', async () => {
  const foe = { ...SWORDSMAN, st: 13 };
  const banning = (...banned) => play({ ...SWORDSMAN, rules: { banned } }, foe);
  const bans = [['all_out_attack'], [], ['retreat', 'parry'], ['all_out_attack', 'wait'], ['called_shot']];
  const alone = [];
  for (const banned of bans) {
    await play(SWORDSMAN, SWORDSMAN, {}, 2);
    alone.push((await banning(...banned)).sides);
  }
  const shared = [];
  for (const banned of bans) shared.push((await banning(...banned)).sides);
  expect(shared).toEqual(alone);
});

test('to aim a weapon that can be thrown is no way to put off attacking', () => {
  const mayAimOn = (weapon) => {
    const setup = setupFor(martial, {
      ...ARMORY,
      arena: { distance: 4 },
      fighters: { x: { weapon }, y: {} },
    });
    const [me] = martial.prepare(setup)(createTable(martial, new KeyedDice([1, 2, 3, 4]))).fighters;
    return meetsDuty(me, planned(Action.Aim), Duty.Attack);
  };
  expect(['spear', 'throwing_axe', 'longbow'].map(mayAimOn)).toEqual([false, false, true]);
});

const SHIELDED = {
  ...{ ...SWORDSMAN, armor: 'light_leather', shield: 'small_shield' },
  skills: { broadsword: 14, shield: 13 },
};

test.each(['sitting', 'crawling', 'lying'])(
  'after a start %s, always to get up gains under 5 points',
  async (posture) => {
    const getsUp = { actions: [{ do: 'change_posture', when: `posture == ${posture}` }] };
    for (const fighter of [SWORDSMAN, SHIELDED]) {
      const foe = { ...fighter, tactic: 'plain' };
      const winRate = async (tactic) =>
        (await play({ ...fighter, start: { posture }, tactic }, foe, { distance: 1 }, 4000)).sides.a.win_rate
          .value;
      expect((await winRate(getsUp)) - (await winRate('smart'))).toBeLessThan(0.05);
    }
  },
);

test('one who starts crouching, far from its foe, stands up in time', async () => {
  const { sides } = await play(
    { ...SWORDSMAN, start: { posture: 'crouching' } },
    SWORDSMAN,
    { distance: 12 },
    4000,
  );
  expect(sides.a.win_rate.value).toBeGreaterThan(0.45);
});

const { soldier } = readScenario('martial/roster').fighters;
const wielding = (weapon, skill) => ({ ...soldier, weapon, skills: { [skill]: 14, shield: 13 } });

test('an axeman who learns to throw loses under 3 points by it', async () => {
  const [x, y] = [wielding('hatchet', 'axe_mace'), wielding('dagger', 'knife')];
  const winRate = async (skills) =>
    (await play({ ...x, skills }, y, { distance: 3, length: 15 }, 12_000)).sides.a.win_rate.value;
  expect((await winRate(x.skills)) - (await winRate({ ...x.skills, axe_throwing: 14 }))).toBeLessThan(0.03);
});

test.each([
  ['slam', wielding('rapier', 'fencing'), wielding('saber', 'fencing')],
  ['wait', wielding('shortsword', 'shortsword'), wielding('saber', 'fencing')],
  [
    'all_out_attack',
    { ...SWORDSMAN, skills: { broadsword: 13 } },
    { weapon: 'large_knife', ...skilled(13, 'knife') },
  ],
])('always to %s gains under 5 points against it', async (word, x, y) => {
  const entry = word === 'wait' ? { do: word, when: 'not waited and not foe.waiting' } : word;
  const winRate = async (tactic) =>
    (await play({ ...x, tactic }, y, { distance: 3, length: 15 }, 4000)).sides.a.win_rate.value;
  expect((await winRate({ actions: [entry] })) - (await winRate('smart'))).toBeLessThan(0.05);
});
