// What a tactic's conditions may ask about.
import type { Fact, Facts } from '../../../engine/game.ts';
import { Limb, LOCATION_NAMES, Location } from '../base/body.ts';
import { Kind, type Move } from '../build/move.ts';
import { feintEffect } from '../rules/feint.ts';
import { guardLevel, highestGuard, passiveDefense, usesLeft } from '../rules/guards.ts';
import { focusTurnsOf, hasShield, isInHand, isReady, mainWeapon } from '../rules/hands.ts';
import { hitTarget, moveLevel } from '../rules/modifiers.ts';
import { moveOf } from '../rules/movement.ts';
import { isUsable, reaches } from '../rules/reach.ts';
import { ammoLeft } from '../rules/weapons.ts';
import { type Fighter, isOnFeet, postureOf } from '../state/fighter.ts';
import { Guard, Trigger } from '../state/plan.ts';
import { Gear, POSTURES, postureIndex, Spent, Status } from '../state/status.ts';

type Read<Value> = (me: Fighter) => Value;

const flag = (about: string, read: Read<boolean>): Fact<Fighter> => ({ about, flag: read });
const number = (about: string, read: Read<number>): Fact<Fighter> => ({ about, number: read });
const status = (about: string, bits: Status): Fact<Fighter> => flag(about, (me) => (me.status & bits) !== 0);

/** The first attack of the weapon in hand, or else the first bare-handed move. */
function usualMove(me: Fighter): Move {
  const weapon = mainWeapon(me);
  return isInHand(me, weapon) ? weapon.attacks[0] : (me.profile.moves.find((move) => !move.weapon) as Move);
}

function defenseOf(me: Fighter): number {
  const move = usualMove(me.foe);
  const guard = highestGuard(me, move, Location.Torso, -1);
  return (guard === Guard.None ? 0 : guardLevel(me, guard, move)) + passiveDefense(me, move, Location.Torso);
}

function isInReach(me: Fighter): boolean {
  const weapon = mainWeapon(me);
  const moves = isInHand(me, weapon) ? weapon.attacks : me.profile.moves;
  return moves.some(
    (move) => move.kind <= Kind.Shot && isUsable(me, move) && reaches(me, move, Location.Torso),
  );
}

/** Each can be asked of the foe too, as `foe.hp`. */
export const FIGHTER_FACTS: Facts<Fighter> = {
  hp: number('Hit points left.', (me) => me.hp),
  health: number('Hit points left, in percent.', (me) => (100 * me.hp) / me.profile.hp),
  shock: number('The penalty from recent injury.', (me) => me.shock),
  st: number('ST.', (me) => me.profile.st),
  move: number('Move, halved at 3 HP or less.', moveOf),
  dr: number('DR of the torso, against crushing.', (me) => me.profile.protections[0].dr),
  skill: number('The target number of its first attack, at the torso.', (me) =>
    hitTarget(me, usualMove(me), moveLevel(me, usualMove(me), undefined)),
  ),
  defense: number("Its highest defense left against the other's first attack, with PD.", defenseOf),
  reach: number('The longest reach or range of its first attack.', (me) => usualMove(me).most),
  room: number('Hexes between its back and a wall.', (me) => me.room),
  parries: number(
    'Parries left with its weapons.',
    (me) => usesLeft(me, Guard.Parry) + usesLeft(me, Guard.OffParry),
  ),
  blocks: number('Blocks left.', (me) => usesLeft(me, Guard.Block)),
  combinations: number('Combination uses left.', (me) => me.combinations),
  feint: number('The feint effect that it has to spend.', feintEffect),
  aim: number('Sub-turns that it has aimed, up to 4.', (me) => focusTurnsOf(me, Gear.Aiming)),
  focus: number('Sub-turns that it has concentrated.', (me) => focusTurnsOf(me, Gear.Concentrating)),
  ammo: number('Shots left with the weapon in hand.', (me) => {
    const weapon = mainWeapon(me);
    return isInHand(me, weapon) && weapon.attacks.some(({ kind }) => kind === Kind.Shot)
      ? ammoLeft(me, weapon)
      : 0;
  }),
  posture: { about: 'Its posture.', words: POSTURES, word: (me) => postureIndex(postureOf(me)) },
  down: flag('It is not on its feet.', (me) => !isOnFeet(me)),
  shield: flag('It has a shield on its arm.', hasShield),
  armed: flag('Its main weapon is in its hand.', (me) => isInHand(me, mainWeapon(me))),
  ready: flag('Its main weapon is ready.', (me) => isReady(me, mainWeapon(me))),
  in_reach: flag('It could attack with no step.', isInReach),
  lame: flag('A leg is crippled.', (me) => (me.gear & Limb.Legs) !== 0),
  retreated: flag('It has retreated this round.', (me) => (me.spent & Spent.Retreat) !== 0),
  stunned: status('It is stunned.', Status.Stunned),
  held: status('The other holds it.', Status.Held),
  holding: status('It holds the other.', Status.Holding),
  held_by_throat: flag('The other holds its throat.', (me) => (me.gear & Gear.HeldThroat) !== 0),
  pinned: status('It is pinned.', Status.Pinned),
  all_out: status('It has made an all-out attack, and has no active defense.', Status.AllOutAttack),
  guarding: status('It is in all-out defense.', Status.AllOutDefense),
  waiting: status('It is waiting.', Status.Waiting),
  waited: status('Its last wait came to nothing.', Status.Waited),
};

