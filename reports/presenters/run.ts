import { distributionsOf } from '../../engine/results/distributions.ts';
import type { MatchupResult } from '../../engine/results/matchup.ts';
import type { ResultHead } from '../../engine/results/result.ts';
import type { RunResult } from '../../engine/studies/run.ts';
import { counted } from '../format.ts';
import { labeler, pairLabel } from '../names.ts';
import type { Report, Section } from '../report.ts';
import { subtitleOf, tellBest } from './basis.ts';
import { profilesTable } from './method.ts';
import { presentRanking } from './ranking.ts';
import { attacksSection } from './run/attacks.ts';
import { distributionsSection } from './run/distributions.ts';
import { findingsOf } from './run/findings.ts';
import { doubts, howDuelsAreWon, whatWouldEvenIt, winRatesMargin } from './run/highlights.ts';
import { lengthsSection } from './run/lengths.ts';
import { notableSection } from './run/notable.ts';
import { optionsSection } from './run/options.ts';
import { FEW_MATCHUPS, outcomesSections } from './run/outcomes.ts';
import { type RunSummary, summarizeRun } from './run/summary.ts';
import { tellFieldWays, waysSection } from './run/ways.ts';

/** Past this many, their profiles are left to the page. */
const FEW_FIGHTERS = 6;

function sectionsOf(
  summary: RunSummary,
  distributions: RunResult['distributions'],
  isRanked: boolean,
  isAnswer: boolean,
): Section[] {
  return [
    ...outcomesSections(summary, isAnswer),
    ...waysSection(summary),
    attacksSection(summary, isRanked),
    lengthsSection(summary),
    ...distributionsSection(summary, distributions),
    ...optionsSection(summary),
  ];
}

export function presentRun(result: RunResult, source = 'result.json'): Report {
  const summary = summarizeRun(result, labeler(result), result.matchups);
  const duels = result.matchups.reduce((sum, matchup) => sum + matchup.duels, 0);
  const ranked = presentRanking(result);
  // If the scenario lists a few matchups by hand, they lead the report and the ranking comes after.
  const isChosen =
    result.matchups.length <= FEW_MATCHUPS &&
    result.ranking?.fighters.some(({ foes }, _, all) => foes < all.length - 1);
  const isRankingFirst = result.ranking !== undefined && !isChosen;
  const own = sectionsOf(summary, result.distributions, result.ranking !== undefined, !isRankingFirst);
  return {
    title: result.scenario.title ?? 'Who beats whom?',
    subtitle: subtitleOf(result, duels, result.matchups.length),
    findings: isRankingFirst
      ? [...ranked.findings.toSpliced(1, 0, ...tellFieldWays(summary)), ...findingsOf(summary)]
      : [...findingsOf(summary), ...tellFieldWays(summary), ...ranked.findings],
    highlights: [
      ...(isRankingFirst ? ranked.highlights : [winRatesMargin(summary), whatWouldEvenIt(summary)]),
      ...doubts(summary),
      ...howDuelsAreWon(summary),
    ],
    sections: [
      ...(isRankingFirst ? [...ranked.sections, ...own] : [...own, ...ranked.sections]),
      {
        title: 'Fighters',
        view: 'method',
        tables: [profilesTable(result)],
        detail: summary.sides.length > FEW_FIGHTERS || Object.keys(result.profiles).length === 0,
      },
      ...notableSection(summary, source, 0),
    ],
  };
}

/** One matchup of many, as the page opens it. `index` is its place among them. */
export function presentMatchup(
  head: ResultHead,
  matchup: MatchupResult,
  index: number,
  source: string,
): Report {
  const summary = summarizeRun(head, labeler(head), [matchup]);
  return {
    title: pairLabel(summary.label, matchup),
    subtitle: matchup.exact ? 'Exact' : counted(matchup.duels, 'duel'),
    findings: [...findingsOf(summary), ...tellBest([matchup], summary.label, head.scenario)],
    highlights: [
      winRatesMargin(summary),
      whatWouldEvenIt(summary),
      ...doubts(summary),
      ...howDuelsAreWon(summary),
    ],
    sections: [
      ...sectionsOf(summary, distributionsOf([matchup]), false, true),
      ...notableSection(summary, source, index),
    ],
  };
}
