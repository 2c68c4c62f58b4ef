// Plays a matchup over a scenario's weighted `conditions`. Each duel is played whole under one of them, so a tally
// is a sample of the weighted mix, and every statistic holds for it as it does for a single setup.
import { playRounds } from './duel-loop.ts';
import { createTable } from './table.ts';
import type { Duel, Expectation, Game, Outcome, Prepared, Setup, Side, Table } from './types.ts';

/**
 * The setup under each of its conditions, or by itself if it has none. A game never sees a setup with
 * `conditions`.
 */
export function setupsIn({ conditions, ...own }: Setup): Setup[] {
  return conditions?.map(({ name: _name, share: _share, ...changed }) => ({ ...own, ...changed })) ?? [own];
}

/**
 * The index of the condition that a duel is played under. Steps of the golden ratio give each its share of any run
 * of duels almost exactly. Duels 2k and 2k + 1 stay together, since they swap the first move and their luck.
 */
export function conditionOf({ conditions = [] }: Setup, duel: number): number {
  let point = (Math.imul(duel >>> 1, 0x9e3779b9) >>> 0) / 2 ** 32;
  let at = 0;
  for (; at < conditions.length - 1 && point >= conditions[at].share; at++) point -= conditions[at].share;
  return at;
}

function moveInto(sums: Table['counts'], parts: Table['counts']): void {
  parts.forEach((part, side) => {
    for (let at = 0; at < part.length; at++) sums[side][at] += part[at];
    part.fill(0);
  });
}

/**
 * Plays each duel with the `Duel` of its condition. Each has its own table, because a game may overwrite its
 * counts.
 */
export class MixedDuel implements Duel {
  condition = 0;
  readonly tables: readonly Table[];
  private readonly setup: Setup;
  private readonly table: Table;
  private readonly duels: readonly Duel[];

  constructor(game: Game, setup: Setup, table: Table, makers: readonly ((table: Table) => Duel)[]) {
    this.setup = setup;
    this.table = table;
    this.tables = makers.map(() => ({
      ...createTable(game, table.dice, undefined, table.beat),
      damage: table.damage,
    }));
    this.duels = makers.map((make, at) => make(this.tables[at]));
  }

  start(index: number): Side {
    this.condition = conditionOf(this.setup, index);
    return this.duels[this.condition].start(index);
  }

  playRound(round: number): Outcome {
    return this.duels[this.condition].playRound(round);
  }

  playRounds(clock: { rounds: number }, last: number): Outcome {
    const duel = this.duels[this.condition];
    const dice = this.table.dice as unknown as Parameters<typeof playRounds>[1];
    return duel.playRounds ? duel.playRounds(clock, last) : playRounds(duel, dice, clock, last);
  }

  health(side: Side): number {
    return this.duels[this.condition].health(side);
  }

  way(winner: Side): number {
    return this.duels[this.condition].way?.(winner) as number;
  }

  tally(): void {
    for (const duel of this.duels) duel.tally?.();
    for (const { counts } of this.tables) moveInto(this.table.counts, counts);
  }

  flush(): void {
    for (const duel of this.duels) duel.flush?.();
    for (const { open, used } of this.tables) {
      moveInto(this.table.open, open);
      moveInto(this.table.used, used);
    }
  }
}

function weightedMean(expectations: readonly Expectation[], shares: readonly number[]): Expectation {
  const mean = (key: keyof Expectation): number[] =>
    Array.from({ length: Math.max(...expectations.map((one) => one[key].length)) }, (_, at) =>
      expectations.reduce((sum, one, condition) => sum + shares[condition] * (one[key][at] ?? 0), 0),
    );
  return {
    counters: Float64Array.from(mean('counters')),
    usage: Float64Array.from(mean('usage')),
    lengths: mean('lengths'),
    wins: mean('wins'),
    damage: mean('damage'),
    health: mean('health'),
  };
}

/** The game's `prepare`, for a setup that may have conditions. */
export function prepareSetup(game: Game, setup: Setup): Prepared {
  if (!setup.conditions) return game.prepare(setup);
  const shares = setup.conditions.map(({ share }) => share);
  const parts = setupsIn(setup).map((one) => game.prepare(one));
  const mixed: Prepared = (table) => new MixedDuel(game, setup, table, parts);
  if (parts.some(({ best }) => best))
    mixed.best = (side, beat) => {
      const methods = parts.map((part) => part.best?.(side, beat));
      return methods.includes('learned') ? 'learned' : methods.find(Boolean);
    };
  if (parts.every(({ expectation }) => expectation))
    mixed.expectation = (beat, insteadOf) =>
      weightedMean(
        parts.map((part) => part.expectation?.(beat, insteadOf) as Expectation),
        shares,
      );
  return mixed;
}
