import { expect, test } from 'vitest';
import { z } from 'zod';
import { replayDuel } from '../duel/replay.ts';
import { Outcome } from '../duel/types.ts';
import { checkShape } from '../plugins/shape.ts';
import { remarksOn, resolve } from '../scenario/resolve.ts';
import { surveyed } from '../scenario/surveyed.ts';
import { whole } from '../scenario/value-schemas.ts';
import {
  checkConformance,
  checkMirror,
  draftOf,
  playScenario,
  ScriptedDuel,
  setupFor,
} from '../testing/index.ts';
import { GAMES, rulesetOf, scenarioOf } from './games.fixture.ts';

const { tavern, trolls } = GAMES;
const TAVERN = rulesetOf(tavern);
const does = (...actions) => ({ tactic: { actions } });
const gameOf = (turn, state = {}, more = {}) =>
  rulesetOf({
    fighter: z.strictObject({ hp: whole(1, 100) }),
    state: ({ hp }) => ({ hp, ...state }),
    turn,
    fighters: [],
    ...more,
  });
const PAIR = {
  arena: { first: 'a' },
  duels: 200,
  fighters: { x: { hp: 5, tactic: 'random' }, y: { hp: 5, tactic: 'random' } },
};
const textOf = (duel) => duel.steps.map(({ text }) => text);

test('a turn is narrated from its rolls, its choices and its changes of state', () => {
  const duel = new ScriptedDuel(TAVERN, scenarioOf(tavern, does('lunge'), does('swing')));
  expect(duel.round(15, 5, 2)).toBe(Outcome.Ongoing);
  expect(textOf(duel)).toEqual([
    'x chooses lunge, and not swing or drink.',
    'x is now reckless.',
    'x hits.',
    'y loses 7 hp, and has 15.',
    'y chooses swing, and not lunge.',
    'y misses.',
  ]);
  expect([duel.count(0, 'hits'), duel.count(1, 'hits'), duel.option(0, 'drink')]).toEqual([
    1,
    0,
    { open: 1, used: 0 },
  ]);
});

test.each([
  [(_me, _foe, { dice }) => dice.die(6) + dice.die(6), [2, 5], ['x rolls 2 and 5.']],
  [(_me, _foe, { count }) => count('attacks'), [], ["x's turn passes."]],
  [(me) => me.books++, [], ["x's turn passes."]],
  [(me) => (me.hasShield = me.isProne = false), [], ['x no longer has shield.', 'x is no longer prone.']],
  [(me, _foe, { roll }) => (me.mana += roll('d4')), [3], ['x: mana from 0 to 3.']],
  [
    (_me, foe, { roll, choose }) => roll('d4') && choose(['duck'], foe),
    [3],
    ['x rolls 3.', 'y chooses duck.'],
  ],
  [(me, foe, { say, count }) => say(`${me.name} taunts ${foe.name}.`) ?? count('hits'), [], ['x taunts y.']],
  [
    (_me, _foe, { roll, count }) => {
      for (let blow = 0; blow < 3; blow++) {
        count('attacks');
        if (roll('d6') > 3) count('hits');
      }
    },
    [6, 1, 6],
    ['x hits.', 'x misses.', 'x hits.'],
  ],
])('a replay has a line for all that matters, and no other: %#', (turn, rolls, lines) => {
  const state = { books: 0, mana: 0, hasShield: true, isProne: true };
  const game = gameOf((me, foe, table) => me.name === 'x' && turn(me, foe, table), state, {
    quiet: ['books'],
  });
  const duel = new ScriptedDuel(game, PAIR);
  duel.round(...rolls);
  expect(textOf(duel)).toEqual([...lines, "y's turn passes."]);
});

test('best plays on scripted dice too', () => {
  const duel = new ScriptedDuel(TAVERN, scenarioOf(tavern, {}, { hp: 3 }));
  expect([duel.round(15, 3), textOf(duel)[0]]).toEqual([
    Outcome.AWins,
    'x chooses lunge, and not swing or drink.',
  ]);
});

