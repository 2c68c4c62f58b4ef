import type { FighterSpec } from './setup.ts';

const HANDS = 2;

/** A13: what a fighter has no hand for. The weapon is taken up first, then the second weapon, then the shield. */
export function unusedBy({ weapon, off_hand, shield }: FighterSpec): ('off_hand' | 'shield')[] {
  const free = HANDS - weapon.hands;
  const holdsSecond = off_hand !== undefined && off_hand.hands <= free;
  return [
    ...(off_hand && !holdsSecond ? (['off_hand'] as const) : []),
    ...(shield && (free === 0 || holdsSecond) ? (['shield'] as const) : []),
  ];
}

/** The fighter without what it has no hand for. */
export function asEquipped<Spec extends FighterSpec>(spec: Spec): Spec {
  return { ...spec, ...Object.fromEntries(unusedBy(spec).map((key) => [key, undefined])) };
}
