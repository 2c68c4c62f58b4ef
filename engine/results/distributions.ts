// What a blow does, and the chance to have won by each round: as counts for a matchup, and as chances for a fighter.
import { sumSimple } from 'simple-statistics';
import { cached } from '../collections.ts';
import { DamageKind, damageEnd } from '../duel/damage.ts';
import { metersOf } from '../duel/meters.ts';
import { addInto, Moment, roundExact, type Tally } from '../duel/tally.ts';
import { type Game, SIDE_NAMES, type Side, type SideName } from '../duel/types.ts';

/** Past this many matchups, a result has the fighters' distributions alone, and its page carries only outcomes. */
export const MOST_MATCHUPS_IN_FULL = 2100;

/** Histograms of the damage that one side dealt: none, 1, 2, and so on. One with nothing in it is empty. */
export interface Damage {
  readonly per_attack: readonly number[];
  readonly per_hit: readonly number[];
  /** What it dealt in any other way than by its own attack. */
  readonly other: readonly number[];
}

export interface MatchupDistributions {
  /** A side's wins in each entry of `rounds`. */
  readonly wins_by_round: Readonly<Record<SideName, readonly number[]>>;
  /** Absent if no damage was recorded. */
  readonly damage?: Readonly<Record<SideName, Damage>>;
  /** Only where later entries of `damage` span several amounts: the highest amount of each entry. */
  readonly damage_ends?: readonly number[];
}

/** One fighter or team, over all its matchups. Each opponent counts as the same number of duels. */
export interface Distribution {
  readonly name: string;
  /** The chance to have won by the end of round 1, of round 2, and so on. */
  readonly won_by_round: readonly number[];
  readonly round_ends?: readonly number[];
  /** Each histogram is of chances here. */
  readonly damage?: Damage & { readonly other_per_duel: number };
  readonly damage_ends?: readonly number[];
}

const HISTOGRAMS = ['per_attack', 'per_hit', 'other'] as const;

function endsOf(sides: readonly Damage[]): Pick<Distribution, 'damage_ends'> {
  const length = Math.max(...sides.flatMap((damage) => HISTOGRAMS.map((key) => damage[key].length)));
  return damageEnd(length - 1) > length - 1
    ? { damage_ends: Array.from({ length }, (_, entry) => damageEnd(entry)) }
    : {};
}

function damageOf(game: Game, { damage, moments, exact }: Tally, side: Side): Damage {
  // A walk of a solved table counts fractions where one step has several blows.
  const round = exact ? roundExact : (count: number): number => Math.round(count * 100) / 100;
  const [hits, misses, other] = [DamageKind.Hit, DamageKind.Miss, DamageKind.Other].map(
    (kind) => damage[kind + side],
  );
  const meter = metersOf(game).findIndex(({ key }) => key === `${SIDE_NAMES[side]}.attacks`);
  const attacks = meter < 0 ? 0 : moments[meter * Moment.Size + Moment.X];
  const all = [0];
  for (const counts of [hits, misses]) addInto(all, counts);
  all[0] += Math.max(0, attacks - sumSimple(all));
  return { per_attack: attacks > 0 ? all.map(round) : [], per_hit: hits.map(round), other: other.map(round) };
}

export function distributionsIn(game: Game, tally: Tally): MatchupDistributions {
  const winsOf = (side: Side): number[] => tally.wins.filter((_, at) => at % 2 === side);
  const wins_by_round = { a: winsOf(0), b: winsOf(1) };
  if (tally.damage.every(({ length }) => length === 0)) return { wins_by_round };
  const damage = { a: damageOf(game, tally, 0), b: damageOf(game, tally, 1) };
  return { wins_by_round, damage, ...endsOf([damage.a, damage.b]) };
}

interface Sums extends Record<keyof Damage | 'wins', number[]> {
  matchups: number;
  roundEnds: readonly number[];
}

interface Played {
  readonly a: string;
  readonly b: string;
  readonly duels: number;
  readonly sides: Readonly<Record<SideName, { readonly win_rate: { readonly value: number } }>>;
  readonly histograms: Partial<MatchupDistributions> & { readonly round_ends?: readonly number[] };
}

/** Adds up matchups one at a time, so that a large roster need not keep their histograms. */
export class DistributionSums {
  private readonly byName = new Map<string, Sums>();

  add(matchup: Played, { wins_by_round, damage }: Partial<MatchupDistributions> = matchup.histograms): void {
    if (!wins_by_round) return;
    const { round_ends = [] } = matchup.histograms;
    // A solved matchup has no duels, and its counts are of one.
    const perDuel = (counts: readonly number[]): number[] =>
      counts.map((count) => count / (matchup.duels || 1));
    // The two sides of a mirror match share their dice, so only one counts.
    for (const side of matchup.a === matchup.b ? (['a'] as const) : SIDE_NAMES) {
      const sums = cached(this.byName, matchup[side], () => ({
        ...{ wins: [], per_attack: [], per_hit: [], other: [] },
        ...{ matchups: 0, roundEnds: [] },
      }));
      sums.matchups++;
      if ((round_ends.at(-1) ?? 0) > (sums.roundEnds.at(-1) ?? 0)) sums.roundEnds = round_ends;
      // Scaled to end at the win rate, which has had luck taken out of it.
      const scale = matchup.sides[side].win_rate.value / (sumSimple([...wins_by_round[side]]) || 1);
      addInto(
        sums.wins,
        wins_by_round[side].map((wins) => scale * wins),
      );
      if (damage) for (const key of HISTOGRAMS) addInto(sums[key], perDuel(damage[side][key]));
    }
  }

  /** In the order in which they first played. */
  byFighter(): Distribution[] {
    return [...this.byName].map(([name, sums]) => {
      const { matchups, roundEnds } = sums;
      const [per_attack, per_hit, other] = HISTOGRAMS.map((key) => {
        const total = sumSimple(sums[key]);
        return total > 0 ? sums[key].map((count) => roundExact(count / total)) : [];
      });
      const damage = {
        per_attack,
        per_hit,
        other,
        other_per_duel: roundExact(sumSimple(sums.other) / matchups),
      };
      let won = 0;
      return {
        name,
        won_by_round: sums.wins.map((wins) => {
          won += wins;
          return roundExact(won / matchups);
        }),
        ...(roundEnds.length > 0 && { round_ends: roundEnds }),
        ...(HISTOGRAMS.some((key) => damage[key].length > 0) && { damage, ...endsOf([damage]) }),
      };
    });
  }
}

/** From matchups' own histograms. It is empty if any lacks them, as in a result of release 0.3.0. */
export function distributionsOf(matchups: readonly Played[]): Distribution[] {
  if (matchups.some(({ histograms }) => !histograms.wins_by_round)) return [];
  const sums = new DistributionSums();
  for (const matchup of matchups) sums.add(matchup);
  return sums.byFighter();
}
