import { expect, test } from 'vitest';
import { DamageCounts, DamageKind, damageEnd, histogramsIn } from './damage.ts';

test('every blow is counted once, in the entry for its amount, as the histograms grow', () => {
  const amounts = [0, 31, 32, 5, 128, 129, 1000, 31, 1 << 26, 64];
  const counts = new DamageCounts();
  for (const amount of amounts) counts.record(DamageKind.Other, 1, amount);
  const histograms = histogramsIn(counts.read());
  const ends = histograms[DamageKind.Other + 1].flatMap((times, entry) =>
    Array(times).fill(damageEnd(entry)),
  );
  expect(ends).toEqual([0, 5, 31, 31, 32, 64, 128, 136, 1024, 1 << 26]);
  expect(histograms.slice(0, -1).flat()).toEqual([]);
});
