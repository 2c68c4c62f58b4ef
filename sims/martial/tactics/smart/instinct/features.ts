// What the instinct sees of two fighters in their lasting condition: numbers, and never a name.
import { Kind, type Move } from '../../../build/move.ts';
import { isOutweighed } from '../../../rules/guards.ts';
import type { Fighter } from '../../../state/fighter.ts';
import { chance, contestOdds } from '../odds.ts';
import type { Party, Rivalry } from '../rivalry.ts';
import { Pose } from '../scene.ts';
import { poolOf } from '../worth.ts';
import type { Signs } from './signs.ts';

/** Of each fighter. The foe's come after its own. */
export enum Feature {
  Shoots,
  Grapples,
  Bare,
  Reach2,
  Reach3,
  NotAt1,
  InClose,
  FixedGrip,
  Slow,
  SlowParry,
  Outweighs,
  Throwable,
  Level,
  Rate,
  Wound,
  /** Its mainstay's gain against the foe's defenses: whole, with no retreat, spent, against a counter, and PD alone. */
  Gain,
  GainStanding,
  GainSpent,
  GainCountering,
  GainFree,
  Misses,
  /** The chances that it stops the foe's mainstay, likewise, and that a defense allows a counter. */
  Stops,
  StopsStanding,
  StopsSpent,
  StopsCountered,
  StopsFree,
  Counters,
  Feints,
  FeintRouted,
  Rooted,
  Pace,
  Hardy,
  Failing,
  Frail,
  Unsound,
  Pool,
  Holds,
  Numb,
  Shield,
  OffHand,
  Sidearm,
  MoreUses,
  NoAllOut,
  NoWait,
  Count,
}

/** Of both. These come last. */
export enum Shared {
  Always = 2 * Feature.Count,
  Standing,
  Round,
  Walled,
  Tight,
  Ground,
  Stronger,
  Longer,
  Shorter,
  NoCriticals,
  Count,
}

const reachOf = ({ form: { mainstay } }: Party): number =>
  mainstay && mainstay.kind !== Kind.Shot ? mainstay.most : 0;

/** A root spreads out the small shares, where most fighters are. */
const spread = (share: number): number => 3 * Math.sqrt(Math.max(0, share));

function showAttack(signs: Signs, first: number, move: Move, { form }: Party, foe: Party): void {
  const { guards } = foe;
  const { weapon } = move;
  const level = form.level(move, 0, move.kind === Kind.Shot ? 4 : 1);
  const gain = (defense: number): number => spread(form.estimate(move, level, defense).gain);
  const parrier = foe.form.mainstay?.weapon;
  signs.markIf(first + Feature.Shoots, move.kind === Kind.Shot);
  signs.markIf(first + Feature.Grapples, move.kind === Kind.Grapple);
  signs.markIf(first + Feature.Bare, !weapon);
  signs.markIf(first + Feature.NotAt1, move.least > 1);
  signs.markIf(first + Feature.InClose, move.least === 0);
  signs.markIf(first + Feature.FixedGrip, move.fixedGrip);
  signs.add(first + Feature.Slow, move.ready);
  signs.markIf(first + Feature.SlowParry, weapon?.readyAfterParry);
  signs.markIf(first + Feature.Outweighs, parrier && isOutweighed(parrier, move));
  signs.markIf(
    first + Feature.Throwable,
    weapon?.attacks.some(({ thrown }) => thrown),
  );
  signs.add(first + Feature.Level, (level - 14) / 3);
  if (move.damage) signs.add(first + Feature.Wound, spread(form.outlook.aimsOf(move).aims[0].worth) - 1);
  signs.add(first + Feature.Gain, gain(guards.level(0, 1)));
  signs.add(first + Feature.GainStanding, gain(guards.level(Pose.Cornered, 1)) - 1);
  signs.add(first + Feature.GainSpent, gain(guards.level(Pose.Spent, 1)) - 1);
  signs.add(first + Feature.GainCountering, gain(guards.countered) - 1);
  signs.add(first + Feature.GainFree, gain(guards.passive) - 1);
  signs.add(first + Feature.Misses, 4 * form.estimate(move, level, guards.level(0, 1)).missed);
  if (!form.feint) return;
  const { win, routed } = contestOdds(form.level(form.feint, 0, 1), foe.form.wariness);
  signs.add(first + Feature.Feints, 3 * win);
  signs.add(first + Feature.FeintRouted, 3 * routed);
}

function showDefense(signs: Signs, first: number, { rules }: Fighter, { guards }: Party): void {
  const standing = guards.level(Pose.Cornered, 1);
  const stops = (level: number): number => 3 * chance(level) - 1.5;
  signs.add(first + Feature.Stops, stops(guards.level(0, 1)));
  signs.add(first + Feature.StopsStanding, stops(standing));
  signs.add(first + Feature.StopsSpent, stops(guards.level(Pose.Spent, 1)));
  signs.add(first + Feature.StopsCountered, stops(guards.countered));
  signs.add(first + Feature.StopsFree, 3 * chance(guards.passive));
  signs.add(first + Feature.Counters, 3 * chance(standing - guards.passive - rules.counter_margin));
}

function showFighter(signs: Signs, first: number, me: Fighter, own: Party, foe: Party): void {
  const { form } = own;
  const { profile } = me;
  if (form.mainstay) showAttack(signs, first, form.mainstay, own, foe);
  showDefense(signs, first, me, own);
  signs.markIf(first + Feature.Reach2, reachOf(own) >= 2);
  signs.markIf(first + Feature.Reach3, reachOf(own) >= 3);
  signs.add(first + Feature.Rate, spread(form.rate));
  signs.markIf(first + Feature.Rooted, !form.steps);
  signs.add(first + Feature.Pace, (form.pace - 5) / 2);
  signs.add(first + Feature.Hardy, 4 * form.hardy - 2.5);
  signs.markIf(first + Feature.Failing, form.stays < 1);
  signs.markIf(first + Feature.Frail, form.frailty > 1);
  signs.markIf(first + Feature.Unsound, !form.sound);
  signs.add(first + Feature.Pool, poolOf(profile) / 5 - 3);
  signs.add(first + Feature.Holds, 2 * form.wrestling.held);
  signs.markIf(first + Feature.Numb, !profile.pain);
  signs.markIf(first + Feature.Shield, profile.shieldSkill);
  signs.markIf(first + Feature.OffHand, profile.offHand);
  signs.markIf(first + Feature.Sidearm, profile.sidearm);
  signs.add(first + Feature.MoreUses, profile.combinationUses - 1);
  signs.markIf(first + Feature.NoAllOut, !form.allOut);
  signs.markIf(first + Feature.NoWait, !form.waits);
}

export function showFeatures(
  signs: Signs,
  me: Fighter,
  { parties: [own, foe], round, ground }: Rivalry,
): void {
  showFighter(signs, 0, me, own, foe);
  showFighter(signs, Feature.Count, me.foe, foe, own);
  signs.mark(Shared.Always);
  signs.add(Shared.Standing, 4 * own.standing - 2);
  signs.add(Shared.Round, 2 * spread(round) - 1);
  signs.markIf(Shared.Walled, me.field.walled);
  signs.add(Shared.Tight, 12 / me.field.length);
  signs.add(Shared.Ground, (3 * ground) / round);
  signs.add(Shared.Stronger, (me.profile.st - me.foe.profile.st) / 3);
  signs.markIf(Shared.Longer, reachOf(own) > reachOf(foe));
  signs.markIf(Shared.Shorter, reachOf(own) < reachOf(foe));
  signs.markIf(Shared.NoCriticals, !me.rules.critical_tables);
}
