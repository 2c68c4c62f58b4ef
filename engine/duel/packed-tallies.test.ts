import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packTallies, unpackTallies } from './packed-tallies.ts';

test('tallies unpack as they were, and pack alike in any order of keys', () => {
  const counts = fc.array(fc.oneof(fc.nat(40), fc.nat(), fc.maxSafeNat()));
  const sums = fc.oneof(counts, fc.array(fc.integer().map((eighths) => eighths / 8)));
  const tally = fc.record({
    duels: fc.nat(),
    moments: sums,
    nested: fc.array(sums),
    best: fc.constant(['solved', null]),
  });
  fc.assert(
    fc.property(tally, (one) => {
      const text = packTallies([one]);
      expect(unpackTallies(text)).toEqual([one]);
      expect(packTallies([Object.fromEntries(Object.entries(one).reverse())])).toBe(text);
    }),
    { seed: 1 },
  );
});
