import { foldText, formatBonus, quote, TextError } from '../../../engine/game.ts';

/** A ranged attack's range in hexes: `times` ST, plus `plus` (B10). */
export interface Range {
  readonly times: number;
  readonly plus: number;
}

const RANGE =
  /^(?:(\d{1,5})|(?:(\d{1,3}(?:\.\d{1,2})?)[x×*]?)?st([+-]\d{1,3})?|(?:st)?[x×*](\d{1,3}(?:\.\d{1,2})?))$/;

/** Reads `20`, `15xST`, `STx1.5`, `ST` or `ST-2`. */
export function parseRange(typed: string): Range {
  const match = RANGE.exec(foldText(typed).toLowerCase().replaceAll(' ', ''));
  if (!match) throw new TextError(`${quote(typed)} is not a range`, 'Write it like 20, 15xST or ST+5.');
  const [, flat, before, plus, after] = match;
  if (flat) return { times: 0, plus: Number(flat) };
  return { times: Number(before ?? after ?? 1), plus: Number(plus) || 0 };
}

export function formatRange({ times, plus }: Range): string {
  return times === 0 ? String(Math.max(0, plus)) : `${times === 1 ? '' : `${times}x`}ST${formatBonus(plus)}`;
}

export function rangeAt({ times, plus }: Range, st: number): number {
  return Math.max(1, Math.floor(times * st + plus + 1e-9));
}
