// What a build may spend, and what it costs.
import { InputError } from '../../errors.ts';
import { costOf } from '../../ranking/price.ts';
import type { Ruleset } from '../../scenario/ruleset.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { setupOf } from '../../scenario/setup.ts';
import { quote } from '../../typed-text.ts';

/** `points` are those that the ruleset counts for a fighter, and `money` is its `cost`. */
export type Currency = 'points' | 'money';

export interface Budget {
  readonly unit: Currency;
  readonly limit: number;
}

/** A fighter's total in each currency. Undefined where nothing has a price in it. */
export type Totals = Readonly<Record<Currency, number | undefined>>;

/** `own` is the fighter as written. A `cost` of its own covers the gear that it has there, so other gear adds the difference. */
export function totalsOf(ruleset: Ruleset, scenario: Scenario, name: string, own: Scenario): Totals {
  const setup = setupOf(ruleset, scenario, [name, name]);
  const points = ruleset.describe?.(setup.sides[0][0], setup).points;
  const gearIn = (one: Scenario): number | null => {
    const { cost: _cost, ...fighter } = one.fighters[name];
    return costOf(ruleset, { ...one, fighters: { [name]: fighter } }, name);
  };
  const { cost } = own.fighters[name];
  const money = cost === undefined ? gearIn(scenario) : cost + (gearIn(scenario) ?? 0) - (gearIn(own) ?? 0);
  return { points: typeof points === 'number' ? points : undefined, money: money ?? undefined };
}

const BUDGET = /^(?:(points|money) ?= ?)?(\p{Sc}?)(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)$/u;

/**
 * Reads `100`, `points=100`, `money=500` or `$500`. `samples` are the totals of some builds: a bare number is in points
 * if theirs differ. With `hasStepCosts` the first budget needs no price from the game.
 */
export function budgetsOf(
  given: readonly (string | number)[],
  samples: readonly Totals[],
  hasStepCosts: boolean,
): Budget[] {
  const refuse = (message: string, fix: string): InputError =>
    new InputError({ place: '--budget', message, fix });
  if (given.length === 0)
    throw refuse('there is no budget', 'Say what a build may spend, as in --budget 100.');
  const amountsIn = (unit: Currency): Set<number> => new Set(samples.flatMap((totals) => totals[unit] ?? []));
  const isInPoints = amountsIn('points').size > (hasStepCosts || amountsIn('money').size < 2 ? 0 : 1);
  const budgets = given.map((text, at): Budget => {
    const [, named, sign, digits] = BUDGET.exec(String(text).trim()) ?? [];
    if (!digits)
      throw refuse(`${quote(text)} is not a budget`, 'Write it like 100, points=100 or money=500.');
    const unit = (named ?? (sign || !isInPoints ? 'money' : 'points')) as Currency;
    if (amountsIn(unit).size === 0 && !(hasStepCosts && at === 0)) {
      throw refuse(
        unit === 'points'
          ? 'this game counts no points for a fighter'
          : 'nothing that the fighter has or may choose has a price',
        'Give its gear a "cost", or price each step of a stat, as in --step-cost wounds=2.',
      );
    }
    return { unit, limit: Number(digits.replaceAll(',', '')) };
  });
  if (new Set(budgets.map(({ unit }) => unit)).size < budgets.length)
    throw refuse(
      `two budgets are in ${budgets[1].unit}`,
      'For two, write --budget points=100 --budget money=500.',
    );
  return budgets;
}
