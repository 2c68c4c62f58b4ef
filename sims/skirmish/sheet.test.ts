import { expect, test } from 'vitest';
import { openSheet } from '../../engine/sheets/sheets.fixture.ts';
import { skirmish } from './ruleset.ts';

test.each([
  'name,reach,damage,rules,cost\nHalberd,2,2d3,"armor_gap,cripple",9\nClub,1,1d3,,0',
  'Weapon;Rch;DMG;Special;Save;Points\nLong\nHalberd;2 yd;2D3;Armor Gap / CRIPPLE;5+;9 pts\nShort\nClub;1;D3;–;;0',
  '武器名\t射程\tダメージ\tルール\t価格\nHalberd\t２\t２Ｄ３\t"Armor gap\nCripple"\t9\nClub\t\td3\tなし\t0',
])('sheet %# gives the same weapons', async (text) => {
  expect((await openSheet(skirmish, text)).weapons).toEqual({
    Halberd: { cost: 9, reach: 2, damage: '2d3', rules: ['armor_gap', 'cripple'], hands: 1 },
    Club: { cost: 0, reach: 1, damage: '1d3', rules: [], hands: 1 },
  });
});

test('a weapon has one row, and only known rules', async () => {
  const { problems } = await openSheet(skirmish, 'name,damage,rules\nAxe,1d6,Cleeve\nAxe,2d6,\n,1d4,');
  expect(problems).toEqual([
    expect.stringMatching(/^a.csv:C2: .*Did you mean "cleave"/),
    expect.stringMatching(/^a.csv:A3: "Axe" is also the name of the weapon in row 2/),
    expect.stringMatching(/^a.csv:A4: this row has no name/),
  ]);
});

test.each([
  ['name,damage,Length\nPike,1d6,3', 'add "columns: { reach: Length }"'],
  ['name,damage,Effekte\nPike,1d6,Prod', 'add "columns: { rules: Effekte }"'],
  ['name,damage,reach,range\nPike,1d6,3,\nBow,1d6,,24', 'a.csv:D3: this weapon has a "range"'],
])('a weapon does not take a default in place of what its row says: %#', async (text, message) => {
  expect((await openSheet(skirmish, text)).problems).toEqual([expect.stringContaining(message)]);
});
