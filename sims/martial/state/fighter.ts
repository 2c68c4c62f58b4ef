import { type Dice, type Side, streamOf, type Table } from '../../../engine/game.ts';
import type { Limb } from '../base/body.ts';
import type { Profile } from '../build/profile.ts';
import { Count } from '../metrics.ts';
import type { Rules } from '../schema/settings.ts';
import { Defeat } from '../ways.ts';
import type { Narrator } from './narrator.ts';
import { Trigger } from './plan.ts';
import { Gear, Posture, Shift, Status } from './status.ts';
import type { Tactic } from './tactic.ts';

/** The line of hexes (A1). */
export class Battlefield {
  distance = 0;
  round = 0;

  /** A fumble has carried one fighter past the other, so side a is on the right. */
  crossed = false;
  readonly walled: boolean;
  /** Hexes between the walls. */
  readonly length: number;

  constructor(length = Number.POSITIVE_INFINITY) {
    this.walled = Number.isFinite(length);
    this.length = length;
  }
}

/** How the fighter's Combinations stand in this sub-turn (M22). */
export enum Combo {
  Running = 1,
  Interrupted = 2,
}

export enum Shaken {
  Nobody = 0,
  Holder = 1,
  Foe = 2,
}

/** What a fighter is given for all its duels. As a base class it comes first, among the fields quickest to reach. */
class FighterConstants {
  readonly profile: Profile;
  readonly rules: Rules;
  readonly field: Battlefield;
  readonly side: Side;
  /** For what is seldom rolled. */
  readonly dice: Dice;
  /** The streams of its own rolls to hit, to defend or resist, for damage, and for other checks. */
  readonly hitDice: Dice;
  readonly defenseDice: Dice;
  readonly damageDice: Dice;
  readonly checkDice: Dice;
  /** Only in a replay. */
  narrator: Narrator | undefined = undefined;
  readonly counts: Float64Array;
  readonly damage: Table['damage'];

  constructor(profile: Profile, rules: Rules, field: Battlefield, side: Side, table: Table) {
    this.profile = profile;
    this.rules = rules;
    this.field = field;
    this.side = side;
    this.dice = table.dice;
    this.hitDice = streamOf(table.dice, side, 0);
    this.defenseDice = streamOf(table.dice, side, 1);
    this.damageDice = streamOf(table.dice, side, 2);
    this.checkDice = streamOf(table.dice, side, 3);
    this.counts = table.counts[side];
    this.damage = table.damage;
  }
}

/** One fighter in a duel. It is reset in place, and holds only small whole numbers. */
export class Fighter extends FighterConstants {
  foe: Fighter = this;
  /** Set once both fighters are made. */
  tactic!: Tactic;
  /** For one who works out odds: takes the place of each roll that only passes or fails. */
  decideCheck: ((target: number) => boolean) | undefined = undefined;

  hp = 0;

  status = 0;
  gear = 0;
  spent = 0;
  combinations = 0;
  shock = 0;
  /** The HP at which the next death roll is due. */
  deathAt = 0;
  /** Sub-turns that it has put off attacking for. Only tactics read it. */
  delayed = 0;
  /** Hexes behind it. */
  room = 0;

  // These last only while an attack or a counter is being resolved.
  exposure = 0;
  /** The penalty on its active defense against a counter (M24, M25). */
  opening = 0;
  combo = 0;
  trigger = Trigger.Defense;
  margin = 0;
  /** It has failed to stop an attack in the foe's action (M34). */
  struck = 0;
  /** It is taking its waiting action. */
  isTakingWaitingAction = false;
  /** The attack that it faces: the move's index, times 16, plus the location. */
  threat = 0;
  /** While it decides whether to keep a hold: what it would roll against, and who is knocked back or falls. */
  holdTarget = 0;
  shaken = Shaken.Nobody;

  /** The Guard use that a feint has drawn, as `Spent`. It is not renewed while the feint's effect lasts (M31). */
  drawn = 0;
  /** Feint effects that end with its next sub-turn, and those made in this one (M27). */
  feint = 0;
  newFeint = 0;

  // The commonest counts, kept here until `tally` because a field is cheaper to add to.
  hits = 0;
  knockdowns = 0;
  injuryTaken = 0;
  stunsTaken = 0;
  hitLuck = 0;
  defenseLuck = 0;
  damageLuck = 0;
  checkLuck = 0;

