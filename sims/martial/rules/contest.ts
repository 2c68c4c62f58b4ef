// Moves that a quick contest decides (M11, M26, A8).
import { isFumble, marginOf } from '../base/rolls.ts';
import { Kind, type Move } from '../build/move.ts';
import type { Ability } from '../build/training.ts';
import type { Weapon } from '../build/weapon.ts';
import { Count } from '../metrics.ts';
import { narrateContestRoll, narrateResistance } from '../narration/blows.ts';
import type { Fighter } from '../state/fighter.ts';
import { type Blow, Trigger } from '../state/plan.ts';
import { Spent, Status } from '../state/status.ts';
import { plus, type Terms } from '../state/terms.ts';
import { concludeFailure, offerCounter } from './counter.ts';
import { gainFeint, spendFeint } from './feint.ts';
import { attemptPin, landContest, loseTakedown } from './grappling.ts';
import { armsFor, isInHand, mainWeapon, uselessLimbs } from './hands.ts';
import { clinchBonus, clumsiness, hindrance, resistancePenalty, weightBonus } from './modifiers.ts';
import { commit, concludeHit, miss } from './strike.ts';

const higher = (one: Ability, other: Ability | undefined): Ability =>
  other && other.level > one.level ? other : one;

/** An arm that is held (M46), or whose attack is being countered (M23), resists no feint. */
function skillWith(me: Fighter, weapon: Weapon | undefined): Ability | undefined {
  const isFree = isInHand(me, weapon) && (armsFor(me, weapon) & (uselessLimbs(me) | me.exposure)) === 0;
  return isFree ? weapon.skill : undefined;
}

/** What the fighter resists this kind of move with. After an all-out attack, no skill (M39). */
export function resistingAbility(me: Fighter, kind: Kind): Ability {
  const { profile } = me;
  const { st, dx, ht } = profile.attributes;
  const reckless = (me.status & Status.AllOutAttack) !== 0;
  if (kind === Kind.Choke) return ht;
  if (kind === Kind.Pin) return st;
  if (kind === Kind.Takedown || kind === Kind.Sweep) return reckless ? higher(st, dx) : profile.footing;
  if (reckless) return dx;
  if (kind === Kind.Grapple || kind === Kind.Slam) return profile.agility;
  const main = mainWeapon(me);
  if (kind === Kind.Disarm) return isInHand(me, main) ? main.skill : dx;
  const weapon = skillWith(me, main);
  const offHand = skillWith(me, profile.offHand);
  return higher(higher(higher(profile.unarmed, weapon), offHand), profile.shieldSkill);
}

export function resistance(me: Fighter, kind: Kind, feinted: number, terms?: Terms): number {
  const { name, level, skilled } = resistingAbility(me, kind);
  return (
    plus(terms, name, level, kind === Kind.Feint ? 'B3' : 'B9') +
    clinchBonus(me, skilled, terms) +
    (kind === Kind.Choke ? 0 : (name === 'ST' ? hindrance : clumsiness)(me, terms)) +
    (kind === Kind.Pin ? weightBonus(me, terms) : 0) +
    resistancePenalty(me, feinted, terms)
  );
}

/** The foe's side of a quick contest. Gives its margin: below 0 for a failure. */
export function rollResistance(me: Fighter, kind: Kind, feinted: number): number {
  const terms: Terms = me.trace && [];
  const target = resistance(me, kind, feinted, terms);
  if (me.rules.all_out_counters === true && resistingAbility(me, kind).skilled) me.spent |= Spent.Defended;
  const margin = marginOf(me.dice.roll3d6(), target);
  me.trace?.(narrateResistance(me, target, margin, terms));
  return margin;
}

/** A8: the initiator must succeed and win. Gives its margin, or -1 if it has not won. */
export function winningMargin(own: number, other: number): number {
  return own < 0 || own <= other ? -1 : own - Math.max(0, other);
}

/** A8: a defender who succeeds and wins has the difference as its margin. Otherwise 0. */
export function defendersMargin(own: number, other: number): number {
  return other < 0 ? 0 : Math.max(0, other - own);
}

function feint(me: Fighter, move: Move, own: number): void {
  const { foe } = me;
  const other = rollResistance(foe, Kind.Feint, 0);
  me.counts[Count.Feints]++;
  if (winningMargin(own, other) >= 0) {
    gainFeint(me, move, winningMargin(own, other));
  } else {
    foe.trigger = Trigger.Feint;
    foe.margin = defendersMargin(own, other);
    offerCounter(foe, move);
  }
}

export function contest(me: Fighter, blow: Blow, target: number): void {
  const { foe } = me;
  const { move } = blow;
  const feinted = move.kind === Kind.Feint || (me.status & Status.Feinting) === 0 ? 0 : spendFeint(me);
  if (move.kind === Kind.Pin) {
    attemptPin(me, blow, target, feinted);
    return;
  }
  const roll = me.dice.roll3d6();
  const own = marginOf(roll, target);
  me.trace?.(narrateContestRoll(me, blow, target, own));
  if (move.kind === Kind.Feint) {
    feint(me, move, own);
    return;
  }
  commit(me, move);
  const other = rollResistance(foe, move.kind, feinted);
  // B9: in a slam, a tie hits.
  const margin = move.kind === Kind.Slam && own >= 0 && own === other ? 0 : winningMargin(own, other);
  const lostBy = defendersMargin(own, other);
  if (margin >= 0) {
    const { status } = foe;
    landContest(me, blow, margin);
    concludeHit(me, status);
    return;
  }
  if (move.kind === Kind.Takedown && lostBy > 0) loseTakedown(me);
  // M11: the contest is the hit roll too, so failing it is a miss (M25) unless the foe has won outright (M24).
  if (own < 0 && (lostBy === 0 || isFumble(roll, target))) {
    miss(me, move, roll, target);
  } else {
    foe.trigger = Trigger.Contest;
    foe.margin = lostBy;
    concludeFailure(me, move, Count.Resisted);
  }
}
