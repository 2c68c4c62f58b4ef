import { beforeAll, describe, expect, test } from 'vitest';
import { formatBaseline, parseBaseline } from './check/baseline.ts';
import { divide, looksUpTo } from './check/budget.ts';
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
    expect(divide(0.01, counts)).toEqual({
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

  test('new and removed matchups are reported, and a baseline with none in common is no pass', async () => {
    const more = await checkOf(game, { fighters: { x: {}, y: {}, z: {} } }, baseline);
    expect([more.verdict, more.added]).toEqual([
      'pass',
      [
        ['x', 'z'],
        ['y', 'z'],
      ],
    ]);
    const other = await checkOf(game, { fighters: { x: {}, z: {} } }, baseline);
    expect([other.verdict, other.removed]).toEqual(['inconclusive', [['x', 'y']]]);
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
