import { LIMITS } from '../limits.ts';
import { foldText, quote, TextError } from '../typed-text.ts';
import { type DiceExpression, DiceSet } from './dice-set.ts';

const EXPRESSION = /^(?:(\d*) ?d(\d*)(?: ?([+-]) ?(\d+))?|([+-]?\d+))$/;

/** Reads `2d6+1`, `D3`, `1d-2` (six-sided) or a flat `4`. */
export function parseDice(text: string): DiceExpression {
  const match = EXPRESSION.exec(foldText(text).toLowerCase());
  if (!match || match[0] === 'd') {
    throw new TextError(`${quote(text)} is not a dice expression`, 'Write it like 2d6, 1d6+2 or d3.');
  }
  const [, count, faces, sign, size, flat] = match;
  const dice: DiceExpression =
    flat === undefined
      ? {
          count: Number(count || 1),
          faces: Number(faces || 6),
          bonus: Number(`${sign ?? ''}${size ?? 0}`) || 0,
        }
      : { count: 0, faces: 6, bonus: Number(flat) || 0 };
  if (dice.count > LIMITS.dice) {
    throw new TextError(`${quote(text)} has too many dice`, `Roll at most ${LIMITS.dice}.`);
  }
  if (dice.faces < 2 || dice.faces > LIMITS.faces) {
    throw new TextError(`${quote(text)} names no real die`, `A die has 2 to ${LIMITS.faces} faces.`);
  }
  if (Math.abs(dice.bonus) > LIMITS.bonus) {
    throw new TextError(
      `the bonus of ${quote(text)} is too large`,
      `Keep it within ${LIMITS.bonus} either way.`,
    );
  }
  return dice;
}

/** An expression such as `2d6+1`, ready to roll. */
export function diceSet(text: string): DiceSet {
  const { count, faces, bonus } = parseDice(text);
  return new DiceSet(count, faces, bonus);
}
