import type { DiceSet, Menu } from '../../../engine/game.ts';
import { Location } from '../base/body.ts';
import type { Move, Weapon } from '../build/move.ts';
import { Count } from '../metrics.ts';

// What a tactic chooses. The rules approve each plan, and fill in what follows from it, before it is played.

const NONE: readonly never[] = [];

/** A blow's level in one state, and a link to the next. */
export interface CachedLevel
  extends Readonly<Record<'status' | 'gear' | 'place' | 'foeStatus' | 'foeGear' | 'level', number>> {
  next: CachedLevel | undefined;
}

/** A move, with the choices that go with it. */
export class Blow {
  readonly move: Move;
  readonly location: Location;
  /** The ST that it is struck with, if less than all (M6); otherwise 0. */
  readonly st: number;
  /** For a grapple. */
  hands = 2;
  /** From an all-out attack. */
  hitBonus = 0;
  dice: DiceSet;
  /** The same blow after a successful Will roll (A12). */
  focused: Blow | undefined = undefined;
  /** The tactic picks the location as the blow is made. */
  isOpen = false;
  /** The defenses that it is sure to meet, if those are known beforehand. */
  answer: Menu<never, Defense> | undefined = undefined;
  private aimed: (Blow | undefined)[] | undefined = undefined;

  /** Its level in the states that it has been made in, as part of a longer action. */
  seen: CachedLevel | undefined = undefined;

  constructor(move: Move, location = Location.Torso, st = 0) {
    this.move = move;
    this.location = location;
    this.st = st;
    this.dice = move.dice;
  }

  copy(): Blow {
    return Object.assign(new Blow(this.move), this);
  }

  /** The same blow at a place that is now settled. */
  at(location: Location): Blow {
    this.aimed ??= [];
    this.aimed[location] ??= Object.assign(this.copy(), {
      location,
      isOpen: false,
      aimed: undefined,
      focused: this.focused?.at(location),
    });
    return this.aimed[location] as Blow;
  }
}

export enum Action {
  /** Make the plan's blows. */
  Blows = 0,
  Pass = 1,
  Move = 2,
  ChangePosture = 3,
  AllOutDefense = 4,
  Wait = 5,
  Aim = 6,
  Concentrate = 7,
  Ready = 8,
  Draw = 9,
  BreakFree = 10,
  Interrupt = 11,
  DropShield = 12,
}

/** Of an all-out attack (A9) or defense (A10). */
export enum Benefit {
  None = 0,
  Hit = 1,
  Damage = 2,
  Double = 3,
  Feint = 4,
  Bonus = 5,
}

export enum Occasion {
  SubTurn = 0,
  WaitingAction = 1,
  Counter = 2,
}

/** Why a counter is offered. */
export enum Trigger {
  Defense = 0,
  CriticalDefense = 1,
  /** A defense roll of 3 or 4 in a contest (A20). */
  CriticalContest = 2,
  Contest = 3,
  Feint = 4,
  Miss = 5,
  Fumble = 6,
}

export enum Keep {
  /** For a posture, a zone or a reach: no change. */
  Same = -1,
}

export interface Combination {
  readonly name: string;
  readonly level: number;
}

export class Plan {
  readonly action: Action;
  /** Hexes toward the foe before acting; below 0, away. */
  advance = 0;
  /** Likewise, after acting. */
  after = 0;
  /** Taken in place of the step, or as the action. */
  posture: number = Keep.Same;
  cover: number = Keep.Same;
  release = false;
  blows: readonly Blow[] = NONE;
  benefit = Benefit.None;
  combination: Combination | undefined = undefined;
  /** Which move of a Combination has the benefit, from 1; 0 for its roll (M41). */
  boost = 0;
  /** For Ready: the weapon, or undefined for the shield. */
  weapon: Weapon | undefined = undefined;
  /** For Ready: the reach to change to. */
  reach: number = Keep.Same;
  /** For a counter: the waiting action pays (M35). */
  byWaiting = false;

  // Filled in on approval.
  /** The one blow, if the plan is just that and nothing can upset it first. */
  single: Blow | undefined = undefined;
  /** The first blow's `hitLevel`. */
  level = 0;
  /** `Extra` bits. */
  extras = 0;
  dropsFocus = false;
  /** The options that it uses, as `Act` bits and for a counter `React` bits. */
  acts = 0;
  reacts = 0;

  constructor(action: Action) {
    this.action = action;
  }

  /** For two copies of one plan: whether approval filled them in alike. */
  isApprovedAs({ single, level, extras, dropsFocus, acts, reacts }: Plan): boolean {
    return (
      level === this.level &&
      reacts === this.reacts &&
      acts === this.acts &&
      extras === this.extras &&
      dropsFocus === this.dropsFocus &&
      single === this.single
    );
  }

  /** The same choices, yet to be approved. */
  copy(): Plan {
    const plan = new Plan(this.action);
    plan.advance = this.advance;
    plan.after = this.after;
    plan.posture = this.posture;
    plan.cover = this.cover;
    plan.release = this.release;
    plan.blows = this.blows;
    plan.benefit = this.benefit;
    plan.combination = this.combination;
    plan.boost = this.boost;
    plan.weapon = this.weapon;
    plan.reach = this.reach;
    plan.byWaiting = this.byWaiting;
    return plan;
  }
}

export function planned(action: Action, choices: Partial<Plan> = {}): Plan {
  return Object.assign(new Plan(action), choices);
}

/** The active defenses, in the order that ties go. */
export enum Guard {
  Parry = 0,
  OffParry = 1,
  Hand = 2,
  Block = 3,
  Dodge = 4,
  /** Passive defense alone. */
  None = 5,
}

/** What a plan or a defense involves besides its roll. */
export enum Extra {
  Before = 1,
  After = 2,
  Retreat = 4,
}

export class Defense {
  readonly guard: Guard;
  readonly retreat: boolean;
  readonly release: boolean;

  // Filled in on approval.
  /** With every modifier but PD and the attacker's feint or counter. */
  level = 0;
  pd = 0;
  /** What it adds to `Spent`. */
  cost = 0;
  fate = Count.Glanced;
  /** The options that it uses, as `React` bits. */
  reacts = 0;
  /** `Extra` bits. */
  extras = 0;

  constructor(guard: Guard, retreat = false, release = false) {
    this.guard = guard;
    this.retreat = retreat;
    this.release = release;
  }
}
