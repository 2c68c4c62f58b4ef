import type { Step, Term } from '../../engine/game.ts';
import type { Way } from './field/walker.ts';
import type { Fighter } from './fighter.ts';
import { Held } from './kit.ts';
import { OPTIONS, Rule } from './options.ts';
import { Id } from './setup.ts';

// The wording of a replay. It is kept out of the rules, so that they stay small enough to be inlined.

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** By `Way`. */
const WAYS = ['toward', 'away from', 'toward', 'round', 'wide of'];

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

export function pickUp(actor: Fighter): Step {
  return stepOf(actor, 'pick_up', 'S14', 'picks up a weapon');
}

export function move(actor: Fighter, target: Fighter, way: Way, yards: number): Step {
  const course = `${count(Math.round(yards * 10) / 10, 'yard')} ${WAYS[way]}`;
  return stepOf(
    actor,
    'move',
    'A5',
    `moves ${course} ${target.name}${actor.engaged ? ', and is engaged' : ''}`,
  );
}

export function edge(actor: Fighter, target: Fighter): Step {
  const end = actor.engaged ? 'and is engaged' : 'and has terrain in reach';
  return stepOf(actor, 'edge', 'A5', `edges toward ${target.name}, which takes no action, ${end}`);
}

export function attack(actor: Fighter, target: Fighter): Step {
  if (target.id === Id.Terrain)
    return stepOf(actor, 'attack', 'S2', 'attacks the terrain, whose result is 0');
  const yards = actor.yards[target.id];
  return stepOf(
    actor,
    'attack',
    'S1',
    `attacks ${target.name} ${yards ? `within ${count(yards, 'yard')}` : 'base to base'}`,
  );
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

function effectOf(rule: Rule, winner: Fighter, { name, kit }: Fighter, hand: number, choice: number): string {
  const weapon = winner.kit.weapons[hand].name;
  switch (rule) {
    case Rule.Step:
      return `moves ${choice ? 'away from' : 'toward'} ${name}`;
    case Rule.Push:
      return `drives ${name} back`;
    case Rule.ArmorGap:
      return "will ignore the armor's save with its next damage";
    case Rule.Parry:
      return `moves round to the side of ${name}`;
    case Rule.Disarm:
      return `makes ${name} drop ${kit.held === Held.Nothing ? 'its weapon' : 'one of its weapons'}`;
    case Rule.Shred:
      return `adds ${winner.kit.shredDice} to the next damage of its ${weapon}`;
    case Rule.Bash:
      return `drives ${name} ${choice ? 'into terrain, where it drops prone' : 'back'}`;
    case Rule.Cleave:
      return `destroys the ${choice ? 'Armor Points' : 'shield'} of ${name}`;
    case Rule.Cripple:
      return `drops ${name} prone`;
    default:
      return `hits ${name} with its ${weapon}`;
  }
}

export function purchase(winner: Fighter, target: Fighter, rule: Rule, hand: number, choice: number): Step {
  const { name, label, rule: id } = OPTIONS[rule];
  const cost = count(winner.kit.costs[hand * Rule.Count + rule], 'point');
  const effect = effectOf(rule, winner, target, hand, choice);
  return stepOf(winner, name, id, `buys ${label} for ${cost}, and ${effect}`);
}

export function recoil(winner: Fighter): Step {
  return stepOf(winner, 'move', 'S15', 'moves back');
}

export function save(victim: Fighter, needed: number, byShield: boolean, saved: boolean): Step {
  const deed = `${saved ? 'makes' : 'fails'} its ${byShield ? 'shield' : 'armor'} save of ${needed}+`;
  return stepOf(victim, 'save', 'A8', deed);
}

export function damage(victim: Fighter, rolled: number, shredded: number, soaked: number): Step {
  const wounds = Math.max(0, rolled + shredded) - soaked;
  const terms = [
    { label: 'damage', value: rolled },
    { label: 'Shred', value: shredded, rule: 'S16' },
    { label: 'at least 0', value: Math.max(0, -rolled - shredded), rule: 'A8' },
    { label: 'Armor Points', value: 0 - soaked, rule: 'A8' },
  ];
  const end = victim.id === Id.Terrain ? 'is destroyed' : 'is out';
  const deed = `takes ${count(wounds, 'wound')}, and ${victim.wounds > 0 ? `has ${victim.wounds} left` : end}`;
  return { ...stepOf(victim, 'damage', 'A8', deed), terms, total: wounds };
}
