import { InputError, type Problem } from '../errors.ts';
import { affectsSheetReading } from '../sheets/settings.ts';
import { suggest } from '../suggest.ts';
import { quote, TextError } from '../typed-text.ts';
import { type Draft, referencesOf, sectionsOf } from './draft.ts';
import { inherit } from './inherit.ts';
import { holdsName, withTypedNames } from './names.ts';
import { formatPath, parsePath } from './path.ts';
import { child, copyOf, type Data, isMap, placesOf, put, valueAt } from './places.ts';
import type { Path } from './ruleset.ts';
import { LENGTH_KEYS } from './scenario.ts';
import { readYaml } from './yaml.ts';

export interface Edit {
  readonly path: Path;
  readonly value: unknown;
  /** Where a problem with it is reported. Default: the path. */
  readonly place?: string;
  /** The value was given as `null`, which removes the key. */
  readonly unsets?: boolean;
}

/** The edit that sets a dotted path. */
export function editAt(
  path: string,
  value: unknown,
  draft: Pick<Draft, 'data'>,
  place = `--set ${path}`,
): Edit {
  try {
    return { path: parsePath(path, draft.data), value, place, unsets: value === null };
  } catch (error) {
    throw error instanceof TextError
      ? new InputError({ place, message: error.message, fix: error.fix })
      : error;
  }
}

/** The index of the `=` in `path=value`, skipping any `=` that is part of an entry's name. */
export function equalsIn(text: string, { data }: Pick<Draft, 'data'>): number {
  const [section] = text.split('.', 1);
  // A roster's fighters go by their weapons' names.
  const names = [section, ...(section === 'fighters' ? ['weapons'] : [])].flatMap((key) =>
    Object.keys(child(data, key) ?? {}),
  );
  const named = names.filter((name) => name.includes('=') && text.startsWith(`${section}.${name}`));
  return text.indexOf('=', Math.max(1, ...named.map((name) => `${section}.${name}`.length)));
}

/** Reads `path=value`, the value being YAML. */
export function parseEdit(text: string, draft: Pick<Draft, 'data'> & Partial<Draft>, flag = '--set'): Edit {
  const place = `${flag} ${text.length > 100 ? `${text.slice(0, 100)}…` : text}`;
  const split = equalsIn(text, draft);
  if (split < 0) {
    throw new InputError({
      place,
      message: 'there is no value',
      fix: 'Write it like fighters.swordsman.st=13.',
    });
  }
  const problems: Problem[] = [];
  const value = readYaml(text.slice(split + 1), () => place, problems);
  if (problems.length > 0) throw new InputError(problems);
  const { path } = editAt(text.slice(0, split), value, draft, place);
  const isName = typeof value === 'number' && holdsName(draft.ruleset, path);
  const typed = isName ? text.slice(split + 1).trim() : withTypedNames(draft.ruleset, value, path);
  // An empty value also parses as null, but does not remove the key. It is more likely a mistake, such as an unset
  // shell variable.
  return { path, value: typed, place, unsets: text.slice(split + 1).trim() === 'null' };
}

/** `own` with the value set. `inherited` is what stands there once `extends` is written out. */
function setIn(own: unknown, inherited: unknown, path: Path, edit: Required<Edit>): unknown {
  if (path.length === 0) return edit.value;
  const [key, ...rest] = path;
  const { place } = edit;
  let holder: object;
  if (typeof key === 'number') {
    // A list replaces an inherited list entirely, so changing one item means copying the others too.
    const list = own ?? inherited ?? [];
    const items: unknown[] = Array.isArray(list) ? copyOf(list) : [list];
    if (key > items.length || (key === items.length && rest.length > 0)) {
      throw new InputError({
        place,
        message: `there is no item ${key} in a list of ${items.length}`,
        fix: 'Count from 0.',
      });
    }
    [holder, inherited] = [items, items];
  } else if (own === undefined || own === null || isMap(own)) {
    holder = copyOf((own ?? {}) as Data);
  } else {
    const fix = Array.isArray(own)
      ? 'It is a list: give the number of an item, from 0.'
      : 'Shorten the path.';
    throw new InputError({
      place,
      message: `${formatPath(edit.path.slice(0, -path.length))} has no key ${quote(key)}`,
      fix,
    });
  }
  if (rest.length === 0 && edit.unsets && child(holder, key) !== undefined)
    return Array.isArray(holder) ? holder.toSpliced(key as number, 1) : copyOf(holder, [String(key)]);
  const spot = (rest.length > 0 && placesOf(holder, key)) || { key: place, value: place };
  put(holder, key, setIn(child(holder, key), child(inherited, key), rest, edit), spot);
  return holder;
}

