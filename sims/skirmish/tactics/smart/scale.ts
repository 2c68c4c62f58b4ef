import type { Fighter } from '../../fighter.ts';
import type { Profile } from '../../profile.ts';

/** Wounds, or a pool of Armor Points, beyond so many mean sets of damage change no choice, and are left out. */
const MOST_SETS = 6;
/** Purchases tell apart about this many amounts of the loser's health. */
const MOST_BANDS = 24;

/** A fighter's health as a plan sees it: capped, and in bands, so that a plan takes no longer for more wounds. */
export class HealthScale {
  /** By band, from band 0 for a fighter that is out: the most real health in it, and the amount that it is planned as. */
  readonly tops: number[] = [0];
  readonly amounts: number[] = [0];
  /** The fighter with its health capped. */
  readonly spec: Profile['spec'];
  private readonly wounds: number;
  private readonly pool: number;
  /** By real health. */
  private readonly bands: Uint8Array;

  constructor({ spec, wounds, health, reduction }: Profile, foe: Profile) {
    const most = Math.ceil(MOST_SETS * Math.max(1, ...foe.fullKit.weapons.map(({ damage }) => damage.mean)));
    this.wounds = Math.min(wounds, most);
    this.pool = Math.min(health - wounds, most);
    this.spec = {
      ...spec,
      wounds: this.wounds,
      start: spec.start && { ...spec.start, wounds_lost: 0 },
      armor: spec.armor && { ...spec.armor, points: this.pool + reduction },
    };
    this.bands = new Uint8Array(health + 1);
    this.addBands(0, this.wounds, wounds);
    this.addBands(this.wounds, this.pool, health - wounds);
  }

  bandOf({ health }: Fighter): number {
    return this.bands[Math.max(0, health)];
  }

  /** The band that is left of another, after so much damage that does not put the fighter out. */
  bandAfter(band: number, damage: number): number {
    const last = this.amounts.length - 1;
    return Math.max(Math.min(band, 1), band - Math.round((damage * last) / this.amounts[last]));
  }

  /** The amounts of health that values are worked out at. */
  levels(isCoarse: boolean): number[] {
    const { wounds, pool } = this;
    const parts = isCoarse ? 1 : pool > 0 ? 2 : 3;
    const steps = Array.from({ length: parts + 1 }, (_, part) =>
      Math.round(1 + ((wounds - 1) * part) / parts),
    );
    return [...new Set([...steps, wounds + pool])];
  }

  /** For the wounds, or for the pool on top of them. The last band takes all that the cap left out. */
  private addBands(plannedBelow: number, planned: number, real: number): void {
    const { tops, amounts } = this;
    const width = Math.ceil((this.wounds + this.pool) / MOST_BANDS);
    const realBelow = tops[tops.length - 1];
    for (let part = 0; part < planned; part += width) {
      const top = realBelow + (part + width >= planned ? real : part + width);
      this.bands.fill(tops.length, tops[tops.length - 1] + 1, top + 1);
      tops.push(top);
      amounts.push(plannedBelow + Math.min(planned, part + 1 + (width >> 1)));
    }
  }
}
