import type { Trace } from '../../../engine/game.ts';
import { type Field, yardsBetween } from '../field/field.ts';
import { Length, Ray, Spot } from '../field/ray.ts';
import { Fighter } from '../fighter.ts';
import * as narrate from '../narration.ts';
import { Buy } from '../options.ts';
import { profileOf } from '../profile.ts';
import { Id, Limit, type SkirmishSetup } from '../setup.ts';

/** A list's conditions may ask about it, and must not find the numbers of the fighter that it is made from. */
function standInFrom({ post, profile, counts }: Fighter, setup: SkirmishSetup): Fighter {
  const { name, weapon, tactic } = profile.spec;
  const inert = {
    name,
    wounds: Limit.Wounds,
    weapon_skill: 0,
    move: 0,
    weapon: { ...weapon, reach: 0 },
    tactic,
  };
  const nowhere = { ...post, id: Id.Terrain, name: 'the terrain' };
  const standIn = new Fighter(nowhere, profileOf(inert, setup), new Float64Array(counts.length));
  standIn.reset();
  return standIn;
}

/** S2: a piece of terrain as the loser of an exchange, so that the combat rules need no second form for it. */
export class Scenery {
  private readonly field: Field;
  private readonly standIn: Fighter;
  private readonly trace: Trace | undefined;
  private readonly ray = new Ray();
  private readonly spot = new Spot();
  private piece = 0;

  constructor(field: Field, setup: SkirmishSetup, trace: Trace | undefined) {
    const [first] = field.fighters;
    this.field = field;
    this.standIn = setup.arena.terrain.length > 0 ? standInFrom(first, setup) : first;
    this.trace = trace;
  }

  /** The set of pieces that a fighter could strike. */
  inReachOf(fighter: Fighter): number {
    const terrain = this.field.terrain;
    return terrain.around(terrain.standing, fighter, fighter.kit.reach);
  }

  /** S2: the nearest piece in reach that has wounds, or failing that the nearest, as a base just inside the nearest point of it. */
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
    standIn.health = breakable !== 0 ? terrain.wounds[this.piece] : Limit.Wounds;
    standIn.exposed = breakable !== 0 ? Buy.Step | Buy.Strike | Buy.Shred : Buy.Step;
    fighter.yards[Id.Terrain] = yardsBetween(fighter, standIn);
    return standIn;
  }

  /** Hands the stand-in's wounds back to the piece, which at 0 is gone. */
  settle(): void {
    const { field, piece, standIn } = this;
    field.terrain.wounds[piece] = standIn.health;
    if (standIn.health > 0) return;
    field.terrain.standing &= ~(1 << piece);
    field.surveyAll();
    this.trace?.(narrate.destroyed(standIn));
  }
}
