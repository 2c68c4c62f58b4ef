// The rolls of a quick contest, and who wins it (M11, M26, A8).

import { type ContestRoll, isCritical, isCriticalDefense, isFumble, marginOf } from '../base/rolls.ts';
import { Kind, type Weapon } from '../build/move.ts';
import type { Ability } from '../build/training.ts';
import type { Fighter } from '../state/fighter.ts';
import { hasStatus } from '../state/fighter.ts';
import { Trigger } from '../state/plan.ts';
import { Spent, Status } from '../state/status.ts';
import { minus, plus, type Terms } from '../state/terms.ts';
import { missTrigger } from './counter.ts';
import { armsFor, hasShield, isInHand, mainWeapon, uselessLimbs } from './hands.ts';
import { clinchBonus, dxPenalty, resistancePenalty, stModifier, weightBonus } from './modifiers.ts';

const higher = (one: Ability, other: Ability | undefined): Ability =>
  other && other.level > one.level ? other : one;

/** An arm that is held (M46), or whose attack is being countered (M23), resists no feint. */
function skillWith(me: Fighter, weapon: Weapon | undefined): Ability | undefined {
  const isFree = isInHand(me, weapon) && (armsFor(me, weapon) & (uselessLimbs(me) | me.exposure)) === 0;
  return isFree ? weapon.skill : undefined;
}

function modifiersOf(me: Fighter, { name, skilled }: Ability, terms: Terms): number {
  if (name === 'HT') return 0;
  return clinchBonus(me, skilled, terms) + (name === 'ST' ? stModifier : dxPenalty)(me, terms);
}

/** What the fighter resists this kind of move with. After an all-out attack, no skill (M39). */
export function resistingAbility(me: Fighter, kind: Kind): Ability {
  const { profile } = me;
  const { st, dx, ht } = profile.attributes;
  const reckless = hasStatus(me, Status.AllOutAttack);
  if (kind === Kind.Choke) return ht;
  if (kind === Kind.Pin) return st;
  if (kind === Kind.Takedown || kind === Kind.Sweep) {
    // The best as they stand now: a shield lowers all but ST, and a clinch raises only a skill.
    const abilities = [st, dx, ...(reckless || !profile.wrestling ? [] : [profile.wrestling])];
    const now = (one: Ability): number => one.level + modifiersOf(me, one, undefined);
    return abilities.reduce((best, one) => (now(one) > now(best) ? one : best));
  }
  if (reckless) return dx;
  if (kind === Kind.Slam) return profile.agility;
  const main = mainWeapon(me);
  if (kind === Kind.Disarm) return isInHand(me, main) ? main.skill : dx;
  const weapon = skillWith(me, main);
  const offHand = skillWith(me, profile.offHand);
  return higher(
    higher(higher(profile.unarmed, weapon), offHand),
    hasShield(me) ? profile.shieldSkill : undefined,
  );
}

export function resistance(me: Fighter, kind: Kind, feinted: number, terms?: Terms): number {
  const ability = resistingAbility(me, kind);
  return (
    plus(terms, ability.name, ability.level, kind === Kind.Feint ? 'B3' : 'B9') +
    modifiersOf(me, ability, terms) +
    (kind === Kind.Pin ? weightBonus(me, terms) : 0) +
    resistancePenalty(me, feinted, terms)
  );
}

/** A20: a contest has criticals only where it stands for a hit roll and a defense roll. */
const hasCriticals = (kind: Kind): boolean => kind > Kind.Grapple && kind !== Kind.Feint;

export function attackingRoll(kind: Kind, roll: number, target: number): ContestRoll {
  return { margin: marginOf(roll, target), critical: hasCriticals(kind) && isCritical(roll, target) };
}

export function resistingRoll(kind: Kind, roll: number, target: number): ContestRoll {
  return { margin: marginOf(roll, target), critical: hasCriticals(kind) && isCriticalDefense(roll) };
}

/** The foe's side of a quick contest. */
export function rollResistance(me: Fighter, kind: Kind, feinted: number, lowered = 0): ContestRoll {
  const terms: Terms = me.narrator && [];
  const target = resistance(me, kind, feinted, terms) + minus(terms, 'both over 14', lowered, 'B1');
  if (me.rules.all_out_counters === true && resistingAbility(me, kind).skilled) me.spent |= Spent.Defended;
  const result = resistingRoll(kind, me.defenseDice.roll3d6(), target);
  me.narrator?.resistance(target, result, terms);
  return result;
}

/** A8: the initiator must succeed and win. Gives its margin, or -1 if it has not won. */
export function winningMargin(own: number, other: number): number {
  return own < 0 || own <= other ? -1 : own - Math.max(0, other);
}

/** A8: a defender who succeeds and wins has the difference as its margin. Otherwise 0. */
function defendersMargin(own: number, other: number): number {
  return other < 0 ? 0 : Math.max(0, other - own);
}

/** B1: in a regular contest between two who are over 14, both are lowered until the higher is 14. */
export function evenedOut(me: Fighter, kind: Kind, target: number, feinted: number): number {
  const against = kind === Kind.Pin ? resistance(me.foe, kind, feinted) : 0;
  return Math.min(target, against) > 14 ? Math.max(target, against) - 14 : 0;
}

/** The attacker's margin, or -1 if it has not won. */
function attackersMargin(kind: Kind, own: number, other: number): number {
  // B9: a pin is a regular contest, so one side must succeed and the other fail. In a slam, a tie hits.
  if (kind === Kind.Pin && other >= 0) return -1;
  return kind === Kind.Slam && own >= 0 && own === other ? 0 : winningMargin(own, other);
}

/** How a contest came out. */
export interface Verdict {
  /** The attacker's margin, or -1 if it has not won. */
  readonly margin: number;
  /** If it has not: what that offers the defender, and whether the defender has won outright. */
  readonly trigger: Trigger;
  readonly lostBy: number;
  readonly isLost: boolean;
}

/** A20: the attacker's critical wins, whatever `other` is. Otherwise the defender's 3 or 4 wins. */
export function judge(kind: Kind, roll: number, target: number, other: ContestRoll): Verdict {
  const own = attackingRoll(kind, roll, target);
  const margin = own.critical
    ? own.margin
    : other.critical
      ? -1
      : attackersMargin(kind, own.margin, other.margin);
  // Where both succeed, nobody has won a regular contest.
  const lostBy = kind === Kind.Pin && own.margin >= 0 ? 0 : defendersMargin(own.margin, other.margin);
  const isLost = lostBy > 0 || other.critical;
  if (kind === Kind.Feint) return { margin, trigger: Trigger.Feint, lostBy, isLost };
  // M11: the contest is the hit roll too, so failing it is a miss (M25) unless the foe has won outright (M24).
  if (own.margin < 0 && (!isLost || isFumble(roll, target)))
    return { margin, trigger: missTrigger(roll, target), lostBy: roll - target, isLost };
  return { margin, trigger: other.critical ? Trigger.CriticalContest : Trigger.Contest, lostBy, isLost };
}
