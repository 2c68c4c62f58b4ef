import { parseDice } from '../dice/parser.ts';
import { InputError, type Problem } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { readYaml } from '../scenario/yaml.ts';
import { foldText, quote, TextError } from '../typed-text.ts';
import { diceBetween, splitBonus, stepsBetween, stepValue } from './step.ts';

/** What follows the `=` of a `--vary`: a list of values, or steps from the current value. */
export type Range = { readonly values: readonly unknown[] } | { readonly steps: readonly number[] };

const STRIDE = /^(.+?)(?: ?:| by | step ) ?(\d*\.?\d+)$/;

/** 0, then every `stride` up to `span`, which may be negative. */
function offsets(span: number, stride: number): number[] {
  if (!(stride > 0)) throw new TextError('a step of 0 goes nowhere', 'Write it like 8..16:2.');
  const count = Math.floor(Math.abs(span) / stride + 1e-9) + 1;
  if (!(count <= LIMITS.axisValues)) throw tooMany();
  return Array.from({ length: count }, (_, index) => Math.sign(span) * index * stride || 0);
}

function tooMany(): TextError {
  return new TextError(
    'this range has too many values',
    `The limit is ${LIMITS.axisValues}. Narrow it, or give a step, as in 10..500:10.`,
  );
}

function splitStride(text: string): [string, number?] {
  const match = STRIDE.exec(text);
  return match ? [match[1], Number(match[2])] : [text];
}

function expandSpan(text: string): unknown[] {
  const [span, given] = splitStride(text);
  const ends = span.split('..').map((end) => end.trim());
  // In `sw..sw+3 cut`, the last word is for both ends.
  const rest = splitBonus(ends[1])?.rest ?? '';
  const own = splitBonus(ends[0])?.rest;
  if (own !== undefined && rest.startsWith(own)) ends[0] += rest.slice(own.length);
  const [from, to] = ends.map((end) => (/^[+-]?\d+(?:\.\d+)?$/.test(end) ? Number(end) : end));
  const steps = ends.length === 2 ? stepsBetween(from, to) : undefined;
  // A step of 1 would give only the first value of `0.1..0.4`, so such a range steps by its last decimal place.
  const decimals = Math.max(...ends.map((end) => end.split('.')[1]?.length ?? 0));
  const stride = given ?? (steps && Math.abs(steps) < 1 ? Number(`1e-${decimals}`) : 1);
  if (steps !== undefined && (typeof from === 'number' || Number.isInteger(stride)))
    return offsets(steps, stride).map((offset) => stepValue(from, offset));
  const dice = ends.length === 2 ? diceBetween(from, to) : undefined;
  if (dice && Number.isInteger(stride)) return offsets(dice.more, stride).map(dice.with);
  // The dice parser has a better message for a bare `<` or `>`.
  for (const end of ends) if (/d.*[<>](?!=)/i.test(end)) parseDice(end);
  throw new TextError(
    `${quote(text)} is not a range`,
    'Write it like 8..16, 8..16:2, 1d6..1d6+3 or 1d6..3d6, or list the values with commas.',
  );
}

function readList(text: string, holdsList: boolean): unknown[] {
  if (/(?:^|,)\d{1,3},0\d\d(?:$|[,.:])|\.\.\d{1,3},\d{3}(?:$|:)/.test(text))
    throw new TextError('a comma here separates values', 'Write thousands as 1000.');
  const problems: Problem[] = [];
  let items: unknown;
  try {
    items = readYaml(`[${text}\n]`, () => '', problems);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  if (!Array.isArray(items) || items.length === 0 || problems.length > 0) {
    throw new TextError(
      `${quote(text)} is not a list of values`,
      'Separate them with commas, and put quotes around one that holds a comma.',
    );
  }
  // Brackets around the whole list are ignored, unless the value that is varied is itself a list.
  return items.length === 1 && Array.isArray(items[0]) && items[0].length > 0 && !holdsList
    ? items[0]
    : items;
}

/** Reads `8..16`, `8..16:2`, `1d6..1d6+3`, `x,y,z` or `~2`. Items of a list are YAML, and may be ranges. */
export function parseRange(
  typed: string,
  holdsList = false,
  respell = (list: unknown[]): unknown[] => list,
): Range {
  const folded = foldText(typed.slice(0, 200));
  if (/^[~±〜]/.test(folded)) {
    const [reach, stride = 1] = splitStride(folded.slice(1).trim());
    if (!/^[1-9]\d*$/.test(reach) || !Number.isInteger(stride))
      throw new TextError(`${quote(typed)} is not a number of steps`, 'Write it like ~2.');
    const up = offsets(Number(reach), stride);
    if (2 * up.length - 1 > LIMITS.axisValues) throw tooMany();
    return {
      steps: [
        ...up
          .slice(1)
          .map((offset) => -offset)
          .reverse(),
        ...up,
      ],
    };
  }
  const values = new Map<string, unknown>();
  for (const item of respell(readList(typed, holdsList))) {
    const span = typeof item === 'string' && item.length <= 200 ? foldText(item) : '';
    for (const value of span.includes('..') ? expandSpan(span) : [item])
      values.set(JSON.stringify(value), value);
    if (values.size > LIMITS.axisValues) throw tooMany();
  }
  return { values: [...values.values()] };
}
