import { LRUCache } from 'lru-cache';
import { cached } from '../collections.ts';
import type { Dice, Tabulated } from './dice.ts';
import type { DiceSet } from './dice-set.ts';
import type { Odds } from './distribution.ts';
import { oddsOf } from './odds.ts';

/** The parameters of a rule. Tables are cached by their text, so two that print alike must behave alike. */
export type Terms = readonly (number | DiceSet | Tabulated<never>)[];

/**
 * A rule that gives a whole number from only its terms and the dice. If given a `voice`, it narrates its rolls
 * through that.
 */
export type DiceRule<T extends Terms, Voice> = (dice: Dice, terms: T, voice?: Voice) => number;

export enum Guide {
  /** The top ten bits of a word index the guide. */
  Shift = 22,
  Size = 1024,
  /**
   * A guide entry at or below this marks words that do not all give the same result. `Unsure` minus the entry is
   * where to start searching `steps`.
   */
  Unsure = -0x4000,
}

/**
 * A rule with a rarer result than this is not tabulated, because a replay would search too long for dice that
 * give it.
 */
const LEAST_CHANCE = 1 / 0x100_0000;
const MOST_KEPT = 2048;
const WORDS = 0x1_0000_0000;

function stepsOf({ results, chances }: Odds): Float64Array {
  const steps = new Float64Array(2 * results.length);
  for (let at = 0, sum = 0; at < results.length; at++) {
    sum += chances[at];
    steps[2 * at] = at === results.length - 1 ? WORDS : Math.round(sum * WORDS);
    steps[2 * at + 1] = results[at];
  }
  return steps;
}

function guideTo(steps: Float64Array): Int16Array {
  const guide = new Int16Array(Guide.Size).fill(Guide.Unsure);
  const span = WORDS / Guide.Size;
  for (let at = 0, from = 0; at < steps.length; from = steps[at], at += 2) {
    const [first, last] = [Math.ceil(from / span), Math.floor(steps[at] / span)];
    guide.fill(steps[at + 1], first, last);
    if (first <= last && last < Guide.Size) guide[last] = Guide.Unsure - at;
  }
  return guide;
}

function tableOf<Voice>(name: string, play: Tabulated<Voice>['play']): Tabulated<Voice> {
  const found = oddsOf(play);
  const fits =
    found?.chances.every((chance) => chance >= LEAST_CHANCE) &&
    found.results.every((result) => Math.abs(result) < -Guide.Unsure);
  const odds = fits ? found : undefined;
  const steps = stepsOf(odds ?? { results: [], chances: [] });
  return { play, odds, guide: guideTo(steps), steps, toString: () => `(${name})` };
}

let rules = 0;

/**
 * Wraps a rule in a function that gives its table for any terms. Tables are cached, so that a roster's matchups
 * share them.
 */
export function tabulate<T extends Terms, Voice>(
  rule: DiceRule<T, Voice>,
): (...terms: T) => Tabulated<Voice> {
  const kept = new LRUCache<string, Tabulated<Voice>>({ max: MOST_KEPT });
  const id = rules++;
  return (...terms) => {
    const name = `${id}:${terms}`;
    return cached(kept, name, () => tableOf<Voice>(name, (dice, voice) => rule(dice, terms, voice)));
  };
}
