import { readFileSync } from 'node:fs';
import { median } from 'simple-statistics';
import { parse } from 'yaml';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Baseline } from '../engine/studies/check/baseline.ts';
import { baselineOf, checkOf, lottery, manyPromises } from '../engine/studies/check/lottery.fixture.ts';
import type { ScenarioCheck, Verdict } from '../engine/studies/check/result.ts';
import { formatCount } from '../reports/format.ts';
import { martial } from '../sims/martial/ruleset.ts';
import { skirmish } from '../sims/skirmish/ruleset.ts';

// Runs `check` on many seeds of scenarios whose true values are known, and counts its verdicts.

const SEEDS = 300;
/** At a 1% risk, only one calibration in a hundred has more errors than this in 300 seeds. */
const MOST_ERRORS = 7;
const MOST_MISSES = SEEDS / 100;
const SEEDS_A_BASELINE = 30;

type Counts = Record<Verdict | 'longest', number>;

interface Case {
  readonly title: string;
  readonly play: (seed: number) => Promise<ScenarioCheck>;
  readonly holds: (counts: Counts) => boolean;
}

const game = lottery();
const pair = (wins: number, more: object = {}): object => ({ fighters: { x: { wins }, y: {} }, ...more });
const promiseCase =
  (data: object): Case['play'] =>
  (seed) =>
    checkOf(game, { ...data, seed });
/** One duel in `every` takes `rounds` rounds, and the others take one. */
const stalling = (every: number, rounds: number, more: object = {}): object => ({
  fighters: { x: { stall_one_in: every, stall_rounds: rounds }, y: {} },
  ...more,
});
const rarelyPasses = ({ pass }: Counts): boolean => pass <= MOST_ERRORS;
const rarelyFails = ({ fail }: Counts): boolean => fail <= MOST_ERRORS;
const passes = ({ pass }: Counts): boolean => pass >= SEEDS - MOST_MISSES;
const fails = ({ fail }: Counts): boolean => fail >= SEEDS - MOST_MISSES;

/** A baseline has sampling error too, so a new one is made every few seeds. */
function driftCase(
  ruleset: Ruleset,
  before: object,
  after: object,
  { probes = true, every = SEEDS_A_BASELINE } = {},
): Case['play'] {
  let baseline: Baseline;
  return async (seed) => {
    if (seed % every === 0) baseline = await baselineOf(ruleset, { ...before, seed: -1 - seed });
    // A release that draws its dice differently leaves every probe unmatched.
    const matchups = baseline.matchups.map((matchup) =>
      probes ? matchup : { ...matchup, probe: [0, ''] as const },
    );
    return checkOf(ruleset, { ...after, seed }, { ...baseline, matchups });
  };
}

function yardstickCases(ruleset: Ruleset): Case[] {
  const { duels: _duels, ...open } = parse(readFileSync(`scenarios/yardstick/${ruleset.name}.yaml`, 'utf8'));
  const capped = { ...open, duels: 20_000 };
  const title = `${ruleset.name} yardstick`;
  return [
    { title: `${title}, new seed`, play: driftCase(ruleset, open, open), holds: passes },
    { title: `${title}, new seed, cap 20,000`, play: driftCase(ruleset, capped, capped), holds: passes },
    { title: `${title}, other dice`, play: driftCase(ruleset, open, open, { probes: false }), holds: passes },
    {
      title: `${title}, other dice, cap 20,000`,
      play: driftCase(ruleset, capped, capped, { probes: false }),
      holds: rarelyFails,
    },
  ];
}

