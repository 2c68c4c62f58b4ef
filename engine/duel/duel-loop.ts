import { type Duel, Outcome, type Side } from './types.ts';

interface TurnDice {
  startDuel(index: number): void;
  orderTurns(index: number, first: Side): void;
  nextTurn(): void;
}

/**
 * Throws for a bad return value. A ruleset in plain JavaScript may return `undefined` or `true`, which would
 * otherwise be counted as an outcome.
 */
function refuse(outcome: Outcome, first: Side): never {
  if (first !== 0 && first !== 1) throw new Error(`start returned ${first}, which is not 0 or 1`);
  throw new Error(`playRound returned ${outcome}, which is not an Outcome`);
}

/** How many rounds a duel without `max_rounds` plays between two checks for a stalemate. */
export const ROUNDS_PER_CHECK = 100;

/** Continues a duel without `max_rounds` that is still going after `ROUNDS_PER_CHECK` rounds. See stalemate.ts. */
export type Overtime = (loop: DuelLoop) => Outcome;

/**
 * Plays rounds until the duel ends or round `last` is over. `clock.rounds` holds the last round played, before
 * and after.
 */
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

/**
 * Plays one duel at a time, for a batch and for a replay alike. After `play`, `first` and `rounds` describe that
 * duel.
 */
export class DuelLoop {
  first: Side = 0;
  rounds = 0;
  readonly duel: Duel;
  /** A heartbeat, called regularly in overtime so that a long duel is not taken for a hang. */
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
    this.dice.orderTurns(index, this.first);
    let outcome = this.playTo(this.regularRounds);
    if (outcome === Outcome.Ongoing && this.overtime) outcome = this.overtime(this);
    if ((outcome & 3) !== outcome || (this.first & 1) !== this.first) refuse(outcome, this.first);
    return outcome;
  }

  /** Plays on until the duel ends or round `last` is over. */
  playTo(last: number): Outcome {
    const { duel } = this;
    return duel.playRounds === undefined
      ? playRounds(duel, this.dice, this, last)
      : duel.playRounds(this, last);
  }
}
