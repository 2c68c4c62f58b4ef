import { foldText, formatBonus, quote, TextError } from '../../engine/game.ts';
import { Limit } from './setup.ts';

/** A price in combat points: `perYard` times the weapon's Rch, plus `flat`. */
export interface Cost {
  readonly perYard: number;
  readonly flat: number;
}

const COST = /^(?:(\d+)|(?:(\d)[*x×]?)?(?:rch|reach)([+-]\d+)?|(\d+)\+(?:rch|reach))$/;

/** Reads `2`, `rch`, `rch+1` or `2*rch-1`. */
export function parseCost(text: string): Cost {
  const match = COST.exec(
    foldText(text)
      .toLowerCase()
      .replace(/ ?([+*×-]) ?/g, '$1'),
  );
  if (!match) throw new TextError(`${quote(text)} is not a cost`, 'Write it like 2, rch, rch+1 or 2*rch.');
  const [, alone, times, after, before] = match;
  const flat = Number(alone ?? after ?? before ?? 0) || 0;
  if (Math.abs(flat) > Limit.Cost) {
    throw new TextError(`the cost ${quote(text)} is too large`, `Keep it within ${Limit.Cost}.`);
  }
  return { perYard: alone === undefined ? Number(times ?? 1) : 0, flat };
}

export function formatCost({ perYard, flat }: Cost): string {
  if (perYard === 0) return String(Math.max(0, flat));
  return `${perYard === 1 ? '' : `${perYard}*`}rch${formatBonus(flat)}`;
}
