// Builds a short list of changes to a tactic: it adds what gains the most, simplifies it, and ranks it.
import type { Setup } from '../duel/types.ts';
import type { WrittenTactic } from '../tactics/decision.ts';
import { changedTactic, listsOf, type TacticChange } from './changes.ts';
import type { CompareSetups, ScoreDifference } from './compare-setups.ts';
import { type Proposal, propose, withTests } from './proposals.ts';
import type { Samples } from './samples.ts';

const MOST_CHANGES = 6;
/** The shares of the full count of duels that a race plays in its successive rounds, as challengers drop out. */
const SHARES = [1 / 16, 1 / 4, 1];
/** A challenger is dropped if it is this many standard errors behind, and wins only if it is this many ahead. */
const STANDARD_ERRORS = 2;
/** A test or a key is dropped if that loses less than this share of what a change must gain. */
const SLIGHT = 0.5;

export interface Search {
  readonly written: WrittenTactic;
  /** What each change must add to the score. */
  readonly leastGain: number;
  readonly compareSetups: CompareSetups;
  setupWith(tactic: WrittenTactic): Setup;
  samplesOf(tactic: WrittenTactic): Samples[];
}

type Changes = readonly Proposal[];

class Searcher {
  private readonly search: Search;

  constructor(search: Search) {
    this.search = search;
  }

  /** Proposes more changes, and returns the best longer list, or `start` itself if none is better. */
  grow(start: Changes): Changes {
    const { written, samplesOf } = this.search;
    const removals = listsOf(written).flatMap(([list, entries]) =>
      entries
        .map((entry, place): Proposal => ({ kind: 'remove', list, entry, place, tests: [] }))
        .filter(
          ({ place }) =>
            !start.some((one) => one.kind === 'remove' && one.list === list && one.place === place),
        ),
    );
    const first = Math.min(0, ...start.map(({ place }) => place));
    const proposals = [
      ...removals.map((one) => [one]),
      ...(removals.length > 1 ? [removals] : []),
      ...propose(samplesOf(changedTactic(written, start)), first),
    ];
    const challengers = proposals
      .map((more) => [...start, ...more])
      .filter(({ length }) => length <= MOST_CHANGES + 2);
    return this.race(start, challengers) ?? start;
  }

  /**
   * Ranks the changes by repeatedly removing the one whose loss costs least. Returns each with its gain, the
   * most important first.
   */
  rank(changes: Changes): { change: Proposal; gain: number }[] {
    if (changes.length === 0) return [];
    const rests = changes.map((change) => changes.filter((other) => other !== change));
    const losses = rests.map((rest) => this.lead(changes, rest, changes.length > 1 ? 1 / 2 : 1).gain);
    const least = losses.indexOf(Math.min(...losses));
    return [...this.rank(rests[least]), { change: changes[least], gain: losses[least] }];
  }

  /** Keeps the leading ranked changes, as many as give the highest gain after a cost of `leastGain` each. */
  prune(changes: Changes): Changes {
    const ranked = this.rank(changes).slice(0, MOST_CHANGES);
    let [sum, highest, count] = [0, 0, 0];
    ranked.forEach(({ gain }, at) => {
      sum += gain - this.search.leastGain;
      if (sum > highest) [highest, count] = [sum, at + 1];
    });
    return ranked.slice(0, count).map(({ change }) => change);
  }

  /** Drops from one entry the tests and keys that add nothing, and moves its thresholds where that gains. */
  polish(changes: Changes, at: number): Changes {
    const change = changes[at];
    if (change.kind === 'remove') return changes;
    const { tests, entry } = change;
    const simpler = [
      ...tests.map((_, index) => withTests(change, tests.toSpliced(index, 1))),
      ...Object.keys(entry)
        .filter((key) => key !== 'do' && key !== 'when')
        .map((key) => {
          const { [key as 'when']: _dropped, ...rest } = entry;
          return { ...change, entry: rest };
        }),
    ].map((other) => changes.with(at, other));
    const slight = SLIGHT * this.search.leastGain;
    const isAsGood = (challenger: Changes): boolean =>
      SHARES.every((share) => {
        const { gain, error } = this.lead(challenger, changes, share);
        return gain + (share < 1 ? STANDARD_ERRORS * error : 0) > -slight;
      });
    const moved = tests.flatMap((test, index) =>
      [-1, 1]
        .map((step) => test.bin + step)
        .filter((bin) => test.column.isOrdered && bin >= 0 && bin < test.column.cuts)
        .map((bin) => changes.with(at, withTests(change, tests.with(index, { ...test, bin })))),
    );
    const better = simpler.find(isAsGood) ?? this.race(changes, moved, slight / 10);
    return better ? this.polish(better, at) : changes;
  }

  /** The challenger that gains most after a cost for each extra change, if it is clearly ahead of the incumbent. */
  private race(incumbent: Changes, challengers: readonly Changes[], margin = 0): Changes | undefined {
    let field = challengers;
    for (const share of SHARES) {
      const isLast = share === 1;
      field = field
        .map((challenger) => {
          const { gain, error } = this.lead(challenger, incumbent, share);
          const net = gain - margin - (challenger.length - incumbent.length) * this.search.leastGain;
          return {
            challenger,
            net,
            isIn: isLast ? net > 0 && gain > STANDARD_ERRORS * error : net + STANDARD_ERRORS * error > 0,
          };
        })
        .filter(({ isIn }) => isIn)
        .sort((x, y) => y.net - x.net)
        .slice(0, Math.max(2, Math.ceil(field.length * 0.4)))
        .map(({ challenger }) => challenger);
    }
    return field[0];
  }

  private lead(challenger: Changes, incumbent: Changes, share: number): ScoreDifference {
    const { written, compareSetups, setupWith } = this.search;
    return compareSetups(
      setupWith(changedTactic(written, challenger)),
      setupWith(changedTactic(written, incumbent)),
      share,
    );
  }
}

/** Returns the changes, the most important first. */
export function searchChanges(search: Search): TacticChange[] {
  const searcher = new Searcher(search);
  let changes: Changes = [];
  for (let step = 0; step < MOST_CHANGES + 2; step++) {
    const grown = searcher.grow(changes);
    if (grown === changes) break;
    const isLong = grown.length > MOST_CHANGES;
    changes = isLong ? searcher.prune(grown) : grown;
  }
  changes = searcher.prune(changes);
  for (let at = 0; at < changes.length; at++) changes = searcher.polish(changes, at);
  return searcher.prune(changes).map(({ tests: _tests, ...change }) => change);
}
