import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits, editAt } from '../scenario/edit.ts';
import { resolve } from '../scenario/resolve.ts';
import { setupOf } from '../scenario/setup.ts';
import { draftOf } from '../testing/scenarios.ts';
import { studyRun } from './run.ts';
import { runnerFor, STARTER, toy } from './toy.fixture.ts';
import { studyTune, whereWritten } from './tune.ts';
import { chance, wager, wagerDraft, wagerRunner } from './wager.fixture.ts';

const tune = (scenario, ...vary) => studyTune(wagerDraft(scenario), wagerRunner(), vary);
const brief = ({ changes }) => changes.map(({ path, from, to }) => `${path} ${from}>${to}`);
const stepsOf = ({ changes }) => changes.reduce((sum, { steps }) => sum + steps, 0);

/** Each matchup's exact win rate for side a, with some values set. */
function exact(scenario, changes) {
  const draft = wagerDraft(scenario);
  const edited = resolve(
    applyEdits(
      draft,
      changes.map(({ path, to }) => editAt(path, to, draft)),
    ),
  );
  return edited.matchups.map((pairing) => chance(setupOf(wager, edited, pairing)));
}

describe('small cases', () => {
  const uneven = 'duels: 20000\nfighters:\n  x: { power: 16 }\n  y: { power: 10 }\n';

  test('gives the nearest fair value, with its place, and reports on fresh dice', async () => {
    const result = await tune(uneven, 'fighters.x.power=0..30');
    expect(result).toMatchObject({ met: true, exhaustive: true });
    expect(result.changes).toEqual([
      { path: 'fighters.x.power', from: 16, to: 11, steps: 5, at_limit: false },
    ]);
    expect(whereWritten(result.changes[0])).toBe('test.yaml:3:15');
    expect(JSON.stringify(result)).not.toContain('test.yaml');
    const [{ duels, sides }] = result.matchups;
    expect(duels).toBe(20_000);
    expect(sides.a.win_rate.value).toBeCloseTo(0.53, 1.7);
    const searched = await studyRun(wagerDraft(uneven.replace('16', '11')), wagerRunner());
    expect(sides.a.win_rate.value).not.toBe(searched.matchups[0].sides.a.win_rate.value);
  });

  test('drops losers early', async () => {
    const { duels, tried } = await tune(uneven.replace('20000', '200000'), 'fighters.x.power=0..30');
    expect(tried).toBe(11);
    // The scenario as it is and the winner are confirmed in full; the rest is the search.
    expect(duels - 2 * 200_000).toBeLessThan(0.1 * tried * 200_000);
  });

  test('changes nothing that is fair already', async () => {
    const result = await tune(uneven.replace('16', '11'), 'fighters.x.power=0..30');
    expect(result).toMatchObject({ met: true, changes: [], tried: 1 });
  });

  test('finds what brute force finds, on three paths of which one is not monotonic', async () => {
    const paths = ['fighters.x.power', 'fighters.y.grip', 'weapons.club.bonus'];
    const ranges = [
      [8, 14],
      [0, 10],
      [-2, 2],
    ];
    const values = ranges.map(([least, most]) =>
      Array.from({ length: most - least + 1 }, (_, at) => least + at),
    );
    const all = values[0].flatMap((x) => values[1].flatMap((y) => values[2].map((z) => [x, y, z])));
    const starts = fc.tuple(...ranges.map(([min, max]) => fc.integer({ min, max })));
    const property = fc.asyncProperty(starts, fc.integer({ min: 33, max: 66 }), async (start, floor) => {
      const [least, most] = [floor / 100, floor / 100 + 0.025];
      const scenario = {
        duels: 100_000,
        weapons: { club: { bonus: start[2] } },
        fighters: { x: { power: start[0] }, y: { grip: start[1], weapon: 'club' } },
        expect: [{ between: [least, most] }],
      };
      const rateAt = (setting) =>
        exact(
          scenario,
          paths.map((path, at) => ({ path, to: setting[at] })),
        )[0];
      const rated = all.map((setting) => [
        rateAt(setting),
        setting.reduce((sum, to, at) => sum + Math.abs(to - start[at]), 0),
      ]);
      // No count of duels can place a value that is on the very edge.
      const fewest = (margin) =>
        Math.min(
          ...rated
            .filter(([rate]) => rate >= least + margin && rate <= most - margin)
            .map(([, steps]) => steps),
        );
      const result = await tune(scenario, ...paths.map((path, at) => `${path}=${ranges[at].join('..')}`));
      if (!result.met) return void expect(fewest(0.0045)).toBe(Number.POSITIVE_INFINITY);
      expect(stepsOf(result)).toBeLessThanOrEqual(fewest(0.0045));
      expect(stepsOf(result)).toBeGreaterThanOrEqual(fewest(-0.0035));
      expect(Math.abs(exact(scenario, result.changes)[0] - (least + most) / 2)).toBeLessThan(0.016);
    });
    await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
  });

  test('goes on to the next candidate when one is too near the edge to confirm', async () => {
    // A power of 12 wins exactly 56%, so no count of duels confirms it.
    const outcomes = new Set();
    for (let seed = 0; seed < 16; seed++) {
      const result = await tune(
        `seed: ${seed}\n${uneven}expect: [{ between: [45%, 56%] }]`,
        'fighters.x.power=8..16',
      );
      expect(result.met).toBe(true);
      expect(result.matchups[0].sides.a.win_rate.value).toBeLessThanOrEqual(0.56);
      outcomes.add(`${brief(result)}, close: ${result.close_calls.map(brief)}`);
    }
    expect(outcomes).toEqual(new Set(['fighters.x.power 16>11, close: fighters.x.power 16>12']));
  });

  test('confirms nothing on too few duels, and then changes nothing that seems fair', async () => {
    for (let seed = 0; seed < 8; seed++) {
      const few = `seed: ${seed}\n${uneven.replace('20000', '300')}`;
      const narrow = await tune(`${few}expect: [{ between: [58%, 60%] }]`, 'fighters.x.power=8..16');
      expect(narrow.met).toBe(false);
      expect(narrow.verdict).not.toBe('confirmed');
    }
    const fair = await tune(uneven.replace('20000', '300').replace('16', '10'), 'fighters.x.power=8..16');
    expect(fair).toMatchObject({ met: false, verdict: 'unconfirmed', changes: [] });
  });

  test('when the band falls between two values, shows the nearest on each side', async () => {
    const result = await tune(`${uneven}expect: [{ between: [51%, 51.5%] }]`, 'fighters.x.power=0..30');
    expect(result).toMatchObject({ met: false, exhaustive: true, changes: [{ to: 10 }] });
    expect(result.nearest.misses.map((miss) => `${miss.lies} ${brief(miss)}`)).toEqual([
      'below fighters.x.power 16>10',
      'above fighters.x.power 16>11',
    ]);
  });

  test('when the range falls short, gives its end, and makes no change that does nothing', async () => {
    const result = await tune(
      uneven,
      'fighters.x.power=14..18',
      'fighters.x.tactic.stance=rock,paper',
      'fighters.y.cost=1..3',
    );
    expect(result).toMatchObject({
      met: false,
      changes: [{ at_limit: true }],
      nearest: { misses: [{ lies: 'above' }] },
    });
    expect(brief(result)).toEqual(['fighters.x.power 16>14']);
  });

  test('skips values that the ruleset refuses, and names paths that reach no matchup', async () => {
    const result = await tune(
      `${uneven}weapons: { club: { bonus: 1 } }`,
      'fighters.x.tactic.drill=~9',
      'weapons.*.bonus=~2',
    );
    expect(brief(result)).toEqual(['fighters.x.tactic.drill 5>1']);
    expect(result.idle).toEqual(['weapons.club.bonus']);
  });

  test('a value that matters only beside another change is still tried', async () => {
    const scenario = `${uneven.replace('16', '10, weapon: axe')}weapons: { axe: { bonus: 9 }, club: { bonus: 2 } }`;
    const result = await tune(scenario, 'fighters.x.weapon=axe,club', 'weapons.club.bonus=~1');
    expect(brief(result)).toEqual(['fighters.x.weapon axe>club', 'weapons.club.bonus 2>1']);
  });

  test('plays to a precision in place of a count', async () => {
    const { matchups } = await tune(uneven.replace('duels: 20000', 'precision: 1%'), 'fighters.x.power=~6');
    const { low, high } = matchups[0].sides.a.win_rate;
    expect(high - low).toBeLessThanOrEqual(0.02);
    expect(matchups[0].duels).toBeLessThan(11_000);
  });

  test.each([
    [[], /nothing to tune/],
    [['fighters.x.powr=1..3'], /Did you mean "power"/],
    [['fighters.x.power=40..45'], /--vary fighters.x.power=40..45.*30/],
    [['seed=1..9'], /"seed" cannot be tuned/],
  ])('refuses %j', async (vary, message) => {
    await expect(tune(uneven, ...vary)).rejects.toThrow(message);
  });
});

