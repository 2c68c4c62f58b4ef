// What a build may choose, from `--vary` and `--step-cost`.
import { InputError } from '../../errors.ts';
import { type Draft, sectionsOf } from '../../scenario/draft.ts';
import type { Edit } from '../../scenario/edit.ts';
import { formatPath } from '../../scenario/path.ts';
import type { Path } from '../../scenario/ruleset.ts';
import { suggest } from '../../suggest.ts';
import { quote } from '../../typed-text.ts';
import { diceBetween } from '../step.ts';
import { isCost, parseAxis, type VariedValue } from '../vary.ts';

export interface Choice {
  readonly edit: Edit;
  /** Steps from the present value. 0 in a list with no order, such as one of weapons. */
  readonly steps: number;
}

/** One value that a build chooses. */
export interface BuildOption {
  readonly path: Path;
  /** Its choices are numbers, dice or a flag, from the least up. */
  readonly isOrdered: boolean;
  /** It was given as `~2`, and so counts from wherever the build's other choices leave the value. */
  readonly isRelative: boolean;
  readonly choices: readonly Choice[];
  readonly stepCost: number;
}

function optionOf({ path, from, scale, edits }: VariedValue, isRelative: boolean): BuildOption {
  const usable = edits.filter(({ value }) => !Number.isNaN(value));
  const stepsTo = ({ value }: Edit): number | undefined =>
    typeof value === 'boolean' || (typeof value === 'number' && from === undefined)
      ? Number(value) - Number(from ?? 0)
      : (scale.stepsTo(value) ?? diceBetween(from, value)?.more);
  const isOrdered = usable.every((edit) => stepsTo(edit) !== undefined);
  const choices = usable.map((edit) => ({ edit, steps: isOrdered ? (stepsTo(edit) as number) : 0 }));
  return { path, isOrdered, isRelative, choices: choices.sort((x, y) => x.steps - y.steps), stepCost: 0 };
}

function withStepCost(options: readonly BuildOption[], text: string): BuildOption[] {
  const refuse = (message: string, fix: string): InputError =>
    new InputError({ place: `--step-cost ${text}`, message, fix });
  const [, typed = '', amount = ''] = /^(.*)=([^=]*)$/.exec(text) ?? [];
  const stepCost = amount.trim() === '' ? Number.NaN : Number(amount);
  if (!Number.isFinite(stepCost)) throw refuse('there is no price', 'Write it like wounds=2.');
  const isNamed = ({ path }: BuildOption): boolean => `.${formatPath(path)}`.endsWith(`.${typed.trim()}`);
  const named = options.filter(isNamed);
  if (named.length === 0)
    throw refuse(
      `${quote(typed)} is not varied`,
      suggest(
        typed,
        options.map(({ path }) => formatPath(path.slice(2))),
      ),
    );
  if (named.some(({ isOrdered }) => !isOrdered))
    throw refuse(`${quote(typed)} has no steps`, 'Give each weapon or other gear a "cost" of its own.');
  return options.map((option) => (isNamed(option) ? { ...option, stepCost } : option));
}

/** The last `--vary` to name a path sets its range. */
export function optionsOf(
  draft: Draft,
  fighter: string,
  vary: readonly string[],
  stepCosts: readonly string[],
): BuildOption[] {
  const example = `--vary ${formatPath(['fighters', fighter, 'KEY'])}=8..16`;
  if (vary.length === 0)
    throw new InputError({
      place: '--vary',
      message: 'there is nothing to choose',
      fix: `Say what a build may change, as in ${example}.`,
    });
  const byPath = new Map<string, BuildOption>();
  for (const text of vary) {
    const { place, steps, targets } = parseAxis(text, draft);
    for (const target of targets) {
      const [section, name] = target.path;
      const isOwn =
        section === 'fighters' ? name === fighter : sectionsOf(draft.ruleset).includes(String(section));
      if (!isOwn || target.path.length < 3)
        throw new InputError({
          place,
          message: `this is not a stat or the gear of ${quote(fighter)}`,
          fix: `Write it like ${example}.`,
        });
      if (isCost(draft.ruleset, target.path))
        throw new InputError({
          place,
          message: 'a build cannot choose its own prices',
          fix: 'Change a price with --set.',
        });
      byPath.set(formatPath(target.path), optionOf(target, steps !== undefined));
    }
  }
  return stepCosts.reduce(withStepCost, [...byPath.values()]);
}
