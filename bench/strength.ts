import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { type MatchupResult, run } from 'pommel';
import { mean } from 'simple-statistics';
import { parse } from 'yaml';
import { printTable } from './measure.ts';

type Keys = Readonly<Record<string, unknown>>;
type Weapon = { extends?: string; skill?: string; hands?: number; attacks?: { skill?: string }[] };
type Armory = Readonly<Record<'weapons' | 'armors' | 'shields', Readonly<Record<string, Weapon>>>>;

/** The fighters that a game is tried on. */
interface Recruiter {
  /** The same soldier, with one weapon of the armory. */
  soldier(armory: Armory, weapon: string): Keys;
  anyone(armory: Armory): fc.Arbitrary<Keys>;
}

const RANDOM_FIGHTERS = 300;
const DUELS = 4000;
/** A mirror with fewer decided duels than this says nothing about who plays better. */
const LEAST_DECIDED = 200;

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
const oneOf = (entries: object): fc.Arbitrary<string> => fc.constantFrom(...Object.keys(entries));
const maybe = <Item>(item: fc.Arbitrary<Item>, times: number): fc.Arbitrary<Item | 'none'> =>
  fc.oneof({ arbitrary: item, weight: 1 }, { arbitrary: fc.constant('none' as const), weight: times - 1 });

/** A martial weapon, with one level in each of its skills, and the shield if a hand is free. */
function armed({ weapons }: Armory, name: string, level: number, shield: string): Keys {
  const weapon = { ...weapons[weapons[name].extends ?? name], ...weapons[name] };
  const held = weapon.hands === 2 ? 'none' : shield;
  const names = [weapon, ...(weapon.attacks ?? [])].flatMap(({ skill }) => skill ?? []);
  if (held !== 'none') names.push(held === 'buckler' ? 'buckler' : 'shield');
  return { weapon: name, shield: held, skills: Object.fromEntries(names.map((skill) => [skill, level])) };
}

const RULES = ['armor_gap', 'parry', 'sweep', 'disarm', 'prod', 'shred', 'bash', 'cleave', 'cripple'];
const SKIRMISH_WEAPON = fc.record({
  reach: between(0, 3),
  damage: fc.constantFrom('1d4', '1d6', '1d6+1', '1d8', '2d4', '1d10', '2d6', '2d6+1', '3d6'),
  rules: fc.subarray(RULES, { maxLength: 4 }),
});

const RECRUITERS: Readonly<Record<string, Recruiter>> = {
  martial: {
    soldier: (armory, weapon) => ({
      st: 13,
      dx: 12,
      ht: 12,
      armor: 'heavy_leather',
      ...armed(armory, weapon, 14, 'small_shield'),
    }),
    anyone: (armory) =>
      fc
        .record({
          st: between(9, 16),
          dx: between(9, 15),
          ht: between(9, 14),
          armor: fc.constantFrom('summer_clothes', 'light_leather', 'heavy_leather', 'chainmail', 'plate'),
          weapon: oneOf(armory.weapons),
          level: between(10, 18),
          shield: maybe(oneOf(armory.shields), 2),
        })
        .map(({ weapon, level, shield, ...body }) => ({ ...body, ...armed(armory, weapon, level, shield) })),
  },
  skirmish: {
    soldier: (_, weapon) => ({ weapon_skill: 4, wounds: 12, armor: 'mail', weapon }),
    anyone: (armory) =>
      fc.record({
        weapon_skill: between(1, 7),
        wounds: between(6, 20),
        move: between(3, 6),
        weapon: SKIRMISH_WEAPON,
        off_hand: maybe(SKIRMISH_WEAPON, 5),
        armor: fc.constantFrom('none', ...Object.keys(armory.armors)),
        shield: maybe(oneOf(armory.shields), 3),
      }),
  },
};

/** Each fighter against itself, with these tactics. */
async function mirrors(ruleset: string, troop: Keys, one: string, other: string): Promise<MatchupResult[]> {
  const entries = Object.entries(troop) as [string, Keys][];
  const fighters = entries.flatMap(([name, keys]) => [
    [name, { ...keys, tactic: one }],
    [`${name} again`, { ...keys, tactic: other }],
  ]);
  const matchups = entries.map(([name]) => [name, `${name} again`]);
  const scenario = { ruleset, include: ruleset, fighters: Object.fromEntries(fighters), matchups };
  return [...(await run(scenario, { duels: DUELS, seed: 1, workers: 1 })).matchups];
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const timeouts = ({ metrics }: MatchupResult): number => metrics.timeout_rate.value;

async function strengthOf(ruleset: string, troop: Keys): Promise<string[]> {
  const shares = (await mirrors(ruleset, troop, 'smart', 'plain')).flatMap(({ a: name, sides: { a, b } }) => {
    const decided = a.win_rate.value + b.win_rate.value;
    if (decided * DUELS < LEAST_DECIDED) return [];
    return { name, share: a.win_rate.value / decided, noise: 1 / Math.sqrt(decided * DUELS) };
  });
  const [worst] = shares.toSorted((x, y) => x.share - y.share);
  const plain = await mirrors(ruleset, troop, 'plain', 'plain');
  const ended = (await mirrors(ruleset, troop, 'smart', 'smart'))
    .filter((_, at) => timeouts(plain[at]) < 0.01)
    .sort((x, y) => timeouts(y) - timeouts(x));
  const [slowest] = ended;
  return [
    String(shares.length),
    percent(mean(shares.map(({ share }) => share))),
    `${percent(worst.share)} ±${(100 * worst.noise).toFixed(1)} (${worst.name})`,
    `${ended.filter((mirror) => timeouts(mirror) >= 0.01).length} of ${ended.length}`,
    `${percent(timeouts(slowest))}${timeouts(slowest) > 0 ? ` (${slowest.a})` : ''}`,
  ];
}

/** How well `smart` plays: given the same fighter on both sides, against `plain` and against itself. */
export async function benchStrength(): Promise<void> {
  const rows: string[][] = [];
  for (const [ruleset, { soldier, anyone }] of Object.entries(RECRUITERS)) {
    const armory: Armory = parse(readFileSync(`scenarios/armories/${ruleset}.yaml`, 'utf8'));
    const random = fc.sample(anyone(armory), { seed: 1, numRuns: RANDOM_FIGHTERS, unbiased: true });
    const troops = {
      armory: Object.keys(armory.weapons).map((weapon) => [weapon, soldier(armory, weapon)]),
      random: random.map((keys, at) => [`fighter ${at}`, keys]),
    };
    for (const [name, troop] of Object.entries(troops))
      rows.push([`${ruleset}, ${name}`, ...(await strengthOf(ruleset, Object.fromEntries(troop)))]);
  }
  printTable(
    "`smart` in mirrors: its share of decided duels against `plain`, and its timeouts where `plain`'s are under 1%",
    ['Fighters', 'Mirrors', 'Mean share', 'Worst share', 'Time out 1% or more', 'Most timeouts'],
    rows,
  );
}
