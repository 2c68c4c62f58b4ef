// The defenses that a fighter may choose from, and the places that it may aim at.
import { LOCATION_NAMES, Location } from '../base/body.ts';
import { Target } from '../base/rolls.ts';
import type { Move } from '../build/move.ts';
import { approveDefense } from '../rules/guards.ts';
import { hitModifier, withWildOrSnapShot } from '../rules/modifiers.ts';
import { canAimAt } from '../rules/reach.ts';
import type { Fighter } from '../state/fighter.ts';
import { Defense, Guard } from '../state/plan.ts';
import { Status } from '../state/status.ts';
import type { Aim } from '../state/tactic.ts';

/** A10: a second defense must be of another kind. Gives a bit for each `Guard` that may be tried. */
export function guardsAfter(tried: Guard): number {
  return ~(tried <= Guard.Hand ? (1 << Guard.Block) - 1 : 1 << tried);
}

/** The last is no active defense. */
export function legalDefenses(me: Fighter, move: Move, location: Location, tried: Guard): Defense[] {
  const defenses: Defense[] = [];
  const offer = (defense: Defense): boolean =>
    approveDefense(me, defense, move, location) && defenses.push(defense) > 0;
  for (const release of me.status & Status.Holding ? [false, true] : [false])
    for (let guard = Guard.Parry; guard < Guard.None; guard++)
      if (guardsAfter(tried) & (1 << guard) && offer(new Defense(guard, false, release)))
        offer(new Defense(guard, true, release));
  offer(new Defense(Guard.None));
  return defenses;
}

/** The first is the usual place. `level` has shock and lasting injury taken off. */
export function legalAims(me: Fighter, move: Move, level: number): Aim[] {
  const usual = hitModifier(me, move, Location.Torso, undefined);
  return LOCATION_NAMES.map(
    (_, location): Aim => ({ location, modifier: hitModifier(me, move, location, undefined) - usual }),
  ).filter(
    ({ location, modifier }) =>
      location === Location.Torso ||
      (canAimAt(me, move, location) && withWildOrSnapShot(me, move, level + modifier) >= Target.Least),
  );
}
