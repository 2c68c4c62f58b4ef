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

/** The rounds that an open-ended duel plays between two looks at whether it is getting anywhere. */
export const ROUNDS_PER_CHECK = 100;

/** Plays on an open-ended duel that has outlasted its first stretch. */
export type Overtime = (loop: DuelLoop) => Outcome;

/** Plays on from the clock's round until the duel ends or the round `last` does, and leaves the clock there. */
export function playRounds(
  duel: Duel,
  dice: Pick<TurnDice, 'nextTurn'>,
  clock: { rounds: number },
  last: number,
): Outcome {
  let outcome = Outcome.Ongoing;
  for (let round = clock.rounds + 1; outcome === Outcome.Ongoing && round <= last; round++) {
    dice.nextTurn();
    clock.rounds = round;
    outcome = duel.playRound(round);
  }
  return outcome;
}

/** The duel loop, the same for a batch and a replay. It leaves how the duel went in its fields. */
export class DuelLoop {
  first: Side = 0;
  rounds = 0;
  readonly duel: Duel;
  /** Called now and then in overtime, to show that a long duel has not hung. */
  readonly beat: () => void;
  private readonly dice: TurnDice;
  private readonly regularRounds: number;
  private readonly overtime: Overtime | undefined;

  constructor(duel: Duel, dice: TurnDice, maxRounds: number, overtime?: Overtime, beat = (): void => {}) {
    this.duel = duel;
    this.beat = beat;
    this.dice = dice;
    this.regularRounds = overtime ? ROUNDS_PER_CHECK : maxRounds;
    this.overtime = overtime;
  }

  play(index: number): Outcome {
    this.dice.startDuel(index);
    this.rounds = 0;
    this.first = this.duel.start(index);
    let outcome = this.playTo(this.regularRounds);
    if (outcome === Outcome.Ongoing && this.overtime) outcome = this.overtime(this);
    if ((outcome & 3) !== outcome || (this.first & 1) !== this.first) refuse(outcome, this.first);
    return outcome;
  }

  /** Plays on until the duel ends, or the round `last` does. */
  playTo(last: number): Outcome {
    const { duel } = this;
    return duel.playRounds === undefined
      ? playRounds(duel, this.dice, this, last)
      : duel.playRounds(this, last);
  }
}
