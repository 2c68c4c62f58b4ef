import { diceSet, type Named, type Term } from '../../../engine/game.ts';
import { Limb } from '../base/body.ts';
import { UNARMED_SKILLS } from '../base/skills.ts';
import { DAMAGE_TYPES, parseDamage } from '../notation/damage.ts';
import { parseRange, rangeAt } from '../notation/range.ts';
import { parseReach } from '../notation/reach.ts';
import { skillName } from '../notation/skill-name.ts';
import { Act } from '../options.ts';
import type { TechniqueEntry } from '../schema/technique.ts';
import type { AttackEntry } from '../schema/weapon.ts';
import { ARMOR_FIELDS, type FighterEntry } from '../setup.ts';
import { Kind, Move, MoveFlag, type Weapon } from './move.ts';
import { Harm } from './protection.ts';
import type { Ability, Training } from './training.ts';

const NO_LIMIT = 1000;
const BASE_NAMES = { sw: 'swing', thr: 'thrust', dice: 'blow' };
const FINE_BLADES = { cheap: 0, good: 0, fine: 1, very_fine: 2 };
const term = (label: string, value: number, rule: string): Term => ({ label, value: value | 0, rule });

/** Works out every move that a fighter knows, weapons first. */
export class MoveBuilder {
  readonly moves: Move[] = [];
  private readonly entry: FighterEntry;
  private readonly training: Training;

  constructor(entry: FighterEntry, training: Training) {
    this.entry = entry;
    this.training = training;
  }

  addWeapon(weapon: Weapon, techniques: readonly Named<TechniqueEntry>[]): void {
    weapon.entry.attacks.forEach((attack, index) => {
      const move = this.weaponMove(weapon, attack, this.training.skill(attack.skill ?? weapon.skillName));
      const manner = attack.ranged
        ? []
        : [BASE_NAMES[move.damage?.base ?? 'dice'], ...(move.swung ? ['swing'] : [])];
      move.names = [weapon.field, `${weapon.field}.${index}`, weapon.name.toLowerCase(), ...manner];
      weapon.attacks.push(move);
    });
    const melee = weapon.attacks.filter(({ kind }) => kind === Kind.Strike);
    if (melee.length === 0) return;
    for (const technique of weapon.field === 'off_hand' ? [] : techniques) {
      if (technique.with === 'hilt') this.addBodyBlow(technique, weapon);
      const attack = weapon.entry.attacks[technique.attack ?? 0];
      if (technique.with !== 'weapon' || !attack || attack.ranged) continue;
      const ability = this.abilityFor(technique, technique.skills ? undefined : weapon.skill);
      if (ability) this.applyTechnique(this.weaponMove(weapon, attack, ability), technique);
    }
    for (const [kind, option, name] of [
      [Kind.Feint, Act.Feint, 'feint'],
      [Kind.Disarm, Act.Disarm, 'disarm'],
    ] as const) {
      const move = this.add(kind, option, name, weapon.skill, this.handling(weapon));
      move.label = `${weapon.name} ${name}`;
      move.weapon = weapon;
      move.least = Math.min(...melee.map(({ least }) => least));
      move.most = Math.max(...melee.map(({ most }) => most));
      move.fixedGrip = melee[0].fixedGrip;
      if (kind === Kind.Feint) continue;
      move.ready = melee[0].ready;
      if (weapon.skillName !== 'fencing') addTerm(move, term('not a fencing weapon', -2, 'B9'));
    }
  }

  addBody(techniques: readonly Named<TechniqueEntry>[], clinchBonus: number): void {
    const { training } = this;
    const best = (names: readonly string[], bonus = 0): Ability => training.best(names, bonus) as Ability;
    for (const technique of techniques)
      if (technique.with === 'hand' || technique.with === 'leg') this.addBodyBlow(technique, undefined);
    const feint = this.add(Kind.Feint, Act.Feint, 'feint', best([...UNARMED_SKILLS, 'dx']));
    feint.most = 1;
    const grapple = this.add(Kind.Grapple, Act.Grapple, 'grapple', best(['judo', 'wrestling', 'dx']));
    grapple.touch = true; // M10
    const byHand = [
      grapple,
      this.add(Kind.Takedown, Act.Takedown, 'takedown', best(['judo', 'wrestling', 'st', 'dx'], clinchBonus)),
      this.add(Kind.Pin, Act.Pin, 'pin', best(['st'])),
      this.add(Kind.Choke, Act.Choke, 'choke', best(['st'])),
    ];
    for (const move of byHand) move.limb = Limb.Arms;
    this.add(Kind.Slam, Act.Slam, 'slam', best(['judo', 'dx']));
  }

