import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { GAMES, rulesetOf, scenarioOf, withCounter } from '../plain/games.fixture.ts';
import { whole } from '../scenario/value-schemas.ts';
import { checkConformance, playScenario } from '../testing/index.ts';
import { exactly } from './exact.fixture.ts';

const { tavern, pig } = GAMES;
const HP = z.strictObject({ hp: whole(1, 1000) });
const gameOf = (turn, state = {}) =>
  rulesetOf({ fighter: HP, state: ({ hp }) => ({ hp, ...state }), turn, fighters: [] });
const duelOf = (a, b, more = {}) => ({
  arena: { first: 'a' },
  fighters: { x: { hp: a }, y: { hp: b } },
  ...more,
});

test('the tavern brawl comes to what plain value iteration gives, and sampled duels cover it', async () => {
  expect(exactly(rulesetOf(tavern), scenarioOf(tavern)).a).toBeCloseTo(0.64310753, 8);
  const [{ sides, best }] = await playScenario(rulesetOf(tavern), scenarioOf(tavern));
  expect([sides.a.win_rate.low < 0.64310753, sides.a.win_rate.high > 0.64310753]).toEqual([true, true]);
  expect(best).toEqual({ a: 'solved', b: 'solved' });
});

// Worked out with icepool.
test.each([
  [12, 0.7297230699],
  [15, 0.7445836655],
])('the toy duel at %i HP is won %f of the time', (hp, chance) => {
  const toy = rulesetOf({
    fighter: HP.extend({ skill: whole(0, 20), defense: whole(0, 20) }),
    state: ({ hp }) => ({ hp }),
    turn(me, foe, { roll, hurt }) {
      if (roll('3d6') <= me.sheet.skill && roll('3d6') > foe.sheet.defense) hurt(foe, roll('1d6'));
    },
    fighters: [],
  });
  const fighters = [
    { hp, skill: 13, defense: 10 },
    { hp, skill: 12, defense: 9 },
  ];
  expect(exactly(toy, scenarioOf({ fighters } as any)).a).toBeCloseTo(chance, 9);
});

// Neller and Presser, "Optimal Play of the Dice Game Pig", The UMAP Journal 25 (2004).
test('Piglet to 2 is won 4 times in 7', () => {
  const coin = { hp: 2, faces: 2 };
  expect(exactly(rulesetOf(pig), scenarioOf(pig, coin, coin)).a).toBeCloseTo(4 / 7, 10);
});

test.each(Object.entries(GAMES))('a replay of %s shows the duel that a batch plays', (_name, game) => {
  checkConformance(rulesetOf(game), scenarioOf(game, { hp: 9 }, { hp: 9 }, { arena: {} }), 12);
});

// A random game is a table: for each side, mode and option, what each face of a d3 does.
const effect = fc.record({
  harm: fc.integer({ min: 0, max: 2 }),
  heal: fc.constantFrom(0, 0, 0, 1),
  mode: fc.integer({ min: 0, max: 1 }),
  again: fc.constantFrom(false, false, false, true),
});
const pair = (one) => fc.tuple(one, one);
const anyRules = (faces) => pair(pair(pair(faces)));
const ENDING = fc.tuple(
  effect.map((one) => ({ ...one, harm: 2, heal: 0 })),
  effect,
  effect,
);

function tableGame(rules) {
  return gameOf(
    (me, foe, { roll, choose, hurt, heal, again }) => {
      const side = me.sheet.name === 'x' ? 0 : 1;
      const does = rules[side][me.mode][Number(choose(['p', 'q']) === 'q')][roll('d3') - 1];
      hurt(foe, does.harm);
      heal(me, does.heal);
      me.mode = foe.mode = does.mode;
      if (does.again) again();
    },
    { mode: 0 },
  );
}

