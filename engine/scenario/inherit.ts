import type { Problem } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { type Draft, referencesOf } from './draft.ts';
import { child, copyOf, type Data, isMap, overlay, placesOf, put } from './places.ts';

/** Merges `top` into the fighter `base`. A change to a named armor or weapon extends that entry. */
export function amend(draft: Draft, base: Data, top: Data): Data {
  const under = copyOf(base, ['label']);
  for (const field of referencesOf(draft.ruleset).keys()) {
    const [held, change] = [child(base, field), child(top, field)];
    if (!isMap(change)) continue;
    if ('extends' in change) delete under[field];
    else if (typeof held === 'string' && held !== 'none')
      put(under, field, { extends: held }, placesOf(base, field));
  }
  return overlay(under, top);
}

/** An entry of `section` with `extends` expanded. Undefined if a parent is missing or the chain loops. */
export function inherit(draft: Draft, section: string, entry: Data, problems: Problem[]): Data | undefined {
  const entries = child(draft.data, section);
  const line: Data[] = [entry];
  const names: string[] = [];
  for (let heir = entry; heir.extends !== undefined && heir.extends !== null; line.push(heir)) {
    const place = placesOf(heir, 'extends')?.value ?? draft.place;
    const name = typeof heir.extends === 'object' ? quote(heir.extends) : String(heir.extends);
    const parent = child(entries, name);
    names.push(name);
    if (parent === undefined) {
      const fix = suggest(name, isMap(entries) ? Object.keys(entries) : []);
      problems.push({
        place,
        message: `"extends" names ${quote(name)}, which is not among the ${section}`,
        fix,
      });
      return undefined;
    }
    if (line.includes(parent as Data)) {
      const loop = [...new Set(names)].sort().join(', ');
      problems.push({
        place,
        message: `"extends" goes in a loop through ${loop}`,
        fix: 'Remove one of the links.',
      });
      return undefined;
    }
    if (line.length > LIMITS.inheritance) {
      problems.push({
        place,
        message: '"extends" goes too deep',
        fix: `Keep to ${LIMITS.inheritance} links.`,
      });
      return undefined;
    }
    heir = isMap(parent) ? parent : {};
  }
  if (!('extends' in entry)) return entry;
  const merged = line.reduceRight((base, top) =>
    section === 'fighters' ? amend(draft, base, top) : overlay(copyOf(base, ['label']), top),
  );
  return copyOf(merged, ['extends']);
}
