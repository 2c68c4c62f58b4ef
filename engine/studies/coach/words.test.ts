import { expect, test } from 'vitest';
import { describeChange } from './words.ts';

test.each([
  ['add', 'actions', 'lunge', 'lunge'],
  ['add', 'targets', 'knight', 'target knight'],
  ['remove', 'targets', 'weakest', 'drop the entry to target weakest'],
  ['add', 'defenses', 'dodge', 'in defenses, dodge'],
])('a change reads as advice: %s in %s', (kind, list, word, text) => {
  expect(describeChange({ kind, list, entry: { do: word } }, [])).toBe(text);
});
