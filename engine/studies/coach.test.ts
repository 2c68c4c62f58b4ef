import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { present } from '../../reports/present.ts';
import { FOES, GAMES, rulesetOf, withCounter } from '../plain/games.fixture.ts';
import { overlay } from '../scenario/places.ts';
import { surveyed } from '../scenario/surveyed.ts';
import { exactly } from '../solver/exact.fixture.ts';
import { draftOf } from '../testing/scenarios.ts';
import { studyCoach } from './coach.ts';
import { plainToy } from './exact.fixture.ts';
import { runnerFor, SECOND, STARTER, toy } from './toy.fixture.ts';

const coach = (game, scenario, focus?) =>
  studyCoach(surveyed(draftOf(game, scenario)), runnerFor(game), focus);
const listOf = (...actions) => ({ actions, otherwise: 'random' });

/** The scenario with the YAML that the report prints in place of each fighter's tactic. */
async function pasted(scenario, result) {
  const yaml = parse((await present(result)).sections.find(({ listing }) => listing)!.listing!);
  for (const [name, { tactic }] of Object.entries<any>(yaml.fighters ?? {}))
    scenario = {
      ...scenario,
      fighters: { ...scenario.fighters, [name]: { ...scenario.fighters[name], tactic } },
    };
  return yaml.roster ? overlay(scenario, { roster: yaml.roster }) : scenario;
}

/** One turn decides it: the first fighter sees a d6, and then wins 60% by `high` on 4 or more, else 20%, or 40% by `low`. */
const bet = rulesetOf({
  fighters: [],
  fighter: z.strictObject({ luck: z.int().default(0) }),
  state: () => ({ hp: 1 }),
  turn(me, foe, { roll, choose }) {
    const seen = roll('d6');
    const odds = choose(['low', 'high']) === 'low' ? 4 : seen > 3 ? 6 : 2;
    (roll('d10') <= odds + me.sheet.luck ? foe : me).hp = 0;
  },
});
const bettors = (x, y: object = {}) => ({ arena: { first: 'a' }, fighters: { x, y } });

describe('in a game whose best play is known', () => {
  test("a scenario's own tactic named best is coached like any other", async () => {
    const scenario = { ...bettors({ tactic: 'best' }), tactics: { best: listOf('low') } };
    const { fighters } = await coach(bet, scenario, { fighter: 'x' });
    expect(fighters[0].best).toMatchObject({ method: 'solved', gain: { value: 0.1 } });
  });

  test('it finds the one decision, in the words of the game, and its exact gain', async () => {
    const result = await coach(bet, bettors({ tactic: listOf('low') }));
    const tenth = { value: 0.1, low: 0.1, high: 0.1 };
    expect(result.fighters).toMatchObject([
      {
        name: 'x',
        gain: tenth,
        best: { method: 'solved', gain: tenth },
        list: { gain: tenth, tactic: listOf({ do: 'high', when: 'roll > 3' }, { do: 'low' }) },
        changes: ['high when roll > 3, in place of low'],
      },
      { name: 'y', tactic: 'best', best: null, list: null, gain: { value: 0, high: 0 } },
    ]);
    expect(result.duels).toBe(0);
    expect((await present(result)).findings.join('\n')).toMatch(
      /gains \+10.00 points by playing "best".*was solved/s,
    );
  });

  test('it drops an entry that only does harm', async () => {
    const { fighters } = await coach(bet, bettors({ tactic: { actions: ['high'], otherwise: 'best' } }));
    expect(fighters[0]).toMatchObject({
      list: { tactic: { otherwise: 'best' } },
      changes: ['drop the entry to high'],
    });
  });

  test('it leaves a perfect list alone, and says so of "best"', async () => {
    const tactic = listOf({ do: 'high', when: 'roll >= 4' }, { do: 'low' });
    const result = await coach(bet, bettors({ tactic }));
    expect(result.fighters[0]).toMatchObject({
      tactic,
      list: null,
      gain: { high: 0 },
      best: { gain: { high: 0 } },
    });
    expect((await present(await coach(bet, bettors({})))).findings[0]).toMatch(
      /^Everyone plays "best" already/,
    );
  });

  test.each([
    [
      'an heir',
      {
        arena: { first: 'a' },
        fighters: { x: { extends: 'y', tactic: { otherwise: 'random' } }, y: { tactic: listOf('low') } },
      },
      'x',
    ],
    ['a fighter whose opponent extends it', bettors({ tactic: listOf('low') }, { extends: 'x' }), 'x'],
    [
      'a copy in a roster',
      {
        weapons: { p: { luck: 0 }, q: { luck: 1 } },
        fighters: { hero: { tactic: listOf('low') } },
        roster: { wielder: 'hero' },
      },
      'p',
    ],
  ])('the YAML for %s gains what was said when it is pasted', async (_, written, fighter) => {
    const scenario = { ...written, arena: { first: 'alternate' } };
    const result = await coach(bet, scenario, { fighter });
    expect(result.fighters[0].list!.gain.value).toBe(0.05);
    expect(exactly(bet, await pasted(scenario, result)).a - exactly(bet, scenario).a).toBeCloseTo(0.05, 9);
  });

  test('a mirror match is coached from side a alone', async () => {
    const { fighters, coached } = await coach(bet, {
      fighters: { x: { tactic: 'random' } },
      matchups: [['x', 'x']],
    });
    expect(fighters).toMatchObject([{ name: 'x', opponent: 'x', side: 'a', gain: { value: 0.05 } }]);
    expect(coached[0]!.sides.a.win_rate.value).toBe(0.5);
  });

  test('copies in a team change together', async () => {
    const scenario = {
      ...bettors({ tactic: listOf('low') }, { tactic: listOf('low') }),
      matchups: [[['x', 'x'], 'y']],
    };
    const result = await coach(bet, scenario, { fighter: 'x' });
    const gain = exactly(bet, await pasted(scenario, result)).a - exactly(bet, scenario).a;
    expect(gain).toBeGreaterThan(0.03);
    expect(result.fighters[0].list!.gain.value).toBeCloseTo(gain, 9);
  });
});

