// Melee by the rules of the fifth edition. Everyone stays within reach of everyone. See docs/d20.md.
//
// This work includes material from the System Reference Document 5.2 ("SRD 5.2") by Wizards of the Coast LLC,
// available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0
// International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
import {
  type Combatant,
  defineRuleset,
  diceText,
  flag,
  formatBonus,
  formatDice,
  listOf,
  type Named,
  type Objection,
  parseDice,
  type SheetFormat,
  type TurnTable,
  whole,
  word,
  z,
} from '../../engine/ruleset.ts';

const WEAPON = z.strictObject({
  damage: diceText().describe('Its dice, without the ability modifier.'),
  versatile: diceText().optional().describe('Its dice in two hands.'),
  properties: listOf(word(['finesse', 'heavy', 'light', 'two_handed'])).default([]),
  mastery: word(['cleave', 'graze', 'nick', 'push', 'sap', 'slow', 'topple', 'vex']).optional(),
});

const FIGHTER = z.strictObject({
  hp: whole(1, 1000).describe('Hit points.'),
  ac: whole(1, 30).describe('Armor class, without what "shield" adds.'),
  attacks: whole(1, 8).default(1).describe('Attacks in one action: 2 with Extra Attack.'),
  con_save: whole(-5, 20).default(0).describe('Its bonus to Constitution saves, against Topple.'),
  // A character has a `weapon`, and its attacks are worked out from these.
  str_mod: whole(-5, 10).optional().describe('Strength modifier, for a weapon. Default: 0.'),
  dex_mod: whole(-5, 10).optional().describe('Dexterity modifier, for a finesse weapon. Default: 0.'),
  proficiency: whole(0, 9).optional().describe('Proficiency bonus, for a weapon. Default: 2.'),
  shield: flag().default(false).describe('It has a shield, for +2 AC if a hand is free.'),
  two_weapon_fighting: flag().default(false).describe('The off hand adds the modifier to its damage.'),
  // A monster has these two instead, as its stat block prints them.
  to_hit: whole(-5, 30).optional().describe('Its attack bonus, if it holds no weapon.'),
  damage: diceText().optional().describe('Its damage with the modifier, if it holds no weapon.'),
  potions: whole(0, 5).default(0).describe('Potions of healing.'),
  parry: whole(0, 10).default(0).describe('What its Parry reaction adds to its AC.'),
  pack_tactics: flag().default(false).describe('It has advantage while an ally is in the fight.'),
});

