// B8: the critical hit tables.

import { BODY, isOnHead, Limb, type Location } from '../base/body.ts';
import { Harm, type Protection } from '../build/protection.ts';
import type { Fighter } from '../state/fighter.ts';
import { addStatus } from '../state/fighter.ts';
import { Status } from '../state/status.ts';
import { mainWeapon } from './hands.ts';
import { knockDown } from './holds.ts';
import { blind, cripple, disable, putOut, stun } from './injury.ts';
import { drop } from './weapons.ts';

export interface Critical {
  readonly text: string;
  /** Multiplies the rolled damage. */
  readonly times: number;
  readonly ignoresArmor: boolean;
  /** In place of the damage roll, this many HP. */
  readonly injury: number;
  /** What follows the damage, to the one who was hit. */
  readonly effect: ((me: Fighter, limb: Limb) => void) | undefined;
}

function row(text: string, more: Partial<Critical> = {}): Critical {
  return { text, times: 1, ignoresArmor: false, injury: 0, effect: undefined, ...more };
}

const NORMAL = row('normal damage');
const DOUBLE = row('double damage', { times: 2 });
const TRIPLE = row('triple damage', { times: 3 });
const PIERCING = row('it ignores armor', { ignoresArmor: true });
const KNOCKOUT = row('a knockout', { effect: (me) => putOut(me, 'knockedOut') });
const STUNNING = row('it stuns', { effect: (me) => stun(me) });
const DISARMING = row('the weapon is dropped', { effect: (me) => drop(me, mainWeapon(me)) });
const NUMBING = row('the limb is useless for 6 turns', {
  effect: (me, limb) => disable(me, limb, 7) && knockDown(me),
});
const CRIPPLING = row('the limb is crippled', { effect: (me, limb) => cripple(me, limb) && knockDown(me) });
const DEATH = row('death', { effect: (me) => putOut(me, 'dies') });
const BLINDING = row('blindness', { effect: (me) => blind(me, 2) });
const ONE_EYE = row('an eye is lost', { effect: (me) => blind(me, 1) });
const DAZING = row('the foe may only defend next turn', {
  effect: (me) => {
    addStatus(me, Status.Dazed);
  },
});
const GRAZES = [row('a graze of 1 HP', { injury: 1 }), row('a graze of 2 HP', { injury: 2 })];

function bodyRow(roll: number, location: Location): Critical {
  const onLimb = BODY[location].limb !== Limb.None;
  if (roll === 3 || roll === 18) return onLimb ? TRIPLE : KNOCKOUT;
  if (roll === 4 || roll === 13) return PIERCING;
  if (roll === 5 || roll === 17) return TRIPLE;
  if (roll === 6 || roll === 16) return DOUBLE;
  if (roll === 7) return STUNNING;
  if (roll === 15) return DISARMING;
  if (onLimb && (roll === 8 || roll === 12)) return NUMBING;
  return onLimb && roll === 14 ? CRIPPLING : NORMAL;
}

function headRow(roll: number, harm: Harm): Critical {
  if (roll <= 8) return [DEATH, KNOCKOUT, KNOCKOUT, BLINDING, ONE_EYE, DAZING][roll - 3];
  if (roll >= 14) return roll === 14 ? DISARMING : STUNNING;
  // Deafness, the other result of 12 and 13, does nothing in a duel.
  return roll >= 12 && harm !== Harm.Crushing ? GRAZES[roll - 12] : NORMAL;
}

/** M3. */
export function rollCritical(me: Fighter, { location, harm }: Protection): Critical {
  const roll = me.dice.roll3d6();
  const critical = isOnHead(location) ? headRow(roll, harm) : bodyRow(roll, location);
  me.narrator?.tell(isOnHead(location) ? 'criticalHeadHit' : 'criticalHit', critical.text);
  return critical;
}
