import { sum } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { EXACT } from '../duel/tally.ts';
import { resolve } from '../scenario/resolve.ts';
import { formatBaseline, parseBaseline } from './check/baseline.ts';
import { splitBudget } from './check/budget.ts';
import { recordBaseline } from './check/record.ts';
import { countQuestions, studyCheck } from './check.ts';
import { studyCompare } from './compare.ts';
import { estimatesIn, exactDraft, exactRunner } from './exact.fixture.ts';
import { studyRun } from './run.ts';
import { studySweep } from './sweep.ts';
import { edited, exactToy, hitChance, SECOND, STARTER } from './toy.fixture.ts';
import { studyTune } from './tune.ts';
import { studyWeights } from './weights.ts';

const THIRD = { skill: 10, defense: 11, hp: 15 };
const FIELD = { fighters: { starter: STARTER, second: SECOND, third: THIRD } };
const wins = (change = {}) => exactToy({ ...STARTER, ...change }, SECOND).wins;

async function solved(study) {
  const runner = exactRunner();
  const result = await study(runner);
  expect(runner.played).toBe(0);
  expect(estimatesIn(result).length).toBeGreaterThan(5);
  expect(estimatesIn(result).filter(({ low, value, high }) => low !== value || high !== value)).toEqual([]);
  return result;
}

describe('an exact', () => {
  test('run gives every figure of a matchup', async () => {
    const [matchup] = (await solved((runner) => studyRun(exactDraft(), runner))).matchups;
    const { sides, metrics, histograms } = matchup;
    expect(matchup).toMatchObject({ duels: 0, exact: true, notable: { longest: null } });
    expect(sides.a.win_rate.value).toBeCloseTo(wins(), 8);
    expect(sides.a.wins_by.defeat.value).toBeCloseTo(wins(), 8);
    expect(sides.b.hit_rate.value).toBeCloseTo(hitChance(SECOND, STARTER), 8);
    expect(metrics.rounds.value).toBeCloseTo(exactToy(STARTER, SECOND).rounds, 7);
    expect(sum(histograms.rounds)).toBeCloseTo(1, 7);
    expect(sum(histograms.winner_health.a)).toBeCloseTo(wins(), 7);
  });

  test('run bins long duels as a sampled one does, and keeps a limit of rounds', async () => {
    const slow = { skill: 5, defense: 10, hp: 12 };
    const run = async (more) =>
      (await studyRun(exactDraft({ fighters: { x: slow, y: slow }, ...more }), exactRunner())).matchups[0];
    const { rounds, round_ends } = (await run({})).histograms;
    expect(round_ends).toHaveLength(rounds.length);
    expect(sum([...rounds])).toBeCloseTo(1, 7);
    const limited = exactToy(slow, slow, 90);
    expect((await run({ max_rounds: 90 })).metrics.timeout_rate.value).toBeCloseTo(
      1 - limited.wins - limited.losses,
      8,
    );
  });

  test('ranking tells apart the slightest edge, and not twins', async () => {
    const fighters = {
      x: STARTER,
      twin: STARTER,
      frail: { ...STARTER, skill: 17 },
      y: { ...STARTER, skill: 18 },
    };
    const { ranking } = await solved((runner) => studyRun(exactDraft({ fighters, arena: {} }), runner));
    const dominators = Object.fromEntries(ranking.fighters.map((one) => [one.name, one.dominated_by]));
    expect(dominators).toEqual({ y: [], frail: ['y'], x: ['y', 'frail'], twin: ['y', 'frail'] });
  });

  test('comparison moves just what the edit moves', async () => {
    const before = exactDraft(FIELD);
    const after = edited(before, 'fighters.starter.hp=13');
    const { matchups } = await solved((runner) => studyCompare(before, after, runner));
    expect(matchups[0].sides.a.win_rate.value).toBeCloseTo(wins({ hp: 13 }) - wins(), 8);
    expect(matchups[0].moved).toContain('a.win_rate');
    expect(matchups[0].moved).not.toContain('a.hit_rate');
  });

  test('sweep finds the flip, and refuses an axis that it does not depend on', async () => {
    const sweep = (axis) => (runner) => studySweep(exactDraft(), runner, [axis]);
    const { points, crossovers } = await solved(sweep('fighters.starter.hp=4..10'));
    const truths = [4, 5, 6, 7, 8, 9, 10].map((hp) => wins({ hp }));
    for (const [at, truth] of truths.entries())
      expect(points[at].matchups[0].sides.a.win_rate.value).toBeCloseTo(truth, 8);
    const above = 4 + truths.findIndex((truth) => truth > 0.5);
    expect(crossovers).toMatchObject([{ between: [above - 1, above] }]);
    await expect(sweep('seed=1..3')(exactRunner())).rejects.toThrow('does not depend on "seed"');
  });

  test('weight is the difference of two solutions', async () => {
    const { weights } = await solved((runner) => studyWeights(exactDraft(), runner));
    const skill = weights.find(({ path }) => path.endsWith('skill'));
    expect(skill.win_rate.value).toBeCloseTo(wins({ skill: 14 }) - wins(), 8);
  });

  test('tuning confirms a band that no number of duels could', async () => {
    const draft = exactDraft({ expect: [{ between: [wins({ hp: 9 }) - 1e-6, wins({ hp: 9 }) + 1e-6] }] });
    const tune = (range) => solved((runner) => studyTune(draft, runner, [`fighters.starter.hp=${range}`]));
    expect(await tune('5..20')).toMatchObject({ verdict: 'confirmed', changes: [{ to: 9 }], duels: 0 });
    expect(await tune('10..20')).toMatchObject({ verdict: 'missed', changes: [{ to: 10 }], close_calls: [] });
  });
});

