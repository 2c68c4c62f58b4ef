// A fighter as the look-ahead sees it: its lasting condition, with what soon passes left to the `Scene`.
import { Limb, Location } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import { Act } from '../../options.ts';
import { resistance } from '../../rules/contest.ts';
import { guardLevel, highestGuard } from '../../rules/guards.ts';
import { gripOf, poiseOf, snagOf } from '../../rules/hands.ts';
import { wildTarget } from '../../rules/modifiers.ts';
import { canStep, chargeOf, paceOf } from '../../rules/movement.ts';
import { isUsable, nearestReach } from '../../rules/reach.ts';
import { type Fighter, imagine, isLying, isOnFeet } from '../../state/fighter.ts';
import { Guard } from '../../state/plan.ts';
import { Gear, Posture, Shift, Snag, Status } from '../../state/status.ts';
import { type Estimate, estimated } from './estimate.ts';
import { Guards } from './guards.ts';
import { chance, clampTarget } from './odds.ts';
import type { Outlook } from './outlook.ts';
import { mainstayOf } from './position.ts';
import { At, Pose } from './scene.ts';
import { WEIGHTS } from './weights.ts';
import { ANYWHERE, TORSO_ONLY } from './worth.ts';
import { type Wrestling, weighHolds } from './wrestling.ts';

const SNAGGED = Snag.Unready | Snag.Dropped | Snag.Stuck;

/** Its posture is not about to change. */
const isRooted = (me: Fighter): boolean => ((me.gear & Limb.Legs) | (me.status & Status.Clinch)) !== 0;

export function lastingStatus(me: Fighter): number {
  const { status } = me;
  if (status & Status.Clinch) return status & (Status.Posture | Status.Clinch | Status.Pinned);
  return isRooted(me) ? Posture.Kneeling : status & Status.Reeling;
}

export function lastingGear({ gear }: Fighter): number {
  return (
    gear & ~(Gear.Poised | Gear.ShieldUnready | (SNAGGED << Shift.MainHand) | (SNAGGED << Shift.OffHand))
  );
}

function troubleOf(me: Fighter): number {
  if (me.status & Status.Stunned) return Pose.Stunned;
  if (isRooted(me) || isOnFeet(me)) return 0;
  return isLying(me) ? Pose.Lying : Pose.Kneeling;
}

export function poseOf(me: Fighter, { mainstay }: Form): number {
  const { status } = me;
  const snag = mainstay?.weapon ? snagOf(me, mainstay.weapon) : Snag.None;
  return (
    (snag === Snag.None ? 0 : snag === Snag.Unready ? 1 : 2) |
    troubleOf(me) |
    (mainstay?.kind === Kind.Shot ? Math.min(3, poiseOf(me, Gear.Aiming)) << At.Aim : 0) |
    (status & (Status.AllOutAttack | Status.BackTurned) ? Pose.AllOut : 0) |
    (status & Status.Waiting ? Pose.Waiting : 0) |
    (status & Status.Cornered ? Pose.Cornered : 0)
  );
}

export class Form {
  /** Its place among the forms of its `Outlook`. */
  readonly index: number;
  readonly outlook: Outlook;
  /** The move that it means to fight with. */
  readonly mainstay: Move | undefined;
  /** The mainstay, and then what it has besides that is worth a look. */
  readonly moves: readonly Move[];
  /** The mainstay's gain per round. */
  readonly rate: number;
  readonly wrestling: Wrestling;
  /** A feint with the mainstay, and what it resists one with. */
  readonly feint: Move | undefined;
  readonly wariness: number;

  readonly steps: boolean;
  readonly pace: number;
  readonly charge: number;
  readonly allOut: boolean;
  readonly waits: boolean;
  /** How much more a wound costs it than a sound fighter. */
  readonly frailty: number;
  /** The chances that it passes a HT roll, and that it is still conscious to take a sub-turn. */
  readonly hardy: number;
  readonly stays: number;
  /** Nothing lasting is wrong with it. */
  readonly sound: boolean;
  private readonly status: number;
  private readonly gear: number;
  private readonly grip: number;
  /** What its attacks lose to its posture or a hold. */
  private readonly penalty: number;
  /** What the foe resists a grapple with. */
  private readonly grabDefense: number;
  private readonly seizings: (Estimate | undefined)[] = [];
  private readonly guards: (Guards | undefined)[] = [];

