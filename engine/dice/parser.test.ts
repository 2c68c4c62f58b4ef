import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextError } from '../typed-text.ts';
import { formatDice } from './notation.ts';
import { parseDice } from './parser.ts';

test.each([
  ['2d6', '2d6'],
  ['D3', '1d3'],
  ['1d+1', '1d6+1'],
  ['2d-1', '2d6-1'],
  [' 1D6 + 2 ', '1d6+2'],
  ['２ｄ６−１', '2d6-1'],
  ['2d6+0', '2d6'],
  ['4', '4'],
  ['-2', '-2'],
  ['0d6+2', '2'],
  ['4+D6', '1d6+4'],
  ['1d20 + -1', '1d20-1'],
  ['5 - d4', '-1d4+5'],
  ['1d8 + 3 + 2d6 - 4', '1d8+2d6-1'],
  ['4D6KH3', '4d6kh3'],
  ['4d6k3', '4d6kh3'],
  ['2d20 kl', '2d20kl1'],
  ['4d6d1', '4d6dl1'],
  ['ｄ６！', '1d6!'],
  ['d6!6', '1d6!'],
  ['d10!≥9', '1d10!>=9'],
  ['5d10!!k3', '5d10!!kh3'],
  ['2d6 r ≤ 2', '2d6r<=2'],
  ['2d6ro=1', '2d6ro1'],
  ['６ｄ６≧５', '6d6>=5'],
  ['6d6cs>=5', '6d6>=5'],
  ['6d6>=5!', '6d6!6>=5'],
  ['4d6kh3r1', '4d6r1kh3'],
  ['4df', '4dF'],
  ['d%', '1d100'],
  ['2 × (1d8 + 3)', '2*(1d8+3)'],
  ['（1d8+3）x2', '2*(1d8+3)'],
  ['3dx10', '10*3d6'],
  ['1d6-(1d4+1)', '1d6-1d4-1'],
])('%s is %s', (typed, spelled) => {
  expect(formatDice(parseDice(typed))).toBe(spelled);
  expect(parseDice(spelled)).toEqual(parseDice(typed));
});

test.each([
  ['', 'not a dice expression'],
  ['d', 'not a dice expression'],
  ['1d6+', 'ends too soon'],
  ['2*(1d6', 'ends too soon'],
  ['1d6+1e9', '"e9" cannot be read'],
  ['1.5d6', 'whole numbers'],
  ['8d6 d4', '"d4" cannot be read'],
  ['2d(2)', 'write a *'],
  ['1d8 ×3', 'write a *'],
  ['2x6', 'A flat amount is one number'],
  ['2-12', 'A flat amount is one number'],
  ['1d6/2', 'cannot be divided'],
  ['1d6*1d4', 'dice by dice'],
  ['6d6>4', 'Write 6d6>=4 to include it, or 6d6>=5 to leave it out'],
  ['2d6r<3+1', 'Write 2d6r<=3+1 to include it, or 2d6r<=2+1 to leave it out'],
  ['d6!>5', 'bare >'],
  ['2d6>=7', 'not at the total'],
  ['2d6+3>=8', 'A comparison counts dice'],
  ['d6r<=6', 'for ever'],
  ['d6r1r2', 'two modifiers'],
  ['4d6kh5', 'keeps 5 of 4'],
  ['4d6dl4', 'drops 4 of 4'],
  ['4d6!kh3', 'Write !!'],
  ['d6!>=1', 'explodes too often'],
  ['d6r<=5!', 'explodes too often'],
  ['1d0', 'no real die'],
  ['1d1000000000', 'no real die'],
  ['1000000000d6', 'too many dice'],
  ['60d6+41d4', 'too many dice'],
  ['1d6+10001', 'bonus'],
  ['1001*d1000', 'too much'],
  ['100d1000kh50', 'too many outcomes'],
  [`${'('.repeat(11)}d6${')'.repeat(11)}`, 'nested too deep'],
  [`d6${'+1'.repeat(100)}`, 'too long'],
])('"%s" is refused', (typed, cause) => {
  let said = '';
  try {
    parseDice(typed);
  } catch (error) {
    if (error instanceof TextError) said = `${error.message}. ${error.fix}`;
  }
  expect(said).toContain(cause);
});

test('any text gives dice that read back the same, or a clear error', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'0126D+- *()!r=F', 'd6', '3d4', 'kh', 'dl', '>=', '<=') }),
  );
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
    { seed: 1, numRuns: 10_000 },
  );
});
