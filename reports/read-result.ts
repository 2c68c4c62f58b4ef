import { z } from 'zod';
import { InputError } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import { RESULT_FORMAT } from '../engine/results/result.ts';
import { isMap } from '../engine/scenario/places.ts';
import { quote } from '../engine/typed-text.ts';
import { formatCell } from './format.ts';
import { present } from './present.ts';
import { withMethod } from './presenters/method.ts';
import { COMMANDS, type Result, type StudyName } from './studies.ts';

const MAP = z.record(z.string(), z.unknown());

const HEAD = z.object({
  version: z.string(),
  ruleset: z.string(),
  seed: z.number(),
  scenario: z.object({
    rules: MAP,
    arena: MAP,
    fighters: MAP,
    matchups: z.array(z.array(z.unknown())).min(1),
  }),
  definitions: z.object({
    metrics: z.array(z.object({ name: z.string(), label: z.string(), kind: z.enum(['rate', 'mean']) })),
    options: z.array(z.object({ name: z.string(), label: z.string() })),
    rules: MAP,
  }),
  profiles: MAP,
  sheet_notes: z.array(z.string()).optional(),
});

const DICE = z.object({
  dice: z
    .array(
      z.object({
        spelling: z.string(),
        chances: z.array(z.tuple([z.int(), z.number().min(0).max(1)])).min(1),
      }),
    )
    .min(1),
});

/** The path of the first estimate that is not three numbers in order, or of nesting that no result has. */
function findFlaw(node: unknown, depth: number): (string | number)[] | undefined {
  if (typeof node !== 'object' || node === null) return undefined;
  if (depth > 2 * LIMITS.nesting) return [];
  const { value, low, high } = node as Record<string, unknown>;
  if (typeof low === 'number' && typeof high === 'number' && 'value' in node)
    return typeof value === 'number' && low <= value && value <= high ? undefined : [];
  for (const [key, inner] of Object.entries(node)) {
    const flaw =
      depth === 0 && ['scenario', 'draft', 'before'].includes(key) ? undefined : findFlaw(inner, depth + 1);
    if (flaw) return [key, ...flaw];
  }
  return undefined;
}

/**
 * Validates the command-specific part of a result by presenting it. Anything missing there throws, or shows as
 * NaN.
 */
async function isPresentable(result: Result): Promise<boolean> {
  try {
    const { findings, sections } = withMethod(await present(result), result);
    const tables = sections.flatMap(({ tables = [] }) => tables.filter(({ bulk }) => !bulk));
    const numbers = tables.flatMap(({ columns, rows }) =>
      rows
        .slice(0, 100)
        .flatMap((row) =>
          row.flatMap((cell, at) => (columns[at].unit === 'text' ? [] : formatCell(cell, columns[at].unit))),
        ),
    );
    return !numbers.some((text) => /^[+-]?NaN/.test(text)) && !findings.some((text) => text.includes('NaN%'));
  } catch {
    return false;
  }
}

/** Takes data for a result only if it is a whole one, of a format that this release knows. */
export async function checkResult(data: unknown, place?: string): Promise<Result> {
  const refuse = (message: string, fix: string): InputError => new InputError({ place, message, fix });
  if (
    !isMap(data) ||
    typeof data.format !== 'number' ||
    !(data.format > RESULT_FORMAT || typeof data.command === 'string')
  )
    throw refuse(
      'this is not a Pommel result',
      'Give the result.json that a command wrote. For a scenario, use "pommel run".',
    );
  if (data.format > RESULT_FORMAT)
    throw refuse(`this result has format ${data.format}, from a newer Pommel`, 'Upgrade to open it.');
  if (!COMMANDS.includes(data.command as StudyName))
    throw refuse(
      `this result is of an unknown command, ${quote(data.command)}`,
      'If a newer Pommel wrote it, upgrade.',
    );
  const flaw =
    (data.command === 'dice' ? DICE : HEAD).safeParse(data).error?.issues[0].path ?? findFlaw(data, 0);
  const result = data as unknown as Result;
  if (flaw || !(await isPresentable(result)))
    throw refuse(
      `this result is damaged${flaw ? ` at ${flaw.slice(0, 8).join('.')}` : ''}`,
      'Run its scenario again.',
    );
  return result;
}
