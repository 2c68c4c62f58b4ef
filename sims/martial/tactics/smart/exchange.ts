// The terms in which `smart` scores a plan: its own gain, less the foe's counter and next blow, plus what it is
// then placed to do. All are shares of a win, the foe's being weighted by who is ahead.
import { Limb, Location } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import { resistance } from '../../rules/contest.ts';
import { passiveDefense } from '../../rules/guards.ts';
import { snagOf } from '../../rules/hands.ts';
import { approve } from '../../rules/legality.ts';
import { hitModifier } from '../../rules/modifiers.ts';
import { isGrounded } from '../../rules/reach.ts';
import { type Fighter, isLying, isOnFeet } from '../../state/fighter.ts';
import { Guard, Occasion, type Plan, Trigger } from '../../state/plan.ts';
import { Exposure, Gear, Snag, Status } from '../../state/status.ts';
import type { Mood } from './mood.ts';
import { chance, contestOdds, regularOdds } from './odds.ts';
import { COUNTERED, defenseAgainst, type Outlook } from './outlook.ts';
import { gapOf, mainstayOf, sparedOf, Threat } from './position.ts';
import { WEIGHTS } from './weights.ts';
import { poolOf } from './worth.ts';

/** How the foe's gains weigh against the fighter's. One who is ahead has more to lose. */
export function cautionOf(me: Fighter, outlook: Outlook, mood?: Mood): number {
  const vigor = mood?.failing ? 0.4 : me.status & Status.Reeling ? 0.6 : 1;
  const lead = Math.max(0.15, Math.min(6, outlook.rate / outlook.foe.rate));
  return (lead * vigor) / (mood?.foeFailing ? 0.4 : 1);
}

/** What a move is expected to do. */
export interface Estimate {
  readonly location: Location;
  readonly gain: number;
  /** The chance that it keeps the foe from striking back. */
  readonly stops: number;
  /** The chance that it offers a counter. */
  readonly invites: number;
}

export class Exchange {
  readonly me: Fighter;
  readonly outlook: Outlook;
  readonly occasion: Occasion;
  readonly mood: Mood;
  readonly caution: number;
  readonly threat: Threat;
  readonly mainstay: Move | undefined;
  /** The worth of being placed to attack next sub-turn. */
  readonly rate: number;
  /** That, as the fighter's weapon stands. */
  readonly poised: number;
  /** The fighter's own defense: as usual, with no weapon parry, and with PD alone. */
  readonly guarded: number;
  readonly unready: number;
  readonly exposed: number;
  /** The best gain of a contest, once shock has worn off. */
  rested = 0;
  private readonly countered: number;
  /** The foe's mainstay. */
  readonly feared: Move | undefined;
  private readonly spared: number;
  private readonly defenses: number[] = [];
  private readonly offers: { score: number; plan: () => Plan }[] = [];

  /** Call within `imagine`: it sets the Guard uses to those that count. */
  constructor(me: Fighter, outlook: Outlook, occasion: Occasion, mood: Mood) {
    const { foe } = me;
    this.me = me;
    this.outlook = outlook;
    this.occasion = occasion;
    this.mood = mood;
    this.caution = cautionOf(me, outlook, mood);
    this.threat = new Threat(foe, outlook.foe, mood.foeFailing);
    this.mainstay = mainstayOf(me, outlook);
    this.rate = Math.max(0.002, this.mainstay ? outlook.rates[this.mainstay.index] : 0);
    const snag = this.mainstay?.weapon ? snagOf(me, this.mainstay.weapon) : Snag.None;
    this.poised = this.rate * (snag === Snag.None ? 1 : snag & Snag.Dropped ? -1 : 0);
    this.spared = sparedOf(foe);
    this.feared = mainstayOf(foe, outlook.foe);
    const { spent, status } = me;
    const feared = this.threat.moves.find(({ kind }) => kind <= Kind.Shot) ?? foe.profile.moves[0];
    // It will be on its feet if it can be.
    me.spent = 0;
    if (!isLying(me) && (me.gear & Limb.Legs) === 0) me.status &= ~Status.Posture;
    this.guarded = defenseAgainst(me, feared);
    this.unready = this.mainstay?.ready ? defenseAgainst(me, feared, COUNTERED) : this.guarded;
    this.countered = mood.foeCounters ? defenseAgainst(me, feared, COUNTERED, false) : 0;
    this.exposed = passiveDefense(me, feared, Location.Torso);
    me.spent = spent;
    me.status = status;
    foe.spent = mood.foeSpent;
    if (occasion === Occasion.Counter) {
      foe.exposure =
        Exposure.Countered | Limb.WeaponArm | (me.trigger === Trigger.Fumble ? Exposure.Fumbled : 0);
    }
  }

