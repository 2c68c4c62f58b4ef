// What report.html carries for its script.

import { MOST_MATCHUPS_IN_FULL } from '../../engine/results/distributions.ts';
import { type MatchupEstimates, type MatchupResult, outcomeOf } from '../../engine/results/matchup.ts';
import type { ResultHead } from '../../engine/results/result.ts';
import type { Data } from '../../engine/scenario/places.ts';
import { sideName } from '../../engine/scenario/scenario.ts';
import type { EntryCells } from '../../engine/sheets/entry-cells.ts';
import { notableDuels } from '../presenters/run/notable.ts';
import type { Link } from '../report.ts';
import { type Result, type StudyName, studyNamed } from '../studies.ts';
import { type MapList, mapNow } from './json-pieces.ts';
import type { PageReport } from './page-report.ts';

/** What the page needs to make its own study again for an edited scenario. */
export type Study =
  | { readonly command: 'run'; readonly matchups?: readonly MatchupResult[] }
  | { readonly command: 'compare'; readonly before: Data }
  | { readonly command: Exclude<StudyName, 'run' | 'compare'>; readonly options: unknown };

/** The parts of the result that the page needs in order to play edits. */
export interface Published {
  readonly head: ResultHead;
  /** Undefined for a study that the page cannot repeat. */
  readonly study: Study | undefined;
  /** Wins, draws and timeouts, so that a matchup that no edit reaches need not be played again. */
  readonly outcomes: readonly MatchupEstimates[];
  /** The duel that the replay starts on. */
  readonly duel: Link | undefined;
  /** The arguments that name the result in a suggested command. */
  readonly source: string;
  /** The game is the user's, and not one that Pommel ships. */
  readonly isOwnGame: boolean;
  /** Absent if the page was drawn from a stored result, which does not keep the sheet's cells. */
  readonly cells?: readonly EntryCells[] | undefined;
}

export interface PageContent {
  readonly report: PageReport;
  /** The page of `pommel dice` has none, as it is of no game. */
  readonly published?: Published;
  /** What each rule id, such as M26, stands for. */
  readonly rules: Readonly<Record<string, string>>;
  /** Where a report compares two versions of a game: which of them the page plays. */
  readonly versionNote?: string | undefined;
  /** The ruleset's code, or why the page has none and so cannot play. */
  readonly ruleset?: { readonly code: string } | { readonly absent: string };
}

type GameResult = Exclude<Result, { readonly command: 'dice' }>;

function outcomesOf(result: GameResult, map: MapList): readonly MatchupEstimates[] {
  if (result.command === 'run') return map(result.matchups, outcomeOf);
  if (result.command !== 'compare') return [];
  return result.matchups.filter(({ touched }) => !touched).map((one) => outcomeOf({ ...one, ...one.after }));
}

function studyOf(result: GameResult): Study | undefined {
  switch (result.command) {
    case 'run':
      return {
        command: 'run',
        ...(result.matchups.length <= MOST_MATCHUPS_IN_FULL && { matchups: result.matchups }),
      };
    case 'compare':
      return result.before && { command: 'compare', before: result.before };
    default: {
      const options = studyNamed(result.command).optionsOf?.(result);
      return options === undefined ? undefined : { command: result.command, options };
    }
  }
}

function firstDuel(result: GameResult): Link | undefined {
  if (result.command === 'run') return notableDuels({ label: String, matchups: result.matchups }).at(-1);
  if (result.command !== 'replay' || result.stream) return undefined;
  const { a, b, duel, scenario } = result;
  return { matchup: scenario.matchups.findIndex(([x, y]) => sideName(x) === a && sideName(y) === b), duel };
}

export function publishedOf(
  result: GameResult,
  known: Pick<Published, 'source' | 'isOwnGame' | 'cells'>,
  map = mapNow,
): Published {
  const { format, command, version, ruleset, seed, scenario, draft, sheet_notes, definitions, profiles } =
    result;
  return {
    head: { format, command, version, ruleset, seed, scenario, draft, sheet_notes, definitions, profiles },
    study: studyOf(result),
    outcomes: outcomesOf(result, map),
    duel: firstDuel(result),
    ...known,
  };
}