  /** Call with the fighter's lasting status and gear, and no others. */
  constructor(me: Fighter, outlook: Outlook, failing: boolean, index: number) {
    const { profile, status } = me;
    const { grapple } = outlook;
    this.outlook = outlook;
    // The foe's best defense in close combat, with a retreat.
    const guard = highestGuard(me.foe, grapple, Location.Torso, -1);
    this.grabDefense = guard === Guard.None ? 0 : guardLevel(me.foe, guard, grapple) + 1;
    this.wrestling = weighHolds(me, outlook);
    const mayHold = isUsable(me, grapple) && (status & Status.Holding) === 0;
    const holding = mayHold ? WEIGHTS.grappling * this.seizing(grapple.level - 2).gain : 0;
    const rateOf = (move: Move | undefined): number =>
      move === grapple ? holding : move ? outlook.rates[move.index] : 0;
    const strike = mainstayOf(me, outlook);
    const mainstay = holding > rateOf(strike) ? grapple : strike;
    const isSpare = (move: Move): boolean =>
      move !== mainstay &&
      (move === strike || (!move.weapon && rateOf(move) > 0.2 * rateOf(mainstay) && isUsable(me, move)));
    const spares = [...outlook.mainstays, grapple].filter(isSpare);
    const feint = profile.moves.find(
      ({ kind, weapon }) => kind === Kind.Feint && weapon === mainstay?.weapon,
    );
    this.index = index;
    this.rate = rateOf(mainstay);
    this.mainstay = mainstay;
    this.moves = mainstay ? [mainstay, ...spares] : spares;
    this.feint = feint && mainstay?.kind === Kind.Strike && isUsable(me, feint) ? feint : undefined;
    this.wariness = resistance(me, Kind.Feint, 0);
    this.penalty = isLying(me) || status & Status.Held ? 4 : isOnFeet(me) ? 0 : 2;
    this.steps = canStep(me);
    this.pace = profile.bannedActs & Act.Move ? Math.min(1, paceOf(me)) : paceOf(me);
    this.charge = chargeOf(me);
    this.allOut = (profile.bannedActs & Act.AllOutAttack) === 0;
    this.waits = this.steps && mainstay?.kind !== Kind.Shot && (profile.bannedActs & Act.Wait) === 0;
    this.frailty = failing ? WEIGHTS.failing : status & Status.Reeling ? WEIGHTS.reeling : 1;
    this.hardy = chance(profile.ht);
    this.stays = failing ? chance(profile.ht + profile.strongWill) : 1;
    this.sound = this.steps && !failing && ((me.gear ^ profile.gear) & Gear.Crippled) === 0;
    this.status = status;
    this.gear = me.gear;
    this.grip = gripOf(me);
  }

  /** Hexes that it would have to come in for the move to reach; below 0, go back. */
  gap(move: Move, distance: number): number {
    return distance - nearestReach(move, this.grip, distance);
  }

  /** The move's level at the torso. */
  level(move: Move, pose: number, distance: number): number {
    const low = (pose & Pose.Trouble) === Pose.Lying ? 4 : distance === 0 || pose & Pose.Trouble ? 2 : 0;
    const level = move.level - Math.max(this.penalty, low);
    if (move.kind !== Kind.Shot) return level;
    const aimed = (pose & Pose.Aim) >> At.Aim;
    if (aimed > 0) return level - distance + (distance <= move.halfRange ? move.accuracy : 0) + aimed - 1;
    return level - distance - (level - distance < move.snapShot ? 4 : 0);
  }

  /** `wild`: it is made after a run (M5). `bonus` is added to the damage. */
  estimate(move: Move, level: number, defense: number, wild = false, bonus = 0): Estimate {
    const target = wild ? wildTarget(level) : level;
    // A grapple's own +3 comes before the limit of 9.
    if (move.kind === Kind.Grapple) return this.seizing(Math.min(target, wild ? 6 : target));
    return this.outlook.aimsOf(move, bonus).best(target, defense, wild ? TORSO_ONLY : ANYWHERE);
  }

  /** A grapple at this level, before its own bonus, on a foe who is on its feet. */
  private seizing(level: number): Estimate {
    const at = clampTarget(level);
    if (!this.seizings[at]) {
      const win = chance(level + 3) * (1 - chance(this.grabDefense));
      const countered = chance(level + 3) * chance(this.grabDefense - 2) + 1 - chance(level + 4);
      this.seizings[at] = estimated(win * this.wrestling.held, win, countered);
    }
    return this.seizings[at];
  }

  guardsAgainst(me: Fighter, move: Move): Guards {
    this.guards[move.index] ??= imagine(me, () => {
      me.status = this.status;
      me.gear = this.gear;
      me.spent = me.exposure = 0;
      return new Guards(me, this.mainstay, move);
    });
    return this.guards[move.index] as Guards;
  }
}
