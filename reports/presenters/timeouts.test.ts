import { expect, test } from 'vitest';
import { binEnds } from '../../engine/duel/lengths.ts';
import { coach, compare, run, sweep, tune, weights, worth } from '../../library/index.ts';
import { present } from '../present.ts';
import { roster, toCoach } from '../scenarios.fixture.ts';
import { binLengths } from './run/lengths.ts';

const unhurt = { weapon: { damage: '0' }, tactic: 'plain' };
const STALEMATE = { ruleset: 'skirmish', duels: 20, fighters: { x: unhurt, y: unhurt, z: unhurt } };
const options = { workers: 1, vary: 'fighters.x.wounds=~1' };
const told = async (result) => (await present(result)).findings.join('\n');

test.each([
  ['run', () => run(STALEMATE, { workers: 1 })],
  ['compare', () => compare(STALEMATE, { workers: 1, set: ['fighters.x.wounds=3'] })],
  ['sweep', () => sweep(STALEMATE, options)],
  ['tune', () => tune(STALEMATE, options)],
  ['weights', () => weights(STALEMATE, { workers: 1 })],
  ['worth', () => worth(STALEMATE, { workers: 1, matchup: 'x,y' })],
])('%s reports timeouts', async (_, study) => {
  expect(await told(await study())).toMatch(/^Timeouts.* 20 of 20 duels/m);
});

test('coach reports timeouts', async () => {
  const result = await coach(toCoach(roster(['x', 'y'], { max_rounds: 1 })), { workers: 1, fighter: 'x' });
  expect(await told(result)).toMatch(/^Timeouts.*% of duels, still going after 1 round/m);
});

test('a field of stalemates is not called balanced', async () => {
  expect(await told(await run(STALEMATE, { workers: 1, duels: 500 }))).toMatch(
    /^The field has too many timeouts to rank/,
  );
});

test('a sweep that lacks duels does not say that nothing flips', async () => {
  const fighters = { x: { weapon: { damage: '1d6' } }, y: { extends: 'x', wounds: 9 }, z: { extends: 'y' } };
  const text = await told(
    await sweep({ ...STALEMATE, fighters }, { workers: 1, vary: 'fighters.x.wounds=8,10' }),
  );
  expect(text).toContain('A flip is neither shown nor ruled out in 2 of the 2 matchups');
  expect(text).not.toMatch(/Nothing flips|in none of/);
});

test('very long duels are charted in bins that double', () => {
  const ends = binEnds(1000)!;
  const { bins, counts } = binLengths(
    ends.map((end, at) => end - (ends[at - 1] ?? 0)),
    ends,
  );
  expect(bins.slice(0, 4).concat(bins.slice(-2))).toEqual(['1', '2', '3–4', '5–8', '257–512', '513–1000']);
  expect(counts.slice(-2)).toEqual([256, 488]);
});
