// Most decisions fall to fighters who are at worst hurt, stunned or down, and have their gear as it began. All
// that such a decision depends on fits in one word, which finds it again in half the time that its memo takes.
import type { Location } from '../base/body.ts';
import type { Move } from '../build/move.ts';
import type { Fighter } from '../state/fighter.ts';
import { type Defense, Guard, Habit, type Plan } from '../state/plan.ts';
import { Spent, Status } from '../state/status.ts';
import { decide, decideDefense } from './mind.ts';

const slotOf = (key: number): number => Math.imul(key, 0x61c88647) >>> Habit.Shift;

/** It takes the slot from whatever was there. A choice has one key, so no key may see more than the memo does. */
function keep<Chosen extends Plan | Defense>(habits: Chosen[], key: number, chosen: Chosen): Chosen {
  if (chosen.habit !== Habit.Never) {
    chosen.habit = key;
    habits[slotOf(key)] = chosen;
  }
  return chosen;
}

function formPlanHabit(me: Fighter, detail: number, key: number): Plan {
  return keep(me.planHabits, key, decide(me, detail));
}

/** What `decide` gives. Of a foe in no hold, a tactic that is not watchful sees only posture and gear. */
export function planOf(me: Fighter, detail: number): Plan {
  const { foe, combinations } = me;
  const { distance } = me.field;
  const status = me.status & ~Status.Failing;
  const tooWide = ((status | foe.status) >> 7) | (distance >> 4) | (combinations >> 2) | (detail >> 13);
  if ((tooWide | me.watchful | (me.gear ^ me.firstGear) | (foe.gear ^ foe.firstGear)) !== 0)
    return decide(me, detail);
  const key =
    status | ((foe.status & Status.Posture) << 7) | (distance << 11) | (combinations << 15) | (detail << 17);
  const plan = me.planHabits[slotOf(key)];
  return plan.habit === key ? plan : formPlanHabit(me, detail, key);
}

function formDefenseHabit(me: Fighter, move: Move, location: Location, key: number): Defense {
  return keep(me.defenseHabits, key, decideDefense(me, move, location, Guard.None));
}

/** What `decideDefense` gives for a first defense. Only those of the torso, location 0, become habits. */
export function defenseOf(me: Fighter, move: Move, location: Location): Defense {
  const { combinations } = me;
  const { distance } = me.field;
  const { index } = move;
  const status = me.status & ~Status.Failing;
  const spent = me.spent & Spent.Guards;
  const tooWide = (status >> 6) | ((distance | index) >> 4) | (combinations >> 2) | (spent >> 5) | location;
  if ((tooWide | (me.gear ^ me.firstGear)) !== 0) return decideDefense(me, move, location, Guard.None);
  const own = status | (combinations << 6) | (spent << 8) | (me.exposure << 13);
  const key = own | ((me.foe.status & Status.Posture) << 18) | (distance << 22) | (index << 26);
  const defense = me.defenseHabits[slotOf(key)];
  return defense.habit === key ? defense : formDefenseHabit(me, move, location, key);
}
