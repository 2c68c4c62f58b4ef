import { roundUp, STRIDE } from '../../duel/blocks.ts';
import type { Setup, Side } from '../../duel/types.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Trial } from '../../runner/trial.ts';
import { critical } from '../../statistics/estimate.ts';
import { readChange } from '../../statistics/measure.ts';

/** The duels are spread over about this many looks, each at twice the count of the one before. */
const LOOKS = 6;
const MOST_AT_FIRST = 512;
/** Standard errors of doubt that a runner is given before it is dropped. */
const DOUBT = 2.5;
/** The chance that a race names a winner when no rival is any better. */
const FALSE_WIN = 0.05;

export interface Race {
  /** The side whose win rate counts. */
  readonly side: Side;
  readonly holder: Setup;
  /** On a tie, the earlier wins. */
  readonly rivals: readonly Setup[];
  /** A smaller gain than this is no win. */
  readonly leastGain: number;
  /** The most duels to play, each variant's counted. The first look is played whatever it costs. */
  readonly allowance: number;
  readonly stage: string;
  /** Must give the same dice each time. */
  trial(setups: readonly Setup[]): Trial;
}

/** What the first look at so many rivals costs, at the least. */
export const leastCost = (rivals: number): number => (rivals + 1) * STRIDE;

/**
 * Finds a rival that beats the holder on paired dice, and is the best or near it. The field narrows as the count
 * of duels doubles. Gives that rival's index; its gain here is flattered by the choosing, so none is given.
 */
export async function race(runner: Runner, entry: Race): Promise<number | undefined> {
  const { side, holder, rivals, leastGain, allowance, stage } = entry;
  const proof = critical((2 * FALSE_WIN) / (rivals.length * LOOKS));
  const perLook = allowance / LOOKS;
  let field = [...rivals.keys()];
  let trial = entry.trial([holder, ...rivals]);
  let duels = Math.min(MOST_AT_FIRST, roundUp(Math.max(1, perLook / trial.setups.length - STRIDE)));
  for (let spent = 0; field.length > 0; duels *= 2) {
    spent += (duels - trial.duels) * trial.setups.length;
    await runner.play([trial], duels, stage);
    const [first, ...others] = trial.tallies;
    const runners = others.map((tally, at) => {
      const { value = 0, variance = 0 } = readChange(first, tally, side) ?? {};
      const error = Math.hypot(Math.sqrt(variance), 1 / duels);
      return { rival: field[at], tally, value, error, hope: value + DOUBT * error };
    });
    const proven = runners.filter(({ value, error }) => value >= leastGain && value > proof * error);
    const leader = proven.sort((x, y) => y.value - x.value).at(0);
    const hopeful = runners
      .filter((one) => one !== leader && one.hope > Math.max(leastGain, leader?.value ?? 0))
      .sort((x, y) => y.hope - x.hope);
    // Another step of the climb can make up the rest for less than it would cost to be sure of the best.
    if (leader && hopeful.every(({ hope }) => hope < 2 * (leader.value - leader.error))) return leader.rival;

    const room = Math.floor(Math.min(Math.max(perLook, 3 * duels), allowance - spent) / duels) - 1;
    if (room < (leader ? 2 : 1)) return leader?.rival;
    const kept = [...(leader ? [leader] : []), ...hopeful].slice(0, room).sort((x, y) => x.rival - y.rival);
    field = kept.map(({ rival }) => rival);
    trial = entry.trial([holder, ...field.map((rival) => rivals[rival])]);
    trial.tallies.splice(0, trial.tallies.length, first, ...kept.map(({ tally }) => tally));
  }
  return undefined;
}
