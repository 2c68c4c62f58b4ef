// What a blow is worth, as a share of a win, and where it is best aimed.
import type { DiceSet } from '../../../../engine/game.ts';
import { BODY, isOverTorso, Limb, Location } from '../../base/body.ts';
import { Target } from '../../base/rolls.ts';
import type { Move } from '../../build/move.ts';
import type { Profile } from '../../build/profile.ts';
import { Harm, type Spot, woundAt } from '../../build/protection.ts';
import { leastDamage } from '../../rules/injury.ts';
import type { Estimate } from './estimate.ts';
import { type ContestOdds, chance, clampTarget, criticalChance, HIGHEST } from './odds.ts';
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
function worthOf(foe: Profile, spot: Spot, dice: DiceSet, tempo: number): number {
  const { results, chances } = dice.odds;
  const { ht } = foe;
  const [hardy, pool] = [chance(ht), poolOf(foe)];
  const stunTurns = WEIGHTS.stun * Math.min(3, (1 - hardy) / hardy);
  const { limb } = BODY[spot.location];
  const inBrain = spot.halves === 8;
  let worth = 0;
  for (let at = 0; at < results.length; at++) {
    const damage = leastDamage(spot.harm, results[at]);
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
      chances[at] * (1 - awake * whole * Math.max(0, 1 - injury / pool) * Math.max(0.2, 1 - turns * tempo));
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
export interface Prospect extends Estimate {
  readonly aim: Aim;
  readonly target: number;
}

/** For a foe with no active defense, pass its PD: a roll against 0 is then no roll. */
const stopChance = (defense: number): number => (defense <= 0 ? 0 : chance(defense));

/** In place of the limbs that are spared. */
export const ANYWHERE = Limb.None;
export const TORSO_ONLY = Limb.All + 1;

/** One move's aims against the foe, with each answer kept. */
export class Aims {
  /** The torso comes first. */
  readonly aims: readonly Aim[];
  /** By what is spared and the level, and then by the defense. */
  private readonly known: (Prospect | undefined)[][] = new Array((Limb.All + 2) * (HIGHEST + 1));
  private readonly feints = new Map<number, number>();
  /** The torso's PD, with the shield's. */
  private readonly pd: number;
  private readonly margin: number;

  /** `margin` is what a counter needs. */
  constructor(foe: Profile, move: Move, dice: DiceSet, tempo: number, calledShots: boolean, margin: number) {
    this.pd = move.touch ? 0 : foe.spots[move.harm].pd + foe.shieldPd;
    this.margin = margin;
    const all = BODY.slice(0, calledShots ? Location.Throat : 1).map((part, location): Aim => {
      const spot = foe.spots[3 * location + move.harm];
      const slit = location === Location.Eye && foe.training.helmed ? 1 : 0;
      const penalty = slit - (foe.shieldSkill ? part.toHitShielded : part.toHit);
      const pd = move.touch ? 0 : spot.pd - foe.spots[move.harm].pd;
      return { location, penalty, pd, worth: worthOf(foe, spot, dice, tempo) };
    });
    const [torso] = all;
    this.aims = all.filter((aim) => aim === torso || aim.worth > torso.worth || aim.pd < 0);
  }

  /** `spared` is the `Limb` set that there is nothing more to gain from. */
  best(level: number, defense: number, spared: number): Prospect {
    const row = spared * (HIGHEST + 1) + clampTarget(level);
    this.known[row] ??= new Array(HIGHEST + 1);
    this.known[row][clampTarget(defense)] ??= this.search(clampTarget(level), clampTarget(defense), spared);
    return this.known[row][clampTarget(defense)] as Prospect;
  }

  /** What a feint with these odds adds to the gain. */
  feinted({ index, margins }: ContestOdds, level: number, defense: number): number {
    const key = (index << 10) | (clampTarget(level) << 5) | clampTarget(defense);
    let gain = this.feints.get(key);
    if (gain === undefined) {
      const usual = this.best(level, defense, ANYWHERE).gain;
      gain = 0;
      for (let effect = 1; effect < margins.length; effect++) {
        if (margins[effect] > 0.003)
          gain += margins[effect] * (this.best(level, Math.max(1, defense - effect), ANYWHERE).gain - usual);
      }
      this.feints.set(key, gain);
    }
    return gain;
  }

  private search(level: number, defense: number, spared: number): Prospect {
    const [torso] = this.aims;
    let [best, target, gain, lands, highest] = [torso, 0, 0, 0, -1];
    for (const aim of this.aims) {
      const at = level - aim.penalty;
      if (at < Target.Least || BODY[aim.location].limb & spared || (spared === TORSO_ONLY && aim !== torso))
        continue;
      const critical = criticalChance(at);
      const hits = critical + (chance(at) - critical) * (1 - stopChance(defense + aim.pd));
      const stray = isOverTorso(aim.location) ? chance(at + 1) - chance(at) : 0;
      const worth = hits * aim.worth + stray * (1 - stopChance(defense)) * torso.worth;
      // A miss invites a counter.
      const net = worth * (1 - WEIGHTS.miss * (1 - chance(at + 1)));
      if (net > highest) [best, target, gain, lands, highest] = [aim, at, worth, hits, net];
    }

    const missed = target === 0 ? 1 : 1 - chance(target + this.margin - 1);
    const defended = target === 0 ? 0 : Math.max(0, chance(target) - gain);
    const beaten = defense > this.pd ? chance(target) * chance(defense - this.pd - this.margin) : 0;
    return { location: best.location, gain, defended, missed, beaten, aim: best, target, lands };
  }
}
