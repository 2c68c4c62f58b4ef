import { expect, test } from 'vitest';
import { parseAxis } from './vary.ts';
import { wagerDraft } from './wager.fixture.ts';

test('a * for the values is every entry that the fighter could hold', () => {
  const weapons = { 'Mace, heavy': { bonus: 2 }, Club: { bonus: 1 } };
  const draft = wagerDraft({ weapons, fighters: { hand: {} }, roster: { wielder: 'hand' } });
  const [{ edits }] = parseAxis('fighters.hand.weapon=*', draft).targets;
  expect(edits.map(({ value }) => value)).toEqual(['Mace, heavy', 'Club']);
  expect(() => parseAxis('weapons.Club.bonus=*', draft)).toThrow('has no names for * to stand for');
});
