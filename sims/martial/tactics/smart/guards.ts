import { Location } from '../../base/body.ts';
import type { Move } from '../../build/move.ts';
import { canRetreat, passiveDefense } from '../../rules/guards.ts';
import type { Fighter } from '../../state/fighter.ts';
import { COUNTERED, defenseAgainst, laterDefense } from './position.ts';
import { Pose } from './scene.ts';

/** By `Pose.Trouble`: what an active defense loses. */
const HAMPERED = [0, 2, 3, 4];

/** A fighter's defenses against one move, with PD, for each `Pose` that it may be in. */
export class Guards {
  readonly passive: number;
  readonly countered: number;
  readonly retreats: boolean;
  private readonly usual: number;
  private readonly later: number;
  private readonly braced: number;

  constructor(me: Fighter, mainstay: Move | undefined, move: Move) {
    this.passive = passiveDefense(me, move, Location.Torso);
    this.countered = defenseAgainst(me, move, COUNTERED, false);
    this.retreats = canRetreat(me, move);
    // A parry that would unready the weapon is seldom made.
    this.usual = mainstay?.weapon?.readyAfterParry ? this.countered : defenseAgainst(me, move, -1, false);
    this.later = Math.min(this.usual, laterDefense(me, move));
    this.braced = me.rules.all_out_defense;
  }

  mayRetreat(pose: number): boolean {
    const guard = pose & Pose.Guard;
    // The bit is set in one who is stunned too.
    const seated = pose & Pose.Kneeling;
    return this.retreats && (guard === 0 || guard === Pose.Braced) && ((pose & Pose.Cornered) | seated) === 0;
  }

  /** With any retreat. */
  level(pose: number, distance: number): number {
    const guard = pose & Pose.Guard;
    if (guard === Pose.AllOut) return this.passive;
    const best = pose & Pose.Delay ? this.countered : this.usual;
    const level = guard === Pose.Spent ? Math.min(best, this.later) : best + (guard === 0 ? 0 : this.braced);
    const lost = Math.max(HAMPERED[(pose & Pose.Trouble) >> 4], distance === 0 ? 2 : 0);
    return Math.max(1, level + (this.mayRetreat(pose) ? 3 : 0) - lost);
  }
}
