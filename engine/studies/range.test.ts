import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextError } from '../typed-text.ts';
import { parseRange } from './range.ts';
import { stepsBetween, stepValue } from './step.ts';

test.each([
  ['8..11', [8, 9, 10, 11]],
  ['-1..1', [-1, 0, 1]],
  ['3..1', [3, 2, 1]],
  ['8..13:2', [8, 10, 12]],
  ['8 .. 12 by 2', [8, 10, 12]],
  ['８．．１０', [8, 9, 10]],
  ['0.1..0.4:0.1', [0.1, 0.2, 0.3, 0.4]],
  ['1..3,7,2', [1, 2, 3, 7]],
  ['100,200,300', [100, 200, 300]],
  ['[4,5]', [4, 5]],
  ['1d6-1..1d6+1', ['1d6-1', '1d6', '1d6+1']],
  ['1d6+1..3d6+1', ['1d6+1', '2d6+1', '3d6+1']],
  ['0.1..0.3', [0.1, 0.2, 0.3]],
  ['6d6>=5..6d6>=5+1', ['6d6>=5', '6d6>=5+1']],
  ['d6!..3d6!', ['1d6!', '2d6!', '3d6!']],
  ['4d6kh3..5d6kh3', ['4d6kh3', '5d6kh3']],
  ['sw(2)..sw+2(2) cut', ['sw(2) cut', 'sw+1(2) cut', 'sw+2(2) cut']],
  ['2d6..2d6+1(0.5) cr', ['2d6(0.5) cr', '2d6+1(0.5) cr']],
  ['sw+1d..sw+1d+1 cut', ['sw+1d6 cut', 'sw+1d6+1 cut']],
  ['thr+1d..thr+3d(2) imp', ['thr+1d6(2) imp', 'thr+2d6(2) imp', 'thr+3d6(2) imp']],
  ['1d8+1d6..1d8+3d6 cr', ['1d8+1d6 cr', '1d8+2d6 cr', '1d8+3d6 cr']],
  ['d6!,d%, 2*(1d8+3),2d6r<=2,6d6=6', ['d6!', 'd%', '2*(1d8+3)', '2d6r<=2', '6d6=6']],
  ['sw..sw+2 cut', ['sw cut', 'sw+1 cut', 'sw+2 cut']],
  ['thr+1 imp, sw+2 cut', ['thr+1 imp', 'sw+2 cut']],
  ['"C,1",1-2*', ['C,1', '1-2*']],
  ['true,false', [true, false]],
  ['[parry],[cleave, prod],[]', [['parry'], ['cleave', 'prod'], []]],
  ['{pd: 1, dr: 2},none', [{ pd: 1, dr: 2 }, 'none']],
])('%s is read as its values', (text, values) => {
  expect(parseRange(text)).toEqual({ values });
});

test('~ gives steps either way', () => {
  expect(parseRange('~2')).toEqual({ steps: [-2, -1, 0, 1, 2] });
  expect(parseRange('~4:2')).toEqual({ steps: [-4, -2, 0, 2, 4] });
});

test.each([
  '8..',
  '..8',
  '1..2..3',
  '1..5:0',
  '1..99999999',
  '1d6..2d8',
  '~',
  '~0',
  '~x',
  '1,000',
  '{a',
  '1,,2',
])('%s is refused', (text) => {
  expect(() => parseRange(text)).toThrow(TextError);
});

test('any text gives values or a clear error', () => {
  const unit = fc.constantFrom(...'0129.,:~d+-[]{}"* ', '..', 'sw', ' by ');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      try {
        expect(Object.values(parseRange(text))[0].length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(TextError);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  [12, -2, 10],
  ['2d6', 1, '2d6+1'],
  ['2d6+1', -3, '2d6-2'],
  ['sw+1 cut', -1, 'sw cut'],
  ['1d6-1 cr', 3, '1d6+2 cr'],
  ['rch+1', 1, 'rch+2'],
  ['4', 1, '5'],
  ['2d-1', 2, '2d+1'],
  ['4+D6', 1, '1d6+5'],
  ['6d6>=5', 1, '6d6>=5+1'],
  ['4dF>=-1', -1, '4dF>=-1-1'],
  ['d6!', -1, '1d6!-1'],
  ['2*(1d8+3)', 1, '2*(1d8+3)+1'],
  ['1d6 * 2', 1, '2*1d6+1'],
  ['2d6 r<=2 cut', 1, '2d6r<=2+1 cut'],
  ['1d8 + 2d6 - 1 cr', 1, '1d8+2d6 cr'],
])('%s and %i steps make %s', (from, steps, to) => {
  expect(stepValue(from, steps)).toBe(to);
  expect(stepsBetween(from, to)).toBe(steps);
});

test.each(['C-1', '1-2*', true, null])('%s has no steps', (value) => {
  expect(stepValue(value, 1)).toBeUndefined();
});
