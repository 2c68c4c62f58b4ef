// The forms in which edits can be copied out of the page. Each gives the page's figures when passed to the command.
import { stringify } from 'yaml';
import { replayable, storedDraft } from '../../engine/results/stored-draft.ts';
import type { Draft } from '../../engine/scenario/draft.ts';
import { formatPath } from '../../engine/scenario/path.ts';
import { valueAt } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import type { EntryCells } from '../../engine/sheets/entry-cells.ts';
import { shellLine } from '../../reports/format.ts';
import { typed } from '../../reports/typed.ts';
import { differingPaths } from './edits-between.ts';

export function asFlags(edits: readonly string[]): string {
  return shellLine(edits.flatMap((edit) => ['--set', edit]));
}

/** The whole scenario as one file, with what it included and its sheet written in. */
export function asYaml(draft: Draft): string {
  const scenario = resolve(draft);
  return stringify(replayable({ draft: storedDraft(draft, scenario), scenario }), {
    aliasDuplicateObjects: false,
  });
}

export interface CellChange {
  readonly name: string;
  readonly sheet: number;
  /** From the weapon or fighter. */
  readonly path: string;
  /** Empty if the sheet has no column for the value. */
  readonly cells: readonly string[];
  /** What to write. Blank if the value is to be taken away. */
  readonly text: string;
  /** False where writing the text would change other values too, or not have this effect. */
  readonly isAlone: boolean;
}

/** What the edits change in the weapons or fighters that came from a sheet. */
export function asCells(base: Draft, edited: Draft, entries: readonly EntryCells[]): CellChange[] {
  const [before, after] = [base, edited].map(resolve);
  return entries.flatMap(({ section, name, sheet, values }) =>
    differingPaths(valueAt(before, [section, name]), valueAt(after, [section, name])).map((inEntry) => {
      const path = formatPath(inEntry);
      const {
        cells = [],
        isAlone = false,
        fillsDown,
        unit,
      } = values.find((value) => value.path === path) ?? {};
      const value = valueAt(after, [section, name, ...inEntry]);
      const words = [value ?? []]
        .flat()
        .map((item) => (typeof item === 'object' ? typed(item) : String(item)));
      return {
        name,
        sheet,
        path,
        cells,
        isAlone: isAlone && !(fillsDown && value === undefined),
        text: `${words.join(', ')}${unit && words.length > 0 ? ` ${unit}` : ''}`,
      };
    }),
  );
}