test('less than 0 counts as 0, healing stops at the start, and both out at once is a draw', () => {
  const game = gameOf((me, foe, { roll, hurt, heal }) => {
    hurt(foe, roll('d20') - 5);
    hurt(me, roll('d20') - 5);
    heal(me, roll('d20') - 5);
  });
  const duel = new ScriptedDuel<any>(game, PAIR);
  duel.round(1, 7, 20, 1, 1, 1);
  expect([duel.state.health(0), duel.state.health(1), duel.round(10, 10, 1)]).toEqual([1, 1, Outcome.Draw]);
});

test('a roll to pick one of n things works when one is left', () => {
  const game = gameOf((_me, foe, { roll, hurt }) => hurt(foe, roll('d1') + roll('1d1')));
  const duel = new ScriptedDuel(game, PAIR);
  duel.round();
  expect(duel.state.health(1)).toBe(0.6);
});

test('again gives the same fighter the next step, within the same round', () => {
  const game = gameOf((_me, foe, { roll, hurt, again }) => {
    hurt(foe, 1);
    if (roll('d6') === 6) again();
  });
  const duel = new ScriptedDuel(game, PAIR);
  duel.round(6, 6, 1, 1);
  expect([duel.state.health(0), duel.state.health(1)]).toEqual([0.8, 0.4]);
});

test.each([
  ['alternate', ['orc 1', 'knight', 'orc 2']],
  ['together', ['orc 1', 'imp', 'orc 2', 'knight']],
])('teams take turns (%s), and each fighter picks whom to face', (teamTurns, order) => {
  const game = gameOf((me, foe, { hurt, say }) => say(me.name) ?? hurt(foe, 2), {}, { teamTurns });
  const fighters = { knight: { hp: 20, tactic: { targets: ['weakest'] } }, imp: { hp: 2 }, orc: { hp: 4 } };
  const duel = new ScriptedDuel(game, {
    arena: { first: 'b' },
    fighters,
    matchups: [['knight', ['orc', 'imp', 'orc']]],
  });
  duel.round();
  expect(duel.steps.flatMap(({ kind, text }) => (kind === 'say' ? text : []))).toEqual(order);
  expect(textOf(duel).filter((text) => /faces|out/.test(text))).toEqual(['knight faces imp.', 'imp is out.']);
});

test('mirror matches are fair, and no state survives a duel, alone or in teams', () => {
  const random = { tactic: 'random' };
  checkMirror(TAVERN, scenarioOf(tavern, {}, {}, { arena: {} }));
  checkConformance(
    TAVERN,
    scenarioOf(tavern, random, random, {
      arena: {},
      matchups: [
        ['x', 'y'],
        [
          ['x', 'y'],
          ['y', 'y'],
        ],
      ],
    }),
    20,
  );
});

test('a duel that is played from the table replays alone', () => {
  const setup = setupFor(
    TAVERN,
    scenarioOf(tavern, does({ do: 'drink', when: 'hp < 9' }, 'swing'), { tactic: 'random' }),
  );
  const { events, winner } = replayDuel(TAVERN, setup, [1, 2, 3, 4], 50_000);
  expect(events.at(-1)?.text).toBe(`${winner === 'a' ? 'y' : 'x'} is out.`);
});

test('counts need no declaration, however rare, and ways are told apart', async () => {
  const ways = [
    { name: 'steel', label: 'by steel' },
    { name: 'luck', label: 'by luck' },
  ];
  const game = gameOf(
    (_me, foe, { dice, hurt, count }) => {
      count('swings');
      const isLucky = dice.die(20_000) === 1;
      if (isLucky) count('miracles', foe);
      hurt(foe, isLucky ? 9 : 1, isLucky ? 'luck' : undefined);
    },
    {},
    { ways },
  );
  const [{ sides }] = await playScenario(game, { ...PAIR, duels: 40_000 });
  expect(sides.b.miracles!.value).toBeGreaterThan(0);
  expect(sides.b.miracles!.value).toBe(sides.a.wins_by.luck.value);
  expect([sides.a.swings!.value > 4.99, sides.a.hit_rate]).toEqual([true, null]);
});

