import { LIMITS } from '../limits.ts';
import { quote, TextError } from '../typed-text.ts';
import { type DiceExpression, expand, highestFace, keptOf, type Pool } from './notation.ts';
import { depthOf } from './pool.ts';

/**
 * The most multiplications, roughly, that working out an expression's odds may take. That is about a fifth of a
 * second.
 */
const MOST_WORK = 100_000_000;

/** The highest total that a pool can have, and the work of finding the chances of all its totals. */
function sizeOf(pool: Pool): { most: number; totals: number; work: number } {
  const { count, faces, reroll, explode, keep, success } = pool;
  const [depth, keeps] = [depthOf(pool), keptOf(pool)];
  const sides = faces === 'F' ? 3 : faces;
  const values = depth * sides;
  const scores = success ? depth + 1 : values;
  const isFair = !reroll && !explode;
  const adding = keep
    ? (values * keeps * (scores * keeps * (keeps + 8) + 100 * count)) / 2
    : (count * count * scores * (isFair ? 1 : scores)) / 2;
  return {
    most: keeps * depth * (success ? 1 : highestFace(pool)),
    totals: keeps * scores,
    work: adding + (explode ? (values * values) / 2 : 0),
  };
}

export function totalTooLarge(typed: string): TextError {
  return new TextError(
    `${quote(typed)} can come to too much`,
    `Keep its totals within ${LIMITS.diceTotal} either way.`,
  );
}

/** Refuses an expression that is past a limit, without working out its odds. */
export function checkSize(expression: DiceExpression, typed: string): void {
  const { terms, bonus } = expand(expression);
  if (terms.reduce((dice, { of }) => dice + of.count, 0) > LIMITS.dice)
    throw new TextError(`${quote(typed)} has too many dice`, `Roll at most ${LIMITS.dice}.`);
  if (Math.abs(expression.bonus) > LIMITS.bonus) {
    throw new TextError(
      `the bonus of ${quote(typed)} is too large`,
      `Keep it within ${LIMITS.bonus} either way.`,
    );
  }
  let [most, span, work] = [Math.abs(bonus), 0, 0];
  for (const { times, of: pool } of terms) {
    if (depthOf(pool) > LIMITS.explosions)
      throw new TextError(`${quote(typed)} explodes too often`, 'Let at most three faces in four explode.');
    const size = sizeOf(pool);
    work += size.work + span * size.totals;
    most += Math.abs(times) * size.most;
    span += Math.abs(times) * size.totals;
  }
  if (most > LIMITS.diceTotal) throw totalTooLarge(typed);
  if (work > MOST_WORK) {
    throw new TextError(
      `${quote(typed)} has too many outcomes to work out exactly`,
      'Use fewer dice, or dice with fewer faces.',
    );
  }
}
