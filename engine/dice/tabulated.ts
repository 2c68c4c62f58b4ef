import type { Dice } from './dice.ts';
import type { DiceSet } from './dice-set.ts';
import { type Odds, oddsOf } from './odds.ts';

/** What a rule is played with. Two that print alike must be alike. */
export type Terms = readonly (number | DiceSet | Tabulated<never>)[];

/** A whole number that depends on nothing but the terms and the dice. It tells `voice`, if given one, what it rolls. */
export type DiceRule<T extends Terms, Voice> = (dice: Dice, terms: T, voice?: Voice) => number;

export enum Guide {
  /** The top ten bits of a word index the guide. */
  Shift = 22,
  Size = 1024,
  /** For words that do not all give the same result: this, less the place in `steps` to search from. */
  Unsure = -0x4000,
}

/** A replay searches for dice that give a result, and must not search long. */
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

/** A rule, with the odds of its results worked out, so that one random word can stand for all its rolls. */
export class Tabulated<Voice = never> {
  readonly play: (dice: Dice, voice?: Voice) => number;
  /** Missing if the rule has too many outcomes, or too rare a one. It is then played roll by roll. */
  readonly odds: Odds | undefined;
  /** The result, by a word's top bits. */
  readonly guide: Int16Array;
  /**
   * Pairs of the first word that gives more than a result, and that result, from the lowest. So a high word is a
   * high result in both of two variants.
   */
  readonly steps: Float64Array;
  private readonly name: string;

  constructor(name: string, play: (dice: Dice, voice?: Voice) => number) {
    const odds = oddsOf(play);
    const fits =
      odds?.chances.every((chance) => chance >= LEAST_CHANCE) &&
      odds.results.every((result) => Math.abs(result) < -Guide.Unsure);
    this.name = name;
    this.play = play;
    this.odds = fits ? odds : undefined;
    this.steps = stepsOf(this.odds ?? { results: [], chances: [] });
    this.guide = guideTo(this.steps);
  }

  toString(): string {
    return `(${this.name})`;
  }
}

let rules = 0;

/** Gives a rule's table for any terms. Tables are kept, so that the matchups of a roster share them. */
export function tabulate<T extends Terms, Voice>(
  rule: DiceRule<T, Voice>,
): (...terms: T) => Tabulated<Voice> {
  const kept = new Map<string, Tabulated<Voice>>();
  const id = rules++;
  return (...terms) => {
    const name = `${id}:${terms}`;
    let table = kept.get(name);
    if (!table) {
      table = new Tabulated<Voice>(name, (dice, voice) => rule(dice, terms, voice));
      if (kept.size >= MOST_KEPT) kept.clear();
      kept.set(name, table);
    }
    return table;
  };
}
