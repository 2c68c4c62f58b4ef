// From the scores of `smart` to what it plays.
import { type Builtin, indexOfHighest, Memo, MemoEntry, Mixed, type Offer } from '../../../../engine/game.ts';
import type { Fighter } from '../../state/fighter.ts';

type Rule = <Choice>(choices: readonly Choice[], scores: readonly number[]) => Choice | Mixed<Choice>;

/** In log-odds of winning, which is 4 points of an even fight. It is about what the network errs by. */
const NEAR = 0.16;

/** The first of equals. */
export const highest: Rule = (choices, scores) => choices[indexOfHighest(scores)];

/**
 * Any choice that is `NEAR` the highest, the more often the nearer. Always to take the highest would let one point of
 * a stat turn a near tie, and with it the whole fight, such as from fencing to wrestling. The win rate would then jump
 * by the network's error, and a step up could lose.
 */
export const nearHighest: Rule = (choices, scores) => {
  const least = Math.max(...scores) - NEAR;
  const near = choices.filter((_, at) => scores[at] > least);
  if (near.length === 1) return near[0];
  return new Mixed(
    near,
    scores.filter((score) => score > least).map((score) => (score - least) * (score - least)),
  );
};

class Known<Choice> extends MemoEntry {
  choice!: Choice | Mixed<Choice>;
}

/** It remembers what it chose, for the next duel that shares it. */
export function byScore<Choice>(
  rule: Rule,
  preferences: (offer: Offer<Choice>) => number[],
): Builtin<Fighter, Choice> {
  const memo = new Memo(new Known<Choice>());
  return {
    preferences: (_me, offer) => preferences(offer),
    choose: (_me, offer) => {
      const { a, b, c, d, e, f } = offer.key;
      const known = memo.find(a, b, c, d, e, f);
      if (known) return known.choice;
      if (memo.isFull) memo.clear();
      const choices = offer.choices();
      const choice = choices.length > 1 ? rule(choices, preferences(offer)) : choices[0];
      memo.add(a, b, c, d, e, f, new Known()).choice = choice;
      return choice;
    },
  };
}
