import { type Dice, Outcome, type Table, type Trace } from '../../../engine/game.ts';
import type { Field } from '../field/field.ts';
import { type Fighter, isIdle } from '../fighter.ts';
import * as narrate from '../narration.ts';
import type { Activation } from './activation.ts';
import type { Contest } from './contest.ts';
import type { Exchange } from './exchange.ts';
import { type Ending, Routine } from './routine.ts';

/**
 * A5 for one against one. Most activations are then a `Routine`, for which nothing is looked up or chosen.
 * It holds no rule of its own, and a test holds it to what `Activation.play` would do.
 */
export class Pair {
  private readonly field: Field;
  private readonly activation: Activation;
  private readonly contest: Contest;
  private readonly exchange: Exchange;
  private readonly dice: Dice;
  private readonly trace: Trace | undefined;
  /** By the side that goes first: the first activation of a round, and the second. */
  private readonly openers: readonly Routine[];
  private readonly closers: readonly Routine[];
  private readonly hasTables: boolean;
  private readonly steadyAtFirst: number;
  private opener: Routine;
  private closer: Routine;
  /** 1 if the next activation is a routine one. */
  private steady = 0;

  /** The fighters are as they start. */
  constructor(activation: Activation, contest: Contest, { dice, trace }: Table) {
    const { field, exchange } = activation;
    const routineOf = (side: number, combats: number): Routine => {
      const [actor, target] = [field.fighters[side], field.fighters[side ^ 1]];
      actor.combats = target.combats = combats;
      return new Routine(actor, target, contest.tableFor(actor, target, 0));
    };
    this.field = field;
    this.activation = activation;
    this.contest = contest;
    this.exchange = exchange;
    this.dice = dice;
    this.trace = trace;
    this.closers = [routineOf(1, 1), routineOf(0, 1)];
    this.openers = [routineOf(0, 0), routineOf(1, 0)];
    this.hasTables = [...this.openers, ...this.closers].every(({ endings }) => endings.length > 0);
    this.opener = this.openers[0];
    this.closer = this.closers[0];
    this.steadyAtFirst = this.steadiness(field.fighters[0], field.fighters[1]);
  }

  start(first: number): void {
    this.opener = this.openers[first];
    this.closer = this.closers[first];
    this.steady = this.steadyAtFirst;
  }

  /** In one piece, so that V8 compiles it whole, with the dice inlined, even where it is given no flags. */
  playRound(): Outcome {
    let routine = this.opener;
    routine.actor.combats = routine.target.combats = 0;
    for (let waiting = routine.target.bit; ; waiting = 0) {
      const { actor, target } = routine;
      if (this.steady === 0) {
        this.activation.waiting = waiting;
        this.activation.play(actor);
        // S7: the table of the second activation is for a second combat.
        this.steady = waiting !== 0 && target.combats === 0 ? 0 : this.steadiness(actor, target);
      } else {
        this.trace?.(narrate.attack(actor, target));
        const margin = this.contest.decide(routine.table, actor, target, 0);
        this.trace?.(narrate.win(actor, target, margin));
        const ending = routine.endings[(margin - routine.least) | 0];
        ending.times = (ending.times + 1) | 0;
        if (!isIdle(actor, target, margin)) {
          const { winner, loser, blow, points } = ending;
          if (winner.habit === 0) this.consult(routine, ending, waiting);
          else {
            const wounded = this.exchange.spendOnStrikes(winner, loser, blow, winner.habit, points);
            ending.hits = (ending.hits + 1) | 0;
            ending.wounding = (ending.wounding + wounded) | 0;
          }
        }
      }
      const outcome = this.field.outcome;
      if (waiting === 0 || outcome !== Outcome.Ongoing) return outcome;
      this.dice.nextTurn();
      routine = this.closer;
    }
  }

  tally(): void {
    for (let side = 0; side < 2; side++) {
      this.openers[side].tally();
      this.closers[side].tally();
    }
  }

  private consult({ actor, target }: Routine, ending: Ending, waiting: number): void {
    const activation = this.activation;
    activation.waiting = waiting;
    activation.begin(actor);
    this.exchange.spend(activation, ending.winner, ending.loser, ending.points, ending.defending);
    activation.followUp(actor);
    this.steady = this.steadiness(actor, target);
  }

  private steadiness(one: Fighter, other: Fighter): number {
    return this.hasTables === true && one.engaged !== 0 && one.opposite === other.id
      ? one.eager & other.eager
      : 0;
  }
}
