// The plans that a fighter might sensibly make, for `smart`, `best` and the counts of what was open. A candidate is
// made once and then listed wherever it could suit. It is played only as a copy that the rules have approved.

import { cached } from '../../../engine/game.ts';
import { HOLDS, Limb, Location } from '../base/body.ts';
import { Kind, type Move, type Weapon } from '../build/move.ts';
import { isShooter, mainWeapon } from '../rules/hands.ts';
import { approve, fitBlows, isActionLegal, usesOf } from '../rules/legality.ts';
import { canStep, chargeOf, hasGround, isStepOfPosture, paceOf } from '../rules/movement.ts';
import { idealDistance, isGrounded, isUsable, usualLocation } from '../rules/reach.ts';
import { type Fighter, isLying, isOnFeet } from '../state/fighter.ts';
import { Action, Benefit, Blow, Keep, Occasion, type Plan, planned } from '../state/plan.ts';
import { Posture, Status } from '../state/status.ts';
import { combinationBlows } from './entries.ts';

/** Footwork is a number of hexes toward the foe before acting, or one of these. */
enum Footwork {
  Still = 0,
  Stand = 1000,
  Kneel = 1001,
  OutAfter = 1002,
  InAfter = 1003,
}

/** A plan without its footwork, and the candidates that have been made of it. */
interface Maneuver {
  readonly plan: Plan;
  readonly candidates: Plan[];
}

interface Attacks {
  readonly plain: Maneuver;
  readonly allOut: readonly Maneuver[];
  /** At a place that may be all that can be had: a lying foe's legs, or a new hold. */
  readonly placed: readonly Maneuver[];
}

const maneuver = (action: Action, choices?: Partial<Plan>): Maneuver => ({
  plan: planned(action, choices),
  candidates: [],
});

/** Without a location, the blow leaves that to be chosen as it is made. */
function openBlow(move: Move, location?: Location): Blow {
  const blow = new Blow(move, location ?? usualLocation(move));
  blow.isOpen = location === undefined && (move.kind <= Kind.Shot || move.kind === Kind.Grapple);
  return blow;
}

function attacksWith(me: Fighter, move: Move): Attacks {
  const { moves } = me.profile;
  const blows = (benefit: Benefit, made: readonly (Move | undefined)[], location?: Location): Maneuver[] => {
    if (made.includes(undefined)) return [];
    const one = maneuver(Action.Blows, {
      benefit,
      blows: made.map((each) => openBlow(each as Move, location)),
    });
    return fitBlows(me, one.plan) ? [one] : [];
  };
  const allOut =
    move.kind <= Kind.Shot || (move.kind >= Kind.Grapple && move.kind <= Kind.Choke)
      ? blows(Benefit.Hit, [move])
      : [];
  // One who carries a weapon has no use for every manner of an untrained punch or kick.
  const isMakeshift = move.limb !== Limb.None && !move.skilled && me.profile.weapon !== undefined;
  if (move.kind === Kind.Strike && !isMakeshift) {
    const other = moves.find(
      ({ weapon, kind }) => weapon?.field === 'off_hand' && weapon !== move.weapon && kind === Kind.Strike,
    );
    const feint = moves.find(({ kind, weapon }) => kind === Kind.Feint && weapon === move.weapon);
    const doubles = [...blows(Benefit.Double, [move, move]), ...blows(Benefit.Double, [move, other])];
    allOut.push(
      ...blows(Benefit.Damage, [move]),
      ...doubles.slice(0, 1),
      ...blows(Benefit.Feint, [feint, move]),
    );
  }
  const places = move.kind === Kind.Grapple ? HOLDS : move.kind === Kind.Strike ? [Location.Leg] : [];
  return {
    plain: blows(Benefit.None, [move])[0],
    allOut,
    placed: places.flatMap((location) => blows(Benefit.None, [move], location)),
  };
}

function gripsOf(weapon: Weapon | undefined): number[] {
  const reaches = weapon?.attacks.flatMap(({ fixedGrip, least, most }) =>
    fixedGrip ? [least, most, Math.min(most, least + 1)] : [],
  );
  return reaches ?? [];
}