function ofFoe(fact: Fact<Fighter>): Fact<Fighter> {
  if ('flag' in fact) return flag(fact.about, (me) => fact.flag(me.foe));
  if ('number' in fact) return number(fact.about, (me) => fact.number(me.foe));
  return 'word' in fact ? { ...fact, word: (me) => fact.word(me.foe) } : fact;
}

export const ACTION_FACTS: Facts<Fighter> = {
  distance: number('Hexes between the fighters; 0 is close combat.', (me) => me.field.distance),
  round: number('The round, from 1.', (me) => me.field.round),
  ...FIGHTER_FACTS,
  ...Object.fromEntries(Object.entries(FIGHTER_FACTS).map(([name, fact]) => [`foe.${name}`, ofFoe(fact)])),
};

const threatOf = (me: Fighter): Move => me.foe.profile.moves[me.threat >> 4];

export const DEFENSE_FACTS: Facts<Fighter> = {
  ...ACTION_FACTS,
  'attack.at': { about: 'Where the attack is going.', words: LOCATION_NAMES, word: (me) => me.threat & 15 },
  'attack.ranged': flag('It is thrown or shot.', (me) => threatOf(me).kind === Kind.Shot),
  'attack.swung': flag('It is a swung weapon.', (me) => threatOf(me).swung),
  'attack.unarmed': flag('It is bare-handed.', (me) => !threatOf(me).weapon),
  'attack.counter': flag('It is a counter.', (me) => me.exposure !== 0),
};

export const COUNTER_FACTS: Facts<Fighter> = {
  ...ACTION_FACTS,
  trigger: {
    about: 'What offers the counter.',
    words: ['defense', 'critical', 'contest', 'feint', 'miss', 'fumble'],
    // Both kinds of critical go by the one word.
    word: ({ trigger }) => (trigger >= Trigger.CriticalContest ? trigger - 1 : trigger),
  },
  margin: number('The margin that offers it.', (me) => me.margin),
};

export const HOLD_FACTS: Facts<Fighter> = {
  ...ACTION_FACTS,
  'hold.target': number('What it would roll against to keep the hold.', (me) => me.holdTarget),
  'hold.shaken': {
    about: 'Who is being knocked back or down.',
    words: ['nobody', 'holder', 'foe'],
    word: (me) => me.shaken,
  },
};

const LEARNED_OF_BOTH = [
  'shock',
  'feint',
  'posture',
  'ready',
  'armed',
  'shield',
  'lame',
  'stunned',
  'held',
  'holding',
  'all_out',
  'guarding',
  'waiting',
  'aim',
  'combinations',
  'retreated',
];

/** What `best` tells situations apart by, besides both fighters' health and the situation's own key. */
export const LEARNED_FROM: readonly string[] = [
  'distance',
  'waited',
  ...LEARNED_OF_BOTH,
  ...LEARNED_OF_BOTH.map((name) => `foe.${name}`),
];