  /** Call last, as it fixes what follows from the rest. */
  finish(): Move[] {
    for (const move of this.moves) {
      move.dice = move.diceAt(this.entry.st);
      move.flags =
        (move.kind === Kind.Shot || move.jumping || move.ready > 0 ? MoveFlag.Commits : 0) |
        (move.kind > Kind.Grapple || move.focus > 0 ? MoveFlag.Indirect : 0) |
        (move.kind !== Kind.Strike || move.sticks || move.karate || move.armorDivisor !== 1
          ? MoveFlag.Lands
          : 0) |
        (move.fallsOnMiss || move.kind === Kind.Throw ? MoveFlag.FallsOnMiss : 0) |
        (move.snapShot > 0 ? MoveFlag.SnapShot : 0);
    }
    return this.moves;
  }

  private add(kind: Kind, option: Act, name: string, ability: Ability, terms: readonly Term[] = []): Move {
    const move = new Move();
    move.index = this.moves.push(move) - 1;
    move.names = [name];
    move.label = name;
    move.kind = kind;
    move.option = option;
    move.skilled = ability.skilled;
    addTerm(move, term(ability.name, ability.level, 'M3'));
    for (const one of terms) addTerm(move, one);
    return move;
  }

  private handling(weapon: Weapon, minSt = weapon.entry.min_st ?? 0): Term[] {
    const clumsy = weapon.field === 'off_hand' && !this.entry.ambidexterity;
    return [
      term('under minimum ST', Math.min(0, this.entry.st - minSt), 'B3'),
      term('off hand', clumsy ? -4 : 0, 'B3'),
    ];
  }

  private weaponMove(weapon: Weapon, attack: AttackEntry, ability: Ability): Move {
    const [kind, option] = attack.ranged ? [Kind.Shot, Act.Shoot] : [Kind.Strike, Act.Attack];
    const move = this.add(kind, option, weapon.field, ability, this.handling(weapon, attack.min_st));
    const { entry } = weapon;
    const damage = parseDamage(attack.damage);
    move.weapon = weapon;
    move.label = `${weapon.name} ${attack.ranged ? (attack.ranged === 'thrown' ? 'throw' : 'shot') : BASE_NAMES[damage.base]}`;
    addTerm(move, term(`${weapon.name} to hit`, attack.to_hit ?? entry.to_hit ?? 0, 'M3'));
    move.armorDivisor = attack.armor_divisor ?? entry.armor_divisor ?? 1;
    setDamage(move, attack.damage);
    move.maxDamage = attack.max_damage === undefined ? undefined : diceSet(attack.max_damage);
    if (move.harm !== Harm.Crushing && attack.ranged !== 'missile') {
      move.damageBonus = FINE_BLADES[entry.quality ?? 'good'];
    }
    move.swung = attack.swung ?? (damage.base === 'sw' && attack.ranged !== 'missile'); // A22
    if (!attack.ranged) {
      setReach(move, attack.reach ?? '1');
      move.sticks = attack.sticks ?? false;
      move.ready = weapon.turnsToReady(attack.ready ?? entry.ready ?? 0);
      return move;
    }
    const hexes = (range: string | undefined): number =>
      range === undefined ? NO_LIMIT : Math.min(NO_LIMIT, rangeAt(parseRange(range), this.entry.st));
    move.thrown = attack.ranged === 'thrown';
    move.least = 1;
    move.most = hexes(attack.max_range);
    move.halfRange = hexes(attack.half_range);
    move.accuracy = Math.max(0, Math.min(attack.accuracy ?? 0, ability.level)); // M17, B3
    move.snapShot = attack.snap_shot ?? 12; // M19
    move.ready = attack.ready ?? (move.thrown ? 1 : (entry.ready ?? 2));
    return move;
  }

