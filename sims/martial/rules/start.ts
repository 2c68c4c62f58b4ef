// The state that a scenario has a fighter start in.

import { LOCATION_NAMES } from '../base/body.ts';
import { addStatus, type Fighter, setPosture } from '../state/fighter.ts';
import { POSTURES, Status } from '../state/status.ts';
import { bareHands } from './hands.ts';
import { followDown, takeHold } from './holds.ts';
import { weaken } from './injury.ts';
import { drop, unready, unreadyUnbalanced } from './weapons.ts';

export function takeStartingState(me: Fighter): void {
  const { weapon, entry } = me.profile;
  const { hp_lost, stunned, posture, back_turned, unready: sheathed, disarmed } = entry.start ?? {};
  if (hp_lost) {
    me.hp -= hp_lost;
    weaken(me);
    me.narrator?.tell('startsHurt', hp_lost);
  }
  if (posture && posture !== 'standing') setPosture(me, POSTURES.indexOf(posture));
  if (stunned) addStatus(me, Status.Stunned);
  if (back_turned) addStatus(me, Status.BackTurned);
  if (weapon && sheathed) unready(me, weapon, Math.max(1, weapon.parries ? 1 : weapon.attacks[0].ready));
  const words = [
    stunned && 'stunned',
    posture !== 'standing' && posture,
    back_turned && 'with their back turned',
  ];
  for (const state of [...words, sheathed && `with the ${weapon?.name} unready`])
    if (state) me.narrator?.tell('starts', state);
  if (disarmed) drop(me, weapon);
  if (stunned || posture === 'lying') unreadyUnbalanced(me);
}

/** Call once both fighters are in their starting states. Of two who hold each other's arms, the first has its way. */
export function takeStartingHold(me: Fighter): void {
  const holding = me.profile.entry.start?.holding;
  if (!holding || bareHands(me) === 0) return;
  takeHold(me, LOCATION_NAMES.indexOf(holding), 2);
  followDown(me);
}
