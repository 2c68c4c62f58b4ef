// What a blow is worth, as a share of a win, and where it is best aimed.
import type { DiceSet } from '../../../../engine/game.ts';
import { BODY, isOverTorso, Limb, Location } from '../../base/body.ts';
import { Target } from '../../base/rolls.ts';
import type { Move } from '../../build/move.ts';
import type { Profile } from '../../build/profile.ts';
import { Harm, type Spot, woundAt } from '../../build/protection.ts';
import { leastDamage } from '../../rules/injury.ts';
import { chance, clampTarget, criticalChance, HIGHEST } from './odds.ts';
import { WEIGHTS } from './weights.ts';

/** The injury that ends a duel, on average: a hardy fighter goes on well below 0 HP. */
export function poolOf({ hp, ht }: Profile): number {
  return hp + ht * Math.max(0, chance(ht) - 0.3);
}

function limbWorth(foe: Profile, limb: Limb): number {
  if (limb === Limb.Legs) return WEIGHTS.leg;
  if (limb === Limb.OffArm && !foe.weapon?.twoHanded)
    return foe.shieldSkill || foe.offHand ? WEIGHTS.shieldArm : 0;
  return foe.weapon ? WEIGHTS.weaponArm : WEIGHTS.shieldArm;
}

/** `tempo` is the worth of a round in which the foe does nothing. */
function worthOf(foe: Profile, spot: Spot, dice: DiceSet, chances: Float64Array, tempo: number): number {
  const { ht } = foe;
  const [hardy, pool] = [chance(ht), poolOf(foe)];
  const stunTurns = WEIGHTS.stun * Math.min(3, (1 - hardy) / hardy);
  const { limb } = BODY[spot.location];
  const inBrain = spot.halves === 8;
  let worth = 0;
  for (let total = dice.count; total < chances.length; total++) {
    const damage = leastDamage(spot.harm, total + dice.bonus);
    const full = woundAt(spot, damage, spot.dr);
    const injury = Math.min(full, spot.cap);
    const crippled = limb !== Limb.None && full > spot.cap;
    const major = 2 * injury > ht;
    const knockedBack = spot.harm !== Harm.Impaling && damage >= 8;
    const stays = (major ? hardy : 1) * (knockedBack ? chance(foe.dx) : 1);
    const turns =
      (major || crippled || (inBrain && 3 * injury > ht) ? stunTurns : 0) +
      WEIGHTS.fall * (1 - stays) +
      (foe.pain ? Math.min(1, injury * WEIGHTS.shock) : 0);
    const awake = inBrain && major ? 0 : spot.knocksOut && damage >= spot.dr ? hardy : 1;
    const whole = crippled ? 1 - limbWorth(foe, limb) : 1;
    worth +=
      chances[total] *
      (1 - awake * whole * Math.max(0, 1 - injury / pool) * Math.max(0.2, 1 - turns * tempo));
  }
  return worth;
}

export interface Aim {
  readonly location: Location;
  readonly penalty: number;
  /** Its PD, less the torso's. */
  readonly pd: number;
  readonly worth: number;
}

/** The best use of a move at one level against one defense. */
export interface Prospect {
  readonly aim: Aim;
  readonly target: number;
  readonly gain: number;
  /** The chance that it lands. */
  readonly lands: number;
}

/** For a foe with no active defense, pass its PD: a roll against 0 is then no roll. */
const stopChance = (defense: number): number => (defense <= 0 ? 0 : chance(defense));

/** One move's aims against the foe, with each answer kept. */
export class Aims {
  /** The torso comes first. */
  readonly aims: readonly Aim[];
  /** By what is spared and the level, and then by the defense. */
  private readonly known: (Prospect | undefined)[][] = new Array((Limb.All + 2) * (HIGHEST + 1));

  constructor(foe: Profile, move: Move, dice: DiceSet, tempo: number, calledShots: boolean) {
    const chances = dice.chances();
    const all = BODY.slice(0, calledShots ? Location.Throat : 1).map((part, location): Aim => {
      const spot = foe.spots[3 * location + move.harm];
      const slit = location === Location.Eye && foe.training.helmed ? 1 : 0;
      const penalty = slit - (foe.shieldSkill ? part.toHitShielded : part.toHit);
      const pd = move.touch ? 0 : spot.pd - foe.spots[move.harm].pd;
      return { location, penalty, pd, worth: worthOf(foe, spot, dice, chances, tempo) };
    });
    const [torso] = all;
    this.aims = all.filter((aim) => aim === torso || aim.worth > torso.worth || aim.pd < 0);
  }

  /** `spared` is the `Limb` set that there is nothing more to gain from; `Limb.All + 1` leaves only the torso. */
  best(level: number, defense: number, spared: number): Prospect {
    const row = spared * (HIGHEST + 1) + clampTarget(level);
    this.known[row] ??= new Array(HIGHEST + 1);
    this.known[row][clampTarget(defense)] ??= this.search(clampTarget(level), clampTarget(defense), spared);
    return this.known[row][clampTarget(defense)] as Prospect;
  }

  private search(level: number, defense: number, spared: number): Prospect {
    const [torso] = this.aims;
    let best: Prospect = { aim: torso, target: 0, gain: 0, lands: 0 };
    for (const aim of this.aims) {
      const target = level - aim.penalty;
      if (target < Target.Least || BODY[aim.location].limb & spared || (spared > Limb.All && aim !== torso))
        continue;
      const critical = criticalChance(target);
      const lands = critical + (chance(target) - critical) * (1 - stopChance(defense + aim.pd));
      const stray = isOverTorso(aim.location) ? chance(target + 1) - chance(target) : 0;
      const gain = lands * aim.worth + stray * (1 - stopChance(defense)) * torso.worth;
      // A miss invites a counter.
      const net = gain * (1 - WEIGHTS.miss * (1 - chance(target + 1)));
      if (best.target === 0 || net > best.gain * (1 - WEIGHTS.miss * (1 - chance(best.target + 1)))) {
        best = { aim, target, gain, lands };
      }
    }
    return best;
  }
}
