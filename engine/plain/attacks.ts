// Finds the damage of each attack of a plain game, which says only when it counts an attack or a hit. An attack does
// all that the enemies lose in its step, up to the next attack. What they lose in a step with none is other damage.
import { type DamageCounts, DamageKind } from '../duel/damage.ts';
import type { Side } from '../duel/types.ts';
import type { Fighter } from './fighter.ts';

/** Watches one side's attacks, a step at a time. */
export class AttackWatcher {
  private readonly side: Side;
  private readonly enemies: readonly Fighter[];
  private readonly damage: DamageCounts;
  /** What the damage since `before` is so far known to be. */
  private kind = DamageKind.Other;
  private before = 0;
  /** Counted in this step. */
  private attacks = 0;
  private hits = 0;

  constructor(side: Side, enemies: readonly Fighter[], damage: DamageCounts) {
    this.side = side;
    this.enemies = enemies;
    this.damage = damage;
  }

  /** Call it whenever the fighters' states have been set. */
  reset(): void {
    this.kind = DamageKind.Other;
    this.before = this.enemyHp();
    this.attacks = this.hits = 0;
  }

  /** `hp` is the enemies' total. */
  endStep(hp: number): void {
    if (hp === this.before && this.kind === DamageKind.Other) return;
    this.record(hp);
    this.kind = DamageKind.Other;
    this.attacks = this.hits = 0;
  }

  countAttack(): void {
    if (this.attacks++ > 0) this.record(this.enemyHp());
    if (this.attacks > 1 || this.kind === DamageKind.Other) this.kind = DamageKind.Miss;
  }

  /** A game may count all its attacks first, or none. Each hit that follows damage is then an attack of its own. */
  countHit(): void {
    const mayBeNext = this.kind === DamageKind.Hit && (this.hits < this.attacks || this.attacks === 0);
    if (mayBeNext && this.enemyHp() < this.before) this.record(this.enemyHp());
    this.kind = DamageKind.Hit;
    this.hits++;
  }

  private record(hp: number): void {
    if (this.kind === DamageKind.Hit || hp < this.before)
      this.damage.record(this.kind, this.side, this.before - hp);
    this.before = hp;
  }

  private enemyHp(): number {
    const { enemies } = this;
    let hp = enemies[0].hp;
    for (let at = 1; at < enemies.length; at++) hp += enemies[at].hp;
    return hp;
  }
}
