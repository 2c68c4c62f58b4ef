import type { Condition, DiceSet } from '../../../engine/game.ts';
import { Keyed } from '../../../engine/game.ts';
import { Location } from '../base/body.ts';
import type { Move } from '../build/move.ts';
import type { Weapon } from '../build/weapon.ts';
import { Count } from '../metrics.ts';
import type { Fighter } from './fighter.ts';

// What a tactic chooses. The rules approve each plan, and fill in what follows from it, before it is played.

const NONE: readonly never[] = [];

/** A blow's level in one state, and a link to the next. */
export interface Seen
  extends Readonly<Record<'status' | 'gear' | 'place' | 'foeStatus' | 'foeGear' | 'level', number>> {
  next: Seen | undefined;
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
  /** In a habit: the defense that it is sure to meet. */
  answer: Defense | undefined = undefined;

  /** Its level in the states that it has been made in, as part of a longer action. */
  seen: Seen | undefined = undefined;

  constructor(move: Move, location = Location.Torso, st = 0) {
    this.move = move;
    this.location = location;
    this.st = st;
    this.dice = move.dice;
  }

  copy(): Blow {
    return Object.assign(new Blow(this.move), this);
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
  /** It is about to roll to keep a hold, and may let go instead (M46). */
  Hold = 3,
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

export interface Choice<Chosen> {
  readonly when: Condition<Fighter> | undefined;
  readonly chosen: Chosen;
}

export interface Combination {
  readonly name: string;
  readonly level: number;
}

/** What a mind files and counts. */
class Decision<Self> extends Keyed {
  /** If conditions have a say, this is no decision, and only stands in the memo for these. */
  choices: readonly Choice<Self>[] | undefined = undefined;
  taken = 0;
  /** The options that it uses, and those that were open, as bits. */
  uses = 0;
  open = 0;
}

export class Plan extends Decision<Plan> {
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
  dropsPoise = false;
  /** It answers the offer of a counter, so its `uses` are reactions. */
  reacts = false;
  /** For a counter: the actions that it is made with. */
  counteredWith = 0;

  constructor(action: Action) {
    super();
    this.action = action;
  }

  /** One to be filed and counted apart. */
  copy(): Plan {
    const copy = planned(this.action, this);
    copy.taken = 0;
    return copy;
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

export class Defense extends Decision<Defense> {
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
  /** `Extra` bits. */
  extras = 0;

  constructor(guard: Guard, retreat = false, release = false) {
    super();
    this.guard = guard;
    this.retreat = retreat;
    this.release = release;
  }
}
