// What each kind of move is expected to do, here and now.
import { Location } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import { resistance } from '../../rules/contest.ts';
import { shieldInSlam } from '../../rules/grappling.ts';
import { passiveDefense } from '../../rules/guards.ts';
import { clumsiness, hitModifier } from '../../rules/modifiers.ts';
import { isGrounded } from '../../rules/reach.ts';
import { isLying } from '../../state/fighter.ts';
import { Gear, Status } from '../../state/status.ts';
import { amended, type Estimate, estimated, NO_GAIN } from './estimate.ts';
import type { Exchange } from './exchange.ts';
import { chance, contestOdds, fumbleChance, regularOdds } from './odds.ts';
import { At, advanced, Pose, withBits } from './scene.ts';
import { WEIGHTS } from './weights.ts';
import { poolOf, TORSO_ONLY } from './worth.ts';

/** A slam or a disarm with less chance than this is not worth a closer look. */
const LEAST_ODDS = 0.08;

/** The foe's defense against the move, less a penalty that PD alone does not take. */
export function loweredDefense(weigh: Exchange, move: Move, penalty: number): number {
  const { foe } = weigh.me;
  const defense = weigh.defenseTo(move);
  const passive = foe.status & Status.AllOutAttack && defense === passiveDefense(foe, move, Location.Torso);
  return passive ? defense : Math.max(1, defense - penalty);
}

/** What a fall would gain the fighter after `advance`, as a share of a win: the foe's if `at` is `At.Foe`, or its own. */
function fallGain({ ahead, scene, stake, foeForm }: Exchange, advance: number, at: number): number {
  // One who cannot stand has little to lose.
  const share = at === At.Foe && !foeForm.steps ? 0.2 : 1;
  const placed = advanced(scene, advance);
  const fallen = withBits(placed, (Pose.Trouble | Pose.Waiting) << at, Pose.Lying << at);
  return (share * (ahead.after(fallen, true) - ahead.after(placed, true))) / stake;
}

/** `level` is the move's at the torso, with shock; `wild` leaves no choice of location. */
export function strike(
  weigh: Exchange,
  move: Move,
  level: number,
  defense: number,
  wild = false,
  bonus = 0,
): Estimate {
  const { me, spared, outlook } = weigh;
  const torsoOnly = wild || isGrounded(me, move) || (me.status & Status.Wild) !== 0;
  const aims = outlook.aimsOf(move, bonus);
  const height = move.weapon ? 0 : hitModifier(me, move, Location.Torso, undefined);
  let prospect = aims.best(level + height, defense, torsoOnly ? TORSO_ONLY : spared);
  if (!move.weapon && prospect.location !== Location.Torso) {
    // The aims know nothing of height (A7).
    const awkward = hitModifier(me, move, prospect.location, undefined) + prospect.aim.penalty;
    const aimed = aims.best(level + awkward, defense, spared);
    const plain = aims.best(level + height, defense, TORSO_ONLY);
    prospect = aimed.aim === prospect.aim && aimed.gain > plain.gain ? aimed : plain;
  }
  // A called shot may bring an unaimed target number under Snap Shot (M18).
  if (level >= move.snapShot && prospect.target < move.snapShot && (me.gear & Gear.Aiming) === 0) {
    const hasty = aims.best(level - 4, defense, spared);
    const plain = aims.best(level, defense, TORSO_ONLY);
    prospect = hasty.gain > plain.gain ? hasty : plain;
  }
  if (move.weapon && !move.fallsOnMiss) return prospect;
  const hits = chance(prospect.target);
  const stumbles = move.fallsOnMiss
    ? (1 - hits) * (1 - chance(me.profile.dx + clumsiness(me, undefined)))
    : 0;
  const falls = stumbles > 0 ? WEIGHTS.stumble * stumbles * fallGain(weigh, 0, 0) : 0;
  // M12: a weapon that parries a bare limb wounds it.
  const feared = weigh.foeForm.mainstay;
  const parries = !move.weapon && feared?.weapon?.parries && (weigh.scene & (Pose.Delay << At.Foe)) === 0;
  const wound = parries ? (outlook.foe.aimsOf(feared).aims[0].worth * weigh.risk) / weigh.stake : 0;
  return amended(
    prospect,
    Math.min(0, falls) -
      WEIGHTS.fumble * fumbleChance(prospect.target) -
      WEIGHTS.cut * (hits - prospect.lands) * wound,
  );
}

