// One fighter's standing estimate of a matchup. It depends on the two profiles alone.
import { Limb, Location } from '../../base/body.ts';
import { Kind, type Move } from '../../build/move.ts';
import type { Profile } from '../../build/profile.ts';
import type { Weapon } from '../../build/weapon.ts';
import { Act } from '../../options.ts';
import { canRetreat, guardLevel, highestGuard, passiveDefense } from '../../rules/guards.ts';
import { bareHands } from '../../rules/hands.ts';
import { type Fighter, imagine } from '../../state/fighter.ts';
import { Guard } from '../../state/plan.ts';
import { chance, contestOdds, regularOdds } from './odds.ts';
import { WEIGHTS } from './weights.ts';
import { Aims } from './worth.ts';

/** The fighter's best defense to the torso, with PD and any retreat. `allowed` has a bit for each `Guard`. */
export function defenseAgainst(me: Fighter, move: Move, allowed = -1, retreats = true): number {
  const guard = highestGuard(me, move, Location.Torso, allowed);
  const pd = passiveDefense(me, move, Location.Torso);
  if (guard === Guard.None) return pd;
  return Math.max(1, guardLevel(me, guard, move) + pd + (retreats && canRetreat(me, move) ? 3 : 0));
}

/** Against a counter, the weapon that attacked cannot parry (M23). */
export const COUNTERED = ~(1 << Guard.Parry);

/** What each stage of a hold is worth to the holder. */
export interface Wrestling {
  readonly held: number;
  readonly down: number;
  readonly pinned: number;
}

export class Outlook {
  foe: Outlook = this;
  /** Its gain per round, in an even fight. */
  rate = 0;
  /** By move: its gain per round, readying included. */
  readonly rates: number[] = [];
  /** The strikes and shots that matter: each weapon's best, and the best bare-handed. Best first. */
  mainstays: readonly Move[] = [];
  wrestling: Wrestling = { held: 0, down: 0, pinned: 0 };
  /** The foe's defense against this fighter's counters. */
  counterDefense = 0;
  /** The worth of a free round. */
  tempo = 0;
  private readonly profile: Profile;
  private readonly against: Profile;
  private aims: (Aims | undefined)[] = [];

  constructor(profile: Profile, against: Profile) {
    this.profile = profile;
    this.against = against;
  }

  /** `bonus` is added to the damage. */
  aimsOf(move: Move, bonus = 0): Aims {
    const at = 2 * move.index + Math.min(bonus, 1);
    const { profile } = this;
    this.aims[at] ??= new Aims(
      this.against,
      move,
      bonus > 0 || move.focus > 0 ? move.diceAt(profile.st, bonus, true) : move.dice,
      this.tempo,
      (profile.bannedActs & Act.CalledShot) === 0,
    );
    return this.aims[at];
  }

  /** The best rate among a weapon's attacks, or among the bare-handed ones. */
  rateOf(weapon: Weapon | undefined): number {
    const move = this.mainstays.find((one) => one.weapon === weapon && one.damage);
    return move ? this.rates[move.index] : 0;
  }

  /** Works it all out, for both fighters, the first time that it is needed. */
  settle(me: Fighter): void {
    if (this.tempo > 0) return;
    imagine(me, () => {
      for (const fighter of [me, me.foe]) {
        fighter.status = fighter.spent = fighter.exposure = 0;
        fighter.gear = fighter.profile.gear;
      }
      this.rateMoves(me);
      this.foe.rateMoves(me.foe);
      this.weighHolds(me);
      this.foe.weighHolds(me.foe);
    });
  }

