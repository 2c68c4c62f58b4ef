import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const FOLDER = join('pommel-out', 'bench');

/** Steps through a list with the given stride, so that the columns of a generated sheet vary independently. */
const pick = <Item>(items: readonly Item[], row: number, stride: number): Item =>
  items[Math.floor((row * stride) / 7) % items.length];

const SHEETS = {
  martial: {
    header: 'name,skill,damage,reach,weight,cost',
    cells: (row: number): unknown[] => [
      pick(['broadsword', 'spear', 'axe_mace', 'shortsword', 'fencing'], row, 7),
      `${pick(['sw', 'thr'], row, 5)}+${pick([0, 1, 2, 3], row, 3)} ${pick(['cut', 'imp', 'cr'], row, 11)}`,
      pick(['1', '1-2', '1'], row, 13),
      pick([2, 3, 4, 5], row, 17),
    ],
    wielder: '{ st: 12, dx: 12, ht: 11, skills: { broadsword: 13 }, armor: { pd: 2, dr: 2 } }',
  },
  skirmish: {
    header: 'name,damage,reach,rules,cost',
    cells: (row: number): unknown[] => [
      `${pick(['1d6', '2d3', '1d8', '2d6'], row, 5)}+${pick([0, 1, 2], row, 3)}`,
      pick([1, 2, 1, 3, 0], row, 7),
      pick(['parry', 'armor_gap', 'cleave', 'shred', 'disarm', 'prod', 'bash', 'cripple', 'sweep'], row, 11),
    ],
    wielder: '{ weapon_skill: 4, wounds: 12, armor: { save: 5, points: 2 } }',
  },
};

export function write(name: string, text: string): string {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, name), text);
  return join(FOLDER, name);
}

/** A scenario that plays every pair of a made-up sheet of weapons, with default tactics. */
export function rosterFile(ruleset: keyof typeof SHEETS, weapons: number): string {
  const { header, cells, wielder } = SHEETS[ruleset];
  const rows = Array.from({ length: weapons }, (_, row) => [`Weapon ${row}`, ...cells(row), 10 + (row % 23)]);
  const name = `${ruleset}-${weapons}`;
  write(`${name}.csv`, [header, ...rows].join('\n'));
  return write(
    `${name}.yaml`,
    `ruleset: ${ruleset}\nweapons: ${name}.csv\nroster: { wielder: hero }\nfighters: { hero: ${wielder} }\n`,
  );
}

/** Eight against eight, among a dozen pieces of terrain. */
export function battleFile(): string {
  const weapons = ['sword', 'halberd', 'axe', 'spear'];
  const fighters = weapons.map((weapon) => [weapon, { weapon_skill: 4, wounds: 10, weapon, armor: 'mail' }]);
  const terrain = Array.from({ length: 12 }, (_, at) => ({
    x: (at % 3) * 3 - 4,
    y: at * 2 - 12,
    width: 1,
    height: 1 + (at % 2),
  }));
  const scenario = {
    ruleset: 'skirmish',
    include: 'skirmish',
    arena: { distance: 14, terrain },
    fighters: Object.fromEntries(fighters),
    matchups: [[[...weapons, ...weapons], [...weapons, ...weapons].sort()]],
  };
  return write('battle.yaml', JSON.stringify(scenario));
}
