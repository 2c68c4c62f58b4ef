import type { MatchupResult } from '../../engine/results/matchup.ts';
import type { ResultHead } from '../../engine/results/result.ts';
import { type PlainTable, plainTable } from '../plain-table.ts';
import type { Link, Report, Section } from '../report.ts';

export interface PageSection extends Omit<Section, 'tables'> {
  readonly tables: readonly PlainTable[];
}

/** What a page's script is given. */
export interface PageContent {
  /** In the order of the page. */
  readonly sections: readonly PageSection[];
  /** The page of `pommel dice` has none, as it is of no game. */
  readonly head?: ResultHead;
  /** Stands for the result in a suggested command. */
  readonly source: string;
  /** A run's matchups; or, where those would make the page too large, how many duels to play again for each. */
  readonly matchups?: readonly (MatchupResult | number)[] | undefined;
  /** The duel that the stepper starts on. */
  readonly duel?: Link | undefined;
}

export function pageSections(sections: Report['sections']): PageSection[] {
  return sections
    .map(({ tables = [], ...section }) => ({
      ...section,
      tables: tables.filter(({ bulk, rows }) => !bulk && rows.length > 0).map((table) => plainTable(table)),
    }))
    .filter(({ tables, charts, listing, note }) => tables.length > 0 || charts?.length || listing || note);
}
