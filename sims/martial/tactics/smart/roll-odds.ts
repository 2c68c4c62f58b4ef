// The chances of rolls and contests, counted by putting every roll to the rules' own functions.
import { diceSet } from '../../../../engine/game.ts';
import { greater, lesser } from '../../base/arithmetic.ts';
import { isCritical, succeeds } from '../../base/rolls.ts';
import type { Kind } from '../../build/move.ts';
import { judge, resistingRoll } from '../../rules/contest.ts';
import { defenseTrigger, earnsCounter, missTrigger } from '../../rules/counter.ts';
import type { Rules } from '../../schema/settings.ts';

/** Target numbers are clamped to 0 and this. */
export const HIGHEST = 31;
const { results: ROLLS, chances: CHANCES } = diceSet('3d6').odds;

export const clamped = (target: number): number => greater(0, lesser(target, HIGHEST));

function byTarget(happens: (roll: number, target: number) => boolean): Float64Array {
  return Float64Array.from({ length: HIGHEST + 1 }, (_, target) =>
    ROLLS.reduce((sum, roll, at) => sum + (happens(roll, target) ? CHANCES[at] : 0), 0),
  );
}

const SUCCESSES = byTarget(succeeds);
const CRITICALS = byTarget(isCritical);

export const chance = (target: number): number => SUCCESSES[clamped(target)];
export const criticalChance = (target: number): number => CRITICALS[clamped(target)];

export interface ContestOdds {
  wins: number;
  /** That the defender wins outright, and that it is offered a counter. */
  lost: number;
  countered: number;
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
    const odds = { wins: 0, lost: 0, countered: 0, margins: new Float64Array(10) };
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
        if (earnsCounter(trigger, lostBy, this.rules)) odds.countered += both;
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
