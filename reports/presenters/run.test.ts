import fc from 'fast-check';
import { expect, test } from 'vitest';
import { YARDSTICKS } from '../../cli/pommel.fixture.ts';
import { replay, run } from '../../library/index.ts';
import { numbered, roster } from '../scenarios.fixture.ts';
import { renderTerminal } from '../terminal/render.ts';
import { binLengths } from './run/lengths.ts';
import { notableDuels } from './run/notable.ts';
import { average } from './run/summary.ts';
import { presentRun } from './run.ts';

const findings = async (options) =>
  presentRun(await run(YARDSTICKS.skirmish, { duels: 2000, ...options })).findings.join('\n');

test('field report 11: timeouts are pointed out, however few', async () => {
  expect(await findings({ set: ['max_rounds=14'] })).toMatch(
    /Timeouts: \d+ of 2,000 duels \(0\.\d+%\), still going after 14 rounds/,
  );
  expect(await findings({ set: ['max_rounds=1'] })).toMatch(/stall[\s\S]*raise max_rounds/);
  expect(await findings({})).not.toContain('imeout');
});

test('a cap on duels that stops play short of the precision is pointed out', async () => {
  expect(await findings({ precision: '0.5%' })).toMatch(
    /cap of 2,000 duels .* ±0\.50%: win rates are known within ±1\.\d+%/,
  );
  expect(await findings({ precision: '5%' })).not.toContain('cap of');
});

test("the first mover's edge is judged only where the first move alternates", async () => {
  const lopsided = ['fighters.swordsman.weapon_skill=6'];
  const fixed = await findings({ set: [...lopsided, 'arena.first=b'] });
  expect(fixed).toContain('halberdier always moves first');
  expect(fixed).not.toContain('first mover wins');
  expect(await findings({ set: lopsided })).toMatch(/the first mover wins (49|50|51)\.\d%/);
});

test('the largest gap in the headline rates is told first, even where the loser has it', async () => {
  const result = await run(YARDSTICKS.skirmish, {
    duels: 2000,
    set: ['fighters.swordsman.wounds=60', 'fighters.halberdier.weapon_skill=5'],
  });
  const { a, b } = result.matchups[0].sides;
  expect([a.win_rate.value > 0.5, b.hit_rate.low > a.hit_rate.high]).toEqual([true, true]);
  expect(presentRun(result).findings).toContainEqual(expect.stringMatching(/^halberdier leads on .*hits/));
});

test('field report 19: an option that is open and never used is named, and counted', async () => {
  const report = presentRun(await run(YARDSTICKS.skirmish, { duels: 500 }));
  const { rows } = report.sections
    .flatMap(({ tables = [] }) => tables)
    .find(({ name }) => name === 'options')!;
  const [, , , open, used] = rows.find(
    ([fighter, option]) => fighter === 'halberdier' && option === 'Cleave',
  )!;
  expect(report.findings.join('\n')).toMatch(/never used.*Cleave/);
  expect(open).toBeGreaterThan(500);
  expect(used).toBe(0);
});

test('the longest duel of many matchups is the longest of all, and replays so', async () => {
  const result = await run(roster(numbered(4)));
  const [longest] = notableDuels({ label: String, matchups: result.matchups });
  const { rounds } = await replay(result.scenario, {
    duel: longest.duel,
    matchup: result.scenario.matchups[longest.matchup],
  });
  expect(rounds).toBe(Math.max(...result.matchups.map(({ histograms }) => histograms.rounds.length)));
  expect(longest.about).toBe(`${rounds} rounds`);
});

test('the terminal stays short for 3,160 matchups', async () => {
  const report = presentRun(await run(roster(numbered(80), { duels: 4 })));
  expect(renderTerminal(report, { columns: 120, bold: String, dim: String }).split('\n').length).toBeLessThan(
    100,
  );
});

test('four independent estimates average to one of half the width, and a null is left out', () => {
  const estimates = [0.2, 0.4, 0.6, 0.8].map((value) => ({ value, low: value - 0.1, high: value + 0.1 }));
  expect(average([...estimates, null])).toEqual({
    value: 0.5,
    low: expect.closeTo(0.45),
    high: expect.closeTo(0.55),
  });
});

test('binning duel lengths loses no duel, and gives few bins', () => {
  const sum = (counts) => counts.reduce((total, count) => total + count, 0);
  fc.assert(
    fc.property(fc.array(fc.nat(10_000), { maxLength: 500, size: 'max' }), (lengths) => {
      const { bins, counts } = binLengths([...lengths, 1]);
      expect([sum(counts), counts.length]).toEqual([sum(lengths) + 1, bins.length]);
      expect(bins.length).toBeLessThanOrEqual(35);
    }),
    { seed: 1 },
  );
});

test('chosen matchups lead with their verdicts, and a whole field with its ranking', async () => {
  const matchups = [
    ['weapon 1', 'weapon 2'],
    ['weapon 1', 'weapon 3'],
  ];
  const [chosen, whole] = [await run(roster(numbered(3), { matchups })), await run(roster(numbered(3)))];
  expect([chosen, whole].map((result) => presentRun(result).sections[0].title)).toEqual(['Wins', 'Ranking']);
});