/** A sweep or a throw. */
export function felling(
  weigh: Exchange,
  move: Move,
  level: number,
  defense: number,
  advance: number,
): Estimate {
  const { me, rate } = weigh;
  const target = level + hitModifier(me, move, Location.Leg, undefined);
  const lands = target < 3 ? 0 : chance(target) * (1 - (defense > 0 ? chance(defense) : 0));
  const throws = move.kind === Kind.Throw;
  const fells = throws ? lands : lands * contestOdds(move.level, resistance(me.foe, move.kind, 0)).win;
  const stuns = throws ? WEIGHTS.thrown * (1 - chance(me.foe.profile.ht)) * rate : 0;
  const letsGo = throws && me.status & Status.Holding ? weigh.form.wrestling.held : 0;
  const fall =
    me.status & Status.Clinch ? WEIGHTS.fall * rate : WEIGHTS.sweep * fallGain(weigh, advance, At.Foe);
  const location = throws ? Location.Torso : Location.Leg;
  return estimated(
    fells * (fall + stuns - letsGo) - WEIGHTS.fumble * fumbleChance(target),
    0,
    1 - chance(target + 1),
    chance(target) - lands,
    0,
    location,
  );
}

function slamGain(weigh: Exchange, advance: number): number {
  const { profile, foe } = weigh.me;
  const heavy = shieldInSlam(weigh.me) - shieldInSlam(foe);
  const push = profile.st - 2 + heavy + (advance >= 2 ? 2 : 0) - weigh.mood.shock;
  const { higher, lower, failed } = contestOdds(push, foe.profile.st - 2);
  // If neither makes the roll, both fall.
  return (
    WEIGHTS.slam * (higher + failed / 2) * fallGain(weigh, advance, At.Foe) +
    WEIGHTS.stumble * (lower + failed / 2) * fallGain(weigh, advance, 0)
  );
}

function disarmGain({ ahead, scene, stake, foeForm }: Exchange, advance: number): number {
  if (!foeForm.mainstay?.weapon) return 0;
  const placed = advanced(scene, advance);
  const dropped = withBits(placed, Pose.Delay << At.Foe, 2 << At.Foe);
  return (WEIGHTS.disarm * (ahead.after(dropped, true) - ahead.after(placed, true))) / stake;
}

/** Any contest but a feint. `closing` is what the foe loses by being brought into close combat. */
export function contest(
  weigh: Exchange,
  move: Move,
  level: number,
  advance: number,
  closing: number,
): Estimate {
  const { me, rate } = weigh;
  const { foe } = me;
  const { held, down, pinned } = weigh.form.wrestling;
  const target = level + hitModifier(me, move, Location.Torso, undefined);
  const grabs = move.kind === Kind.Grapple;
  const against = grabs
    ? loweredDefense(weigh, move, weigh.mood.feint + weigh.mood.opening + closing)
    : resistance(foe, move.kind, weigh.mood.feint + closing);
  const odds = contestOdds(target, against);
  const missed = Math.max(grabs ? chance(against - 2) : odds.routed, 1 - chance(target + 1));
  let win = target < 3 ? 0 : grabs ? chance(target) * (1 - chance(against)) : odds.win;
  let worth: number;
  switch (move.kind) {
    case Kind.Slam:
      return win < LEAST_ODDS
        ? NO_GAIN
        : estimated(
            (win + odds.tied) * slamGain(weigh, advance) +
              (me.field.walled ? (WEIGHTS.crowd * weigh.round) / weigh.stake : 0),
            0,
            missed,
          );
    case Kind.Disarm:
      return win < LEAST_ODDS ? NO_GAIN : estimated(win * disarmGain(weigh, advance), 0, missed);
    case Kind.Grapple:
      worth = me.status & Status.Holding ? 0 : isLying(foe) ? Math.max(down, held) : held;
      if (me.status & Status.Held) worth *= WEIGHTS.holdBack;
      else if (isLying(me)) worth *= WEIGHTS.holdLying;
      break;
    case Kind.Takedown:
      worth = WEIGHTS.takedown * Math.max(down - held, down / 2, rate);
      break;
    case Kind.Pin:
      win = regularOdds(target, against);
      worth = Math.max(pinned - down, pinned / 2);
      break;
    default:
      worth = 4 / poolOf(foe.profile);
  }
  return estimated(win * Math.min(1, worth), win, missed);
}
