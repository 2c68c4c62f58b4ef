// The defense roll (M7 to M13).

import { Limb } from '../base/body.ts';
import { luckOf } from '../base/odds.ts';
import { succeeds, Target } from '../base/rolls.ts';
import { Kind, type Move, type Weapon } from '../build/move.ts';
import { Act } from '../options.ts';
import type { Fighter } from '../state/fighter.ts';
import { addGear, addStatus, hasGear, hasStatus } from '../state/fighter.ts';
import { Defense, Extra, Guard, Trigger } from '../state/plan.ts';
import { Gear, Spent, Status } from '../state/status.ts';
import { minus, type Terms } from '../state/terms.ts';
import { passes } from './checks.ts';
import { testConcentration } from './concentration.ts';
import { defenseTrigger } from './counter.ts';
import { fumbleUnarmed, fumbleWeapon } from './fumbles.ts';
import { defenseLevel, isOutweighed, parryingWeapon } from './guards.ts';
import { bareHands, limbsOf } from './hands.ts';
import { endHold, knockDown } from './holds.ts';
import { locationOf, woundAside } from './injury.ts';
import { moveLevel } from './modifiers.ts';
import { giveGround } from './movement.ts';
import { breakWeapon, unready } from './weapons.ts';

export const firstStrike = (weapon: Weapon): Move =>
  weapon.attacks.find(({ kind }) => kind === Kind.Strike) as Move;

/** M12: the weapon that stopped a bare limb may wound it. */
export function limbWoundTarget(me: Fighter, weapon: Weapon, move: Move, terms: Terms): number {
  return (
    moveLevel(me, firstStrike(weapon), terms) +
    minus(terms, "the foe's unarmed skill", move.skilled ? 4 : 0, 'M12')
  );
}

function woundLimb(me: Fighter, weapon: Weapon, move: Move): void {
  const { foe } = me;
  const terms: Terms = me.narrator && [];
  const target = limbWoundTarget(me, weapon, move, terms);
  if (target < Target.Least || !passes(me, 'woundLimb', target, terms)) return;
  const strike = firstStrike(weapon);
  woundAside(foe, locationOf(limbsOf(foe, move), false), strike.harm, me.dice.roll(strike.dice), strike);
}

function afterDefense(me: Fighter, guard: Guard, move: Move, stopped: boolean): void {
  const weapon = parryingWeapon(me, guard);
  if (hasGear(me, Gear.Concentrating)) testConcentration(me, 0);
  if (guard === Guard.Hand && stopped && move.kind !== Kind.Shot) addStatus(me, Status.Parried);
  if (!weapon) return;
  unready(me, weapon, weapon.readyAfterParry);
  if (stopped && !move.weapon) woundLimb(me, weapon, move);
  if (stopped && isOutweighed(weapon, move)) {
    const breaks = me.dice.die(6) <= weapon.breakChance;
    me.narrator?.tell('outweighed', weapon.breakChance);
    if (breaks) breakWeapon(me, weapon);
  }
}

/** B2: a defense roll of 17 or 18. */
function fumbleDefense(me: Fighter, guard: Guard): void {
  const weapon = parryingWeapon(me, guard);
  if (weapon) fumbleWeapon(me, weapon, firstStrike(weapon));
  else if (guard === Guard.Dodge) knockDown(me);
  else if (guard === Guard.Block) {
    addGear(me, Gear.ShieldUnready);
    me.narrator?.tell('shieldSlips');
  } else {
    const punch = me.profile.moves.find(({ option }) => option === Act.Punch);
    fumbleUnarmed(me, bareHands(me) & Limb.WeaponArm || Limb.OffArm, punch?.dice);
  }
}

/** M9: it never fumbles, and offers no counter. With no PD there is no roll. */
function defendPassively(me: Fighter, defense: Defense): boolean {
  me.trigger = Trigger.Defense;
  me.margin = 0;
  return defense.pd > 0 && passes(me, 'passive', defense.pd);
}

/** A14: a holder who was airborne comes down as it lets go, and defends as it lands. */
function releasing(me: Fighter, defense: Defense, move: Move): Defense {
  const wasAirborne = hasStatus(me, Status.Airborne);
  endHold(me, 'letsGo');
  if (!wasAirborne || defense.guard === Guard.None) return defense;
  return Object.assign(new Defense(defense.guard), defense, { level: defenseLevel(me, defense, move) });
}

/** Gives whether the attack was stopped, and if so leaves in `trigger` and `margin` how well (M8, M20). */
export function defend(me: Fighter, chosen: Defense, move: Move, feinted: number): boolean {
  const { extras } = chosen;
  let defense = chosen;
  if (extras & Extra.Before) {
    if (chosen.release) defense = releasing(me, chosen, move);
    if (defense.guard === Guard.None) return defendPassively(me, defense) === true;
  }
  me.spent = (me.spent + defense.cost) | Spent.Defended;
  const level = (defense.level - feinted - me.opening) | 0;
  const roll = me.defenseDice.roll3d6();
  const stopped = succeeds(roll, (level + defense.pd) | 0);
  me.defenseLuck = (me.defenseLuck + luckOf(roll, (level + defense.pd) | 0)) | 0;
  me.narrator?.defense(defense, move, feinted, roll);
  // One whom a grab catches has not got away.
  if (extras & Extra.Retreat && (stopped || move.kind !== Kind.Grapple)) giveGround(me, 1);
  if (extras & Extra.After) afterDefense(me, defense.guard, move, stopped);
  if (me.rules.critical_tables === true && roll >= 17) fumbleDefense(me, defense.guard);
  if (!stopped) return false;
  me.trigger = defenseTrigger(roll);
  me.margin = level - roll;
  return true;
}
