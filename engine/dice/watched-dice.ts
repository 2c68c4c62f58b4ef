import type { Dice } from './dice.ts';
import { DiceSet, facesOf, outcomesOf } from './dice-set.ts';
import { matchupKey } from './key.ts';
import { KeyedDice } from './keyed-dice.ts';
import type { Tabulated } from './tabulated.ts';

export interface Roll {
  /** As written in a rulebook: `2d6+1`. */
  readonly dice: string;
  readonly faces: readonly number[];
  readonly total: number;
}

/** Keyed dice that remember their last word, from which a replay reads the faces. */
class OpenDice extends KeyedDice {
  readonly words: number[] = [];

  override word(): number {
    const word = super.word();
    this.words.push(word);
    return word;
  }
}

/** Rolls just what `KeyedDice` roll, and keeps each die's face for a replay. */
export class WatchedDice implements Dice {
  private dice: OpenDice;
  private rolls: Roll[] = [];

  constructor(...key: ConstructorParameters<typeof KeyedDice>) {
    this.dice = new OpenDice(...key);
  }

  startDuel(index: number): void {
    this.dice.startDuel(index);
  }

  nextTurn(): void {
    this.dice.nextTurn();
  }

  roll(set: DiceSet): number {
    return this.note(set, this.dice.roll(set));
  }

  roll3d6(): number {
    return this.note(new DiceSet(3, 6), this.dice.roll3d6());
  }

  die(faces: number): number {
    return this.note(new DiceSet(1, faces), this.dice.die(faces));
  }

  /** One word decides the result. The dice shown are the first, of a series keyed by that word, to give it. */
  decide<Voice>(rule: Tabulated<Voice>, voice?: Voice): number {
    const dice = this.dice;
    if (!rule.odds) {
      // A batch draws a word before it finds that there is no table.
      dice.word();
      dice.words.length = 0;
      return rule.play(this, voice);
    }
    const result = dice.decide(rule);
    const [word] = dice.words.splice(0);
    const key = matchupKey(word, '', '');
    const series = new KeyedDice(key);
    let index = -1;
    do series.startDuel(++index);
    while (rule.play(series) !== result);
    this.dice = new OpenDice(key);
    this.dice.startDuel(index);
    const shown = rule.play(this, voice);
    this.dice = dice;
    return shown;
  }

  /** The rolls since the last call. */
  takeRolls(): Roll[] {
    const rolls = this.rolls;
    this.rolls = [];
    return rolls;
  }

  private note(set: DiceSet, total: number): number {
    const words = this.dice.words.splice(0);
    const faces: number[] = [];
    for (let part: DiceSet | undefined = set, at = 0; part; part = part.rest, at++) {
      const code = outcomesOf(part.group, part.faces).codes[Math.floor(words[at] * part.scale)];
      faces.push(...facesOf(code, part.group, part.faces));
    }
    this.rolls.push({ dice: set.toString(), faces, total });
    return total;
  }
}
