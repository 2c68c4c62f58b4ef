import type { Side } from '../../engine/game.ts';
import type { Post } from './field/deployment.ts';
import { Held, type Kit } from './kit.ts';
import { Buy, May } from './options.ts';
import type { Profile } from './profile.ts';
import { Body } from './rules/body.ts';
import { Boons } from './rules/boons.ts';
import type { Usage } from './rules/usage.ts';
import { Id, Save } from './setup.ts';
import type { Tactic } from './tactics/tactic.ts';

/** A fighter as it is now. Sets of fighters are masks of their `bit`. */
export class Fighter extends Body {
  readonly id: number;
  readonly bit: number;
  readonly side: Side;
  readonly name: string;
  readonly profile: Profile;
  readonly skill: number;
  readonly armorSave: number;
  readonly post: Post;
  readonly tactic: Tactic;
  readonly counts: Float64Array;
  readonly usage: Usage;
  /** The gap to each enemy by id, rounded up. */
  readonly yards = new Uint8Array(Id.Terrain + 1);
  /** What it keeps from one exchange to the next, under `boons_last`. */
  readonly boons = new Boons();
  private readonly hasEagerTactic: number;
  private readonly exposedAtFirst: number;
  private readonly eagerAtFirst: number;
  private engagedAtFirst = 0;
  private oppositeAtFirst: number = Id.Nobody;

  kit: Kit;
  shieldSave = 0;
  /** 0 or 1. */
  prone = 0;
  /** Exchanges fought this round (S7). */
  combats = 0;
  /** The purchases that would change something about it (A7), its Armor Points aside. */
  exposed = 0;
  /** 1 if, once engaged, it could do nothing but attack, terrain aside, and its tactic always would. */
  eager = 0;
  /** Bit 0 is prone, bit 1 advantage, and bit 2 helpless. This and the next are kept here because every contest reads them. */
  stance = 0;
  marginRow = 0;
  /** The enemies that it is engaged with. */
  engaged = 0;
  /** The enemy that it stands face to face with, in plain sight. It spares working out who sees whom. */
  opposite: number = Id.Nobody;
  /** Which way it is working round the bases in its path: 1 left, -1 right, 0 neither. */
  detour = 0;
  /** The moves in which bases have held it up since it was last engaged. */
  holdUps = 0;
  /** The last round in which it took a move action, or -1. */
  lastMove = -1;
  /** 1 if its posture, weapons, shield or boons may differ from the start. */
  private altered = 0;

  constructor(post: Post, profile: Profile, tactic: Tactic, counts: Float64Array, usage: Usage) {
    super();
    this.id = post.id;
    this.bit = 1 << post.id;
    this.side = post.side;
    this.name = post.name;
    this.profile = profile;
    this.skill = profile.skill;
    this.armorSave = profile.armorSave;
    this.post = post;
    this.tactic = tactic;
    this.counts = counts;
    this.usage = usage;
    this.kit = profile.fullKit;
    this.hasEagerTactic = +(tactic.eager && (profile.actions & May.Attack) !== 0);
    this.restore();
    this.exposedAtFirst = this.exposed;
    this.eagerAtFirst = this.eager;
  }

  /** Call once, when the field is first surveyed, with the enemy straight ahead in plain sight. */
  startFacing(enemy: Fighter | undefined): void {
    this.engagedAtFirst = this.engaged;
    this.oppositeAtFirst = enemy?.id ?? Id.Nobody;
  }

  reset(): void {
    const { profile, post } = this;
    if (this.altered !== 0) this.restore();
    this.wounds = profile.wounds;
    this.armorPoints = profile.armorPoints;
    this.exposed = this.exposedAtFirst;
    this.eager = this.eagerAtFirst;
    this.engaged = this.engagedAtFirst;
    this.opposite = this.oppositeAtFirst;
    this.detour = 0;
    this.holdUps = 0;
    this.lastMove = -1;
    this.x = post.x;
    this.y = post.y;
    this.facingX = (1 - (this.side << 1)) | 0;
    this.facingY = 0;
  }

  /** Call after any change to its posture, weapons or shield, and when it gains a boon to keep. */
  expose(): void {
    this.altered = 1;
    this.eager = this.prone === 0 && this.kit === this.profile.fullKit ? this.hasEagerTactic : 0;
    this.stance = this.prone | (this.kit.advantage << 1) | (this.kit.helpless << 2);
    this.marginRow = this.usage.margins.rowOf(this.id, this.kit.held);
    this.exposed =
      this.profile.exposed &
      ~(this.prone ? Buy.Cripple : 0) &
      ~(this.kit.held === Held.Nothing ? Buy.Disarm : 0) &
      ~(this.shieldSave === Save.None ? Buy.Cleave : 0);
  }

  private restore(): void {
    this.kit = this.profile.startingKit;
    this.shieldSave = this.profile.shieldSave;
    this.prone = this.profile.startsProne;
    this.boons.clear();
    this.expose();
    this.altered = 0;
  }
}
