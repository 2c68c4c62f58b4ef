// What a result's figures rest on: duels or an exact solution, and how `best` was played.
import { type BestMethod, SIDE_NAMES } from '../../engine/duel/types.ts';
import type { MatchupEstimates } from '../../engine/results/matchup.ts';
import type { ResultHead } from '../../engine/results/result.ts';
import { isMap, valueAt } from '../../engine/scenario/places.ts';
import { membersOf, type Scenario, sideName } from '../../engine/scenario/scenario.ts';
import { hasEntries } from '../../engine/tactics/catalog.ts';
import { counted, formatCount, listed, wholePercent } from '../format.ts';
import { type Labeler, sideLabels } from '../names.ts';

type Played = { readonly matchups?: readonly { readonly exact?: true }[] };
type Head = Pick<ResultHead, 'ruleset' | 'seed' | 'scenario'>;

/** Whether every matchup was solved: on request, or because that was the quicker way to a precision. */
export function isExact(head: Pick<Head, 'scenario'>): boolean {
  const { points = [head as Played] } = head as { points?: readonly Played[] };
  const isSolved = ({ matchups = [] }: Played): boolean =>
    matchups.length > 0 && matchups.every(({ exact }) => exact);
  return head.scenario.exact === true || points.every(isSolved);
}

export const EXACT_NOTE =
  'The figures are exact: every roll is counted by its chance, and no duel is sampled.';

/** A phrase to put after a title and a comma. */
export function intervalsOf(head: Head): string {
  return isExact(head) ? 'exact' : 'with 95% intervals';
}

/** The text if the result was sampled, and nothing if it is exact. */
export function ifSampled(head: Head, text: string): string {
  return isExact(head) ? '' : text;
}

/** `martial, seed 1`, or `tavern, exact`. */
export function basisOf(head: Head): string {
  return `${head.ruleset}, ${isExact(head) ? 'exact' : `seed ${head.seed}`}`;
}

/** The subtitle of a study that played so many duels in so many matchups. */
export function subtitleOf(head: Head, duels: number, matchups: number): string {
  return `${basisOf(head)}, ${ifSampled(head, `${counted(duels, 'duel')} in `)}${counted(matchups, 'matchup')}`;
}

/** Each of a scenario's conditions, with its share of the duels. */
export function sharesOf({ conditions = [] }: Head['scenario']): { name: string; share: string }[] {
  const total = conditions.reduce((sum, { weight }) => sum + weight, 0);
  return conditions.map(({ name, weight }) => ({ name, share: `${wholePercent(weight / total)}%` }));
}

export const tellConditionOf = (name: string): string => `This duel is played under the condition "${name}".`;

/** That the figures are of a mix of conditions, or which of them a replay's duel fell under. */
export function tellConditions(result: ResultHead & { readonly condition?: string }): string[] {
  if (result.condition !== undefined) return [tellConditionOf(result.condition)];
  const shares = sharesOf(result.scenario).map(({ name, share }) => `${name} (${share})`);
  // `robust` plays them apart, and a check may be of several scenarios.
  if (shares.length === 0 || result.command === 'robust' || result.command === 'check') return [];
  return [`Each matchup is judged over ${counted(shares.length, 'condition')}: ${listed(shares, 8)}.`];
}

const MEANINGS: Readonly<Record<BestMethod, string>> = {
  solved: "It plays perfectly against the foe's tactic.",
  learned:
    'It plays well but not perfectly, so a side that plays it could win more than is shown. The intervals do not cover that.',
};

type Methods = readonly Pick<MatchupEstimates, 'a' | 'b' | 'best'>[];

/** The fighters on sides that play `best` whose tactics have priority lists, which overrule it. */
export function withOwnLists(played: Methods, scenario: Scenario): string[] {
  const sides = new Set(
    played.flatMap((one) => SIDE_NAMES.flatMap((side) => (one.best?.[side] ? one[side] : []))),
  );
  const lineups = scenario.matchups.flat().filter((lineup) => sides.has(sideName(lineup)));
  return [...new Set(lineups.flatMap(membersOf))].filter((name) => {
    const { tactic } = scenario.fighters[name];
    const written = typeof tactic === 'string' ? valueAt(scenario, ['tactics', tactic]) : tactic;
    return isMap(written) && hasEntries(written);
  });
}

/** Says whose `best` was solved and whose was learned, how far that can be trusted, and whose lists overrule it. */
export function tellBest(played: Methods, label: Labeler, scenario?: Scenario): string[] {
  const all = new Set(played.map(({ a, b }) => `${a}\n${b}`)).size;
  const methods = (['learned', 'solved'] as const).flatMap((method) => {
    const [names, matchups] = [new Set<string>(), new Set<string>()];
    for (const matchup of played)
      for (const [at, side] of SIDE_NAMES.entries()) {
        if (matchup.best?.[side] !== method) continue;
        names.add(all === 1 ? sideLabels(label, matchup)[at] : label(matchup[side]));
        matchups.add(`${matchup.a}\n${matchup.b}`);
      }
    if (names.size === 0) return [];
    const where =
      matchups.size < all ? `, in ${formatCount(matchups.size)} of ${counted(all, 'matchup')}` : '';
    const how = method === 'solved' ? 'solved' : 'learned by play, as it could not be solved,';
    return `The tactic "best" was ${how} for ${listed([...names], 4)}${where}. ${MEANINGS[method]}`;
  });
  const overruled = scenario ? withOwnLists(played, scenario).map(label) : [];
  if (overruled.length === 0) return methods;
  return [
    ...methods,
    `For ${listed(overruled, 4)}, "best" makes only the choices that the written tactic leaves open. "pommel coach" says how much better play would gain.`,
  ];
}
