import { describe, expect, test } from 'vitest';
import { resolve } from '../../engine/scenario/resolve.ts';
import { exactly } from '../../engine/solver/exact.fixture.ts';
import { checkConformance, checkMirror, draftOf, ScriptedTurns } from '../../engine/testing/index.ts';
import d20 from './ruleset.ts';

/** It attacks at +7, and adds 4 to its damage. Its Topple has DC 15. */
const HERO = { hp: 44, ac: 18, str_mod: 4, proficiency: 3, weapon: { damage: '1d8' } };
const BRUTE = { hp: 50, ac: 18, to_hit: 5, damage: '1d6+2' };
const light = (mastery?) => ({ damage: '1d6', properties: ['light'], mastery });
const mastered = (mastery, more = {}) => ({ weapon: { damage: '1d8', mastery }, ...more });

const scenarioOf = (hero = {}, brute = {}, matchup: unknown[] = ['hero', 'brute']) => ({
  arena: { first: 'a' },
  fighters: { hero: { ...HERO, ...hero }, brute: { ...BRUTE, ...brute } },
  matchups: [matchup],
});

function fight(...parts: Parameters<typeof scenarioOf>) {
  const game = new ScriptedTurns(d20, scenarioOf(...parts));
  const [hero, brute] = game.fighters;
  return { game, hero, brute };
}

describe('an attack', () => {
  test.each([
    ['misses under the armor class', {}, {}, [10], 0],
    ['hits at the armor class', {}, {}, [11, 5], 9],
    ['misses on a 1', {}, { ac: 2 }, [1], 0],
    ['hits on a 20, and rolls its dice twice', {}, { ac: 30 }, [20, 16], 20],
    ['adds a flat bonus once on a 20', { weapon: { damage: '1d8+1d4+1' } }, {}, [20, 24], 29],
    ['is made twice with Extra Attack', { attacks: 2 }, {}, [11, 1, 11, 2], 11],
    ['meets 2 more from a shield', {}, { shield: true }, [12], 0],
    [
      'takes Dexterity with finesse',
      { dex_mod: 5, weapon: { damage: '1d8', properties: 'finesse' } },
      {},
      [10, 1],
      6,
    ],
    ['takes Strength without it', { dex_mod: 5 }, {}, [10], 0],
    ['does no less than no damage', { str_mod: -3 }, {}, [19, 1], 0],
    [
      'takes both hands to a versatile weapon',
      { weapon: { damage: '1d8', versatile: '1d10' } },
      {},
      [11, 10],
      14,
    ],
    ['grazes for the modifier', mastered('graze'), {}, [1], 4],
    [
      'is followed by the off hand, without the modifier',
      { weapon: light(), off_hand: light() },
      {},
      [11, 1, 11, 3],
      8,
    ],
    [
      'or with it, in that style',
      { weapon: light(), off_hand: light(), two_weapon_fighting: true },
      {},
      [2, 11, 3],
      7,
    ],
    [
      'or with it, if it is a penalty',
      { weapon: light(), off_hand: light(), str_mod: -1 },
      {},
      [2, 19, 3],
      2,
    ],
  ])('%s', (_title, own, other, rolls, damage) => {
    const { game, brute } = fight(own, other);
    game.turn(...rolls);
    expect(50 - brute.hp).toBe(damage);
  });

  test('with a shield on the other arm rolls the smaller die, and a weapon of two hands leaves no arm for one', () => {
    expect(() =>
      fight({ shield: true, weapon: { damage: '1d8', versatile: '1d10' } }).game.turn(11, 10),
    ).toThrow('(1d8)');
    const { game } = fight({ shield: true, weapon: { damage: '2d6', properties: 'two-handed' } });
    game.turn(2);
    game.turn(13, 1);
    expect(game.lines[0]).toBe('brute hits hero: 18 against AC 18.');
  });
});

describe('advantage', () => {
  /** A scripted 0 is refused, with the name of the dice that were asked for. */
  const expectDice = (game, dice, ...before) => expect(() => game.turn(...before, 0)).toThrow(`(${dice})`);

  test('comes from Vex, into the next turn', () => {
    const { game } = fight(mastered('vex'));
    game.turn(11, 1);
    game.turn(2);
    expectDice(game, '2d20kh1');
  });

  test('from Vex is spent by one attack, and is not against another creature', () => {
    expectDice(fight(mastered('vex', { attacks: 3 })).game, '1d20', 11, 1, 2);
    const { game } = fight(mastered('vex', { attacks: 2 }), { hp: 5 }, ['hero', ['brute', 'brute']]);
    expectDice(game, '1d20', 'brute', 11, 1);
  });

  test.each([
    ['2d20kh1', 12],
    ['1d20', 13],
  ])('comes from Topple until the foe stands up: %s after a save of %i + 2', (dice, save) => {
    expectDice(fight(mastered('topple', { attacks: 2 }), { con_save: 2 }).game, dice, 11, save, 1);
    const { game, brute } = fight(mastered('topple'), { con_save: 2 });
    game.turn(11, save, 1);
    expect(game.count(0, 'knockdowns')).toBe(13 - save);
    game.turn(2);
    expect(brute.prone).toBe(false);
  });

  test('comes from Pack Tactics while an ally stands', () => {
    for (const [damage, dice] of [
      [1, '2d20kh1'],
      [8, '1d20'],
    ]) {
      const { game } = fight({}, { hp: 10, pack_tactics: true }, ['hero', ['brute', 'brute']]);
      game.turn('brute', 11, damage);
      expectDice(game, dice);
    }
  });

  test('is turned around by Sap for one attack, and by a heavy weapon in weak hands', () => {
    for (const [dice, ...before] of [['2d20kl1'], ['1d20', 2]]) {
      const { game } = fight(mastered('sap'), { attacks: 2 });
      game.turn(11, 1);
      expectDice(game, dice, ...before);
    }
    expectDice(fight({ str_mod: 0, weapon: { damage: '2d6', properties: 'heavy' } }).game, '2d20kl1');
  });

  test('and disadvantage cancel, however many of either there are', () => {
    const { game, hero, brute } = fight();
    Object.assign(hero, { sapped: true, vexing: 'brute' });
    brute.prone = true;
    expectDice(game, '1d20');
  });
});

