import { expect, test } from 'vitest';
import { filteredRows, sortedRows } from './rows.ts';

const tableOf = (units, rows) => ({ columns: units.map((unit) => ({ label: '', unit })), rows });

test.each([
  ['text', ['-10', '-2', '0.5', '0.25', '10', '9', ''], ['-10', '-2', '0.25', '0.5', '9', '10', '']],
  ['text', ['10. axe', '9. pike', '1d10', '1d8'], ['1d8', '1d10', '9. pike', '10. axe']],
  ['count', ['1,200', '–', '30', '4'], ['4', '30', '1,200', '–']],
  ['points', ['+1.5 (+1.0 to +2.0)', '-12.0', '+0.3'], ['-12.0', '+0.3', '+1.5 (+1.0 to +2.0)']],
])('a column of %s sorts %j by size, with blanks last', (unit, cells, sorted) => {
  const table = tableOf(
    [unit],
    cells.map((cell) => [cell]),
  );
  expect(sortedRows(table, { column: 0, direction: 1 }).map((row) => cells[row])).toEqual(sorted);
});

const MATCHUPS = tableOf(
  ['text', 'text', 'rate', 'text'],
  [
    ['Dagger +1', 'Greatsword', '1%', ''],
    ['Dagger', 'Sword', '1%', ''],
    ['Ｓｐｅａｒ', 'ダガー', '1%', 'Sword'],
  ],
);

test.each([
  ['Dagger vs Sword', [1, 0]],
  ['ｄａｇｇｅｒ　ＶＳ　ｓｗｏｒｄ', [1, 0]],
  ['dagger vs', [1, 0]],
  ['spear', [2]],
  ['ﾀﾞｶﾞｰ', [2]],
  ['だがー', [2]],
  ['sword', [1, 0]],
  ['axe', []],
])('the filter %s finds rows %j', (query, rows) => {
  expect(filteredRows(MATCHUPS, [0, 1, 2], query)).toEqual(rows);
});
