import { type Field, yardsBetween } from '../field/field.ts';
import { Length, Ray, Spot } from '../field/ray.ts';
import { Fighter } from '../fighter.ts';
import { Buy } from '../options.ts';
import { profileOf } from '../profile.ts';
import type { SkirmishSetup } from '../setup.ts';
import { Id } from '../setup.ts';

/** S2: a piece of terrain as the loser of an exchange, so that the combat rules need no second form for it. */
export class Scenery {
  private readonly field: Field;
  private readonly standIn: Fighter;
  private readonly ray = new Ray();
  private readonly spot = new Spot();
  private piece = 0;

  constructor(field: Field, setup: SkirmishSetup) {
    const [{ post, profile, tactic, counts, usage }] = field.fighters;
    const { name, wounds, weapon } = profile.spec;
    // A list's conditions may ask about it, and must not find the first fighter's numbers.
    const inert = profileOf(
      {
        name,
        wounds,
        weapon_skill: 0,
        move: 0,
        weapon: { ...weapon, reach: 0 },
        tactic: profile.spec.tactic,
      },
      setup,
    );
    const nowhere = { ...post, id: Id.Terrain, name: 'the terrain' };
    this.field = field;
    this.standIn = new Fighter(nowhere, inert, tactic, new Float64Array(counts.length), usage);
  }

  /** The set of pieces that a fighter could strike. */
  inReachOf(fighter: Fighter): number {
    const terrain = this.field.terrain;
    return terrain.around(terrain.standing, fighter, fighter.kit.reach);
  }

  /** The piece that a fighter strikes, as a base just inside the nearest point of it. */
  cast(fighter: Fighter): Fighter {
    const { standIn, ray, spot } = this;
    const terrain = this.field.terrain;
    const inReach = this.inReachOf(fighter);
    const breakable = inReach & terrain.breakable;
    this.piece = terrain.nearest(breakable || inReach, fighter);
    const { x, y, width, height } = terrain.pieces[this.piece];
    spot.x = Math.min(Math.max(fighter.x, x), x + width);
    spot.y = Math.min(Math.max(fighter.y, y), y + height);
    ray.aim(fighter, spot);
    const length = terrain.gapTo(this.piece, fighter) + Length.Base;
    standIn.x = fighter.x + ray.dx * length;
    standIn.y = fighter.y + ray.dy * length;
    standIn.wounds = terrain.wounds[this.piece];
    standIn.setsTaken = standIn.setsSaved = standIn.woundsTaken = 0;
    standIn.exposed = breakable !== 0 ? Buy.Step | Buy.Strike | Buy.Shred | Buy.Prod : Buy.Step;
    fighter.yards[Id.Terrain] = yardsBetween(fighter, standIn);
    return standIn;
  }

  /** Hands the stand-in's wounds back to the piece, which at 0 is gone. */
  settle(): void {
    const { field, piece, standIn } = this;
    field.terrain.wounds[piece] = standIn.wounds;
    if (standIn.wounds > 0 || (field.terrain.breakable & (1 << piece)) === 0) return;
    field.terrain.standing &= ~(1 << piece);
    field.surveyAll();
  }
}
