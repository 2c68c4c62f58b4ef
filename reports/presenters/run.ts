import type { MatchupEstimates } from '../../engine/results/matchup.ts';
import type { ResultHead } from '../../engine/results/result.ts';
import type { RunResult } from '../../engine/studies/run.ts';
import { counted } from '../format.ts';
import { labeler, sideLabels } from '../names.ts';
import type { Report, Table } from '../report.ts';
import { verdict } from './verdict.ts';

/** Each side's win rate and headline rates, two rows to a matchup. */
export function headlineTable(result: ResultHead, matchups: readonly MatchupEstimates[]): Table {
  const label = labeler(result);
  const metrics = result.definitions.metrics.filter(
    ({ name, role }) => name === 'win_rate' || role === 'headline',
  );
  return {
    name: 'matchups',
    title: 'Wins and headline rates, with 95% intervals',
    columns: [
      { label: 'Fighter', unit: 'text' },
      { label: 'Against', unit: 'text' },
      ...metrics.map(({ label, kind }) => ({ label, unit: kind })),
    ],
    rows: matchups.flatMap((matchup) => {
      const names = sideLabels(label, matchup);
      return [matchup.sides.a, matchup.sides.b].map((side, at) => [
        names[at],
        names[1 - at],
        ...metrics.map(({ name }) => side[name]),
      ]);
    }),
  };
}

export function presentRun(result: RunResult): Report {
  const label = labeler(result);
  const duels = result.matchups.reduce((sum, matchup) => sum + matchup.duels, 0);
  return {
    title: result.scenario.title ?? 'Who beats whom?',
    subtitle: `${result.ruleset}, seed ${result.seed}, ${counted(duels, 'duel')} in ${counted(result.matchups.length, 'matchup')}`,
    findings: result.matchups.map((matchup) => verdict(label, matchup)),
    sections: [{ title: 'Matchups', tables: [headlineTable(result, result.matchups)] }],
  };
}
