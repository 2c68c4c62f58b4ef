// A decision is worked out once for each situation, and a situation is six whole numbers. To keep that true, it is
// worked out on a scratch pair of fighters that is set up from those numbers alone, never on the fighters in play.

import { greater, lesser, type MenuKey, type Table } from '../../../engine/game.ts';
import type { Location } from '../base/body.ts';
import { Kind, type Move } from '../build/move.ts';
import { counterPenalty, exposureTo } from '../rules/counter.ts';
import { feintEffect } from '../rules/feint.ts';
import { limbsOf } from '../rules/hands.ts';
import { Battlefield, Fighter } from '../state/fighter.ts';
import { type Guard, Occasion } from '../state/plan.ts';
import { Gear, Shift, Spent, Status, WeaponState } from '../state/status.ts';
import { Delay, dutyOf } from './stalling.ts';

const OWN_STATUS = ~(
  Status.Failing |
  Status.Feinting |
  Status.Waited |
  Status.Impaired |
  Status.Exposed |
  Status.Choked |
  Status.Dazed
);
const FOE_STATUS = Status.Posture | Status.Clinch | Status.Pinned;
const FOE_GEAR =
  (WeaponState.OutOfHand << Shift.MainHand) |
  Gear.SidearmDrawn |
  Gear.HeldLimb |
  Gear.HeldThroat |
  Gear.Shield;
const TROUBLED_FOE =
  FOE_STATUS | Status.Stunned | Status.Reeling | Status.AllOutAttack | Status.BackTurned | Status.Blind;
const DEFENDER = OWN_STATUS & ~(Status.Parried | Status.Blind | Status.Rushing);

/**
 * The bits of a status or of gear that a decision depends on. It is no enum, because the bundler does not fold one that
 * is built from another file's, and V8 then looks each member up in a hash table.
 */
export const KeyBits = {
  /** For what is legal: of the fighter's own status, and of the foe's status and gear. */
  OwnStatus: OWN_STATUS,
  FoeStatus: FOE_STATUS,
  FoeGear: FOE_GEAR,
  /** For a tactic that weighs its choices. Each bit more makes more situations to work out. */
  WeighedStatus: OWN_STATUS | Status.Failing,
  TroubledFoeStatus: TROUBLED_FOE,
  TroubledFoeGear: FOE_GEAR | Gear.MainHand | Gear.Crippled | Gear.OffHand,
  WeighedFoeStatus:
    TROUBLED_FOE |
    Status.Failing |
    Status.Cornered |
    Status.Cramped |
    Status.Waiting |
    Status.AllOutDefense |
    Status.OffBalance,
  WeighedFoeGear: ~(Gear.ShieldUnready | Gear.FocusTurns),
  /** For a defense: of the fighter's own status, and of the attacker's. */
  Defender: DEFENDER,
  /** For the level of a defense. */
  Guarding: DEFENDER & ~Status.Waiting,
  Attacker: Status.Posture | Status.AllOutAttack,
  /** For where to aim: of the fighter's own status, and of the foe's status and gear. */
  Aimer: Status.Posture | Status.AllOutAttack | Status.Clinch | Status.Close,
  Aimed: TROUBLED_FOE,
  AimedGear: ~(Gear.Focus | Gear.Reach | Gear.ShieldUnready | (WeaponState.Unready << Shift.MainHand)),
  /** What a fighter has to fight with for the rest of the duel. */
  LastingGear:
    Gear.Crippled |
    Gear.SidearmDrawn |
    Gear.Shield |
    (WeaponState.Gone << Shift.MainHand) |
    (WeaponState.Gone << Shift.OffHand),
} as const;

/** Where each part of a plan's fifth number starts: all else that its legality depends on. */
enum Place {
  Furthest = 1023,
  Combinations = 10,
  Occasion = 12,
  Trigger = 14,
  FoeCombo = 17,
  Margin = 19,
  Defended = 24,
  Limbs = 25,
}

/** Likewise for the sixth: what else a tactic may weigh. */
export enum Detail {
  Impairment = 5,
  Sprained = 9,
  Feint = 12,
  Opening = 16,
  FoeSpent = 19,
  FoeCannotCounter = 1 << 22,
  FoeShocked = 1 << 23,
  FoeFeinted = 1 << 24,
  /** Its weapon is more than one Ready from being ready. */
  Slow = 1 << 25,
  FoeIdled = 1 << 26,
  /** Someone is down, held, maimed or disarmed. Each way to be so is rare and settles most of the choice, so less else is told apart. */
  Troubled = 1 << 27,
  Duty = 28,
  /** The shock and the lasting injury. */
  Hurt = (1 << Detail.Feint) - 1,
}

const TROUBLED_STATUS = Status.Posture | Status.Clinch | Status.BackTurned | Status.Blind;
const TROUBLED_GEAR = Gear.Crippled | ((WeaponState.OutOfHand | WeaponState.Stuck) << Shift.MainHand);

