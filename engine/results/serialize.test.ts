import fc from 'fast-check';
import { expect, test } from 'vitest';
import { serializeResult } from './serialize.ts';

test('each item of a list is one line of JSON, but for the objects of a long list inside it', () => {
  const list = fc.array(fc.jsonValue({ maxDepth: 1 }), { minLength: 60, maxLength: 70 });
  const item = fc.dictionary(
    fc.string(),
    fc.oneof(list, fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined)),
  );
  const oneLine = (point) => {
    const text = [...serializeResult({ points: [point] })].join('');
    const lines = text.replace(/\n {6}|\n {4}(?=\])/g, '').split('\n');
    expect(lines).toEqual(['{', '  "points": [', `    ${JSON.stringify(point)}`, '  ]', '}', '']);
  };
  fc.assert(fc.property(item, oneLine), { seed: 1, numRuns: 60 });
});

test("no piece grows with the matchups of a sweep's point", () => {
  const points = [{ values: { st: 1 }, matchups: Array(5000).fill({ a: 'x'.repeat(1000) }) }];
  const pieces = [...serializeResult({ points })];
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(300_000);
  expect(JSON.parse(pieces.join(''))).toEqual({ points });
});
