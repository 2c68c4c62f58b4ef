// How `smart` defends: the chance to stop the blow and to counter it, and the scene that each defense leaves.
import type { Location } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import {
  approveDefense,
  canGuard,
  canRetreat,
  guardLevel,
  isOutweighed,
  parryingWeapon,
  passiveDefense,
} from '../../rules/guards.ts';
import type { Fighter } from '../../state/fighter.ts';
import { Defense, Guard } from '../../state/plan.ts';
import { Status } from '../../state/status.ts';
import { poseOf } from './form.ts';
import { showDefenseCues, showDefenseTraits } from './instinct/defense-signs.ts';
import { INSTINCT } from './instinct/instinct.ts';
import type { Signs } from './instinct/signs.ts';
import { type Offer, Slate } from './instinct/slate.ts';
import type { Lookahead } from './lookahead.ts';
import { chance } from './odds.ts';
import type { Outlook } from './outlook.ts';
import { At, advanced, distanceIn, Pose, Scene } from './scene.ts';
import { WEIGHTS } from './weights.ts';

/** The foe's share of a win, if the move lands. */
function harmOf(outlook: Outlook, move: Move, location: Location): number {
  if (move.kind > Kind.Shot) return Math.min(0.5, WEIGHTS.fall * outlook.foe.rate);
  const { aims } = outlook.foe.aimsOf(move);
  return (aims.find((aim) => aim.location === location) ?? aims[0]).worth + 1e-4;
}

/** What a counter adds to the fighter's chance. */
function counterWorth(ahead: Lookahead, scene: number): number {
  const { form } = ahead.parties[0];
  const move = form.mainstay;
  if (!move || scene & Pose.Delay || form.gap(move, distanceIn(scene)) !== 0) return 0;
  const level = form.level(move, scene, distanceIn(scene));
  const { gain } = form.estimate(move, level, ahead.parties[1].guards.countered);
  const later = ahead.chance(scene | Math.min(Pose.Delay, move.ready));
  return WEIGHTS.counter * Math.max(0, gain + (1 - gain) * later - ahead.chance(scene));
}

/** A defense that is weighed. */
export interface Parade extends Offer {
  readonly guard: Guard;
  /** Hexes. */
  readonly retreat: number;
  /** The chances that it stops the blow, and that it earns a counter. */
  readonly stops: number;
  readonly earns: number;
  /** What that counter adds to the fighter's chance. */
  readonly counters: number;
  /** Turns of readying that it leaves, and the share of a win that it risks in a broken weapon. */
  readonly delay: number;
  readonly breaks: number;
}

/** A blow that is about to land, and the defenses against it. */
export class Threat extends Slate<Defense, Parade> {
  readonly network = INSTINCT.defenses;
  readonly me: Fighter;
  readonly move: Move;
  readonly ahead: Lookahead;
  readonly scene: number;
  /** The foe's share of a win, if it lands. */
  readonly harm: number;
  private readonly location: Location;

  /** Call within `imagine`. `allowed` has a bit for each `Guard`. */
  constructor(me: Fighter, outlook: Outlook, move: Move, location: Location, allowed: number) {
    super();
    outlook.settle(me);
    const form = outlook.formOf(me, false);
    const foeForm = outlook.foe.formOf(me.foe, false);
    const foeDelay = move.weapon === foeForm.mainstay?.weapon ? Math.min(Pose.Delay, move.ready) : 0;
    const pose = poseOf(me, form) & ~(Pose.Guard | Pose.Waiting);
    this.me = me;
    this.move = move;
    this.location = location;
    this.ahead = outlook.lookahead(me, form, foeForm);
    // The fighter's own sub-turn is taken to be next.
    this.scene =
      pose |
      (foeDelay << At.Foe) |
      (Math.min(me.field.distance, Scene.Furthest) << At.Distance) |
      ((this.ahead.depthFor(pose) - 1) << At.Depth);
    this.harm = Math.min(1, WEIGHTS.harm * harmOf(outlook, move, location) * form.frailty);
    const pd = passiveDefense(me, move, location);
    const retreats = Number(canRetreat(me, move));
    for (let guard = Guard.Parry; guard < Guard.None; guard++)
      if (allowed & (1 << guard) && canGuard(me, guard, move, location)) this.offer(guard, pd, retreats);
  }

  showCues(signs: Signs): void {
    showDefenseCues(signs, this);
  }

  showTraits(signs: Signs, parade: Parade): void {
    showDefenseTraits(signs, this, parade);
  }

  approved({ guard, retreat }: Parade): Defense {
    return this.filledIn(new Defense(guard, retreat === 1));
  }

  override choose(): Defense {
    return super.choose() ?? this.filledIn(new Defense(Guard.None));
  }

  private filledIn(defense: Defense): Defense {
    approveDefense(this.me, defense, this.move, this.location);
    return defense;
  }

  /** With each retreat of up to so many hexes. */
  private offer(guard: Guard, pd: number, retreats: number): void {
    const { me, move, ahead, scene, harm } = this;
    const { round } = ahead;
    const mayCounter = me.combinations > 0 && me.exposure === 0 && (me.status & Status.Stunned) === 0;
    const weapon = parryingWeapon(me, guard);
    const main = weapon && weapon === ahead.parties[0].form.mainstay?.weapon;
    const delay = main ? Math.min(Pose.Delay, weapon.readyAfterParry) : 0;
    const breaks = weapon && isOutweighed(weapon, move) ? (WEIGHTS.breaks * weapon.breakChance) / 6 : 0;
    const base = guardLevel(me, guard, move);
    for (let retreat = 0; retreat <= retreats; retreat++) {
      const level = base + 3 * retreat;
      const stops = chance(level + pd);
      const left = advanced(scene | delay, 0 - retreat);
      const placed = ahead.chance(scene) + WEIGHTS.placed * (ahead.chance(left) - ahead.chance(scene));
      const earns = mayCounter ? chance(level - me.rules.counter_margin) : 0;
      const counters = mayCounter ? earns * counterWorth(ahead, left) : 0;
      // M12: a weapon that parries a bare limb wounds it.
      const wounds = weapon && !move.weapon ? WEIGHTS.wounds * stops : 0;
      const score =
        placed * (1 - (1 - stops) * harm - stops * breaks) +
        counters -
        ahead.ground * retreat +
        round * (wounds - WEIGHTS.retreat * retreat - WEIGHTS.unreadied * delay);
      this.offers.push({ score, behind: Number.NaN, guard, retreat, stops, earns, counters, delay, breaks });
    }
  }
}
