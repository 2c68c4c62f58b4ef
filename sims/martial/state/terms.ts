import type { Term } from '../../../engine/game.ts';

/** Where a sum lists its parts for a replay. A batch passes nothing. */
export type Terms = Term[] | undefined;

/** Gives `value` back, and lists it. */
export function plus(terms: Terms, label: string, value: number, rule: string): number {
  terms?.push({ label, value, rule });
  return value;
}

export function minus(terms: Terms, label: string, value: number, rule: string): number {
  return plus(terms, label, 0 - value, rule);
}
