// Taking, keeping and losing a hold (M46 to M53). Knockback and knockdowns (B5) are here too, as they test holds.

import { Limb, type Location } from '../base/body.ts';
import {
  addStatus,
  type Fighter,
  hasStatus,
  isCrippled,
  isLying,
  isOnFeet,
  removeGear,
  removeStatus,
  Shaken,
  setPosture,
} from '../state/fighter.ts';
import { Gear, Posture, Shift, Status } from '../state/status.ts';
import { minus, plus, type Terms } from '../state/terms.ts';
import { passes, passesDx } from './checks.ts';
import { bareHands, grippingHands } from './hands.ts';
import { fall, giveGround, stopWaiting } from './movement.ts';
import { holdBits } from './reach.ts';

/** Ends the fighter's hold, and does no more. */
export function clearHold(me: Fighter): void {
  const { foe } = me;
  removeStatus(me, Status.Holding);
  removeGear(me, Gear.Gripping);
  removeStatus(foe, Status.Held | Status.Pinned | Status.Winded | Status.Choked);
  removeGear(foe, Gear.HeldLimb | Gear.HeldThroat);
}

export function takeHold(me: Fighter, location: Location, hands: number): void {
  const { foe } = me;
  clearHold(me);
  const bare = bareHands(me);
  addStatus(me, Status.Holding);
  me.gear |= (bare === Limb.Arms && hands === 1 ? Limb.OffArm : bare) << Shift.Gripping;
  addStatus(foe, Status.Held);
  foe.gear |= holdBits(location);
  me.narrator?.tell(grippingHands(me) === Limb.Arms ? 'holdsWithBoth' : 'holds', location);
  loseGrip(foe);
}

/** M55: a lying foe is held from kneeling or lower. */
export function followDown(me: Fighter): void {
  if (!hasStatus(me, Status.Holding) || !isOnFeet(me) || !isLying(me.foe)) return;
  setPosture(me, Posture.Kneeling);
  me.narrator?.tell('followsDown');
}

/** A hand that has become useless lets go. */
export function loseGrip(me: Fighter): void {
  if (!hasStatus(me, Status.Holding)) return;
  const left = grippingHands(me) & bareHands(me);
  me.gear = (me.gear & ~Gear.Gripping) | (left << Shift.Gripping);
  if (left === 0) endHold(me, 'holdEnds');
}

/** A14: DX roll or fall. */
export function comeDown(me: Fighter): void {
  if (!hasStatus(me, Status.Airborne)) return;
  setPosture(me, Posture.Standing);
  if (isCrippled(me, Limb.Legs) || !passesDx(me, 'land')) knockDown(me);
}

export function endHold(me: Fighter, how: 'letsGo' | 'holdEnds'): void {
  clearHold(me);
  me.narrator?.tell(how);
  if (hasStatus(me, Status.Held)) return;
  comeDown(me);
  comeDown(me.foe);
}

function strain(knockback: number, falls: boolean, terms: Terms, rule: string): number {
  return minus(terms, 'knockback', knockback, rule) + minus(terms, 'a fall', falls ? 4 : 0, rule);
}

function keepHold(
  me: Fighter,
  check: 'keepHold' | 'keepHeld',
  injury: number,
  knockback: number,
  falls: boolean,
): void {
  const terms: Terms = me.narrator && [];
  const rule = check === 'keepHold' ? 'M48' : 'M50';
  const target =
    plus(terms, 'ST', me.profile.stRoll, 'A15') +
    minus(terms, 'to keep a hold', 2, rule) +
    minus(terms, 'injury', injury, 'M48') +
    strain(knockback, falls, terms, rule) +
    plus(terms, 'both hands', grippingHands(me) === Limb.Arms ? 4 : 0, 'M53');
  me.holdTarget = target;
  me.shaken = knockback === 0 && !falls ? Shaken.Nobody : check === 'keepHold' ? Shaken.Holder : Shaken.Foe;
  // M46: the holder may let go at any time, and so need not be dragged down.
  if (me.tactic.letsGo()) endHold(me, 'letsGo');
  else if (!passes(me, check, target, terms)) endHold(me, 'holdEnds');
}

/** M49, M51: the other fighter bears the one who was hit, or both go down. */
function bearUp(me: Fighter, knockback: number, falls: boolean): void {
  const { foe } = me;
  const terms: Terms = me.narrator && [];
  const [check, rule] = hasStatus(foe, Status.Holding)
    ? (['bearHolder', 'M49'] as const)
    : (['bearHeld', 'M51'] as const);
  const target = plus(terms, 'ST', me.profile.stRoll, 'A15') + strain(knockback, falls, terms, rule);
  if (!hasStatus(me, Status.Airborne) && passes(me, check, target, terms)) {
    if (isLying(foe)) return;
    setPosture(foe, Posture.Airborne);
    foe.narrator?.tell('lifted');
    stopWaiting(foe);
  } else {
    if (!isLying(foe)) fall(foe);
    if (!isLying(me)) fall(me);
  }
}

/** Gives whether a hold has lasted, and so taken the place of the knockback and the fall. */
function testHolds(me: Fighter, injury: number, knockback: number, falls: boolean): boolean {
  const shaken = knockback > 0 || falls;
  // M52: the one who was hit goes first, and the roll against both falling comes once, last.
  if (hasStatus(me, Status.Holding) && (shaken || injury > 0))
    keepHold(me, 'keepHold', injury, knockback, falls);
  if (!shaken) return true;
  if (hasStatus(me, Status.Held)) keepHold(me.foe, 'keepHeld', 0, knockback, falls);
  if (!hasStatus(me, Status.Clinch)) return false;
  bearUp(me.foe, knockback, falls);
  return true;
}

/**
 * Applies knockback and a knockdown, unless a hold takes their place (M48 to M52). Takedowns and throws skip this
 * and call `fall` directly.
 */
export function knockBackOrDown(me: Fighter, injury: number, knockback: number, felled: boolean): void {
  let falls = felled && !isLying(me);
  if (hasStatus(me, Status.Clinch) && testHolds(me, injury, knockback, falls)) return;
  if (knockback > 0) {
    const hexes = giveGround(me, knockback);
    me.narrator?.tell('knockedBack', hexes);
    falls ||= !isLying(me) && !passesDx(me, 'knockback');
  }
  if (falls && !isLying(me)) fall(me);
}

/** A knockdown with no knockback. A hold may still keep the fighter up. */
export function knockDown(me: Fighter): void {
  knockBackOrDown(me, 0, 0, true);
}
