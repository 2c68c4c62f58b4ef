import { type DiceSet, diceSet } from '../dice/dice-set.ts';
import type { Odds } from '../dice/distribution.ts';
import { InputError, type Problem } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { RESULT_FORMAT, VERSION } from '../results/result.ts';
import { TextError } from '../typed-text.ts';

/** What one expression gives. */
export interface DiceOdds {
  /** As it was typed. */
  readonly expression: string;
  /** As Pommel read it. */
  readonly spelling: string;
  readonly mean: number;
  readonly standard_deviation: number;
  readonly least: number;
  readonly most: number;
  /** Each total that can come up, from the lowest, with its chance. */
  readonly chances: readonly (readonly [total: number, chance: number])[];
}

/** How one roll of `a` falls against one of `b`. Both are indices of `dice`. */
export interface DiceContest {
  readonly a: number;
  readonly b: number;
  readonly higher: number;
  readonly equal: number;
  readonly lower: number;
}

/** It has no scenario, and nothing in it is sampled. */
export interface DiceResult {
  readonly format: number;
  readonly command: 'dice';
  readonly version: string;
  readonly dice: readonly DiceOdds[];
  /** Each pair once. */
  readonly contests: readonly DiceContest[];
}

/** Drops the last digits of a sum of chances, which are rounding error. */
const tidy = (amount: number): number => Number(amount.toPrecision(13));

function readAll(expressions: readonly string[]): DiceSet[] {
  if (expressions.length === 0 || expressions.length > LIMITS.diceCompared) {
    throw new InputError({
      message: `there are ${expressions.length || 'no'} dice expressions`,
      fix: `Give 1 to ${LIMITS.diceCompared}, such as 2d6 and 1d12.`,
    });
  }
  const problems: Problem[] = [];
  const sets = expressions.flatMap((expression, at) => {
    try {
      return [diceSet(expression)];
    } catch (error) {
      if (!(error instanceof TextError)) throw error;
      const fix = /^[-+*x]$/.test(expression)
        ? 'Put quotes around an expression that has spaces.'
        : error.fix;
      problems.push({ place: `expression ${at + 1}`, message: error.message, fix });
      return [];
    }
  });
  if (problems.length > 0) throw new InputError(problems);
  return sets;
}

function describe(expression: string, set: DiceSet): DiceOdds {
  const { mean, least, most } = set;
  const { results, chances } = set.odds;
  const variance = results.reduce((sum, total, at) => sum + chances[at] * (total - mean) * (total - mean), 0);
  return {
    expression,
    spelling: `${set}`,
    mean,
    standard_deviation: tidy(Math.sqrt(variance)),
    least,
    most,
    chances: results.map((total, at) => [total, chances[at]]),
  };
}

/** The chances that a roll of `one` is higher than a roll of `other`, and that the two are equal. */
function beats(one: Odds, other: Odds): [higher: number, equal: number] {
  let [higher, equal, under, next] = [0, 0, 0, 0];
  one.results.forEach((total, at) => {
    while (other.results[next] < total) under += other.chances[next++];
    higher += one.chances[at] * under;
    if (other.results[next] === total) equal += one.chances[at] * other.chances[next];
  });
  return [tidy(higher), tidy(equal)];
}

/** What do these dice give? */
export function studyDice(expressions: readonly string[]): DiceResult {
  const sets = readAll(expressions);
  const contests = sets.flatMap(({ odds }, a) =>
    sets.slice(a + 1).map((other, after): DiceContest => {
      const [higher, equal] = beats(odds, other.odds);
      return { a, b: a + 1 + after, higher, equal, lower: beats(other.odds, odds)[0] };
    }),
  );
  const dice = sets.map((set, at) => describe(expressions[at], set));
  return { format: RESULT_FORMAT, command: 'dice', version: VERSION, dice, contests };
}
