// The odds of one move as the fighters stand, from the rules' own target numbers and effects.
import { Memo, MemoEntry } from '../../../../engine/game.ts';
import { Location } from '../../base/body.ts';
import { chance, criticalChance } from '../../base/odds.ts';
import { Target } from '../../base/rolls.ts';
import { Kind, type Move } from '../../build/move.ts';
import { bitOf, REACTIONS, React } from '../../options.ts';
import { evenedOut, resistance } from '../../rules/contest.ts';
import { canPayForCounter, counterOptions, mayCounter } from '../../rules/counter.ts';
import {
  canRetreat,
  defenseLevel,
  GUARD_OPTIONS,
  guardCost,
  highestGuard,
  passiveDefense,
} from '../../rules/guards.ts';
import { swingsWild } from '../../rules/modifiers.ts';
import type { Rules } from '../../schema/settings.ts';
import type { Fighter } from '../../state/fighter.ts';
import { Defense, Guard, Trigger } from '../../state/plan.ts';
import { KeyBits } from '../situation.ts';
import { type Effect, type Effects, WILD } from './effects.ts';
import { type RollOdds, rollOddsFor } from './roll-odds.ts';

/** A fighter's highest defense against a move. */
export class Guarding extends MemoEntry {
  guard = Guard.None;
  /** Without PD: as it stands, and with a retreat if it has one. */
  level = 0;
  retreating = 0;
  pd = 0;
  /** What it adds to `Spent`. */
  cost = 0;

  /** The chance that it stops a hit. `level` is one of its two, less any feint. */
  stops(level: number): number {
    if (this.guard !== Guard.None) return chance(level + this.pd);
    return this.pd > 0 ? chance(this.pd) : 0;
  }

  /** Halfway between standing its ground and retreating, since it may not want to retreat. */
  usuallyStops(penalty: number): number {
    return (this.stops(this.level - penalty) + this.stops(this.retreating - penalty)) / 2;
  }
}

export class Prospect {
  hits = 0;
  /** If the foe stands its ground, and if it retreats where it can. */
  lands = 0;
  landsPastRetreat = 0;
  countered = 0;
  /** The foe wins a contest outright, or stops a bare limb with a weapon. */
  backfires = 0;
  /** Each at the place where it is highest, times the chance to land there. */
  progress = 0;
  upsets = 0;
  falls = 0;
  /** What the foe's defense against it adds to `Spent`. */
  guardCost = 0;
}

/** The chance of a hit that allows a defense. */
const defendable = (target: number): number =>
  target < Target.Least ? 0 : chance(target) - criticalChance(target);

export const landing = (target: number, stops: number): number =>
  target < Target.Least ? 0 : criticalChance(target) + defendable(target) * (1 - stops);

export class Prospects {
  readonly rolls: RollOdds;
  readonly effects: Effects;
  /** The scenario's own bans. A fighter's are left out, so that banning what it never uses changes no decision. */
  private readonly banned: number;
  private readonly guards: number;
  private readonly guardings = new Memo(new Guarding());

  constructor(rules: Rules, effects: Effects) {
    this.banned = rules.banned.reduce(
      (bits, name) => (REACTIONS.some((one) => one.name === name) ? bits | bitOf(REACTIONS, name) : bits),
      0,
    );
    this.rolls = rollOddsFor(rules);
    this.effects = effects;
    this.guards = GUARD_OPTIONS.reduce(
      (bits, option, guard) => (option & this.banned ? bits : bits | (1 << guard)),
      0,
    );
  }

  /** `only` has a bit for each `Guard` to choose from. */
  guarding(me: Fighter, move: Move, location: Location, only = 31): Guarding {
    const { gear } = me;
    const status = me.status & KeyBits.Guarding;
    const { guardings } = this;
    const spent = me.spent | (me.exposure << 12);
    const threat = (move.index << 5) | (location << 1) | me.side;
    const known = guardings.find(status, gear, spent, threat, only, 0);
    if (known) return known;
    if (guardings.isFull) guardings.clear();
    const guarding = guardings.add(status, gear, spent, threat, only, 0, new Guarding());
    const guard = highestGuard(me, move, location, this.guards & only);
    guarding.guard = guard;
    guarding.pd = passiveDefense(me, move, location);
    if (guard === Guard.None) return guarding;
    guarding.level = defenseLevel(me, new Defense(guard), move);
    const retreats = (this.banned & React.Retreat) === 0 && canRetreat(me, move);
    guarding.retreating = defenseLevel(me, new Defense(guard, retreats), move);
    guarding.cost = guardCost(me, guard);
    return guarding;
  }