const FAR_FROM_WALL = 1 << 20;
/** A penalty is weighed as the one of these at its index. */
const ROUGH = Uint8Array.of(0, 0, 2, 2, 4, 4, 4, 7);
const rough = (penalty: number): number => ROUGH[lesser(penalty, ROUGH.length - 1)];
const rougher = (penalty: number): number => (penalty >= 3 ? 4 : 0);
const whether = (holds: boolean, bit: number): number => (holds ? bit : 0);

const isSlow = (me: Fighter): boolean =>
  (me.gear & ((WeaponState.Unready | WeaponState.Dropped) << Shift.MainHand)) !== 0 && me.delays[0] > 1;
const spentOf = ({ spent }: Fighter): number =>
  whether((spent & 3) !== 0, 1) |
  whether((spent & (3 * Spent.Block)) !== 0, 2) |
  whether((spent & Spent.Retreat) !== 0, 4);

export function placeOf(me: Fighter, occasion: Occasion): number {
  return (
    lesser(me.field.distance, Place.Furthest) |
    (lesser(me.combinations, 3) << Place.Combinations) |
    (occasion << Place.Occasion)
  );
}

export function counterPlaceOf(me: Fighter, move: Move, weighs: boolean): number {
  const { rules, foe } = me;
  // Margins past the one that the longest counter needs are all alike.
  const margin = greater(0, lesser(me.margin, greater(rules.counter_margin, me.profile.longestCount)));
  const defended = rules.all_out_counters === true && me.spent & Spent.Defended ? 1 : 0;
  const limbs = weighs ? limbsOf(foe, move) : 0;
  return (
    placeOf(me, Occasion.Counter) |
    (me.trigger << Place.Trigger) |
    (foe.combo << Place.FoeCombo) |
    (margin << Place.Margin) |
    (defended << Place.Defended) |
    (limbs << Place.Limbs)
  );
}

export const occasionIn = ({ e }: MenuKey): Occasion => (e >> Place.Occasion) & 3;

/** The same situation, with only what legality depends on. */
export function legalPartOf({ a, b, c, d, e }: MenuKey): MenuKey {
  return {
    a: a & KeyBits.OwnStatus,
    b,
    c: c & KeyBits.FoeStatus,
    d: d & KeyBits.FoeGear,
    e: e & ((1 << Place.Limbs) - 1),
    f: 0,
  };
}

export function detailOf(me: Fighter, occasion: Occasion): number {
  const { foe } = me;
  const isCounter = occasion === Occasion.Counter;
  const shock = me.shock + me.impairment;
  const urgent = whether(isSlow(me), Detail.Slow) | (isCounter ? 0 : dutyOf(me) << Detail.Duty);
  const gearChanges = (me.gear ^ me.profile.gear) | (foe.gear ^ foe.profile.gear);
  if (((me.status | foe.status) & TROUBLED_STATUS) | (gearChanges & TROUBLED_GEAR))
    return Detail.Troubled | urgent | rougher(shock) | (rougher(feintEffect(me)) << Detail.Feint);
  const shared =
    urgent | rough(shock) | (rough(feintEffect(me)) << Detail.Feint) | (spentOf(foe) << Detail.FoeSpent);
  if (isCounter) return shared | (rough(counterPenalty(me)) << Detail.Opening);
  return (
    shared |
    whether(foe.combinations === 0, Detail.FoeCannotCounter) |
    whether(foe.shock >= 3, Detail.FoeShocked) |
    whether(feintEffect(foe) >= 3, Detail.FoeFeinted) |
    whether((foe.delayed & Delay.Idled) !== 0, Detail.FoeIdled)
  );
}

/** The detail with the fighter's exact penalties, for when a plan that suited the rough ones cannot be tried. */
export function exactDetail({ shock, impairment, sprained }: Fighter, detail: number): number {
  return (
    (detail & ~Detail.Hurt) |
    Math.min(31, shock) |
    (impairment << Detail.Impairment) |
    (sprained << Detail.Sprained)
  );
}

/** A defense's third, fifth and sixth numbers. */
export const threatOf = (me: Fighter, move: Move, location: Location): number =>
  (move.index << 4) | location | (lesser(me.combinations, 3) << 22);
export const guardsOf = (me: Fighter, tried: Guard): number =>
  (me.spent & Spent.Guards) |
  (me.exposure << 10) |
  (tried << 15) |
  (lesser(me.field.distance, Place.Furthest) << 18);
export const pressureOf = (me: Fighter, feinted: number): number =>
  (me.foe.gear & KeyBits.LastingGear) |
  whether(feinted + me.opening >= 3, 1 << 3) |
  whether(me.foe.combo !== 0, 1 << 5);

