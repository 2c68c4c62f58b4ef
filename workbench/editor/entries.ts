import { type Draft, sectionsOf } from '../../engine/scenario/draft.ts';
import { valueAt } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import type { Path } from '../../engine/scenario/ruleset.ts';
import { catalogOf } from '../../engine/scenario/scenario.ts';
import { sentenceCase } from '../../reports/format.ts';
import { namesHeld } from '../../reports/presenters/method.ts';

/** Something that the editor can show: a fighter, a weapon, the rules and so on. */
export interface EditorEntry {
  /** As the page's address has it. */
  readonly key: string;
  readonly path: Path;
  readonly label: string;
}

export interface EntryGroup {
  readonly title: string;
  readonly entries: readonly EditorEntry[];
}

/**
 * The editor's list of entries. Those in play come first, led in a roster by the weapons. Entries that no
 * fighter uses come last.
 */
export function entryGroups(draft: Draft): EntryGroup[] {
  const { ruleset, data } = draft;
  const scenario = resolve(draft);
  const held = namesHeld(scenario);
  const isRoster = data.roster !== undefined;
  const group = (title: string, section: string, isIn: (name: string) => boolean): EntryGroup => ({
    title,
    entries: Object.entries(catalogOf(scenario, section))
      .filter(([name]) => isIn(name))
      .map(([name, { label }]) => ({
        key: `${section}.${name}`,
        path: [section, name],
        label: label || name,
      })),
  });
  const isCopy = (name: string): boolean => isRoster && valueAt(data, ['weapons', name]) !== undefined;
  const catalogs = sectionsOf(ruleset).filter((section) => section !== 'fighters');
  const fighters = group('Fighters', 'fighters', (name) => !isCopy(name));
  const inPlay = catalogs.map((section) => group(sentenceCase(section), section, (name) => held.has(name)));
  const settings = [
    ...(['rules', 'arena'] as const).flatMap((key) =>
      ruleset[key] ? [{ key, path: [key], label: sentenceCase(key) }] : [],
    ),
    { key: 'settings', path: [], label: 'Duels and seed' },
  ];
  return [
    ...(isRoster ? inPlay.toSpliced(catalogs.indexOf('weapons') + 1, 0, fighters) : [fighters, ...inPlay]),
    { title: 'The game', entries: settings },
    group('The wielder of one weapon', 'fighters', isCopy),
    ...catalogs.map((section) => group(`Other ${section}`, section, (name) => !held.has(name))),
  ].filter(({ entries }) => entries.length > 0);
}