  private couldCounter(me: Fighter, trigger: Trigger): boolean {
    return mayCounter(me) && (this.couldPay(me, trigger, false) || this.couldPay(me, trigger, true));
  }

  private couldPay(me: Fighter, trigger: Trigger, byWaiting: boolean): boolean {
    return (
      canPayForCounter(me, trigger, byWaiting) && (counterOptions(trigger, byWaiting) & this.banned) === 0
    );
  }

  /** The chance that an active defense at this level, PD left out, lets it counter. */
  countersOnDefense(me: Fighter, level: number): number {
    return this.couldCounter(me, Trigger.Defense) ? this.rolls.counteringDefense(level) : 0;
  }

  /** The chance that a hit roll against `target` lets it counter, on the miss or on its defense. */
  counters(me: Fighter, { guard, level }: Guarding, target: number, penalty: number): number {
    const onMiss = this.couldCounter(me, Trigger.Miss) ? this.rolls.counteredMiss(target) : 0;
    return guard === Guard.None
      ? onMiss
      : onMiss + defendable(target) * this.countersOnDefense(me, level - penalty);
  }

  /** Fills in `into`. `penalty` is what a feint and a counter take off the foe's defense. */
  weigh(
    into: Prospect,
    me: Fighter,
    move: Move,
    target: number,
    penalty: number,
    isOpen: boolean,
    isHarder: boolean,
  ): Prospect {
    const effects = this.effects.of(me, move, isHarder);
    into.hits = target < Target.Least ? 0 : chance(target);
    if (move.kind > Kind.Grapple) return this.weighContest(into, me, move, target, effects.at[0]);
    const guarding = this.guarding(me.foe, move, Location.Torso);
    const standing = guarding.stops(guarding.level - penalty);
    const retreating = guarding.stops(guarding.retreating - penalty);
    into.lands = landing(target, standing);
    into.landsPastRetreat = landing(target, retreating);
    into.countered = this.counters(me.foe, guarding, target, penalty);
    into.backfires = !move.weapon && guarding.guard <= Guard.OffParry ? defendable(target) * standing : 0;
    let forProgress = effects.at[0];
    let forUpsets = forProgress;
    if (effects.at.length > 1 && swingsWild(me, move)) forProgress = forUpsets = effects.at[WILD];
    else if (isOpen) {
      const places = effects.bestPlaces(target);
      forProgress = places[0];
      forUpsets = places[1];
    }
    const stops = (standing + retreating) / 2;
    into.progress = landing(target + forProgress.modifier, stops) * forProgress.progress;
    into.upsets = landing(target + forUpsets.modifier, stops) * forUpsets.upsets;
    into.falls = 0;
    into.guardCost = guarding.cost;
    return into;
  }

  private weighContest(
    into: Prospect,
    me: Fighter,
    { kind }: Move,
    target: number,
    effect: Effect,
  ): Prospect {
    const feinted = kind === Kind.Feint ? 0 : me.feint;
    const lowered = evenedOut(me, kind, target, feinted);
    const { wins, lost, countered } = this.rolls.contest(
      kind,
      target - lowered,
      resistance(me.foe, kind, feinted) - lowered,
    );
    into.lands = into.landsPastRetreat = into.hits > 0 ? wins : 0;
    into.countered = 0;
    for (let trigger = 0; trigger < countered.length; trigger++)
      if (countered[trigger] > 0 && this.couldCounter(me.foe, trigger)) into.countered += countered[trigger];
    into.backfires = lost;
    into.progress = into.guardCost = 0;
    into.upsets = into.lands * effect.upsets;
    into.falls = into.lands * effect.falls;
    return into;
  }
}
