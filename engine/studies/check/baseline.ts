import { z } from 'zod';
import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { isMap } from '../../scenario/places.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { BaselineValue } from './tolerance.ts';

export const BASELINE_FORMAT = 1;

export interface BaselineMatchup {
  readonly a: string;
  readonly b: string;
  /** 0 if it is `exact`. */
  readonly duels: number;
  readonly exact?: true;
  /**
   * Absent if `exact`. A digest of the first duels, which a check plays again to see whether anything has
   * changed.
   */
  readonly probe?: readonly [duels: number, digest: string];
  /** A digest of the code and the setup that played them. Baselines of 0.3.0 and before have none. */
  readonly inputs?: string;
  /** By meter, such as `a.hit_rate`. Null where there was nothing to divide by. */
  readonly metrics: Readonly<Record<string, BaselineValue | null>>;
}

/**
 * A baseline file. It begins with the same keys as a result, so any command can load the scenario that it holds.
 */
export interface Baseline {
  readonly format: number;
  readonly command: 'baseline';
  readonly version: string;
  /** As in a result. */
  readonly shipped?: true;
  readonly scenario: Scenario;
  readonly matchups: readonly BaselineMatchup[];
}

const DUELS = z.int().min(1).max(LIMITS.duels);
const BASELINE = z.object({
  format: z.literal(BASELINE_FORMAT),
  command: z.literal('baseline'),
  version: z.string(),
  scenario: z.looseObject({
    ruleset: z.string(),
    seed: z.int(),
    fighters: z.record(z.string(), z.looseObject({})),
    matchups: z.array(z.unknown()),
  }),
  matchups: z
    .array(
      z
        .object({
          a: z.string(),
          b: z.string(),
          duels: DUELS.or(z.literal(0)),
          exact: z.literal(true).optional(),
          probe: z.tuple([DUELS, z.string()]).optional(),
          metrics: z
            .record(z.string(), z.tuple([z.number(), z.number().min(0)]).nullable())
            .refine((metrics) => metrics['a.win_rate'] && metrics['b.win_rate']),
        })
        .refine(({ exact, duels, probe }) => exact || (duels > 0 && probe)),
    )
    .min(1),
});

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An older Pommel must neither judge by a newer baseline nor write over it. */
export function refuseNewer(text: string, place: string): void {
  const data = parsed(text);
  if (!isMap(data) || typeof data.format !== 'number' || data.format <= BASELINE_FORMAT) return;
  const message = `this baseline has format ${data.format}, from a newer Pommel`;
  throw new InputError({
    place,
    message,
    fix: 'Upgrade Pommel, or delete it and add --update.',
  });
}

export function parseBaseline(text: string, place: string): Baseline {
  refuseNewer(text, place);
  const data = parsed(text) as Baseline | undefined;
  const flaw = BASELINE.safeParse(data, { jitless: true }).error?.issues[0].path;
  if (data && !flaw && data.matchups.length === data.scenario.matchups.length) return data;
  const cause = /^<{7} /m.test(text) ? 'holds a merge conflict' : 'is cut off or damaged';
  throw new InputError({
    place,
    message: `this baseline ${cause}${flaw?.length ? ` at ${flaw.slice(0, 4).join('.')}` : ''}`,
    fix: 'Restore it from version control, or accept the present balance with --update.',
  });
}

/**
 * JSON that is indented for the first `depth` levels. Anything deeper, and any list of plain values, stays on
 * one line.
 */
function spread(value: unknown, depth: number, indent: string): string {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  const isPlainList = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  if (depth === 0 || entries.length === 0 || isPlainList) return JSON.stringify(value);
  const lines = entries.map(([key, inner]) => {
    const name = Array.isArray(value) ? '' : `${JSON.stringify(key)}: `;
    return `${indent}  ${name}${spread(inner, depth - 1, `${indent}  `)}`;
  });
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${lines.join(',\n')}\n${indent}${close}`;
}

/** Gives each input and each metric its own line, so that a diff shows what changed. */
export function formatBaseline(baseline: Baseline): string {
  return `${spread(baseline, 4, '')}\n`;
}
