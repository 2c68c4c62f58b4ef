import { metersOf } from '../duel/meters.ts';
import { duelsOf, type Tally } from '../duel/tally.ts';
import { type Game, SIDE_NAMES, type SideName } from '../duel/types.ts';
import { STRENGTH } from '../scenario/expect.ts';
import { pairingKey, type Scenario, sideName } from '../scenario/scenario.ts';
import { type Estimate, RISK } from '../statistics/estimate.ts';
import { measure } from '../statistics/measure.ts';
import { type Meeting, meetingsBySide, scoreOf, strength } from '../statistics/strength.ts';

export type Band = readonly [number, number];

/** What a question is about, as a result states it. */
export interface QuestionSubject {
  readonly metric: string;
  /** The two sides' names, unless the metric is `strength`. */
  readonly matchup?: readonly [string, string];
  /** For a metric that each side has. */
  readonly side?: SideName;
  /** For `strength`: whose. */
  readonly fighter?: string;
  readonly between: Band;
}

/** One number that is promised to lie in one band. */
export interface Question {
  readonly subject: QuestionSubject;
  readonly kind: 'rate' | 'mean';
  /** The index of the promise that it came from. */
  readonly promise: number;
  /** The indices of the matchups whose duels answer it. */
  readonly matchups: readonly number[];
  /** The meter to read in its one matchup, or the meetings that make up a strength. */
  readonly reads: number | readonly Meeting[];
}

/**
 * Expands the scenario's `expect` into one question per number. A side that meets only itself has no strength,
 * and gets no question about it.
 */
export function questionsOf(game: Game, scenario: Scenario): Question[] {
  const { expect = [] } = scenario;
  const meters = metersOf(game);
  const names = scenario.matchups.map(([a, b]) => ({ a: sideName(a), b: sideName(b) }));
  const indices = new Map(scenario.matchups.map((pairing, index) => [pairingKey(pairing), index]));
  const field = expect.some(({ metric }) => metric === STRENGTH)
    ? meetingsBySide(names)
    : new Map<string, Meeting[]>();
  return expect.flatMap(({ matchup, side, fighter, metric, between }, promise): Question[] => {
    if (metric === STRENGTH) {
      return (fighter === undefined ? [...field.keys()] : [fighter]).flatMap((name) => {
        const reads = field.get(name);
        if (!reads) return [];
        const matchups = reads.map((meeting) => meeting.matchup);
        return [{ subject: { metric, fighter: name, between }, kind: 'rate', promise, matchups, reads }];
      });
    }
    const reads = meters.findIndex(
      (meter) =>
        meter.metric.name === metric && (meter.side === undefined || SIDE_NAMES[meter.side] === side),
    );
    const whose = meters[reads].side === undefined ? {} : { side };
    return (matchup ? [indices.get(pairingKey(matchup)) as number] : [...names.keys()]).map((index) => ({
      subject: { metric, matchup: [names[index].a, names[index].b], ...whose, between },
      kind: meters[reads].metric.kind,
      promise,
      matchups: [index],
      reads,
    }));
  });
}

/** The question's estimate, whose interval misses the truth with chance `risk`. Null if there is nothing to divide by. */
export function estimateQuestion(
  game: Game,
  { matchups, reads }: Question,
  tallyAt: (matchup: number) => Tally,
  risk = RISK,
): Estimate | null {
  if (typeof reads === 'number') return measure(tallyAt(matchups[0]), metersOf(game), reads, risk);
  if (matchups.some((matchup) => duelsOf(tallyAt(matchup)) === 0)) return null;
  return strength(reads, (matchup) => scoreOf(tallyAt(matchup)), risk);
}

/**
 * Where an interval lies relative to a band, whose edges count as inside. It is `unsettled` if it straddles an
 * edge.
 */
export function positionInBand(
  found: Estimate | null,
  [least, most]: Band,
): 'inside' | 'below' | 'above' | 'unsettled' {
  if (!found) return 'unsettled';
  if (found.high < least) return 'below';
  if (found.low > most) return 'above';
  return found.low >= least && found.high <= most ? 'inside' : 'unsettled';
}
