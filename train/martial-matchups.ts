// Random martial matchups, for training `smart` and, on other seeds, for judging it.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { OPTIONS } from '../sims/martial/options.ts';
import type { Draws } from './draws.ts';

type Keys = Record<string, unknown>;
export interface Weapon {
  readonly extends?: string;
  readonly skill: string;
  readonly hands?: number;
  readonly attacks: readonly { readonly damage: string; readonly skill?: string; readonly ranged?: string }[];
}

export const ARMORY = parse(readFileSync('scenarios/armories/martial.yaml', 'utf8'));
export const WEAPONS: readonly Weapon[] = Object.values<Weapon>(ARMORY.weapons).map(
  ({ extends: base, ...own }) => ({
    ...(base && ARMORY.weapons[base]),
    ...own,
  }),
);
const shoots = ({ attacks }: Weapon): boolean => attacks[0].ranged !== undefined;
const ONE_HANDED = WEAPONS.filter((weapon) => weapon.hands !== 2 && !shoots(weapon));
const SKILLS = [...new Set(WEAPONS.filter((weapon) => !shoots(weapon)).map(({ skill }) => skill))];
const LIGHT_ARMORS = ['summer_clothes', 'light_leather', 'heavy_leather', 'leather_torso'];
const HEAVY_ARMORS = ['heavy_leather', 'chainmail', 'chainmail', 'scale', 'plate'];
const BODY_ARMORS = Object.keys(ARMORY.armors).filter((name) =>
  (ARMORY.armors[name].covers ?? ['torso']).includes('torso'),
);

function rulesFrom(draws: Draws): Keys {
  const seldom = (value: unknown): unknown => (draws.sometimes(4) ? value : undefined);
  return {
    critical_tables: !draws.sometimes(10),
    counter_margin: draws.sometimes(12) ? draws.between(1, 7) : undefined,
    combination_uses: seldom(draws.between(0, 3)),
    feints_draw_guards: seldom(false),
    all_out_counters: seldom(true),
    all_out_hit: seldom(draws.between(0, 8)),
    all_out_damage: seldom(draws.between(0, 6)),
    all_out_defense: seldom(draws.between(0, 5)),
    pin_rounds: seldom(draws.between(1, 8)),
    banned: draws.sometimes(8) ? [draws.among(['grapple', 'retreat', draws.among(OPTIONS).name])] : undefined,
  };
}

function bodyFrom(draws: Draws): Keys {
  // Duels between well-defended fighters are long, and the most likely to time out.
  const guarded = draws.sometimes(18);
  const usual = draws.sometimes(70) ? LIGHT_ARMORS : BODY_ARMORS;
  const ownArmor = { pd: draws.between(0, 5), dr: draws.between(0, 8), weight: draws.between(0, 50) };
  return {
    st: draws.around(12, 4) + (draws.sometimes(4) ? 5 : 0),
    dx: draws.around(12, 3),
    ht: draws.around(12, 3),
    hp: draws.sometimes(5) ? draws.between(6, 30) : undefined,
    level: draws.around(14, 4) + (draws.sometimes(15) ? draws.between(-3, 6) : 0),
    armor: draws.sometimes(15) ? ownArmor : ARMORY.armors[draws.among(guarded ? HEAVY_ARMORS : usual)],
    shield: draws.sometimes(guarded ? 80 : 55) ? draws.among(Object.values(ARMORY.shields)) : undefined,
    combat_reflexes: draws.sometimes(10),
    high_pain_threshold: draws.sometimes(10),
  };
}

/**
 * Picks a skill first, since the armory has many weapons of some kinds. Some weapons are invented, as a
 * designer's would be.
 */
