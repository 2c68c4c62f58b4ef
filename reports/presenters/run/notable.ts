import type { MatchupResult } from '../../../engine/results/matchup.ts';
import { counted, formatRate, shellWord } from '../../format.ts';
import { pairLabel, sideLabels } from '../../names.ts';
import type { Section } from '../../report.ts';
import type { RunSummary } from './summary.ts';

export interface Notable {
  readonly kind: string;
  readonly matchup: number;
  readonly duel: number;
  readonly about: string;
}

const endOf = ({ histograms }: MatchupResult, bin: number): number => histograms.round_ends?.[bin] ?? bin + 1;
const longest = (matchup: MatchupResult): number =>
  endOf(matchup, matchup.histograms.rounds.findLastIndex(Boolean));
const shortest = (matchup: MatchupResult): number =>
  endOf(matchup, matchup.histograms.rounds.findIndex(Boolean));
const isWide = ({ histograms: { rounds, round_ends } }: MatchupResult): boolean =>
  round_ends !== undefined && round_ends[rounds.findIndex(Boolean)] > rounds.findIndex(Boolean) + 1;
const underdogWins = ({ sides, notable }: MatchupResult): number =>
  notable.upset === null ? 2 : Math.min(sides.a.win_rate.value, sides.b.win_rate.value);

/** The longest and shortest duels of all, and the upset of the most lopsided matchup that had one. Solved matchups have none. */
export function notableDuels({ label, matchups }: Pick<RunSummary, 'label' | 'matchups'>): Notable[] {
  const least = (score: (matchup: MatchupResult) => number): [number, MatchupResult] => {
    const scores = matchups.map(score);
    const index = scores.reduce((best, one, at) => (one < scores[best] ? at : best), 0);
    return [index, matchups[index]];
  };
  const [[longAt, long], [shortAt, short], [upsetAt, upset]] = [
    least((matchup) => -longest(matchup)),
    least(shortest),
    least(underdogWins),
  ];
  if (long.notable.longest === null || short.notable.shortest === null) return [];
  const duels = [
    { kind: 'Longest', matchup: longAt, duel: long.notable.longest, about: counted(longest(long), 'round') },
    {
      kind: 'Shortest',
      matchup: shortAt,
      duel: short.notable.shortest,
      about: `${isWide(short) ? 'at most ' : ''}${counted(shortest(short), 'round')}`,
    },
  ];
  if (upset.notable.upset === null) return duels;
  const underdog = sideLabels(label, upset)[
    upset.sides.a.win_rate.value < upset.sides.b.win_rate.value ? 0 : 1
  ];
  const about = `best win of ${underdog}, who wins ${formatRate(underdogWins(upset))}`;
  return [...duels, { kind: 'Upset', matchup: upsetAt, duel: upset.notable.upset, about }];
}

/**
 * `source` is the argument for `pommel replay`, and `first` is the index in the result of the summary's first
 * matchup.
 */
export function notableSection(summary: RunSummary, source: string, first: number): Section[] {
  const { head, label, matchups } = summary;
  const duels = notableDuels(summary);
  if (duels.length === 0) return [];
  const isSingle = matchups.length === 1;
  const commands = duels.map(({ kind, matchup, duel, about }) => {
    const { a, b } = matchups[matchup];
    const which = head.scenario.matchups.length > 1 ? ` --matchup ${shellWord(`${a},${b}`)}` : '';
    return `# ${kind}: ${about.replace(/\s/g, ' ')}\npommel replay ${source}${which} --duel ${duel}`;
  });
  return [
    {
      title: 'Duels to replay',
      view: 'replay',
      tables: [
        {
          name: 'notable-duels',
          title: 'Unusual duels',
          detail: true,
          columns: [
            { label: 'Duel', unit: 'text' },
            ...(isSingle ? [] : [{ label: 'Matchup', unit: 'text' as const }]),
            { label: 'What happened', unit: 'text' },
            {
              label: 'Number',
              unit: 'count',
              about: 'Its number within the matchup, from 0, as --duel takes it.',
            },
          ],
          rows: duels.map(({ kind, matchup, duel, about }) => [
            kind,
            ...(isSingle ? [] : [pairLabel(label, matchups[matchup])]),
            about,
            duel,
          ]),
          links: duels.map(({ matchup, duel }) => ({ matchup: first + matchup, duel })),
        },
      ],
      listing: commands.join('\n'),
    },
  ];
}
