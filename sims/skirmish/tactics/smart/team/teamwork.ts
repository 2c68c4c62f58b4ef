import { reachBetween } from '../../../field/field.ts';
import { type Point, within } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Matchup } from '../../../matchup.ts';
import type { Activation } from '../../../rules/activation.ts';
import { firstOf } from '../../../sets.ts';
import type { Forecasts } from '../forecast.ts';
import { victimOf } from './attack.ts';
import { Outflanking } from './outflanking.ts';
import { Patience } from './patience.ts';
import { quarryOf } from './quarry.ts';
import { Stakes } from './stakes.ts';
import { CHARGE, strideToward } from './stride.ts';
import { WORTH } from './weights.ts';

/** What `smart` adds when more than two are fighting: whom to go for, how far to go, and when to keep still. */
export class Teamwork {
  private readonly stakes: Stakes;
  private readonly patience: Patience;
  /** By side. */
  private readonly outflankings: readonly Outflanking[];

  constructor(matchup: Matchup, forecasts: Forecasts) {
    this.stakes = new Stakes(matchup, forecasts);
    this.patience = new Patience(matchup, this.stakes.hasty);
    this.outflankings = [0, 1].map((side) => new Outflanking(matchup, side));
  }

  /** The best of a set of enemies to attack or, if it is not engaged, to make for. */
  choose(activation: Activation, me: Fighter, enemies: number): Fighter {
    if ((enemies & (enemies - 1)) === 0) return activation.field.fighters[firstOf(enemies)];
    if (me.engaged === 0) return quarryOf(activation.field, me, enemies);
    return victimOf(activation, this.stakes, me, enemies, Number.NEGATIVE_INFINITY) as Fighter;
  }

  /** The best of a set of enemies to attack, if any attack is better than none. */
  victim(activation: Activation, me: Fighter, enemies: number): Fighter | undefined {
    if (this.patience.isOut(activation)) return this.choose(activation, me, enemies);
    const urge = WORTH.impatience * Math.max(0, activation.round - activation.lastFight - 1);
    return victimOf(activation, this.stakes, me, enemies, -urge);
  }

  /** The spot to make for, if its side is going round terrain. */
  wayRound(activation: Activation, me: Fighter): Point | undefined {
    if (activation.field.terrain.standing === 0 || !this.patience.mayMarch(activation, me)) return undefined;
    return this.outflankings[me.side].next(activation, me);
  }

  /** How far to go toward a foe: `CHARGE`, or some yards, or 0. */
  stride(activation: Activation, me: Fighter, foe: Fighter): number {
    const { field } = activation;
    const patience = this.patience;
    const enemies = field.enemiesOf(me);
    // Once anyone is engaged, a friend needs it.
    for (let rest = enemies; rest !== 0; rest &= rest - 1)
      if (field.fighters[firstOf(rest)].engaged !== 0) return CHARGE;
    if (patience.isOut(activation)) return CHARGE;
    const nearest = field.nearest(me, enemies);
    const reach = reachBetween(me, nearest);
    // A move from beyond this would leave it still outside the enemy's move and attack.
    const far = me.profile.move + nearest.profile.run + reach + 1;
    const isWaiting = patience.isLyingInWait(activation, me);
    if (!within(me, nearest, isWaiting ? far + me.profile.move : far)) return CHARGE;
    if (isWaiting && !within(me, nearest, reach + me.profile.run)) return 0;
    return strideToward(activation, me, foe, patience.lull(activation, me));
  }
}
