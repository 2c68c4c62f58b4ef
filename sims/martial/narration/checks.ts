// The wording of rolls that only pass or fail, and of contests that are no attack.

import type { Step } from '../../../engine/game.ts';
import type { ContestRoll } from '../base/rolls.ts';
import type { Fighter } from '../state/fighter.ts';
import type { Check, Struggle } from '../state/narrator.ts';
import type { Terms } from '../state/terms.ts';
import { outcomeOf, stepOf } from './words.ts';

/** The rule, what is rolled against, and how success and failure read. */
const CHECKS: Readonly<Record<Check, readonly string[]>> = {
  passive: ['M9', 'PD', 'is saved by passive defense', 'is not saved by passive defense'],
  woundLimb: ['M12', 'skill', 'turns the parry on the bare limb', 'does not hurt the bare limb'],
  feinted: ['M31', 'Will', 'is not drawn by the feint', 'is drawn by the feint, and wastes a Guard use'],
  concentration: ['M37', 'Will', 'keeps concentrating', 'loses concentration'],
  focus: ['A12', 'Will', 'brings the concentration to bear', 'gets nothing from the concentration'],
  combination: [
    'A4',
    'level',
    'begins the whole Combination',
    'manages only the first move of the Combination',
  ],
  keepHold: ['M48', 'ST', 'keeps the hold', 'cannot keep the hold'],
  bearHolder: ['M49', 'ST', 'keeps the holder in place', 'goes down with the holder'],
  keepHeld: ['M50', 'ST', 'keeps hold of the foe', 'cannot keep hold of the foe'],
  bearHeld: ['M51', 'ST', 'keeps the foe in place', 'goes down with the foe'],
  land: ['A14', 'DX', 'comes down on their feet', 'comes down badly'],
  death: ['B5', 'HT', 'survives a death roll', 'fails a death roll, and dies'],
  conscious: ['B5', 'HT, with Strong or Weak Will', 'stays conscious', 'passes out'],
  recover: ['B5', 'HT', 'recovers from stun', 'stays stunned'],
  knockout: ['B5', 'HT', 'is not knocked out', 'is knocked out'],
  majorWound: ['B5', 'HT', 'stays up after a major wound', 'cannot stay up after a major wound'],
  knockback: ['B5', 'DX', 'stays up after the knockback', 'cannot stay up after the knockback'],
  missedKick: ['B4', 'DX', 'stays up after the miss', 'cannot stay up after the miss'],
  trip: ['B8', 'DX', 'trips, but stays up', 'trips'],
  hardTarget: ['B4', 'HT', 'strikes hard armor unhurt', 'is hurt by striking hard armor'],
  thrown: ['B9', 'HT', 'takes the throw well', 'takes the throw badly'],
  shedShield: ['B9', 'DX', 'gets the arm out of the shield', 'cannot get the arm out of the shield'],
  unstick: ['B10', 'ST', 'frees the weapon', 'cannot free the weapon'],
};

export function narrateCheck(me: Fighter, check: Check, total: number, passed: boolean, terms: Terms): Step {
  const [rule, label, success, failure] = CHECKS[check];
  const kind = check === 'passive' ? 'defense' : 'check';
  return stepOf(me, kind, rule, passed ? success : failure, {
    terms: terms ?? [{ label, value: total }],
    total,
  });
}

const STRUGGLES: Readonly<Record<Struggle, string>> = {
  breakFree: 'tries to break free',
  holdOn: 'tries to hold on',
  slam: 'drives into the foe',
  brace: 'braces against the slam',
  sweep: "tries to take the foe's legs",
};

export function narrateStruggle(
  me: Fighter,
  what: Struggle,
  total: number,
  { margin, critical }: ContestRoll,
  terms: Terms,
): Step {
  const result = critical ? 'succeeds critically, which wins the contest' : outcomeOf(margin);
  return stepOf(me, 'contest', critical ? 'A20' : 'B9', `${STRUGGLES[what]}, and ${result}`, {
    terms,
    total,
  });
}
