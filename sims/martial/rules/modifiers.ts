// The target number of a move. Each modifier is named here once, for play and for the replay alike.

import { BODY, Height, Limb, Location } from '../base/body.ts';
import { Kind, type Move, MoveFlag } from '../build/move.ts';
import { type Fighter, hasGear, hasStatus, isLying, isOnFeet, postureOf } from '../state/fighter.ts';
import type { Blow } from '../state/plan.ts';
import { Exposure, Gear, Posture, postureIndex, Shift, Status } from '../state/status.ts';
import { minus, plus, type Terms } from '../state/terms.ts';
import { armsFor, focusTurnsOf, hasLargeShield, hasShield, limbsOf, mainWeapon, shieldPd } from './hands.ts';

/** B7, in the order of `POSTURES`. Airborne is as kneeling (A14). */
const TO_ATTACK = [0, 2, 2, 2, 4, 4, 2];
const TO_DEFEND = [0, 0, 2, 2, 3, 3, 2];
const TO_BE_SHOT = [0, 2, 2, 2, 4, 4, 2];

const byPosture = (table: readonly number[], me: Fighter): number => table[postureIndex(postureOf(me))];

/** M44, M46 and M56: the largest of the penalties to DX from posture, close combat and a hold. */
function stance(me: Fighter, posture: number, terms: Terms): number {
  if (hasStatus(me, Status.Held) && posture <= 4) return minus(terms, 'held', 4, 'M46');
  if (hasStatus(me, Status.Close) && posture <= 2) return minus(terms, 'close combat', 2, 'M44');
  return minus(terms, 'posture', posture, 'B7');
}

/** Likewise for an active defense. `holding`: it is made with a hand that holds the foe. */
export function defenseStance(me: Fighter, holding: boolean, terms: Terms): number {
  const posture = byPosture(TO_DEFEND, me);
  if (hasStatus(me, Status.Held)) return minus(terms, 'held', 3, 'M46');
  if (holding) return minus(terms, 'holding hand', 3, 'M46');
  if (hasStatus(me, Status.Close) && posture <= 2) return minus(terms, 'close combat', 2, 'M44');
  return minus(terms, 'posture', posture, 'B7');
}

function cramped(me: Fighter, terms: Terms): number {
  return hasStatus(me, Status.Cramped) ? minus(terms, 'shield in close combat', shieldPd(me), 'B9') : 0;
}

/** M56: what lowers a roll based on ST. */
export function stModifier(me: Fighter, terms: Terms): number {
  return stance(me, 0, terms);
}

/** What lowers a roll based on DX that is no hit roll. Posture counts only if it is `attacking`. */
export function dxPenalty(me: Fighter, terms: Terms, attacking = false): number {
  if (!attacking && !hasStatus(me, Status.Close | Status.Impaired)) return 0;
  return (
    stance(me, attacking ? byPosture(TO_ATTACK, me) : 0, terms) +
    cramped(me, terms) +
    minus(terms, 'lasting injury', hasStatus(me, Status.Impaired) ? me.impairment : 0, 'B8')
  );
}

/** M47: added to combat skills. */
export function clinchBonus(me: Fighter, skilled: boolean, terms: Terms): number {
  return skilled && me.status & Status.Clinch
    ? plus(terms, 'stronger in the clinch', me.profile.clinchBonus, 'M47')
    : 0;
}

/** What a resistance roll loses: `feinted` (M27, M28), and 4 after a fumble (M25). */
export function resistancePenalty(me: Fighter, feinted: number, terms: Terms): number {
  return (
    minus(terms, "the foe's feint and move", feinted, 'M28') +
    minus(terms, 'fumbled', me.exposure & Exposure.Fumbled ? 4 : 0, 'M25')
  );
}

/** A7. */
function heightOf(foe: Fighter, location: Location): Height {
  const posture = postureOf(foe);
  if (posture === Posture.Lying || posture === Posture.Crawling) return Height.Low;
  const lowered = posture === Posture.Kneeling || posture === Posture.Sitting ? 1 : 0;
  return Math.max(Height.Low, BODY[location].height - lowered);
}

/** M2: height and location. Neither is ever a bonus. A wild swing falls where it may. */
export function hitModifier(me: Fighter, move: Move, location: Location, terms: Terms): number {
  if (move.kind === Kind.Throw || move.kind > Kind.Grapple || swingsWild(me, move)) return 0;
  const { profile } = me.foe;
  const { toHit, toHitShielded } = BODY[location];
  const slit = location === Location.Eye && profile.training.helmed ? 1 : 0;
  const awkward = move.limb === Limb.Arms ? Height.Low : Height.High;
  const high = move.limb !== Limb.None && isOnFeet(me) && heightOf(me.foe, location) === awkward;
  return (
    plus(terms, 'location', (hasShield(me.foe) ? toHitShielded : toHit) - slit, 'M2') +
    minus(terms, 'height', high ? me.rules.height_penalty : 0, 'M2')
  );
}

