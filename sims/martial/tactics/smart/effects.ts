// What a move does when it lands, found by having the rules land it on scratch fighters every way that the dice can fall.
import { type Dice, type DiceSet, diceSet, type Table } from '../../../../engine/game.ts';
import { LOCATION_NAMES, Location, randomLocation } from '../../base/body.ts';
import { chance, clamped } from '../../base/odds.ts';
import { Kind, type Move } from '../../build/move.ts';
import { landContest } from '../../rules/grappling.ts';
import { hitModifier } from '../../rules/modifiers.ts';
import { land } from '../../rules/strike.ts';
import { type Fighter, isLying } from '../../state/fighter.ts';
import { Blow } from '../../state/plan.ts';
import { Gear, Shift, Status, WeaponState } from '../../state/status.ts';
import { KeyBits, Scratch } from '../situation.ts';

/** The chance of each, but for `progress`. */
export class Effect {
  /** The mean share of the foe's hit points that it takes, with putting the foe out as all of them. */
  progress = 0;
  out = 0;
  stuns = 0;
  fells = 0;
  /** The foe loses the use of a limb or a weapon. */
  maims = 0;
  pushes = 0;
  /** Any of stunning, felling and maiming. */
  upsets = 0;
  /** The attacker itself falls. */
  falls = 0;
  /** What aiming there adds to the hit roll, with both fighters standing. */
  modifier = 0;
}

/** A move's effect at each location, and then that of a wild swing. Any but a blow that deals damage has only one. */
export class Landings {
  readonly at: readonly Effect[];
  private readonly places: (readonly [Effect, Effect] | undefined)[] = [];

  constructor(at: readonly Effect[]) {
    this.at = at;
  }

  /** Against this target number: where a blow makes the most progress, and where it is likeliest to upset. */
  bestPlaces(target: number): readonly [progress: Effect, upsets: Effect] {
    const known = this.places[clamped(target)];
    if (known) return known;
    const best = (key: 'progress' | 'upsets'): Effect => {
      const worth = (effect: Effect): number => chance(clamped(target) + effect.modifier) * effect[key];
      return this.at.slice(0, WILD).reduce((one, other) => (worth(other) > worth(one) ? other : one));
    };
    const places = [best('progress'), best('upsets')] as const;
    this.places[clamped(target)] = places;
    return places;
  }
}

const THREE_D6 = diceSet('3d6');
/** Wider dice are tried at so many evenly spaced totals. */
const MOST_TOTALS = 16;
const LOST =
  Gear.Crippled | (WeaponState.OutOfHand << Shift.MainHand) | (WeaponState.OutOfHand << Shift.OffHand);
/** The place in a move's list of effects for a wild swing's. */
export const WILD = LOCATION_NAMES.length;

/** Dice, and rolls that only pass or fail, that fall every way in turn. */
class EveryWay implements Dice {
  chance = 1;
  private readonly taken: number[] = [];
  private readonly sizes: number[] = [];
  private depth = 0;

  readonly passes = (target: number): boolean => {
    const passed = this.branch(2) === 0;
    this.chance *= passed ? chance(target) : 1 - chance(target);
    return passed;
  };

  roll({ odds: { results, chances } }: DiceSet): number {
    const stride = Math.ceil(results.length / MOST_TOTALS);
    const from = this.branch(Math.ceil(results.length / stride)) * stride;
    const to = Math.min(results.length, from + stride);
    let sum = 0;
    for (let at = from; at < to; at++) sum += chances[at];
    this.chance *= sum;
    return results[(from + to - 1) >> 1];
  }

  roll3d6(): number {
    return this.roll(THREE_D6);
  }

  die(faces: number): number {
    return this.roll(diceSet(`1d${faces}`));
  }

  random(): number {
    return 0.5;
  }

  decide(): number {
    throw new Error('Martial has no tabulated rule');
  }

  nextTurn(): void {}

  /** Moves on to the next way. Gives false after the last. */
  advance(): boolean {
    const { taken, sizes } = this;
    this.depth = 0;
    this.chance = 1;
    while (taken.length > 0 && ++taken[taken.length - 1] === sizes[taken.length - 1]) taken.pop();
    return taken.length > 0;
  }