/** Each state's options, each a list of three next states or scores. It shares no code with the solver. */
function movesOf(rules, full, limit = 0) {
  const moves = new Map();
  const visit = (state) => {
    const key = state.join();
    if (moves.has(key)) return key;
    const [side, mode, a, b, turns] = state;
    moves.set(key, { side });
    moves.get(key).options = rules[side][mode].map((faces) =>
      faces.map(({ harm, heal, mode: next, again }) => {
        const hp = [a, b];
        hp[1 - side] -= harm;
        hp[side] = Math.min(full[side], hp[side] + heal);
        if (hp[1 - side] <= 0) return 1 - side;
        const later = limit > 0 && !again ? turns + 1 : turns;
        return limit > 0 && later === 2 * limit ? 0.5 : visit([again ? side : 1 - side, next, ...hp, later]);
      }),
    );
    return key;
  };
  visit([0, 0, ...full, 0]);
  return moves;
}

function iterate(moves, choose, sweeps) {
  const values = new Map([...moves.keys()].map((key) => [key, 0.5]));
  const mean = (faces) =>
    faces.reduce((sum, next) => sum + (typeof next === 'number' ? next : values.get(next)) / 3, 0);
  for (let sweep = 0; sweep < sweeps; sweep++)
    for (const [key, { side, options }] of moves) values.set(key, choose(key, side, options.map(mean)));
  return values.values().next().value;
}

