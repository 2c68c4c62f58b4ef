import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'yaml';
import { LOCATION_NAMES } from './base/body.ts';
import { OPTIONS } from './options.ts';

export const readScenario = (path) => parse(readFileSync(`scenarios/${path}.yaml`, 'utf8'));
export const ARMORY = readScenario('armories/martial');

const weaponOf = (name) => ({ ...ARMORY.weapons[ARMORY.weapons[name].extends], ...ARMORY.weapons[name] });
const WEAPONS = Object.keys(ARMORY.weapons);
const ONE_HANDED = WEAPONS.filter((name) => weaponOf(name).hands !== 2);
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const among = (values) => fc.noBias(fc.constantFrom(...values));
const sometimes = (arbitrary, inTen) =>
  fc.tuple(between(1, 10), arbitrary).map(([roll, value]) => (roll <= inTen ? value : undefined));
const defined = (value) => JSON.parse(JSON.stringify(value));

/** A legal fighter with gear from the armory. */
export const anyFighter = fc
  .record({
    st: between(9, 16),
    dx: between(9, 15),
    ht: between(9, 14),
    level: between(10, 18),
    weapon: sometimes(among(WEAPONS), 9),
    sidearm: sometimes(among(ONE_HANDED), 3),
    off_hand: sometimes(among(ONE_HANDED), 2),
    shield: sometimes(among(Object.keys(ARMORY.shields)), 4),
    armor: sometimes(among(Object.keys(ARMORY.armors).slice(0, 17)), 8),
    art: sometimes(among(['judo', 'karate', 'brawling', 'wrestling']), 4),
    combat_reflexes: sometimes(fc.constant(true), 2),
    high_pain_threshold: sometimes(fc.constant(true), 2),
    combination_uses: sometimes(between(0, 2), 2),
    techniques: sometimes(fc.constant(['jump_kick', 'power_blow']), 2),
    combinations: sometimes(
      fc
        .array(among(['weapon', 'punch', 'kick', 'feint', 'grapple', 'throw']), {
          minLength: 2,
          maxLength: 3,
        })
        .map((moves) => ({ flurry: { moves, level: 12 } })),
      2,
    ),
  })
  .map(({ level, art, ...fighter }) => {
    if (fighter.weapon && weaponOf(fighter.weapon).hands === 2) fighter.shield = fighter.off_hand = undefined;
    if (fighter.shield) fighter.off_hand = undefined;
    const weapons = [fighter.weapon, fighter.sidearm, fighter.off_hand].filter(Boolean).map(weaponOf);
    const names = [
      art,
      fighter.shield && 'shield',
      ...weapons.flatMap(({ skill, attacks }) => [skill, ...attacks.map((one) => one.skill)]),
    ];
    return defined({
      ...fighter,
      skills: Object.fromEntries(names.filter(Boolean).map((name) => [name, level])),
    });
  });

const when = sometimes(
  among(['distance <= 1', 'hp < foe.hp', 'not holding', 'round > 2', 'foe.down', 'feint == 0', 'aim < 2']),
  6,
);
const entry = (words, keys = {}) => fc.record({ do: among(words), when, ...keys });
const at = sometimes(among(LOCATION_NAMES.slice(0, -1)), 4);
const CONTESTS = ['sweep', 'throw', 'takedown', 'pin', 'choke', 'slam', 'disarm', 'feint', 'combination'];
const move = sometimes(
  among(['swing', 'thrust', 'off_hand', 'kick', 'jump_kick', 'power_blow', 'grapple']),
  4,
);
const release = sometimes(fc.constant(true), 1);

/** Without the keys that would keep it from ever applying, for which it would be refused. */
function possible(attack) {
  const barred = attack.do === 'all_out_attack' ? ['out', 'out_after'] : [];
  if (attack.with === 'grapple') barred.push('out');
  if (attack.with?.endsWith('kick')) barred.push('kneel');
  const step = barred.includes(attack.step) ? undefined : attack.step;
  return { ...attack, step, at: attack.with === 'grapple' ? undefined : attack.at };
}

const action = fc.oneof(
  entry(['attack', 'all_out_attack'], {
    at,
    with: move,
    st: sometimes(between(5, 12), 1),
    release,
    step: sometimes(among(['in', 'out', 'out_after', 'in_after', 'run', 'kneel']), 3),
  }).map(possible),
  entry(['all_out_attack'], { benefit: among(['hit', 'damage', 'double', 'feint']) }),
  entry(['shoot', 'punch', 'kick'], { at }),
  entry(['grapple'], { at: among(['torso', 'arm', 'off_arm', 'leg', 'throat']) }),
  entry(CONTESTS),
  entry(
    [
      'wait',
      'aim',
      'concentrate',
      'ready',
      'draw',
      'move',
      'break_free',
      'release',
      'all_out_defense',
      'wild_swing',
    ],
    { cover: sometimes(among(['head', 'legs']), 2) },
  ),
  entry(['move', 'ready'], { distance: between(0, 4) }),
  entry(['change_posture'], {
    posture: among(['standing', 'crouching', 'kneeling', 'sitting', 'crawling', 'lying']),
  }),
);

export const anyTactic = fc.oneof(
  among(['plain', 'smart', 'aggressive', 'defensive', 'counter-fighter', 'grappler']),
  fc
    .record({
      actions: fc.array(action, { maxLength: 8 }),
      defenses: fc.array(
        entry(['parry', 'block', 'dodge', 'best'], { retreat: sometimes(fc.constant(true), 4), release }),
        { maxLength: 3 },
      ),
      counters: fc.array(entry(['attack', 'all_out_attack', 'grapple', 'interrupt', 'pass', ...CONTESTS]), {
        maxLength: 3,
      }),
      otherwise: among(['plain', 'smart']),
    })
    .map(defined),
);

/** Two random fighters with random tactics, under random settings. */
export const anyScenario = fc
  .record({
    fighters: fc.tuple(fc.tuple(anyFighter, anyTactic), fc.tuple(anyFighter, anyTactic)),
    rules: fc.record({
      critical_tables: sometimes(fc.constant(false), 2),
      prone_limits: sometimes(fc.constant('everything'), 2),
      all_out_counters: sometimes(fc.constant(true), 2),
      banned: fc.array(among(OPTIONS.map(({ name }) => name)), { maxLength: 3 }),
    }),
    arena: fc.record({
      distance: among([0, 1, 1, 2, 3, 8]),
      length: sometimes(between(9, 12), 4),
      first: among(['rules', 'alternate']),
    }),
  })
  .map(({ fighters, ...rest }) => ({
    ...ARMORY,
    ...defined(rest),
    max_rounds: 30,
    fighters: Object.fromEntries(
      fighters.map(([fighter, tactic], side) => [['x', 'y'][side], { ...fighter, tactic }]),
    ),
  }));
