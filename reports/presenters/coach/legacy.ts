// Presents results of coach from 0.3.0 and before. It searched among tactics that the game listed, and then let the
// fighters reply to each other.
import type { Coached, CoachResult } from '../../../engine/studies/coach.ts';
import { counted, listed } from '../../format.ts';
import { type Labeler, pairLabel } from '../../names.ts';
import type { Section } from '../../report.ts';
import { tableOf } from '../../table-of.ts';

interface Replies {
  readonly ending: 'settled' | 'circle' | 'open';
  readonly steps: readonly Pick<Coached, 'name' | 'side' | 'changes'>[];
}

/** Such a result. Its fighters have no `best`, `list` or `score_gain`. */
export interface LegacyCoachResult extends CoachResult {
  readonly fighters: readonly (Coached & { readonly tried: number; readonly finished: boolean })[];
  readonly replies: readonly (Replies | null)[];
}

export const isLegacy = (result: CoachResult): result is LegacyCoachResult => 'replies' in result;

export function tellSearch({ fighters, replies, matchups }: LegacyCoachResult, label: Labeler): string[] {
  const tried = fighters.reduce((sum, one) => sum + one.tried, 0);
  const cut = fighters.filter(({ finished }) => !finished).map(({ name }) => label(name));
  const circles = matchups
    .filter((_, at) => replies[at]?.ending === 'circle')
    .map((one) => pairLabel(label, one));
  return [
    `The search tried ${counted(tried, 'other tactic')}, a change at a time, so it may understate the gains. Run coach on this result to measure them against "best".`,
    ...(circles.length > 0
      ? [`Best replies go in a circle, so no one tactic is best, in ${listed(circles)}.`]
      : []),
    ...(cut.length > 0 ? [`The search ran out of duels for ${listed(cut)}.`] : []),
  ];
}

export function repliesSection(result: LegacyCoachResult, label: Labeler): Section[] {
  const rows = result.replies.flatMap((replies, at) =>
    replies && replies.steps.length > 1
      ? replies.steps.map((step, index) => ({ ...step, at, index, replies }))
      : [],
  );
  if (rows.length === 0) return [];
  const endings = { settled: 'Settles', circle: 'Back where it was', open: 'Not followed further' };
  const table = tableOf('replies', 'Each best reply to the one before', rows, [
    [
      'Matchup',
      'text',
      ({ at }) => (result.matchups.length > 1 ? pairLabel(label, result.matchups[at]) : ''),
    ],
    ['Reply', 'text', ({ index }) => String(index + 1)],
    [
      'Fighter',
      'text',
      ({ at, name, side }) =>
        `${label(name)}${result.matchups[at].a === result.matchups[at].b ? ` (${side})` : ''}`,
    ],
    ['Changes', 'text', ({ changes }) => changes.join('; ')],
    [
      'Then',
      'text',
      ({ index, replies }) => (index === replies.steps.length - 1 ? endings[replies.ending] : ''),
    ],
  ]);

  return [{ title: 'Replies', tables: [{ ...table, detail: true }] }];
}