describe('timeouts', () => {
  const tuneToy = (data, vary) => studyTune(draftOf(toy, { duels: 5000, ...data }), runnerFor(toy), [vary]);

  test('under a stated limit count half for each side, so twins are left alone', async () => {
    const result = await tuneToy({ max_rounds: 7, fighters: { x: STARTER, y: STARTER } }, 'fighters.x.hp=~3');
    expect(result.matchups[0].metrics.timeout_rate.value).toBeGreaterThan(0.15);
    expect(result).toMatchObject({ met: true, changes: [] });
  });

  test.each([undefined, 20])(
    'do not make a stalemate pass for balance, with max_rounds %s',
    async (max_rounds) => {
      const fighters = { x: { ...STARTER, skill: 9 }, y: { ...STARTER, skill: 0 } };
      const result = await tuneToy({ max_rounds, fighters }, 'fighters.x.skill=0,9');
      expect(result.met).toBe(false);
    },
  );
});

describe('rosters', () => {
  const roster = (bonuses, more = {}) => ({
    duels: 20_000,
    weapons: Object.fromEntries(bonuses.map((bonus, at) => [`w${at}`, { bonus }])),
    fighters: { hero: {} },
    roster: { wielder: 'hero' },
    ...more,
  });

  test('one outlier among twelve is the only change', async () => {
    const result = await tune(
      roster([0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0], { expect: [{ between: [0.43, 0.57] }] }),
      'weapons.*.bonus=~4',
    );
    expect(result.met).toBe(true);
    expect(brief(result)).toEqual(['weapons.w3.bonus 4>1']);
  });

  test('meets promises of strength in the fewest steps, far from the start', async () => {
    const expect_ = [{ metric: 'strength', between: [0.48, 0.52] }];
    const result = await tune(
      roster([-3, -2, 1, 1, 1, 2, 3, 4, 1], { expect: expect_ }),
      'weapons.*.bonus=~5',
    );
    // All must be equal, and the median is the nearest place to meet.
    expect(result).toMatchObject({ met: true, exhaustive: false });
    expect(stepsOf(result)).toBe(4 + 3 + 1 + 2 + 3);
  });

  test('when the ranges cannot make it fair, comes as near as they allow', async () => {
    const scenario = roster([-4, -3, -2, -1, 0, 0, 1, 2, 3, 4]);
    const result = await tune(scenario, 'weapons.*.bonus=~2');
    expect(result.met).toBe(false);
    expect(Math.min(...exact(scenario, result.changes))).toBe(0.32);
    const spread = (key) =>
      Math.max(...result.strengths.map((one) => one[key].value)) -
      Math.min(...result.strengths.map((one) => one[key].value));
    expect(spread('before')).toBeCloseTo(0.4, 1.7);
    expect(spread('after')).toBeCloseTo(0.2, 1.7);
  });
});