/** An aim's fifth and sixth numbers. `level` has shock and lasting injury taken off. */
export const blowOf = (me: Fighter, move: Move, isHarder: boolean): number =>
  lesser(me.field.distance, move.kind === Kind.Shot ? Place.Furthest : 2) |
  (me.foe.exposure << 10) |
  whether(isHarder, 1 << 15) |
  (move.index << 16);
export const aimDetailOf = (me: Fighter, level: number): number =>
  greater(0, lesser(level, 31)) |
  (rougher(feintEffect(me) + me.foe.opening) << Detail.Feint) |
  whether(me.foe.combinations === 0, Detail.FoeCannotCounter);

/** A pair of fighters to work things out on. */
export class Scratch {
  readonly fighters: readonly Fighter[];

  constructor(inPlay: readonly Fighter[], table: Table) {
    const field = new Battlefield(inPlay[0].field.length);
    const counts = [table.counts[0].slice(), table.counts[1].slice()] as const;
    this.fighters = inPlay.map(
      ({ profile, rules, side }) => new Fighter(profile, rules, field, side, { ...table, counts }),
    );
    for (const me of this.fighters) me.foe = this.fighters[1 - me.side];
  }

  /** Both as they start a duel, but for what is given. */
  pose(
    side: number,
    status: number,
    gear: number,
    foeStatus: number,
    foeGear: number,
    distance: number,
  ): Fighter {
    const me = this.fighters[side];
    const { foe } = me;
    // What the foe's status must hold, given the fighter's.
    const implied =
      (status & Status.Close) |
      whether((status & Status.Held) !== 0, Status.Holding) |
      whether((status & Status.Holding) !== 0, Status.Held);
    me.reset(status, status & Status.Cornered ? 0 : FAR_FROM_WALL);
    foe.reset(foeStatus | implied, foeStatus & Status.Cornered ? 0 : FAR_FROM_WALL);
    me.gear = gear;
    foe.gear = foeGear;
    me.exposure = me.opening = me.combo = foe.exposure = foe.opening = foe.combo = 0;
    me.delays[0] = me.delays[1] = foe.delays[0] = foe.delays[1] = 1;
    me.field.distance = distance;
    return me;
  }

  forPlan(side: number, { a, b, c, d, e, f }: MenuKey): Fighter {
    const me = this.pose(side, a, b, c, d, e & Place.Furthest);
    const { foe } = me;
    me.combinations = (e >> Place.Combinations) & 3;
    me.trigger = (e >> Place.Trigger) & 7;
    me.margin = (e >> Place.Margin) & 31;
    me.spent = whether(((e >> Place.Defended) & 1) === 1, Spent.Defended);
    foe.combo = (e >> Place.FoeCombo) & 3;
    if (((e >> Place.Occasion) & 3) === Occasion.Counter)
      foe.exposure = exposureTo(me.trigger, e >> Place.Limbs);
    me.shock = f & 31;
    me.impairment = (f >> Detail.Impairment) & 15;
    me.sprained = (f >> Detail.Sprained) & 7;
    me.hasRareState = (me.impairment | me.sprained) !== 0;
    if (me.hasRareState) me.status |= Status.Impaired;
    foe.opening = (f >> Detail.Opening) & 7;
    this.addDetail(me, f);
    return me;
  }

  forDefense(
    side: number,
    { a, b, c, d, e, f }: MenuKey,
  ): { me: Fighter; move: Move; location: Location; tried: Guard } {
    const me = this.pose(side, a, b, d, f & KeyBits.LastingGear, e >> 18);
    me.combinations = c >> 22;
    me.spent = e & Spent.Guards;
    me.exposure = (e >> 10) & 31;
    me.opening = whether((f & (1 << 3)) !== 0, 4);
    me.foe.combo = (f >> 5) & 1;
    return { me, move: me.foe.profile.moves[(c & 0x3f_ffff) >> 4], location: c & 15, tried: (e >> 15) & 7 };
  }

  forAim(
    side: number,
    { a, b, c, d, e, f }: MenuKey,
  ): { me: Fighter; move: Move; level: number; isHarder: boolean } {
    const me = this.pose(side, a, b, c, d, e & Place.Furthest);
    me.foe.exposure = (e >> 10) & 31;
    this.addDetail(me, f);
    return { me, move: me.profile.moves[e >> 16], level: f & 31, isHarder: (e & (1 << 15)) !== 0 };
  }

  private addDetail(me: Fighter, detail: number): void {
    const { foe } = me;
    const spent = detail >> Detail.FoeSpent;
    me.feint = (detail >> Detail.Feint) & 15;
    foe.spent =
      (spent & Spent.Parry) |
      whether((spent & 2) !== 0, Spent.Block) |
      whether((spent & 4) !== 0, Spent.Retreat);
    foe.combinations = whether((detail & Detail.FoeCannotCounter) === 0, 1);
  }
}
