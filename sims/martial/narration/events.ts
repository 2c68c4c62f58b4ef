// The wording of steps that have no target number.

import type { Step } from '../../../engine/game.ts';
import { Limb, ZONES } from '../base/body.ts';
import type { Fighter } from '../state/fighter.ts';
import type { EventName } from '../state/narrator.ts';
import { Benefit } from '../state/plan.ts';
import { hexes, nameOf, placeName, stepOf } from './words.ts';

type Wording = readonly [kind: string, rule: string, say: (detail: never, me: Fighter) => string];

const POSTURE_VERBS = ['stands', 'crouches', 'kneels', 'sits', 'gets on all fours', 'lies down'];
const BENEFITS = ['', 'to hit', 'for damage', 'for two attacks', 'to feint and attack'];
const limbName = (limb: number): string =>
  limb === Limb.Legs ? 'leg' : limb === Limb.OffArm ? 'off arm' : 'weapon arm';
const turns = (count: number): string => `${count} ${count === 1 ? 'sub-turn' : 'sub-turns'}`;

const EVENTS = {
  movesFirst: ['order', 'A2', (distance: number) => `moves first, at a distance of ${hexes(distance)}`],
  starts: ['start', 'A1', (state: string) => `starts ${state}`],
  startsHurt: ['start', 'A1', (lost: number, me) => `starts with ${lost} HP lost, and ${me.hp} left`],
  moves: [
    'move',
    'B3',
    (by: number, me) =>
      `moves ${hexes(Math.abs(by))} ${by > 0 ? 'in' : 'back'}, to distance ${me.field.distance || 'C'}`,
  ],
  changesPosture: ['posture', 'B7', (posture: number) => POSTURE_VERBS[posture]],
  covers: ['cover', 'M44', (zone: number) => `covers the ${ZONES[zone]}`],
  passes: ['pass', 'B3', () => 'does nothing more'],
  outOfReach: ['pass', 'B3', (move: string) => `can no longer make the ${move}`],
  cannotTry: ['pass', 'B1', (move: string) => `cannot try ${move}, as the target number is under 3`],
  dazed: ['pass', 'B8', () => 'is dazed, and may only defend'],
  turnsRound: ['move', 'A1', () => 'turns to face the foe'],
  allOutAttack: ['all_out', 'M40', (benefit: number) => `goes all-out, ${BENEFITS[benefit]}`],
  allOutDefense: [
    'all_out',
    'M43',
    (benefit: number) =>
      `defends all-out, for ${benefit === Benefit.Double ? 'a second defense' : 'a bonus'}`,
  ],
  waits: ['wait', 'M33', () => 'waits'],
  waitingAction: ['wait', 'M33', () => 'takes the waiting action'],
  stopsWaiting: ['wait', 'M34', () => 'is no longer waiting'],
  aims: ['aim', 'M16', (count: number) => `has aimed for ${turns(count)}${count === 4 ? ' or more' : ''}`],
  concentrates: ['concentrate', 'M36', (count: number) => `has concentrated for ${turns(count)}`],
  losesFocus: ['concentrate', 'M37', () => 'breaks off concentrating'],
  interrupts: ['interrupt', 'M22', () => 'interrupts the Combination'],
  feintEffect: ['feint', 'M26', (effect: number) => `gains a feint effect of ${effect}`],
  randomLocation: [
    'location',
    'B6',
    (location: number) => `'s wild swing goes for the ${placeName(location)}`,
  ],

  readies: ['ready', 'B3', (what: string) => `has the ${what} ready`],
  readying: ['ready', 'B3', (what: string) => `is getting the ${what} ready`],
  regrips: ['ready', 'B3', (reach: number) => `changes grip, to reach ${reach || 'C'}`],
  draws: ['ready', 'B3', (what: string) => `draws the ${what}`],
  unreadied: ['weapon', 'B3', (what: string) => `'s ${what} is jolted, and needs a Ready`],
  wastes: ['feint', 'M31', (guard: string) => `has one ${guard} fewer against the follow-up`],
  drops: ['weapon', 'B3', (what: string) => `drops the ${what}`],
  breaks: ['weapon', 'B2', (what: string) => `'s ${what} breaks`],
  sticks: ['weapon', 'B10', (what: string) => `'s ${what} sticks in the wound`],
  spent: ['weapon', 'M14', (what: string) => `has no more shots with the ${what}`],
  outweighed: [
    'weapon',
    'B2',
    (chance: number) => `has parried three times the weight: ${chance} or less breaks it`,
  ],
  shieldSlips: ['fumble', 'B2', () => "'s shield is unready"],

  criticalHit: ['critical', 'B8', (row: string) => `rolls on the critical hit table: ${row}`],
  criticalHeadHit: ['critical', 'B8', (row: string) => `rolls on the critical head hit table: ${row}`],
  criticalMiss: ['fumble', 'B8', () => 'rolls on the critical miss table'],
  hitsSelf: ['fumble', 'B8', (location: number) => `'s blow falls on their own ${placeName(location)}`],
  weaponFlies: ['fumble', 'B8', (yards: number) => `'s weapon flies ${hexes(yards)}`],
  weaponTurns: ['fumble', 'B8', (what: string) => `'s ${what} turns in the hand, and needs one more Ready`],
  offBalance: ['fumble', 'B8', () => 'is off balance'],
  exposed: ['fumble', 'B8', () => 'is off balance, and wide open to feints'],
  stumbles: ['fumble', 'B8', () => 'stumbles, and ends with their back to the foe'],

  armorDivided: ['armor', 'B4', (how: string) => `'s DR ${how}`],
  injured: ['damage', 'B5', (injury: number, me) => `loses ${injury} HP, and has ${me.hp} left`],
  stunned: ['stun', 'B5', () => 'is stunned'],
  falls: ['fall', 'B5', () => 'falls'],
  knockedBack: ['knockback', 'B5', (count: number) => `is knocked back ${hexes(count)}`],
  crippled: ['cripple', 'B6', (limb: number) => `'s ${limbName(limb)} is crippled`],
  numb: ['cripple', 'B8', (limb: number) => `'s ${limbName(limb)} goes numb`],
  limbRecovers: ['cripple', 'B8', (limb: number) => `has the use of the ${limbName(limb)} again`],
  losesEye: ['cripple', 'B6', () => 'loses an eye'],
  blinded: ['cripple', 'B8', () => 'is blind'],
  knockedOut: ['out', 'A17', () => 'is knocked out'],
  dies: ['out', 'A17', () => 'dies'],
  pinnedOut: ['out', 'A17', () => 'has been pinned too long, and loses'],
  gasps: ['choke', 'B9', (lost: number, me) => `has gone without air for ${turns(lost)} of ${me.profile.st}`],
  suffocates: ['out', 'B9', () => 'passes out for want of air'],

  holds: [
    'hold',
    'M46',
    (location: number, me) => `holds ${nameOf(me.foe)} by the ${placeName(location)}, one-handed`,
  ],
  holdsWithBoth: [
    'hold',
    'M46',
    (location: number, me) => `holds ${nameOf(me.foe)} by the ${placeName(location)}`,
  ],
  letsGo: ['hold', 'M46', () => 'lets go'],
  grabsAir: ['hold', 'A19', () => 'finds nothing to hold'],
  holdEnds: ['hold', 'M46', () => "'s hold is broken"],
  lifted: ['hold', 'A14', () => 'is borne up by the hold, and is airborne'],
  followsDown: ['posture', 'M55', () => 'kneels to keep the hold'],
  pins: ['hold', 'B9', (_: unknown, me) => `pins ${nameOf(me.foe)}`],
} as const satisfies Record<EventName, Wording>;

export function narrateEvent(me: Fighter, event: EventName, detail?: number | string): Step {
  const [kind, rule, say]: Wording = EVENTS[event];
  return stepOf(me, kind, rule, say(detail as never, me));
}
