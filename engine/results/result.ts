import type { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { type Meter, metersOf } from '../duel/meters.ts';
import type { Option, Vocabulary, Way } from '../duel/types.ts';
import type { Draft } from '../scenario/draft.ts';
import type { Data } from '../scenario/places.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { membersOf, type Scenario } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { storedDraft } from './stored-draft.ts';

export const RESULT_FORMAT = 1;
export const VERSION: string = manifest.version;

export type MetricDefinition = Meter['metric'] & { readonly of: 'side' | 'duel' };

/** What a reader needs to understand a result without its ruleset at hand. */
export interface Definitions {
  readonly metrics: readonly MetricDefinition[];
  readonly options: readonly Option[];
  /** The ways to win, if the ruleset names any. */
  readonly ways?: readonly Way[];
  /** What each key under `rules` means. `scenario.rules` has the values that were in force. */
  readonly rules: Readonly<Record<string, string>>;
  /** For a plain game. */
  readonly vocabulary?: Vocabulary;
}

/** What every command's result starts with. It holds no time, path or worker count. */
export interface ResultHead<Command extends string = string> {
  readonly format: number;
  readonly command: Command;
  readonly version: string;
  readonly ruleset: string;
  /** The game is a shipped one. This tells it from a user's game of the same name. */
  readonly shipped?: true;
  readonly seed: number;
  readonly scenario: Scenario;
  /**
   * The scenario before `extends` and `roster` were expanded, if it uses them, so that a later edit still
   * reaches the fighters that inherit.
   */
  readonly draft?: Data;
  /** What each sheet of weapons left out or left to a default, if anything. */
  readonly sheet_notes?: readonly string[];
  readonly definitions: Definitions;
  /** Figures that the ruleset works out for each fighter, such as its point total. */
  readonly profiles: Readonly<Record<string, Readonly<Record<string, number | string>>>>;
}

export function definitionsOf(ruleset: Ruleset): Definitions {
  const settings: [string, z.ZodType][] = Object.entries(ruleset.rules?.shape ?? {});
  return {
    metrics: metersOf(ruleset)
      .filter(({ side, isRepeat }) => side !== 1 && !isRepeat)
      .map(({ metric, side }) => ({ ...metric, of: side === undefined ? 'duel' : 'side' })),
    options: ruleset.options ?? [],
    ...(ruleset.ways && { ways: ruleset.ways }),
    rules: Object.fromEntries(settings.map(([key, schema]) => [key, schema.description ?? ''])),
    ...(ruleset.vocabulary && { vocabulary: ruleset.vocabulary }),
  };
}

function profile({ ruleset }: Draft, scenario: Scenario): ResultHead['profiles'] {
  if (!ruleset.describe) return {};
  const names = new Set(scenario.matchups.flatMap((pairing) => pairing.flatMap(membersOf)));
  return Object.fromEntries(
    [...names].map((name) => {
      const setup = setupOf(ruleset, scenario, [name, name]);
      return [name, ruleset.describe?.(setup.sides[0][0], setup) ?? {}];
    }),
  );
}

export function resultHead<Command extends string>(
  command: Command,
  draft: Draft,
  scenario: Scenario,
): ResultHead<Command> {
  const stored = storedDraft(draft, scenario);
  return {
    format: RESULT_FORMAT,
    command,
    version: VERSION,
    ruleset: scenario.ruleset,
    ...(draft.ruleset.sharesName && { shipped: true }),
    seed: scenario.seed,
    scenario,
    ...(stored && { draft: stored }),
    ...(draft.sheetNotes?.length ? { sheet_notes: draft.sheetNotes } : {}),
    definitions: definitionsOf(draft.ruleset),
    profiles: profile(draft, scenario),
  };
}
