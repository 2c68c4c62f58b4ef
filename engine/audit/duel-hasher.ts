import type { KeyedDice } from '../dice/keyed-dice.ts';
import { checkHealth } from '../duel/health.ts';
import { type Duel, type Game, Outcome, type Setup, type Side, type Table } from '../duel/types.ts';
import { Hasher } from '../hash.ts';
import { takeCounts } from './counts.ts';

const MOST_ROUNDS = 100;

export interface HashedDuel {
  readonly duel: Duel;
  readonly dice: KeyedDice;
  /** Without it, the counts are left out of the hash. */
  readonly table?: Table;
}

/**
 * Plays single duels, and hashes the course of each. It does not use `DuelLoop`, which V8 optimizes better if it
 * only ever sees one copy of a game.
 */
export class DuelHasher {
  private readonly game: Game;
  private readonly rounds: number;
  private readonly observed: HashedDuel;
  private readonly hasher = new Hasher();

  constructor(game: Game, { maxRounds }: Setup, observed: HashedDuel) {
    this.game = game;
    this.rounds = Math.min(maxRounds, MOST_ROUNDS);
    this.observed = observed;
  }

  /** Plays one duel and returns its hash. The table's counts are reset to 0. */
  play(index: number): number {
    const { game, hasher } = this;
    const { duel, dice, table } = this.observed;
    dice.startDuel(index);
    const first = duel.start(index);
    dice.orderTurns(index, first);
    hasher.add(first);
    let outcome = Outcome.Ongoing;
    for (let round = 1; outcome === Outcome.Ongoing && round <= this.rounds; round++) {
      dice.nextTurn();
      outcome = duel.playRound(round);
      checkHealth(duel);
      hasher.add(outcome).addFloat(duel.health(0)).addFloat(duel.health(1));
    }
    if (game.ways && (outcome === Outcome.AWins || outcome === Outcome.BWins))
      hasher.add(duel.way?.((outcome - Outcome.AWins) as Side) ?? 0);
    duel.tally?.();
    duel.flush?.();
    if (table) takeCounts(game, table, hasher);
    return hasher.take();
  }
}
