// The order of play within one fighter's sub-turn.
import { tell } from '../narration/events.ts';
import type { Fighter } from '../state/fighter.ts';
import { Status } from '../state/status.ts';
import { Defeat } from '../ways.ts';
import { perform, performWatched } from './action.ts';
import { passes } from './checks.ts';
import { ageFeint } from './feint.ts';
import { shieldPd } from './hands.ts';
import { comeDown } from './holds.ts';
import { defeat, putOut } from './injury.ts';

function recoverLimbs(me: Fighter): void {
  for (let place = 0; place < me.numbFor.length; place++) {
    if (me.numbFor[place] === 0 || --me.numbFor[place] > 0) continue;
    me.gear &= ~(1 << place);
    me.trace?.(tell(me, 'limbRecovers', 1 << place));
  }
}

/** Ends all-out actions (A9), waiting (M34) and lost balance (B8), and does what else is seldom due. */
function lapse(me: Fighter): void {
  const { status } = me;
  me.status &= ~Status.Lapsing;
  if (status & Status.Waiting) me.status |= Status.Waited;
  if (status & Status.Impaired) recoverLimbs(me);
  if (status & Status.Choked) {
    me.worn = true;
    me.status &= ~Status.Choked;
    me.fatigue++;
    me.trace?.(tell(me, 'gasps', me.fatigue));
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
    me.status &= ~Status.BackTurned;
    me.trace?.(tell(me, 'turnsRound'));
  }
  if ((me.status & Status.Dazed) === 0) return true;
  me.status &= ~Status.Dazed;
  me.trace?.(tell(me, 'dazed'));
  return false;
}

/** Gives whether the fighter may act. */
function upkeep(me: Fighter): boolean {
  if (me.status & Status.RareUpkeep) lapse(me);
  if ((me.status & (Status.Failing | Status.Out)) === Status.Failing && !staysConscious(me))
    defeat(me, Defeat.PassedOut);
  if (me.out) return false;
  if (me.status & Status.Stunned) {
    if (!passes(me, 'recover', me.profile.ht)) {
      me.status &= ~Status.Dazed;
      return false;
    }
    me.status &= ~Status.Stunned;
  }
  return (me.status & (Status.BackTurned | Status.Dazed)) === 0 || comeRound(me);
}

/** `parried`: the parry that allows a throw came before this sub-turn. */
function expire(me: Fighter, parried: number): void {
  me.status &= ~(Status.Waited | parried);
  if (me.status & Status.Feinting) ageFeint(me);
  if (me.status & Status.Close && shieldPd(me) > 0) me.status |= Status.Cramped; // B9
  if ((me.status & Status.Pinned) === 0 || me.out || me.foe.out) return;
  if (++me.pinnedFor >= me.rules.pin_rounds)
    putOut(me, 'pinnedOut'); // A17
  else if (me.pinnedFor % 10 === 0) me.status &= ~Status.Winded;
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
  if (me.status & Status.Expiring) expire(me, status & Status.Parried);
}
