import { Terrain } from '../../../field/terrain.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Matchup } from '../../../matchup.ts';
import type { Activation } from '../../../rules/activation.ts';

/** Past this share of `max_rounds`, it always closes in and always attacks. */
const HURRY = 0.2;
/** The rounds that it gives the enemy to cross terrain first, beyond those that the sides would take to meet. */
const AMBUSH = 2;

/** How long a side holds back, so that every stand-off ends. */
export class Patience {
  /** The last round before it hurries. */
  private readonly deadline: number;
  /** The last round of closing in, or of lying in wait if there is cover. */
  private readonly opening: number;
  private readonly hasCover: boolean;

  constructor({ setup, posts, profiles }: Matchup, hasty: boolean) {
    const terrain = new Terrain(setup.arena.terrain);
    const slowest = Math.max(1, Math.min(...profiles.map(({ move }) => move)));
    terrain.reset();
    this.hasCover = posts.some((one) =>
      posts.some((other) => one.side < other.side && terrain.bars(one, other)),
    );
    this.deadline = hasty ? 0 : Math.floor(HURRY * setup.maxRounds);
    this.opening =
      Math.ceil(Math.abs(posts[0].x) / (setup.rules.actions * slowest)) + (this.hasCover ? AMBUSH : 0);
  }

  isOut({ round }: Activation): boolean {
    return round > this.deadline;
  }

  /** Whoever crosses terrain arrives in ones and twos, so at first it is better to let the enemy. */
  isLyingInWait({ round, lastFight }: Activation): boolean {
    return this.hasCover && lastFight === 0 && round <= this.opening;
  }

  /** The rounds since there should have been a contest. */
  lull({ round, lastFight }: Activation): number {
    const due = this.hasCover ? this.opening + 1 : this.opening;
    return Math.max(0, round - (lastFight === 0 ? due : lastFight));
  }
}

/**
 * From -1 to 1, fixed for a duel, round, fighter and option. It settles close choices differently from duel to duel.
 * Without it every duel would open alike, and a win rate would hang on the chance details of that one opening.
 */
export function whim({ duel, round }: Activation, { id }: Fighter, option: number): number {
  let bits =
    Math.imul((duel >> 1) ^ 0x5bd1e995, 0x9e3779b1) +
    Math.imul((round << 10) | (id << 5) | option, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  return Math.imul(bits ^ (bits >>> 15), 0x735a2d97) / 0x8000_0000;
}
