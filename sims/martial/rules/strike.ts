// An attack that takes a hit roll, a defense roll and a damage roll (M1).

import { DamageKind, type DiceSet, diceSet } from '../../../engine/game.ts';
import { BODY, isOverTorso, Location, randomLocation } from '../base/body.ts';
import { luckOf } from '../base/odds.ts';
import { isCritical, succeeds } from '../base/rolls.ts';
import { Kind, type Move, MoveFlag, type Weapon } from '../build/move.ts';
import { Harm, type Protection } from '../build/protection.ts';
import { Count } from '../metrics.ts';
import { type Fighter, hasStatus, isLying, setPosture } from '../state/fighter.ts';
import { type Blow, type Defense, Guard, Trigger } from '../state/plan.ts';
import { Posture, Status } from '../state/status.ts';
import { passes, passesDx } from './checks.ts';
import { missTrigger } from './counter.ts';
import { rollCritical } from './criticals.ts';
import { defend } from './defense.ts';
import { spendFeint } from './feint.ts';
import { fumbleMove } from './fumbles.ts';
import { landGrab, landSweep, landThrow } from './grappling.ts';
import { limbsOf } from './hands.ts';
import { knockDown } from './holds.ts';
import { drMetBy, injure, leastDamage, locationOf, wound, woundAside } from './injury.ts';
import { swingsWild } from './modifiers.ts';
import { spendShot, stick, unready } from './weapons.ts';

const SORE_LIMB = diceSet('1d6-2');

/** What making the move costs, whether or not it lands. */
export function commit(me: Fighter, move: Move): void {
  if (move.kind === Kind.Shot) spendShot(me, move, move.weapon as Weapon);
  else if (move.weapon) unready(me, move.weapon, move.ready);
  if (move.jumping) setPosture(me, Posture.Airborne);
}

/** Counts an attack that landed (M4). `before` and `hpBefore` are the status and the HP that the foe had. */
export function concludeHit(me: Fighter, before: number, hpBefore: number): void {
  const { foe } = me;
  const isDown = (foe.status & (Status.Posture | Status.Out)) === Posture.Lying;
  foe.struck = 1;
  me.hits++;
  me.damage.record(DamageKind.Hit, me.side, hpBefore - foe.hp);
  if (isDown && (before & Status.Posture) !== Posture.Lying) me.knockdowns++;
}

/** Its luck is counted in half points, and so only for plain dice. */
function rollDamage(me: Fighter, dice: DiceSet): number {
  const damage = me.damageDice.roll(dice);
  if (dice.twiceMean !== undefined) me.damageLuck = (me.damageLuck + 2 * damage - dice.twiceMean) | 0;
  return damage;
}

/** B10 and B4: a pick sticks in a wound, and Karate on hard armor hurts the striker. */
function afterDamage(me: Fighter, move: Move, protection: Protection, pierced: boolean): void {
  if (move.sticks && pierced) stick(me, move.weapon as Weapon);
  if (move.karate && protection.dr >= 3 && !passes(me, 'hardTarget', me.profile.ht)) {
    woundAside(me, locationOf(limbsOf(me, move), true), Harm.Crushing, me.dice.roll(SORE_LIMB));
  }
}

/** What a blow that lands does. */
export function land(
  me: Fighter,
  blow: Blow,
  protection: Protection,
  critical: boolean,
  feinted: number,
): void {
  // A fumbled defense may have ended the duel already.
  if (me.foe.out) return;
  if (blow.move.kind === Kind.Sweep) landSweep(me, blow, feinted);
  else if (blow.move.kind === Kind.Throw) landThrow(me, feinted);
  else if (blow.move.kind === Kind.Grapple) landGrab(me, blow);
  else dealDamage(me, blow, protection, critical, feinted);
}

/** Damage with what may change it: the critical table, half range, an armor divisor, and the move's own effects. */
function dealDamage(
  me: Fighter,
  { move, dice }: Blow,
  protection: Protection,
  critical: boolean,
  feinted: number,
): void {
  const { foe } = me;
  const row = critical && me.rules.critical_tables ? rollCritical(me, protection) : undefined;
  if (row?.injury) {
    injure(foe, row.injury);
    return;
  }
  const halved = move.kind === Kind.Shot && me.field.distance > move.halfRange ? 1 : 0;
  const dr = drMetBy(foe, move, row?.ignoresArmor ? protection.innateDr : protection.dr);
  const damage = leastDamage(move.harm, rollDamage(me, dice) >> halved) * (row?.times ?? 1);
  wound(foe, protection, damage, dr, true, feinted);
  if (!foe.out) row?.effect?.(foe, BODY[protection.location].limb);
  if (!foe.out) afterDamage(me, move, protection, damage > dr);
}

