import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Features, Layer } from './layer.ts';

test('a layer gives its biases plus each input times its row, for any number of inputs', () => {
  const small = fc.integer({ min: -3, max: 3 });
  fc.assert(
    fc.property(fc.array(fc.tuple(small, small, small), { maxLength: 11 }), (rows) => {
      const layer = new Layer(Float32Array.from([...rows.flatMap(([, x, y]) => [x, y]), 5, -7]), 2);
      const inputs = new Features();
      for (const [at, [value]] of rows.entries()) inputs.add(at, value);
      expect([...layer.forward(inputs).sums]).toEqual([
        rows.reduce((sum, [value, x]) => sum + value * x, 5),
        rows.reduce((sum, [value, , y]) => sum + value * y, -7),
      ]);
    }),
    { seed: 1 },
  );
});
