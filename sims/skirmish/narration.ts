import type { Step, Term } from '../../engine/game.ts';
import type { Field } from './field/field.ts';
import { distanceBetween, Length } from './field/ray.ts';
import { Shift } from './field/shifts.ts';
import type { Walker, Way } from './field/walker.ts';
import type { Fighter } from './fighter.ts';
import { Held } from './kit.ts';
import { Cleft, OPTIONS, type Purchase, Rule, Stride } from './options.ts';
import { Id } from './setup.ts';

// The wording of a replay. It is kept out of the rules, so that they stay small enough to be inlined.

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** To a tenth, or to a hundredth where that would show as a whole number. */
function yards(length: number): string {
  const tenths = Math.round(length * 10) / 10;
  return count(Number.isInteger(tenths) ? Math.round(length * 100) / 100 : tenths, 'yard');
}

/** By `Way`. */
const WAYS = ['toward', 'away from', 'toward', 'round', 'toward'];

function stepOf(fighter: Fighter, kind: string, rule: string, deed: string): Step {
  const isTerrain = fighter.id === Id.Terrain;
  return { kind, rule, ...(!isTerrain && { side: fighter.side }), text: `${fighter.name} ${deed}.` };
}

export function wait(actor: Fighter): Step {
  return stepOf(actor, 'wait', 'A5', 'does nothing');
}

export function stand(actor: Fighter): Step {
  return stepOf(actor, 'stand', 'A5', 'stands up');
}

/** The weapon that a fighter has not got with one set in hand, and has with one weapon more. */
function missingFrom({ profile }: Fighter, held: Held): string {
  return profile.kits[held === Held.Main ? Held.OffHand : Held.Main].main.name;
}

/** `held` is what it had in hand before. */
export function pickUp(actor: Fighter, held: Held): Step {
  return stepOf(actor, 'pick_up', 'S14', `picks up its ${missingFrom(actor, held)}`);
}

export function move(actor: Fighter, target: Fighter, way: Way, walker: Walker, field: Field): Step {
  const met = field.fighters.filter(({ bit }) => bit & actor.engaged).map(({ name }) => name);
  const end = `, and is engaged${actor.engaged === target.bit ? '' : ` with ${met.join(' and ')}`}`;
  if (!walker.isSliver) {
    const course = `${yards(walker.walked)} ${WAYS[way]} ${target.name}`;
    return stepOf(actor, 'move', 'A5', `moves ${course}${actor.engaged ? end : ''}`);
  }
  const deed = `edges toward ${target.name}, which takes no action`;
  return stepOf(actor, 'edge', 'A5', deed + (actor.engaged ? end : ', and has terrain in reach'));
}

/** `distance` is between their centers. */
export function attack(actor: Fighter, target: Fighter, distance: number): Step {
  if (target.id === Id.Terrain)
    return stepOf(actor, 'attack', 'S2', 'attacks the terrain, whose result is 0');
  const range = actor.yards[target.id] ? `from ${yards(distance - Length.Base)}` : 'base to base';
  return stepOf(actor, 'attack', 'S1', `attacks ${target.name} ${range}`);
}

export function check(fighter: Fighter, offGuard: number, rolled: number, result: number): Step {
  const { kit, profile, combats } = fighter;
  if (kit.helpless) return { ...stepOf(fighter, 'check', 'A9', 'is disarmed, so its result is 0'), total: 0 };
  const sum = rolled + profile.skill - combats;
  const roll: Term = [
    { label: 'roll', value: rolled },
    { label: 'better roll, for two identical weapons', value: rolled, rule: 'S9' },
    { label: 'worse roll, for being off guard', value: rolled, rule: 'S8' },
    { label: 'roll, as advantage and off guard cancel', value: rolled, rule: 'A2' },
  ][kit.advantage + 2 * offGuard];
  const terms = [
    roll,
    { label: 'Weapon Skill', value: profile.skill },
    { label: 'multiple fights', value: 0 - combats, rule: 'S7' },
    { label: 'at least 0', value: Math.max(0, -sum), rule: 'A1' },
    { label: 'prone, so halved', value: result - Math.max(0, sum), rule: 'S6' },
  ];
  return {
    ...stepOf(fighter, 'check', 'A1', `checks Weapon Skill and gets ${result}`),
    terms,
    total: result,
  };
}

export function win(actor: Fighter, target: Fighter, margin: number): Step {
  if (margin === 0) return { kind: 'tie', rule: 'A1', text: 'The checks tie, and nothing happens.' };
  return stepOf(margin > 0 ? actor : target, 'win', 'S1', `wins ${count(Math.abs(margin), 'combat point')}`);
}