  /** The technique's own level if the fighter has one, or else the best of its skills. */
  private abilityFor(technique: Named<TechniqueEntry>, usual: Ability | undefined): Ability | undefined {
    const own = this.training.learned(skillName(technique.name));
    if (technique.taught && !own && !this.entry.techniques?.includes(technique.name)) return undefined;
    return own ?? usual ?? this.training.best(technique.skills ?? ['dx']);
  }

  /** A blow with a hand or a leg, or with the hand that holds the `hilt` of a weapon. */
  private addBodyBlow(technique: Named<TechniqueEntry>, hilt: Weapon | undefined): void {
    const ability = this.abilityFor(technique, undefined);
    if (!ability) return;
    const byLeg = technique.with === 'leg';
    const move = this.add(
      Kind.Strike,
      hilt ? Act.Hilt : byLeg ? Act.Kick : Act.Punch,
      technique.name,
      ability,
    );
    move.weapon = hilt;
    move.limb = byLeg ? Limb.Legs : Limb.Arms;
    setReach(move, 'C-1');
    setDamage(move, 'thr cr');
    // B4: the bonus is that of the striking skill, whichever level the technique is rolled at.
    const skill = this.training.best(technique.skills?.filter((name) => UNARMED_SKILLS.includes(name)) ?? []);
    const [style] = skill && (ability.skilled || skill.level >= ability.level) ? skill.name.split(' ') : [''];
    const per = style === 'brawling' ? 10 : style === 'karate' || (style === 'boxing' && !byLeg) ? 5 : 0;
    const hasRareState = ARMOR_FIELDS.map(
      (field) => this.entry[field]?.[byLeg ? 'kick_bonus' : 'punch_bonus'] ?? 0,
    );
    move.damageBonus =
      (per && Math.floor((this.training.stated(style) ?? 0) / per)) + (hilt ? 0 : Math.max(...hasRareState));
    move.karate = style === 'karate' && !hilt;
    this.applyTechnique(move, technique);
  }

  private applyTechnique(move: Move, technique: Named<TechniqueEntry>): void {
    const { name, effect, focus, st_bonus = 0, damage_bonus = 0 } = technique;
    move.names = [name.toLowerCase()];
    move.label = name.replaceAll('_', ' ');
    if (this.training.stated(skillName(name)) === undefined)
      addTerm(move, term(move.label, technique.modifier ?? 0, 'M3'));
    if (technique.reach) setReach(move, technique.reach);
    if (technique.damage) setDamage(move, technique.damage);
    if (technique.damage && technique.with === 'weapon' && move.damage?.base !== 'dice')
      move.swung = move.damage?.base === 'sw';
    move.swung = technique.swung ?? move.swung;
    if (effect !== 'strike') {
      [move.kind, move.option] = effect === 'sweep' ? [Kind.Sweep, Act.Sweep] : [Kind.Throw, Act.Throw];
      move.damage = undefined;
    }
    move.defense = technique.defense ?? 0;
    move.touch = technique.touch ?? false;
    move.count = technique.moves ?? 1;
    move.fallsOnMiss = technique.fall_on_miss ?? false;
    move.jumping = technique.jumping ?? false;
    move.focus = focus ?? 0;
    move.extraSt = st_bonus;
    move.extraDamage = damage_bonus;
  }
}

function addTerm(move: Move, one: Term): void {
  if (one.value !== 0 || move.terms.length === 0) move.terms = [...move.terms, one];
  move.level += one.value;
}

function setReach(move: Move, text: string): void {
  const { least, most, fixedGrip } = parseReach(text);
  move.least = least;
  move.most = most;
  move.fixedGrip = fixedGrip && move.weapon !== undefined;
}

function setDamage(move: Move, text: string): void {
  move.damage = parseDamage(text);
  move.harm = DAMAGE_TYPES.indexOf(move.damage.type);
  move.armorDivisor = move.damage.armorDivisor ?? move.armorDivisor;
}
