import type { DiceSet } from '../../../../engine/game.ts';
import { Cache } from '../../cache.ts';
import { Held, type Kit } from '../../kit.ts';
import type { Profile } from '../../profile.ts';
import { Plight } from './position.ts';

const tails = new Cache<string, Float64Array>(256);

/** The chance that the dice come to each total or more, counting from their least. It ends in 0. */
function tailOf(set: DiceSet): Float64Array {
  const known = tails.get(`${set}`);
  if (known) return known;
  const { least, most, odds } = set;
  const tail = new Float64Array(most - least + 2);
  odds.results.forEach((total, at) => {
    tail[total - least] = odds.chances[at];
  });
  for (let over = most - least; over >= 0; over--) tail[over] += tail[over + 1];
  return tails.keep(`${set}`, tail);
}

/** The weapons in hand of a fighter in a plight. Of two, it is taken to have dropped one. */
export function kitIn({ kits, fullKit }: Profile, plight: number): Kit {
  if ((plight & Plight.Disarmed) === 0) return fullKit;
  return kits[fullKit.held === Held.Both ? Held.OffHand : Held.Nothing];
}

/** The chance that a fighter's check comes to `result` or more. */
function atLeast(
  check: DiceSet,
  tail: Float64Array,
  fighter: Profile,
  modifier: number,
  plight: number,
  result: number,
): number {
  const kit = kitIn(fighter, plight);
  if (result <= 0) return 1;
  if (kit.helpless) return 0;
  const needed = (plight & Plight.Prone ? 2 * result : result) - fighter.skill - modifier - check.least;
  const once = tail[Math.min(Math.max(0, needed), tail.length - 1)];
  const edge = kit.advantage - (plight & Plight.Flanked ? 1 : 0);
  return edge === 0 ? once : edge > 0 ? once * (2 - once) : once * once;
}

/**
 * The chance of each margin from `-most` to `most` for `one`, each fighter in a plight. The ends take the rest.
 * `lead` is how many more combats the other has fought this round (S7).
 */
export function marginsOf(
  check: DiceSet,
  [one, other]: readonly Profile[],
  [plight, othersPlight]: readonly number[],
  lead: number,
  most: number,
): number[] {
  const tail = tailOf(check);
  const orMore = new Array<number>(2 * most + 2).fill(0);
  const highest = Math.max(0, other.skill + check.least + tail.length);
  const lowest = kitIn(other, othersPlight).helpless ? 0 : Math.max(0, (other.skill + check.least) >> 1);
  for (let result = lowest; result <= highest; result++) {
    const chance =
      atLeast(check, tail, other, 0, othersPlight, result) -
      atLeast(check, tail, other, 0, othersPlight, result + 1);
    if (chance <= 0) continue;
    orMore[0] += chance;
    for (let at = 1; at <= 2 * most; at++)
      orMore[at] += chance * atLeast(check, tail, one, lead, plight, result + at - most);
  }
  return orMore.slice(0, -1).map((chance, at) => chance - orMore[at + 1]);
}

/** What a set of damage dice does. */
export class DamageOdds {
  private readonly tail: Float64Array;
  /** The sums of `tail` up to each total. */
  private readonly sums: number[] = [0];
  private readonly least: number;

  constructor(set: DiceSet) {
    this.tail = tailOf(set);
    this.least = set.least;
    for (let total = 1; total < this.tail.length; total++)
      this.sums.push(this.sums[total - 1] + this.tail[total]);
  }

  /** The chance of `health` damage or more, with `shift` added to the roll. */
  fells(health: number, shift: number): number {
    return this.tail[Math.min(Math.max(0, health - shift - this.least), this.tail.length - 1)];
  }

  /** The mean damage, counting none beyond `health`. */
  mean(health: number, shift: number): number {
    return this.meanUpTo(health - shift - this.least) - this.meanUpTo(-shift - this.least);
  }

  private meanUpTo(cap: number): number {
    return cap <= 0 ? cap : this.sums[Math.min(cap, this.sums.length - 1)];
  }
}
