// The wording of attacks, defenses and wounds.

import type { Step, Term } from '../../../engine/game.ts';
import { type ContestRoll, isCritical, isFumble, marginOf, succeeds } from '../base/rolls.ts';
import { Kind, type Move } from '../build/move.ts';
import { type Protection, woundAt } from '../build/protection.ts';
import { defenseLevel } from '../rules/guards.ts';
import { fullTarget, hitLevel, swingsWild } from '../rules/modifiers.ts';
import { hitsTorsoInstead } from '../rules/strike.ts';
import type { Fighter } from '../state/fighter.ts';
import { type Blow, type Defense, type Plan, Trigger } from '../state/plan.ts';
import { minus, plus, type Terms } from '../state/terms.ts';
import { nameOf, outcomeOf, placeName, stepOf } from './words.ts';

function termsOf(me: Fighter, blow: Blow): Term[] {
  const terms: Term[] = [];
  fullTarget(me, blow.move, hitLevel(me, blow, terms), terms);
  return terms;
}

function describeBlow(me: Fighter, { move, location, st }: Blow): string {
  const aimed = move.kind <= Kind.Shot || move.kind === Kind.Grapple;
  const at = swingsWild(me, move) ? ', wildly' : aimed ? ` at the ${placeName(location)}` : '';
  return `tries the ${move.label}${at}${st > 0 ? `, with ST ${st}` : ''}`;
}

export function narrateHitRoll(me: Fighter, blow: Blow, roll: number, total: number): Step {
  let result = outcomeOf(marginOf(roll, total));
  if (succeeds(roll, total))
    result = isCritical(roll, total) ? 'scores a critical, which allows no defense' : result;
  else if (hitsTorsoInstead(me, blow, roll, total)) result = 'misses by 1, so it goes to the torso';
  else
    result = isFumble(roll, total)
      ? 'fumbles'
      : `misses by ${roll - total > 0 ? roll - total : 'rolling 17'}`;
  return stepOf(me, 'attack', 'M3', `${describeBlow(me, blow)}, and ${result}`, {
    terms: termsOf(me, blow),
    total,
  });
}

export function narrateContestRoll(
  me: Fighter,
  blow: Blow,
  total: number,
  { margin, critical }: ContestRoll,
  lowered = 0,
): Step {
  const terms = termsOf(me, blow);
  minus(terms, 'both over 14', lowered, 'B1');
  const [kind, rule] = blow.move.kind === Kind.Feint ? ['feint', 'M26'] : ['attack', 'M11'];
  const result = critical ? 'scores a critical, which wins the contest' : outcomeOf(margin);
  return stepOf(me, kind, critical ? 'A20' : rule, `${describeBlow(me, blow)}, and ${result}`, {
    terms,
    total,
  });
}

export function narrateResistance(
  me: Fighter,
  total: number,
  { margin, critical }: ContestRoll,
  terms: Terms,
): Step {
  const result = critical ? 'succeeds critically, which wins the contest' : outcomeOf(margin);
  return stepOf(me, 'resistance', critical ? 'A20' : 'A8', `resists, and ${result}`, { terms, total });
}

const GUARDS = ['parries', 'parries with the off hand', 'parries bare-handed', 'blocks', 'dodges'];

export function narrateDefense(
  me: Fighter,
  defense: Defense,
  move: Move,
  feinted: number,
  roll: number,
): Step {
  const terms: Term[] = [];
  defenseLevel(me, defense, move, terms);
  minus(terms, 'feint', feinted, 'M27');
  minus(terms, 'countered', me.opening, me.foe.trigger >= Trigger.Miss ? 'M25' : 'M24');
  plus(terms, 'PD', defense.pd, 'M10');
  const total = defense.level - feinted - me.opening + defense.pd;
  const result = roll <= 4 ? 'succeeds critically' : outcomeOf(marginOf(roll, total));
  const text = `${GUARDS[defense.guard]}${defense.retreat ? ' and retreats' : ''}, and ${result}`;
  return stepOf(me, 'defense', roll <= 4 ? 'M7' : 'M8', text, { terms, total });
}

const HARMS = ['crushing', 'cutting', 'impaling'];

export function narrateWound(
  me: Fighter,
  protection: Protection,
  damage: number,
  dr: number,
  total: number,
): Step {
  const terms: Term[] = [{ label: `${HARMS[protection.harm]} damage`, value: damage, rule: 'B4' }];
  const through = damage + minus(terms, dr > damage ? `of DR ${dr}` : 'DR', Math.min(dr, damage), 'B4');
  const multiplied = woundAt(protection, damage, dr);
  plus(terms, `times ${protection.halves / 2}`, multiplied - through, 'B4');
  minus(terms, 'more than the location can take', multiplied - total, 'B6');
  const text = `is hit in the ${placeName(protection.location)}, loses ${total} HP, and has ${me.hp} left`;
  return stepOf(me, 'damage', 'B4', text, { terms, total });
}

/** Indexed by `Trigger`. */
const TRIGGERS = [
  ['M20', 'defense'],
  ['M8', 'critical defense'],
  ['A20', 'critical resistance'],
  ['M24', 'contest'],
  ['M24', 'feint'],
  ['M25', 'miss'],
  ['M25', 'fumble'],
];

export function narrateCounter(me: Fighter, { byWaiting }: Plan): Step {
  const [rule, what] = TRIGGERS[me.trigger];
  const cause = me.trigger >= Trigger.Feint ? `${nameOf(me.foe)}'s ${what}` : `after the ${what}`;
  const payment = byWaiting ? 'the waiting action (M35)' : 'a Combination use (M23)';
  return stepOf(me, 'counter', rule, `counters ${cause}, and spends ${payment}`);
}
