import { type MatchupKey, matchupKey } from '../dice/key.ts';
import { duelsOf, emptyTally, type Tally } from '../duel/tally.ts';
import type { Setup } from '../duel/types.ts';
import { type Pairing, sideName } from '../scenario/scenario.ts';

/** One matchup, in one or more variants that see the same dice. Differences are taken against the first. */
export class Trial {
  readonly a: string;
  readonly b: string;
  readonly seed: number;
  readonly pairing: Pairing;
  readonly stream: string;
  readonly key: MatchupKey;
  readonly setups: readonly Setup[];
  /** One per variant, of duels 0 to `duels`. */
  readonly tallies: Tally[];

  /** A `stream` other than the default gives fresh dice. */
  constructor(seed: number, pairing: Pairing, setups: readonly Setup[], stream = '') {
    this.a = sideName(pairing[0]);
    this.b = sideName(pairing[1]);
    this.seed = seed;
    this.pairing = pairing;
    this.stream = stream;
    this.key = matchupKey(seed, this.a, this.b, stream);
    this.setups = setups;
    this.tallies = setups.map(emptyTally);
  }

  /** `EXACT` once it is solved. */
  get duels(): number {
    return duelsOf(this.tallies[0]);
  }
}

/**
 * How many duels a trial should have. It is asked at the start and again each time that many are in, until it
 * asks for no more. Counts short of the last should come from `roundUp`. `EXACT` has it solved.
 */
export type StoppingRule = (trial: Trial) => number;
