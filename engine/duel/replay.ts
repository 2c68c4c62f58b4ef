import type { MatchupKey } from '../dice/key.ts';
import { type Roll, WatchedDice } from '../dice/watched-dice.ts';
import { conditionOf, setupsIn } from './conditions.ts';
import { DuelLoop } from './duel-loop.ts';
import { isPaired } from './pairs.ts';
import { overtimeOf } from './stalemate.ts';
import { createTable } from './table.ts';
import {
  type Duel,
  type Game,
  Outcome,
  type Setup,
  SIDE_NAMES,
  type Side,
  type SideName,
  type Step,
  type View,
} from './types.ts';
import { waysOf, wayWon } from './ways.ts';

export interface DuelEvent extends Omit<Step, 'side'> {
  /** 0 for what happens before the first round. */
  readonly round: number;
  readonly side?: SideName;
  readonly rolls: readonly Roll[];
  /** The fighters' positions and health at this step. */
  readonly view?: View;
}

/** Indexed by `Outcome`. */
const WINNERS = ['timeout', 'a', 'b', 'draw'] as const;

export interface DuelRecord {
  readonly winner: (typeof WINNERS)[number];
  /** If a side won: the name of the way in which it did. */
  readonly way?: string;
  /** In a scenario with `conditions`: the name of the one that this duel was played under. */
  readonly condition?: string;
  readonly first: SideName;
  readonly rounds: number;
  readonly events: readonly DuelEvent[];
  /** The fighters' positions and health at the end. */
  readonly view?: View;
}

/** Plays one duel of a batch again, with a trace. */
export function replayDuel(game: Game, setup: Setup, key: MatchupKey, index: number): DuelRecord {
  if (setup.conditions) {
    const at = conditionOf(setup, index);
    return { condition: setup.conditions[at].name, ...replayDuel(game, setupsIn(setup)[at], key, index) };
  }
  const dice = new WatchedDice(key, isPaired(game, setup));
  const events: DuelEvent[] = [];
  const trace = ({ side, terms, ...step }: Step): void => {
    events.push({
      round: loop.rounds,
      ...(side !== undefined && { side: SIDE_NAMES[side] }),
      ...step,
      ...(terms && { terms: terms.filter(({ value }, at) => at === 0 || value !== 0) }),
      rolls: dice.takeRolls(),
      ...(duel.view && { view: duel.view() }),
    });
  };
  // The game gets a deep copy, as in a batch: it may keep state on the setup, and a mirror match's two sides start
  // as one object.
  const duel: Duel = game.prepare(JSON.parse(JSON.stringify(setup)))(createTable(game, dice, trace));
  const loop = new DuelLoop(duel, dice, setup.maxRounds, overtimeOf(game, setup));
  const outcome = loop.play(index);
  const ways = waysOf(game);
  const isWon = outcome === Outcome.AWins || outcome === Outcome.BWins;
  return {
    winner: WINNERS[outcome],
    ...(isWon && { way: ways[wayWon(duel, (outcome - Outcome.AWins) as Side, ways.length)].name }),
    first: SIDE_NAMES[loop.first],
    rounds: loop.rounds,
    events,
    ...(duel.view && { view: duel.view() }),
  };
}
