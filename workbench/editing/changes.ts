import { stringify } from 'yaml';
import { formatProblem, InputError, type Problem } from '../../engine/errors.ts';
import type { Draft } from '../../engine/scenario/draft.ts';
import { applyEdits, type Edit } from '../../engine/scenario/edit.ts';
import { formatPath } from '../../engine/scenario/path.ts';
import { child, isMap, valueAt } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import type { Path } from '../../engine/scenario/ruleset.ts';
import { readYaml } from '../../engine/scenario/yaml.ts';
import { shellWord } from '../../reports/format.ts';
import { typed } from '../../reports/typed.ts';

/** Names a path, whatever its keys hold. */
export const keyOf = (path: Path): string => JSON.stringify(path);

const isSame = (x: unknown, y: unknown): boolean => JSON.stringify(x) === JSON.stringify(y);

/** The parts of `after` that are not as in `before`. A list comes whole, as a scenario must give it. */
function difference(before: unknown, after: unknown): unknown {
  if (!isMap(before) || !isMap(after)) return after;
  const changed = Object.entries(after).filter(([key, value]) => !isSame(child(before, key), value));
  return Object.fromEntries(changed.map(([key, value]) => [key, difference(child(before, key), value)]));
}

/** The reader's changes to the published scenario. Each is text, read just as `--set` would read it. */
export class Changes {
  /** The published draft with the changes made, as of the last time that they were sound. */
  draft: Draft;
  /** What is wrong, by the key of the path to say it at. */
  problems = new Map<string, string>();
  readonly published: Draft;
  private readonly texts = new Map<string, string>();

  constructor(published: Draft) {
    this.published = published;
    this.draft = published;
  }

  get paths(): Path[] {
    return [...this.texts.keys()].map((key) => JSON.parse(key));
  }

  textAt(path: Path): string | undefined {
    return this.texts.get(keyOf(path));
  }

  /** Empty text takes a change back. */
  set(path: Path, text: string): void {
    const key = keyOf(path);
    this.texts.delete(key);
    const isAsPublished = text.trim() === typed(valueAt(resolve(this.published), path));
    if (text.trim() === '' || isAsPublished) this.apply(key);
    // The published value is still a change where this entry would inherit another.
    const isNeeded =
      !isAsPublished ||
      (this.problems.size === 0 && text.trim() !== typed(valueAt(resolve(this.draft), path)));
    if (text.trim() === '' || !isNeeded) return;
    this.texts.set(key, text.trim());
    this.apply(key);
  }

  clear(): void {
    this.texts.clear();
    this.apply('');
  }

  asFlags(): string {
    return this.paths
      .map((path) => `--set ${shellWord(`${formatPath(path)}=${this.textAt(path)}`)}`)
      .join(' ');
  }

  /** Keys to merge into the scenario's file. */
  asYaml(): string {
    return stringify(difference(this.published.data, this.draft.data), { aliasDuplicateObjects: false });
  }

  private apply(latest: string): void {
    this.problems = new Map();
    try {
      const problems: Problem[] = [];
      const edits = [...this.texts].map(
        ([place, text]): Edit => ({
          path: JSON.parse(place),
          value: readYaml(text, () => place, problems),
          place,
        }),
      );
      if (problems.length > 0) throw new InputError(problems);
      const draft = edits.length > 0 ? applyEdits(this.published, edits) : this.published;
      resolve(draft);
      this.draft = draft;
    } catch (error) {
      const problems = error instanceof InputError ? error.problems : [{ message: String(error) }];
      const fallback = this.texts.has(latest) ? latest : ([...this.texts.keys()].at(-1) as string);
      for (const { place = '', message, fix } of problems) {
        const key = this.texts.has(place) ? place : fallback;
        // Beside its control, a message needs no path.
        const text = formatProblem({ message: message.replace(`${formatPath(JSON.parse(key))}: `, ''), fix });
        if (!this.problems.has(key)) this.problems.set(key, text);
      }
    }
  }
}
