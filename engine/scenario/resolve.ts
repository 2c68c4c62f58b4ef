import { cached } from '../collections.ts';
import { InputError, type Problem } from '../errors.ts';
import { SHEET_KEYS } from '../sheets/settings.ts';
import { checkValue, type ValueProblem } from './check-value.ts';
import { withConditions } from './conditions.ts';
import { type Draft, referencesOf, sectionsOf } from './draft.ts';
import { type CheckedEntry, checkSection } from './entries.ts';
import { checkExpectations } from './expect.ts';
import { listMatchups } from './matchups.ts';
import { placeObjection, remarksIn } from './objections.ts';
import { child, copyOf, type Data, placesOf, valueAt } from './places.ts';
import { addRoster, type Sections } from './roster.ts';
import type { Objection } from './ruleset.ts';
import {
  DEFAULT_DUELS,
  MATCHUP_SETTINGS,
  type Pairing,
  SAMPLING_KEYS,
  type Scenario,
  SETTINGS,
} from './scenario.ts';
import { setupOf } from './setup.ts';
import { matchupsByFighter, touchedMatchups } from './touched.ts';
import { NO_KEYS } from './value-schemas.ts';

/** An entry that others extend may lack keys, as long as nothing uses it as it is. */
function findTemplates(draft: Draft, sections: Sections): Set<CheckedEntry> {
  const templates = new Set<CheckedEntry>();
  for (const [section, entries] of sections) {
    for (const name of entries.keys()) {
      const parent = entries.get(String(valueAt(draft.data, [section, name, 'extends'])));
      if (parent && !parent.entry && parent.findings.every(({ missing }) => missing)) templates.add(parent);
    }
  }
  return templates;
}

/** Every entry that the named fighters are or hold. */
function findUsed(draft: Draft, sections: Sections, names: Iterable<string>): Set<CheckedEntry | undefined> {
  const used = new Set<CheckedEntry | undefined>();
  for (const name of names) {
    const fighter = sections.get('fighters')?.get(name);
    used.add(fighter);
    for (const [field, section] of referencesOf(draft.ruleset)) {
      const held = fighter?.entry?.[field];
      if (typeof held === 'string') used.add(sections.get(section)?.get(held));
    }
  }
  return used;
}

/** Sorts problems by their place in the file, and drops repeats. */
function inOrder(findings: ValueProblem[]): Problem[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const sorted = findings.sort((x, y) => compare(x.place ?? '', y.place ?? ''));
  const distinct = new Map<string, Problem>();
  for (const { place, message, fix, fault } of sorted) {
    const key = `${place} ${(place && fault) || message}`;
    if (!distinct.has(key)) distinct.set(key, { place, message, fix });
  }
  return [...distinct.values()];
}

const refuse = (findings: ValueProblem[]): InputError => new InputError(inOrder(findings));

const lastValid = new WeakMap<object, Scenario>();

/**
 * The matchups that the ruleset's `check` must see. Studies resolve many edits, so it sees only those that
 * differ from the last valid scenario.
 */
function uncheckedMatchups({ ruleset, lineage }: Draft, scenario: Scenario): readonly Pairing[] {
  const [sound, { matchups }] = [lastValid.get(lineage), scenario];
  if (sound?.matchups !== matchups) return matchups;
  return touchedMatchups(ruleset, sound, scenario).map((index) => matchups[index]);
}

interface Resolved {
  readonly scenario: Scenario;
  /** Each entry as it was written, from which a remark gets its place. */
  readonly sections: Sections;
}

