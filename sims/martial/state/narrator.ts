// What the rules tell a replay. The words are in narration/, which depends on the rules and not the other way round.

import type { ContestRoll } from '../base/rolls.ts';
import type { Move } from '../build/move.ts';
import type { Protection } from '../build/protection.ts';
import type { Blow, Defense, Plan } from './plan.ts';
import type { Terms } from './terms.ts';

/** A step with no target number. Its wording is in narration/events.ts. */
export type EventName =
  | 'movesFirst'
  | 'starts'
  | 'startsHurt'
  | 'moves'
  | 'changesPosture'
  | 'covers'
  | 'passes'
  | 'outOfReach'
  | 'cannotTry'
  | 'dazed'
  | 'turnsRound'
  | 'allOutAttack'
  | 'allOutDefense'
  | 'waits'
  | 'waitingAction'
  | 'stopsWaiting'
  | 'aims'
  | 'concentrates'
  | 'losesFocus'
  | 'interrupts'
  | 'feintEffect'
  | 'randomLocation'
  | 'readies'
  | 'readying'
  | 'regrips'
  | 'draws'
  | 'unreadied'
  | 'wastes'
  | 'drops'
  | 'breaks'
  | 'sticks'
  | 'spent'
  | 'outweighed'
  | 'shieldSlips'
  | 'criticalHit'
  | 'criticalHeadHit'
  | 'criticalMiss'
  | 'hitsSelf'
  | 'weaponFlies'
  | 'weaponTurns'
  | 'offBalance'
  | 'exposed'
  | 'stumbles'
  | 'armorDivided'
  | 'injured'
  | 'stunned'
  | 'falls'
  | 'knockedBack'
  | 'crippled'
  | 'numb'
  | 'limbRecovers'
  | 'losesEye'
  | 'blinded'
  | 'knockedOut'
  | 'dies'
  | 'pinnedOut'
  | 'gasps'
  | 'suffocates'
  | 'holds'
  | 'holdsWithBoth'
  | 'letsGo'
  | 'grabsAir'
  | 'holdEnds'
  | 'lifted'
  | 'followsDown'
  | 'pins';

/** A roll that only passes or fails. Its wording is in narration/checks.ts. */
export type Check =
  | 'passive'
  | 'woundLimb'
  | 'feinted'
  | 'concentration'
  | 'focus'
  | 'combination'
  | 'keepHold'
  | 'bearHolder'
  | 'keepHeld'
  | 'bearHeld'
  | 'land'
  | 'death'
  | 'conscious'
  | 'recover'
  | 'knockout'
  | 'majorWound'
  | 'knockback'
  | 'missedKick'
  | 'trip'
  | 'hardTarget'
  | 'thrown'
  | 'shedShield'
  | 'unstick';

/** One side's roll in a contest that is no attack. */
export type Struggle = 'breakFree' | 'holdOn' | 'slam' | 'brace' | 'sweep';

/** One fighter's. `target` is the number that was rolled against, and `terms` are what it is the sum of. */
export interface Narrator {
  tell(event: EventName, detail?: number | string): void;
  check(check: Check, target: number, passed: boolean, terms: Terms): void;
  struggle(what: Struggle, target: number, result: ContestRoll, terms: Terms): void;
  hitRoll(blow: Blow, roll: number, target: number): void;
  contestRoll(blow: Blow, target: number, result: ContestRoll, lowered: number): void;
  resistance(target: number, result: ContestRoll, terms: Terms): void;
  defense(defense: Defense, move: Move, feinted: number, roll: number): void;
  wound(protection: Protection, damage: number, dr: number, injury: number): void;
  counter(plan: Plan): void;
}