/** How rulebooks print their tables of weapons. */
const SHEET: SheetFormat = {
  columns: {
    damage: {
      headers: ['dmg', 'dmg (m)', 'damage (m)'],
      read: (text) => ({ damage: text.replace(/\s+(?:bludgeoning|piercing|slashing)$/i, '') }),
    },
    properties: {
      read(text) {
        const words = text.split(/[,;/\n](?![^(]*\))/).map((one) => one.trim());
        const versatile = /versatile ?\((.+?)\)/i.exec(text)?.[1];
        // Reach and Thrown do nothing where nobody moves.
        const properties = words.filter((one) => !/^(?:versatile ?\(|thrown|reach$|$)/i.test(one));
        return { properties, ...(versatile && { versatile }) };
      },
    },
    versatile: { blankIsNone: true },
    mastery: { blankIsNone: true },
  },
  otherHeaders: ['dmg (s)', 'damage (s)'],
  coins: { cp: 0.01, sp: 0.1, ep: 0.5, gp: 1, pp: 10 },
  underHeading(heading) {
    if (/\branged\b/i.test(heading) && !/melee/i.test(heading))
      return { refusal: 'this game has only melee' };
    const grip = /^(?:simple |martial |exotic )?(light|two.handed)(?: melee)?(?: weapons)?$/i.exec(heading);
    return grip ? { adds: { properties: grip[1] } } : {};
  },
};

type Weapon = Named<z.output<typeof WEAPON>>;
type Sheet = Named<z.output<typeof FIGHTER>> & { readonly weapon?: Weapon; readonly off_hand?: Weapon };
type Creature = Combatant<ReturnType<typeof state>, Sheet>;
type Table = TurnTable<Creature>;
type AttackKind = 'main' | 'off_hand' | 'cleave';
type Figures = { weapon: Weapon | undefined; toHit: number; dice: string; modifier: number };
type Result = keyof typeof VERBS;

const VERBS = { miss: 'misses', hit: 'hits', critical: 'critically hits' };

/** All that changes in a fight. */
const state = ({ hp, potions }: Sheet) => ({
  hp,
  potions,
  prone: false,
  sapped: false,
  /** The name of the creature that its next attack has advantage against. */
  vexing: '',
  /** How far it is through its turn. */
  step: 0,
  cleaved: false,
  parried: false,
});

/** Each attack is a step of its own, so that the next can go to another foe. The bonus action comes last. */
function turn(me: Creature, foe: Creature, table: Table): void {
  const { attacks, off_hand } = me.sheet;
  const hasNick = off_hand?.mastery === 'nick';
  if (me.step === 0) me.prone = me.parried = me.cleaved = false;

  if (me.step < attacks) attack(me, foe, 'main', table);
  else if (me.step === attacks && hasNick) attack(me, foe, 'off_hand', table);
  else bonusAction(me, foe, off_hand !== undefined && !hasNick, table);

  const steps = attacks + (hasNick ? 1 : 0) + (me.potions > 0 || (off_hand && !hasNick) ? 1 : 0);
  me.step = me.step + 1 < steps ? me.step + 1 : 0;
  if (me.step > 0) table.again();
}

function bonusAction(me: Creature, foe: Creature, canAttack: boolean, table: Table): void {
  const { choose, heal, roll } = table;
  if (me.potions > 0 && choose([canAttack ? 'off_hand' : 'wait', 'drink']) === 'drink') {
    me.potions--;
    heal(me, roll('2d4+2'));
  } else if (canAttack) attack(me, foe, 'off_hand', table);
}

function attack(me: Creature, foe: Creature, kind: AttackKind, table: Table): void {
  const { allies, count, hurt, roll, say } = table;
  const figures = figuresOf(me.sheet, kind);
  const { weapon, toHit, dice, modifier } = figures;
  const mastery = weapon?.mastery;

  const result = attackRoll(me, foe, figures, table);
  if (result === 'miss') {
    if (mastery !== 'graze' || modifier <= 0) return;
    say(`${me.name} still does some damage.`, 'graze');
    hurt(foe, modifier);
    return;
  }

  if (mastery === 'sap') foe.sapped = true;
  if (mastery === 'topple' && !foe.prone) {
    // The DC is 8 + the ability modifier + the proficiency bonus.
    const [save, dc] = [roll('d20') + foe.sheet.con_save, 8 + toHit];
    say(`${foe.name} rolls a Constitution save: ${save} against DC ${dc}.`, 'topple');
    foe.prone = save < dc;
    if (foe.prone) count('knockdowns');
  }

  const damage = roll((result === 'critical' ? twice(dice) : dice) + formatBonus(modifier));
  hurt(foe, damage);
  if (mastery === 'vex' && damage > 0) me.vexing = foe.name;

  const [weakest] = mastery === 'cleave' && !me.cleaved ? allies(foe).sort((x, y) => x.hp - y.hp) : [];
  if (weakest) {
    me.cleaved = true;
    say(`${me.name} swings on at ${weakest.name}.`, 'cleave');
    attack(me, weakest, 'cleave', table);
  }
}

function attackRoll(me: Creature, foe: Creature, { weapon, toHit }: Figures, table: Table): Result {
  const { allies, choose, count, roll, say } = table;
  const advantage = foe.prone || me.vexing === foe.name || (me.sheet.pack_tactics && allies().length > 0);
  const disadvantage = me.sapped || (has(weapon, 'heavy') && (me.sheet.str_mod ?? 0) < 1);
  const die = roll(advantage === disadvantage ? 'd20' : advantage ? '2d20kh1' : '2d20kl1');
  const [total, ac] = [die + toHit, armorClass(foe.sheet)];
  const result = die === 20 ? 'critical' : die === 1 || total < ac ? 'miss' : 'hit';
  const hand = me.sheet.off_hand ? ` with the ${weapon?.name}` : '';
  say(`${me.name} ${VERBS[result]} ${foe.name}${hand}: ${total} against AC ${ac}.`, 'attack');
  count('attacks');
  me.sapped = false;
  me.vexing = '';

  // A parry is offered only where it would turn the hit into a miss.
  const canParry = result === 'hit' && total < ac + foe.sheet.parry && !foe.parried;
  if (canParry && choose(['parry', 'take_hit'], foe) === 'parry') {
    say(`Against AC ${ac + foe.sheet.parry}, it misses after all.`, 'parry');
    foe.parried = true;
    count('counters', foe);
    return 'miss';
  }
  if (result !== 'miss') count('hits');
  if (result === 'critical') count('criticals');
  return result;
}

/** An extra attack adds the ability modifier to its damage only if that is a penalty, or a fighting style says so. */
function figuresOf(sheet: Sheet, kind: AttackKind): Figures {
  const { str_mod = 0, dex_mod = 0, proficiency = 2, to_hit = 0, damage = '0' } = sheet;
  const weapon = kind === 'off_hand' ? sheet.off_hand : sheet.weapon;
  if (!weapon) return { weapon, toHit: to_hit, dice: damage, modifier: 0 };
  const ability = has(weapon, 'finesse') ? Math.max(str_mod, dex_mod) : str_mod;
  const addsAbility = kind === 'main' || (kind === 'off_hand' && sheet.two_weapon_fighting);
  const dice = (!sheet.shield && !sheet.off_hand && weapon.versatile) || weapon.damage;
  return {
    weapon,
    toHit: ability + proficiency,
    dice,
    modifier: addsAbility ? ability : Math.min(0, ability),
  };
}

const has = (weapon: Weapon | undefined, property: Weapon['properties'][number]): boolean =>
  weapon?.properties.includes(property) ?? false;

/** A critical hit rolls the dice twice over, and adds a flat bonus once. */
function twice(damage: string): string {
  const { terms, bonus } = parseDice(damage);
  return formatDice({ terms: [...terms, ...terms], bonus });
}

function armorClass({ ac, shield, weapon, off_hand }: Sheet): number {
  return shield && !off_hand && !has(weapon, 'two_handed') ? ac + 2 : ac;
}

/** Keys that are each legal, but cannot go together. */
function objectionsTo({ name, weapon, off_hand, to_hit, damage }: Sheet): Objection[] {
  const object = (key: string, message: string): Objection[] => [{ fighter: name, path: [key], message }];
  if (weapon && (to_hit ?? damage) !== undefined)
    return object('weapon', 'a weapon takes the place of "to_hit" and "damage". Give one or the other.');
  if (!weapon && (to_hit === undefined || !damage))
    return object('weapon', 'it needs a weapon, or else both "to_hit" and "damage".');
  if (off_hand && !(has(weapon, 'light') && has(off_hand, 'light')))
    return object('off_hand', 'to fight with two weapons, both must be light.');
  return [];
}

export default defineRuleset({
  name: 'd20',
  version: 1,
  fighter: FIGHTER,
  catalogs: { weapons: { entry: WEAPON, fields: ['weapon', 'off_hand'] } },
  sheet: SHEET,
  teamTurns: 'together',
  quiet: ['step', 'cleaved', 'parried', 'vexing'],
  state,
  turn,
  remark: ({ weapon }) =>
    weapon?.mastery === 'push' || weapon?.mastery === 'slow'
      ? [{ path: ['weapon', 'mastery'], message: `${weapon.mastery} does nothing here, as nobody moves` }]
      : [],
  // What `pommel robust` tries. A monster has `to_hit` in place of a weapon and modifiers.
  conditions: ({ hp, ac, con_save, str_mod = 0, dex_mod = 0, to_hit }) => {
    const skill = (by: number) =>
      to_hit === undefined ? { str_mod: str_mod + by, dex_mod: dex_mod + by } : { to_hit: to_hit + by };
    return [
      { name: 'weak wielders', fighter: { hp: Math.ceil(hp / 2), ...skill(-2) } },
      { name: 'strong wielders', fighter: { hp: Math.ceil(1.25 * hp), ...skill(2) } },
      { name: 'one attack', fighter: { attacks: 1 } },
      { name: 'two attacks', fighter: { attacks: 2 } },
      { name: 'no armor', fighter: { ac: Math.min(ac, 11) } },
      { name: 'heavy armor', fighter: { ac: Math.max(ac + 2, 18) } },
      { name: 'poor saves', fighter: { con_save: Math.max(-5, con_save - 4) } },
      { name: 'random tactics', fighter: { tactic: 'random' } },
    ];
  },
  check: ({ sides }) => sides.flat().flatMap(objectionsTo),
});