const duelOf = (name, hp, tactic) => ({
  duels: 20_000,
  arena: { first: 'a' },
  fighters: {
    x: { ...GAMES[name].fighters[0], hp, tactic },
    y: { ...GAMES[name].fighters[1], hp, tactic: listOf(...FOES[name]) },
  },
});

// Pig pays for holding only between two bounds, and the trolls must shift and then pick a stance.
test.each([
  ['tavern', 14],
  ['pig', 40],
  ['trolls', 10],
])('in %s, a short list makes most of the gain of best', async (name, hp) => {
  const [game, scenario] = [rulesetOf(GAMES[name]), duelOf(name, hp, 'random')];
  const result = await coach(game, scenario, { fighter: 'x' });
  const [{ best, list }] = result.fighters;
  const before = exactly(game, scenario).a;
  expect(best!.gain.value).toBeCloseTo(exactly(game, duelOf(name, hp, 'best')).a - before, 8);
  expect(list!.gain.value).toBeCloseTo(exactly(game, await pasted(scenario, result)).a - before, 8);
  expect(list!.gain.value).toBeGreaterThan(0.9 * best!.gain.value);
  expect(list!.changes.length).toBeLessThanOrEqual(6);
});

test('a game that cannot be solved is measured on fresh dice, and its list holds what was said', async () => {
  const scenario = duelOf('wards', 14, listOf('ward'));
  const result = await coach(rulesetOf(withCounter(GAMES.wards)), scenario, { fighter: 'x' });
  const [{ best, list }] = result.fighters;
  const game = rulesetOf(GAMES.wards);
  const truth = exactly(game, await pasted(scenario, result)).a - exactly(game, scenario).a;
  expect(best!.method).toBe('learned');
  expect(Math.abs(list!.gain.value - truth)).toBeLessThan(list!.gain.high - list!.gain.low);
  expect(truth).toBeGreaterThan(
    0.75 * (exactly(game, duelOf('wards', 14, 'best')).a - exactly(game, scenario).a),
  );
}, 240_000);

test.each([
  ['written with "prepare"', toy],
  ['that never chooses', plainToy],
])('a game %s has nothing to coach', async (_, game) => {
  await expect(coach(game, { fighters: { x: STARTER, y: SECOND } })).rejects.toThrow(
    'does not let Pommel make its decisions',
  );
});
