// What damage does to a fighter (B5, B6).

import { below, greater, lesser } from '../../../engine/game.ts';
import { BODY, Limb, Location } from '../base/body.ts';
import type { Move } from '../build/move.ts';
import { Harm, type Protection, woundAt } from '../build/protection.ts';
import { addStatus, type Fighter, hasGear, hasStatus, isLying } from '../state/fighter.ts';
import { Gear, Status } from '../state/status.ts';
import { plus, type Terms } from '../state/terms.ts';
import { Defeat } from '../ways.ts';
import { passes } from './checks.ts';
import { testConcentration } from './concentration.ts';
import { armsFor, mainWeapon } from './hands.ts';
import { knockBackOrDown, loseGrip } from './holds.ts';
import { resistancePenalty } from './modifiers.ts';
import { drop, unreadyUnbalanced } from './weapons.ts';

/** For a defeat that the failed roll has narrated already. The first way that a fighter goes out counts. */
export function defeat(me: Fighter, how: Defeat): void {
  if (!me.out) me.defeat = how;
  addStatus(me, Status.Out);
}

const DEFEATS = {
  dies: Defeat.Death,
  knockedOut: Defeat.Knockout,
  pinnedOut: Defeat.Pin,
  suffocates: Defeat.Suffocation,
};

export function putOut(me: Fighter, how: keyof typeof DEFEATS): void {
  defeat(me, DEFEATS[how]);
  me.narrator?.tell(how);
}

export function stun(me: Fighter): void {
  if (hasStatus(me, Status.Stunned)) return;
  addStatus(me, Status.Stunned);
  me.stunsTaken++;
  me.narrator?.tell('stunned');
  unreadyUnbalanced(me);
}

function faceDeath(me: Fighter): void {
  const { ht } = me.profile;
  if (me.hp <= -5 * ht) putOut(me, 'dies');
  for (; !me.out && me.hp <= me.deathAt; me.deathAt -= 5)
    if (!passes(me, 'death', ht)) defeat(me, Defeat.Death);
}

/** B5: slow at 3 HP or less, and apt to pass out at 0. */
export function weaken(me: Fighter): void {
  me.status |= (below(me.hp, 4) & Status.Reeling) | (below(me.hp, 1) & Status.Failing);
}

/** What goes with hit points just lost: shock, slowness and death rolls. */
function hurt(me: Fighter, injury: number): void {
  const { hp } = me;
  me.shock += injury & me.profile.pain;
  me.injuryTaken += injury;
  weaken(me);
  if (hp <= me.deathAt) faceDeath(me);
  if (hasGear(me, Gear.Concentrating) && injury > 0 && !me.out) testConcentration(me, injury);
}

/** A lasting penalty to DX (B8). */
export function impair(me: Fighter, penalty: number, sprained = Limb.None): void {
  me.hasRareState = true;
  addStatus(me, Status.Impaired);
  me.impairment = Math.max(me.impairment, penalty);
  me.sprained |= sprained;
}

/** One eye is DX -2; both are DX -10, and every swing is wild (M5). */
export function blind(me: Fighter, eyes: number): void {
  me.eyesLost = Math.min(2, me.eyesLost + eyes);
  impair(me, me.eyesLost === 2 ? 10 : 2);
  if (me.eyesLost === 2) addStatus(me, Status.Blind);
  me.narrator?.tell(me.eyesLost === 2 ? 'blinded' : 'losesEye');
  stun(me);
}

/** Makes a limb useless: for good, or for so many sub-turns. Gives whether the fighter must fall. */
export function disable(me: Fighter, limb: Limb, turns = 0): boolean {
  const place = 31 - Math.clz32(limb);
  if (me.gear & limb && me.numbFor[place] === 0) return false;
  me.narrator?.tell(turns > 0 ? 'numb' : 'crippled', limb);
  for (const weapon of [mainWeapon(me), me.profile.offHand]) {
    if (weapon && armsFor(me, weapon) & limb) drop(me, weapon);
  }
  me.gear |= limb;
  me.numbFor[place] = turns;
  if (turns > 0) impair(me, 0);
  loseGrip(me);
  return limb === Limb.Legs;
}

/** A limb that is crippled already cannot stun again. */
export function cripple(me: Fighter, limb: Limb): boolean {
  const fresh = (me.gear & limb) === 0;
  const falls = disable(me, limb);
  if (fresh) stun(me);
  return falls;
}