  /** The foe's defense against the move now, before any feint or counter. */
  defenseTo(move: Move): number {
    this.defenses[move.index] ??= defenseAgainst(this.me.foe, move);
    return this.defenses[move.index];
  }

  /** The same, once the foe has had a sub-turn, or else once it has used its best parry or block and its retreat. */
  laterDefenseTo(move: Move, renewed: boolean): number {
    const { foe } = this.me;
    if (!renewed)
      return defenseAgainst(foe, move, foe.profile.shieldSkill ? COUNTERED : 1 << Guard.Dodge, false);
    const { status, spent, exposure } = foe;
    foe.status &= ~(Status.Lapsing | Status.Stunned);
    foe.spent = foe.exposure = 0;
    const defense = defenseAgainst(foe, move);
    foe.status = status;
    foe.spent = spent;
    foe.exposure = exposure;
    return defense;
  }

  /** `defense` less a penalty, which PD alone does not take. */
  lowered(move: Move, defense: number, penalty: number): number {
    const active =
      defense !== passiveDefense(this.me.foe, move, Location.Torso) ||
      (this.me.foe.status & Status.AllOutAttack) === 0;
    return active ? Math.max(1, defense - penalty) : defense;
  }

  /** `level` is the move's at the torso, with shock; `wild` leaves no choice of location. */
  strike(move: Move, level: number, defense: number, wild = false, bonus = 0): Estimate {
    const { me } = this;
    const torsoOnly = wild || isGrounded(me, move) || (me.status & Status.Wild) !== 0;
    const aims = this.outlook.aimsOf(move, bonus);
    const height = move.weapon ? 0 : hitModifier(me, move, Location.Torso, undefined);
    let prospect = aims.best(level + height, defense, torsoOnly ? Limb.All + 1 : this.spared);
    if (!move.weapon && prospect.aim.location !== Location.Torso) {
      // The aims know nothing of height (A7).
      const awkward = hitModifier(me, move, prospect.aim.location, undefined) + prospect.aim.penalty;
      const [aimed, plain] = [
        aims.best(level + awkward, defense, this.spared),
        aims.best(level + height, defense, Limb.All + 1),
      ];
      prospect = aimed.aim === prospect.aim && aimed.gain > plain.gain ? aimed : plain;
    }
    // A called shot may bring an unaimed target number under Snap Shot (M18).
    if (level >= move.snapShot && prospect.target < move.snapShot && (me.gear & Gear.Aiming) === 0) {
      const hasty = aims.best(level - 4, defense, this.spared);
      const plain = aims.best(level, defense, Limb.All + 1);
      prospect = hasty.gain > plain.gain ? hasty : plain;
    }
    const { aim, target, gain, lands } = prospect;
    const missed = 1 - chance(target + me.rules.counter_margin - 1);
    const beaten = chance(target) * chance(defense - this.outlook.counterDefense + 2) * 0.5;
    const stumbles = move.fallsOnMiss
      ? (1 - chance(target)) *
        (1 - chance(me.profile.dx)) *
        WEIGHTS.fall *
        Math.max(this.rate, this.woundCost() / 4)
      : 0;
    // M12: a weapon that parries a bare limb wounds it.
    const cut =
      !move.weapon && this.threat.moves[0]?.weapon ? (chance(target) - lands) * 0.5 * this.woundCost() : 0;
    return {
      location: aim.location,
      gain: gain - stumbles - cut,
      stops: Math.min(lands, 2 * gain),
      invites: missed + beaten,
    };
  }

  /** A sweep or a throw. */
  fell(move: Move, level: number, defense: number): Estimate {
    const { me, outlook } = this;
    const target = level + hitModifier(me, move, Location.Leg, undefined);
    const lands = target < 3 ? 0 : chance(target) * (1 - (defense > 0 ? chance(defense) : 0));
    const throws = move.kind === Kind.Throw;
    const stops = throws ? lands : lands * contestOdds(move.level, resistance(me.foe, move.kind, 0)).win;
    const turns = WEIGHTS.fall + (throws ? WEIGHTS.stun * (1 - chance(me.foe.profile.ht)) : 0);
    const letsGo = throws && me.status & Status.Holding ? outlook.wrestling.held : 0;
    const location = throws ? Location.Torso : Location.Leg;
    return { location, gain: stops * (turns * this.rate - letsGo), stops, invites: 1 - chance(target + 1) };
  }

