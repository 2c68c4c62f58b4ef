// The damage that a step records. It is no part of the step's outcome, so that hits of 3 and 5 still merge with hits
// of 4 and 4, and the solver has no more to do. A merged outcome keeps the mean of what its ways record.
import { cached } from '../collections.ts';
import { DamageCounts, damageKey, increasedKey } from '../duel/damage.ts';
import { Hasher } from '../hash.ts';

export interface StepDamage {
  readonly hash: number;
  /** Pairs of a key of `DamageCounts`, and how many such blows there are on average. */
  readonly pairs: readonly number[];
  /** What it adds to a blow of an earlier step of the same turn. */
  readonly increase: number;
  /** The key of its last blow, or -1. */
  readonly last: number;
}

export const NO_DAMAGE: StepDamage = { hash: 0, pairs: [], increase: 0, last: -1 };

const hasher = new Hasher();

/** Takes the place of a table's `damage` while steps are explored. */
export class StepRecorder extends DamageCounts {
  private readonly keys: number[] = [];
  private increased = 0;
  private readonly known = new Map<number, StepDamage>();

  override recordPart(histogram: number, amount: number, follows: number): void {
    const { keys } = this;
    if (follows === 0) keys.push(damageKey(histogram, amount));
    else if (keys.length === 0) this.increased += amount;
    else keys[keys.length - 1] = increasedKey(keys[keys.length - 1], amount);
  }

  override clear(): void {
    if (this.keys.length > 0) this.keys.length = 0;
    this.increased = 0;
  }

  /** What has been recorded since `clear`. */
  recorded(): StepDamage {
    const { keys, increased: increase } = this;
    if (keys.length === 0 && increase === 0) return NO_DAMAGE;
    for (const key of keys) hasher.add(key);
    const hash = hasher.add(increase).take();
    return cached(this.known, hash, () => ({
      hash,
      pairs: keys.flatMap((key) => [key, 1]),
      increase,
      last: keys.at(-1) ?? -1,
    }));
  }
}

/** The ways to one outcome of a step: their chance, and their damage. */
export class Ways {
  chance = 0;
  private readonly first: StepDamage;
  /** The chance of each damage, once there are two. */
  private chances: Map<StepDamage, number> | undefined = undefined;

  constructor(first: StepDamage) {
    this.first = first;
  }

  add(chance: number, damage: StepDamage): void {
    if (damage !== this.first) this.chances ??= new Map([[this.first, this.chance]]);
    this.chances?.set(damage, (this.chances.get(damage) ?? 0) + chance);
    this.chance += chance;
  }

  /** In a game whose blows span steps, a step has one blow at most, and ways that merge must agree on it. */
  meanDamage(): StepDamage {
    if (!this.chances || this.chance === 0) return this.first;
    const means = new Map<number, number>();
    for (const [{ pairs }, chance] of this.chances)
      for (let at = 0; at < pairs.length; at += 2)
        means.set(pairs[at], (means.get(pairs[at]) ?? 0) + (pairs[at + 1] * chance) / this.chance);
    const pairs = [...means].flat();
    for (const number of pairs) hasher.addFloat(number);
    return { ...this.first, hash: hasher.add(this.first.increase).take(), pairs };
  }
}