test('random games that always end are solved as value iteration solves them, with a limit of rounds or none', () => {
  const property = fc.property(
    anyRules(ENDING),
    pair(fc.integer({ min: 1, max: 4 })),
    fc.constantFrom(0, 0, 1, 3),
    (rules, full, limit) => {
      const expected = iterate(
        movesOf(rules, full, limit),
        (_key, side, means) => (side === 0 ? Math.max(...means) : Math.min(...means)),
        300,
      );
      const { score } = exactly(
        tableGame(rules),
        duelOf(full[0], full[1], limit ? { max_rounds: limit } : {}),
      );
      expect(score).toBeCloseTo(expected, 7);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('random games in which a side can stall are solved as trying every pair of strategies solves them', () => {
  const quiet = fc.record({
    harm: fc.constantFrom(0, 0, 0, 1),
    heal: fc.constant(0),
    mode: fc.integer({ min: 0, max: 1 }),
    again: fc.constant(false),
  });
  const faces = fc.oneof(
    fc.tuple(quiet, quiet, quiet),
    quiet.map((one) => [0, 1, 2].map(() => ({ ...one, harm: 0 }))),
  );
  const property = fc.property(anyRules(faces), (rules) => {
    const moves = movesOf(rules, [2, 1]);
    const keys = [0, 1].map((side) =>
      [...moves].filter(([, move]) => move.side === side).map(([key]) => key),
    );
    const scoreOf = (picks) =>
      iterate(moves, (key, side, means) => means[(picks[side] >> keys[side].indexOf(key)) & 1], 250);
    const all = (side) => Array.from({ length: 1 << keys[side].length }, (_, picks) => picks);
    const expected = Math.max(
      ...all(0).map((own) => Math.min(...all(1).map((other) => scoreOf([own, other])))),
    );
    expect(exactly(tableGame(rules), duelOf(2, 1)).score).toBeCloseTo(expected, 6);
  });
  fc.assert(property, { seed: 2, numRuns: 15 });
});

test('one who cannot lose does not wait for ever, and one who cannot win stalls if it can', () => {
  const waits = gameOf((me, foe, { choose, hurt }) => {
    if (choose(['wait', 'strike']) === 'strike' && me.sheet.name === 'x') hurt(foe, 1);
  });
  expect(exactly(waits, duelOf(1, 3))).toMatchObject({ a: 1, rounds: 3 });
  const hides = gameOf(
    (me, foe, { choose, hurt }) => {
      me.hidden = choose(['strike', 'hide']) === 'hide';
      if (!me.hidden && !foe.hidden) hurt(foe, 1);
    },
    { hidden: false },
  );
  expect(exactly(hides, duelOf(9, 2)).timeouts).toBe(1);
});

test('a free action that can be repeated is no way out of a lost duel', () => {
  const fidgets = gameOf(
    (me, foe, { choose, hurt, again }) => {
      if (choose(['turn', 'strike']) === 'strike') return hurt(foe, 1);
      me.turned = !me.turned;
      again();
    },
    { turned: false },
  );
  expect(exactly(fidgets, duelOf(2, 5))).toMatchObject({ b: 1, rounds: 2 });
});

test('a turn may read and assign hp, and raise it past the start', () => {
  const vampire = gameOf((me, foe, { roll }) => {
    if (roll('d2') === 1) return;
    foe.hp--;
    me.hp++;
  });
  // A fair game of ruin with stakes of 2 and 3, but for the first move, which the recurrence has worked out.
  const wins = Array.from({ length: 6 }, (_, hp) => [hp / 5, hp / 5]);
  for (let sweep = 0; sweep < 2000; sweep++)
    for (let hp = 1; hp < 5; hp++)
      wins[hp] = [(wins[hp][1] + wins[hp + 1][1]) / 2, (wins[hp][0] + wins[hp - 1][0]) / 2];
  expect(exactly(vampire, duelOf(2, 3)).a).toBeCloseTo(wins[2][0], 9);
});

test('a priority list, random play and a team have exact answers that sampled duels cover', async () => {
  const list = {
    actions: [
      { do: 'drink', when: 'hp < 8 and foe.hp > 5' },
      { do: 'lunge', when: 'not foe.reckless' },
    ],
    otherwise: 'random',
  };
  const team = { matchups: [['x', ['y', 'y']]] };
  for (const scenario of [
    scenarioOf(tavern, { tactic: list }, { tactic: 'random' }),
    scenarioOf(tavern, { hp: 12 }, { hp: 4, damage: 'd4' }, team),
  ]) {
    const exact = exactly(rulesetOf(tavern), scenario);
    // Few enough that the game's own code plays them, unless it is solved.
    const [{ sides, metrics }] = await playScenario(rulesetOf(tavern), { ...scenario, duels: 16_000 });
    const pairs = [
      [sides.a.win_rate, exact.a],
      [metrics.rounds, exact.rounds],
      [sides.b.attacks, exact.count(1, 'attacks')],
    ];
    for (const [{ value, low, high }, truth] of pairs as any)
      expect(Math.abs(value - truth)).toBeLessThan(high - low);
  }
});

test('a sweep of hit points plays few turns again, and gives what solving afresh does', () => {
  let turns = 0;
  const turn = (me, foe, table) => {
    turns++;
    return tavern.turn(me, foe, table);
  };
  const counted = { ...tavern, turn };
  const shared = rulesetOf(counted);
  const solve = (game, a, b) => exactly(game, scenarioOf(tavern, { hp: a }, { hp: b }));
  solve(shared, 20, 22);
  const afresh = turns;
  const swept = [
    [20, 23],
    [20, 30],
    [21, 30],
    [12, 5],
  ].map(([a, b]) => [solve(shared, a, b).a, turns] as const);
  expect(swept.map(([chance]) => chance)).toEqual(
    [
      [20, 23],
      [20, 30],
      [21, 30],
      [12, 5],
    ].map(([a, b]) => solve(rulesetOf(tavern), a, b).a),
  );
  // What is left is the survey of the game's words.
  expect(swept[1][1] - swept[0][1]).toBeLessThan(afresh / 2);
});

test('where the states do not fit, the piece of state that grew is named', () => {
  expect(() => exactly(rulesetOf(withCounter(tavern)), scenarioOf(tavern))).toThrow(
    /x's "steps" grew to \d+ values|y's "steps" grew/,
  );
  const grows = gameOf((me) => {
    me.hp += 100;
  });
  expect(() => exactly(grows, duelOf(5, 5))).toThrow(/side [ab]'s hp grew/);
});
