import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { serializeResult } from '../results/serialize.ts';
import { readResultFile } from './result-file.ts';
import { scratch } from './scratch.fixture.ts';

const saved = (text) => join(scratch({ 'result.json': text }), 'result.json');
const textOf = (result) => [...serializeResult(result)].join('');
const matchups = Array.from({ length: 6000 }, (_, at) => ({
  a: `é${at}`,
  rate: { value: at % 3, low: 0, high: 2 },
  use: at % 2 ? { open: 1, used: 2 } : { used: 1, open: 2 },
}));

test('any data reads back as it was, however it is laid out', async () => {
  const item = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 1 }), { maxKeys: 2 });
  const point = fc.record({ list: fc.array(item, { minLength: 63, maxLength: 66 }), more: item });
  const result = fc.record({ head: item, points: fc.array(fc.oneof(item, point), { maxLength: 3 }) });
  const layouts = (data) => [
    textOf(data),
    textOf(data).replaceAll('},\n    {', '},{'),
    JSON.stringify(data, null, 2),
  ];
  await fc.assert(
    fc.asyncProperty(result, async (data) => {
      for (const text of layouts(data))
        expect(JSON.stringify(await readResultFile(saved(text)))).toBe(JSON.stringify(data));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("only a result that has lost Pommel's lines has a limit on its size", async () => {
  const { resultBytes } = LIMITS;
  onTestFinished(() => void Object.assign(LIMITS, { resultBytes }));
  Object.assign(LIMITS, { resultBytes: 300_000 });
  for (const result of [{ matchups }, { points: [{ matchups }] }]) {
    expect(JSON.stringify(await readResultFile(saved(textOf(result))))).toBe(JSON.stringify(result));
    await expect(readResultFile(saved(JSON.stringify(result)))).rejects.toThrow('too large');
  }
});

test('equal estimates of a large result are one object, which cannot be changed by mistake', async () => {
  const { matchups: read } = await readResultFile(saved(textOf({ matchups })));
  expect(read[0].rate).toBe(read[5997].rate);
  expect(Object.isFrozen(read[0].rate)).toBe(true);
  const { matchups: few } = await readResultFile(saved(textOf({ matchups: matchups.slice(0, 4950) })));
  expect(few[0].rate).not.toBe(few[3].rate);
});

test('the head is read whole without the lists, and a file that is cut off is still refused', async () => {
  const text = textOf({ scenario: { expect: [{ side: 'a' }] }, matchups: matchups.slice(0, 2) });
  const head = { scenario: { expect: [{ side: 'a' }] }, matchups: [null, null] };
  expect(await readResultFile(saved(text), { headOnly: true })).toEqual(head);
  for (const headOnly of [true, false])
    await expect(readResultFile(saved(text.slice(0, -20)), { headOnly })).rejects.toThrow('cut off');
});
