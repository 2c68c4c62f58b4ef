// How two enemies stand to each other, as one number: the gap in whole yards, and each one's status, boons and
// whether it sees the other. Menus are filed under it, and `smart` plans in terms of it.
import { Length } from '../field/ray.ts';
import type { Fighter } from '../fighter.ts';
import { Buy } from '../options.ts';
import { type Activation, Due } from '../rules/activation.ts';
import { Id } from '../setup.ts';

/** One fighter's part. Its `Status` is in the low bits. */
enum Part {
  Status = (1 << 5) - 1,
  Blind = 1 << 5,
  ArmorGap = Blind << 1,
  /** Its Shreds are for the weapon in slot 1. */
  SecondSlot = Blind << 2,
  ShredShift = 8,
  Bits = 11,
  Boons = (1 << Bits) - ArmorGap,
}

export const MOST_SHREDS = 7;
const YARDS_SHIFT = 2 * Part.Bits;
/** In an exchange that could have a Bash: the loser has its back to terrain. */
export const CORNERED = 1 << (YARDS_SHIFT + 5);

function partOf({ sight, exchange }: Activation, one: Fighter, other: Fighter): number {
  const part = one.opposite === other.id || sight.sees(one, other) ? one.status : one.status | Part.Blind;
  const boons = one === exchange.winner ? exchange.rules.boonsFor(one, other) : one.boons;
  if (boons.isEmpty) return part;
  const slot = boons.shreds[1] > boons.shreds[0] ? 1 : 0;
  const shreds = Math.min(MOST_SHREDS, boons.shreds[slot]);
  return part | (boons.armorGap ? Part.ArmorGap : 0) | (slot * Part.SecondSlot) | (shreds << Part.ShredShift);
}

export function positionOf(activation: Activation, one: Fighter, other: Fighter): number {
  return (
    partOf(activation, one, other) |
    (partOf(activation, other, one) << Part.Bits) |
    (one.yards[other.id] << YARDS_SHIFT)
  );
}

/** During an exchange, with the fighter of side a first. */
export function spendingPositionOf(activation: Activation): number {
  const { winner, loser, rules } = activation.exchange;
  // Terrain has no gap of its own to the winner, and no side.
  if (loser.id === Id.Terrain)
    return partOf(activation, winner, loser) | (winner.yards[Id.Terrain] << YARDS_SHIFT);
  const position =
    winner.side === 0 ? positionOf(activation, winner, loser) : positionOf(activation, loser, winner);
  return (winner.kit.purchases & Buy.Bash) !== 0 && rules.shifts.isCornered(loser, winner)
    ? position | CORNERED
    : position;
}

/** Of two who face each other, with no boons. `one` and `other` are each a `Status`. */
export function facingAt(yards: number, one: number, other: number): number {
  return one | (other << Part.Bits) | (yards << YARDS_SHIFT);
}

/** The same gap, sight and terrain, with each fighter in another `Status`. Only the winner's boons are left, if it is given. */
export function simplified(position: number, one: number, other: number, winner?: number): number {
  const boons = winner === undefined ? 0 : Part.Boons << (winner * Part.Bits);
  const parts = facingAt(0, Part.Status | Part.Boons, Part.Status | Part.Boons);
  return (position & (~parts | boons)) | facingAt(0, one, other);
}

export const yardsIn = (position: number): number => (position >> YARDS_SHIFT) & 31;

/** Each fighter's `Status` in a position, if they faced each other at this gap with no boons. */
export const statusesAt = (yards: number, position: number): number =>
  facingAt(yards, position & Part.Status, (position >> Part.Bits) & Part.Status);

/** Sets up the two fighters of a field in a position, along the x axis. One that does not see the other faces aside. */
export function arrange({ field, exchange }: Activation, position: number): void {
  exchange.clear();
  for (const fighter of field.fighters) {
    const part = position >> (fighter.id * Part.Bits);
    const isBlind = (part & Part.Blind) !== 0;
    fighter.setStatus(part & Part.Status);
    fighter.x = fighter.id * (Length.Base + yardsIn(position));
    fighter.y = 0;
    fighter.facingX = isBlind ? 0 : 1 - 2 * fighter.id;
    fighter.facingY = isBlind ? 1 : 0;
    fighter.opposite = position & (Part.Blind | (Part.Blind << Part.Bits)) ? Id.Nobody : fighter.id ^ 1;
    const boons = fighter === exchange.winner ? exchange.rules.boonsFor(fighter, fighter) : fighter.boons;
    boons.clear();
    boons.armorGap = (part & Part.ArmorGap) !== 0;
    boons.shreds[part & Part.SecondSlot ? 1 : 0] = (part >> Part.ShredShift) & MOST_SHREDS;
  }
  field.surveyAll();
}

/** How far an activation has come, as one number, for the actor and one enemy. */
enum Progress {
  Actions = 15,
  HasActed = 16,
  HasAttacked = 32,
  ActorHasWaited = 64,
  EnemyHasWaited = 128,
  OffGuardShift = 8,
}

export function progressOf(activation: Activation, enemy: Fighter): number {
  const { actor, actions, hasActed, hasAttacked, due } = activation;
  const offGuard = hasAttacked && due !== Due.Contest ? 0 : activation.offGuardAgainst(enemy);
  return (
    actions |
    (hasActed ? Progress.HasActed : 0) |
    (hasAttacked ? Progress.HasAttacked : 0) |
    (actor.waits > 0 ? Progress.ActorHasWaited : 0) |
    (enemy.waits > 0 ? Progress.EnemyHasWaited : 0) |
    (offGuard << Progress.OffGuardShift)
  );
}

/** Takes up an activation of one of two fighters, who are already in their places. */
export function resume(activation: Activation, actorId: number, progress: number): void {
  const { fighters } = activation.field;
  const actor = fighters[actorId];
  const enemy = fighters[actorId ^ 1];
  activation.begin(actor);
  activation.target = enemy;
  activation.actions = progress & Progress.Actions;
  activation.hasActed = (progress & Progress.HasActed) !== 0;
  activation.hasAttacked = (progress & Progress.HasAttacked) !== 0;
  activation.offGuard = progress >> Progress.OffGuardShift;
  activation.offGuardWith = enemy.id;
  activation.open = activation.openActions();
  activation.hasWaits = true;
  actor.waits = progress & Progress.ActorHasWaited ? 1 : 0;
  enemy.waits = progress & Progress.EnemyHasWaited ? 1 : 0;
}
