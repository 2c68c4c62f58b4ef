import { z } from 'zod';
import { SIDE_NAMES, type SideName } from '../duel/types.ts';
import { LIMITS } from '../limits.ts';
import { decimal, flag, fraction, listOf, text, whole, word } from './value-schemas.ts';

const SCENARIO_FORMAT = 1;
export const DEFAULT_DUELS = 100_000;
/** These say how long to play. Where a file or a flag sets any of them, it replaces all that were set before. */
export const SAMPLING_KEYS = ['duels', 'precision', 'strength_precision'] as const;
export const LENGTH_KEYS: readonly string[] = [...SAMPLING_KEYS, 'exact'];

/** A checked fighter, weapon or other entry. */
export interface Entry {
  readonly label?: string;
  readonly cost?: number;
  readonly [key: string]: unknown;
}

/** A fighter's name, or the names of a team. */
export type Lineup = string | readonly string[];
export type Pairing = readonly [Lineup, Lineup];

export interface Expectation {
  readonly matchup?: Pairing;
  readonly side: SideName;
  /** For `strength`: whose. Without it, everyone's. */
  readonly fighter?: string;
  readonly metric: string;
  readonly between: readonly [number, number];
}

/** One of the circumstances over which a scenario is judged. */
export interface Condition {
  readonly name: string;
  /** Its share of the duels is this over the sum of all the weights. */
  readonly weight: number;
  /** Values by their dotted paths. */
  readonly set: Readonly<Record<string, unknown>>;
}

/** A scenario with its includes, `extends`, roster and defaults expanded. It is itself valid as input. */
export interface Scenario {
  readonly format: number;
  readonly title?: string;
  readonly ruleset: string;
  readonly seed: number;
  readonly duels?: number;
  readonly precision?: number;
  readonly strength_precision?: number;
  readonly exact?: true;
  readonly max_rounds?: number;
  readonly baseline?: boolean;
  readonly tolerance?: number;
  readonly mean_tolerance?: number;
  readonly error_budget?: number;
  readonly rules: Readonly<Record<string, unknown>>;
  readonly arena: Readonly<Record<string, unknown>>;
  readonly fighters: Readonly<Record<string, Entry>>;
  readonly matchups: readonly Pairing[];
  readonly expect?: readonly Expectation[];
  readonly conditions?: readonly Condition[];
  /** The ruleset's catalogs, such as `weapons`. */
  readonly [catalog: string]: unknown;
}

export const NAME: z.ZodType<string> = text(LIMITS.nameLength);

const LINEUP = z.union([NAME, z.array(NAME).min(1)]);
const PAIRING = z.tuple([LINEUP, LINEUP], {
  error: 'a matchup is a pair of sides. Write it like [swordsman, spearman].',
});
const BOUND = fraction(-1e9, 1e9);

const EXPECTATION = z.strictObject({
  matchup: PAIRING.optional().describe('Without it, the promise is made of every matchup.'),
  side: word(SIDE_NAMES).default('a'),
  fighter: NAME.optional().describe('For the metric "strength": whose. Without it, everyone\'s.'),
  metric: text().default('win_rate'),
  between: z.tuple([BOUND, BOUND], { error: 'a band is two numbers. Write it like [45%, 55%].' }),
});

const CONDITION = z.strictObject({
  name: NAME.optional().describe('What reports call it. Default: what it sets.'),
  weight: fraction(0.001, 1_000_000).default(1).describe('How much it counts, beside the others.'),
  set: z
    .record(z.string(), z.unknown())
    .default({})
    .describe('Values by their paths, as --set takes them, such as { fighters.soldier.armor: plate }.'),
});

/** The top-level keys that are the same in every ruleset. */
export const SETTINGS = z.strictObject({
  format: whole(1, 1e6)
    .refine(
      (format) => format <= SCENARIO_FORMAT,
      'this scenario is from a newer Pommel. Upgrade to open it.',
    )
    .default(SCENARIO_FORMAT)
    .describe('The version of the scenario format.'),
  title: text().optional().describe('The heading of the report.'),
  ruleset: text().describe('The game to play.'),
  seed: whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER).default(1).describe('Decides all the dice.'),
  duels: whole(1, LIMITS.duels).optional().describe(`Duels per matchup. Default: ${DEFAULT_DUELS}.`),
  precision: fraction(0.00005, 0.5)
    .optional()
    .describe('Play until every win rate is known within this much, either way.'),
  strength_precision: fraction(0.00005, 0.5)
    .optional()
    .describe(
      "Play until each fighter's strength is known within this much. A ranking needs far fewer duels that way.",
    ),
  exact: flag().optional().describe('Solve each matchup, in place of playing duels.'),
  max_rounds: whole(1, LIMITS.rounds)
    .optional()
    .describe('A duel still going after this is a timeout. Without it, only a stalemate is.'),
  baseline: flag()
    .optional()
    .describe('For "check": true if the baseline must exist, false if the scenario is to have none.'),
  tolerance: fraction(0.0005, 0.5)
    .optional()
    .describe('How far a rate may drift from the baseline. Default: 1%, one point.'),
  mean_tolerance: fraction(0.001, 0.5)
    .optional()
    .describe('How far a mean may drift, as a share of itself. Default: 2%.'),
  error_budget: fraction(0.000001, 0.2)
    .optional()
    .describe('The chance that a whole "check" errs, either way. Default: 1%.'),
});

/** The top-level keys that name fighters. */
export const MATCHUP_SETTINGS = z.strictObject({
  matchups: z
    .union([z.array(PAIRING).min(1), word(['all', 'one_way', 'both_ways'])])
    .default('all')
    .describe(
      'Pairs of sides, or "all" pairs: both ways if the sides differ. "one_way" and "both_ways" say which.',
    ),
  roster: z
    .strictObject({
      wielder: NAME.describe('The fighter to copy, once per weapon.'),
      weapons: listOf(NAME).optional().describe('Default: every weapon.'),
      fighters: z.record(z.string(), z.looseObject({})).optional().describe('Changes to single copies.'),
    })
    .optional(),
  expect: listOf(EXPECTATION, 100_000)
    .optional()
    .describe('Promises for "check" to test and "tune" to meet.'),
  conditions: z
    .array(CONDITION)
    .max(LIMITS.conditions)
    .nullish()
    .describe('Other wielders, armor, fields or rules, with weights. Every figure is then over all of them.'),
});

/** What the engine adds to every fighter and catalog entry. */
export const ENTRY_KEYS = z.strictObject({
  label: text(LIMITS.nameLength).optional().describe('A display name.'),
  cost: decimal(0, 1e12).optional().describe('A price, in any unit.'),
});

export const ENTRY_KEY_NAMES: readonly string[] = Object.keys(ENTRY_KEYS.shape);

export function membersOf(lineup: Lineup): readonly string[] {
  return typeof lineup === 'string' ? [lineup] : lineup;
}

/** A side's name in results, and in the key of its dice. */
export function sideName(lineup: Lineup): string {
  return membersOf(lineup).join('+');
}

export function pairingKey(pairing: Pairing): string {
  return JSON.stringify(pairing.map(sideName));
}

export function catalogOf(scenario: Scenario, catalog: string): Readonly<Record<string, Entry>> {
  return (scenario[catalog] ?? {}) as Record<string, Entry>;
}
