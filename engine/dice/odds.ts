import type { Tabulated } from './dice.ts';
import { checkFaces, type Dice } from './dice.ts';
import { type DiceSet, diceSet } from './dice-set.ts';
import type { Odds } from './distribution.ts';

/**
 * The most combinations of rolls to try for one rule. It is enough for two d100, and takes a millisecond or two.
 */
const MOST_WAYS = 16_384;

/** Thrown to abort the rule, which might otherwise never end: it may roll until a die comes up high. */
const TOO_MANY = new Error('The dice can fall in too many ways to list');

/** Dice that go through every combination of rolls in turn, like the wheels of an odometer. */
class EnumeratingDice implements Dice {
  /** The chance of the current combination. */
  chance = 1;
  private readonly wheels: { readonly odds: Odds; at: number }[] = [];
  private rolled = 0;
  private ways = 1;

  roll(set: DiceSet): number {
    return this.next(set.odds);
  }

  roll3d6(): number {
    return this.roll(diceSet('3d6'));
  }

  die(faces: number): number {
    if (this.rolled < this.wheels.length) return this.read();
    checkFaces(faces);
    this.makeRoomFor(faces);
    const results = Array.from({ length: faces }, (_, at) => at + 1);
    return this.next({ results, chances: results.map(() => 1 / faces) });
  }

  random(): number {
    throw TOO_MANY;
  }

  decide<Voice>({ odds, play }: Tabulated<Voice>): number {
    return odds ? this.next(odds) : play(this);
  }

  nextTurn(): void {
    throw new Error('A tabulated rule lies within one turn');
  }

  /** Moves on to the next combination. Returns false after the last. */
  advance(): boolean {
    const wheels = this.wheels;
    this.rolled = 0;
    this.chance = this.ways = 1;
    for (let last = wheels.at(-1); last; last = wheels.at(-1)) {
      if (++last.at < last.odds.results.length) return true;
      wheels.pop();
    }
    return false;
  }

  private makeRoomFor(results: number): void {
    if (this.ways * results > MOST_WAYS) throw TOO_MANY;
  }

  private next(odds: Odds): number {
    if (this.rolled === this.wheels.length) {
      this.makeRoomFor(odds.results.length);
      this.wheels.push({ odds, at: 0 });
    }
    return this.read();
  }

  private read(): number {
    const { odds, at } = this.wheels[this.rolled++];
    this.chance *= odds.chances[at];
    this.ways *= odds.results.length;
    return odds.results[at];
  }
}

/** Finds a rule's odds by running it on every combination of rolls. Undefined if there are too many. */
export function oddsOf(play: (dice: Dice) => number): Odds | undefined {
  const dice = new EnumeratingDice();
  const sums = new Map<number, number>();
  do {
    let result: number;
    try {
      result = play(dice);
    } catch (error) {
      if (error === TOO_MANY) return undefined;
      throw error;
    }
    if (!Number.isInteger(result)) throw new Error(`A tabulated rule gave ${result}, not a whole number`);
    sums.set(result, (sums.get(result) ?? 0) + dice.chance);
  } while (dice.advance());
  const results = [...sums.keys()].sort((x, y) => x - y);
  return { results, chances: results.map((result) => sums.get(result) as number) };
}