test('a parry turns one narrow hit a round, and never a critical one', () => {
  const { game, brute } = fight({ attacks: 2 }, { parry: 2 });
  game.turn(12, 'parry', 11, 1);
  game.turn(2);
  game.turn(13, 1, 11, 'parry');
  expect([brute.hp, game.count(1, 'counters'), game.count(0, 'hits')]).toEqual([40, 2, 2]);
  const critical = fight({}, { ac: 27, parry: 2 });
  critical.game.turn(20, 2);
  expect(critical.brute.hp).toBe(44);
});

test.each([
  ['takes the bonus action from the off hand', undefined, [2, 'drink', 5]],
  ['leaves it its attack with Nick', 'nick', [2, 2, 'drink', 5]],
])('a potion %s', (_title, mastery, script) => {
  const { game, hero } = fight({ potions: 1, weapon: light(), off_hand: light(mastery) });
  hero.hp = 20;
  game.turn(...script);
  expect([hero.hp, hero.potions]).toEqual([27, 0]);
  game.turn(2);
  game.turn(2, 2);
});

test('Cleave attacks a second foe once a turn, without the modifier', () => {
  const { game } = fight(mastered('cleave', { attacks: 2 }), {}, ['hero', ['brute', 'brute']]);
  game.turn('brute', 11, 1, 11, 3, 11, 2);
  expect(game.fighters.map(({ hp }) => hp)).toEqual([44, 39, 47]);
});

describe('damage per round', () => {
  // Against AC 18, an attack at +7 hits half the time, and 3 times in 4 with advantage. A 20 comes up 5% of the time,
  // or 9.75%, and adds the die again.
  const plain = (die, modifier) => 0.5 * (die + modifier) + 0.05 * die;
  const advantaged = (die, modifier) => 0.75 * (die + modifier) + 0.0975 * die;

  test.each([
    ['a plain weapon', {}, 2 * plain(4.5, 4)],
    ['Graze', mastered('graze'), 2 * (plain(4.5, 4) + 0.5 * 4)],
    // The share q of attacks that follow a hit is 0.75q + 0.5(1 - q), which makes it 2/3.
    ['Vex', mastered('vex'), 2 * (plain(4.5, 4) / 3 + (advantaged(4.5, 4) * 2) / 3)],
    // The first attack hits and the save fails 0.5 × 0.7 of the time.
    ['Topple', mastered('topple'), 1.65 * plain(4.5, 4) + 0.35 * advantaged(4.5, 4)],
    ['two weapons', { weapon: light(), off_hand: light('nick') }, 2 * plain(3.5, 4) + plain(3.5, 0)],
  ])('with %s is as worked out by hand', (_title, own, expected) => {
    const roundsFor = (hp) => exactly(d20, scenarioOf({ attacks: 2, ...own }, { hp, damage: '0' })).rounds;
    // The difference leaves out the first round and the last, which are not like the others.
    expect(300 / (roundsFor(600) - roundsFor(300))).toBeCloseTo(expected, 4);
  });
});

test.each([
  [{ to_hit: 3 }, /Give one or the other/],
  [{ weapon: undefined, damage: '1d6' }, /needs a weapon, or else both/],
  [{ off_hand: light() }, /both must be light/],
])('a fighter with %j is refused', (own, message) => {
  expect(() => resolve(draftOf(d20, scenarioOf(own)))).toThrow(message);
});

test('it conforms, alone and in teams, and a mirror match is fair', () => {
  const hero = { hp: 20, potions: 1, attacks: 2, weapon: light('vex'), off_hand: light('sap') };
  const random = { tactic: 'random', parry: 2 };
  checkConformance(d20, scenarioOf(hero, { hp: 20, parry: 2 }), 20);
  checkConformance(
    d20,
    scenarioOf({ ...hero, ...random }, random, [
      ['hero', 'hero'],
      ['brute', 'hero'],
    ]),
    20,
  );
  checkMirror(d20, { ...scenarioOf({ ...hero, ...random }), arena: {} });
});
