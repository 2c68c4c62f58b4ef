// Which defenses a fighter has against an attack, and at what level (B2).

import { BODY, Limb, type Location } from '../base/body.ts';
import { Kind, type Move, type Weapon } from '../build/move.ts';
import type { Ability } from '../build/training.ts';
import { Count } from '../metrics.ts';
import { Act, React } from '../options.ts';
import {
  coveredZone,
  type Fighter,
  hasGear,
  hasStatus,
  imagine,
  isCrippled,
  postureOf,
} from '../state/fighter.ts';
import { type Defense, Extra, Guard } from '../state/plan.ts';
import { Exposure, Gear, Posture, Spent, Status } from '../state/status.ts';
import { minus, plus, type Terms } from '../state/terms.ts';
import {
  armsFor,
  bareHands,
  freeHands,
  hasLargeShield,
  hasShield,
  isReady,
  mainWeapon,
  shieldPd,
  uselessLimbs,
} from './hands.ts';
import { clearHold } from './holds.ts';
import { clinchBonus, defenseStance } from './modifiers.ts';
import { moveOf } from './movement.ts';

/** Each indexed by `Guard`. */
export const GUARD_OPTIONS = [React.Parry, React.Parry, React.Parry, React.Block, React.Dodge, 0];
const FATE = [Count.Parried, Count.Parried, Count.Parried, Count.Blocked, Count.Dodged, Count.Glanced];
const USE = [Spent.Parry, Spent.OffParry, Spent.Hand, Spent.Block, 0, 0];

export function parryingWeapon(me: Fighter, guard: Guard): Weapon | undefined {
  return guard === Guard.Parry ? mainWeapon(me) : guard === Guard.OffParry ? me.profile.offHand : undefined;
}

/** What a use of it adds to `Spent`. In all-out defense a fencer parries without limit. */
export function guardCost(me: Fighter, guard: Guard): number {
  return hasStatus(me, Status.AllOutDefense) && parryingWeapon(me, guard)?.fences ? 0 : USE[guard];
}

/** A5: parries or blocks left this round. 0 if the fighter has no such defense. */
export function usesLeft(me: Fighter, guard: Guard): number {
  const weapon = parryingWeapon(me, guard);
  let uses = 0;
  if (guard === Guard.Hand) uses = (bareHands(me) + 1) >> 1;
  else if (guard === Guard.Block) {
    const raised = !hasGear(me, Gear.ShieldUnready) && (uselessLimbs(me) & Limb.OffArm) === 0;
    uses = hasShield(me) && raised ? 1 : 0;
  } else if (isReady(me, weapon) && weapon.parries) uses = weapon.fences ? 2 : 1;
  if (uses === 0) return 0;
  const used = (me.spent / USE[guard]) & (guard === Guard.Hand ? 7 : 3);
  return Math.max(0, (hasStatus(me, Status.AllOutDefense) ? 2 * uses : uses) - used);
}

export function hasActiveDefense(me: Fighter): boolean {
  // M39, B2, B9 and M25.
  const barred = Status.AllOutAttack | Status.BackTurned | Status.Pinned;
  return (me.status & barred) === 0 && (me.exposure & Exposure.Fumbled) === 0;
}

const isFlail = (move: Move): boolean => move.option === Act.Attack && move.weapon?.skillName === 'flail';

export function canGuard(me: Fighter, guard: Guard, move: Move, location: Location): boolean {
  if (guard === Guard.None) return true;
  if (!hasActiveDefense(me)) return false;
  if (guard === Guard.Dodge) return true;
  if (usesLeft(me, guard) === 0) return false;
  // M44: in close combat the arms defend only what they cover.
  if (hasStatus(me, Status.Close) && BODY[location].zone !== coveredZone(me)) return false;
  // M23: the limb that attacked cannot defend against the counter.
  const attacked = me.exposure & Limb.All;
  if (guard === Guard.Block) return (attacked & Limb.OffArm) === 0;
  if (move.kind === Kind.Shot && !move.thrown) return false;
  const weapon = parryingWeapon(me, guard);
  if (!weapon) return (bareHands(me) & ~attacked) !== 0;
  const tooLight = isFlail(move) && (weapon.skillName === 'knife' || weapon.skillName === 'fencing');
  return !tooLight && (armsFor(me, weapon) & attacked) === 0;
}

/** A6. */
export function canRetreat(me: Fighter, move: Move): boolean {
  const posture = postureOf(me);
  const seated = posture === Posture.Kneeling || posture === Posture.Sitting || posture === Posture.Airborne;
  const stuck = me.status & (Status.Stunned | Status.Clinch | Status.Cornered);
  const barred = stuck | me.exposure | (me.spent & Spent.Retreat);
  return barred === 0 && !seated && move.kind !== Kind.Shot;
}

/** A half or two thirds of a skill, rounded down. */
function share(me: Fighter, { name, level, skilled }: Ability, sixths: 3 | 4, terms: Terms): number {
  const skill = level + clinchBonus(me, skilled, undefined);
  const label = terms
    ? `${sixths === 3 ? 'half' : 'two thirds'} of ${name} ${level}${skill > level ? ` + ${skill - level} in the clinch` : ''}`
    : '';
  return plus(terms, label, Math.floor((skill * sixths) / 6) | 0, 'B2');
}

