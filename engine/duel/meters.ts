import { type Game, type Metric, SIDE_NAMES, type Side } from './types.ts';
import { wayMetric, waysOf } from './ways.ts';

/** The counters that the duel loop keeps for every game. They come first in the array of counters. */
export enum LoopCounter {
  Duels = 0,
  WinsA = 1,
  WinsB = 2,
  Draws = 3,
  Timeouts = 4,
  Rounds = 5,
  FirstMoverWins = 6,
  Size = 7,
}

/** An index into a matchup's counters, and whether that counter is added (1) or subtracted (-1). */
export type Addend = readonly [index: number, sign: number];

/** One measured number of a matchup: a metric of one side or of the whole duel, with the counters that it reads. */
export interface Meter {
  /** `rounds`, or `a.hit_rate`. */
  readonly key: string;
  readonly metric: Omit<Metric, 'count' | 'per'>;
  readonly side: Side | undefined;
  readonly count: readonly Addend[];
  readonly per: readonly Addend[];
  /** Each duel counts once or not at all, so over independent duels the count is binomial. */
  readonly binomial: boolean;
  /**
   * In a game with one way to win, that way's wins only repeat the win rate. Such a meter is neither shown nor
   * tested.
   */
  readonly isRepeat?: boolean;
}

const PER_DUEL: readonly Addend[] = [[LoopCounter.Duels, 1]];
const keyOf = (name: string, side?: Side): string =>
  side === undefined ? name : `${SIDE_NAMES[side]}.${name}`;

function loopMeter(counter: number, name: string, label: string, definition: string, side?: Side): Meter {
  const binomial = counter !== LoopCounter.Rounds;
  const metric = { name, label, definition, kind: binomial ? 'rate' : 'mean' } as const;
  return { key: keyOf(name, side), metric, side, count: [[counter, 1]], per: PER_DUEL, binomial };
}

const LOOP_METERS: readonly Meter[] = [
  loopMeter(LoopCounter.WinsA, 'win_rate', 'Wins', 'Duels won, out of all duels.', 0),
  loopMeter(LoopCounter.WinsB, 'win_rate', 'Wins', 'Duels won, out of all duels.', 1),
  loopMeter(LoopCounter.Draws, 'draw_rate', 'Draws', 'Duels that both sides lost at once, out of all duels.'),
  loopMeter(
    LoopCounter.Timeouts,
    'timeout_rate',
    'Timeouts',
    'Duels that were stopped as a stalemate or at max_rounds, out of all duels.',
  ),
  loopMeter(LoopCounter.Rounds, 'rounds', 'Rounds', 'Rounds begun, per duel.'),
  loopMeter(
    LoopCounter.FirstMoverWins,
    'first_mover_win_rate',
    'First mover wins',
    'Duels won by the side that moved first, out of all duels.',
  ),
];

/** The index of one of the game's own counters, for a side. */
export function gameCounter({ counters }: Game, side: number, name: string): number {
  return LoopCounter.Size + side * counters.length + counters.indexOf(name);
}

function addend(game: Game, term: string, side: Side): Addend {
  const [, minus, foe, name] = /^(-?)(foe\.)?(.*)$/s.exec(term) as RegExpExecArray;
  if (!game.counters.includes(name))
    throw new Error(`A metric of ${game.name} reads "${name}", which is not among its counters`);
  return [gameCounter(game, foe ? 1 - side : side, name), minus ? -1 : 1];
}

/** The index of the counter for a side's wins by the game's first way. The counters of the other ways follow it. */
export function wayCounter(game: Game, side: Side): number {
  return LoopCounter.Size + 2 * game.counters.length + side * waysOf(game).length;
}

function wayMeters(game: Game): Meter[] {
  return waysOf(game).flatMap((way, at, ways) =>
    ([0, 1] as const).map((side) => {
      const definition = `Duels won ${way.label}${way.rule ? ` (${way.rule})` : ''}, out of all duels.`;
      const isRepeat = ways.length === 1;
      const counter = isRepeat ? LoopCounter.WinsA + side : wayCounter(game, side) + at;
      return { ...loopMeter(counter, wayMetric(way), `Wins ${way.label}`, definition, side), isRepeat };
    }),
  );
}

/** For each meter, its index among the meters of another version of the game, or -1 if that version lacks it. */
export function placesAmong(meters: readonly Meter[], others: readonly Meter[]): number[] {
  const places = new Map(others.map(({ key, metric }, place) => [`${metric.kind} ${key}`, place]));
  return meters.map(({ key, metric }) => places.get(`${metric.kind} ${key}`) ?? -1);
}

const known = new WeakMap<Game, { readonly metrics: Game['metrics']; readonly meters: readonly Meter[] }>();

/** Everything that is measured in a matchup. Meter 0 is side a's win rate, and meter 1 is side b's. */
export function metersOf(game: Game): readonly Meter[] {
  const last = known.get(game);
  // A plain game gets a new list of metrics when it counts a new word, and the cached meters are then out of date.
  if (last?.metrics === game.metrics) return last.meters;
  const meters = [
    ...LOOP_METERS,
    ...game.metrics.flatMap(({ count, per, ...metric }) =>
      ([0, 1] as const).map((side) => ({
        key: keyOf(metric.name, side),
        metric,
        side,
        count: count.map((term) => addend(game, term, side)),
        per: per?.map((term) => addend(game, term, side)) ?? PER_DUEL,
        binomial: false,
      })),
    ),
    ...wayMeters(game),
  ];
  known.set(game, { metrics: game.metrics, meters });
  return meters;
}
