import { type MatchupKey, matchupKey } from '../dice/key.ts';
import { duelsOf, emptyTally, type Tally } from '../duel/tally.ts';
import type { Setup } from '../duel/types.ts';
import { type Pairing, sideName } from '../scenario/scenario.ts';

/**
 * One matchup in one or more variants, all played on the same dice, with their tallies. Differences are measured
 * against the first variant.
 */
export class Trial {
  readonly a: string;
  readonly b: string;
  readonly seed: number;
  readonly pairing: Pairing;
  readonly stream: string;
  readonly key: MatchupKey;
  readonly setups: readonly Setup[];
  private held: readonly Tally[] | undefined;

  /** A `stream` other than the default gives fresh dice. */
  constructor(seed: number, pairing: Pairing, setups: readonly Setup[], stream = '') {
    this.a = sideName(pairing[0]);
    this.b = sideName(pairing[1]);
    this.seed = seed;
    this.pairing = pairing;
    this.stream = stream;
    this.key = matchupKey(seed, this.a, this.b, stream);
    this.setups = setups;
  }

  /** One per variant, of duels 0 to `duels`. After changing one, assign the list again, as `PackedTrial` needs. */
  get tallies(): readonly Tally[] {
    this.held ??= this.setups.map(emptyTally);
    return this.held;
  }

  set tallies(tallies: readonly Tally[]) {
    this.held = tallies;
  }

  /** `EXACT` once it is solved. */
  get duels(): number {
    return duelsOf(this.tallies[0]);
  }
}

/**
 * Returns how many duels a trial should have in all. It is asked at the start, and again each time that many
 * have been played, until it asks for no more. Every count but the last should come from `roundUp`, which is quicker. Returning
 * `EXACT` has the matchup solved.
 */
export type StoppingRule = (trial: Trial) => number;