const PARTS: Readonly<Record<string, readonly Case[]>> = {
  promises: [
    {
      title: '200 promises, 40 on an edge, cap 100,000',
      play: promiseCase({ ...manyPromises(50, 10), duels: 100_000 }),
      holds: rarelyFails,
    },
    {
      title: '200 promises, all on an edge, cap 10,000',
      play: promiseCase({ ...manyPromises(50, 50), duels: 10_000 }),
      holds: rarelyFails,
    },
    {
      title: 'A promise broken by 0.01 points, cap 100,000',
      play: promiseCase(pair(500, { duels: 100_000, expect: { between: [0.4, 0.4999] } })),
      holds: rarelyPasses,
    },
    {
      title: 'A promise kept by 3 points either way',
      play: promiseCase(pair(500, { expect: { between: [0.47, 0.53] } })),
      holds: (counts) => passes(counts) && counts.longest <= 30_000,
    },
    {
      title: 'A promise broken by 3 points',
      play: promiseCase(pair(500, { expect: { between: [0.53, 0.6] } })),
      holds: (counts) => fails(counts) && counts.longest <= 30_000,
    },
  ],
  drift: [
    { title: 'A shift of 3 win points', play: driftCase(game, pair(500), pair(530)), holds: fails },
    {
      title: 'A shift of 3 win points, cap 20,000',
      play: driftCase(game, pair(500, { duels: 20_000 }), pair(530, { duels: 20_000 })),
      holds: fails,
    },
    {
      title: 'A shift of just the tolerance, cap 300,000',
      play: driftCase(game, pair(500), pair(510, { duels: 300_000 }), { every: 1 }),
      holds: (counts) => rarelyFails(counts) && rarelyPasses(counts),
    },
  ],
  tails: [
    {
      title: '1 duel in 10,000 adds 7.5% to rounds',
      play: driftCase(game, stalling(10_000, 1), stalling(10_000, 751), { every: 1 }),
      holds: fails,
    },
    {
      title: 'The same, cap 20,000',
      play: driftCase(
        game,
        stalling(10_000, 1, { duels: 20_000 }),
        stalling(10_000, 751, { duels: 20_000 }),
        {
          every: 1,
        },
      ),
      holds: rarelyPasses,
    },
    {
      title: '1 duel in 25,000 adds just the tolerance',
      play: driftCase(game, stalling(25_000, 1), stalling(25_000, 501), { every: 1 }),
      holds: (counts) => rarelyFails(counts) && rarelyPasses(counts),
    },
    {
      title: 'The same, other dice',
      play: driftCase(game, stalling(25_000, 1), stalling(25_000, 501), { probes: false }),
      holds: (counts) => rarelyFails(counts) && rarelyPasses(counts),
    },
    {
      // This tail is twice as heavy as a check allows for, so the case shows how the guarantee degrades.
      title: '1 duel in 50,000 adds just the tolerance',
      play: driftCase(game, stalling(50_000, 1), stalling(50_000, 1001), { every: 1 }),
      holds: ({ pass }) => pass <= 3 * MOST_ERRORS,
    },
    {
      title: 'Rare long duels in the baseline too, other dice',
      play: driftCase(game, stalling(10_000, 751), stalling(10_000, 751), { probes: false, every: 1 }),
      holds: rarelyFails,
    },
    {
      title: 'A promise on rounds that only they break',
      play: promiseCase(stalling(10_000, 751, { expect: { metric: 'rounds', between: [0.5, 1.05] } })),
      holds: rarelyPasses,
    },
  ],
  seeds: [martial, skirmish].flatMap(yardstickCases),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!wanted.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`Usage: npm run calibrate -- [${Object.keys(PARTS).join('] [')}]`);
  process.exit(2);
}
console.log(
  `| ${SEEDS} seeds of | Pass | Fail | Inconclusive | Duels a matchup: median | Most |\n|---|--:|--:|--:|--:|--:|`,
);
for (const { title, play, holds } of wanted.flatMap((part) => PARTS[part])) {
  const counts: Counts = { pass: 0, fail: 0, inconclusive: 0, longest: 0 };
  const lengths: number[] = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    const { verdict, matchups } = await play(seed);
    counts[verdict]++;
    lengths.push(Math.max(...matchups.map(({ duels, probed }) => duels + probed)));
  }
  counts.longest = Math.max(...lengths);
  const figures = [
    counts.pass,
    counts.fail,
    counts.inconclusive,
    Math.round(median(lengths)),
    counts.longest,
  ];
  console.log(`| ${[title, ...figures.map(formatCount)].join(' | ')} |${holds(counts) ? '' : ' MISSED'}`);
  if (!holds(counts)) process.exitCode = 1;
}
