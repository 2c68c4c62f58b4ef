// The features of a plan: what kind it is, the odds of its blows, and where it leaves the fighters.
import type { Features } from '../../../../engine/game.ts';
import { Location } from '../../base/body.ts';
import { chance } from '../../base/odds.ts';
import { Kind, type Move } from '../../build/move.ts';
import { resistance } from '../../rules/contest.ts';
import { breakFreeTarget, gripStrength } from '../../rules/grappling.ts';
import { gripOf } from '../../rules/hands.ts';
import { hitLevel, hitTarget } from '../../rules/modifiers.ts';
import { combinationTarget } from '../../rules/sequence.ts';
import type { Fighter } from '../../state/fighter.ts';
import { Action, Benefit, Blow, Keep, type Plan } from '../../state/plan.ts';
import { Posture, Status } from '../../state/status.ts';
import { bounded, gapOf, isInReach, type Matchup } from './context.ts';
import { Feature, Size } from './layout.ts';
import { Prospect, type Prospects } from './prospects.ts';

export class PlanFeatures {
  private readonly prospects: Prospects;
  private readonly one = new Prospect();
  /** The blows of a plan, added up. */
  private readonly all = new Prospect();

  constructor(prospects: Prospects) {
    this.prospects = prospects;
  }

  /** Call this and `showFootwork` once `me` has taken the plan's position. */
  showAction(features: Features, me: Fighter, plan: Plan, matchup: Matchup): Features {
    if (plan.action === Action.Blows) this.showBlows(features, me, plan, matchup);
    else this.showOther(features, me, plan, matchup);
    return features;
  }

  showFootwork(features: Features, me: Fighter, plan: Plan, matchup: Matchup): void {
    const { action, benefit, advance, after, posture } = plan;
    const manner = action !== Action.Blows ? 2 : benefit === Benefit.None ? 0 : 1;
    features.mark(Feature.ByWaiting, plan.byWaiting);
    features.mark(Feature.Releases, plan.release);
    if (advance !== 0)
      features.mark(advance < 0 ? Feature.StepsOut : advance === 1 ? Feature.StepsIn : Feature.Runs);
    if (after !== 0) features.mark(after < 0 ? Feature.StepsOutAfter : Feature.StepsInAfter);
    if (posture !== Keep.Same) features.mark(posture === Posture.Standing ? Feature.Stands : Feature.Kneels);
    const distance = me.field.distance - after;
    features.add(Feature.Ground, (advance + after) / 3);
    features.mark(Feature.EndsCornered, me.room + after <= 0);
    features.mark(Feature.EndsClose + manner, distance === 0);
    features.mark(
      Feature.Gap +
        Size.Gaps * manner +
        gapOf(me, matchup.main, distance, plan.reach === Keep.Same ? gripOf(me) : plan.reach),
    );
    features.mark(Feature.FoeGap + Size.Gaps * manner + gapOf(me.foe, matchup.foeMain, distance));
  }

  private showOther(
    features: Features,
    me: Fighter,
    { action, benefit, reach, weapon }: Plan,
    { main }: Matchup,
  ): void {
    features.mark(Feature.Action + action);
    features.mark(Feature.SecondDefense, benefit === Benefit.Double);
    if (action === Action.Ready)
      features.mark(
        reach !== Keep.Same ? Feature.Regrips : Feature.ReadiesMain,
        reach !== Keep.Same || weapon === main.weapon,
      );
    if (action !== Action.BreakFree) return;
    const grip = gripStrength(me.foe, (me.status & Status.Pinned) !== 0);
    features.add(
      Feature.Escapes,
      this.prospects.rolls.contest(Kind.Takedown, breakFreeTarget(me, undefined), grip).wins,
    );
  }