test('dice.random may be passed on alone, and a game with no choice is not said to be learned', async () => {
  const game = gameOf((_me, foe, { dice: { random }, hurt }) => hurt(foe, random() < 0.5 ? 1 : 0));
  const [{ best, sides }] = await playScenario(game, {
    ...PAIR,
    duels: 4000,
    fighters: { x: { hp: 1 }, y: { hp: 1 } },
  });
  expect([best, sides.a.win_rate.value]).toEqual([undefined, expect.closeTo(2 / 3, 1)]);
});

test('a ban is kept, and a weapon is laid over its wielder', async () => {
  const scenario = scenarioOf(
    tavern,
    { rules: { banned: ['lunge'] }, weapon: 'keg' },
    {},
    { duels: 500, weapons: { keg: { damage: '30' } } },
  );
  const [{ options, sides }] = await playScenario(TAVERN, scenario);
  expect([options.a.lunge, options.b.lunge.open > 0]).toEqual([undefined, true]);
  expect(sides.a.hit_rate!.value * sides.a.attacks!.value).toBeCloseTo(sides.a.win_rate.value, 9);
});

test.each([
  [tavern, does('lnuge'), /"lnuge" was never on offer.*Did you mean "lunge"/s],
  [tavern, { rules: { banned: ['drnk'] } }, /Did you mean "drink"/],
  [tavern, does({ do: 'drink', when: 'foe.hpp < 3' }), /unknown condition "foe.hpp"/],
  [tavern, { rules: { banned: ['swing', 'lunge'] } }, /nothing to choose but "swing" or "lunge"/],
  [tavern, { tactic: { targets: ['weakset'] } }, /Did you mean "weakest"/],
  [trolls, does({ do: 'rest', when: 'stance == hihg' }), /Did you mean "high"/],
])('a slip in a tactic or a ban is refused: %#', (game, keys, message) => {
  expect(() => resolve(surveyed(draftOf(rulesetOf(game), scenarioOf(game, keys))))).toThrow(message);
});

test('a word that is never on offer draws a remark', () => {
  const draft = surveyed(draftOf(TAVERN, scenarioOf(tavern, { ales: 0, ...does('drink') })));
  expect(remarksOn(draft).map(({ message }) => message)).toEqual([
    'x: "drink" was never on offer in trial duels',
  ]);
});

test.each([
  [(me) => me.sheet.hp--, /changes "hp" in a sheet/],
  [(me) => (me.stuned = true), /sets "stuned", which is not a key/],
  [(_me, foe) => (foe.hp -= Number.NaN), /y's hp is NaN/],
  [(_me, foe, { hurt }) => hurt(foe, 1.5), /hurt takes a whole number, and was given 1.5. Round it/],
  [(_me, _foe, { hurt }) => hurt(3), /hurt takes a fighter/],
  [(me) => (me.mood = [1]), /mood is .*and must be a whole number.*keep a list as one text/],
  [(_me, _foe, { roll }) => roll('2d'.repeat(2)), /roll: "2d2d"/],
  [(_me, _foe, { choose }) => choose([]), /one word or more/],
  [(_me, _foe, { choose }) => choose([1, 2]), /not a word/],
  [(_me, _foe, { count }) => count('rounds'), /has a metric of that name/],
  [(_me, _foe, { again }) => again(), /A turn never ends/],
])('a faulty turn is named: %#', async (turn, message) => {
  for (const tactic of ['random', 'best']) {
    const fighters = { x: { hp: 5, tactic }, y: { hp: 5, tactic } };
    await expect(playScenario(gameOf(turn, { mood: 0 }), { ...PAIR, fighters })).rejects.toThrow(message);
  }
});

test('a plain game of the wrong shape is told what it lacks', () => {
  const written = { name: 'x', version: 1, fighter: z.strictObject({ tactic: z.string() }), turn() {} };
  expect(() => checkShape(written, 'x.ts')).toThrow(/state/);
  expect(() => checkShape(rulesetOf({ ...written, state: () => ({}), fighters: [] }), 'x.ts')).toThrow(
    /Pommel adds tactic/,
  );
});
