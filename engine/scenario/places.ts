import type { Path } from './ruleset.ts';

/** A map of unchecked scenario data. */
export type Data = Record<string, unknown>;

/** Where a key and its value were written, each as `file:line:column`, a cell or a flag. */
export interface KeyPlaces {
  readonly key: string;
  readonly value: string;
  /** A number's text, if it is unusual, such as `007` or `1.50`. It is used if the value turns out to be a name. */
  readonly typed?: string;
}

// Places are kept beside the data and copied with it, so that they survive aliases, includes, `extends` and edits.
const placesByHolder = new WeakMap<object, Map<string, KeyPlaces>>();

export function isMap(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Never reads an inherited key, so that `constructor` is a name like any other. */
export function child(holder: unknown, key: string | number): unknown {
  return typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)
    ? (holder as Data)[key]
    : undefined;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(child, root);
}

export function placesOf(holder: unknown, key: string | number): KeyPlaces | undefined {
  return typeof holder === 'object' && holder !== null
    ? placesByHolder.get(holder)?.get(String(key))
    : undefined;
}

/** Sets a value, and remembers where it came from. */
export function put(holder: object, key: string | number, value: unknown, spot: KeyPlaces | undefined): void {
  (holder as Data)[key] = value;
  if (!spot) return;
  const known = placesByHolder.get(holder);
  if (known) known.set(String(key), spot);
  else placesByHolder.set(holder, new Map([[String(key), spot]]));
}

/** A shallow copy that keeps its places. */
export function copyOf<Holder extends object>(holder: Holder, without: readonly string[] = []): Holder {
  const copy = (Array.isArray(holder) ? [] : {}) as Holder;
  const dropped = new Set(without);
  for (const [key, value] of Object.entries(holder)) {
    if (!dropped.has(key)) put(copy, key, value, placesOf(holder, key));
  }
  return copy;
}

/** `top` laid over `base`: maps merge key by key, and anything else replaces. */
export function overlay(base: Data, top: Data): Data {
  const merged = copyOf(base);
  for (const [key, value] of Object.entries(top)) {
    const under = child(base, key);
    put(merged, key, isMap(value) && isMap(under) ? overlay(under, value) : value, placesOf(top, key));
  }
  return merged;
}

/** Where `path` was written; for a value that is missing, the key of the nearest thing that holds it. */
export function placeAt(root: unknown, path: Path, part: 'key' | 'value' = 'value'): string | undefined {
  let place: string | undefined;
  let holder = root;
  path.forEach((key, depth) => {
    // One item may stand for a list of one.
    if (key === 0 && !Array.isArray(holder)) return;
    const spot = placesOf(holder, key);
    holder = child(holder, key);
    if (spot) place = depth === path.length - 1 || typeof holder !== 'object' ? spot[part] : spot.key;
  });
  return place;
}

/** The cell, such as `C7`, if the place is in a sheet. */
export function cellAt(place: string | undefined): string | undefined {
  return place?.startsWith('--') ? undefined : place?.match(/[:!]([A-Z]+\d+)$/)?.[1];
}
