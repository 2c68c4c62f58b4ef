// What a fighter can do to this foe with the gear that it has left, as figures for the network. They hold for as long
// as that gear lasts, so they are worked out with both fighters fresh and standing.
import { Limb, Location } from '../../base/body.ts';
import { chance } from '../../base/odds.ts';
import { Kind, type Move } from '../../build/move.ts';
import { ACTIONS } from '../../options.ts';
import { resistance } from '../../rules/contest.ts';
import { drawGuard } from '../../rules/feint.ts';
import { breakFreeTarget, gripStrength } from '../../rules/grappling.ts';
import { parryingWeapon, usesLeft } from '../../rules/guards.ts';
import { bareHands, mainWeapon } from '../../rules/hands.ts';
import { takeHold } from '../../rules/holds.ts';
import { hitLevel, hitTarget } from '../../rules/modifiers.ts';
import { chargeOf, moveOf } from '../../rules/movement.ts';
import { isUsable } from '../../rules/reach.ts';
import { type Fighter, setPosture } from '../../state/fighter.ts';
import { Blow, Guard } from '../../state/plan.ts';
import { Gear, Posture, Shift, Status } from '../../state/status.ts';
import { Prospect, type Prospects } from './prospects.ts';

/** Sets the scratch fighters up at a distance, and gives the one whose strengths these are. */
export type Pose = (distance: number) => Fighter;

/** A shot is weighed as if aimed for a turn, at this many hexes. */
const SHOT_DISTANCE = 5;

export interface Attack {
  readonly move: Move;
  readonly target: number;
  readonly prospect: Prospect;
  /** Its progress for each turn that it takes. */
  readonly rate: number;
}

function isAllowed(me: Fighter, { option }: Move): boolean {
  return !me.rules.banned.includes(ACTIONS[31 - Math.clz32(option)].name);
}

function attackWith(
  prospects: Prospects,
  pose: Pose,
  move: Move,
  distance = move.kind === Kind.Shot ? Math.min(move.most, SHOT_DISTANCE) : move.most,
): Attack {
  const me = pose(distance);
  if (move.kind === Kind.Shot) me.gear |= Gear.Aiming | (1 << Shift.FocusTurns);
  const target = hitTarget(me, move, hitLevel(me, new Blow(move)));
  const prospect = prospects.weigh(new Prospect(), me, move, target, 0, true, false);
  return {
    move,
    target,
    prospect,
    rate: prospect.progress / (1 + move.ready + move.focus + (move.kind === Kind.Shot ? 1 : 0)),
  };
}

/** The same fighter, against a foe with no active defense. */
function undefending(me: Fighter): Fighter {
  me.foe.status |= Status.AllOutAttack;
  return me;
}

function bestOf(attacks: readonly Attack[]): Attack | undefined {
  return attacks.reduce<Attack | undefined>(
    (best, attack) => (!best || attack.rate > best.rate ? attack : best),
    undefined,
  );
}

export class Strengths {
  /** The attack that it will mostly make. */
  readonly main: Attack;
  private readonly attacks: readonly Attack[];
  private readonly prospects: Prospects;
  private readonly pose: Pose;

  constructor(prospects: Prospects, pose: Pose) {
    const me = pose(1);
    const { moves } = me.profile;
    const blows = moves.filter((move) => move.kind <= Kind.Shot && isAllowed(me, move));
    const usable = blows.filter((move) => isUsable(me, move) && !(move.thrown && move.weapon?.parries));
    this.prospects = prospects;
    this.pose = pose;
    this.attacks = blows.map((move) => attackWith(prospects, pose, move));
    const ready = this.attacks.filter(({ move }) => usable.includes(move));
    // A bare limb is no main attack beside a weapon, which would wound it (M12).
    const armed = ready.filter(({ move }) => move.weapon && move.limb === Limb.None);
    this.main =
      bestOf(armed.length > 0 && ready.every(({ move }) => move.weapon || !move.skilled) ? armed : ready) ??
      attackWith(prospects, pose, moves[moves.length - 1]);
  }

  /** `pace` is about how much of a duel passes in a round. */
  figures(foe: Strengths, pace: number): number[] {
    return [...this.offense(pace), ...this.defense(foe.main), ...this.contests(), ...this.body()];
  }

  private offense(pace: number): number[] {
    const { prospects, pose, attacks } = this;
    const { move, target, prospect, rate } = this.main;
    const paced = (progress = 0): number => Math.sqrt(progress / pace);
    const rateOf = (suits: (move: Move) => unknown): number =>
      paced(bestOf(attacks.filter((attack) => suits(attack.move)))?.rate);
    const close = attacks
      .filter(({ move }) => move.least === 0 && isUsable(pose(0), move))
      .map(({ move }) => attackWith(prospects, pose, move, 0));
    const inClose = bestOf(close);
    const open = new Prospect();
    if (inClose) prospects.weigh(open, undefending(pose(0)), inClose.move, inClose.target, 0, true, false);
    const me = pose(Math.min(move.most, SHOT_DISTANCE));
    const feinted = prospects.weigh(new Prospect(), me, move, target, 4, true, false);
    const undefended = prospects.weigh(new Prospect(), undefending(me), move, target, 0, true, false);
    const weapon = mainWeapon(me);
    return [
      ...[
        rate / pace,
        Math.sqrt(rate),
        paced(feinted.progress),
        paced(undefended.progress) / 2,
        Math.sqrt(undefended.progress),
      ],
      ...[
        Math.sqrt(prospect.upsets),
        undefended.upsets,
        prospect.hits,
        chance(target - 5),
        prospect.lands,
        prospect.landsPastRetreat,
        prospect.countered,
      ],
      ...[
        move.ready >= 1,
        move.ready >= 2,
        move.fixedGrip,
        move.least === 0,
        move.least >= 2,
        move.most >= 2,
        move.most >= 3,
        !move.weapon,
        move.kind === Kind.Shot,
      ].map(Number),
      Number(weapon?.attacks.some(({ least }) => least < move.least) ?? false),
      prospects.effects.of(me, move, false).at[0].pushes,
      ...[paced(inClose?.rate), Math.sqrt(open.progress), open.upsets],
      rateOf((other) => other.thrown),
      rateOf((other) => other.focus > 0),
      rateOf((other) => other.weapon?.field === 'sidearm' && other.weapon !== weapon),
      rateOf((other) => other.weapon?.field === 'off_hand'),
      rateOf((other) => !other.weapon),
    ];
  }

