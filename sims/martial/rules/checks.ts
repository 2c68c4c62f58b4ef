import { succeeds } from '../base/rolls.ts';
import { type Check, narrateCheck } from '../narration/checks.ts';
import type { Fighter } from '../state/fighter.ts';
import { minus, plus, type Terms } from '../state/terms.ts';
import { clumsiness } from './modifiers.ts';

/** A roll that only passes or fails. */
export function passes(me: Fighter, check: Check, target: number, terms?: Terms): boolean {
  const passed = me.foresee === undefined ? succeeds(me.dice.roll3d6(), target) : me.foresee(target);
  me.trace?.(narrateCheck(me, check, target, passed, terms));
  return passed;
}

/** A DX roll that is no attack, such as one to stay standing. Shock never lowers it. */
export function rollsDx(me: Fighter, check: Check, penalty = 0): boolean {
  const terms: Terms = me.trace && [];
  const target =
    plus(terms, 'DX', me.profile.dx, 'B1') + clumsiness(me, terms) + minus(terms, 'kicking', penalty, 'B8');
  return passes(me, check, target, terms);
}
