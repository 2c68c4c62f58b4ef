import { LRUCache } from 'lru-cache';
import { cached, diceSet, type Named } from '../../engine/game.ts';
import { parseCost } from './cost.ts';
import { asEquipped } from './hands.ts';
import { Held, type Kit, kitsOf } from './kit.ts';
import { May, RULE_NAMES } from './options.ts';
import { type FighterSpec, type RulesSpec, Save, type SkirmishSetup } from './setup.ts';

/** All that stays the same about a fighter through a matchup. */
export class Profile {
  /** The same for equal profiles. */
  readonly key: string;
  /** Without what it has no hand for (A13). */
  readonly spec: Named<FighterSpec>;
  readonly skill: number;
  /** Those that it starts a duel with. `spec` has its full number. */
  readonly wounds: number;
  /** With its Armor Points, if those are a pool (A8). Otherwise they are its `reduction`. */
  readonly health: number;
  readonly reduction: number;
  readonly move: number;
  /** The yards that it can cover and still attack (A5). */
  readonly run: number;
  readonly armorSave: number;
  readonly shieldSave: number;
  /** Indexed by `Held`. */
  readonly kits: readonly Kit[];
  readonly fullKit: Kit;
  readonly startingKit: Kit;
  /** 0 or 1. */
  readonly startsProne: number;
  /** The actions that it may ever take. */
  readonly actions: number;

  constructor(key: string, spec: Named<FighterSpec>, rules: RulesSpec, hasTerrain: boolean) {
    const costs = RULE_NAMES.map((name) => parseCost(rules.costs[name]));
    this.key = key;
    this.spec = spec;
    this.skill = spec.weapon_skill;
    this.wounds = spec.wounds - (spec.start?.wounds_lost ?? 0);
    this.move = spec.move;
    this.run = (rules.actions - 1) * spec.move;
    this.armorSave = spec.armor?.save ?? Save.None;
    const armorPoints = spec.armor?.points ?? 0;
    this.reduction = rules.armor_points === 'reduction' ? armorPoints : 0;
    this.health = this.wounds + armorPoints - this.reduction;
    this.shieldSave = spec.shield?.save ?? Save.None;
    this.kits = kitsOf(spec, {
      costs,
      shredDice: diceSet(rules.shred),
      helpless: rules.disarmed === 'helpless',
    });
    this.fullKit = this.kits[this.kits.length - 1];
    this.startingKit = spec.start?.disarmed ? this.kits[Held.Nothing] : this.fullKit;
    this.startsProne = spec.start?.prone ? 1 : 0;
    this.actions = ~((spec.move > 0 ? 0 : May.Move) | (hasTerrain ? 0 : May.AttackTerrain));
  }
}

const profiles = new LRUCache<string, Profile>({ max: 512 });

/** By what a fighter is, not by its name alone: a study may change one copy and leave the others. A roster's matchups share them. */
export function profileOf(spec: Named<FighterSpec>, { rules, arena }: SkirmishSetup): Profile {
  const terms = [asEquipped(spec), rules, arena.terrain.length > 0] as const;
  const key = JSON.stringify(terms);
  return cached(profiles, key, () => new Profile(key, ...terms));
}
