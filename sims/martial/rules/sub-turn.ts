// The order of play within one fighter's sub-turn.

import type { Fighter } from '../state/fighter.ts';
import { addStatus, hasStatus, removeStatus } from '../state/fighter.ts';
import { Status } from '../state/status.ts';
import { Defeat } from '../ways.ts';
import { perform } from './action.ts';
import { passes } from './checks.ts';
import { ageFeint } from './feint.ts';
import { shieldPd } from './hands.ts';
import { comeDown } from './holds.ts';
import { defeat, putOut } from './injury.ts';
import { performWatched } from './waiting.ts';

function recoverLimbs(me: Fighter): void {
  for (let place = 0; place < me.numbFor.length; place++) {
    if (me.numbFor[place] === 0 || --me.numbFor[place] > 0) continue;
    me.gear &= ~(1 << place);
    me.narrator?.tell('limbRecovers', 1 << place);
  }
}

/** Ends all-out actions (A9), waiting (M34) and lost balance (B8), and does what else is seldom due. */
function lapse(me: Fighter): void {
  const { status } = me;
  removeStatus(me, Status.Lapsing);
  if (status & Status.Waiting) addStatus(me, Status.Waited);
  if (status & Status.Impaired) recoverLimbs(me);
  if (status & Status.Choked) {
    me.hasRareState = true;
    removeStatus(me, Status.Choked);
    me.fatigue++;
    me.narrator?.tell('gasps', me.fatigue);
    if (me.fatigue >= me.profile.st) putOut(me, 'suffocates');
  }
  if (!me.out) comeDown(me);
}

/** B5: Strong or Weak Will, which is Will less IQ, goes on this roll. */
function staysConscious(me: Fighter): boolean {
  return passes(me, 'conscious', me.profile.ht + me.profile.strongWill);
}

function comeRound(me: Fighter): boolean {
  // M46: one who is held cannot turn, and so attacks without looking (M5).
  if ((me.status & (Status.BackTurned | Status.Held)) === Status.BackTurned) {
    removeStatus(me, Status.BackTurned);
    me.narrator?.tell('turnsRound');
  }
  if (!hasStatus(me, Status.Dazed)) return true;
  removeStatus(me, Status.Dazed);
  me.narrator?.tell('dazed');
  return false;
}

/** Gives whether the fighter may act. */
function upkeep(me: Fighter): boolean {
  if (hasStatus(me, Status.RareUpkeep)) lapse(me);
  if ((me.status & (Status.Failing | Status.Out)) === Status.Failing && !staysConscious(me))
    defeat(me, Defeat.PassedOut);
  if (me.out) return false;
  if (hasStatus(me, Status.Stunned)) {
    if (!passes(me, 'recover', me.profile.ht)) {
      removeStatus(me, Status.Dazed);
      return false;
    }
    removeStatus(me, Status.Stunned);
  }
  return !hasStatus(me, Status.BackTurned | Status.Dazed) || comeRound(me);
}

/** `parried`: the parry that allows a throw came before this sub-turn. */
function expire(me: Fighter, parried: number): void {
  me.status &= ~(Status.Waited | parried);
  if (hasStatus(me, Status.Feinting)) ageFeint(me);
  if (hasStatus(me, Status.Close) && shieldPd(me) > 0) addStatus(me, Status.Cramped); // B9
  if (!hasStatus(me, Status.Pinned) || me.out || me.foe.out) return;
  if (++me.pinnedFor >= me.rules.pin_rounds)
    putOut(me, 'pinnedOut'); // A17
  else if (me.pinnedFor % 10 === 0) removeStatus(me, Status.Winded);
}

export function playSubTurn(me: Fighter): void {
  // Shock taken in this sub-turn lasts through the next.
  const { shock, status } = me;

  me.spent = me.drawn;
  me.combinations = me.profile.combinationUses;
  if ((status & Status.Upkeep) === 0 || upkeep(me) === true) {
    const watched = me.foe.status & Status.Waiting;
    const plan = me.tactic.act();
    if (watched !== 0) performWatched(me, plan);
    else perform(me, plan);
  }
  me.shock = (me.shock - shock) | 0;
  if (hasStatus(me, Status.Expiring)) expire(me, status & Status.Parried);
}
