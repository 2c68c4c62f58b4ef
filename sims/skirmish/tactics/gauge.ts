import type { Profile } from '../profile.ts';
import type { Body } from '../rules/body.ts';

/** A fighter's health, which is its wounds and any pool of Armor Points, read in a few levels. */
export class Gauge {
  readonly fullHealth: number;
  /** Levels run from 0 to one less than this. */
  readonly levels: number;
  /** All ones if Armor Points are a pool, and otherwise 0. */
  private readonly pool: number;
  private readonly shift: number;
  private readonly offset: number;

  /** With more than one level, none holds both a fighter with some of its pool left and one with none. */
  constructor({ wounds, armorPoints }: Profile, pool: boolean, about: number) {
    this.pool = pool ? -1 : 0;
    this.fullHealth = wounds + (armorPoints & this.pool);
    this.shift = about === 1 ? 30 : 32 - Math.clz32(Math.ceil(this.fullHealth / about) - 1);
    this.offset = about === 1 ? 0 : (-wounds & ((1 << this.shift) - 1)) - 1;
    this.levels = ((this.fullHealth + this.offset) >> this.shift) + 1;
  }

  /** For a fighter that is not out. */
  read({ wounds, armorPoints }: Body): number {
    return this.levelOf((wounds + (armorPoints & this.pool)) | 0);
  }

  levelOf(health: number): number {
    return ((health + this.offset) | 0) >> this.shift;
  }

  /** The most health that reads as a level. */
  healthAt(level: number): number {
    return Math.min(this.fullHealth, ((level + 1) << this.shift) - 1 - this.offset);
  }
}
