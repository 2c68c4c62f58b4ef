import type { Fighter } from '../../fighter.ts';
import { Held } from '../../kit.ts';
import type { Activation } from '../../rules/activation.ts';
import { firstOf } from '../../sets.ts';

/** Roughly what each is worth in points of a check, on 2d6. */
enum Edge {
  Even = 6,
  Prone = 5,
  Disarmed = 2,
  OffGuard = 1.5,
}

/** The sets of damage that it would still take, up to a factor that is the same for every enemy. */
function toughnessOf({ wounds, armorPoints, shieldSave, profile }: Fighter): number {
  return (wounds + armorPoints + 2) / (Math.max(0.5, profile.armorSave - 1) * Math.max(0.5, shieldSave - 1));
}

/** Of a set of engaged enemies, the one that an attack would take furthest toward being out. */
export function bestTarget(activation: Activation, me: Fighter, enemies: number): Fighter {
  let best = me;
  let most = Number.NEGATIVE_INFINITY;
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    const foe = activation.field.fighters[firstOf(rest)];
    const steps = Math.max(0, me.yards[foe.id] - me.kit.reach);
    const edge =
      me.profile.skill -
      me.combats -
      (foe.profile.skill - foe.combats) -
      steps +
      foe.prone * Edge.Prone +
      (foe.kit.held === Held.Nothing ? Edge.Disarmed : 0) +
      (+activation.isOffGuard(foe, me) - +activation.isOffGuard(me, foe)) * Edge.OffGuard;
    const chance = Math.max(0.5, Edge.Even + edge);
    const score = (chance * chance) / toughnessOf(foe);
    if (score <= most) continue;
    best = foe;
    most = score;
  }
  return best;
}

/** Of a set of enemies, the one nearest to being out. `first` wins a tie, and need not be of the set. */
export function frailest(fighters: readonly Fighter[], enemies: number, first: Fighter): Fighter {
  let best = enemies & first.bit ? first : fighters[firstOf(enemies)];
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    if (toughnessOf(fighters[firstOf(rest)]) < toughnessOf(best)) best = fighters[firstOf(rest)];
  }
  return best;
}
