import { LRUCache } from 'lru-cache';
import { cached } from '../../../../engine/game.ts';
import type { Fighter } from '../../fighter.ts';
import type { Matchup } from '../../matchup.ts';
import { Buy } from '../../options.ts';
import type { Profile } from '../../profile.ts';
import { CORNERED, facingAt } from '../position.ts';
import { Plan } from './plan.ts';

/** A matchup is prepared anew for each replay, and a study's variants of a team differ in one fighter. */
const recent = new LRUCache<string, Plan>({ max: 16 });

/** The plan for each pair of enemies in a matchup, made when the two first meet. Copies of a fighter share theirs. */
export class Plans {
  private readonly matchup: Matchup;
  private readonly plans: (Plan | undefined)[];

  constructor(matchup: Matchup) {
    this.matchup = matchup;
    this.plans = new Array(matchup.kinds.length ** 2).fill(undefined);
  }

  between(one: Fighter, other: Fighter): Plan {
    const { kinds, profiles } = this.matchup;
    const a = kinds[Math.min(one.id, other.id)];
    const b = kinds[Math.max(one.id, other.id)];
    const at = a * kinds.length + b;
    this.plans[at] ??= this.planFor(profiles[a], profiles[b]);
    return this.plans[at];
  }

  private planFor(a: Profile, b: Profile): Plan {
    const { setup } = this.matchup;
    const others = this.otherPositions(a, b);
    const key = [a.key, b.key, setup.arena.distance, ...others].join();
    return cached(recent, key, () => new Plan(setup, [a, b], others));
  }

  /** Terrain and other fighters can bring two together at any gap, and terrain can be at the loser's back. */
  private otherPositions({ fullKit: a }: Profile, { fullKit: b }: Profile): number[] {
    const { posts, setup } = this.matchup;
    const hasTerrain = setup.arena.terrain.length > 0;
    if (posts.length === 2 && !hasTerrain) return [];
    const positions = Array.from({ length: Math.max(a.reach, b.reach) + 1 }, (_, yards) =>
      facingAt(yards, a.held, b.held),
    );
    const mayBeCornered = hasTerrain && ((a.purchases | b.purchases) & Buy.Bash) !== 0;
    return mayBeCornered ? [...positions, ...positions.map((position) => position | CORNERED)] : positions;
  }
}
