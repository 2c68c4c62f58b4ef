import { type Duel, Outcome, type Side } from './types.ts';

interface TurnDice {
  startDuel(index: number): void;
  nextTurn(): void;
}

/** A ruleset in plain JavaScript may return anything, and `undefined` or `true` would be tallied as something. */
function refuse(outcome: Outcome, first: Side): never {
  if (first !== 0 && first !== 1) throw new Error(`start returned ${first}, which is not 0 or 1`);
  throw new Error(`playRound returned ${outcome}, which is not an Outcome`);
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
    if ((outcome & 3) !== outcome || (this.first & 1) !== this.first) refuse(outcome, this.first);
    return outcome;
  }
}
