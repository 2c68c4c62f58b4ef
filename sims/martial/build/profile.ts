import { LRUCache } from 'lru-cache';
import { cached } from '../../../engine/game.ts';
import { ZONES } from '../base/body.ts';
import { UNARMED_SKILLS } from '../base/skills.ts';
import { encumbrance } from '../base/strength.ts';
import {
  ARMOR_FIELDS,
  type FighterEntry,
  type MartialSetup,
  startingDistance,
  techniquesOf,
  WEAPON_FIELDS,
} from '../setup.ts';
import { Gear, Shift, WeaponState } from '../state/status.ts';
import type { Move } from './move.ts';
import { Weapon } from './move.ts';
import { MoveBuilder } from './moves.ts';
import { buildProtections, type Protection } from './protection.ts';
import { type Ability, attribute, Training } from './training.ts';

/** Pounds carried. */
export function loadOf(entry: FighterEntry): number {
  const fields = [...WEAPON_FIELDS, ...ARMOR_FIELDS, 'shield'] as const;
  return fields.reduce((load, field) => load + (entry[field]?.weight ?? 0), 0);
}

/** M47: the higher ST has it; on a tie, the higher ST-roll target; on another tie, nobody. */
function clinchBonusOf(own: FighterEntry, foe: FighterEntry): number {
  return (own.st - foe.st || (own.st_roll ?? own.st) - (foe.st_roll ?? foe.st)) > 0 ? 2 : 0;
}

/** The reach nearest to `distance` at which a weapon marked `*` can be held, or 0 for any other. */
export function gripFor(weapon: Weapon | undefined, distance: number): number {
  const move = weapon?.attacks.find(({ fixedGrip }) => fixedGrip);
  return move ? Math.max(move.least, Math.min(move.most, distance)) : 0;
}

/** All about a fighter that no duel changes. */
export class Profile {
  /** Fighters that differ only in their tactic and their bans share a profile. */
  readonly entry: Omit<FighterEntry, 'tactic' | 'rules'>;
  readonly name: string;
  readonly st: number;
  readonly dx: number;
  readonly ht: number;
  readonly hp: number;
  readonly will: number;
  readonly strongWill: number;
  readonly stRoll: number;
  /** In pounds, with all that it wears and carries (B9). */
  readonly weight: number;
  readonly encumbrance: number;
  /** Four times Speed. */
  readonly quickness: number;
  readonly move: number;
  /** All ones, or 0 for one who feels no shock (B5). */
  readonly pain: number;
  readonly combinationUses: number;
  readonly clinchBonus: number;

  readonly training: Training;
  readonly attributes: Readonly<Record<'st' | 'dx' | 'ht', Ability>>;
  readonly weapon: Weapon | undefined;
  readonly sidearm: Weapon | undefined;
  readonly offHand: Weapon | undefined;
  /** Some weapon of its is unbalanced. */
  readonly unbalanced: boolean;
  readonly shieldPd: number;
  readonly shieldSkill: Ability | undefined;
  /** Its best unarmed skill, or DX. */
  readonly unarmed: Ability;
  /** The better of DX and its wrestling skills. It resists a slam, and like ST a takedown (B9). */
  readonly agility: Ability;
  /** Its better wrestling skill, if it has one. */
  readonly wrestling: Ability | undefined;
  /** The skills that parry bare-handed: against anything, and against limbs and close weapons (B2). */
  readonly artParry: Ability | undefined;
  readonly brawlParry: Ability | undefined;
  readonly moves: readonly Move[];
  readonly protections: readonly Protection[];
  /** The most margin that any of its counters needs (A3). */
  readonly longestCount: number;
  readonly hasCombinations: boolean;
  /** Its `Gear` at the start. */
  readonly gear: number;

  constructor(entry: FighterEntry, foe: FighterEntry, setup: MartialSetup) {
    this.entry = entry;
    this.name = entry.name;
    this.st = entry.st;
    this.dx = entry.dx;
    this.ht = entry.ht;
    this.hp = entry.hp ?? entry.ht;
    this.will = entry.will ?? entry.iq;
    this.strongWill = this.will - entry.iq;
    this.stRoll = entry.st_roll ?? entry.st;
    this.weight = (entry.weight ?? 150) + loadOf(entry);
    this.encumbrance = encumbrance(loadOf(entry), entry.st);
    this.quickness = entry.dx + entry.ht;
    this.move = entry.move ?? Math.max(0, (this.quickness >> 2) - this.encumbrance);
    this.pain = entry.high_pain_threshold ? 0 : -1;
    this.combinationUses = entry.combination_uses ?? setup.rules.combination_uses;
    this.clinchBonus = clinchBonusOf(entry, foe);

    const training = new Training(entry);
    const lightLoad = this.encumbrance <= 1;
    const builder = new MoveBuilder(entry, training);
    const techniques = techniquesOf(setup);
    const [weapon, sidearm, offHand] = WEAPON_FIELDS.map(
      (field) => entry[field] && new Weapon(entry, field, training, lightLoad),
    );
    for (const held of [weapon, sidearm, offHand]) if (held) builder.addWeapon(held, techniques);
    builder.addBody(techniques, this.clinchBonus);
    this.training = training;
    this.attributes = {
      st: attribute('ST', entry.st),
      dx: attribute('DX', entry.dx),
      ht: attribute('HT', entry.ht),
    };
    this.weapon = weapon;
    this.sidearm = sidearm;
    this.offHand = offHand;
    this.unbalanced = [weapon, sidearm, offHand].some((held) => held?.unbalanced);
    this.shieldPd = entry.shield?.pd ?? 0;
    this.shieldSkill = entry.shield && training.skill(training.shieldSkill());
    this.unarmed = training.best([...UNARMED_SKILLS, 'dx']) as Ability;
    this.agility = training.best(['judo', 'wrestling', 'dx']) as Ability;
    this.wrestling = training.best(['judo', 'wrestling']);
    this.artParry = lightLoad ? training.best(['karate', 'judo']) : undefined;
    this.brawlParry = training.learned('brawling');
    this.moves = builder.finish();
    this.protections = buildProtections(entry);
    const combinations = Object.values(entry.combinations ?? {}).map(({ moves }) => moves.length);
    this.longestCount = Math.max(...this.moves.map(({ count }) => count), ...combinations);
    this.hasCombinations = combinations.length > 0;
    this.gear =
      (weapon ? 0 : WeaponState.Gone << Shift.MainHand) |
      (offHand ? 0 : WeaponState.Gone << Shift.OffHand) |
      (entry.shield ? Gear.Shield : 0) |
      (ZONES.indexOf(entry.covers ?? 'torso') << Shift.Cover) |
      (gripFor(weapon, startingDistance(setup)) << Shift.Reach);
  }
}

const profiles = new LRUCache<string, Profile>({ max: 1024 });

/** Filed under all that a profile reads, so that a roster's matchups share them. */
export function profileOf(entry: FighterEntry, foe: FighterEntry, setup: MartialSetup): Profile {
  const { rules, shared } = setup;
  const { tactic: _tactic, rules: _bans, ...fighter } = entry;
  const key = JSON.stringify([fighter, clinchBonusOf(entry, foe), startingDistance(setup), rules, shared]);
  return cached(profiles, key, () => new Profile(entry, foe, setup));
}
