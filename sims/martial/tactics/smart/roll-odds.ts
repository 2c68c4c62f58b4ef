// The chances of counters and contests, counted by putting every roll to the rules' own functions.
import { byTarget, CHANCES, clamped, HIGHEST, ROLLS } from '../../base/odds.ts';
import { succeeds } from '../../base/rolls.ts';
import type { Kind } from '../../build/move.ts';
import { judge, resistingRoll } from '../../rules/contest.ts';
import { defenseTrigger, earnsCounter, missTrigger } from '../../rules/counter.ts';
import type { Rules } from '../../schema/settings.ts';
import { Trigger } from '../../state/plan.ts';

export interface ContestOdds {
  wins: number;
  /** That the defender wins outright. */
  lost: number;
  /** That it earns a counter, on each `Trigger`. */
  readonly countered: Float64Array;
  /** The chance of winning by each margin. The last stands for all from there up. */
  readonly margins: Float64Array;
}

/** The odds that depend on the settings. */
export class RollOdds {
  private readonly counteredMisses: Float64Array;
  private readonly counteringDefenses: Float64Array;
  private readonly rules: Rules;
  private readonly contests = new Map<number, ContestOdds>();

  constructor(rules: Rules) {
    this.rules = rules;
    this.counteredMisses = byTarget(
      (roll, target) =>
        !succeeds(roll, target) && earnsCounter(missTrigger(roll, target), roll - target, rules),
    );
    this.counteringDefenses = byTarget(
      (roll, level) => succeeds(roll, level) && earnsCounter(defenseTrigger(roll), level - roll, rules),
    );
  }

  /** That a hit roll against this misses so as to offer a counter. */
  counteredMiss(target: number): number {
    return this.counteredMisses[clamped(target)];
  }

  /** That an active defense at this level, PD left out, earns a counter. */
  counteringDefense(level: number): number {
    return this.counteringDefenses[clamped(level)];
  }

  contest(kind: Kind, target: number, against: number): ContestOdds {
    const at = (kind * (HIGHEST + 1) + clamped(target)) * (HIGHEST + 1) + clamped(against);
    const known = this.contests.get(at);
    if (known) return known;
    const odds = this.count(kind, clamped(target), clamped(against));
    this.contests.set(at, odds);
    return odds;
  }

  private count(kind: Kind, target: number, against: number): ContestOdds {
    const odds = {
      wins: 0,
      lost: 0,
      countered: new Float64Array(Trigger.Fumble + 1),
      margins: new Float64Array(10),
    };
    for (const [first, roll] of ROLLS.entries()) {
      for (const [second, answer] of ROLLS.entries()) {
        const both = CHANCES[first] * CHANCES[second];
        const { margin, trigger, lostBy, isLost } = judge(
          kind,
          roll,
          target,
          resistingRoll(kind, answer, against),
        );
        if (margin >= 0) {
          odds.wins += both;
          odds.margins[Math.min(margin, odds.margins.length - 1)] += both;
          continue;
        }
        if (isLost) odds.lost += both;
        if (earnsCounter(trigger, lostBy, this.rules)) odds.countered[trigger] += both;
      }
    }
    return odds;
  }
}

let latest: { readonly rules: string; readonly odds: RollOdds } | undefined;

/** The matchups of a roster share one. */
export function rollOddsFor(rules: Rules): RollOdds {
  const text = JSON.stringify(rules);
  if (latest?.rules !== text) latest = { rules: text, odds: new RollOdds(rules) };
  return latest.odds;
}
