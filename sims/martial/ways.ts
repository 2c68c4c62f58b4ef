import type { Way } from '../../engine/game.ts';

/** How a fighter was put out of the duel (A17). Indices of `WAYS`. */
export enum Defeat {
  Death = 0,
  Knockout = 1,
  PassedOut = 2,
  Pin = 3,
  Suffocation = 4,
}

export const WAYS: readonly Way[] = [
  { name: 'death', label: 'by killing the foe', rule: 'B5' },
  { name: 'knockout', label: 'by a knockout', rule: 'B5' },
  { name: 'passed_out', label: 'by the foe passing out from wounds', rule: 'B5' },
  { name: 'pin', label: 'by a pin', rule: 'A17' },
  { name: 'suffocation', label: 'by suffocating the foe', rule: 'B9' },
];