  /** Any contest but a feint. */
  contest(move: Move, level: number, closing: number): Estimate {
    const { me, outlook, rate } = this;
    const { foe } = me;
    const { held, down, pinned } = outlook.wrestling;
    const target = level + hitModifier(me, move, Location.Torso, undefined);
    const against = resistance(foe, move.kind, this.mood.feint + closing);
    const odds = contestOdds(target, against);
    let [win, worth] = [target < 3 ? 0 : odds.win, 0];
    if (move.kind === Kind.Grapple) worth = me.status & Status.Holding ? 0 : isLying(foe) ? down : held;
    else if (move.kind === Kind.Takedown) worth = Math.max(down - held, down / 2, rate);
    else if (move.kind === Kind.Pin)
      [win, worth] = [regularOdds(target, against), Math.max(pinned - down, pinned / 2)];
    else if (move.kind === Kind.Choke) worth = 4 / poolOf(foe.profile);
    else if (move.kind === Kind.Disarm)
      worth = this.threat.moves[0]?.weapon || foe.profile.weapon ? WEIGHTS.disarm * rate : 0;
    else {
      const heavy = (me.profile.shieldPd >= 3 ? 2 : 0) - (foe.profile.shieldPd >= 3 ? 2 : 0);
      const push = contestOdds(me.profile.st - 2 + heavy, foe.profile.st - 2);
      worth = (push.win - 1.5 * push.routed) * WEIGHTS.fall * rate;
    }
    const stops = move.kind === Kind.Slam ? win / 2 : win;
    return {
      location: Location.Torso,
      gain: win * worth,
      stops,
      invites: Math.max(odds.routed, 1 - chance(target + 1)),
    };
  }

  /** What the foe's next sub-turn costs, from this distance. Out of turn, the fighter's own comes first. */
  reply(distance: number, defense: number): number {
    const cost = this.occasion === Occasion.SubTurn ? this.caution * this.threat.at(distance, defense) : 0;
    const { feared, mainstay, me } = this;
    const inside = feared?.weapon && mainstay && distance > 0 && gapOf(me, mainstay, distance) === 0;
    return inside ? cost + WEIGHTS.shelter * this.rate * Math.min(0, gapOf(me.foe, feared, distance)) : cost;
  }

  /** What a counter would cost. */
  riposte(distance: number, allOut: boolean): number {
    if (this.occasion === Occasion.Counter || !this.mood.foeCounters) return 0;
    return (
      this.caution * this.threat.counter(distance, allOut ? this.exposed : Math.max(1, this.countered - 2))
    );
  }

  /** What it costs to give a waiting foe its action (M33). */
  provocation(distance: number, defense: number): number {
    if ((this.me.foe.status & Status.Waiting) === 0) return 0;
    // Even with no blow to make, it has a step and a readying.
    return Math.max(this.caution * this.threat.at(distance, defense), WEIGHTS.provoked * this.rate);
  }

  /** The chance that the foe's next sub-turn leaves it able to go on with a plan. */
  get respite(): number {
    return Math.max(0, 1 - 2 * this.threat.at(this.me.field.distance, this.guarded));
  }

  /** What it costs to stay off its feet. */
  get lowness(): number {
    return isOnFeet(this.me) || this.me.gear & Limb.Legs ? 0 : this.rate;
  }

  offer(score: number, plan: () => Plan): void {
    this.offers.push({ score, plan });
  }

  /** The best offer that the rules approve. */
  choose(): Plan | undefined {
    const { offers, me } = this;
    me.foe.exposure = 0;
    while (offers.length > 0) {
      let best = 0;
      for (let at = 1; at < offers.length; at++) if (offers[at].score > offers[best].score) best = at;
      const plan = offers.splice(best, 1)[0].plan();
      if (approve(me, plan, this.occasion)) return plan;
    }
    return undefined;
  }

  private woundCost(): number {
    const move = this.outlook.foe.mainstays.find(({ damage }) => damage);
    return move ? this.caution * this.outlook.foe.aimsOf(move).aims[0].worth : 0;
  }
}