  private rateMoves(me: Fighter): void {
    const { moves, bannedActs } = this.profile;
    const attacks = moves.filter(({ kind, option }) => kind <= Kind.Shot && (option & bannedActs) === 0);
    const defenses = attacks.map((move) => defenseAgainst(me.foe, move));
    const rateOf = (move: Move, at: number): number => {
      // A shot is taken to be aimed, at a few hexes.
      const [level, turns] =
        move.kind === Kind.Shot ? [move.level + move.accuracy - 4, 2] : [move.level, 1 + move.focus];
      // A bare limb risks the foe's weapon (M12).
      const risky = !move.weapon && this.against.weapon?.parries ? 2 : 1;
      return this.aimsOf(move).best(level, defenses[at], Limb.None).gain / ((turns + move.ready) * risky);
    };
    // Stuns and falls are worth what a round is, so a first guess at that comes before the real estimate.
    const guess = attacks.length > 0 ? rateOf(attacks[0], 0) : 0;
    this.tempo = Math.max(0.01, 1.5 * guess);
    this.aims = [];
    for (const [at, move] of attacks.entries()) this.rates[move.index] = rateOf(move, at);
    // A weapon that can be thrown only once is no mainstay as a missile, and neither is a move that needs focus.
    const ranked = attacks
      .filter((move) => move.focus === 0 && !(move.thrown && move.weapon?.ammo === 1 && move.weapon.parries))
      .sort((x, y) => this.rates[y.index] - this.rates[x.index] || x.index - y.index);
    this.mainstays = ranked.filter(
      (move, at) => ranked.findIndex(({ weapon }) => weapon === move.weapon) === at,
    );
    this.rate = Math.max(0.002, ...this.mainstays.map(({ index }) => this.rates[index]));
    this.counterDefense = defenseAgainst(me.foe, this.mainstays[0] ?? moves[0], COUNTERED, false);
  }

  /** A hold leads to a takedown and a pin, unless the foe breaks it or strikes its way out first. */
  private weighHolds(me: Fighter): void {
    const [own, foe] = [this.profile, this.against];
    if (own.bannedActs & (Act.Takedown | Act.Pin)) return;
    const footing = ({ footing: { level, skilled }, clinchBonus }: Profile): number =>
      level + (skilled ? clinchBonus : 0);
    const both = bareHands(me) === Limb.Arms;
    const escapes = (bonus: number): number =>
      foe.bannedActs & Act.BreakFree ? 0 : contestOdds(foe.st - 4, own.st - 2 + bonus).win;
    let struck = 0;
    for (const move of this.foe.mainstays.filter(({ least }) => least === 0)) {
      const { gain, lands } = this.foe
        .aimsOf(move)
        .best(move.level - 4, own.move - 2 + own.spots[0].pd, Limb.None);
      struck = Math.max(
        struck,
        2 * gain + (gain > 0.02 ? lands * (1 - chance(own.stRoll + (both ? 0 : -4))) : 0),
      );
    }
    const keeps = Math.max(0, 1 - Math.max(escapes(0), struck));
    const stage = (success: number, next: number, setback = 0): number =>
      (keeps * success * next) / (1.03 - keeps * (1 - success - setback));
    let pinned = 1;
    for (let tries = both ? 1 : me.rules.pin_rounds; tries > 0; tries--) pinned *= 1 - escapes(both ? 10 : 5);
    const weight = Math.trunc((own.bodyWeight - foe.bodyWeight) / 10);
    const down = stage(
      regularOdds(own.st - 2 + Math.max(0, weight), foe.st - 4 - Math.min(0, weight)),
      pinned,
    );
    const takedown = contestOdds(footing(own) - 2, footing(foe) - 4);
    this.wrestling = { held: WEIGHTS.grapple * stage(takedown.win, down, takedown.routed), down, pinned };
    const grapple = own.moves.find(({ kind }) => kind === Kind.Grapple) as Move;
    if (bareHands(me) !== 0 && (own.bannedActs & Act.Grapple) === 0) {
      this.rates[grapple.index] =
        (contestOdds(grapple.level + 1, foe.agility.level - 2).win * this.wrestling.held) / 2;
      if (this.rates[grapple.index] > this.rate) this.mainstays = [grapple, ...this.mainstays];
      this.rate = Math.max(this.rate, this.rates[grapple.index]);
    }
  }
}

export function outlooksOf([a, b]: readonly Profile[]): Outlook[] {
  const outlooks = [new Outlook(a, b), new Outlook(b, a)];
  outlooks[0].foe = outlooks[1];
  outlooks[1].foe = outlooks[0];
  return outlooks;
}
