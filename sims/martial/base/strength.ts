import { type DiceExpression, type DiceSet, diceSet, formatDice, plainDice } from '../../../engine/game.ts';
import type { Damage } from '../notation/damage.ts';

/** B4, from ST 5 to 26, in steps of the ladder 1d, 1d+1, 1d+2, 2d-1, 2d..., where 1d is 0. */
const THRUST = [-5, -4, -3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6];
const SWING = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const [WEAKEST, STRONGEST] = [5, 26];

function basicDamage(base: 'sw' | 'thr', st: number): DiceExpression {
  if (st < WEAKEST) return plainDice(0, 6);
  // The table ends at 26. Past it, both go up a step for every 2 ST.
  const beyond = Math.max(0, st - STRONGEST + 1) >> 1;
  const step = (base === 'sw' ? SWING : THRUST)[Math.min(st, STRONGEST) - WEAKEST] + beyond;
  const more = Math.max(0, step + 1) >> 2;
  return plainDice(1 + more, 6, step - 4 * more);
}

/** Plain d6 join those of ST, so that 1d6+2 and 1d6 are rolled and shown as 2d6+2. */
function withExtraDice({ expression }: DiceSet, extra: DiceExpression['terms']): DiceSet {
  const terms = [...expression.terms, ...extra];
  const counts = terms.map((term) =>
    Number(/^(\d+)d6$/.exec(formatDice({ terms: [term], bonus: 0 }))?.[1] ?? 0),
  );
  const sixes = plainDice(
    counts.reduce((sum, count) => sum + count),
    6,
  );
  return diceSet({
    terms: [...sixes.terms, ...terms.filter((_, at) => counts[at] === 0)],
    bonus: expression.bonus,
  });
}

/**
 * The dice that a damage comes to at a ST. `cap` is B10's maximum damage, and applies if its mean is lower. The extra
 * dice of `sw+1d` do not come from ST, and are added after it.
 */
export function damageAt({ base, dice }: Damage, st: number, cap?: DiceSet): DiceSet {
  const uncapped = base === 'dice' ? diceSet(dice) : diceSet(basicDamage(base, st)).plus(dice.bonus);
  const capped = cap && uncapped.mean > cap.mean ? cap : uncapped;
  return base === 'dice' || dice.terms.length === 0 ? capped : withExtraDice(capped, dice.terms);
}

/** B1: the most load of each encumbrance level, in pounds per point of ST. */
export const LOADS = [2, 4, 6, 12, 20] as const;

/** From 0 (none) to 4; 5 is more than the fighter can carry. */
export function encumbrance(load: number, st: number): number {
  return LOADS.filter((most) => load > most * st + 1e-9).length;
}
