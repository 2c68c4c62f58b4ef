// Most sub-turns fall to fighters who are at worst hurt, stunned or down, and have their gear as it began. For a
// tactic with no list and no mood, one word then holds all that its plan depends on, and the foe's defense too.
import { Location } from '../base/body.ts';
import { takePosition } from '../rules/action.ts';
import { type Fighter, imagine } from '../state/fighter.ts';
import { type Defense, Guard, Occasion, type Plan } from '../state/plan.ts';
import { Spent, Status } from '../state/status.ts';
import { defenseOf, planOf } from './decisions.ts';
import { HABIT_BITS } from './mind.ts';

const slotOf = (key: number): number => Math.imul(key, 0x61c88647) >>> (32 - HABIT_BITS);

/** The defense that the plan's one blow is sure to meet, if it hits. */
function answerTo(me: Fighter, plan: Plan): Defense | undefined {
  const { single } = plan;
  if (single?.location !== Location.Torso || single.move.quirks !== 0 || plan.advance > 1) return undefined;
  if (me.foe.mind.tactic.listsDefenses) return undefined;
  return imagine(me, () => {
    takePosition(me, plan);
    return defenseOf(me.foe, single.move, Location.Torso, Guard.None);
  });
}

function formHabit(me: Fighter, key: number): Plan {
  const { mind } = me;
  const plan = planOf(me, Occasion.SubTurn);
  const habit = plan.copy();
  const answer = answerTo(me, plan);
  if (answer) habit.single = Object.assign(plan.blows[0].copy(), { answer });
  mind.enter(habit);
  return mind.habits.add(key, 0, 0, 0, 0, 0, habit);
}

function recallHabit(me: Fighter, key: number): Plan {
  const habit = me.mind.habits.find(key, 0, 0, 0, 0, 0) ?? formHabit(me, key);
  me.habits[slotOf(key)] = habit;
  return habit;
}

/** What `planOf` gives for a sub-turn. */
export function habitOf(me: Fighter): Plan {
  if (me.habitual === false) return planOf(me, Occasion.SubTurn);
  const { foe } = me;
  const { distance } = me.field;
  const { combinations } = foe;
  const status = me.status & ~Status.Failing;
  const foeStatus = foe.status & ~Status.Failing;
  const spent = foe.spent & Spent.Guards;
  const tooWide = (status | foeStatus | distance | combinations | spent) >> 6;
  if ((tooWide | (me.gear ^ me.firstGear) | (foe.gear ^ foe.firstGear)) !== 0)
    return planOf(me, Occasion.SubTurn);
  const key = status | (foeStatus << 6) | (distance << 12) | (combinations << 18) | (spent << 24);
  const plan = me.habits[slotOf(key)];
  return plan.a === key ? plan : recallHabit(me, key);
}