/** One fighter's. */
export class Candidates {
  private readonly attacks: (Attacks | undefined)[] = [];
  private readonly combinations = new Map<string, Maneuver>();
  private readonly approvals = new Map<Plan, Plan[]>();
  private readonly pass = maneuver(Action.Pass);
  private readonly move = maneuver(Action.Move);
  private readonly changePosture = maneuver(Action.ChangePosture);
  private readonly interrupt = maneuver(Action.Interrupt);
  private readonly allOutDefenses = [Benefit.Bonus, Benefit.Double].map((benefit) =>
    maneuver(Action.AllOutDefense, { benefit }),
  );
  /** Those that may go with a step, and those that take a whole sub-turn of the fighter's own. */
  private readonly readying: readonly Maneuver[];
  private readonly still = [
    Action.Wait,
    Action.Aim,
    Action.Concentrate,
    Action.BreakFree,
    Action.DropShield,
  ].map((action) => maneuver(action));
  // The list that is being made.
  private me: Fighter;
  private list: Plan[] = [];
  private occasion = Occasion.SubTurn;
  private release = false;

  constructor(me: Fighter) {
    const { weapon, sidearm, offHand } = me.profile;
    this.me = me;
    this.readying = [
      ...Array.from(new Set([weapon, sidearm, offHand, undefined]), (held) =>
        maneuver(Action.Ready, { weapon: held }),
      ),
      ...Array.from(new Set([weapon, sidearm].flatMap(gripsOf)), (reach) =>
        maneuver(Action.Ready, { reach }),
      ),
      maneuver(Action.Draw),
    ];
  }

  /** The first is to do nothing, which no ban forbids. Those with the same footwork before the action come together. */
  listFor(me: Fighter, occasion: Occasion): Plan[] {
    this.me = me;
    this.occasion = occasion;
    this.list = [];
    this.release = false;
    this.add(this.pass, Footwork.Still);
    if (occasion === Occasion.Counter && me.foe.combo !== 0) this.add(this.interrupt, Footwork.Still);
    this.addAll();
    this.release = (me.status & Status.Holding) !== 0;
    if (this.release) this.addAll();
    return this.list;
  }

  /** The candidate as the rules fill it in, if it is legal. Situations in which it comes out the same share one plan. */
  approved(me: Fighter, candidate: Plan, occasion: Occasion): Plan | undefined {
    const plan = candidate.copy();
    if (!approve(me, plan, occasion)) return undefined;
    const earlier = cached(this.approvals, candidate, () => []);
    for (const one of earlier) if (one.isApprovedAs(plan)) return one;
    earlier.push(plan);
    return plan;
  }

  private addAll(): void {
    const { me, release } = this;
    const isCounter = this.occasion === Occasion.Counter;
    // A hold is let go only to strike, to ready a weapon or to move.
    const usable = me.profile.moves.filter((move) =>
      release ? move.kind <= Kind.Shot && (move.weapon || move.skilled) : isUsable(me, move),
    );
    const others = this.readying.filter(({ plan }) => release || isActionLegal(me, plan));
    if (this.occasion === Occasion.SubTurn && !release) others.push(...this.allOutDefenses);
    const steps = !isCounter && (canStep(me) || (release && isOnFeet(me)));
    const footworks = [Footwork.Still as number];
    for (const hexes of steps ? [1, -1] : []) if (hasGround(me, hexes)) footworks.push(hexes);
    if (!isCounter && (isStepOfPosture(me, Posture.Standing) || (release && !isOnFeet(me))))
      footworks.push(Footwork.Stand);
    for (const one of this.still) if (!release && isActionLegal(me, one.plan)) this.add(one, Footwork.Still);
    for (const footwork of footworks) {
      this.addAttacks(usable, footwork, steps);
      for (const one of others) this.add(one, footwork);
    }
    if (!isCounter && isLying(me.foe) && isOnFeet(me)) this.addAttacks(usable, Footwork.Kneel, false);
    for (const hexes of steps ? this.runs(usable) : []) this.addAttacks(usable, hexes, false);
    for (const hexes of this.advances()) this.add(this.move, hexes);
    if (isOnFeet(me)) return;
    this.add(this.changePosture, Footwork.Stand);
    this.add(this.changePosture, Footwork.Kneel);
  }