  private defense({ move }: Attack): number[] {
    const { prospects } = this;
    const me = this.pose(Math.min(move.most, SHOT_DISTANCE));
    const stops = (only: number, retreats = false): number => {
      const guarding = prospects.guarding(me, move, Location.Torso, only);
      return guarding.stops(retreats ? guarding.retreating : guarding.level);
    };
    const parries = (1 << Guard.Block) - 1;
    const figures = [
      ...[parries, 1 << Guard.Block, 1 << Guard.Dodge, 0].map((only) => stops(only)),
      stops(31, true),
      prospects.countersOnDefense(me, prospects.guarding(me, move, Location.Torso).level),
      Number(usesLeft(me, Guard.Parry) + usesLeft(me, Guard.OffParry) > 1),
      Number((parryingWeapon(me, Guard.Parry)?.readyAfterParry ?? 0) > 0),
    ];
    me.status |= Status.GuardBonus;
    const { retreating } = prospects.guarding(me, move, Location.Torso);
    return [...figures, stops(31), stops(31, true), prospects.countersOnDefense(me, retreating)];
  }

  private contests(): number[] {
    const { prospects, pose, main } = this;
    const { moves } = pose(0).profile;
    const allOut = pose(0).rules.all_out_hit;
    const lands = (me: Fighter, kind: Kind, bonus = 0): Prospect => {
      const ofKind = moves.filter((one) => one.kind === kind && isAllowed(me, one));
      const move = ofKind.find(({ weapon }) => weapon === main.move.weapon) ?? ofKind.at(-1);
      return move
        ? prospects.weigh(new Prospect(), me, move, hitLevel(me, new Blow(move)) + bonus, 0, false, false)
        : new Prospect();
    };
    const hasHand = bareHands(pose(0)) !== 0;
    const apart = [
      lands(pose(1), Kind.Feint).lands,
      lands(pose(1), Kind.Disarm).lands,
      lands(pose(0), Kind.Slam).upsets,
      lands(pose(1), Kind.Sweep).upsets,
    ];
    const grab = lands(pose(0), Kind.Grapple).landsPastRetreat;
    const allOutGrab = lands(pose(0), Kind.Grapple, allOut).lands;
    const me = pose(0);
    takeHold(me, Location.Torso, 2);
    const escapes = prospects.rolls.contest(
      Kind.Takedown,
      breakFreeTarget(me.foe, undefined),
      gripStrength(me, false),
    ).wins;
    const [takedown, choke] = [lands(me, Kind.Takedown), lands(me, Kind.Choke).lands];
    const allOutTakedown = lands(me, Kind.Takedown, allOut).lands;
    setPosture(me.foe, Posture.Lying);
    const [pin, allOutPin] = [0, allOut].map((bonus) => lands(me, Kind.Pin, bonus).lands);
    const wrestling = [
      ...[grab, takedown.lands, takedown.backfires, pin, choke, escapes],
      ...[allOutGrab, allOutTakedown, allOutPin, allOutGrab * allOutTakedown * allOutPin],
    ].map((figure) => (grab > 0 ? figure : 0));
    return [
      ...apart,
      Number(hasHand),
      Number(bareHands(pose(0)) === Limb.Arms),
      ...wrestling,
      hasHand ? grab * takedown.lands * pin : 0,
      this.drawsGuard(),
      chance(resistance(pose(1), Kind.Feint, 0) - 3),
    ];
  }

  /** The chance that its feint wastes the foe's guard (M31). */
  private drawsGuard(): number {
    const { foe, rules } = this.pose(1);
    let drawn = 0;
    foe.decideCheck = (target) => {
      drawn = 1 - chance(target);
      return true;
    };
    if (rules.feints_draw_guards) drawGuard(foe, this.main.move);
    foe.decideCheck = undefined;
    return drawn;
  }

  private body(): number[] {
    const me = this.pose(1);
    const { ht, hp, pain, combinationUses, hasCombinations, unbalanced } = me.profile;
    const isSlower = moveOf(me) < moveOf(me.foe);
    return [
      chance(ht),
      Math.min(2, hp / ht) - 1,
      Math.min(2, moveOf(me) / 6),
      ...[
        pain === 0,
        combinationUses === 0,
        combinationUses > 1,
        hasCombinations,
        unbalanced,
        isSlower,
        chargeOf(me) > 2,
      ].map(Number),
    ];
  }
}