export function lapse(winner: Fighter, points: number): Step {
  return stepOf(winner, 'lapse', 'A7', `lets ${count(points, 'point')} lapse`);
}

/** What there is to say of a `Shift` that did not go a whole yard in a straight line. `before` is between centers. */
function hindrance(one: Fighter, other: Fighter, shift: number, before: number): string {
  if (shift & Shift.Squeezed) return ', squeezing past a base (A14)';
  const length = Math.abs(distanceBetween(one, other) - before);
  if (length > 1 - Length.Hair) return '';
  return ` by ${yards(length)}, up to ${shift & Shift.MetTerrain ? 'terrain' : 'a base'}`;
}

function effectOf(
  winner: Fighter,
  loser: Fighter,
  purchase: Purchase,
  shift: number,
  before: number,
): string {
  const { name, facingX, facingY } = loser;
  const weapon = winner.kit.weapons[purchase.hand].name;
  const hindered = hindrance(winner, loser, shift, before);
  switch (purchase.rule) {
    case Rule.Step:
      return `moves ${purchase.variant === Stride.Away ? 'away from' : 'toward'} ${name}${hindered}`;
    case Rule.Push:
    case Rule.Bash:
      return `drives ${name} ${shift & Shift.Fell ? 'into terrain, where it drops prone' : `back${hindered}`}`;
    case Rule.ArmorGap:
      return "will ignore the armor's save with its next damage";
    case Rule.Parry: {
      const isLeft = facingX * (winner.y - loser.y) > facingY * (winner.x - loser.x);
      return `moves round to the ${isLeft ? 'left' : 'right'} of ${name}`;
    }
    case Rule.Shred:
      return `adds ${winner.kit.shredDice} to the next damage of its ${weapon}`;
    case Rule.Cleave:
      return `destroys the ${purchase.variant === Cleft.Armor ? 'Armor Points' : 'shield'} of ${name}`;
    case Rule.Cripple:
      return `drops ${name} prone`;
    case Rule.Prod:
      return `at one die fewer hits ${name} with its ${weapon}`;
    default:
      return `hits ${name} with its ${weapon}`;
  }
}

/** `shift` and `before` are for a purchase that moves someone. */
export function purchase(
  winner: Fighter,
  loser: Fighter,
  bought: Purchase,
  shift: number,
  before: number,
): Step {
  return bill(winner, bought, effectOf(winner, loser, bought, shift, before));
}

export function disarm(winner: Fighter, loser: Fighter, bought: Purchase, dropped: string): Step {
  return bill(winner, bought, `makes ${loser.name} drop its ${dropped}`);
}

function bill(winner: Fighter, { rule, index }: Purchase, effect: string): Step {
  const { name, label, rule: id } = OPTIONS[rule];
  return stepOf(
    winner,
    name,
    id,
    `buys ${label} for ${count(winner.kit.costs[index], 'point')}, and ${effect}`,
  );
}

export function recoil(winner: Fighter, loser: Fighter, shift: number, before: number): Step {
  const deed =
    shift & Shift.Moved ? `moves back${hindrance(winner, loser, shift, before)}` : 'has no room to move back';
  return stepOf(winner, 'move', 'S15', deed);
}

export function save(victim: Fighter, needed: number, byShield: boolean, saved: boolean): Step {
  const deed = `${saved ? 'makes' : 'fails'} its ${byShield ? 'shield' : 'armor'} save of ${needed}+`;
  return stepOf(victim, 'save', 'A8', deed);
}

/** `armorPoints` are those that the victim had before the set. */
export function damage(
  victim: Fighter,
  rolled: number,
  shredded: number,
  wounds: number,
  armorPoints: number,
): Step {
  const soaked = Math.max(0, rolled + shredded) - wounds;
  const pool = victim.armorPoints < armorPoints ? `, leaving ${victim.armorPoints}` : '';
  const terms = [
    { label: 'damage', value: rolled },
    { label: 'Shred', value: shredded, rule: 'S16' },
    { label: 'at least 0', value: Math.max(0, -rolled - shredded), rule: 'A8' },
    { label: `Armor Points${pool}`, value: 0 - soaked, rule: 'A8' },
  ];
  const isLeft = victim.wounds > 0 || victim.id === Id.Terrain;
  const deed = `takes ${count(wounds, 'wound')}, and ${isLeft ? `has ${Math.max(0, victim.wounds)} left` : 'is out'}`;
  return { ...stepOf(victim, 'damage', 'A8', deed), terms, total: wounds };
}

export function destroyed(piece: Fighter): Step {
  return stepOf(piece, 'destroyed', 'S2', 'is destroyed');
}
