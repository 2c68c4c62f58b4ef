// Two `Form`s against each other: who is ahead, and what can be said of a `Scene` without playing on from it.
import { Kind, type Move } from '../../build/move.ts';
import type { Fighter } from '../../state/fighter.ts';
import { type Estimate, estimated } from './estimate.ts';
import type { Form } from './form.ts';
import type { Guards } from './guards.ts';
import { contestOdds } from './odds.ts';
import { distanceIn, foePose, Pose, Scene, sideIn } from './scene.ts';
import { WEIGHTS } from './weights.ts';

/** One of the two. */
export interface Party {
  readonly form: Form;
  /** Its defenses against the other's mainstay. */
  readonly guards: Guards;
  /** Its chance to win, with neither placed better. */
  readonly standing: number;
}

/** What holds for a whole matchup. */
export interface Edge {
  /** Multiplies the odds that the two rates give. */
  readonly odds: number;
  /** In rounds: the worth of a hex of ground. */
  readonly hex: number;
}

export const NO_EDGE: Edge = { odds: 1, hex: 0 };

function guardsOf(me: Fighter, form: Form, { moves, outlook }: Form): Guards {
  return form.guardsAgainst(me, moves.find(({ kind }) => kind <= Kind.Shot) ?? outlook.grapple);
}

/** A rough gain per round. */
function rateOf(form: Form, foe: Form, guards: Guards): number {
  const { mainstay } = form;
  let { rate } = form;
  if (mainstay?.kind === Kind.Strike) {
    const gainAt = (pose: number): number =>
      form.estimate(mainstay, form.level(mainstay, 0, 1), guards.level(pose, 1)).gain;
    rate =
      (gainAt(0) + WEIGHTS.openings * gainAt(Pose.Spent)) / (1 + WEIGHTS.openings) / (1 + mainstay.ready);
  }
  return Math.max(0.002, rate * foe.frailty * (form.steps ? 1 : WEIGHTS.rooted)) + 1 - foe.stays;
}

/** The rounds that a fighter has yet to lose. */
function lagOf(pose: number): number {
  const trouble = pose & Pose.Trouble;
  const down = trouble === 0 ? 0 : trouble === Pose.Kneeling ? WEIGHTS.kneeling : WEIGHTS.lying;
  return WEIGHTS.unready * (pose & Pose.Delay) + down - (pose & Pose.Aim ? WEIGHTS.aimed : 0);
}

export class Rivalry {
  /** The fighter whose `Outlook` this is in, and its foe. */
  readonly parties: readonly Party[];
  /** What a round is worth, to either. */
  readonly round: number;
  /** Likewise, a hex of ground. */
  readonly ground: number;

  constructor(me: Fighter, own: Form, other: Form, { odds, hex }: Edge) {
    const guards = guardsOf(me, own, other);
    const foeGuards = guardsOf(me.foe, other, own);
    const rate = rateOf(own, other, foeGuards);
    const foeRate = rateOf(other, own, guards);
    const lead = Math.max(1 / WEIGHTS.mostLead, Math.min(WEIGHTS.mostLead, odds * Math.sqrt(rate / foeRate)));
    const standing = lead / (1 + lead);
    this.parties = [
      { form: own, guards, standing },
      { form: other, guards: foeGuards, standing: 1 - standing },
    ];
    this.round = Math.min(0.25, Math.sqrt(rate * foeRate * standing * (1 - standing)));
    this.ground = hex * this.round;
  }

  /** The one who is to act. */
  mover(scene: number): Party {
    return this.parties[sideIn(scene)];
  }

  other(scene: number): Party {
    return this.parties[1 - sideIn(scene)];
  }

  /** Roughly what the mainstay gains by a feint at this level. */
  feint(scene: number, level: number): Estimate {
    const { form } = this.mover(scene);
    const foe = this.other(scene);
    const move = form.mainstay as Move;
    const atOnce = (scene & Scene.OutOfTurn) !== 0;
    const odds = contestOdds(level, foe.form.wariness);
    const defense = foe.guards.level(atOnce ? foePose(scene) : 0, 1);
    const gain = form.outlook.aimsOf(move).feinted(odds, form.level(move, 0, 1), defense);
    return estimated(gain * (atOnce ? WEIGHTS.foreseenFeintAtOnce : WEIGHTS.foreseenFeint), 0, odds.routed);
  }

  /** The mover's chance where the look-ahead stops. */
  protected horizon(scene: number): number {
    const { form, standing } = this.mover(scene);
    const near = form.mainstay && Math.abs(form.gap(form.mainstay, distanceIn(scene))) <= Number(form.steps);
    const lead = this.round * ((near ? WEIGHTS.initiative : 0) + lagOf(foePose(scene)) - lagOf(scene));
    // No number of free rounds makes a win sure.
    return standing + lead / (1 + Math.abs(lead) / (lead > 0 ? 1 - standing : standing));
  }

  /** B3: what is left of a step and an attack on a waiter who acts first, and may step away or force a retreat. */
  protected unfoiled(scene: number, move: Move): number {
    const { mainstay, steps } = this.other(scene).form;
    const reach = foePose(scene) & Pose.Delay ? 1 : (mainstay?.most ?? 0);
    if (reach < move.most || !steps) return 1;
    if ((scene & Pose.Guard) === Pose.AllOut) return WEIGHTS.metAllOut;
    return reach > move.most ? WEIGHTS.outreached : WEIGHTS.met;
  }

  /** The foe's gain from a blow that is yet to come. An all-out attack may follow a step back. */
  protected pendingGain(scene: number): number {
    const { form } = this.other(scene);
    const move = form.mainstay as Move;
    const distance = distanceIn(scene);
    const gap = form.gap(move, distance);
    if (gap !== 0 && (gap !== 1 || (foePose(scene) & Pose.Guard) !== Pose.AllOut)) return 0;
    const defense = this.mover(scene).guards.level(scene, distance);
    return WEIGHTS.pending * form.estimate(move, move.level, defense, gap === 1).gain;
  }

  /** The foe's gain from counters to the mover's move. */
  protected riposte(scene: number, { missed, beaten }: Estimate, retreats: boolean): number {
    const pose = foePose(scene);
    if (missed + beaten === 0 || (pose & Pose.Trouble) === Pose.Stunned) return 0;
    const me = this.mover(scene);
    const { form } = this.other(scene);
    const distance = distanceIn(scene);
    const allOut = (scene & Pose.Guard) === Pose.AllOut;
    let most = 0;
    for (const move of form.moves) {
      if (form.gap(move, distance) !== 0 || (move.weapon && pose & Pose.Delay)) continue;
      const level = form.level(move, pose, distance);
      // M25: a miss that opens a counter lowers the defense by 3 or so.
      const onMiss = form.estimate(move, level, allOut ? me.guards.passive : me.guards.countered - 3);
      const onDefense = allOut ? onMiss : form.estimate(move, level, me.guards.countered);
      const kept = retreats && form.gap(move, distance + 1) !== 0 ? WEIGHTS.standsFast : 1;
      const gain = WEIGHTS.onMiss * missed * onMiss.gain + WEIGHTS.onDefense * kept * beaten * onDefense.gain;
      most = Math.max(most, gain / (1 + WEIGHTS.slowCounter * move.ready));
    }
    return most * me.form.frailty;
  }
}