/** A roll against what comes with a blow. It is a resistance, so M25 and M28 lower it. */
export function resists(me: Fighter, check: 'knockout' | 'thrown', feinted: number): boolean {
  const terms: Terms = me.narrator && [];
  return passes(
    me,
    check,
    plus(terms, 'HT', me.profile.ht, 'B5') + resistancePenalty(me, feinted, terms),
    terms,
  );
}

/** B6: what a location adds to the injury. Gives whether the fighter must fall. */
function afflict(me: Fighter, protection: Protection, through: number, feinted: number): boolean {
  const { ht } = me.profile;
  const { limb } = BODY[protection.location];
  const injury = woundAt(protection, through, 0);
  if (limb !== Limb.None) return injury > protection.cap && cripple(me, limb);
  const inBrain =
    protection.location === Location.Brain ||
    (protection.location === Location.Eye && protection.harm === Harm.Impaling);
  if (inBrain && 2 * injury > ht) putOut(me, 'knockedOut');
  else if (protection.knocksOut && through >= 0 && !resists(me, 'knockout', feinted))
    defeat(me, Defeat.Knockout);
  if (me.out) return false;
  if (inBrain && 3 * injury > ht) stun(me);
  if (protection.location === Location.Eye && through > 2) blind(me, 1);
  return false;
}

/** The order of play: injury, death rolls, the major wound, then knockback. */
export function wound(
  me: Fighter,
  protection: Protection,
  damage: number,
  dr: number,
  pushes: boolean,
  feinted: number,
): void {
  const { ht } = me.profile;
  const injury = lesser(woundAt(protection, damage, dr), protection.cap);
  me.hp -= injury;
  me.narrator?.wound(protection, damage, dr, injury);
  hurt(me, injury);
  let falls =
    protection.location !== Location.Torso && !me.out && afflict(me, protection, damage - dr, feinted);
  if (me.out) return;
  if (2 * injury > ht) falls = majorWound(me, falls);
  // B5: a hex for each full 8 points, unless it is impaling.
  const knockback = pushes === true ? (damage >> 3) & below(protection.harm, Harm.Impaling) : 0;
  if (falls === true || (knockback | (me.status & Status.Holding)) !== 0)
    knockBackOrDown(me, injury, knockback, falls);
}

/** Gives whether the fighter falls. */
export function majorWound(me: Fighter, falling: boolean): boolean {
  stun(me);
  return falling || (!isLying(me) && !passes(me, 'majorWound', me.profile.ht));
}

/** Injury that no armor or location changes, such as a choke's. */
export function injure(me: Fighter, injury: number): void {
  me.hp -= injury;
  me.narrator?.tell('injured', injury);
  hurt(me, injury);
  if (!me.out) knockBackOrDown(me, injury, 0, 2 * injury > me.profile.ht && majorWound(me, false));
}

/** Where a fighter's own limb is hurt: its arm or leg, or with `tip` its hand or foot. */
export function locationOf(limb: Limb, tip: boolean): Location {
  if (limb === Limb.None) return Location.Torso;
  if (limb === Limb.Legs) return tip ? Location.Foot : Location.Leg;
  if (limb === Limb.OffArm) return tip ? Location.OffHand : Location.OffArm;
  return tip ? Location.Hand : Location.Arm;
}

/** The DR that a move meets, of the `dr` that the fighter has. */
export function drMetBy(me: Fighter, move: Move, dr: number): number {
  const left = move.drAfterDivisor(dr);
  if (left !== dr)
    me.narrator?.tell(
      'armorDivided',
      `${dr} counts as ${left}, by the armor divisor of ${move.armorDivisor}`,
    );
  return left;
}

/** Damage that is no attack's: it meets armor, but knocks nobody back. `by` is the weapon's move, if a weapon did it. */
export function woundAside(me: Fighter, location: Location, harm: Harm, rolled: number, by?: Move): void {
  const protection = me.profile.protections[3 * location + harm];
  const dr = by ? drMetBy(me, by, protection.dr) : protection.dr;
  wound(me, protection, leastDamage(harm, rolled), dr, false, 0);
}

/** B4: before DR, cutting and impaling do at least 1, and crushing 0. */
export function leastDamage(harm: Harm, rolled: number): number {
  return greater(rolled, below(0, harm) & 1);
}
