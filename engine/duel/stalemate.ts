// When a duel ends if the scenario states no `max_rounds`. It is looked at after every stretch of rounds, and a
// stretch that leaves neither side's health at a new low is a lull. Within one duel, a stalemate and a fight that
// needs a rare roll look alike. So a matchup's first lull sends out scouts: duels on fixed dice, which are played on
// far past their lulls to see whether any is then won.

import { matchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { DuelLoop, type Overtime, ROUNDS_PER_CHECK } from './duel-loop.ts';
import { createTable } from './table.ts';
import { type Game, Outcome, type Setup } from './types.ts';

/** `setup.maxRounds` when the scenario states none. It is more than a scenario may state. */
export const OPEN_ROUNDS = 100_000;

/** The lulls in a row that end a duel, unless the scouts find that lulls are for good. Then one does. */
const MOST_LULLS = 100;
/** That finding takes this many scouts that stalled, and none that was won after a lull. */
const STALLED_SCOUTS = 32;
/** Where fewer duels stall than one in this many, patience costs little, and the scouts give up. */
const RARE_STALL = 300;

export function isOpenEnded({ maxRounds }: Pick<Setup, 'maxRounds'>): boolean {
  return maxRounds === OPEN_ROUNDS;
}

/** Plays a duel on until it ends, or has had as many lulls in a row as `patience` gives when asked. */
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
  // Prepared anew, since the duels of one `prepare` may share state, and one of them is in play.
  const duel = game.prepare(JSON.parse(JSON.stringify(setup)))(createTable(game, dice, undefined, beat));
  let [stalled, hadLull] = [0, false];
  // The first scouts wait longest, for a long approach or a very rare roll. The many later ones cover more cases.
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

/** Undefined under a stated `max_rounds`. It depends on the setup alone, so any duel can be replayed by itself. */
export function overtimeOf(game: Game, setup: Setup): Overtime | undefined {
  if (!isOpenEnded(setup)) return undefined;
  let patience: number | undefined;
  return (loop) => playOn(loop, () => (patience ??= scout(game, setup, loop.beat)));
}
