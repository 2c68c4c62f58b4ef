import fc from 'fast-check';
import { sum } from 'simple-statistics';
import { expect, test } from 'vitest';
import { damageEnd } from '../../../engine/duel/damage.ts';
import { bandsOf, meanOf, quantileOf, sharesIn } from './spreads.ts';

const endOf = (entry) => (entry < 0 ? -1 : damageEnd(entry));

test('a d4 that misses half the time', () => {
  const spread = { chances: [0.5, 0.125, 0.125, 0.125, 0.125], endOf };
  expect([meanOf(spread), quantileOf(spread, 0.5), quantileOf(spread, 0.9)]).toEqual([1.25, 0, 4]);
  expect(bandsOf([spread], 3).map(({ label }) => label)).toEqual(['0', '1–2', '3–4']);
});

test('bands are few, and lose nothing', () => {
  const holds = (counts) => {
    const spread = { chances: [...counts, 1], endOf };
    const bands = bandsOf([spread], 7);
    expect([sum(sharesIn(spread, bands)), bands[0].label]).toEqual([sum(counts) + 1, '0']);
    expect(bands.length).toBeLessThanOrEqual(8);
  };
  fc.assert(fc.property(fc.array(fc.nat(1000), { maxLength: 300, size: 'max' }), holds), {
    seed: 1,
    numRuns: 50,
  });
});
