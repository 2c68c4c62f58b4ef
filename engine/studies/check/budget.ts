import { roundUp } from '../../duel/blocks.ts';
import { EXACT } from '../../duel/tally.ts';

export const DEFAULT_BUDGET = 0.01;

const FIRST_LOOK = 1024;
/**
 * The factor between looks. It puts one at 28,928 duels, where a win rate 3 points from its band's edge is 10
 * standard errors from it.
 */
const GROWTH = 1.6;
/**
 * The share of the risk that is not given to the looks. It covers a probe that matches by chance, and the band's
 * far edge.
 */
export const RESERVE = 0.01;
/**
 * The shares of the risk for the last look and for the main questions. With these, a cap of 20,000 duels catches
 * a shift of 3 win points over 99% of the time.
 */
const LAST_SHARE = 0.7;
const MAIN_SHARE = 0.8;

/** A count of duels at which the questions are asked, and its share of each question's risk. */
export interface Look {
  readonly duels: number;
  readonly share: number;
}

/**
 * The looks of a check, which depend only on the cap. The last gets most of the risk, since it is the last
 * chance to settle a question.
 */
export function looksUpTo(cap: number): Look[] {
  if (cap === EXACT) return [{ duels: EXACT, share: 1 - RESERVE }];
  const early: number[] = [];
  for (let duels = FIRST_LOOK; duels * 1.2 < cap; duels = roundUp(duels * GROWTH)) early.push(duels);
  const whole = 1 - RESERVE;
  return [
    ...early.map((duels) => ({ duels, share: (whole * (1 - LAST_SHARE)) / early.length })),
    { duels: cap, share: early.length > 0 ? whole * LAST_SHARE : whole },
  ];
}

/**
 * `main` counts promises and win rates, which matter most. They get their own share of the risk, so that the
 * many `other` metrics do not dilute it.
 */
export interface QuestionCount {
  readonly main: number;
  readonly other: number;
}

/** The chance that one question may be answered wrongly, over all its looks. */
export interface Risks {
  readonly pass: number;
  readonly failMain: number;
  readonly failOther: number;
}

/**
 * Splits the error budget among the questions. Any one false failure fails the check, so that risk is divided. A
 * false pass needs the broken question itself to pass, so each question may have the whole budget for that.
 */
export function splitBudget(budget: number, counts: readonly QuestionCount[]): Risks {
  const main = counts.reduce((sum, count) => sum + count.main, 0);
  const other = counts.reduce((sum, count) => sum + count.other, 0);
  const part = other > 0 ? budget * MAIN_SHARE : budget;
  return {
    pass: budget,
    failMain: part / Math.max(1, main),
    failOther: (budget - part) / Math.max(1, other),
  };
}
