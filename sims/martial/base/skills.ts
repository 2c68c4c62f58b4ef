// B12: skills, their defaults and their prices.

enum Difficulty {
  Easy = 0,
  Average = 1,
  Hard = 2,
}

const NAMES = [
  'brawling knife shield buckler crossbow axe_throwing knife_throwing spear_throwing throwing',
  'axe_mace broadsword shortsword fencing spear polearm two_handed_axe_mace two_handed_sword katana boxing wrestling',
  'karate judo staff flail bow sling',
];

const DIFFICULTIES: ReadonlyMap<string, Difficulty> = new Map(
  NAMES.flatMap((names, difficulty) => names.split(' ').map((name) => [name, difficulty])),
);

export const UNARMED_SKILLS: readonly string[] = ['brawling', 'boxing', 'karate', 'judo', 'wrestling'];

export const isBaseSkill = (name: string): boolean => DIFFICULTIES.has(name);

/** A skill that B12 does not list counts as Average. */
const difficultyOf = (name: string): Difficulty => DIFFICULTIES.get(name) ?? Difficulty.Average;

/** The level of one who never learned it. Brawling has no default, so a weapon that uses it takes DX. */
export function defaultLevel(name: string, dx: number): number {
  if (UNARMED_SKILLS.includes(name)) return dx;
  return dx - 4 - (name === 'staff' ? Difficulty.Average : difficultyOf(name));
}

export function skillPoints(name: string, level: number, dx: number): number {
  const steps = level - dx + difficultyOf(name) + 1;
  if (steps < 0) return 0;
  return steps <= 4 ? (1 << steps) / 2 : 8 * (steps - 3);
}

const ATTRIBUTE_POINTS = [-20, -15, -10, 0, 10, 20, 30, 45, 60, 80, 100, 125, 150, 175];

export function attributePoints(level: number): number {
  if (level < 7) return -20 - 10 * (7 - level);
  return level > 20 ? 175 + 25 * (level - 20) : ATTRIBUTE_POINTS[level - 7];
}
