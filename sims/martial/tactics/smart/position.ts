// What a fighter could do from where it stands, in its next sub-turn.
import { Limb } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import { canHold, gripOf, isInHand, mainWeapon, snagOf } from '../../rules/hands.ts';
import { canStep, paceOf } from '../../rules/movement.ts';
import { isUsable } from '../../rules/reach.ts';
import { type Fighter, isLying } from '../../state/fighter.ts';
import { Gear, Snag, Status } from '../../state/status.ts';
import { chance, clampTarget } from './odds.ts';
import type { Outlook } from './outlook.ts';

/** Hexes that it would have to come in for the move to reach; below 0, go back. */
export function gapOf(me: Fighter, move: Move, distance: number): number {
  return distance - Math.max(move.least, Math.min(move.most, move.fixedGrip ? gripOf(me) : distance));
}

/** The move that it means to fight with, ready or not. */
export function mainstayOf(me: Fighter, outlook: Outlook): Move | undefined {
  return outlook.mainstays.find((move) =>
    move.weapon
      ? snagOf(me, move.weapon) !== Snag.Gone && canHold(me, move.weapon)
      : isUsable(me, move) || isLying(me),
  );
}

/** The foe's limbs that there is nothing more to gain from. */
export function sparedOf(foe: Fighter): number {
  const weapon = mainWeapon(foe);
  return (foe.gear & Gear.Crippled) | (weapon && !isInHand(foe, weapon) ? Limb.Arms : 0);
}

/** What one fighter can do to the other, by distance. */
export class Threat {
  /** The mainstays that it has ready. */
  readonly moves: readonly Move[];
  private readonly me: Fighter;
  private readonly outlook: Outlook;
  private readonly penalty: number;
  private readonly acts: number;
  private readonly pace: number;
  private readonly known: number[] = [];

  constructor(me: Fighter, outlook: Outlook, failing: boolean) {
    const hardy = chance(me.profile.ht);
    this.me = me;
    this.outlook = outlook;
    this.moves = outlook.mainstays.filter((move) => isUsable(me, move));
    this.pace = canStep(me) ? paceOf(me) : 0;
    this.penalty = isLying(me) || me.status & Status.Held ? 4 : me.gear & Limb.Legs ? 2 : 0;
    this.acts = (me.status & Status.Stunned ? hardy : 1) * (failing ? hardy : 1);
  }

  /** Its best gain in a sub-turn of its own. */
  at(distance: number, defense: number): number {
    return this.acts * this.recall(distance, defense, this.pace);
  }

  /** Its best gain from a counter. */
  counter(distance: number, defense: number): number {
    return this.me.status & Status.Stunned ? 0 : this.recall(distance, defense, 0);
  }

  /** One decision asks the same few questions many times. */
  private recall(distance: number, defense: number, pace: number): number {
    const { known } = this;
    const key = (distance << 8) | (clampTarget(defense) << 1) | Math.min(pace, 1);
    for (let at = 0; at < known.length; at += 2) if (known[at] === key) return known[at + 1];
    const gain = this.best(distance, defense, pace);
    known.push(key, gain);
    return gain;
  }

  private best(distance: number, defense: number, pace: number): number {
    const { me, outlook } = this;
    let best = 0;
    for (const move of this.moves) {
      const gap = gapOf(me, move, distance);
      if (gap > pace || gap < (pace > 0 ? -1 : 0)) continue;
      if (move.kind === Kind.Grapple) {
        best = Math.max(best, gap < 2 ? 2 * outlook.rates[move.index] : outlook.rates[move.index] / 2);
        continue;
      }
      const range = move.kind === Kind.Shot ? distance + (me.gear & Gear.Aiming ? 0 - move.accuracy : 3) : 0;
      const level = move.level - range - Math.max(this.penalty, distance === gap ? 2 : 0);
      const aims = outlook.aimsOf(move);
      const { gain } =
        gap >= 2 ? aims.best(Math.min(9, level - 5), defense, Limb.All + 1) : aims.best(level, defense, 0);
      best = Math.max(best, gain);
    }
    return best;
  }
}
