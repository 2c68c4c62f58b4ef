// `smart` as the engine takes it, for one kind of decision.
import { type Builtin, Memo, MemoEntry, Mixed, type Offer } from '../../../../engine/game.ts';
import type { Fighter } from '../../state/fighter.ts';
import type { ChoiceRule } from './choose.ts';

/** The many variants of a study meet more situations than one run does. */
const MOST_KNOWN = 1 << 17;

/** What it chose in a situation, and under which bans. */
class Known<Choice> extends MemoEntry {
  choice!: Choice | Mixed<Choice>;
  banned!: ReadonlySet<number>;

  /** Further bans change nothing, unless one is of what it chose. */
  holdsFor({ banned, allows }: Offer<Choice>): boolean {
    for (const option of this.banned) if (!banned.has(option)) return false;
    return this.choice instanceof Mixed ? this.choice.choices.every(allows) : allows(this.choice);
  }
}

/** Once `isShared`, it remembers what it chose, for the other duels of the matchup. */
export function byScore<Choice>(
  rule: ChoiceRule<Choice>,
  preferences: (offer: Offer<Choice>) => number[],
  isShared: () => boolean,
): Builtin<Fighter, Choice> {
  const memo = new Memo(new Known<Choice>());
  return {
    preferences: (_me, offer) => preferences(offer),
    choose: (_me, offer) => {
      const { a, b, c, d, e, f } = offer.key;
      const known = memo.find(a, b, c, d, e, f);
      if (known?.holdsFor(offer)) return known.choice;
      const choices = offer.choices();
      if (choices.length === 1) return choices[0];
      const choice = rule(choices, preferences(offer));
      if (!isShared() || (known && known.banned.size <= offer.banned.size)) return choice;
      if (memo.size >= MOST_KNOWN) memo.clear();
      const entry = known ?? memo.add(a, b, c, d, e, f, new Known());
      entry.choice = choice;
      entry.banned = offer.banned;
      return choice;
    },
  };
}