  private showBlows(features: Features, me: Fighter, plan: Plan, matchup: Matchup): void {
    const { all } = this;
    const { foe } = me;
    const { move, location, isOpen } = plan.blows[plan.benefit === Benefit.Feint ? 1 : 0];
    const whole = plan.combination ? chance(combinationTarget(me, plan, undefined)) : 1;
    const feinted = this.addUp(me, plan, whole, matchup.main);
    const progress = bounded(all.progress / matchup.pace);
    features.mark(Feature.Kind + move.kind);
    features.add(Feature.LandsByKind + move.kind, all.lands);
    features.mark(Feature.Benefit + plan.benefit, plan.benefit !== Benefit.None);
    features.add(Feature.Progress, progress);
    features.add(Feature.ProgressRoot, Math.sqrt(progress));
    features.add(Feature.AllOutProgress, plan.benefit === Benefit.None ? 0 : progress);
    features.add(Feature.Upsets, 2 * all.upsets);
    features.add(Feature.Lands, all.lands);
    features.add(Feature.LandsPastRetreat, all.landsPastRetreat);
    features.add(Feature.Countered, 2 * all.countered);
    features.add(
      Feature.CounteredInReach,
      isInReach(gapOf(foe, matchup.foeMain, me.field.distance)) ? 2 * all.countered : 0,
    );
    features.add(Feature.Backfires, all.backfires);
    features.add(Feature.Falls, all.falls);
    features.add(
      move.kind === Kind.Feint ? Feature.FeintGain : Feature.FeintedProgress,
      bounded(feinted / matchup.pace),
    );
    features.mark(Feature.Combination, plan.combination !== undefined);
    features.mark(Feature.Bare, !move.weapon && move.kind === Kind.Strike);
    features.mark(Feature.SpareWeapon, move.weapon !== undefined && move.weapon !== matchup.main.weapon);
    features.add(Feature.Unreadies, Math.min(2, move.ready));
    features.mark(Feature.LastThrow, move.isLastThrow);
    features.add(Feature.Stumbles, move.fallsOnMiss || move.jumping ? 1 - all.hits : 0);
    features.mark(Feature.AtLimb, !isOpen && location !== Location.Torso && location !== Location.Throat);
  }

  /** Fills in `all`, and gives the progress that the plan's feint adds to the blow after it. */
  private addUp(me: Fighter, plan: Plan, whole: number, main: Move): number {
    const { prospects, one, all } = this;
    const { foe } = me;
    const { spent } = foe;
    let penalty = me.feint + foe.opening;
    let feinted = 0;
    all.hits =
      all.lands =
      all.landsPastRetreat =
      all.countered =
      all.backfires =
      all.progress =
      all.upsets =
      all.falls =
        0;
    for (let at = 0; at < plan.blows.length; at++) {
      const blow = plan.blows[at];
      const { move } = blow;
      const made = at === 0 ? 1 : whole;
      const target = hitTarget(me, move, hitLevel(me, blow));
      prospects.weigh(one, me, move, target, penalty, blow.isOpen, blow.dice !== move.dice);
      all.countered += made * one.countered;
      if (move.kind === Kind.Feint) {
        const next = plan.blows[at + 1];
        feinted += made * this.feintGain(me, target, next ?? new Blow(main), next ? penalty : 0);
        if (next) continue;
      }
      all.hits = one.hits;
      all.lands += made * one.lands;
      all.landsPastRetreat += made * one.landsPastRetreat;
      all.backfires += made * one.backfires;
      all.progress += made * one.progress;
      all.upsets += made * one.upsets;
      all.falls += made * one.falls;
      // The next blow meets what the foe has left, and no feint.
      foe.spent += one.guardCost;
      penalty = foe.opening;
    }
    foe.spent = spent;
    if (plan.blows.length > 1) all.progress += feinted;
    return feinted;
  }

  private feintGain(me: Fighter, target: number, next: Blow, penalty: number): number {
    const { prospects } = this;
    const { move } = next;
    if (move.kind > Kind.Grapple) return 0;
    const { margins } = prospects.rolls.contest(Kind.Feint, target, resistance(me.foe, Kind.Feint, 0));
    const guarding = prospects.guarding(me.foe, move, Location.Torso);
    const unfeinted = guarding.usuallyStops(Math.max(penalty, me.feint));
    let passes = 0;
    for (let margin = 1; margin < margins.length; margin++)
      passes += margins[margin] * Math.max(0, unfeinted - guarding.usuallyStops(margin + me.foe.opening));
    return (
      passes *
      chance(hitTarget(me, move, hitLevel(me, next))) *
      prospects.effects.of(me, move, false).at[0].progress
    );
  }
}
