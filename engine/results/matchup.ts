import { binEnds } from '../duel/lengths.ts';
import { type Meter, metersOf } from '../duel/meters.ts';
import { isOpenEnded } from '../duel/stalemate.ts';
import { HEALTH_BINS, Notable, type Tally } from '../duel/tally.ts';
import { type BestMethod, type Game, SIDE_NAMES, type Side, type SideName } from '../duel/types.ts';
import { wayIn } from '../duel/ways.ts';
import type { Trial } from '../runner/trial.ts';
import type { Estimate } from '../statistics/estimate.ts';
import { measure } from '../statistics/measure.ts';
import { distributionsIn, type MatchupDistributions } from './distributions.ts';

/** By metric name. Null where the denominator is 0. */
export type Estimates = Readonly<Record<string, Estimate | null>>;

export type SideEstimates = Estimates & {
  readonly win_rate: Estimate;
  /** The win rate, split by the way in which each duel was won. */
  readonly wins_by: Readonly<Record<string, Estimate>>;
};

/** A side's estimate by the name of its metric, such as `hit_rate` or `wins_by.pin`. */
export function estimateIn(side: SideEstimates, metric: string): Estimate | null {
  const way = wayIn(metric);
  return way === undefined ? side[metric] : side.wins_by[way];
}

export interface DuelEstimates extends Estimates {
  readonly draw_rate: Estimate;
  readonly timeout_rate: Estimate;
  readonly rounds: Estimate;
  readonly first_mover_win_rate: Estimate;
}

export interface MatchupEstimates {
  readonly a: string;
  readonly b: string;
  /** 0 if it is `exact`. */
  readonly duels: number;
  /** It was solved. Each estimate then has no width, and each count is the mean of one duel. */
  readonly exact?: true;
  readonly metrics: DuelEstimates;
  readonly sides: Readonly<Record<SideName, SideEstimates>>;
  /** For each side that plays `best`. Over several variants it is `learned` if any of them is. */
  readonly best?: Readonly<Partial<Record<SideName, BestMethod>>>;
}

export interface OptionUse {
  readonly open: number;
  readonly used: number;
}

export interface MatchupResult extends MatchupEstimates {
  /** Its distributions are left out where there are many matchups. */
  readonly histograms: Partial<MatchupDistributions> & {
    /** Duels that lasted 1 round, 2 rounds, and so on. */
    readonly rounds: readonly number[];
    /** Only where later entries of `rounds` span several rounds: the last round of each entry. */
    readonly round_ends?: readonly number[];
    /** A side's wins by its health at the end: none, up to a tenth, up to two tenths, and so on. */
    readonly winner_health: Readonly<Record<SideName, readonly number[]>>;
  };
  /** Per side and option, leaving out those that were never open. */
  readonly options: Readonly<Record<SideName, Readonly<Record<string, OptionUse>>>>;
  /** Indices for `replay`. The upset is the underdog's most one-sided win. All are null if it is `exact`. */
  readonly notable: Readonly<Record<'longest' | 'shortest' | 'upset', number | null>>;
}

/**
 * Joins two objects in far less memory than other ways take, which counts in a roster of 100,000 matchups.
 * V8 holds an object that was filled key by key as a hash table, and gives each `{ ...one, more }` a layout of its own.
 */
function compact<One extends object, More extends object>(one: One, more: More): One & More {
  return Object.fromEntries([...Object.entries(one), ...Object.entries(more)]) as One & More;
}

