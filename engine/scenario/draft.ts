import { cached } from '../collections.ts';
import type { Problem } from '../errors.ts';
import { child, copyOf, type Data, isMap, overlay, placesOf, put } from './places.ts';
import type { Catalog, Ruleset } from './ruleset.ts';
import { LENGTH_KEYS, SAMPLING_KEYS } from './scenario.ts';

/** A scenario as written, with its includes merged: not yet checked, and still open to edits. */
export interface Draft {
  readonly ruleset: Ruleset;
  readonly data: Data;
  /** The place to report for a problem that belongs to no key. */
  readonly place?: string | undefined;
  /** Found while reading, and listed with those that resolving finds. */
  readonly problems: readonly Problem[];
  /** An object that a draft shares with all its edited copies. It is the key of caches that they can share. */
  readonly lineage: object;
  /** What each sheet of weapons left out or left to a default, for the result to keep. */
  readonly sheetNotes?: readonly string[];
  /** For `compare`: a draft of an earlier version of the game, which plays beside this one. */
  readonly old?: Draft;
}

export function catalogsOf(ruleset: Ruleset): [string, Catalog][] {
  return Object.entries(ruleset.catalogs ?? {});
}

/** The top-level keys that hold named entries. */
export function sectionsOf(ruleset: Ruleset): string[] {
  return [...Object.keys(ruleset.catalogs ?? {}), 'fighters'];
}

const references = new WeakMap<Ruleset, ReadonlyMap<string, string>>();

/** Each of a fighter's keys that holds a catalog's entry, with that catalog's name. */
export function referencesOf(ruleset: Ruleset): ReadonlyMap<string, string> {
  return cached(
    references,
    ruleset,
    () =>
      new Map(
        catalogsOf(ruleset).flatMap(([name, { fields }]) => (fields ?? []).map((field) => [field, name])),
      ),
  );
}

/**
 * An entry replaces an included one of the same name entirely, unless it extends it, so that no stat is
 * inherited by accident.
 */
function mergeEntries(base: Data, top: Data): Data {
  const merged = copyOf(base);
  for (const [name, entry] of Object.entries(top)) {
    const under = child(base, name);
    const amends = isMap(entry) && entry.extends === name && isMap(under);
    put(merged, name, amends ? overlay(under, copyOf(entry, ['extends'])) : entry, placesOf(top, name));
  }
  return merged;
}

/** One file's data laid over what it includes. */
function mergeFiles(ruleset: Ruleset, base: Data, top: Data): Data {
  const sections = sectionsOf(ruleset);
  const setsLength = SAMPLING_KEYS.some((key) => key in top) || Boolean(top.exact);
  const merged = copyOf(base, setsLength ? LENGTH_KEYS : []);
  for (const [key, value] of Object.entries(top)) {
    const under = child(base, key);
    if (value === null && isMap(under)) continue;
    const merge = sections.includes(key) ? mergeEntries : overlay;
    put(merged, key, isMap(value) && isMap(under) ? merge(under, value) : value, placesOf(top, key));
  }
  return merged;
}

/** Starts a draft from the data of one or more files, each laid over the one before and all over the presets. */
export function createDraft(
  ruleset: Ruleset,
  layers: readonly Data[],
  place?: string,
  problems: Problem[] = [],
): Draft {
  const presets: Data = {};
  for (const [name, catalog] of catalogsOf(ruleset)) if (catalog.presets) presets[name] = catalog.presets;
  const data = layers.reduce((base, layer) => mergeFiles(ruleset, base, layer), presets);
  return { ruleset, data, place, problems, lineage: {} };
}
