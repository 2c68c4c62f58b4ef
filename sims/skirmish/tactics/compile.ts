import type { Matchup } from '../matchup.ts';
import { Listed } from './listed.ts';
import { Plain } from './plain.ts';
import type { Tactic } from './tactic.ts';

/** Each fighter's tactic, by id. */
export function tacticsOf(matchup: Matchup): Tactic[] {
  const plain = new Plain();
  return matchup.profiles.map(({ spec: { tactic } }) => {
    const hasLists = tactic.actions?.length || tactic.spending?.length || tactic.targets?.length;
    return hasLists ? new Listed(tactic, plain) : plain;
  });
}