/** Calls `estimateOf` for each meter, and arranges the estimates as a result has them. */
export function layOutEstimates(
  game: Game,
  trial: Trial,
  estimateOf: (meter: number) => Estimate | null,
  tallies: readonly Tally[] = trial.tallies,
): MatchupEstimates {
  const groups: Record<string, Estimate | null>[] = [{}, {}, {}];
  const ways: Record<string, Estimate | null>[] = [{}, {}];
  metersOf(game).forEach(({ metric, side }: Meter, meter) => {
    const way = wayIn(metric.name);
    (way === undefined ? groups : ways)[side ?? 2][way ?? metric.name] = estimateOf(meter);
  });
  const [a, b] = ways.map((wins_by, side) => compact(groups[side], { wins_by }) as SideEstimates);
  const metrics = groups[2] as DuelEstimates;
  return { a: trial.a, b: trial.b, ...duelsIn(trial), metrics, sides: { a, b }, ...bestIn(tallies) };
}

/** The `duels` and `exact` keys of a result, for one trial. */
export function duelsIn({ tallies: [{ duels, exact }] }: Trial): Pick<MatchupEstimates, 'duels' | 'exact'> {
  return { duels, ...(exact && { exact: true }) };
}

export function bestIn(tallies: readonly Tally[]): Pick<MatchupEstimates, 'best'> {
  const sides = SIDE_NAMES.flatMap((name, side) => {
    const methods = tallies.flatMap(({ best }) => best?.[side] ?? []);
    return methods.length === 0 ? [] : [[name, methods.includes('learned') ? 'learned' : 'solved']];
  });
  return sides.length === 0 ? {} : { best: Object.fromEntries(sides) };
}

export function optionUse(game: Game, { usage }: Tally, side: Side): Record<string, OptionUse> {
  const options = game.options ?? [];
  const uses: Record<string, OptionUse> = {};
  options.forEach(({ name }, index) => {
    const at = side * options.length + index;
    const [open, used] = [usage[at], usage[at + 2 * options.length]];
    if (name !== '' && (open > 0 || used > 0)) uses[name] = { open, used };
  });
  return compact(uses, {});
}

/**
 * One variant's estimates, without histograms or notable duels. Use it for trials on another dice stream, whose
 * duels a plain `replay` would not find.
 */
export function estimatesOf(game: Game, trial: Trial, variant = 0): MatchupEstimates {
  return layOutEstimates(game, trial, (meter) => measure(trial.tallies[variant], metersOf(game), meter), [
    trial.tallies[variant],
  ]);
}

/** All that a result says of a played trial's first variant. */
export function summarize(game: Game, trial: Trial, hasDistributions: boolean): MatchupResult {
  const [tally] = trial.tallies;
  const estimates = estimatesOf(game, trial);
  const underdog =
    estimates.sides.a.win_rate.value < estimates.sides.b.win_rate.value ? Notable.BestWinA : Notable.BestWinB;
  const longest = tally.exact?.longest ?? tally.extremes[Notable.Longest]?.score ?? 0;
  const round_ends = isOpenEnded(trial.setups[0]) ? binEnds(longest) : undefined;
  return compact(estimates, {
    histograms: {
      rounds: tally.lengths,
      ...(round_ends && { round_ends }),
      winner_health: { a: tally.health.slice(0, HEALTH_BINS), b: tally.health.slice(HEALTH_BINS) },
      ...(hasDistributions && distributionsIn(game, tally)),
    },
    options: { a: optionUse(game, tally, 0), b: optionUse(game, tally, 1) },
    notable: {
      longest: tally.extremes[Notable.Longest]?.duel ?? null,
      shortest: tally.extremes[Notable.Shortest]?.duel ?? null,
      upset: tally.extremes[underdog]?.duel ?? null,
    },
  });
}

/** A matchup with only its rates of wins, draws and timeouts. */
export function outcomeOf({ metrics, sides, ...matchup }: MatchupEstimates): MatchupEstimates {
  const { a, b, duels, exact, best } = matchup;
  return {
    a,
    b,
    duels,
    ...(exact && { exact }),
    ...(best && { best }),
    metrics: { draw_rate: metrics.draw_rate, timeout_rate: metrics.timeout_rate },
    sides: { a: { win_rate: sides.a.win_rate }, b: { win_rate: sides.b.win_rate } },
  } as MatchupEstimates;
}
