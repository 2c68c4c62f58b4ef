import type { Dice } from './dice.ts';
import { DiceSet } from './dice-set.ts';
import type { Tabulated } from './tabulated.ts';

/** Every result that can come up, from the lowest, and the chance of each. */
export interface Odds {
  readonly results: readonly number[];
  readonly chances: readonly number[];
}

/** Ways for a rule's totals to fall. Enough for two d100, and trying them takes a millisecond or two. */
const MOST_WAYS = 16_384;

/** Dice that fall every way in turn, like the wheels of an odometer. */
class EveryWay implements Dice {
  /** Of the way that they fell this time. */
  chance = 1;
  tooMany = false;
  private readonly wheels: { readonly odds: Odds; at: number }[] = [];
  private rolled = 0;
  private ways = 1;

  roll(set: DiceSet): number {
    if (this.rolled < this.wheels.length) return this.read();
    const { count, faces, bonus } = set;
    if (!this.hasRoomFor(count * (faces - 1) + 1)) return count + bonus;
    const chances = Array.from(set.chances().subarray(count));
    return this.add({ results: chances.map((_, at) => count + at + bonus), chances });
  }

  roll3d6(): number {
    return this.roll(new DiceSet(3, 6));
  }

  die(faces: number): number {
    return this.rolled < this.wheels.length ? this.read() : this.roll(new DiceSet(1, faces));
  }

  decide<Voice>({ odds, play }: Tabulated<Voice>): number {
    if (!odds) return play(this);
    if (this.rolled < this.wheels.length) return this.read();
    return this.hasRoomFor(odds.results.length) ? this.add(odds) : odds.results[0];
  }

  nextTurn(): void {
    throw new Error('A tabulated rule lies within one turn');
  }

  /** Moves on to the next way. Returns false after the last. */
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

  private hasRoomFor(results: number): boolean {
    this.tooMany ||= this.ways * results > MOST_WAYS;
    return !this.tooMany;
  }

  private add(odds: Odds): number {
    this.wheels.push({ odds, at: 0 });
    return this.read();
  }

  private read(): number {
    const { odds, at } = this.wheels[this.rolled++];
    this.chance *= odds.chances[at];
    this.ways *= odds.results.length;
    return odds.results[at];
  }
}

/** Plays a rule on every way that its dice can fall. Gives up if they are too many. */
export function oddsOf(play: (dice: Dice) => number): Odds | undefined {
  const dice = new EveryWay();
  const sums = new Map<number, number>();
  do {
    const result = play(dice);
    if (dice.tooMany) return undefined;
    if (!Number.isInteger(result)) throw new Error(`A tabulated rule gave ${result}, not a whole number`);
    sums.set(result, (sums.get(result) ?? 0) + dice.chance);
  } while (dice.advance());
  const results = [...sums.keys()].sort((x, y) => x - y);
  return { results, chances: results.map((result) => sums.get(result) as number) };
}
