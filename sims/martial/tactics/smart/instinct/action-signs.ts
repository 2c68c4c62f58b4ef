// What the instinct sees of an action or a counter.
import { BODY, Location } from '../../../base/body.ts';
import { Kind } from '../../../build/move.ts';
import { poiseOf } from '../../../rules/hands.ts';
import { Action, Benefit, Keep, Occasion, type Plan, Trigger } from '../../../state/plan.ts';
import { Gear, Posture, Status } from '../../../state/status.ts';
import type { Estimate } from '../estimate.ts';
import type { Exchange } from '../exchange.ts';
import { foePose, Pose } from '../scene.ts';
import type { Signs } from './signs.ts';
import { Spacing, showSpacing } from './spacing.ts';

export enum ActionCue {
  SubTurn,
  WaitingAction,
  Counter,
  Close,
  Adjacent,
  Distance,
  Unready,
  Disarmed,
  Kneeling,
  Lying,
  Poised,
  Waited,
  Cornered,
  Held,
  Holding,
  ShieldUnready,
  Shock,
  Fading,
  Feinted,
  Feint,
  Opening,
  OnMiss,
  UsedUp,
  Late,
  Reckless,
  FoeUnready,
  FoeDisarmed,
  FoeKneeling,
  FoeLying,
  FoeStunned,
  FoeSpent,
  FoeAllOut,
  FoeWaiting,
  FoePending,
  FoeCornered,
  FoePinned,
  FoeUsedUp,
  FoePoised,
  Spaced,
  Count = Spaced + 2 * Spacing.Count,
}

export enum ActionTrait {
  Behind,
  /** One for each `Kind` of move, and then one for each `Action`. */
  Kind,
  Action = Kind + 11,
  Bare = Action + 12,
  Spare,
  Thrown,
  Combination,
  AllOut,
  Harder,
  Double,
  AllOutFeint,
  Slow,
  AtLimb,
  AtHead,
  Gain,
  AllOutGain,
  Lands,
  Missed,
  Beaten,
  Defended,
  Regrips,
  ReadiesOther,
  StepsIn,
  Runs,
  StepsOut,
  StepsOutAfter,
  Stands,
  Ground,
  EndsClose,
  /** Where an attack is made from; and where it ends, where an all-out one does, and where anything else does. */
  From,
  Ends = From + 2 * Spacing.Count,
  AllOutEnds = Ends + 2 * Spacing.Count,
  OtherEnds = AllOutEnds + 2 * Spacing.Count,
  Count = OtherEnds + 2 * Spacing.Count,
}

export function showActionCues(signs: Signs, { me, mood, occasion, scene, form, foeForm }: Exchange): void {
  const { status, foe } = me;
  const { distance } = me.field;
  const other = foePose(scene);
  signs.mark(ActionCue.SubTurn + occasion);
  signs.markIf(ActionCue.Close, distance === 0);
  signs.markIf(ActionCue.Adjacent, distance === 1);
  signs.add(ActionCue.Distance, Math.max(0, distance - 3) / 8);
  signs.markIf(ActionCue.Unready, (scene & Pose.Delay) === 1);
  signs.markIf(ActionCue.Disarmed, (scene & Pose.Delay) > 1);
  signs.markIf(ActionCue.Kneeling, (scene & Pose.Trouble) === Pose.Kneeling);
  signs.markIf(ActionCue.Lying, (status & Status.Posture) === Posture.Lying);
  signs.add(ActionCue.Poised, Math.min(3, poiseOf(me, Gear.Aiming)) / 2);
  signs.markIf(ActionCue.Waited, status & Status.Waited);
  signs.markIf(ActionCue.Cornered, status & Status.Cornered);
  signs.markIf(ActionCue.Held, status & Status.Held);
  signs.markIf(ActionCue.Holding, status & Status.Holding);
  signs.markIf(ActionCue.ShieldUnready, me.gear & Gear.ShieldUnready);
  signs.add(ActionCue.Shock, mood.shock / 3);
  signs.markIf(ActionCue.Fading, mood.fading);
  signs.markIf(ActionCue.Feinted, mood.feint);
  signs.add(ActionCue.Feint, mood.feint / 5);
  signs.add(ActionCue.Opening, mood.opening / 3);
  signs.markIf(ActionCue.OnMiss, occasion === Occasion.Counter && me.trigger >= Trigger.Feint);
  signs.markIf(ActionCue.UsedUp, me.combinations === 0);
  signs.markIf(ActionCue.Late, mood.late);
  signs.markIf(ActionCue.Reckless, mood.reckless);
  signs.markIf(ActionCue.FoeUnready, (other & Pose.Delay) === 1);
  signs.markIf(ActionCue.FoeDisarmed, (other & Pose.Delay) > 1);
  signs.markIf(ActionCue.FoeKneeling, (other & Pose.Trouble) === Pose.Kneeling);
  signs.markIf(ActionCue.FoeLying, (foe.status & Status.Posture) === Posture.Lying);
  signs.markIf(ActionCue.FoeStunned, foe.status & Status.Stunned);
  signs.markIf(ActionCue.FoeSpent, (other & Pose.Guard) === Pose.Spent);
  signs.markIf(ActionCue.FoeAllOut, (other & Pose.Guard) === Pose.AllOut);
  signs.markIf(ActionCue.FoeWaiting, other & Pose.Waiting);
  signs.markIf(ActionCue.FoePending, other & Pose.Pending);
  signs.markIf(ActionCue.FoeCornered, other & Pose.Cornered);
  signs.markIf(ActionCue.FoePinned, foe.status & Status.Pinned);
  signs.markIf(ActionCue.FoeUsedUp, !mood.foeCounters);
  signs.markIf(ActionCue.FoePoised, foe.gear & (Gear.Aiming | Gear.Concentrating));
  showSpacing(signs, ActionCue.Spaced, form, foeForm, distance);
}

