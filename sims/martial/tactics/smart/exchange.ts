// One decision of `smart`. Each plan that is offered is scored as the chance to win: what it does now, by the
// fighters' exact numbers, and then what the look-ahead makes of the scene that it leaves.
import { Limb } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import { strikesFirst } from '../../rules/action.ts';
import { approve } from '../../rules/legality.ts';
import { isUsable } from '../../rules/reach.ts';
import type { Fighter } from '../../state/fighter.ts';
import { Keep, Occasion, type Plan, Trigger } from '../../state/plan.ts';
import { Exposure, Posture } from '../../state/status.ts';
import { plainAction } from '../plain.ts';
import type { Estimate } from './estimate.ts';
import { type Form, poseOf } from './form.ts';
import { showActionCues, showActionTraits } from './instinct/action-signs.ts';
import { INSTINCT } from './instinct/instinct.ts';
import type { Signs } from './instinct/signs.ts';
import { type Offer, Slate } from './instinct/slate.ts';
import type { Lookahead } from './lookahead.ts';
import type { Mood } from './mood.ts';
import type { Outlook } from './outlook.ts';
import { defenseAgainst, sparedOf } from './position.ts';
import { At, gradeOf, Pose, Scene, withBits } from './scene.ts';

interface PlanOffer extends Offer {
  readonly plan: () => Plan;
  readonly estimate: Estimate | undefined;
}

export class Exchange extends Slate<Plan, PlanOffer> {
  readonly network = INSTINCT.actions;
  readonly me: Fighter;
  readonly outlook: Outlook;
  readonly occasion: Occasion;
  readonly mood: Mood;
  readonly form: Form;
  readonly foeForm: Form;
  readonly ahead: Lookahead;
  readonly scene: number;
  readonly mainstay: Move | undefined;
  /** The mainstay's gain per round. */
  readonly rate: number;
  /** What a share of a win adds to the fighter's chance, and what the foe's takes from it. */
  readonly stake: number;
  readonly risk: number;
  /** What a round adds to it. */
  readonly round: number;
  readonly spared: number;
  private readonly defenses: number[] = [];

  /** Call within `imagine`: it sets the foe's Guard uses to those that count. */
  constructor(me: Fighter, outlook: Outlook, occasion: Occasion, mood: Mood) {
    super();
    const { foe } = me;
    this.me = me;
    this.outlook = outlook;
    this.occasion = occasion;
    this.mood = mood;
    this.form = outlook.formOf(me, mood.failing);
    this.foeForm = outlook.foe.formOf(foe, mood.foeFailing);
    this.ahead = outlook.lookahead(me, this.form, this.foeForm);
    this.mainstay = this.form.mainstay;
    this.rate = Math.max(0.002, this.form.rate);
    this.risk = this.ahead.parties[0].standing;
    this.stake = 1 - this.risk;
    this.round = this.ahead.round;
    this.spared = sparedOf(foe);
    const foePose =
      poseOf(foe, this.foeForm) | (occasion === Occasion.WaitingAction && this.mayBeMet() ? Pose.Pending : 0);
    const feinted =
      occasion === Occasion.SubTurn || this.mainstay?.kind !== Kind.Strike ? 0 : gradeOf(mood.feint);
    const own = (poseOf(me, this.form) & ~(Pose.Guard | Pose.Waiting)) | (feinted << At.Aim);
    const depth = this.ahead.depthFor(own | foePose);
    this.scene =
      own |
      ((mood.foeSpent && (foePose & Pose.Guard) === 0 ? foePose | Pose.Spent : foePose) << At.Foe) |
      (Math.min(me.field.distance, Scene.Furthest) << At.Distance) |
      (occasion === Occasion.SubTurn ? depth << At.Depth : Scene.OutOfTurn | ((depth - 1) << At.Depth));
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

  /** The scene once the fighter has taken this posture. One that it is stuck in is part of its form. */
  posed(posture: number): number {
    if (posture === Keep.Same || !this.form.steps) return this.scene;
    return withBits(this.scene, Pose.Trouble, posture === Posture.Standing ? 0 : Pose.Kneeling);
  }

  offer(score: number, plan: () => Plan, estimate?: Estimate): void {
    this.offers.push({ score, behind: Number.NaN, plan, estimate });
  }

  /** B3: the foe stands where a step in to attack would have brought it, and the fighter would then act first. */
  private mayBeMet(): boolean {
    const { foe, field } = this.me;
    const move = this.foeForm.mainstay;
    if (!move || move.kind === Kind.Shot || !isUsable(foe, move)) return false;
    const edge =
      this.foeForm.gap(move, field.distance) === 0 && this.foeForm.gap(move, field.distance + 1) > 0;
    return edge && strikesFirst(this.me, move.most);
  }

  /** The look-ahead for the fighter with other gear. */
  regeared(other: number): Lookahead {
    const { me, outlook } = this;
    const { gear } = me;
    me.gear = other;
    const ahead = outlook.lookahead(me, outlook.formOf(me, this.mood.failing), this.foeForm);
    me.gear = gear;
    return ahead;
  }

  showCues(signs: Signs): void {
    showActionCues(signs, this);
  }

  showTraits(signs: Signs, { plan, estimate }: PlanOffer): void {
    showActionTraits(signs, this, plan(), estimate);
  }

  approved(offer: PlanOffer): Plan | undefined {
    const plan = offer.plan();
    return approve(this.me, plan, this.occasion) ? plan : undefined;
  }

  override choose(): Plan {
    return super.choose() ?? plainAction(this.me, this.occasion);
  }
}
