import type { TopLevelSpec } from 'vega-lite';
import type { Estimate } from '../engine/statistics/estimate.ts';

/** `points` is a difference of rates, and `change` a difference of means. A `chance` is exact, not measured. */
export type Unit = 'text' | 'count' | 'rate' | 'chance' | 'mean' | 'points' | 'change';

export interface Column {
  readonly label: string;
  readonly unit: Unit;
}

/** A value whose unit is not its column's. */
export interface Quantity {
  readonly unit: Unit;
  readonly amount: number | Estimate | null;
}

export type Cell = string | number | Estimate | Quantity | null;

/** What a row opens on the page: one of the result's `matchups`, or a duel of it. */
export interface Link {
  readonly matchup: number;
  readonly duel?: number;
}

export interface Table {
  /** Fixed by the code, never users' text, because it names files and sheets. */
  readonly name: string;
  readonly title: string;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Cell[])[];
  /** Left out of the terminal. */
  readonly detail?: boolean;
  /** Shown to its last row in the terminal, however long. */
  readonly whole?: boolean;
  /** Too wide to read, so only in CSV and XLSX. */
  readonly bulk?: boolean;
  /** One for each row. */
  readonly links?: readonly Link[];
}

export interface Chart {
  /** Fixed by the code, as a table's is. */
  readonly name: string;
  readonly spec: TopLevelSpec;
}

export interface Section {
  readonly title: string;
  readonly note?: string;
  readonly charts?: readonly Chart[];
  readonly tables?: readonly Table[];
  /** Shown as it is: YAML to paste, a command, a narration. */
  readonly listing?: string;
  /** Left out of the terminal. */
  readonly detail?: boolean;
}

/** What a result says, in a form that the terminal, the page and every export draw from. All text is plain. */
export interface Report {
  readonly title: string;
  readonly subtitle: string;
  /** The conclusions, in sentences, most important first. */
  readonly findings: readonly string[];
  readonly sections: readonly Section[];
}
