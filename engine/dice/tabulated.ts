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
  /** The entry for words that do not all give the same result. */
  Unsure = -0x8000,
}

/** A replay searches for dice that give a result, and must not search long. */
const LEAST_CHANCE = 1 / 0x100_0000;
const MOST_KEPT = 2048;
const NO_GUIDE = new Int16Array(Guide.Size).fill(Guide.Unsure);

/** A rule, with the odds of its results worked out, so that one random word can stand for all its rolls. */
export class Tabulated<Voice = never> {
  readonly play: (dice: Dice, voice?: Voice) => number;
  /** Missing if the rule has too many outcomes, or too rare a one. It is then played roll by roll. */
  readonly odds: Odds | undefined;
  readonly guide: Int16Array;
  /** By result, the first word that gives a higher one. So a high word is a high result in both of two variants. */
  private readonly ends: number[] = [];
  private readonly name: string;

  constructor(name: string, play: (dice: Dice, voice?: Voice) => number) {
    const odds = oddsOf(play);
    const fits =
      odds?.chances.every((chance) => chance >= LEAST_CHANCE) &&
      odds.results.every((result) => Math.abs(result) < -Guide.Unsure);
    this.name = name;
    this.play = play;
    this.odds = fits ? odds : undefined;
    this.guide = this.odds ? this.lay(this.odds) : NO_GUIDE;
  }

  /** For a rule that has `odds`. */
  resultOf(word: number): number {
    let at = 0;
    while (word >= this.ends[at]) at++;
    return (this.odds as Odds).results[at];
  }

  toString(): string {
    return `(${this.name})`;
  }

  private lay({ results, chances }: Odds): Int16Array {
    const guide = NO_GUIDE.slice();
    const span = 1 << Guide.Shift;
    let sum = 0;
    results.forEach((result, at) => {
      sum += chances[at];
      const end = at === results.length - 1 ? 0x1_0000_0000 : Math.round(sum * 0x1_0000_0000);
      guide.fill(result, Math.ceil((this.ends[at - 1] ?? 0) / span), Math.floor(end / span));
      this.ends.push(end);
    });
    return guide;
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