function handParry(me: Fighter, move: Move, terms: Terms): number {
  const { artParry, brawlParry, dx } = me.profile;
  const brawl = !move.weapon || (move.kind !== Kind.Shot && move.least === 0) ? brawlParry : undefined;
  const skill = brawl && brawl.level > (artParry?.level ?? 0) ? brawl : artParry;
  const trained = skill && share(me, skill, 4, undefined) >= dx >> 1;
  const base = trained ? share(me, skill, 4, terms) : plus(terms, 'half of DX', dx >> 1, 'B2');
  return base + minus(terms, 'bare hand against a swing', move.swung ? 3 : 0, 'M13');
}

function weaponParry(me: Fighter, weapon: Weapon, terms: Terms): number {
  return (
    share(me, weapon.skill, weapon.parrySixths, terms) + plus(terms, weapon.name, weapon.parryBonus, 'B2')
  );
}

function baseLevel(me: Fighter, guard: Guard, move: Move, terms: Terms): number {
  if (guard === Guard.Dodge)
    return plus(terms, hasStatus(me, Status.Reeling) ? 'half of Move' : 'Move', moveOf(me), 'B2');
  if (guard === Guard.Block) {
    return (
      share(me, me.profile.shieldSkill as Ability, 3, terms) +
      minus(terms, 'flail', isFlail(move) ? 2 : 0, 'B2')
    );
  }
  const weapon = parryingWeapon(me, guard);
  const thrown = move.thrown ? (move.weapon?.skillName === 'knife' ? 2 : 1) : 0;
  return (
    (weapon ? weaponParry(me, weapon, terms) : handParry(me, move, terms)) +
    minus(terms, 'flail', isFlail(move) ? 4 : 0, 'B2') +
    minus(terms, 'thrown weapon', thrown, 'B2') +
    minus(terms, 'large shield', hasLargeShield(me) ? 1 : 0, 'B3')
  );
}

/** An active defense, without PD, a retreat, or the attacker's feint or counter. */
export function guardLevel(me: Fighter, guard: Guard, move: Move, terms?: Terms): number {
  const { status } = me;
  const holding = guard === Guard.Hand && (freeHands(me) & ~me.exposure) === 0;
  return (
    baseLevel(me, guard, move, terms) +
    plus(terms, 'Combat Reflexes', me.profile.entry.combat_reflexes ? 1 : 0, 'B2') +
    plus(terms, 'all-out defense', status & Status.GuardBonus ? me.rules.all_out_defense : 0, 'M43') +
    defenseStance(me, holding, terms) +
    minus(terms, 'stunned', status & Status.Stunned ? 4 : 0, 'B5') +
    minus(terms, 'off balance', status & Status.OffBalance ? 2 : 0, 'B8') +
    plus(terms, move.label, move.defense, 'M28')
  );
}

export function defenseLevel(me: Fighter, { guard, retreat }: Defense, move: Move, terms?: Terms): number {
  return guardLevel(me, guard, move, terms) + plus(terms, 'retreat', retreat ? 3 : 0, 'A6');
}

/** M10: none against a touch, or a throw from a hold. Against another throw, only the shield's (B9). */
export function passiveDefense(me: Fighter, move: Move, location: Location): number {
  if (move.touch || (move.kind === Kind.Throw && hasStatus(me, Status.Held))) return 0;
  const shield = hasStatus(me, Status.BackTurned) || isCrippled(me, Limb.OffArm) ? 0 : shieldPd(me);
  return shield + (move.kind === Kind.Throw ? 0 : me.profile.protections[3 * location + move.harm].pd);
}

/** The highest of the defenses that `allowed` has a bit for, or none. Ties go in the order of `Guard`. */
export function highestGuard(me: Fighter, move: Move, location: Location, allowed: number): Guard {
  let best = Guard.None;
  let highest = 0;
  for (let guard = Guard.Parry; guard < Guard.None; guard++) {
    if ((allowed & (1 << guard)) === 0 || !canGuard(me, guard, move, location)) continue;
    const level = guardLevel(me, guard, move);
    if (best !== Guard.None && level <= highest) continue;
    best = guard;
    highest = level;
  }
  return best;
}

/** Gives whether the defense is legal, and if so fills it in. */
export function approveDefense(me: Fighter, defense: Defense, move: Move, location: Location): boolean {
  const { guard, retreat, release } = defense;
  if (release && !hasStatus(me, Status.Holding)) return false;
  return imagine(me, () => {
    if (release) clearHold(me);
    if (!canGuard(me, guard, move, location) || (retreat && (guard === Guard.None || !canRetreat(me, move))))
      return false;
    const weapon = parryingWeapon(me, guard);
    defense.level = guard === Guard.None ? 0 : defenseLevel(me, defense, move);
    defense.pd = passiveDefense(me, move, location);
    defense.cost = guardCost(me, guard) + (retreat ? Spent.Retreat : 0);
    defense.fate = FATE[guard];
    defense.reacts = GUARD_OPTIONS[guard] | (retreat ? React.Retreat : 0);
    const more =
      guard === Guard.Hand ||
      hasGear(me, Gear.Concentrating) ||
      (weapon !== undefined && (!move.weapon || weapon.readyAfterParry > 0 || isOutweighed(weapon, move)));
    defense.extras =
      (release || guard === Guard.None ? Extra.Before : 0) |
      (more ? Extra.After : 0) |
      (retreat ? Extra.Retreat : 0);
    return true;
  });
}

/** B2: a weapon may break on parrying three times its weight. One with no stated weight never does. */
export function isOutweighed(weapon: Weapon, move: Move): boolean {
  const own = weapon.entry.weight ?? 0;
  const other = move.option === Act.Hilt ? 0 : (move.weapon?.entry.weight ?? 0);
  return own > 0 && weapon.breakChance > 0 && other >= 3 * own - 1e-9;
}