/** Edits inside a fighter, weapon or other entry, which may be inherited, named or a roster's copy. */
function setInEntry(draft: Draft, edit: Required<Edit>): unknown {
  const { ruleset, data } = draft;
  const [section, name, field, ...inField] = edit.path as [string, string, ...Path];
  const wielder = section === 'fighters' ? valueAt(data, ['roster', 'wielder']) : undefined;
  const isCopy = wielder !== undefined && valueAt(data, ['weapons', name]) !== undefined;
  const model = valueAt(data, [section, isCopy ? String(wielder) : name]);
  if (model === undefined && !isCopy) {
    const known = [section, ...(wielder === undefined ? [] : ['weapons'])].flatMap((key) =>
      Object.keys(child(data, key) ?? {}),
    );
    throw new InputError({
      place: edit.place,
      message: `${quote(name)} is not among the ${section}`,
      fix: suggest(name, known),
    });
  }
  const at: Path = isCopy ? ['roster', 'fighters', name] : [section, name];
  let own: unknown = valueAt(data, at) ?? {};
  let inherited = {
    ...(isMap(model) && inherit(draft, section, model, [])),
    ...(isCopy && { weapon: name, ...(own as Data) }),
  } as Data;

  // An inherited key can be removed only by writing the entry out in full, without `extends`.
  const isWrittenOut = edit.unsets && !isCopy;
  if (
    isWrittenOut &&
    isMap(own) &&
    child(inherit(draft, section, { extends: own.extends }, []), field) !== undefined
  )
    own = inherited;

  const catalog = section === 'fighters' ? referencesOf(ruleset).get(String(field)) : undefined;
  if (catalog && inField.length > 0 && isMap(own)) {
    // A change made through a fighter to its named weapon or armor applies to that fighter alone.
    const held = inherited[field] ?? ruleset.catalogs?.[catalog].defaults?.[field];
    const entry = isMap(held) ? held : held === undefined || held === 'none' ? {} : { extends: held };
    if (!isMap(held)) own = setIn(own, undefined, [field], { ...edit, value: entry, unsets: false });
    inherited = { [field]: inherit(draft, catalog, entry, []) };
    if (isWrittenOut)
      own = setIn(own, undefined, [field], { ...edit, value: inherited[field], unsets: false });
  }
  return setIn(data, undefined, at, {
    unsets: false,
    path: edit.path,
    value: setIn(own, inherited, [field, ...inField], edit),
    place: placesOf(valueAt(data, at.slice(0, -1)), name)?.key ?? edit.place,
  });
}

/**
 * A new draft with the edits made in order. They are made before `extends` is expanded, so entries that inherit
 * get them too.
 */
export function applyEdits(draft: Draft, edits: readonly Edit[]): Draft {
  const setsLength = edits.some(
    ({ path, value }) => LENGTH_KEYS.includes(String(path[0])) && value !== false,
  );
  const dropped = setsLength ? LENGTH_KEYS : [];
  let edited: Draft = { ...draft, data: copyOf(draft.data, dropped) };
  for (const { path, value, place = formatPath(path), unsets = false } of edits) {
    if (path[0] === 'include' || path[0] === 'ruleset' || affectsSheetReading(path, value)) {
      throw new InputError({
        place,
        message: `${quote(path[0])} cannot be changed by --set or an edit`,
        fix: 'Change it in the file.',
      });
    }
    const inEntry = path.length > 2 && sectionsOf(draft.ruleset).includes(String(path[0]));
    const edit = { path, value, place, unsets };
    edited = {
      ...edited,
      data: (inEntry ? setInEntry(edited, edit) : setIn(edited.data, undefined, path, edit)) as Data,
    };
  }
  return edited;
}
