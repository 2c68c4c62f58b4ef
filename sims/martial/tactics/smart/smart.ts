// The default tactic. The rules give the odds and the effects of each choice, and a network that was trained by
// self-play says what those are worth in this situation. docs/training.md tells how it is made.

import { Features, type MenuKey, Network, type Side, type Table } from '../../../../engine/game.ts';
import { BODY, Limb, Location } from '../../base/body.ts';
import { chance } from '../../base/odds.ts';
import { Kind } from '../../build/move.ts';
import { firstStrike, limbWoundTarget } from '../../rules/defense.ts';
import { isOutweighed, parryingWeapon } from '../../rules/guards.ts';
import { isReady } from '../../rules/hands.ts';
import { clearHold } from '../../rules/holds.ts';
import { withWildOrSnapShot } from '../../rules/modifiers.ts';
import { takePosition } from '../../rules/position.ts';
import type { Fighter } from '../../state/fighter.ts';
import { type Defense, Guard, Occasion, type Plan } from '../../state/plan.ts';
import type { Aim } from '../../state/tactic.ts';
import { Detail, occasionIn, type Scratch } from '../situation.ts';
import { blowKindOf, bounded, Context, gapOf, isInReach } from './context.ts';
import { Effects } from './effects.ts';
import { Feature, Input, SIZES } from './layout.ts';
import { PlanFeatures } from './plan-features.ts';
import { landing, Prospects } from './prospects.ts';
import trained from './weights.json' with { type: 'json' };

/** They follow the plans' own in `Input.Occasion`. */
enum Other {
  Defense = 3,
  Aim = 4,
  Hold = 5,
}

let network: Network | undefined;

export function smartNetwork(): Network {
  network ??= new Network(SIZES, trained);
  return network;
}

const samePosition = (one: Plan, other: Plan): boolean =>
  one.advance === other.advance &&
  one.posture === other.posture &&
  one.release === other.release &&
  one.dropsFocus === other.dropsFocus &&
  (one.advance < 2 || one.action === other.action);

/** Each method gives a score for each choice, from the situation's key alone. Both fighters share one of these. */
export class Smart {
  private readonly network: Network;
  private readonly scratch: Scratch;
  private readonly prospects: Prospects;
  private readonly context: Context;
  private readonly planFeatures: PlanFeatures;
  private readonly features = new Features();

  constructor(scratch: Scratch, table: Table, network = smartNetwork()) {
    this.network = network;
    this.scratch = scratch;
    this.prospects = new Prospects(scratch.fighters[0].rules, new Effects(scratch.fighters, table));
    this.context = new Context(this.network, scratch, this.prospects);
    this.planFeatures = new PlanFeatures(this.prospects);
  }

  scorePlans(side: Side, key: MenuKey, plans: readonly Plan[]): number[] {
    const { scratch, network, features, planFeatures } = this;
    const matchup = this.context.matchup(side, key.b, key.d);
    let me = scratch.forPlan(side, key);
    const inputs = this.context.begin(me, matchup, occasionIn(key));
    inputs.mark(Input.Trigger + me.trigger, occasionIn(key) === Occasion.Counter);
    inputs.add(Input.Shock, (me.shock + me.impairment) / 4);
    inputs.mark(Input.Shock + 1, me.shock > 0);
    inputs.add(Input.Feint, me.feint / 4);
    inputs.mark(Input.Feint + 1, me.feint > 0);
    inputs.add(Input.Opening, me.foe.opening / 4);
    inputs.markBits(Input.Detail, key.f / Detail.FoeCannotCounter);
    inputs.mark(Input.FoeCombo, me.foe.combo);
    network.look(matchup.fixed, inputs);
    const scores: number[] = [];
    let shared = 0;
    for (let at = 0; at < plans.length; at++) {
      const plan = plans[at];
      const last = plans[Math.max(0, at - 1)];
      const hasMoved = at === 0 || !samePosition(plan, last);
      if (hasMoved) {
        me = scratch.forPlan(side, key);
        if (plan.release) clearHold(me);
        takePosition(me, plan);
      }
      // A step after the blows leaves them as they were.
      if (plan.after !== 0 && !hasMoved && plan.blows === last.blows) features.size = shared;
      else shared = planFeatures.showAction(features.clear(), me, plan, matchup).size;
      planFeatures.showFootwork(features, me, plan, matchup);
      scores.push(network.score(features));
    }
    return scores;
  }

