// How well a game's `smart` plays, on matchups that it was not trained on.
import { mean } from 'simple-statistics';
import { matchupKey } from '../engine/dice/key.ts';
import { KeyedDice } from '../engine/dice/keyed-dice.ts';
import type { MatchupResult } from '../engine/results/matchup.ts';
import type { Ruleset } from '../engine/scenario/ruleset.ts';
import { playScenario } from '../engine/testing/index.ts';
import { Draws } from '../train/draws.ts';
import { printTable } from './measure.ts';

export type Keys = Record<string, unknown>;
/** A scenario in which `x`, or a team with `x` in it, is side a of the first matchup. */
export type Matchup = Keys & { readonly fighters: Keys & { readonly x: Keys; readonly y: Keys } };

/** How to test one game's `smart`. */
export interface StrengthTest {
  readonly ruleset: Ruleset;
  /** By name: how many matchups to draw, which is fewer of the slow kinds, how to draw one, and in how many to try `best`. */
  readonly kinds: Readonly<
    Record<string, readonly [count: number, draw: (draws: Draws) => Matchup, withBest?: number]>
  >;
  /**
   * `base` is the matchup with every derived value that must not change written out. `better` has, by name, each
   * change that should help `x`.
   */
  steps(matchup: Matchup, draws: Draws): { readonly base: Matchup; readonly better: Record<string, Keys> };
}

const BEST_MATCHUPS = 20;
/** An improvement that seems to cost more than `SUSPECT` over `FEWER_DUELS` is measured again, on fresh dice. */
const [FEWER_DUELS, DUELS] = [4000, 40_000];
const SUSPECT = 0.01;

/** Training uses another dice stream, so it has not seen these matchups. */
function* matchupsOf(draw: (draws: Draws) => Matchup, count: number): Generator<[Matchup, Draws]> {
  const dice = new KeyedDice(matchupKey(1, '', '', 'examination'));
  for (let index = 0; index < count; index++) {
    dice.startDuel(index);
    const draws = new Draws(dice);
    yield [draw(draws), draws];
  }
}

const scoreOf = ({ sides: { a, b } }: MatchupResult): number => (1 + a.win_rate.value - b.win_rate.value) / 2;
const points = (share: number): string => (100 * share).toFixed(1);

export const withFighter = (matchup: Matchup, name: 'x' | 'y', keys: Keys): Matchup => ({
  ...matchup,
  fighters: { ...matchup.fighters, [name]: { ...matchup.fighters[name], ...keys } },
});

async function play(ruleset: Ruleset, matchup: Matchup, duels: number, seed = 1): Promise<MatchupResult> {
  return (await playScenario(ruleset, { ...matchup, duels, seed }))[0];
}

/** How much score `x` loses by each change that should help it. */
async function costsOfSteps(
  { ruleset, steps }: StrengthTest,
  matchup: Matchup,
  draws: Draws,
): Promise<[step: string, cost: number][]> {
  const { base, better } = steps(matchup, draws);
  const rough = scoreOf(await play(ruleset, base, FEWER_DUELS));
  const costs: [string, number][] = [];
  let close: number | undefined;
  for (const [step, keys] of Object.entries(better)) {
    const stepped = withFighter(base, 'x', keys);
    let cost = rough - scoreOf(await play(ruleset, stepped, FEWER_DUELS));
    if (cost > SUSPECT) {
      close ??= scoreOf(await play(ruleset, base, DUELS, 2));
      cost = close - scoreOf(await play(ruleset, stepped, DUELS, 2));
    }
    costs.push([step, cost]);
  }
  return costs;
}

/** What `x` gains in score by playing this tactic in place of `smart`. */
async function gainOf(ruleset: Ruleset, matchup: Matchup, tactic: string, duels = DUELS): Promise<number> {
  const changed = await play(ruleset, withFighter(matchup, 'x', { tactic }), duels);
  return scoreOf(changed) - scoreOf(await play(ruleset, matchup, duels));
}

/** How much more often duels time out than they do under `plain`. */
async function extraTimeouts(ruleset: Ruleset, matchup: Matchup): Promise<number> {
  const plain = withFighter(withFighter(matchup, 'x', { tactic: 'plain' }), 'y', { tactic: 'plain' });
  const rate = async (one: Matchup): Promise<number> =>
    (await play(ruleset, one, 500)).metrics.timeout_rate.value;
  return (await rate(matchup)) - (await rate(plain));
}

export async function benchStrength(test: StrengthTest): Promise<void> {
  const { ruleset, kinds } = test;
  const rows: string[][] = [];
  for (const [kind, [count, draw, withBest = BEST_MATCHUPS]] of Object.entries(kinds)) {
    const [costs, gains, overPlain, timeouts]: number[][] = [[], [], [], []];
    for (const [matchup, draws] of matchupsOf(draw, count)) {
      costs.push(...(await costsOfSteps(test, matchup, draws)).map(([, cost]) => cost));
      overPlain.push(-(await gainOf(ruleset, matchup, 'plain', FEWER_DUELS)));
      timeouts.push(await extraTimeouts(ruleset, matchup));
      if (gains.length < withBest) gains.push(await gainOf(ruleset, matchup, 'best'));
    }
    rows.push([
      kind,
      `${costs.filter((cost) => cost > 0.03).length} of ${costs.length}`,
      points(Math.max(...costs)),
      `${points(mean(gains))}, at most ${points(Math.max(...gains))}`,
      `${points(mean(overPlain))}, at least ${points(Math.min(...overPlain))}`,
      `${timeouts.filter((extra) => extra > 0.01).length} of ${timeouts.length}`,
    ]);
  }
  printTable(
    `How well ${ruleset.name}'s \`smart\` plays, in points of score`,
    [
      'Matchups',
      'Steps up that cost over 3',
      'Worst step',
      "`best`'s gain",
      'Gain over `plain`',
      'More timeouts than `plain`',
    ],
    rows,
  );
}
