import type { TopLevelSpec } from 'vega-lite';
import type { Pairing } from '../engine/scenario/scenario.ts';
import type { Estimate } from '../engine/statistics/estimate.ts';

/** `points` is a difference of rates, and `change` a difference of means. A `chance` is exact, not measured. */
export type Unit = 'text' | 'count' | 'rate' | 'chance' | 'mean' | 'points' | 'change' | 'price';

export interface Column {
  readonly label: string;
  readonly unit: Unit;
  /** What the heading means, in a sentence or two. The page shows it at the heading. */
  readonly about?: string | undefined;
  /** On the page, each estimate is also drawn as a bar that starts at this value. */
  readonly barFrom?: number;
  /** Its text cites the rulebook by ids such as M26, which the page explains. */
  readonly citesRules?: boolean;
}

/** A value whose unit is not its column's. */
export interface Quantity {
  readonly unit: Unit;
  readonly amount: number | Estimate | null;
}

/** Names in one cell. The terminal and the page shorten a long list, and exports hold all of it. */
export interface NameList {
  readonly names: readonly string[];
}

export type Cell = string | number | Estimate | Quantity | NameList | null;

/** What a row opens on the page: one of the result's `matchups`, or a duel of it. */
export interface Link {
  readonly matchup: number;
  readonly duel?: number;
}

export interface Table {
  /** It names files and worksheets, so it must be fixed by the code and never be a user's text. */
  readonly name: string;
  readonly title: string;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Cell[])[];
  /** Left out of the terminal, and folded on the page unless it leads its section. */
  readonly detail?: boolean;
  /** Shown to its last row in the terminal, however long. */
  readonly whole?: boolean;
  /** Too wide or too repetitive to read, so only in CSV and XLSX. */
  readonly bulk?: boolean;
  /** One for each row. */
  readonly links?: readonly Link[];
  /** For a table of each fighter against each: the matchup behind each cell. The page draws it as a colored grid. */
  readonly matrix?: readonly (readonly (number | null)[])[];
}

export interface Chart {
  /** Fixed by the code, as a table's is. */
  readonly name: string;
  readonly spec: TopLevelSpec;
  /** Left off the page, where a table with bars or colors shows the same and handles long names better. */
  readonly exportOnly?: boolean;
  /** Its subtitle cites the rulebook by ids, which the page explains. */
  readonly citesRules?: boolean;
}

/** The page's views and their titles, in the order of its tabs. A view with no section gets no tab. */
export const VIEWS = {
  answer: 'Answer',
  matchups: 'Matchups',
  prices: 'Prices',
  fighting: 'How they fight',
  damage: 'Damage',
  options: 'Options',
  details: 'Details',
  replay: 'Replay',
  method: 'Method',
} as const;

export type ViewName = keyof typeof VIEWS;

export interface Section {
  readonly title: string;
  /** Default: `answer`. */
  readonly view?: ViewName;
  readonly note?: string;
  readonly charts?: readonly Chart[];
  readonly tables?: readonly Table[];
  /** Shown as it is: YAML to paste, a command, a narration. */
  readonly listing?: string;
  /** The listing cites the rulebook by ids, which the page explains. */
  readonly citesRules?: boolean;
  /** Left out of the terminal. */
  readonly detail?: boolean;
}

/** What the page offers to do about a highlight. */
export type Action =
  /** Make these edits, each written as `--set` takes it. */
  | { readonly kind: 'try'; readonly set: readonly string[] }
  /** Open this fighter or weapon in the editor. */
  | { readonly kind: 'edit'; readonly section: string; readonly name: string }
  /** Measure which steps of its stats help this fighter most in this matchup. */
  | { readonly kind: 'help'; readonly fighter: string; readonly matchup: Pairing };

/** The questions that the page answers on its first screen, under the main finding. */
export const TOPICS = {
  sure: 'How sure is it?',
  how: 'How are duels won?',
  change: 'What to change',
} as const;

export interface Highlight {
  readonly topic: keyof typeof TOPICS;
  /** If it is also one of the findings, the page shows it only here. */
  readonly text: string;
  readonly action?: Action | undefined;
}

/** What a result says, in a form that the terminal, the page and every export draw from. All text is plain. */
export interface Report {
  readonly title: string;
  readonly subtitle: string;
  /** The conclusions, in sentences, most important first. */
  readonly findings: readonly string[];
  /** Only the page shows these. */
  readonly highlights?: readonly Highlight[];
  readonly sections: readonly Section[];
}