  scoreDefenses(side: Side, key: MenuKey, defenses: readonly Defense[]): number[] {
    const { network, features, prospects } = this;
    const matchup = this.context.matchup(side, key.b, key.f);
    const { me, move, location, tried } = this.scratch.forDefense(side, key);
    const effects = prospects.effects.of(me.foe, move, false).at;
    const { progress, upsets } = effects[effects.length > 1 ? location : 0];
    const threat = bounded(progress / matchup.pace / 2);
    const inputs = this.context.begin(me, matchup, Other.Defense);
    inputs.mark(Input.Kind + blowKindOf(move));
    inputs.add(Input.Threat, threat);
    inputs.add(Input.Upsets, upsets);
    inputs.add(Input.Unreadies, Math.min(2, move.ready));
    inputs.mark(Input.SecondDefense, tried !== Guard.None);
    inputs.add(Input.Opening, me.opening / 4);
    inputs.mark(Input.FoeCombo, me.foe.combo);
    inputs.mark(Input.Countered, me.exposure);
    network.look(matchup.fixed, inputs);
    return defenses.map(({ guard, retreat, release, level, pd }) => {
      const stops = guard === Guard.None ? 0 : chance(level + pd - me.opening);
      const earns = guard === Guard.None ? 0 : prospects.countersOnDefense(me, level - me.opening);
      const weapon = parryingWeapon(me, guard);
      const distance = me.field.distance + Number(retreat);
      const gap = gapOf(me, matchup.main, distance);
      const isArmed =
        !matchup.main.weapon ||
        (isReady(me, matchup.main.weapon) && !(weapon === matchup.main.weapon && weapon.readyAfterParry > 0));
      features.clear().mark(Feature.Guard + guard);
      features.mark(Feature.Retreats, retreat);
      features.add(Feature.Stops, stops);
      features.add(Feature.StopsProgress, stops * threat);
      features.add(Feature.StopsUpset, stops * upsets);
      features.add(Feature.EarnsCounter, earns);
      features.add(Feature.CountersInReach, isArmed && isInReach(gap) ? 2 * earns : 0);
      features.add(Feature.ParryUnreadies, weapon?.readyAfterParry ?? 0);
      features.add(
        Feature.Breaks,
        weapon && isOutweighed(weapon, move) ? (stops * weapon.breakChance) / 2 : 0,
      );
      if (weapon && !move.weapon) {
        const wounds =
          chance(limbWoundTarget(me, weapon, move, undefined)) *
          prospects.effects.of(me, firstStrike(weapon), false).at[Location.Arm].progress;
        features.add(Feature.WoundsLimb, bounded((stops * wounds) / matchup.pace));
      }
      features.mark(Feature.LetsGo, release);
      features.mark(Feature.DefenseGap + gap);
      features.mark(Feature.DefenseFoeGap + gapOf(me.foe, matchup.foeMain, distance, me.field.distance));
      return network.score(features);
    });
  }

  scoreAims(side: Side, key: MenuKey, aims: readonly Aim[]): number[] {
    const { network, features, prospects } = this;
    const matchup = this.context.matchup(side, key.b, key.d);
    const { me, move, level, isHarder } = this.scratch.forAim(side, key);
    const { foe } = me;
    const effects = prospects.effects.of(me, move, isHarder).at;
    const inputs = this.context.begin(me, matchup, Other.Aim);
    inputs.mark(Input.Kind + blowKindOf(move));
    inputs.add(Input.Hits, chance(level));
    inputs.add(Input.AimUnreadies, Math.min(2, move.ready));
    inputs.mark(Input.FoeCountered, foe.exposure);
    inputs.add(Input.Feint, me.feint / 4);
    inputs.mark(Input.Detail, foe.combinations === 0);
    network.look(matchup.fixed, inputs);
    return aims.map(({ location, modifier }) => {
      const target = withWildOrSnapShot(me, move, level + modifier);
      const guarding = prospects.guarding(foe, move, location);
      const lands = landing(target, guarding.usuallyStops(me.feint));
      features.clear().add(Feature.AimCountered, 2 * prospects.counters(foe, guarding, target, me.feint));
      features.add(Feature.AimLands, lands);
      features.add((move.kind === Kind.Grapple ? Feature.Hold : Feature.Location) + location, lands);
      if (move.kind === Kind.Grapple) return network.score(features);
      const { progress, out, stuns, fells, maims, pushes } = effects[location];
      features.add(Feature.AimProgress, bounded((lands * progress) / matchup.pace));
      features.add(Feature.AimProgressRoot, Math.sqrt(bounded((lands * progress) / matchup.pace)));
      features.add(Feature.AimOut, 2 * lands * out);
      features.add(Feature.AimStuns, 2 * lands * stuns);
      features.add(Feature.AimFells, 2 * lands * fells);
      features.add(
        BODY[location].limb === Limb.WeaponArm ? Feature.AimMaimsArm : Feature.AimMaims,
        2 * lands * maims,
      );
      features.add(Feature.AimPushes, lands * pushes);
      return network.score(features);
    });
  }

  scoreHolds(
    side: Side,
    { a, b, c, d, e: shaken, f: target }: MenuKey,
    choices: readonly boolean[],
  ): number[] {
    const { network, features } = this;
    const matchup = this.context.matchup(side, b, d);
    const me: Fighter = this.scratch.pose(side, a, b, c, d, 0);
    const inputs = this.context.begin(me, matchup, Other.Hold);
    inputs.mark(Input.Kind + shaken);
    network.look(matchup.fixed, inputs);
    return choices.map((letsGo) => {
      features.clear().add(Feature.Keeps, letsGo ? 0 : chance(target));
      features.add(Feature.KeepsSurely, letsGo ? 0 : chance(target) * chance(target));
      return network.score(features);
    });
  }
}
