import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextError } from '../typed-text.ts';
import { formatDice } from './notation.ts';
import { parseDice } from './parser.ts';

test.each([
  ['2d6', '2d6'],
  ['D3', '1d3'],
  ['1d+1', '1d6+1'],
  [' 1D6 + 2 ', '1d6+2'],
  ['２ｄ６−１', '2d6-1'],
  ['2d6+0', '2d6'],
  ['4', '4'],
])('%s is %s', (typed, spelled) => {
  expect(formatDice(parseDice(typed))).toBe(spelled);
});

test.each(['', 'd', '2x6', '1d0', '1d6+', '1000000000d6', '1d1000000000', '1d6+1e9', '1.5d6'])(
  '"%s" is refused',
  (typed) => expect(() => parseDice(typed)).toThrow(TextError),
);

test('any text gives dice that read back the same, or a clear error', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'0126dD+- ') }));
  fc.assert(
    fc.property(text, (typed) => {
      try {
        parseDice(typed);
      } catch (error) {
        return error instanceof TextError;
      }
      const spelled = formatDice(parseDice(typed));
      return formatDice(parseDice(spelled)) === spelled;
    }),
    { seed: 1, numRuns: 3000 },
  );
});
