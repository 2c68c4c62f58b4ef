import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatEstimate, formatRate } from './format.ts';

test.each([
  [0, '0.0%'],
  [1, '100.0%'],
  [0.5346, '53.5%'],
  [1 / 1e6, '0.0001%'],
  [1 - 1 / 1e6, '99.9999%'],
])('%d shows as %s', (rate, text) => {
  expect(formatRate(rate)).toBe(text);
});

test('field report 16: only a count of none or all shows as 0% or 100%', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1000 }), fc.integer({ min: 1001, max: 2e9 }), (few, duels) =>
      [few / duels, 1 - few / duels].every((rate) => ![0, 100].includes(Number.parseFloat(formatRate(rate)))),
    ),
    { seed: 1 },
  );
});

test('an interval takes as many digits as tell its bounds apart', () => {
  expect(formatEstimate({ value: 0.53456, low: 0.53434, high: 0.53478 }, 'rate')).toBe(
    '53.46% (53.43–53.48)',
  );
  expect(formatEstimate({ value: -0.012, low: -0.03, high: 0.006 }, 'points')).toBe('-1.2 (-3.0 to +0.6)');
});
