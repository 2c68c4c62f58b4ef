import type { Result } from '../result.ts';
import type { Format } from './formats.ts';

// Which charts and tables a report has depends on its result. These are all that each command can have, so that
// a user's file of the same name is found before any duel is played. A presenter's new name belongs here too.

interface Names {
  readonly charts?: RegExp;
  readonly tables?: RegExp;
}

const METHOD_TABLES = /profiles|inputs|assumptions|definitions/;

const NAMES: Readonly<Record<Result['command'], Names>> = {
  run: {
    charts:
      /ranking|strength-and-cost|win-matrix|equilibrium|win-rates|wins-by|headline-rates|attack-fates|duel-length|winner-health|rule-use/,
    tables:
      /ranking|win-matrix|prices|cycles|matchups|endings|wins-by|side-by-side|averages|metrics|options|notable-duels/,
  },
  replay: {},
  dice: { charts: /(chances|at-least)(-\d+)?/, tables: /totals|every-total|summary|contests/ },
  compare: {
    charts: /strength-change|win-rate-change|metric-change-\d+/,
    tables: /changes|strength-change|win-rate-change|(headline|metric)-change-\d+|every-change|one-version/,
  },
  sweep: { charts: /sweep(-\d+)?|sweep-matchups/, tables: /sweep|sweep-points|crossovers/ },
  weights: { charts: /weights|weights-per-cost/, tables: /weights|left-out/ },
  validate: { tables: /(columns|rows)(-\d+)?|weapons|fighters|settings|matchups/ },
  tune: { charts: /promises|strength/, tables: /changes|promises|strength/ },
  coach: { charts: /gains|coached/, tables: /gains|decisions|coached|replies/ },
  worth: { charts: /worth(-\d+)?/, tables: /worth|worth-by-rule/ },
  check: {
    charts: /(promises|drift)(-\d+)?/,
    tables: /(promises|other-promises|drift|changes|unjudged|matchups)(-\d+)?/,
  },
};

/** Whether a command's charts and exports, in these formats, may include a file of this name. */
export function mayExport(command: Result['command'], formats: ReadonlySet<Format>, file: string): boolean {
  const [, stem = '', ending] = /^([^.]+)\.(.+)$/.exec(file) ?? [];
  const isAmong = (names: RegExp | undefined): boolean =>
    names !== undefined && new RegExp(`^(?:${names.source})$`).test(stem);
  const { charts, tables } = NAMES[command];
  if (ending === 'vl.json') return isAmong(charts);
  // A table that is too large for the workbook is written as CSV.
  if (!formats.has(ending as Format) && !(ending === 'csv' && formats.has('xlsx'))) return false;
  if (ending === 'csv') return isAmong(tables) || isAmong(METHOD_TABLES);
  return ending === 'svg' || ending === 'png' ? isAmong(charts) : stem === 'report';
}
