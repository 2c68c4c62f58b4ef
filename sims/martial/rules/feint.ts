// The feint effect (M26 to M31).

import { Location } from '../base/body.ts';
import type { Move } from '../build/move.ts';
import type { Fighter } from '../state/fighter.ts';
import { addStatus, hasStatus, removeStatus } from '../state/fighter.ts';
import { Guard } from '../state/plan.ts';
import { Status } from '../state/status.ts';
import { passes } from './checks.ts';
import { guardCost, highestGuard } from './guards.ts';

/** M29: the largest applies. */
export function feintEffect(me: Fighter): number {
  return Math.max(me.feint, me.newFeint);
}

/** M27, M29: the next attack uses up every effect. */
export function spendFeint(me: Fighter): number {
  const effect = feintEffect(me);
  me.feint = me.newFeint = me.foe.drawn = 0;
  removeStatus(me, Status.Feinting);
  return effect;
}

/** M27: at the end of a sub-turn, only effects made in it live on. */
export function ageFeint(me: Fighter): void {
  me.feint = me.newFeint;
  me.newFeint = 0;
  if (me.feint === 0) spendFeint(me);
}

/** M30, M31: the parry or block that the foe would have used is wasted, and is missing against the follow-up. */
export function drawGuard(foe: Fighter, move: Move): void {
  const guard = highestGuard(foe, move, Location.Torso, ~(1 << Guard.Dodge));
  foe.drawn = guard === Guard.None || passes(foe, 'feinted', foe.profile.will) ? 0 : guardCost(foe, guard);
  foe.spent += foe.drawn;
  if (foe.drawn !== 0) foe.narrator?.tell('wastes', guard === Guard.Block ? 'block' : 'parry');
}

export function gainFeint(me: Fighter, move: Move, margin: number): void {
  const { foe } = me;
  const effect = hasStatus(foe, Status.Exposed) ? 2 * margin : margin;
  if (effect === 0) return;
  // Made out of turn, it has only the coming sub-turn to run.
  if (foe.exposure === 0 ? !me.isTakingWaitingAction : foe.isTakingWaitingAction)
    me.newFeint = Math.max(me.newFeint, effect);
  else me.feint = Math.max(me.feint, effect);
  addStatus(me, Status.Feinting);
  me.narrator?.tell('feintEffect', effect);
  if (me.rules.feints_draw_guards) drawGuard(foe, move);
}