  // These are set when the status or the weapon state that reads them is.
  /** Turns until the main and the off-hand weapon are ready. */
  readonly delays = new Int32Array(2);
  defeat = Defeat.Death;
  pinnedFor = 0;
  /** Hexes moved while waiting (M34). */
  strayed = 0;
  /** Injury taken while concentrating (M37). */
  distraction = 0;

  /** Whether anything below has been changed, so that most duels need not reset it. */
  hasRareState = true;
  /** Shots made with the weapon, the sidearm and the off-hand weapon. */
  readonly fired = new Int32Array(3);
  /** Sub-turns until each numb limb recovers, by its bit's place. */
  readonly numbFor = new Int32Array(3);
  /** A lasting penalty to DX, and the `Limb` set that is at -3 (B8). */
  impairment = 0;
  sprained = 0;
  eyesLost = 0;
  fatigue = 0;

  get out(): boolean {
    return (this.status & Status.Out) !== 0;
  }

  reset(status: number, room: number): void {
    const { profile } = this;
    this.hp = profile.hp;

    this.status = status;
    this.gear = profile.gear;
    this.spent = 0;
    this.combinations = profile.combinationUses;
    this.shock = 0;
    this.deathAt = 0 - profile.ht;
    this.room = room;
    this.drawn = this.delayed = 0;
    this.feint = 0;
    this.newFeint = 0;
    if (this.hasRareState === true) this.resetRareState();
  }

  tally(): void {
    const { counts } = this;
    counts[Count.Landed] += this.hits - this.knockdowns;
    counts[Count.Felled] += this.knockdowns;
    counts[Count.InjuryTaken] += this.injuryTaken;
    counts[Count.StunsTaken] += this.stunsTaken;
    counts[Count.HitLuck] += this.hitLuck;
    counts[Count.DefenseLuck] += this.defenseLuck;
    counts[Count.DamageLuck] += this.damageLuck;
    counts[Count.CheckLuck] += this.checkLuck;
    this.hitLuck = this.defenseLuck = this.damageLuck = this.checkLuck = 0;
    this.hits = this.knockdowns = this.injuryTaken = this.stunsTaken = 0;
  }

  private resetRareState(): void {
    this.hasRareState = false;
    for (let at = 0; at < 3; at++) this.fired[at] = this.numbFor[at] = 0;
    this.impairment = this.sprained = this.eyesLost = this.fatigue = 0;
  }
}

export function postureOf(me: Fighter): Posture {
  return me.status & Status.Posture;
}

export function isLying(me: Fighter): boolean {
  return (me.status & Status.Posture) === Posture.Lying;
}

export function isOnFeet(me: Fighter): boolean {
  return (me.status & Status.Posture) <= Posture.Crouching;
}

export function setPosture(me: Fighter, posture: Posture): void {
  me.status = (me.status & ~Status.Posture) | posture;
}

/** Lets `look` move the fighters and change their status and gear, and then undoes it. It must not roll. */
export function imagine<Result>(me: Fighter, look: () => Result): Result {
  const { foe, field, status, gear, spent, exposure, room } = me;
  const { status: foeStatus, gear: foeGear, spent: foeSpent, exposure: foeExposure, room: foeRoom } = foe;
  const { distance } = field;
  const result = look();
  me.status = status;
  me.gear = gear;
  me.spent = spent;
  me.exposure = exposure;
  me.room = room;
  foe.status = foeStatus;
  foe.gear = foeGear;
  foe.spent = foeSpent;
  foe.exposure = foeExposure;
  foe.room = foeRoom;
  field.distance = distance;
  return result;
}

/** Whether it has any of these. */
export function hasStatus(me: Fighter, status: Status): boolean {
  return (me.status & status) !== 0;
}

export function addStatus(me: Fighter, status: Status): void {
  me.status |= status;
}

export function removeStatus(me: Fighter, status: Status): void {
  me.status &= ~status;
}

/** Whether it has any of these. */
export function hasGear(me: Fighter, gear: Gear): boolean {
  return (me.gear & gear) !== 0;
}

export function addGear(me: Fighter, gear: Gear): void {
  me.gear |= gear;
}

export function removeGear(me: Fighter, gear: Gear): void {
  me.gear &= ~gear;
}

/** Or numb (B8). */
export function isCrippled(me: Fighter, limb: Limb): boolean {
  return (me.gear & limb) !== 0;
}

/** M44. */
export function coveredZone(me: Fighter): number {
  return (me.gear & Gear.Cover) >> Shift.Cover;
}
