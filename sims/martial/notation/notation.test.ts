import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextError } from '../../../engine/game.ts';
import { formatDamage, parseDamage } from './damage.ts';
import { formatRange, parseRange, rangeAt } from './range.ts';
import { formatReach, parseReach } from './reach.ts';
import { skillName } from './skill-name.ts';

const damage = (typed) => formatDamage(parseDamage(typed));
const reach = (typed) => formatReach(parseReach(typed));
const range = (typed) => formatRange(parseRange(typed));

test.each([
  ['sw+2 cut', 'sw+2 cut'],
  ['thr + 1 imp', 'thr+1 imp'],
  ['SW+2 Cut', 'sw+2 cut'],
  ['sw+0 cr', 'sw cr'],
  ['1d+1 cr.', '1d6+1 cr'],
  ['1D6+2', '1d6+2 cr'],
  ['D3', '1d3 cr'],
  ['2D3', '2d3 cr'],
  ['Cut/Sw+1', 'sw+1 cut'],
  ['swing−2 cutting', 'sw-2 cut'],
  ['thrust, impaling', 'thr imp'],
  ['切り/振り+4', 'sw+4 cut'],
  ['刺し／突き＋３', 'thr+3 imp'],
  ['叩き:振り+2', 'sw+2 cr'],
  ['振り (切)', 'sw cut'],
  ['2d-1 cr', '2d6-1 cr'],
  ['sw+1(2) cut', 'sw+1(2) cut'],
  ['Sw+1 cut (2)', 'sw+1(2) cut'],
  ['thr (.5) imp', 'thr(0.5) imp'],
  ['切り/振り＋１（２）', 'sw+1(2) cut'],
  ['2d(2)', '2d6(2) cr'],
  ['2*(1d+1)(3) cr', '2*(1d6+1)(3) cr'],
  ['cut (3)', '3 cut'],
  ['sw+1d cut', 'sw+1d6 cut'],
  ['sw + 2 + d4 cut', 'sw+1d4+2 cut'],
  ['thr-1d imp', 'thr-1d6 imp'],
  ['sw+1d-1(2) cr', 'sw+1d6-1(2) cr'],
  ['4+D6', '1d6+4 cr'],
  ['d% imp', '1d100 imp'],
  ['4dF+3 cut', '4dF+3 cut'],
  ['6d6≥5 Cut', '6d6>=5 cut'],
  ['2*(1d+1) cr', '2*(1d6+1) cr'],
  ['(1d+1)×2 (cut)', '2*(1d6+1) cut'],
  ['cut (1d+1)', '1d6+1 cut'],
  ['(cut: 2*(d6!+1))', '2*(1d6!+1) cut'],
])('the damage %s is %s', (typed, spelt) => expect(damage(typed)).toBe(spelt));

test.each([
  '',
  'cut',
  'sw+1',
  'sw+ cut',
  'sw+4 cut or cr',
  'sw+1 burn',
  'sw 1 cut',
  '999d cr',
  '-2 cut',
  'sw+1(0) cut',
  'sw+1(2)(2) cut',
  'sw+1d',
  'sw+1 dagger cut',
  '2*(1d+1 (cr)',
  '1-6 cr',
])('the damage "%s" is refused', (typed) => expect(() => parseDamage(typed)).toThrow(TextError));

test.each([
  ['C', 'C'],
  ['0', 'C'],
  ['C,1', 'C-1'],
  ['1,C', 'C-1'],
  ['C、1', 'C-1'],
  ['1-2*', '1-2*'],
  ['2, 3*', '2-3*'],
  ['1–3*', '1-3*'],
  ['1〜2', '1-2'],
  ['１～２', '1-2'],
])('the reach %s is %s', (typed, spelt) => expect(reach(typed)).toBe(spelt));

test.each(['', '*', '1,3', '1.5', '2-Jan', '45659', '1-'])('the reach "%s" is refused', (typed) =>
  expect(() => parseReach(typed)).toThrow(TextError),
);

test.each([
  ['20', 20],
  ['15xST', 165],
  ['ST × 1.5', 16],
  ['ST-2', 9],
])('the range %s is %i hexes at ST 11', (typed, hexes) => expect(rangeAt(parseRange(typed), 11)).toBe(hexes));

test('skills are named in any case and with any separator', () => {
  expect(['Axe/Mace', '2H Sword', 'Two-Handed Sword'].map(skillName)).toEqual([
    'axe_mace',
    'two_handed_sword',
    'two_handed_sword',
  ]);
});

test('any text gives a spelling that reads back as itself, or a TextError', () => {
  const pieces = fc.constantFrom(
    ...'sw thr cut cr imp d 0 1 6 + - * , . / C x ST 切り 振り ('.split(' '),
    ' ',
  );
  const texts = fc.oneof(fc.string(), fc.string({ unit: pieces, maxLength: 5 }));
  fc.assert(
    fc.property(texts, fc.constantFrom(damage, reach, range, skillName), (typed, respell) => {
      let spelt;
      try {
        spelt = respell(typed);
      } catch (error) {
        return error instanceof TextError;
      }
      return respell(spelt) === spelt;
    }),
    { seed: 1, numRuns: 5000 },
  );
});
