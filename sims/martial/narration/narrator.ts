import type { Trace } from '../../../engine/game.ts';
import type { Fighter } from '../state/fighter.ts';
import type { Narrator } from '../state/narrator.ts';
import {
  narrateContestRoll,
  narrateCounter,
  narrateDefense,
  narrateHitRoll,
  narrateResistance,
  narrateWound,
} from './blows.ts';
import { narrateCheck, narrateStruggle } from './checks.ts';
import { narrateEvent } from './events.ts';

export function narratorOf(me: Fighter, trace: Trace): Narrator {
  return {
    tell: (...step) => trace(narrateEvent(me, ...step)),
    check: (...step) => trace(narrateCheck(me, ...step)),
    struggle: (...step) => trace(narrateStruggle(me, ...step)),
    hitRoll: (...step) => trace(narrateHitRoll(me, ...step)),
    contestRoll: (...step) => trace(narrateContestRoll(me, ...step)),
    resistance: (...step) => trace(narrateResistance(me, ...step)),
    defense: (...step) => trace(narrateDefense(me, ...step)),
    wound: (...step) => trace(narrateWound(me, ...step)),
    counter: (...step) => trace(narrateCounter(me, ...step)),
  };
}
