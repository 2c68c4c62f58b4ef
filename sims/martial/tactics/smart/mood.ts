import { feintEffect } from '../../rules/feint.ts';
import type { Fighter } from '../../state/fighter.ts';
import type { Occasion } from '../../state/plan.ts';

export function moodOf(me: Fighter, _occasion: Occasion): number {
  return feintEffect(me);
}