/** A10: a second, different defense. Gives the attack's fate. */
function defendAgain(me: Fighter, blow: Blow, location: Location, tried: Guard, feinted: number): Count {
  if (tried === Guard.None || me.out) return Count.Landed;
  const defense = me.tactic.defend(blow, location, tried, feinted);
  return defense.guard !== Guard.None && defend(me, defense, blow.move, feinted)
    ? defense.fate
    : Count.Landed;
}

/** M28: spent on an active defense, a feint and the move's own modifier lower resistance by 5 at most. */
function carriedOver(defense: Defense, move: Move, feinted: number): number {
  return defense.guard === Guard.None ? feinted : Math.max(0, Math.min(5, feinted - move.defense));
}

function mishap(me: Fighter, move: Move, roll: number, fumbled: boolean): void {
  if (fumbled) me.counts[Count.Fumbles]++;
  if (move.kind === Kind.Throw && roll >= 17) knockDown(me);
  else if (fumbled && me.rules.critical_tables) fumbleMove(me, move);
  if (move.fallsOnMiss && !me.out && !isLying(me) && !passesDx(me, 'missedKick')) knockDown(me);
}

/** M25: a miss may earn the foe a counter. */
export function miss(me: Fighter, move: Move, roll: number, target: number): Count {
  const { foe } = me;
  const trigger = missTrigger(roll, target);
  const fumbled = trigger === Trigger.Fumble;
  if (fumbled || (move.flags & MoveFlag.FallsOnMiss) !== 0) mishap(me, move, roll, fumbled);
  foe.trigger = trigger;
  foe.margin = roll - target;
  return Count.Missed;
}

function wildLocation(me: Fighter, blow: Blow): Location {
  if (!swingsWild(me, blow.move)) return blow.location;
  const location = randomLocation(me.dice.roll3d6());
  me.narrator?.tell('randomLocation', location);
  return location;
}

/** B6: a miss by 1 on the head, the brain or the vitals hits the torso. */
export function hitsTorsoInstead(me: Fighter, blow: Blow, roll: number, target: number): boolean {
  return roll === target + 1 && isOverTorso(blow.location) && roll < 17 && !swingsWild(me, blow.move);
}

/**
 * Gives the attack's fate. If it has not landed, the foe's `trigger` and `margin` say what counter it has earned.
 *
 * In one piece on purpose. V8 never inlines a function this long, so it has its own allowance for inlining the
 * dice and the wound. Split up, its speed depends on the order in which things happen to be compiled.
 */
export function strike(me: Fighter, blow: Blow, target: number): Count {
  const { foe } = me;
  const { move } = blow;
  let feinted = hasStatus(me, Status.Feinting) ? spendFeint(me) : 0;
  const roll = me.hitDice.roll3d6();
  me.hitLuck = (me.hitLuck + luckOf(roll, target)) | 0;
  me.narrator?.hitRoll(blow, roll, target);
  if (move.flags & MoveFlag.Commits) commit(me, move);
  let { location } = blow;
  if (!succeeds(roll, target)) {
    if (location === Location.Torso || !hitsTorsoInstead(me, blow, roll, target))
      return miss(me, move, roll, target);
    location = Location.Torso;
  }
  if (hasStatus(me, Status.Wild)) location = wildLocation(me, blow);

  const critical = isCritical(roll, target);
  if (critical) {
    me.counts[Count.Criticals]++;
  } else {
    const defense = foe.tactic.defend(blow, location, Guard.None, feinted);
    if (defend(foe, defense, move, feinted)) return defense.fate;
    if (hasStatus(foe, Status.GuardDouble)) {
      const fate = defendAgain(foe, blow, location, defense.guard, feinted);
      if (fate !== Count.Landed) return fate;
    }
    if ((feinted | move.defense) !== 0) feinted = carriedOver(defense, move, feinted);
  }

  // It lands. `feinted` is now the penalty on resisting what comes with it.
  const { status, hp } = foe;
  const protection = foe.profile.protections[(3 * location + move.harm) | 0];
  const unusual = (move.flags & MoveFlag.Lands) | (status & Status.Out);
  if (unusual !== 0 || (critical === true && me.rules.critical_tables === true))
    land(me, blow, protection, critical, feinted);
  else
    wound(foe, protection, leastDamage(move.harm, rollDamage(me, blow.dice)), protection.dr, true, feinted);
  concludeHit(me, status, hp);
  return Count.Landed;
}
