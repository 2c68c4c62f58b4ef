import type { Setup } from '../duel/types.ts';
import { Trial } from '../runner/trial.ts';
import type { Draft } from '../scenario/draft.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Pairing, Scenario } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { setupKeys, touchedMatchups } from '../scenario/touched.ts';

/** A scenario and some edited copies of it, as trials in which all variants see the same dice. */
export interface VariantTrials {
  /** The base, resolved. Its seed decides the dice of every variant. */
  readonly scenario: Scenario;
  /** One per matchup, in order. Variant 0 is the base, and no two variants are alike. */
  readonly trials: readonly Trial[];
  /**
   * For each edited draft: a map from the index of each trial that it changes to its variant there. In other
   * trials it is variant 0.
   */
  readonly variants: readonly ReadonlyMap<number, number>[];
}

export interface VariantOptions {
  /** Default: the base's. Every draft must have the fighters that these name. */
  readonly matchups?: readonly Pairing[];
  /** A dice stream other than the default gives fresh dice. */
  readonly stream?: string;
}

/**
 * Throws an `InputError` if a draft is not valid. `edited` may be a generator, so that the drafts are not all in
 * memory at once.
 */
export function planVariants(
  base: Draft,
  edited: Iterable<Draft>,
  options: VariantOptions = {},
): VariantTrials {
  const { ruleset } = base;
  const scenario = resolve(base);
  const { matchups = scenario.matchups, stream } = options;
  const setups: Setup[][] = matchups.map((pairing) => [setupOf(ruleset, scenario, pairing)]);
  const keyOf = setupKeys(ruleset);
  const known = new Map<string, number>();
  const variants = Array.from(edited, (draft) => {
    const changed = resolve(draft);
    const touched = touchedMatchups(ruleset, scenario, changed, matchups).map((index): [number, number] => {
      const setup = setupOf(ruleset, changed, matchups[index]);
      const key = `${index} ${keyOf(changed, matchups[index])}`;
      const variant = known.get(key) ?? setups[index].push(setup) - 1;
      known.set(key, variant);
      return [index, variant];
    });
    return new Map(touched);
  });
  const trials = matchups.map((pairing, index) => new Trial(scenario.seed, pairing, setups[index], stream));
  return { scenario, trials, variants };
}
