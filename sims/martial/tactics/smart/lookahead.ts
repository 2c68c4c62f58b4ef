// The next few sub-turns, played out by two fighters who each choose well. Every value is the chance that the one
// who is to act wins the duel. A blow's gain is taken as the chance that it wins outright.
import { Kind, type Move } from '../../build/move.ts';
import { Chances } from './chances.ts';
import { type Estimate, estimated } from './estimate.ts';
import type { Network } from './instinct/network.ts';
import { contestOdds } from './odds.ts';
import { bestReply } from './replies.ts';
import { Rivalry } from './rivalry.ts';
import { At, advanced, depthIn, FEINTS, foePose, Pose, Scene, turned, withBits } from './scene.ts';
import { WEIGHTS } from './weights.ts';

/** Sub-turns to look at, the present one included. There are many ways to be in trouble, and each is rare. */
export enum Depth {
  Usual = 4,
  InTrouble = 2,
}

export class Lookahead extends Rivalry {
  /** What each network of the instinct makes of these two. */
  readonly impressions = new Map<Network, readonly number[]>();
  private readonly known = new Chances();

  /** `poses` has the bits of both fighters. */
  depthFor(poses: number): Depth {
    const sound = this.parties[0].form.sound && this.parties[1].form.sound;
    return sound && (poses & Pose.Trouble) === 0 ? Depth.Usual : Depth.InTrouble;
  }

  /** The fighter is to act. */
  chance(scene: number): number {
    if (depthIn(scene) === 0 && (scene & Scene.OutOfTurn) === 0) return this.horizon(scene);
    const value = this.known.get(scene);
    return value >= 0 ? value : this.known.set(scene, this.solve(scene));
  }

  /** The fighter has acted, and left things so. `provokes`: a waiting foe may now act (M33). */
  after(scene: number, provokes: boolean): number {
    if (scene & Scene.OutOfTurn) {
      const resumed = scene & ~(Scene.OutOfTurn | Pose.Guard | Pose.Waiting | (Pose.Pending << At.Foe));
      return this.chance(resumed) * (foePose(scene) & Pose.Pending ? 1 - this.pendingGain(scene) : 1);
    }
    const next = turned(scene & ~Pose.Waited);
    const waited = next & Pose.Waiting ? (provokes ? Scene.OutOfTurn : Pose.Waited) : 0;
    return 1 - this.chance(withBits(next, Pose.Guard | Pose.Waiting, waited));
  }

  /** The same, once it has come this many hexes nearer. */
  moved(scene: number, advance: number): number {
    return this.after(advanced(scene, advance), advance !== 0) + this.ground * advance;
  }

  /** A move, after `advance` hexes and before a step of `back`. `scene` has what the move commits the fighter to. */
  blow(scene: number, move: Move, estimate: Estimate, advance: number, back: number): number {
    const { standing } = this.mover(scene);
    const foe = this.other(scene);
    const pose = foePose(scene);
    const attacks = move.kind !== Kind.Feint;
    const met = advance > 0 && pose & Pose.Waiting ? this.unfoiled(scene, move) : 1;
    const wounds = move.damage ? Math.min(estimate.lands, estimate.gain * foe.form.frailty) : -1;
    const gain = met * Math.max(wounds, estimate.gain);
    // A hold ends the exchange too, and leaves the fighters even apart from its gain.
    const ends = Math.max(0, gain, move.damage ? 0 : met * estimate.lands);
    const retreats = foe.guards.mayRetreat(pose);
    const placed = advanced(scene, advance) & ~(attacks ? Pose.Aim : 0);
    const stood = this.after(advanced(placed, 0 - back), attacks || advance !== 0 || back !== 0);
    const defended = retreats ? Math.min(1 - ends, met * estimate.defended) : 0;
    // A retreat uses up the foe's best defense too, which tells if the fighter is to act again first.
    const spent = (pose & Pose.Guard) === 0 ? placed | (Pose.Spent << At.Foe) : placed;
    const parted = defended > 0 ? this.after(advanced(spent, -1 - back), true) : stood;

    const rest = (ends - gain) * standing + defended * parted + (1 - ends - defended) * stood;
    const ground = this.ground * (advance - back + defended);
    return gain + rest + ground - standing * this.riposte(placed, estimate, retreats);
  }

  /** Like `blow`, for a feint at this level: by what each effect would leave. `counters`: the foe may counter it. */
  feinting(
    scene: number,
    move: Move,
    level: number,
    counters: boolean,
    advance: number,
    back: number,
  ): number {
    const atOnce = (scene & Scene.OutOfTurn) !== 0;
    // The attack that it is for would come past the horizon.
    if (depthIn(scene) <= 2 && !atOnce)
      return this.blow(scene, move, this.feint(scene, level), advance, back);
    const { grades, routed } = contestOdds(level, this.other(scene).form.wariness);
    const failed = this.blow(scene, move, estimated(0, 0, counters ? routed : 0), advance, back);
    const placed = advanced(scene, advance - back);
    const provokes = advance !== 0 || back !== 0;
    const none = this.after(placed, provokes);
    let more = 0;
    for (let grade = 1; grade < FEINTS.length; grade++)
      more += grades[grade] * (this.after(placed | (grade << At.Aim), provokes) - none);
    return failed + more * (atOnce ? WEIGHTS.feintAtOnce : WEIGHTS.feint);
  }

  private solve(scene: number): number {
    const { hardy, stays } = this.mover(scene).form;
    const value =
      (scene & Pose.Trouble) === Pose.Stunned
        ? hardy * bestReply(this, scene & ~Pose.Trouble) + (1 - hardy) * this.after(scene, false)
        : bestReply(this, scene);
    return scene & Scene.OutOfTurn ? value : value * stays;
  }
}
