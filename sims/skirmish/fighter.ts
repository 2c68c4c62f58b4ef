import { type HealthReads, lesser, type Side } from '../../engine/game.ts';
import { Boons } from './boons.ts';
import type { Post } from './field/deployment.ts';
import { Spot } from './field/ray.ts';
import { Held, type Kit } from './kit.ts';
import { Count } from './metrics.ts';
import { Buy } from './options.ts';
import type { Profile } from './profile.ts';
import { Id, Save } from './setup.ts';

/** What has been done to a fighter, damage aside, as the bits of one number. */
export enum Status {
  /** The low bits are a `Held`. */
  Held = 3,
  Prone = 4,
  ShieldDestroyed = 8,
  /** Only where Armor Points are a reduction. A pool of them is part of its health. */
  ArmorDestroyed = 16,
}

/**
 * A fighter as it is now. Sets of fighters are masks of their `bit`. It is a `Spot` first, so that V8 finds its place
 * where it finds any other.
 */
export class Fighter extends Spot {
  /** Its wounds, plus its Armor Points if those are a pool (A8). Damage takes the pool first, so one number tells both. */
  health = 0;
  /** The Armor Points that come off every set of damage, if they are a reduction. */
  reduction = 0;
  readonly woundsAtFirst: number;
  /** Since the last `tally`. A field is cheaper to add to than `counts`. */
  setsSaved = 0;
  woundsTaken = 0;
  damageLuck = 0;
  readonly id: number;
  readonly bit: number;
  readonly side: Side;
  readonly name: string;
  readonly profile: Profile;
  readonly post: Post;
  readonly counts: Float64Array;
  /** Set if the solver needs to know what depends on its health. */
  reads: HealthReads | undefined = undefined;
  /** The gap to each enemy by id, rounded up. */
  readonly yards = new Uint8Array(Id.Terrain + 1);
  /** What it keeps from one exchange to the next, under `boons_last`. */
  readonly boons = new Boons();

  /** Change it with `setStatus`, which keeps the next four in step. */
  status = -1;
  kit: Kit;
  shieldSave = 0;
  /** 0 or 1. */
  prone = 0;
  /** The purchases that would change something about it (A7), a Cleave aside. */
  exposed = 0;
  /** Exchanges fought this round (S7). */
  combats = 0;
  /** The enemies that it is engaged with. */
  engaged = 0;
  /** The enemy that it stands face to face with, in plain sight. It spares working out who sees whom. */
  opposite: number = Id.Nobody;
  /** Which way it is working round the bases in its path: 1 left, -1 right, 0 neither. */
  detour = 0;
  /** The moves in which bases have held it up since it was last engaged. */
  holdUps = 0;
  /** The activations in which it has done nothing since the last contest between any two fighters. */
  waits = 0;
  private engagedAtFirst = 0;
  private oppositeAtFirst: number = Id.Nobody;

  constructor(post: Post, profile: Profile, counts: Float64Array) {
    super();
    this.woundsAtFirst = profile.wounds;
    this.id = post.id;
    this.bit = 1 << post.id;
    this.side = post.side;
    this.name = post.name;
    this.profile = profile;
    this.post = post;
    this.counts = counts;
    this.kit = profile.fullKit;
  }

  get wounds(): number {
    return lesser(this.health, this.woundsAtFirst);
  }

  get armorPoints(): number {
    return this.health - this.wounds + this.reduction;
  }

  /** Call once, when the field is first surveyed, with the enemy straight ahead in plain sight. */
  startFacing(enemy: Fighter | undefined): void {
    this.engagedAtFirst = this.engaged;
    this.oppositeAtFirst = enemy?.id ?? Id.Nobody;
  }

  reset(): void {
    const { profile, post } = this;
    this.setStatus(profile.startingKit.held | (profile.startsProne ? Status.Prone : 0));
    this.boons.clear();
    this.health = profile.health;
    this.engaged = this.engagedAtFirst;
    this.opposite = this.oppositeAtFirst;
    this.combats = this.detour = this.holdUps = this.waits = 0;
    this.x = post.x;
    this.y = post.y;
    this.facingX = (1 - (this.side << 1)) | 0;
    this.facingY = 0;
  }

  setStatus(status: number): void {
    if (status === this.status) return;
    const { profile } = this;
    this.status = status;
    this.kit = profile.kits[status & Status.Held];
    this.prone = status & Status.Prone ? 1 : 0;
    this.shieldSave = status & Status.ShieldDestroyed ? Save.None : profile.shieldSave;
    this.reduction = status & Status.ArmorDestroyed ? 0 : profile.reduction;
    this.exposed =
      Buy.Anything &
      ~(profile.armorSave === Save.None ? Buy.ArmorGap : 0) &
      ~(this.prone ? Buy.Cripple : 0) &
      ~(this.kit.held === Held.Nothing ? Buy.Disarm : 0);
  }

  hold(held: Held): void {
    this.setStatus((this.status & ~Status.Held) | held);
  }

  setProne(isProne: boolean): void {
    this.setStatus(isProne ? this.status | Status.Prone : this.status & ~Status.Prone);
  }

  hasArmorPoints(): boolean {
    const { profile, woundsAtFirst, side } = this;
    if (profile.health === woundsAtFirst) return this.reduction > 0;
    const hasPool = this.health > woundsAtFirst;
    this.reads?.within(side, hasPool ? woundsAtFirst + 1 : 1, hasPool ? Infinity : woundsAtFirst);
    return hasPool;
  }

  /** For the solver, before a set of damage: how much of it is wounds depends on the pool that is left. */
  notePool(): void {
    if (this.hasArmorPoints() && this.reduction === 0)
      this.reads?.within(this.side, this.health, this.health);
  }

  destroyShield(): void {
    this.setStatus(this.status | Status.ShieldDestroyed);
  }

  destroyArmorPoints(): void {
    if (this.reduction > 0) this.setStatus(this.status | Status.ArmorDestroyed);
    else this.reads?.within(this.side, this.health, this.health);
    this.health = this.wounds;
  }

  /** Adds to the counts of its side. */
  tally(): void {
    this.counts[Count.Saved] += this.setsSaved;
    this.counts[Count.Unsaved] -= this.setsSaved;
    this.counts[Count.WoundsTaken] += this.woundsTaken;
    this.counts[Count.DamageLuck] += this.damageLuck;
    this.setsSaved = this.woundsTaken = this.damageLuck = 0;
  }
}