function weaponFrom(draws: Draws, besides: (percent: number) => boolean): Weapon & Keys {
  if (besides(14)) return { ...draws.among(WEAPONS.filter(shoots)) };
  const skill = draws.among([
    ...SKILLS,
    'broadsword',
    'broadsword',
    'fencing',
    'spear',
    'axe_mace',
    'polearm',
  ]);
  if (!besides(40)) return { ...draws.among(WEAPONS.filter((weapon) => weapon.skill === skill)) };
  const attack = {
    damage: `${draws.among(['sw', 'thr'])}+${draws.between(0, 5)} ${draws.among(['cut', 'imp', 'cr'])}`,
    reach: draws.among(['1', '1', '1', '1-2', '1-2', 'C-1', '1-2*', '2-3*', '1-3', '2']),
    ranged: undefined,
  };
  const [hands, ready] = [draws.sometimes(30) ? 2 : 1, Number(draws.sometimes(20))];
  return { skill, hands, weight: draws.between(1, 8), ready, attacks: [attack] };
}

/** One who is `ordinary` has a hand weapon from the armory, and no other weapon or art. */
function fighterFrom(draws: Draws, { level, ...body }: Keys, ordinary: boolean): Keys {
  const besides = (percent: number): boolean => !ordinary && draws.sometimes(percent);
  const weapon = besides(15) ? undefined : weaponFrom(draws, besides);
  const free = weapon?.hands !== 2;
  const shield = free && (weapon || draws.sometimes(20)) ? (body.shield as Keys | undefined) : undefined;
  const offHand = weapon && free && !shield && besides(30) ? draws.among(ONE_HANDED) : undefined;
  const sidearm = besides(weapon && shoots(weapon) ? 75 : 18) ? draws.among(ONE_HANDED) : undefined;
  const arts = ['judo', 'karate', 'brawling', 'wrestling'].filter(() => besides(weapon ? 12 : 40));
  const throws = draws.sometimes(60);
  const skills = [weapon, offHand, sidearm].flatMap((held) =>
    held ? [held.skill, ...held.attacks.flatMap(({ skill }) => (throws && skill) || [])] : [],
  );
  const moves = weapon
    ? ['weapon', 'weapon', 'feint', 'kick']
    : ['punch', 'punch', 'kick', 'feint', 'grapple'];
  const flurry = { moves: [draws.among(moves), draws.among(moves)], level: draws.between(11, 15) };
  return {
    ...body,
    weapon,
    shield,
    sidearm,
    off_hand: offHand,
    skills: Object.fromEntries([
      ...[...skills, ...arts].map((skill) => [skill, level]),
      ...(shield ? [[shield.skill ?? 'shield', (level as number) - draws.between(0, 3)]] : []),
    ]),
    techniques: besides(weapon ? 7 : 30) ? Object.keys(ARMORY.techniques) : undefined,
    combinations: besides(weapon ? 8 : 35) ? { flurry } : undefined,
  };
}

/** A scenario of two fighters, `x` and `y`, with no tactics. */
export function martialMatchup(draws: Draws): { fighters: Record<'x' | 'y', Keys> } & Keys {
  const body = bodyFrom(draws);
  // Designers mostly compare ordinary weapons, and often in the same hands.
  const ordinary = draws.sometimes(60);
  const x = fighterFrom(draws, body, ordinary);
  const foeBody = draws.sometimes(ordinary ? 50 : 35) ? body : bodyFrom(draws);
  const y = draws.sometimes(5) ? x : fighterFrom(draws, foeBody, ordinary || draws.sometimes(30));
  const far = [x, y].some(({ weapon }) => weapon && shoots(weapon as Weapon)) && draws.sometimes(80);
  const distance = far ? draws.between(4, 30) : draws.among([1, 1, 1, 2, 3, 3, 4, 5, 8]);
  const scenario = {
    techniques: ARMORY.techniques,
    rules: rulesFrom(draws),
    arena: { distance, length: draws.sometimes(55) ? distance + draws.between(4, 20) : undefined },
    fighters: { x, y },
  };
  // Without the keys that were left undefined.
  return JSON.parse(JSON.stringify(scenario));
}
