import { expect, test } from 'vitest';
import { openSheet } from '../../engine/sheets/sheets.fixture.ts';
import { listConditions } from '../../engine/studies/robust/conditions.ts';
import d20 from './ruleset.ts';

const BY_GRIP = `Simple Weapons;Cost;Dmg (S);Dmg (M);Critical
Light Melee Weapons
Knife;5 sp;1d3;1d4;x2
One-Handed Melee Weapons
Mace;12 gp;1d6;1d8;x2
Ranged Weapons
Bow;30 gp;1d4;1d6;x3
Sling;3 cp;1d3;1d4;x2
Two-Handed Melee Weapons;Cost;Dmg (S);Dmg (M);Critical
Maul;5 pp;1d10;2d6;x2`;
const MELEE = 'rows: { except: { section: Ranged Weapons } }';

test('headings give the grip, and coins are changed into gold', async () => {
  expect((await openSheet(d20, BY_GRIP, MELEE)).weapons).toEqual({
    Knife: { cost: 0.5, damage: '1d4', properties: ['light'] },
    Mace: { cost: 12, damage: '1d8', properties: [] },
    Maul: { cost: 50, damage: '2d6', properties: ['two_handed'] },
  });
});

test('ranged weapons are not played as melee', async () => {
  const { problems } = await openSheet(d20, BY_GRIP);
  expect(problems).toEqual([expect.stringMatching(/^a.csv:A6: .*only melee/)]);
  expect(problems[0]).toContain(MELEE);
});

test('cells are read as the fifth edition prints them, in the coin of the header', async () => {
  const text = `Name;Cost (sp);Damage;Properties
Spear;1 GP;1d6 Piercing;Thrown (Range 20/60), Versatile (1d8)
Two-handed weapons
Pike;50;1d10 piercing;Heavy, reach, two-handed`;
  expect((await openSheet(d20, text)).weapons).toEqual({
    Spear: { cost: 10, damage: '1d6', versatile: '1d8', properties: [] },
    Pike: { cost: 50, damage: '1d10', properties: ['heavy', 'two_handed'] },
  });
});

test('coins do not mix with another currency', async () => {
  const { problems } = await openSheet(d20, 'name,damage,cost\nx,1d4,5 sp\ny,1d6,$3');
  expect(problems).toEqual([expect.stringContaining('"$3" is not in the currency of "5 sp"')]);
});

test('robust tries weak and strong wielders where the wielder has no weapon of its own', async () => {
  const roster = `${MELEE}\nroster: { wielder: hero }\nfighters: { hero: { hp: 30, ac: 16, str_mod: 3 } }`;
  const { conditions, leftOut } = listConditions((await openSheet(d20, BY_GRIP, roster)).draft, []);
  expect(leftOut).toEqual([]);
  expect(conditions[1].values).toMatchObject({ 'fighters.hero.str_mod': 1 });
});
