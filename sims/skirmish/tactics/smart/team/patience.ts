import { Spot } from '../../../field/ray.ts';
import { Terrain } from '../../../field/terrain.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Matchup } from '../../../matchup.ts';
import type { Activation } from '../../../rules/activation.ts';
import { isAlone } from './ground.ts';
import { sidesWhim, Whim } from './whim.ts';

/** Past this share of `max_rounds`, or this many rounds, it always closes in and always attacks. */
const HURRY = 0.2;
const LONGEST_WAIT = 20;
/** With terrain between every two enemies, it may wait for this many times the rounds that a crossing takes. */
const AMBUSH = 8;
/** The rounds of lull for which it will still go round terrain. */
const LONGEST_MARCH = 4;

function coverOf({ setup, posts }: Matchup): number {
  const terrain = new Terrain(setup.arena.terrain);
  const [ours, theirs] = [0, 1].map((side) =>
    posts.filter((post) => post.side === side).map(({ x, y }) => new Spot(x, y)),
  );
  terrain.reset();
  return terrain.cover(ours, theirs);
}

/**
 * How long a side holds back, so that every stand-off ends. Whoever crosses terrain arrives in ones and twos, so each
 * side would rather that the other did. A set wait is beaten by one a round longer, so it differs from duel to duel.
 */
export class Patience {
  /** The last round before it hurries. */
  private readonly deadline: number;
  /** The rounds that the sides take to meet, if both come on. */
  private readonly closing: number;
  /** It lies in wait for less than this many rounds. */
  private readonly longest: number;

  constructor(matchup: Matchup, hasty: boolean) {
    const { setup, posts, profiles } = matchup;
    const slowest = Math.max(1, Math.min(...profiles.map(({ move }) => move)));
    const halfway = Math.abs(posts[0].x) / (setup.rules.actions * slowest);
    this.deadline = hasty ? 0 : Math.min(LONGEST_WAIT, Math.floor(HURRY * setup.maxRounds));
    this.closing = Math.ceil(halfway);
    this.longest = Math.min(AMBUSH * coverOf(matchup) * 2 * halfway, this.deadline / 2);
  }

  isOut({ round }: Activation): boolean {
    return round > this.deadline;
  }

  isLyingInWait(activation: Activation, me: Fighter): boolean {
    return activation.lastFight === 0 && activation.round <= this.ambush(activation, me);
  }

  /** Whether it is done waiting, and still has the time to go round terrain before the first contest. */
  mayMarch(activation: Activation, me: Fighter): boolean {
    if (activation.lastFight !== 0 || this.isOut(activation) || this.isLyingInWait(activation, me))
      return false;
    return this.lull(activation, me) <= LONGEST_MARCH;
  }

  /** The rounds since there should have been a contest. */
  lull(activation: Activation, me: Fighter): number {
    const { round, lastFight } = activation;
    return Math.max(0, round - (lastFight === 0 ? this.ambush(activation, me) + this.closing : lastFight));
  }

  /** The rounds for which a fighter's side lies in wait in this duel. One on its own has no line to break by crossing. */
  private ambush(activation: Activation, me: Fighter): number {
    if (isAlone(activation, me)) return 0;
    return Math.floor((this.longest * (1 + sidesWhim(activation, me, Whim.Patience))) / 2);
  }
}
