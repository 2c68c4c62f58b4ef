import {
  type Dice,
  type Duel,
  greater,
  Outcome,
  type Seats,
  type Side,
  type Table,
  type View,
} from '../../engine/game.ts';
import type { Field } from './field/field.ts';
import type { Matchup } from './matchup.ts';
import { FELLING_RULES } from './metrics.ts';
import { Activation, Due } from './rules/activation.ts';
import { nextOf } from './rules/turn-order.ts';
import { Situation } from './tactics/situation.ts';
import type { Smart } from './tactics/smart/smart.ts';
import { countedEntries, type Tactic, tacticsOf } from './tactics/tactic.ts';
import { viewOf } from './view.ts';

/** A fight between two sides, round by round (A5, A11). It puts each choice that the rules stop at to a tactic. */
export class Skirmish implements Duel {
  readonly field: Field;
  readonly activation: Activation;
  protected readonly situation: Situation;
  protected readonly dice: Dice;
  /** The side that activates first in every round. */
  protected first: Side = 0;
  /** By fighter id. */
  private readonly tactics: readonly Tactic[];
  /** By side. */
  private readonly fullWounds: readonly number[];
  private readonly matchup: Matchup;
  private readonly seats: Seats;

  constructor(matchup: Matchup, smart: Smart, table: Table, seats: Seats) {
    this.activation = new Activation(matchup, table);
    this.field = this.activation.field;
    const counted = Math.max(...matchup.profiles.map(({ spec }) => countedEntries(spec.tactic).length));
    this.situation = new Situation(this.activation, counted);
    this.tactics = tacticsOf(matchup, smart, seats, this.situation);
    this.fullWounds = [0, 1].map((side) =>
      this.field.fighters.reduce((sum, one) => sum + (one.side === side ? one.wounds : 0), 0),
    );
    this.dice = table.dice;
    this.matchup = matchup;
    this.seats = seats;
  }

  start(index: number): Side {
    if (this.seats.isFull) this.seats.forget();
    this.field.reset();
    this.activation.exchange.clear();
    this.situation.duel = index;
    this.first = this.matchup.firstIn(index);
    return this.first;
  }

  playRound(round: number): Outcome {
    const { field, activation, dice } = this;
    const fighters = field.fighters;
    activation.round = round;
    for (let id = 0; id < fighters.length; id++) fighters[id].combats = 0;
    let waiting = field.standing;
    let side = field.sideSet(this.first);
    // A turn passes even for a fighter who is out, so that two variants stay on the same dice.
    for (let turn = 0; turn < fighters.length; turn++) {
      if (turn > 0) dice.nextTurn();
      if (waiting === 0) continue;
      const actor = fighters[nextOf(waiting, side)];
      activation.waiting = waiting & ~actor.bit;
      activation.begin(actor);
      this.playActivation();
      if (field.outcome !== Outcome.Ongoing) break;
      waiting = activation.waiting & field.standing;
      side = ~side;
    }
    return field.outcome;
  }

  /** Plays the rest of the activation that has begun. */
  playActivation(): void {
    const { activation, field } = this;
    while (activation.due !== Due.Nothing && field.outcome === Outcome.Ongoing) {
      this.decide();
      if (activation.isRollDue) activation.settle(activation.roll());
    }
  }

  health(side: Side): number {
    const fighters = this.field.fighters;
    let left = 0;
    for (let id = 0; id < fighters.length; id++) {
      const { wounds, side: own } = fighters[id];
      // Masks in place of branches: who is left standing is just what the processor cannot predict.
      left += greater(wounds, 0) & ((own ^ side) - 1);
    }
    return left / this.fullWounds[side];
  }

  way(): number {
    return FELLING_RULES.indexOf(this.activation.exchange.lastDamage);
  }

  tally(): void {
    for (const fighter of this.field.fighters) {
      fighter.tally();
      this.activation.exchange.tally(fighter.side, fighter.counts);
    }
  }

  flush(): void {
    this.seats.flush();
  }

  view(): View {
    return viewOf(this.field);
  }

  protected decide(): void {
    const { activation, tactics } = this;
    if (activation.due === Due.Action) tactics[activation.actor.id].act();
    else tactics[activation.exchange.winner.id].spend();
  }
}