function showBlows(signs: Signs, weigh: Exchange, { blows, benefit, combination, advance }: Plan): void {
  const { move, location } = blows[benefit === Benefit.Feint ? 1 : 0];
  signs.mark(ActionTrait.Kind + move.kind);
  if (move.damage) {
    signs.markIf(ActionTrait.Bare, !move.weapon);
    signs.markIf(ActionTrait.Spare, move !== weigh.mainstay);
    signs.markIf(ActionTrait.Thrown, move.thrown);
    signs.add(ActionTrait.Slow, move.ready);
    if (location !== Location.Torso)
      signs.mark(BODY[location].limb ? ActionTrait.AtLimb : ActionTrait.AtHead);
  }
  signs.markIf(ActionTrait.Combination, combination);
  signs.markIf(ActionTrait.AllOut, benefit !== Benefit.None);
  signs.markIf(ActionTrait.Harder, benefit === Benefit.Damage);
  signs.markIf(ActionTrait.Double, benefit === Benefit.Double);
  signs.markIf(ActionTrait.AllOutFeint, benefit === Benefit.Feint);
  if (move.kind !== Kind.Feint && benefit === Benefit.None)
    showSpacing(signs, ActionTrait.From, weigh.form, weigh.foeForm, weigh.me.field.distance - advance);
}

export function showActionTraits(signs: Signs, weigh: Exchange, plan: Plan, estimate?: Estimate): void {
  const { action, advance, after, posture } = plan;
  const distance = weigh.me.field.distance - advance - after;
  const allOut = action === Action.Blows && plan.benefit !== Benefit.None;
  if (action === Action.Blows) showBlows(signs, weigh, plan);
  else signs.mark(ActionTrait.Action + action);
  if (estimate) {
    signs.add(
      allOut ? ActionTrait.AllOutGain : ActionTrait.Gain,
      (estimate.gain * weigh.stake) / (4 * weigh.round),
    );
    signs.add(ActionTrait.Lands, 2 * estimate.lands);
    signs.add(ActionTrait.Missed, 3 * estimate.missed);
    signs.add(ActionTrait.Beaten, 2 * estimate.beaten);
    signs.add(ActionTrait.Defended, estimate.defended);
  }
  if (action === Action.Ready && plan.reach !== Keep.Same) signs.mark(ActionTrait.Regrips);
  else
    signs.markIf(ActionTrait.ReadiesOther, action === Action.Ready && plan.weapon !== weigh.mainstay?.weapon);
  signs.markIf(ActionTrait.StepsIn, advance === 1);
  signs.markIf(ActionTrait.Runs, advance > 1 && action === Action.Blows);
  signs.markIf(ActionTrait.StepsOut, advance < 0);
  signs.markIf(ActionTrait.StepsOutAfter, after < 0);
  signs.markIf(ActionTrait.Stands, posture === Posture.Standing);
  signs.add(ActionTrait.Ground, (advance + after) / 3);
  signs.markIf(ActionTrait.EndsClose, distance === 0);
  const ends = allOut ? ActionTrait.AllOutEnds : estimate ? ActionTrait.Ends : ActionTrait.OtherEnds;
  showSpacing(signs, ends, weigh.form, weigh.foeForm, distance);
}
