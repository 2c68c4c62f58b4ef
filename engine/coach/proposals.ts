// Proposes entries for a priority list from sampled decisions. The values of `best` only suggest what to try: they
// assume best play afterwards, which the tactic will not give.
import { modeFast } from 'simple-statistics';
import type { ListEntry } from '../tactics/decision.ts';
import type { TacticChange } from './changes.ts';
import { fitCondition, passes, spellCondition, type Test } from './conditions.ts';
import type { Offers, Samples } from './samples.ts';

/** Only the entries that have the most to gain get a condition fitted. */
const MOST_FITTED = 8;
const MOST_SINGLES = 6;
const LONGEST_CHAIN = 4;

/** A change, with its condition in a form that can be adjusted. */
export interface Proposal extends TacticChange {
  readonly tests: readonly Test[];
}

export function withTests(proposal: Proposal, tests: readonly Test[]): Proposal {
  const { when: _old, ...entry } = proposal.entry;
  const when = spellCondition(tests);
  return { ...proposal, tests, entry: { ...entry, ...(when && { when }) } };
}

interface Fitted {
  readonly samples: Samples;
  readonly offers: Offers;
  readonly tests: readonly Test[];
  readonly gain: number;
}

/** For each row of each list: the advantage of the choice that the entries proposed so far would make. */
type Reached = Map<Samples, Float64Array>;

/** The entries that would gain if put first in their list, the largest gain first. */
function fitEntries(reached: Reached, onlyOwn: boolean): Fitted[] {
  const hopes = [...reached].flatMap(([samples, sofar]) =>
    [...samples.offers.values()].map((offers) => {
      const [rows, gains]: number[][] = [[], []];
      offers.rows.forEach((row, at) => {
        if (onlyOwn && !samples.isOwn[row]) return;
        rows.push(row);
        gains.push(offers.advantages[at] - sofar[row]);
      });
      return { samples, offers, rows, gains, hope: gains.reduce((sum, gain) => sum + Math.max(0, gain), 0) };
    }),
  );
  return hopes
    .sort((x, y) => y.hope - x.hope)
    .slice(0, MOST_FITTED)
    .map(({ samples, offers, ...gains }) => ({ samples, offers, ...fitCondition(samples.columns, gains) }))
    .filter(({ gain }) => gain > 1e-6)
    .sort((x, y) => y.gain - x.gain);
}

function proposalOf({ samples, offers, tests }: Fitted, place: number): Proposal {
  const replaced = offers.rows
    .filter((row, at) => offers.advantages[at] > 0 && tests.every((test) => passes(test, row)))
    .map((row) => JSON.stringify(samples.written[row]))
    .filter((text) => text !== JSON.stringify(offers.entry));
  const instead: ListEntry | null = replaced.length > 0 ? JSON.parse(modeFast(replaced)) : null;
  return withTests({ kind: 'add', list: samples.list, entry: offers.entry, place, instead, tests }, tests);
}

/** Each proposal is one entry, or several that may gain only together. They are ordered before `place`. */
export function propose(lists: readonly Samples[], place: number): Proposal[][] {
  const reached: Reached = new Map(lists.map((samples) => [samples, new Float64Array(samples.isOwn.length)]));
  const singles = fitEntries(reached, true)
    .slice(0, MOST_SINGLES)
    .map((fitted) => [proposalOf(fitted, place - 1)]);
  const chains: Proposal[][] = [];
  for (let length = 1; length <= LONGEST_CHAIN; length++) {
    const [fitted] = fitEntries(reached, false);
    if (!fitted) break;
    const { samples, offers, tests } = fitted;
    const sofar = reached.get(samples) as Float64Array;
    offers.rows.forEach((row, at) => {
      if (tests.every((test) => passes(test, row))) sofar[row] = offers.advantages[at];
    });
    chains.push([...(chains.at(-1) ?? []), proposalOf(fitted, place - length)]);
  }
  return [...singles, ...chains];
}
