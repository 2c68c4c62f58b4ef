import { luckOf } from '../base/odds.ts';
import { succeeds } from '../base/rolls.ts';
import type { Fighter } from '../state/fighter.ts';
import type { Check } from '../state/narrator.ts';
import { minus, plus, type Terms } from '../state/terms.ts';
import { dxPenalty } from './modifiers.ts';

/** Rolls 3d6 against `target`, and returns whether it passed. A replay shows the roll in the wording of `check`. */
export function passes(me: Fighter, check: Check, target: number, terms?: Terms): boolean {
  if (me.decideCheck !== undefined) return me.decideCheck(target);
  const roll = me.checkDice.roll3d6();
  const passed = succeeds(roll, target);
  me.checkLuck = (me.checkLuck + luckOf(roll, target)) | 0;
  me.narrator?.check(check, target, passed, terms);
  return passed;
}

/** A DX roll that is no attack, such as one to stay standing. Shock never lowers it. */
export function passesDx(me: Fighter, check: Check, kickPenalty = 0): boolean {
  const terms: Terms = me.narrator && [];
  const target =
    plus(terms, 'DX', me.profile.dx, 'B1') +
    dxPenalty(me, terms) +
    minus(terms, 'kicking', kickPenalty, 'B8');
  return passes(me, check, target, terms);
}