  private addAttacks(usable: readonly Move[], footwork: number, mayStepAfter: boolean): void {
    const { me } = this;
    const advance = footwork < Footwork.Stand ? footwork : 0;
    const from = me.field.distance - advance;
    const reaches = (move: Move): boolean => from >= move.least && from <= move.most;
    const isArmedHere = usable.some(
      (move) => move.weapon && move.kind === Kind.Strike && move.limb === 0 && reaches(move),
    );
    const mayGoAllOut =
      advance >= 0 &&
      advance <= chargeOf(me) &&
      (this.occasion === Occasion.SubTurn || me.rules.all_out_counters);
    for (const move of usable) {
      const isDown = isGrounded(me, move);
      if (!isDown && !reaches(move)) continue;
      if (move.kind === Kind.Slam ? advance <= 0 : move.kind === Kind.Feint && advance >= 2) continue;
      // An untrained kick is worth a look, but only from where it stands, for one who has a weapon to use.
      const isMain = move.weapon !== undefined || move.skilled || !isArmedHere;
      if (!isMain && footwork !== Footwork.Still && move.most > 0) continue;
      this.attacks[move.index] ??= attacksWith(me, move);
      const { plain, allOut, placed } = this.attacks[move.index] as Attacks;
      this.add(plain, footwork);
      if (
        mayStepAfter &&
        footwork === Footwork.Still &&
        isMain &&
        (move.kind <= Kind.Shot || move.kind === Kind.Feint)
      ) {
        if (hasGround(me, -1)) this.add(plain, Footwork.OutAfter);
        if (from > 0) this.add(plain, Footwork.InAfter);
      }
      if (mayGoAllOut && isMain) for (const one of allOut) this.add(one, footwork);
      const isPlaced = move.kind === Kind.Grapple ? me.status & Status.Holding : isDown;
      if (isPlaced && advance === 0) for (const one of placed) this.add(one, footwork);
    }
    if (me.profile.hasCombinations && me.combinations > 0 && advance < 2) this.addCombinations(footwork);
  }

  private addCombinations(footwork: number): void {
    const { me, combinations } = this;
    for (const [name, { level, moves }] of Object.entries(me.profile.entry.combinations ?? {})) {
      const made = combinationBlows(me, moves);
      if (made.length === 0) continue;
      const key = `${made.map(({ index }) => index)} ${name}`;
      const known =
        combinations.get(key) ??
        maneuver(Action.Blows, { combination: { name, level }, blows: made.map((move) => openBlow(move)) });
      combinations.set(key, known);
      this.add(known, footwork);
    }
  }

  /** The runs that end with some move in reach. */
  private runs(usable: readonly Move[]): number[] {
    const { me } = this;
    const runs: number[] = [];
    for (const move of usable) {
      const hexes = me.field.distance - idealDistance(me, move);
      if (hexes >= 2 && hexes <= paceOf(me) && !runs.includes(hexes)) runs.push(hexes);
    }
    return runs;
  }

  /** A step either way, a full move, and to each distance at which either fighter's weapon is in or just out of reach. */
  private advances(): number[] {
    const { me } = this;
    const { distance } = me.field;
    const pace = this.occasion === Occasion.Counter ? 1 : this.release ? me.profile.move : paceOf(me);
    const advances: number[] = [];
    const add = (hexes: number): void => {
      if (hexes !== 0 && Math.abs(hexes) <= pace && hasGround(me, hexes) && !advances.includes(hexes))
        advances.push(hexes);
    };
    add(1);
    add(-1);
    add(Math.min(pace, distance));
    if (isShooter(me)) add(0 - pace);
    for (const one of [me, me.foe])
      for (const { most } of mainWeapon(one)?.attacks ?? [{ most: 1 }])
        for (let hexes = distance - most; hexes >= Math.max(-3, distance - most - 2); hexes--) add(hexes);
    return advances;
  }

  /** A counter is listed once for each way to pay for it. */
  private add(one: Maneuver, footwork: number): void {
    const { me } = this;
    const isPaidFor = this.occasion === Occasion.Counter && one !== this.pass && one !== this.interrupt;
    if (!isPaidFor || me.combinations > 0) this.list.push(this.candidate(one, footwork, false));
    if (isPaidFor && me.status & Status.Waiting) this.list.push(this.candidate(one, footwork, true));
  }

  private candidate({ plan, candidates }: Maneuver, footwork: number, byWaiting: boolean): Plan {
    const place =
      footwork >= Footwork.Stand
        ? footwork - Footwork.Stand
        : footwork >= 0
          ? 4 + 2 * footwork
          : 3 - 2 * footwork;
    const at = 4 * place + (this.release ? 2 : 0) + (byWaiting ? 1 : 0);
    if (candidates[at] === undefined) {
      const made = plan.copy();
      made.advance = footwork < Footwork.Stand ? footwork : 0;
      made.after = footwork === Footwork.InAfter ? 1 : footwork === Footwork.OutAfter ? -1 : 0;
      made.posture =
        footwork === Footwork.Stand
          ? Posture.Standing
          : footwork === Footwork.Kneel
            ? Posture.Kneeling
            : Keep.Same;
      made.release = this.release;
      made.byWaiting = byWaiting;
      made.acts = usesOf(this.me, made);
      candidates[at] = made;
    }
    return candidates[at];
  }
}