function resolveAnew(draft: Draft): Resolved {
  const { ruleset, data, place } = draft;
  const findings: ValueProblem[] = [...draft.problems];
  const sectionNames = sectionsOf(ruleset);
  const matchupKeys = Object.keys(MATCHUP_SETTINGS.shape);
  const otherKeys = [...matchupKeys, ...sectionNames, 'rules', 'arena', 'include', '$schema', ...SHEET_KEYS];
  const settings = checkValue(SETTINGS, copyOf(data, otherKeys), { path: [], place, otherKeys }, findings);
  const otherThanMatchups = Object.keys(data).filter(
    (key) => !matchupKeys.includes(key) || data[key] === null,
  );
  const matchupSettings = checkValue(
    MATCHUP_SETTINGS,
    copyOf(data, otherThanMatchups),
    { path: [], place },
    findings,
  );
  const [rules, arena] = (['rules', 'arena'] as const).map((key) =>
    checkValue(
      ruleset[key] ?? NO_KEYS,
      data[key] ?? {},
      { path: [key], place: placesOf(data, key)?.value ?? place },
      findings,
    ),
  );

  const sections: Sections = new Map(sectionNames.map((name) => [name, checkSection(draft, name, findings)]));
  const fighters = sections.get('fighters') as Map<string, CheckedEntry>;
  const templates = findTemplates(draft, sections);
  const report = (isReported: (checked: CheckedEntry) => boolean): void => {
    for (const entries of sections.values()) {
      for (const checked of entries.values()) {
        if (isReported(checked)) for (const finding of checked.findings) findings.push(finding);
      }
    }
  };
  report((checked) => !templates.has(checked));
  const field = matchupSettings?.roster
    ? addRoster(draft, matchupSettings.roster, sections, findings)
    : [...fighters].filter(([, checked]) => !templates.has(checked)).map(([name]) => name);
  // If the roster failed, its fighters are missing, and reporting them as unknown would mislead.
  const canListMatchups = matchupSettings && !(matchupSettings.roster && field.length === 0);
  const matchups = canListMatchups
    ? listMatchups(draft, matchupSettings.matchups, new Set(fighters.keys()), field, findings)
    : [];
  const playing = [...matchupsByFighter(matchups).keys()];
  const used = findUsed(
    draft,
    sections,
    matchupSettings?.roster ? [matchupSettings.roster.wielder, ...playing] : playing,
  );
  report((checked) => used.has(checked));
  const expect =
    matchupSettings?.expect &&
    matchups.length > 0 &&
    checkExpectations(draft, matchupSettings.expect, matchups, findings);
  for (const key of settings?.exact ? SAMPLING_KEYS : []) {
    if (settings?.[key] === undefined) continue;
    const message = `${key}: no duel is played under "exact: true"`;
    findings.push({ place: placesOf(data, key)?.value ?? place, message, fix: 'Remove one of the two.' });
  }
  if (findings.length > 0 || !settings) throw refuse(findings);

  const { max_rounds, exact, ...head } = settings;
  const written: Data = {
    ...head,
    ...(exact && { exact }),
    ...(exact || SAMPLING_KEYS.some((key) => head[key]) ? {} : { duels: DEFAULT_DUELS }),
    ...(max_rounds && { max_rounds }),
    rules,
    arena,
  };
  for (const [section, entries] of sections) {
    const catalog = ruleset.catalogs?.[section];
    const kept = [...entries].filter(([name, checked]) => {
      const isPreset = child(catalog?.presets, name) === valueAt(data, [section, name]);
      return checked.entry && (used.has(checked) || !catalog || catalog.shared || !isPreset);
    });
    if (kept.length > 0)
      written[section] = Object.fromEntries(kept.map(([name, { entry }]) => [name, entry]));
  }
  const scenario = { ...written, matchups, ...(expect ? { expect } : {}) } as unknown as Scenario;

  const objections = new Map<string, Objection>();
  for (const pairing of ruleset.check ? uncheckedMatchups(draft, scenario) : []) {
    for (const objection of ruleset.check?.(setupOf(ruleset, scenario, pairing)) ?? []) {
      objections.set(JSON.stringify(objection), objection);
    }
  }
  if (objections.size > 0)
    throw refuse([...objections.values()].map((one) => placeObjection(draft, sections, one)));
  lastValid.set(draft.lineage, scenario);
  const conditions = matchupSettings?.conditions;
  return {
    scenario: conditions?.length ? withConditions(draft, scenario, conditions, resolve) : scenario,
    sections,
  };
}

const resolved = new WeakMap<Draft, Scenario>();

/**
 * Checks a whole draft, and expands `extends`, the roster and defaults into a scenario. Throws an `InputError`
 * that lists every problem.
 */
export function resolve(draft: Draft): Scenario {
  return cached(resolved, draft, () => resolveAnew(draft).scenario);
}

/** Notices about values that are legal but can have no effect. One that a roster's copies share is given once. */
export function remarksOn(draft: Draft): Problem[] {
  const remarks = remarksIn(draft, resolve(draft));
  if (remarks.length === 0) return [];
  const { sections } = resolveAnew(draft);
  return inOrder(remarks.map((one) => ({ ...placeObjection(draft, sections, one), fault: one.message })));
}
