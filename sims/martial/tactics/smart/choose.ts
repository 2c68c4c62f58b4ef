// From the scores of `smart` to what it plays.
import { indexOfHighest, Mixed } from '../../../../engine/game.ts';
import { Kind } from '../../build/move.ts';
import type { Profile } from '../../build/profile.ts';
import { Action, type Plan } from '../../state/plan.ts';

/** Taking away a choice that it would not make never changes its answer. */
export type ChoiceRule<Choice> = (
  choices: readonly Choice[],
  scores: readonly number[],
) => Choice | Mixed<Choice>;

/** In log-odds of winning, which is 4 points of an even fight. It is about what the network errs by. */
const NEAR = 0.16;

/** The first of equals. */
export function highest<Choice>(choices: readonly Choice[], scores: readonly number[]): Choice {
  return choices[indexOfHighest(scores)];
}

/**
 * Any choice that is `NEAR` the highest, the more often the nearer. Always to take the highest would let one point of
 * a stat turn a near tie, and with it the whole fight, such as from fencing to wrestling. The win rate would then jump
 * by the network's error, and a step up could lose.
 */
export function nearHighest<Choice>(
  choices: readonly Choice[],
  scores: readonly number[],
): Choice | Mixed<Choice> {
  const least = scores[indexOfHighest(scores)] - NEAR;
  const near: number[] = [];
  for (let at = 0; at < scores.length; at++) if (scores[at] > least) near.push(at);
  if (near.length === 1) return choices[near[0]];
  return new Mixed(
    near.map((at) => choices[at]),
    near.map((at) => (scores[at] - least) * (scores[at] - least)),
  );
}

/**
 * To throw a weapon away, or to aim it for that, must seem better by the network's error. It is on offer turn after
 * turn, and one turn that overrates it is enough to lose the weapon for good. Learning to throw could then make a
 * fighter worse.
 */
export function keepingWeapon({ moves }: Profile, rule: ChoiceRule<Plan>): ChoiceRule<Plan> {
  const shots = moves.filter(({ kind }) => kind === Kind.Shot);
  if (!shots.some(({ isLastThrow }) => isLastThrow)) return rule;
  const aimsToThrow = shots.every(({ isLastThrow }) => isLastThrow);
  const isForThrow = ({ action, blows }: Plan): boolean =>
    action === Action.Aim ? aimsToThrow : blows.at(0)?.move.isLastThrow === true;
  return (plans, scores) =>
    rule(
      plans,
      scores.map((score, at) => (isForThrow(plans[at]) ? score - NEAR : score)),
    );
}
