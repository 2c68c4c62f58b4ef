// Measures what a tactic really scores: exactly where a matchup is quick to solve, and otherwise on paired dice.

import { LRUCache } from 'lru-cache';
import { cached } from '../collections.ts';
import type { MatchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { DuelLoop } from '../duel/duel-loop.ts';
import { LoopCounter } from '../duel/meters.ts';
import { createTable } from '../duel/table.ts';
import { type Game, type Setup, type Side, scoreOf } from '../duel/types.ts';
import { MOST_ROUNDS } from '../learner/learn.ts';
import { type Policy, PolicyPlayer } from '../learner/policy.ts';
import type { Chooser } from '../tactics/decider.ts';
import { type Decisions, decisionsOf } from '../tactics/prepare.ts';

/** One setup's score minus another's, for the side that is coached. */
export interface ScoreDifference {
  readonly gain: number;
  /** Its standard error. */
  readonly error: number;
}

/** Compares two setups. `share` is the fraction of the full count of duels to play. */
export type CompareSetups = (challenger: Setup, incumbent: Setup, share: number) => ScoreDifference;

/** Duel loops to cache. Each keeps the decisions that it has worked out, which may take many megabytes. */
const MOST_KEPT = 6;

export function exactComparison(game: Game, side: Side, beat: () => void): CompareSetups {
  const known = new Map<string, number>();
  const solve = (setup: Setup): number =>
    cached(known, JSON.stringify(setup), () => {
      const counters = game.prepare(setup).expectation?.(beat).counters as Float64Array;
      return (counters[LoopCounter.WinsA + side] - counters[LoopCounter.WinsB - side]) / 2;
    });
  return (challenger, incumbent) => ({ gain: solve(challenger) - solve(incumbent), error: 0 });
}

export interface Sampling {
  readonly key: MatchupKey;
  readonly duels: number;
  /**
   * The fixed policy for any fighter that plays `best`. In a real run it would be learned again against each
   * tactic.
   */
  readonly policy: () => Policy;
}

export function sampledComparison(
  game: Game,
  side: Side,
  { key, duels, policy }: Sampling,
  beat: () => void,
): CompareSetups {
  const scores = new Map<string, number[]>();
  const loops = new LRUCache<string, DuelLoop>({ max: MOST_KEPT });
  const loopOf = (setup: Setup): DuelLoop => {
    const dice = new KeyedDice(key);
    let player: PolicyPlayer | undefined;
    const chooser: Chooser = {
      choose(decider, menu, state) {
        player ??= Object.assign(new PolicyPlayer(policy()), { duel });
        return player.choose(decider, menu, state);
      },
    };
    const duel = (decisionsOf(game.prepare(setup)) as Decisions).build(
      createTable(game, dice, undefined, beat),
      chooser,
    );
    return new DuelLoop(duel, dice, Math.min(setup.maxRounds, MOST_ROUNDS));
  };
  const play = (setup: Setup, count: number): number[] => {
    const name = JSON.stringify(setup);
    const own = cached(scores, name, () => []);
    if (own.length >= count) return own;
    const loop = cached(loops, name, () => loopOf(setup));
    while (own.length < count) {
      own.push(scoreOf(loop.play(own.length), side));
      beat();
    }
    return own;
  };
  return (challenger, incumbent, share) => {
    const count = Math.ceil(duels * share);
    const [own, other] = [play(challenger, count), play(incumbent, count)];
    let [sum, squares] = [0, 0];
    for (let duel = 0; duel < count; duel++) {
      const lead = own[duel] - other[duel];
      sum += lead;
      squares += lead * lead;
    }
    return { gain: sum / count, error: Math.sqrt(squares - (sum * sum) / count + 1) / count };
  };
}
