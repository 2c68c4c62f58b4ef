// Random legal skirmish matchups, to judge `smart` on.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { RULE_NAMES, WEAPON_RULES } from '../sims/skirmish/options.ts';
import type { Draws } from '../train/draws.ts';
import type { Keys, Matchup } from './strength.ts';

export const ARMORY = parse(readFileSync('scenarios/armories/skirmish.yaml', 'utf8'));
/** Damage dice by reach, as longer weapons cost more to Strike with. */
const DAMAGE = [
  ['1d3', '1d4', '1d4+1', '1d6'],
  ['1d4+1', '1d6', '1d6+1', '1d8', '2d4', '1d10'],
  ['1d8', '2d4', '1d10', '2d6', '2d6+1', '2d8'],
  ['2d6', '1d12', '3d4', '3d6'],
];

/** Without the keys that were left undefined. */
const tidy = (scenario: Keys): Matchup => JSON.parse(JSON.stringify(scenario));
const entryFrom = (draws: Draws, catalog: string): Keys => draws.among(Object.values<Keys>(ARMORY[catalog]));

function weaponFrom(draws: Draws): Keys {
  if (draws.sometimes(40)) return entryFrom(draws, 'weapons');
  const reach = draws.among([0, 1, 1, 1, 2, 2, 3]);
  const rules = Array.from({ length: draws.between(0, 3) }, () => draws.among(WEAPON_RULES));
  return { reach, damage: draws.among(DAMAGE[reach]), rules: [...new Set(rules)] };
}

function fighterFrom(draws: Draws): Keys {
  const weapon = weaponFrom(draws);
  const secondWeapon = draws.sometimes(30) ? weapon : weaponFrom(draws);
  const other = weapon.hands === 2 ? 0 : draws.between(1, 10);
  return {
    weapon_skill: draws.around(4, draws.sometimes(70) ? 1 : 2),
    wounds: draws.around(12, 6),
    move: draws.around(4, draws.sometimes(70) ? 0 : 2),
    weapon,
    armor: draws.sometimes(75) ? entryFrom(draws, 'armors') : undefined,
    shield: other >= 8 ? entryFrom(draws, 'shields') : undefined,
    off_hand: other === 7 && secondWeapon.hands !== 2 ? secondWeapon : undefined,
  };
}

/** Rules with at least one setting changed. */
function rulesFrom(draws: Draws): Keys {
  const sure = draws.between(0, 8);
  const changes: Keys[] = [
    { check: draws.among(['1d6', '1d10', '3d6', '1d20']) },
    { actions: draws.among([1, 1, 3]) },
    { sight_arc: draws.among([60, 180, 360]) },
    { armor_points: 'reduction' },
    { disarmed: 'contests' },
    { boons_last: true },
    { shred: draws.among(['1', '1d2', '1d6']) },
    { costs: { [draws.among(RULE_NAMES.slice(0, 4))]: draws.among([1, 2, 3, 'rch+2']) } },
    { banned: [draws.among(RULE_NAMES.slice(1))] },
  ];
  return Object.assign({}, ...changes.filter((_, at) => at === sure || draws.sometimes(10)));
}

/** Two fighters, `x` and `y`, with no tactics, on open ground. */
export function singleCombat(draws: Draws, changesSettings: boolean): Matchup {
  const x = fighterFrom(draws);
  // Designers mostly compare weapons in the same hands.
  const y = draws.sometimes(40)
    ? { ...x, weapon: weaponFrom(draws), off_hand: undefined }
    : fighterFrom(draws);
  const arena = { distance: draws.sometimes(25) ? draws.between(0, 12) : undefined };
  return tidy({ rules: changesSettings ? rulesFrom(draws) : {}, arena, fighters: { x, y } });
}

/** Terrain that keeps clear of both starting lines, which are `line` yards from the middle. */
function terrainFrom(draws: Draws, line: number): Keys[] {
  const pieces = Array.from({ length: draws.between(1, 5) }, () => ({
    x: draws.between(-12, 10) / 2,
    y: draws.between(-14, 10) / 2,
    width: draws.between(1, 3),
    height: draws.between(1, 5),
    wounds: draws.sometimes(20) ? draws.between(4, 16) : undefined,
  }));
  const half = draws.between(2, 5) / 2;
  const lane = [half, -half - 1].map((y) => ({ x: -20, y, width: 40, height: 1 }));
  if (draws.sometimes(15)) return lane;
  return pieces.filter(({ x, width }) => [-line, line].every((at) => at <= x - 0.5 || at >= x + width + 0.5));
}

/** Side a is of `x` and `x2`, and side b of `y` and `y2`. It has three fighters or more, and often terrain. */
export function teamFight(draws: Draws, changesSettings: boolean): Matchup {
  const distance = draws.sometimes(25) ? 3 : draws.between(2, 14);
  const terrain = draws.sometimes(45) ? terrainFrom(draws, (distance + 1) / 2) : [];
  const most = terrain[0]?.width === 40 ? 2 * (terrain[0].y as number) : draws.among([2, 3, 3, 4, 5, 8]);
  const size = draws.between(2, most);
  const sizes = [size, Math.max(1, size - draws.among([0, 0, 0, 1, 1, 2]))];
  if (draws.sometimes(50)) sizes.reverse();
  const fighters: Record<string, Keys> = {};
  const sides = ['x', 'y'].map((name, side) => {
    const names = draws.sometimes(50) ? [name] : [name, `${name}2`];
    // The smaller side has the better fighters, or few fights would be close.
    const lead = Math.max(0, Math.round(2 * (sizes[1 - side] / sizes[side] - 1)));
    for (const one of names) {
      const fighter = fighterFrom(draws);
      fighters[one] = { ...fighter, weapon_skill: (fighter.weapon_skill as number) + lead };
    }
    return Array.from({ length: sizes[side] }, (_, member) => names[member % names.length]);
  });
  const rules = changesSettings ? rulesFrom(draws) : {};
  return tidy({ rules, arena: { distance, terrain }, fighters, matchups: [sides] });
}