/** Whether the move will land on a random location (B3). */
export function swingsWild(me: Fighter, move: Move): boolean {
  return hasStatus(me, Status.Wild) && move.kind <= Kind.Shot;
}

function rangedModifier(me: Fighter, move: Move, terms: Terms): number {
  const { distance } = me.field;
  const aimed = focusTurnsOf(me, Gear.Aiming);
  return (
    minus(terms, 'distance', distance, 'M15') +
    minus(terms, "the foe's posture", byPosture(TO_BE_SHOT, me.foe), 'B7') +
    plus(terms, 'Accuracy', aimed > 0 && distance <= move.halfRange ? move.accuracy : 0, 'M16') +
    plus(terms, 'longer aim', Math.max(0, Math.min(3, aimed - 1)), 'M16')
  );
}

/** B9: +1 for each 10 lb that it outweighs the foe, armor and all. */
export function weightBonus(me: Fighter, terms: Terms): number {
  const pounds = Math.max(0, me.profile.weight - me.foe.profile.weight);
  return plus(terms, 'heavier', Math.floor(pounds / 10) | 0, 'B9');
}

function kindModifier(me: Fighter, move: Move, terms: Terms): number {
  const posture = byPosture(TO_ATTACK, me);
  switch (move.kind) {
    case Kind.Shot:
      return stance(me, posture, terms) + rangedModifier(me, move, terms);
    case Kind.Grapple:
      return stance(me, posture, terms) + plus(terms, 'grapple', isLying(me.foe) ? 6 : 3, 'B9');
    case Kind.Takedown:
      return stance(me, isLying(me) ? 5 : 0, terms);
    case Kind.Pin:
      return stance(me, posture, terms) + weightBonus(me, terms);
    case Kind.Disarm:
      return (
        stance(me, posture, terms) +
        minus(terms, "the weapon's size", mainWeapon(me.foe)?.sizePenalty ?? 0, 'B6')
      );
    default:
      return stance(me, posture, terms);
  }
}

/** The part of a target number that depends only on status, gear and distance. */
export function moveLevel(me: Fighter, move: Move, terms: Terms): number {
  terms?.push(...move.terms);
  const { weapon } = move;
  const swapped = weapon?.hand === Shift.MainHand && armsFor(me, weapon) === Limb.OffArm;
  return (
    move.level +
    minus(
      terms,
      'large shield',
      hasLargeShield(me) && move.kind !== Kind.Pin && move.kind !== Kind.Choke ? 2 : 0,
      'B3',
    ) +
    minus(terms, 'off hand', swapped && !me.profile.entry.ambidexterity ? 4 : 0, 'B3') +
    clinchBonus(me, move.skilled, terms) +
    kindModifier(me, move, terms) +
    cramped(me, terms)
  );
}

export function hitLevel(me: Fighter, blow: Blow, terms?: Terms): number {
  return (
    moveLevel(me, blow.move, terms) +
    hitModifier(me, blow.move, blow.location, terms) +
    plus(terms, 'all-out attack', blow.hitBonus, 'M40')
  );
}

/** M5. */
enum Wild {
  Penalty = 5,
  Most = 9,
}

/** M5 and M18: the rules that look at the target number itself. */
export function withWildOrSnapShot(me: Fighter, move: Move, level: number, terms?: Terms): number {
  const wild = hasStatus(me, Status.Wild);
  let target = level + minus(terms, 'wild swing', wild ? Wild.Penalty : 0, 'M5');
  if (target < move.snapShot && move.kind === Kind.Shot && !hasGear(me, Gear.Aiming)) {
    target += minus(terms, 'snap shot', 4, 'M18');
  }
  return wild ? target + minus(terms, 'at most 9', Math.max(0, target - Wild.Most), 'M5') : target;
}

export function injuryPenalty(me: Fighter, move: Move, terms: Terms): number {
  if (!hasStatus(me, Status.Impaired)) return minus(terms, 'shock', me.shock, 'B5');
  return (
    minus(terms, 'shock', me.shock, 'B5') +
    minus(terms, 'lasting injury', me.impairment + (me.sprained & limbsOf(me, move) ? 3 : 0), 'B8')
  );
}

export function fullTarget(me: Fighter, move: Move, level: number, terms?: Terms): number {
  return withWildOrSnapShot(me, move, level + injuryPenalty(me, move, terms), terms);
}

/** The number to roll against, given the blow's `hitLevel`. */
export function hitTarget(me: Fighter, move: Move, level: number): number {
  const usual = ((me.status & (Status.Wild | Status.Impaired)) | (move.flags & MoveFlag.SnapShot)) === 0;
  return usual ? (level - me.shock) | 0 : fullTarget(me, move, level);
}
