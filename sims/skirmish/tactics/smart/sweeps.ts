import type { Fighter } from '../../fighter.ts';
import { Buy, Rule } from '../../options.ts';
import type { Exchange } from '../../rules/exchange.ts';
import { firstOf } from '../../sets.ts';

/** The sets of damage that it would still take, up to a factor that is the same for every enemy. */
function toughnessOf({ wounds, armorPoints, shieldSave, profile }: Fighter): number {
  return (wounds + armorPoints + 2) / (Math.max(0.5, profile.armorSave - 1) * Math.max(0.5, shieldSave - 1));
}

/** Of a set of enemies, the one nearest to being out. `first` wins a tie, and need not be of the set. */
function frailest(fighters: readonly Fighter[], enemies: number, first: Fighter): Fighter {
  let best = enemies & first.bit ? first : fighters[firstOf(enemies)];
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    if (toughnessOf(fighters[firstOf(rest)]) < toughnessOf(best)) best = fighters[firstOf(rest)];
  }
  return best;
}

/** A Sweep goes to another enemy when that one is nearer to being out, or the loser cannot be hit. */
export function sweepOther(exchange: Exchange, winner: Fighter, loser: Fighter): boolean {
  for (let hand = 0; hand < winner.kit.weapons.length; hand++) {
    const victims = exchange.rules.sweepable(winner, loser, hand);
    const victim = victims === 0 ? loser : frailest(exchange.field.fighters, victims, loser);
    if (victim !== loser && exchange.buy(winner, loser, Rule.Sweep, hand, victim.id)) return true;
  }
  return false;
}

export function maySweepOther(winner: Fighter, loser: Fighter): boolean {
  return (winner.kit.purchases & Buy.Sweep) !== 0 && (winner.engaged & ~loser.bit) !== 0;
}
