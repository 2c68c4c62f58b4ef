import { beforeAll, describe, expect, test } from 'vitest';
import { formatBaseline, parseBaseline } from './check/baseline.ts';
import { looksUpTo, splitBudget } from './check/budget.ts';
import { baselineOf, checkOf, lottery, manyPromises } from './check/lottery.fixture.ts';

const game = lottery();
const pair = (x = {}, more = {}) => ({ fighters: { x, y: {} }, ...more });
const failures = ({ drift }) =>
  drift.filter(({ verdict }) => verdict === 'fail').map(({ side, metric }) => `${side}.${metric}`);

async function verdicts(seeds, data, baseline?, ruleset = game) {
  const counts = { pass: 0, fail: 0, inconclusive: 0 };
  for (let seed = 0; seed < seeds; seed++)
    counts[(await checkOf(ruleset, { ...data, seed }, baseline)).verdict]++;
  return counts;
}

describe('the budget', () => {
  test.each([1, 1000, 1300, 20_000, 2e9])('is not overspent by the looks up to %d', (cap) => {
    const looks = looksUpTo(cap);
    expect(looks.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(0.99, 12);
    expect(Math.max(...looks.map(({ duels }) => duels))).toBe(cap);
  });

  test('is divided over the questions of all files', () => {
    const counts = [
      { main: 3, other: 0 },
      { main: 2, other: 50 },
    ];
    expect(splitBudget(0.01, counts)).toEqual({
      pass: 0.01,
      failMain: expect.closeTo(0.008 / 5, 12),
      failOther: expect.closeTo(0.002 / 50, 12),
    });
  });

  // A wide budget shows in few seeds. Judged singly at 90%, nearly every seed would fail.
  test('field reports 7 and 18: covers many promises on their edges, looked at again and again', async () => {
    const { fail } = await verdicts(60, { ...manyPromises(10, 10), duels: 5000, error_budget: 0.1 });
    expect(fail).toBeLessThanOrEqual(6);
  });

  test('holds for an event that is seen only a few times', async () => {
    const expectation = { metric: 'flukes', between: [0, 0.001] };
    const data = pair({ flukes: 1 }, { duels: 500, expect: Array(50).fill(expectation) });
    expect((await verdicts(400, data)).fail).toBe(0);
  });

  test('covers a false pass', async () => {
    const data = pair({}, { duels: 10_000, error_budget: 0.1, expect: { between: [0.3, 0.4999] } });
    expect((await verdicts(100, data)).pass).toBeLessThanOrEqual(10);
  });
});

describe('a promise', () => {
  test.each([
    [[0.47, 0.53], 'pass'],
    [[0.53, 0.6], 'fail'],
  ])('3 points from the edges of %j settles within 30,000 duels', async (between, verdict) => {
    const found = await checkOf(game, pair({}, { expect: { between } }));
    expect(found.verdict).toBe(verdict);
    expect(found.matchups[0].duels).toBeLessThanOrEqual(30_000);
  });

  test('may reach to the end of the scale', async () => {
    const promises = [
      { metric: 'timeout_rate', between: [0, 0.01] },
      { between: [0.9, 1] },
      { metric: 'flukes', between: [0, 0.1] },
    ];
    expect((await checkOf(game, pair({ wins: 1000 }, { expect: promises }))).verdict).toBe('pass');
  });

  test('that the cap leaves open says how many duels would settle it', async () => {
    const data = pair({}, { duels: 1000, expect: { between: [0.48, 0.52] } });
    const { verdict, promises, matchups } = await checkOf(game, data);
    expect([verdict, matchups[0].duels]).toEqual(['inconclusive', 1000]);
    expect((await checkOf(game, { ...data, duels: promises[0].needs!.duels })).verdict).toBe('pass');
  });

  test('of a mean waits for rare long duels to come up', async () => {
    const data = pair(
      { stall_one_in: 10_000, stall_rounds: 751 },
      { expect: { metric: 'rounds', between: [1, 1.02] } },
    );
    expect((await verdicts(4, { ...data, duels: 300_000 })).pass).toBe(0);
  });

  // A tenth of the duels never end. Side a wins 45% of all duels, and might have won up to 55%.
  test.each([
    [{ between: [0.4, 0.6] }, undefined, 'pass'],
    [{ between: [0.4, 0.5] }, undefined, 'inconclusive'],
    [{ between: [0.5, 0.7] }, undefined, 'inconclusive'],
    [{ between: [0.6, 0.7] }, undefined, 'fail'],
    [{ between: [0.4, 1] }, undefined, 'pass'],
    [{ metric: 'strength', between: [0.47, 0.53] }, undefined, 'inconclusive'],
    [{ metric: 'timeout_rate', between: [0, 0.01] }, undefined, 'fail'],
    [{ between: [0.4, 0.5] }, 50, 'pass'],
    [{ between: [0.5, 0.7] }, 50, 'fail'],
    [{ metric: 'strength', between: [0.47, 0.53] }, 50, 'pass'],
  ])('of %j, with timeouts and max_rounds %s, is %s', async (promise, max_rounds, verdict) => {
    const data = pair({ stall_one_in: 10, stall_rounds: 1e6 }, { max_rounds, expect: promise });
    const { promises, matchups } = await checkOf(game, data);
    expect(promises[0].verdict).toBe(verdict);
    expect(promises[0].timeouts).toEqual(verdict === 'inconclusive' ? expect.closeTo(0.1, 1) : undefined);
    expect(matchups[0].duels).toBeLessThan(30_000);
  });

  test('of strength is not kept by a stated limit at which most duels time out, though one of wins is', async () => {
    const promises = [{ metric: 'strength', between: [0.4, 0.6] }, { between: [0, 0.1] }];
    const data = pair({ stall_one_in: 1, stall_rounds: 9 }, { max_rounds: 5, expect: promises });
    expect((await checkOf(game, data)).promises.map(({ verdict }) => verdict)).toEqual([
      'inconclusive',
      'inconclusive',
      'pass',
    ]);
  });

  test('of a rate with nothing to count is never kept', async () => {
    const data = pair({}, { duels: 2000, expect: { side: 'b', metric: 'hit_rate', between: [0, 1] } });
    expect((await checkOf(game, data)).promises[0]).toMatchObject({ verdict: 'inconclusive', needs: null });
  });

  test('of strength is judged against the field, and plays no other matchup', async () => {
    const fighters = { x: { wins: 700 }, y: {}, z: {} };
    const { promises, matchups } = await checkOf(game, {
      fighters,
      expect: { metric: 'strength', fighter: 'x', between: [0.4, 0.6] },
    });
    expect(promises).toMatchObject([{ fighter: 'x', verdict: 'fail' }]);
    expect(matchups.map(({ duels }) => duels > 0)).toEqual([true, true, false]);
  });
});

describe('drift', () => {
  let baseline;
  beforeAll(async () => {
    baseline = parseBaseline(formatBaseline(await baselineOf(game, pair({}, { duels: 20_000 }))), 'b.json');
  });

  test('a baseline is as fine as the tolerance needs, whatever the cap', () => {
    const [value, error] = baseline.matchups[0].metrics['a.win_rate'];
    expect(error).toBeLessThanOrEqual(0.01 / 8);
    expect(Math.abs(value - 0.5)).toBeLessThan(4 * error);
  });

  test('a new seed passes under a small cap', async () => {
    expect((await verdicts(5, pair({}, { duels: 20_000 }), baseline)).pass).toBe(5);
  });

  test('dice that are drawn differently pass, and under a small cap do not fail', async () => {
    expect((await verdicts(5, pair(), baseline, lottery(1))).pass).toBe(5);
    expect((await verdicts(10, pair({}, { duels: 20_000 }), baseline, lottery(1))).fail).toBe(0);
  });

  test('a change within the tolerance passes', async () => {
    expect((await checkOf(game, pair({ wins: 503 }), baseline)).verdict).toBe('pass');
  });

  test('a shift fails, and names the metric and the input', async () => {
    const found = await checkOf(game, pair({ wins: 530 }), baseline);
    expect(failures(found)).toEqual(expect.arrayContaining(['a.win_rate', 'b.win_rate']));
    expect(found.changes).toEqual([{ path: 'fighters.x.wins', from: 500, to: 530 }]);
  });

  test('the same wins, won in another way, fail', async () => {
    const found = await checkOf(game, pair({ pins: 350 }), baseline);
    expect(failures(found)).toEqual(['a.wins_by.knockout', 'a.wins_by.pin']);
  });

  test('a baseline from before the game named its ways still gates', async () => {
    const old = await baselineOf({ ...game, ways: undefined }, pair());
    expect(formatBaseline(old)).not.toContain('wins_by');
    const same = await checkOf(game, pair(), old);
    expect(same.verdict).toBe('pass');
    expect(same.drift.filter(({ metric }) => metric.startsWith('wins_by'))).toEqual([]);
    expect(failures(await checkOf(game, pair({ wins: 530 }), old))).toEqual(['a.win_rate', 'b.win_rate']);
  });

  test('a change in the code alone fails', async () => {
    const prepare = (setup) => game.prepare({ sides: [[{ ...setup.sides[0][0], hits: 430 }]] });
    const found = await checkOf({ ...game, prepare }, pair(), baseline);
    expect([failures(found), found.changes]).toEqual([['a.hit_rate'], []]);
  });

  test('an edited figure is not vouched for by the probe', async () => {
    const edited = structuredClone(baseline);
    edited.matchups[0].metrics['a.attacks'][0] = 4;
    expect(failures(await checkOf(game, pair(), edited))).toEqual(['a.attacks']);
  });

  test('a rare event is listed and holds nothing up, but can fail', async () => {
    const { verdict, drift } = await checkOf(game, pair(), baseline);
    expect(verdict).toBe('pass');
    expect(drift).toContainEqual(expect.objectContaining({ metric: 'flukes', side: 'a', verdict: 'rare' }));
    expect(failures(await checkOf(game, pair({ flukes: 20 }), baseline))).toEqual(['a.flukes']);
  });

  test('a tolerance too fine for the baseline makes no metric rare', async () => {
    const { verdict, drift } = await checkOf(game, pair({}, { tolerance: 0.0005, duels: 20_000 }), baseline);
    expect(verdict).toBe('inconclusive');
    expect(drift[0]).toMatchObject({ metric: 'win_rate', needs: { finer_baseline: true } });
  });

  test('a new or a removed matchup needs an update', async () => {
    const three = { fighters: { x: {}, y: {}, z: {} } };
    const more = await checkOf(game, three, baseline);
    expect([more.verdict, more.added.map(String)]).toEqual(['inconclusive', ['x,z', 'y,z']]);
    const fewer = await checkOf(game, pair(), await baselineOf(game, three));
    expect([fewer.verdict, fewer.removed.map(String)]).toEqual(['inconclusive', ['x,z', 'y,z']]);
  });

  test('a mere rename is seen through, and one with a change is not passed', async () => {
    const renamed = await checkOf(game, { duels: 20_000, fighters: { z: {}, y: {} } }, baseline);
    expect(renamed).toMatchObject({ verdict: 'pass', renamed: [['x', 'z']], added: [], removed: [] });
    const changed = await checkOf(game, { fighters: { z: { wins: 900 }, y: {} } }, baseline);
    expect(changed).toMatchObject({ verdict: 'inconclusive', renamed: [], removed: [['x', 'y']] });
  });

  test('a renamed metric needs an update, and is not called rare', async () => {
    const metrics = game.metrics.map((one) => (one.name === 'attacks' ? { ...one, name: 'swings' } : one));
    const found = await checkOf({ ...game, metrics }, pair(), baseline);
    expect(found).toMatchObject({
      verdict: 'inconclusive',
      added_metrics: ['swings'],
      removed_metrics: ['attacks'],
    });
    expect(found.drift.map(({ metric }) => metric)).not.toContain('swings');
  });

  // One duel in 10,000 takes 751 rounds in place of 1, so the mean is 1.075. The probe misses it on 44% of seeds.
  test.each([undefined, 20_000])(
    'a rare long duel that moves a mean never passes, under a cap of %s',
    async (duels) => {
      for (let seed = 0; seed < 8; seed++) {
        const old = await baselineOf(game, pair({ stall_one_in: 10_000 }, { seed, duels }));
        const stalling = pair({ stall_one_in: 10_000, stall_rounds: 751 }, { seed, duels });
        const found = await checkOf(game, stalling, old);
        expect([found.verdict, failures(found)]).toEqual(
          duels ? ['inconclusive', []] : ['fail', ['undefined.rounds']],
        );
      }
    },
  );

  test('an unchanged matchup takes only the probe, and one whose code was touched all the baseline', async () => {
    const [same, touched] = [
      await checkOf(game, pair(), baseline),
      await checkOf(lottery(), pair(), baseline),
    ];
    expect(same.matchups[0]).toMatchObject({ unchanged: true, duels: 0, probed: 8192 });
    expect(touched.matchups[0]).toMatchObject({
      unchanged: true,
      duels: 0,
      probed: baseline.matchups[0].duels,
    });
  });

  test('a matchup turned round is compared side for side', async () => {
    const lopsided = await baselineOf(game, pair({ wins: 950 }));
    const { added, drift } = await checkOf(game, { fighters: { y: { wins: 50 }, x: {} } }, lopsided);
    expect(added).toEqual([]);
    // The lottery's other metrics are side a's alone, and so do move.
    expect(drift.filter(({ metric, verdict }) => metric === 'win_rate' && verdict === 'fail')).toEqual([]);
    expect(drift).toContainEqual(expect.objectContaining({ metric: 'attacks', verdict: 'fail' }));
  });

  test('a baseline cut off anywhere is refused', () => {
    const text = formatBaseline(baseline).trimEnd();
    for (let length = 0; length < text.length; length += 7)
      expect(() => parseBaseline(text.slice(0, length), 'b.json')).toThrow(
        'b.json: this baseline is cut off',
      );
  });
});
