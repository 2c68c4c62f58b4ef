// What `price` charges a weapon for, where its keys do not say it as plain numbers.
import { diceSet, type Trait } from '../../engine/ruleset.ts';
import { damageAt } from './base/strength.ts';
import { skillOf } from './build/weapon.ts';
import { type Damage, formatDamage, parseDamage } from './notation/damage.ts';
import { formatReach, parseReach, type Reach } from './notation/reach.ts';
import type { AttackEntry } from './schema/weapon.ts';
import type { FighterEntry } from './setup.ts';

/** The skills that have rules of their own (B2). */
const SPECIAL_SKILLS = ['fencing', 'staff', 'flail', 'knife'];
const ORDINARY_SKILL = 'broadsword';
const HARMS = { cut: 'cutting', imp: 'impaling' } as const;

function withDamage(attack: AttackEntry, change: (damage: Damage) => Partial<Damage>): AttackEntry {
  const damage = parseDamage(attack.damage);
  return { ...attack, damage: formatDamage({ ...damage, ...change(damage) }) };
}

function harder(attack: AttackEntry): AttackEntry {
  return {
    ...withDamage(attack, ({ dice }) => ({ dice: { ...dice, bonus: dice.bonus + 1 } })),
    ...(attack.max_damage && { max_damage: String(diceSet(attack.max_damage).plus(1)) }),
  };
}

/** Damage and its type are those of the attack that does the most in this fighter's hands. */
export function traits({ weapon, st }: FighterEntry): Trait[] {
  if (!weapon) return [];
  const { attacks } = weapon;
  const melee = attacks.filter(({ ranged }) => !ranged);
  const meanOf = ({ damage, max_damage }: AttackEntry): number =>
    damageAt(parseDamage(damage), st, max_damage ? diceSet(max_damage) : undefined).mean;
  const [main] = (melee.length > 0 ? melee : attacks).toSorted((x, y) => meanOf(y) - meanOf(x));
  const withMain = (attack: AttackEntry): Trait['more'] => ({
    attacks: attacks.with(attacks.indexOf(main), attack),
  });
  const withReady = (ready: number): Trait['more'] => ({
    ready,
    attacks: attacks.map((attack) => ({ ...attack, ready: undefined })),
  });
  const ready = main.ready ?? weapon.ready ?? 0;
  const step = (name: string, key: string, amount: number, more: Trait['more']): Trait => ({
    name,
    kind: 'step',
    key,
    amount,
    more,
  });
  const rule = (
    name: string,
    key: string,
    has: boolean,
    more: Trait['more'],
    less: Trait['less'],
  ): Trait => ({
    name,
    kind: 'rule',
    key,
    amount: Number(has),
    more,
    less,
  });
  const reaches = melee.map((attack) => parseReach(attack.reach ?? '1'));
  const withReaches = (change: (reach: Reach) => Partial<Reach>): Trait['more'] => ({
    attacks: attacks.map((attack) => {
      const reach = parseReach(attack.reach ?? '1');
      return attack.ranged ? attack : { ...attack, reach: formatReach({ ...reach, ...change(reach) }) };
    }),
  });
  const withGrip = (fixedGrip: boolean): Trait['more'] =>
    withReaches(({ least, most }) => ({ fixedGrip: fixedGrip && least < most }));
  const grip = parseReach(main.reach ?? '1');
  const reach = Math.max(0, ...reaches.map(({ most }) => most));
  const isSpecial = SPECIAL_SKILLS.includes(skillOf(weapon));
  const typed = (type: Damage['type']): Trait['more'] => withMain(withDamage(main, () => ({ type })));
  return [
    step('damage', 'attacks', meanOf(main), { attacks: attacks.map(harder) }),
    step(
      'reach',
      'attacks',
      reach,
      melee.length > 0 ? withReaches(({ most }) => ({ most: most + 1 })) : undefined,
    ),
    ...(['cut', 'imp'] as const).map((type) =>
      rule(HARMS[type], 'attacks', parseDamage(main.damage).type === type, typed(type), typed('cr')),
    ),
    rule('needs readying', 'ready', ready > 0, withReady(ready || 1), withReady(0)),
    rule(
      'under its minimum ST',
      'min_st',
      (weapon.min_st ?? 0) > st,
      { min_st: Math.max(weapon.min_st ?? 0, st + 1) },
      { min_st: st },
    ),
    rule(
      'fixed grip',
      'attacks',
      grip.fixedGrip,
      grip.least < grip.most ? withGrip(true) : undefined,
      withGrip(false),
    ),
    rule(
      'can be thrown',
      'attacks',
      melee.length > 0 && melee.length < attacks.length,
      { attacks: [...attacks, { damage: main.damage, ranged: 'thrown' }] },
      melee.length > 0 ? { attacks: melee } : undefined,
    ),
    rule('ranged only', 'attacks', melee.length === 0, undefined, undefined),
    ...SPECIAL_SKILLS.map((skill) =>
      rule(
        `${skill} skill`,
        'skill',
        skillOf(weapon) === skill,
        { skill },
        isSpecial ? { skill: ORDINARY_SKILL } : undefined,
      ),
    ),
  ];
}
