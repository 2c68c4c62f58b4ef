import { type Duel, Outcome, type Side } from './types.ts';

interface TurnDice {
  startDuel(index: number): void;
  nextTurn(): void;
}

/** The duel loop, the same for a batch and a replay. It leaves how the duel went in its fields. */
export class Bout {
  first: Side = 0;
  rounds = 0;
  private readonly duel: Duel;
  private readonly dice: TurnDice;
  private readonly maxRounds: number;

  constructor(duel: Duel, dice: TurnDice, maxRounds: number) {
    this.duel = duel;
    this.dice = dice;
    this.maxRounds = maxRounds;
  }

  play(index: number): Outcome {
    const { duel, dice, maxRounds } = this;
    dice.startDuel(index);
    this.rounds = 0;
    this.first = duel.start(index);
    let outcome = Outcome.Ongoing;
    for (let round = 1; outcome === Outcome.Ongoing && round <= maxRounds; round++) {
      dice.nextTurn();
      this.rounds = round;
      outcome = duel.playRound(round);
    }
    // A ruleset in plain JavaScript may return anything, and `undefined` or `true` would be tallied as something.
    if ((outcome & 3) !== outcome) throw new Error(`playRound returned ${outcome}, which is not an Outcome`);
    if ((this.first & 1) !== this.first) throw new Error(`start returned ${this.first}, which is not 0 or 1`);
    return outcome;
  }
}