describe('a check', () => {
  const gateOf = (exact, ...sets) => {
    const draft = edited(exactDraft({ exact }), ...sets);
    const cap = exact ? EXACT : 600_000;
    return { name: 'toy', ruleset: draft.ruleset, stamp: 'toy', scenario: resolve(draft), cap };
  };
  const record = async (exact) => {
    const { ruleset, scenario, cap, stamp } = gateOf(exact);
    const made = await recordBaseline(
      ruleset,
      scenario,
      { least: 0, cap, budget: 0.01, stamp },
      exactRunner(),
    );
    return parseBaseline(formatBaseline(made), 'toy.baseline.json');
  };
  const check = (gate, runner = exactRunner()) =>
    studyCheck(gate, splitBudget(0.01, [countQuestions(gate)]), runner);

  test.each([
    [true, true],
    [true, false],
    [false, true],
  ])(
    'passes what is unchanged and fails a drift, if exact is %s and of its baseline %s',
    async (now, then) => {
      const [baseline, runner] = [await record(then), exactRunner()];
      const same = await check({ ...gateOf(now), baseline }, runner);
      expect(same.verdict).toBe('pass');
      expect(runner.played === 0).toBe(now);
      // Where either is sampled, a rare count may be left unjudged.
      const listed = same.drift.filter(({ verdict }) => (now && then) || verdict !== 'rare');
      expect(listed).toEqual([]);
      expect((await check({ ...gateOf(now, 'fighters.starter.hp=13'), baseline })).verdict).toBe('fail');
    },
  );

  test('that is exact asks for an exact baseline where a sampled one is too rough', async () => {
    const sampled = await record(false);
    const metrics = { ...sampled.matchups[0].metrics, 'a.win_rate': [wins() + 0.0099, 0.001] };
    const baseline = { ...sampled, matchups: [{ ...sampled.matchups[0], metrics }] };
    const { verdict, drift } = await check({ ...gateOf(true), baseline });
    expect(verdict).toBe('inconclusive');
    expect(drift[0]).toMatchObject({ duels: 0, needs: { duels: 0, finer_baseline: true } });
  });

  test('that is exact settles a promise at the very edge', async () => {
    const promising = (least) => check(gateOf(true, `expect=[{ between: [${least}, 1] }]`));
    expect((await promising(wins() - 1e-7)).verdict).toBe('pass');
    expect((await promising(wins() + 1e-7)).verdict).toBe('fail');
  });
});

test('"exact" and a count of duels replace each other, and one file cannot have both', () => {
  expect(resolve(edited(exactDraft(), 'duels=10'))).not.toHaveProperty('exact');
  expect(resolve(edited(exactDraft({ exact: false, duels: 10 }), 'exact=true'))).not.toHaveProperty('duels');
  expect(() => resolve(exactDraft({ duels: 10 }))).toThrow('no duel is played');
});
