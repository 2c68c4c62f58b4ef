import type { Dice, Tabulated } from './dice.ts';
import { type DiceSet, diceSet } from './dice-set.ts';
import { matchupKey } from './key.ts';
import { KeyedDice } from './keyed-dice.ts';
import { facesOf, outcomesOf } from './outcomes.ts';
import type { PoolRoll } from './pool.ts';
import { WordDice } from './word-dice.ts';

export interface Roll {
  /** As written in a rulebook: `2d6+1`. For `dice.random()` it is `random`, and there are no faces. */
  readonly dice: string;
  /** Every die that was rolled, even if it was then dropped or rerolled. */
  readonly faces: readonly number[];
  readonly total: number;
  /** Unless the dice are plain: the same faces term by term, with what became of each. */
  readonly pools?: readonly PoolRoll[];
}

/** Dice that record the random words of others, from which a replay works out the faces. */
class RecordingDice extends WordDice {
  readonly words: number[] = [];
  source: WordDice;

  constructor(source: WordDice) {
    super();
    this.source = source;
  }

  word(): number {
    const word = this.source.word();
    this.words.push(word);
    return word;
  }

  override nextTurn(): void {
    this.source.nextTurn();
  }
}

/** Rolls exactly what its source would, and adds each die's face to `rolls`. */
class WatchedStream implements Dice {
  protected readonly rolls: Roll[];
  private readonly dice: RecordingDice;

  constructor(source: WordDice, rolls: Roll[]) {
    this.dice = new RecordingDice(source);
    this.rolls = rolls;
  }

  nextTurn(): void {
    this.dice.nextTurn();
  }

  roll(set: DiceSet): number {
    return this.note(set, this.dice.roll(set));
  }

  roll3d6(): number {
    return this.note(diceSet('3d6'), this.dice.roll3d6());
  }

  die(faces: number): number {
    const total = this.dice.die(faces);
    return this.keep({ dice: `1d${faces}`, faces: [total], total });
  }

  random(): number {
    return this.keep({ dice: 'random', faces: [], total: this.dice.random() });
  }

  /**
   * One word decides the result, as in a batch. To show dice for it, a series keyed by that word is searched for
   * the first that give the result.
   */
  decide<Voice>(rule: Tabulated<Voice>, voice?: Voice): number {
    const dice = this.dice;
    if (!rule.odds) {
      // A batch draws a word before it finds that there is no table, so a replay must draw one too.
      this.word();
      return rule.play(this, voice);
    }
    const result = dice.decide(rule);
    const [word] = dice.words.splice(0);
    return this.showAs(
      word,
      (series) => rule.play(series) === result,
      () => rule.play(this, voice),
    );
  }

  /** The next word, for a caller that looks up its result in a table and then calls `showAs`. */
  word(): number {
    const word = this.dice.word();
    this.dice.words.length = 0;
    return word;
  }

  /**
   * Searches a series of dice keyed by the word for the first that `fits` accepts, and calls `show` with those
   * dice in use.
   */
  showAs<Shown>(word: number, fits: (dice: Dice) => boolean, show: () => Shown): Shown {
    const { source } = this.dice;
    const series = new KeyedDice(matchupKey(word, '', ''));
    let index = -1;
    do series.startDuel(++index);
    while (!fits(series));
    series.startDuel(index);
    this.dice.source = series;
    const shown = show();
    this.dice.source = source;
    return shown;
  }

  private note(set: DiceSet, total: number): number {
    const { words } = this.dice;
    if (!set.group) {
      // The word gave only the total. The faces come from other dice, so that the duel's own are not used up.
      const spare = new KeyedDice(matchupKey(words[0], '', ''));
      spare.startDuel(0);
      const pools = set.show(total, () => spare.random());
      const faces = pools.flatMap((pool) => pool.faces.map(({ face }) => face));
      return this.keep({ dice: set.toString(), faces, total, pools });
    }
    const faces: number[] = [];
    for (let part: DiceSet | undefined = set, at = 0; part?.group; part = part.rest, at++) {
      const { count, faces: sides } = part.group;
      faces.push(
        ...facesOf(outcomesOf(count, sides).codes[Math.floor(words[at] * part.scale)], count, sides),
      );
    }
    return this.keep({ dice: set.toString(), faces, total });
  }

  private keep(roll: Roll): number {
    this.dice.words.length = 0;
    this.rolls.push(roll);
    return roll.total;
  }
}

/** Rolls exactly what `KeyedDice` would, and records each die's face for a replay. */
export class WatchedDice extends WatchedStream {
  private readonly keyed: KeyedDice;

  constructor(...key: ConstructorParameters<typeof KeyedDice>) {
    const keyed = new KeyedDice(...key);
    super(keyed, []);
    this.keyed = keyed;
  }

  startDuel(index: number): void {
    this.keyed.startDuel(index);
  }

  orderTurns(index: number, first: number): void {
    this.keyed.orderTurns(index, first);
  }

  stream(number: number): Dice {
    return new WatchedStream(this.keyed.stream(number), this.rolls);
  }

  /** The rolls since the last call, those of its streams among them. */
  takeRolls(): Roll[] {
    return this.rolls.splice(0);
  }
}
