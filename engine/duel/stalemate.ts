// Decides when to stop a duel if the scenario states no `max_rounds`. The duel is checked every `ROUNDS_PER_CHECK`
// rounds. If neither side's health has reached a new low since the last check, that is a lull. Within one duel, a
// stalemate looks the same as a fight that needs a rare roll. So at a matchup's first lull, some test duels
// (scouts) are played on fixed dice far past their lulls, to see whether any of them is then won.

import { matchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { type MixedDuel, setupsIn } from './conditions.ts';
import { DuelLoop, type Overtime, ROUNDS_PER_CHECK } from './duel-loop.ts';
import { createTable } from './table.ts';
import { type Game, Outcome, type Setup } from './types.ts';

/**
 * The value of `setup.maxRounds` when the scenario has no `max_rounds`. It is higher than any that a scenario
 * may state.
 */
export const OPEN_ROUNDS = 100_000;

/**
 * How many lulls in a row end a duel. If the scouts find that no duel recovers from a lull, the first lull ends
 * it.
 */
const MOST_LULLS = 100;
/** How many scouts must stall, with none won after a lull, to conclude that no duel recovers. */
const STALLED_SCOUTS = 32;
/** If fewer than one scout in this many stalls, scouting stops, because waiting out so few stalls costs little. */
const RARE_STALL = 300;

export function isOpenEnded({ maxRounds }: Pick<Setup, 'maxRounds'>): boolean {
  return maxRounds === OPEN_ROUNDS;
}

/** Continues a duel until it ends, or has had `patience()` lulls in a row. */
function playOn(loop: DuelLoop, patience: () => number): Outcome {
  let [lowA, lowB, lulls, outcome] = [1, 1, 0, Outcome.Ongoing];
  while (outcome === Outcome.Ongoing && loop.rounds < OPEN_ROUNDS) {
    const [a, b] = [loop.duel.health(0), loop.duel.health(1)];
    lulls = a < lowA || b < lowB ? 0 : lulls + 1;
    [lowA, lowB] = [Math.min(lowA, a), Math.min(lowB, b)];
    if (lulls > 0 && lulls >= patience()) break;
    loop.beat();
    outcome = loop.playTo(loop.rounds + ROUNDS_PER_CHECK);
  }
  return outcome;
}

function scout(game: Game, setup: Setup, beat: () => void): number {
  const dice = new KeyedDice(matchupKey(0, '', '', 'stalemate'));
  // Calls `prepare` again, because duels of one `prepare` may share state and one of those is in play now.
  const duel = game.prepare(JSON.parse(JSON.stringify(setup)))(createTable(game, dice, undefined, beat));
  let [stalled, hadLull] = [0, false];
  // The first scouts wait longest, to allow for a long approach or a very rare roll. Later ones wait less, so that
  // many can be played.
  const patience = (): number => {
    hadLull = true;
    return MOST_LULLS / (stalled + 1);
  };
  const loop = new DuelLoop(duel, dice, OPEN_ROUNDS, (own) => playOn(own, patience), beat);
  for (let index = 0; stalled < STALLED_SCOUTS; index++) {
    hadLull = false;
    beat();
    if (loop.play(index) === Outcome.Ongoing) stalled++;
    else if (hadLull || index > RARE_STALL * (stalled + 1)) return MOST_LULLS;
    duel.tally?.();
  }
  return 1;
}

/**
 * The stalemate rule for a setup, or undefined if `max_rounds` is stated. It depends only on the setup, so a
 * replay stops where the batch did.
 */
export function overtimeOf(game: Game, setup: Setup): Overtime | undefined {
  if (!isOpenEnded(setup)) return undefined;
  if (setup.conditions) {
    const each = setupsIn(setup).map((one) => overtimeOf(game, one) as Overtime);
    return (loop) => each[(loop.duel as MixedDuel).condition](loop);
  }
  let patience: number | undefined;
  return (loop) => playOn(loop, () => (patience ??= scout(game, setup, loop.beat)));
}
