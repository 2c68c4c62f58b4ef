import { availableParallelism } from 'node:os';
import { LIMITS } from '../engine/limits.ts';
import type { Progress } from '../engine/runner/runner.ts';
import { checkFlag } from '../engine/scenario/check-value.ts';
import type { Draft } from '../engine/scenario/draft.ts';
import { type Edit, editAt, parseEdit } from '../engine/scenario/edit.ts';
import { type Data, overlay, put } from '../engine/scenario/places.ts';
import { whole } from '../engine/scenario/value-schemas.ts';
import { affectsSheetReading } from '../engine/sheets/settings.ts';

/** Changes to a scenario: `['fighters.swordsman.st=13']`, or `{ 'fighters.swordsman.st': 13 }`. */
export type Changes = readonly string[] | Readonly<Record<string, unknown>>;

/** What every call takes. Numbers may be given as typed, such as `'1_000_000'` or `'0.5%'`. */
export interface Options {
  readonly seed?: number | string | undefined;
  readonly duels?: number | string | undefined;
  readonly precision?: number | string | undefined;
  /** Play until each fighter's strength is known within this. */
  readonly strengthPrecision?: number | string | undefined;
  /** Solve each matchup, in place of playing duels. Rejects with an `InputError` if one cannot be solved. */
  readonly exact?: boolean | undefined;
  readonly set?: Changes | undefined;
  /** Threads to play on. Default: every core. It never changes a result. */
  readonly workers?: number | string | undefined;
  /** A folder for result.json, report.html and the charts. Without it, nothing is written. */
  readonly out?: string | undefined;
  /** More to write there: any of `svg`, `png`, `csv`, `xlsx` and `md`, as a list or with commas. */
  readonly export?: string | readonly string[] | undefined;
  /** Replace files that Pommel did not write, or that have changed since it did. Inputs are never replaced. */
  readonly force?: boolean | undefined;
  /** A game of your own: the path of its .ts or .js file, or its package. Nothing else ever loads code. */
  readonly ruleset?: string | URL | undefined;
  /** Play on the workers attached to this Redis. `workers` then limits its share of their threads. */
  readonly redis?: string | undefined;
  /** Take up the work that an interrupted run of the same scenario saved. */
  readonly resume?: boolean | undefined;
  /** Aborting it stops the run, and rejects with its reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Called with each notice that is not an error, such as that a run was resumed. */
  readonly onNotice?: ((notice: string) => void) | undefined;
}

export function changeEdits(draft: Pick<Draft, 'data'>, changes: Changes = []): Edit[] {
  return Array.isArray(changes)
    ? changes.map((text: string) => parseEdit(text, draft))
    : Object.entries(changes).map(([path, value]) => editAt(path, value, draft));
}

/** The changes as `--set` takes them. */
export function typedChanges(changes: Changes = []): readonly string[] {
  return Array.isArray(changes)
    ? changes
    : Object.entries(changes).map(([path, value]) => `${path}=${JSON.stringify(value)}`);
}

/** The changes that say which sheet to read and how, as scenario data. They are needed before there is a draft. */
export function sheetKeys(changes: Changes | undefined): Data {
  // Only these are parsed now. Other paths may hold names with dots, which cannot be parsed without the draft.
  const bears = (path: string): boolean =>
    /^(?:(?:weapons|fighters) *(?:=|$)|sheet|columns|rows|words|encoding)/.test(path.trim());
  const bearing = Array.isArray(changes)
    ? changes.filter(bears)
    : Object.fromEntries(Object.entries(changes ?? {}).filter(([path]) => bears(path)));
  let keys: Data = {};
  for (const { path, value, place = '--set' } of changeEdits({ data: {} }, bearing)) {
    if (!affectsSheetReading(path, value)) continue;
    const nest = (inner: unknown, key: string | number): Data => {
      const holder = {};
      put(holder, key, inner, { key: place, value: place });
      return holder;
    };
    keys = overlay(keys, path.reduceRight(nest, value) as Data);
  }
  return keys;
}

/** The options that stand for a scenario's settings, as edits. */
export function flagEdits({ seed, duels, precision, strengthPrecision, exact }: Options): Edit[] {
  return Object.entries({ seed, duels, precision, strength_precision: strengthPrecision, exact }).flatMap(
    ([key, value]) =>
      value === undefined ? [] : [{ path: [key], value, place: `--${key.replace('_', '-')}` }],
  );
}

export function threadsOf({
  workers = Math.min(availableParallelism(), LIMITS.workers),
}: Pick<Options, 'workers'>): number {
  return checkFlag(whole(1, LIMITS.workers), workers, '--workers');
}