  private branch(size: number): number {
    if (this.depth === this.taken.length) this.sizes[this.taken.push(0) - 1] = size;
    return this.taken[this.depth++];
  }
}

export class Effects {
  private readonly dice = new EveryWay();
  private readonly scratch: Scratch;
  private readonly known = new Map<number, Landings>();

  constructor(inPlay: readonly Fighter[], table: Table) {
    this.scratch = new Scratch(inPlay, { ...table, dice: this.dice });
    for (const fighter of this.scratch.fighters) fighter.decideCheck = this.dice.passes;
  }

  of(me: Fighter, move: Move, isHarder: boolean): Landings {
    const isFar = move.kind === Kind.Shot && me.field.distance > move.halfRange;
    const gear = me.foe.gear & KeyBits.LastingGear;
    const foe = (gear & Gear.Crippled) | (gear & Gear.Shield ? 8 : 0) | (gear & Gear.SidearmDrawn ? 16 : 0);
    const key = (move.index << 8) | (foe << 3) | (me.side << 2) | (isHarder ? 2 : 0) | (isFar ? 1 : 0);
    let effects = this.known.get(key);
    if (!effects) {
      const foeGear =
        (me.foe.profile.gear & ~(Gear.Shield | (foe & 16 ? Gear.MainHand : 0))) |
        (gear & (Gear.Crippled | Gear.Shield | Gear.SidearmDrawn));
      const pose = (): Fighter =>
        this.scratch.pose(me.side, 0, me.profile.gear, 0, foeGear, isFar ? move.halfRange + 1 : 1);
      effects = new Landings(
        this.everywhere(pose, move, move.diceAt(me.profile.st, isHarder ? me.rules.all_out_damage : 0, true)),
      );
      this.known.set(key, effects);
    }
    return effects;
  }

  private everywhere(pose: () => Fighter, move: Move, dice: DiceSet): Effect[] {
    const at = (location: Location): Effect =>
      this.measure(pose, Object.assign(new Blow(move, location), { dice }));
    if (move.kind > Kind.Shot)
      return [
        move.kind === Kind.Sweep || move.kind === Kind.Throw || move.kind === Kind.Slam
          ? at(Location.Torso)
          : new Effect(),
      ];
    const effects = LOCATION_NAMES.map((_, location) =>
      location === Location.Throat ? new Effect() : at(location),
    );
    const wild = new Effect();
    for (const [index, roll] of THREE_D6.odds.results.entries())
      for (const key of ['progress', 'upsets'] as const)
        wild[key] += THREE_D6.odds.chances[index] * effects[randomLocation(roll)][key];
    return [...effects, wild];
  }

  private measure(pose: () => Fighter, blow: Blow): Effect {
    const { dice } = this;
    const { move, location } = blow;
    const effect = new Effect();
    effect.modifier =
      hitModifier(pose(), move, location, undefined) - hitModifier(pose(), move, Location.Torso, undefined);
    do {
      const me = pose();
      const { foe, field } = me;
      const [gear, distance] = [foe.gear, field.distance];
      if (move.kind === Kind.Slam) landContest(me, blow, 0);
      else land(me, blow, foe.profile.protections[3 * location + move.harm], false, 0);
      const [stuns, fells, maims] = [
        (foe.status & Status.Stunned) !== 0,
        isLying(foe),
        (foe.gear & ~gear & LOST) !== 0,
      ];
      effect.progress += dice.chance * (foe.out ? 1 : Math.min(1, 1 - foe.hp / foe.profile.hp));
      if (foe.out) effect.out += dice.chance;
      if (stuns) effect.stuns += dice.chance;
      if (fells) effect.fells += dice.chance;
      if (maims) effect.maims += dice.chance;
      if (field.distance > distance) effect.pushes += dice.chance;
      if (foe.out || stuns || fells || maims) effect.upsets += dice.chance;
      if (isLying(me)) effect.falls += dice.chance;
    } while (dice.advance());
    return effect;
  }
}
