import type { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { checkValue, stopIfTooMany, type ValueOrigin, type ValueProblem } from './check-value.ts';
import { catalogsOf, type Draft, referencesOf } from './draft.ts';
import { inherit } from './inherit.ts';
import { child, copyOf, type Data, isMap, placesOf } from './places.ts';
import { ENTRY_KEY_NAMES, ENTRY_KEYS, type Entry } from './scenario.ts';

/** A fighter or catalog entry, with the outcome of checking it. */
export interface CheckedEntry {
  /** The entry as written, with `extends` expanded. It still knows where each value came from. */
  readonly written: Data | undefined;
  /** Undefined if anything is wrong with it. */
  readonly entry: Entry | undefined;
  readonly findings: readonly ValueProblem[];
}

// A cache of checked entries. Studies resolve a scenario once per edit, and an edit leaves most entries unchanged.
// It holds only within one lineage, because a caller may change its own object between two loads.
const passed = new WeakMap<Data, { schema: z.ZodObject; lineage: object; entry: Entry }>();

function checkKeys(
  { lineage }: Draft,
  schema: z.ZodObject,
  written: Data,
  origin: ValueOrigin,
  findings: ValueProblem[],
): Entry | undefined {
  const known = passed.get(written);
  if (known?.schema === schema && known.lineage === lineage) return known.entry;
  const otherKeys = ['extends', ...ENTRY_KEY_NAMES, ...(origin.otherKeys ?? [])];
  const own = checkValue(schema, copyOf(written, otherKeys), { ...origin, otherKeys }, findings);
  const others = Object.keys(written).filter(
    (key) => !ENTRY_KEY_NAMES.includes(key) || written[key] === null,
  );
  const common = checkValue(ENTRY_KEYS, copyOf(written, others), origin, findings);
  if (!own || !common) return undefined;
  const entry = { ...common, ...own } as Entry;
  passed.set(written, { schema, lineage, entry });
  return entry;
}

/** What a fighter's `field` holds: a name that exists, an entry written in place, or nothing. */
function checkHeld(
  draft: Draft,
  fighter: Data,
  field: string,
  origin: ValueOrigin,
  findings: ValueProblem[],
): unknown {
  const section = referencesOf(draft.ruleset).get(field) as string;
  const held = fighter[field] ?? draft.ruleset.catalogs?.[section].defaults?.[field];
  const place = placesOf(fighter, field)?.value ?? origin.place;
  const path = [...origin.path, field];
  if (isMap(held)) {
    const inPlace = checkEntry(draft, section, held, { path, place });
    findings.push(...inPlace.findings);
    return inPlace.entry;
  }
  if (held === undefined) return undefined;
  const entries = child(draft.data, section);
  const name = typeof held === 'object' ? quote(held) : String(held);
  if (child(entries, name) !== undefined) return name;
  if (name === 'none') return draft.ruleset.catalogs?.[section].defaults?.[field];
  findings.push({
    place,
    message: `${path.join('.')}: ${quote(held)} is not among the ${section}`,
    fix: suggest(name, isMap(entries) ? Object.keys(entries) : []),
  });
  return undefined;
}

export function checkEntry(draft: Draft, section: string, value: unknown, origin: ValueOrigin): CheckedEntry {
  const findings: ValueProblem[] = [];
  const given = value ?? {};
  if (!isMap(given)) {
    const message = `${origin.path.join('.')}: found ${quote(value)}`;
    findings.push({ place: origin.place, message, fix: 'Write a map of keys and values here.' });
  }
  const written = isMap(given) ? inherit(draft, section, given, findings) : undefined;
  if (!written) return { written, entry: undefined, findings };
  const catalog = catalogsOf(draft.ruleset).find(([name]) => name === section)?.[1];
  if (catalog)
    return { written, entry: checkKeys(draft, catalog.entry, written, origin, findings), findings };

  const fields = [...referencesOf(draft.ruleset).keys()];
  const entry: Data = {
    ...checkKeys(draft, draft.ruleset.fighter, written, { ...origin, otherKeys: fields }, findings),
  };
  for (const field of fields) {
    const held = checkHeld(draft, written, field, origin, findings);
    if (held !== undefined) entry[field] = held;
  }
  return { written, entry: findings.length === 0 ? entry : undefined, findings };
}

/** Checks every entry of a top-level section. */
export function checkSection(
  draft: Draft,
  section: string,
  findings: ValueProblem[],
): Map<string, CheckedEntry> {
  const entries = child(draft.data, section) ?? {};
  const checked = new Map<string, CheckedEntry>();
  if (!isMap(entries)) {
    const place = placesOf(draft.data, section)?.value ?? draft.place;
    findings.push({
      place,
      message: `${section}: found ${quote(entries)}`,
      fix: 'Write a map from names to entries.',
    });
    return checked;
  }
  const faults = [...findings];
  for (const [name, value] of Object.entries(entries)) {
    const place = placesOf(entries, name)?.key ?? draft.place;
    if (
      name.trim() === '' ||
      name.length > LIMITS.nameLength ||
      name === '__proto__' ||
      /\p{Cc}/u.test(name)
    ) {
      const fix = `Use 1 to ${LIMITS.nameLength} characters on one line.`;
      findings.push({ place, message: `${quote(name)} cannot be a name`, fix });
    } else {
      const entry = checkEntry(draft, section, value, { path: [section, name], place });
      checked.set(name, entry);
      for (const finding of entry.findings) if (!finding.missing) faults.push(finding);
      stopIfTooMany(faults);
    }
  }
  return checked;
}
