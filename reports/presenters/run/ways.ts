import { sum } from 'simple-statistics';
import type { Way } from '../../../engine/duel/types.ts';
import { wayIn, wayMetric } from '../../../engine/duel/ways.ts';
import type { MatchupEstimates } from '../../../engine/results/matchup.ts';
import { staged } from '../../charts/series.ts';
import { shareBars } from '../../charts/shares.ts';
import { formatRate, listed } from '../../format.ts';
import { sideLabels } from '../../names.ts';
import type { Section } from '../../report.ts';
import { FEW_MATCHUPS, sideRows } from './outcomes.ts';
import { type RunSummary, scopeOf } from './summary.ts';

/** A way with a smaller share of the wins than this is left to the table. */
const LEAST_TOLD = 0.01;

interface WayShare {
  readonly way: Way;
  /** Of the wins. */
  readonly share: number;
}

/** The commonest way first. Empty if there are no wins. */
function sharesOf(ways: readonly Way[], rateOf: (way: Way) => number): WayShare[] {
  const wins = sum(ways.map(rateOf));
  return ways
    .map((way) => ({ way, share: rateOf(way) / wins }))
    .filter(({ share }) => share >= LEAST_TOLD)
    .sort((x, y) => y.share - x.share);
}

/** `by a pin (80% of its wins) and by death (20%)`. */
function tellShares(shares: readonly WayShare[], whole: string): string {
  if (shares[0].share === 1) return `only ${shares[0].way.label}`;
  return listed(
    shares.map(
      ({ way, share }, at) => `${way.label} (${formatRate(share, 0)}${at === 0 ? ` of ${whole}` : ''})`,
    ),
  );
}

/** How each side of a matchup wins, the winner first. Nothing for a ruleset that names no ways. */
export function tellWays({ head, label, matchups }: RunSummary, matchup: MatchupEstimates): string[] {
  const { ways = [] } = head.definitions;
  const names = sideLabels(label, matchup);
  const told = [matchup.sides.a, matchup.sides.b]
    .map((side, at) => ({
      side,
      name: names[at],
      shares: sharesOf(ways, ({ name }) => side.wins_by[name].value),
    }))
    .filter(({ shares }) => shares.length > 0)
    .sort((x, y) => y.side.win_rate.value - x.side.win_rate.value);
  const [first, second = first] = told.map(({ shares }) => shares[0]);
  if (first?.share === 1 && second.share === 1 && first.way === second.way)
    return matchups.length === 1 ? [`Every win is ${first.way.label}.`] : [];
  return first
    ? [told.map(({ name, shares }) => `${name} wins ${tellShares(shares, 'its wins')}.`).join(' ')]
    : [];
}

/** How duels are won over several matchups, and who mostly wins in another way than the rest. */
export function tellFieldWays({ head, matchups, sides }: RunSummary): string[] {
  const { ways = [] } = head.definitions;
  const overall = sharesOf(ways, ({ name }) =>
    sum(matchups.map(({ sides: { a, b } }) => a.wins_by[name].value + b.wins_by[name].value)),
  );
  if (matchups.length === 1 || overall.length === 0) return [];
  const commonest = sides.map(({ label, estimates }) => ({
    label,
    ...sharesOf(ways, (way) => estimates[wayMetric(way)]?.value ?? 0)[0],
  }));
  const exceptions = ways.flatMap((way) => {
    const names = commonest
      .filter((one) => way !== overall[0].way && one.way === way && one.share > 0.5)
      .map(({ label }) => label);
    return names.length > 0
      ? [`${listed(names, 4)} ${names.length > 1 ? 'win' : 'wins'} mostly ${way.label}.`]
      : [];
  });
  return [[`Duels are won ${tellShares(overall, 'all wins')}.`, ...exceptions].join(' ')];
}

/** Nothing for a game with one way to win. */
export function waysSection(summary: RunSummary): Section[] {
  const { head, matchups } = summary;
  const metrics = head.definitions.metrics.filter(({ name }) => wayIn(name) !== undefined);
  const seen = metrics.filter(({ name }) => summary.sides.some(({ estimates }) => estimates[name]?.value));
  if (seen.length === 0) return [];
  const { sides } = summary;
  const chart = shareBars('wins-by', {
    title: 'How are the duels won?',
    subtitle: `Each bar is as long as the fighter's win rate.${scopeOf(summary)}`,
    axisTitle: 'Share of duels',
    parts: staged(metrics.map(({ label }) => label.replace(/^Wins /, ''))),
    rows: sides.map(({ label, estimates }) => ({
      label,
      shares: metrics.map(({ name }) => estimates[name]),
    })),
  });
  const table = {
    name: 'wins-by',
    title: 'How the duels are won, out of all duels',
    detail: matchups.length > FEW_MATCHUPS,
    // With one way it only repeats the win rates.
    bulk: matchups.length > FEW_MATCHUPS && seen.length === 1,
    ...sideRows(head, matchups, seen),
  };
  const view = matchups.length === 1 && seen.length > 1 ? 'answer' : 'fighting';
  return [{ title: 'Ways to win', view, charts: seen.length > 1 ? [chart] : [], tables: [table] }];
}
