import { expect, test } from 'vitest';
import { jsonPieces, mapNow } from './json-pieces.ts';

test('the pieces add up to the whole JSON, and none grows with a list', () => {
  const make = (map) => {
    const lists = [0, 1, 200, 201, 20_000].map((length) =>
      map([...Array(length).keys()], (at) => [`"${at}"`]),
    );
    return { last: lists.pop(), lists, absent: undefined };
  };
  const pieces = [...jsonPieces(make)];
  expect(pieces.join('')).toBe(JSON.stringify(make(mapNow)));
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(5000);
});
