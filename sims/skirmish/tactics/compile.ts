import type { Matchup } from '../matchup.ts';
import { Listed } from './listed.ts';
import { Plain } from './plain.ts';
import { Forecasts } from './smart/forecast.ts';
import { Smart } from './smart/smart.ts';
import { Teamwork } from './smart/team/teamwork.ts';
import type { Tactic } from './tactic.ts';

/** Each fighter's tactic, by id. */
export function tacticsOf(matchup: Matchup): Tactic[] {
  const plain = new Plain();
  const forecasts = new Forecasts(matchup);
  const isSmart = matchup.profiles.some(({ spec }) => spec.tactic.otherwise === 'smart');
  const teamwork = isSmart && matchup.posts.length > 2 ? new Teamwork(matchup, forecasts) : undefined;
  return matchup.profiles.map(({ spec: { tactic } }, id) => {
    const otherwise = tactic.otherwise === 'smart' ? new Smart(forecasts, id, teamwork) : plain;
    const hasLists = tactic.actions?.length || tactic.spending?.length || tactic.targets?.length;
    return hasLists ? new Listed(tactic, otherwise) : otherwise;
  });
}
