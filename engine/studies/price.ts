import { mean, quantile, sampleRankCorrelation, standardDeviation, sum } from 'simple-statistics';
import { InputError } from '../errors.ts';
import { scoreIn } from '../ranking/matrix.ts';
import { costOf, LEAST_BAND } from '../ranking/price.ts';
import { estimatesOf, type MatchupEstimates } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import type { Runner } from '../runner/runner.ts';
import { Trial } from '../runner/trial.ts';
import type { Draft } from '../scenario/draft.ts';
import { resolve } from '../scenario/resolve.ts';
import { setupOf } from '../scenario/setup.ts';
import {
  criticalValue,
  type Estimate,
  estimate,
  halfWidth,
  RISK,
  SOLVER_ERROR,
} from '../statistics/estimate.ts';
import { seededRandom } from '../statistics/random.ts';
import { type Meeting, meetingsBySide, strengthSlack } from '../statistics/strength.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { effortOf } from './price/effort.ts';
import { type Formula, formulaOf, roundAmount } from './price/formula.ts';
import { gainOf, planProbes } from './price/gains.ts';
import { type Item, itemsToPrice, type PricedItems } from './price/items.ts';
import { gapFactor, strengthsOf } from './price/strengths.ts';
import { fitOnScale, fitTariff, isProportional, type Point, priceAt, type Tariff } from './price/tariff.ts';
import { traitsOf } from './price/traits.ts';

const REDRAWS = 400;

export interface PriceChoices {
  /** Prices to trust, each as `'sword'` or `'sword=10'`. Default: all that the scenario has. */
  readonly anchor?: string | readonly string[] | undefined;
  /** How many of the field everyone meets. Default: all of up to 60, and otherwise 24. */
  readonly panel?: number | string | undefined;
}

export interface Price {
  readonly name: string;
  /** Its present price. */
  readonly cost: number | null;
  readonly fair: Estimate;
  readonly strength: Estimate;
  /** By the formula, if there is one. */
  readonly formula: number | null;
  /** Whether `cost` is clearly off by more than five points of strength. Null if it is 0 or missing. */
  readonly verdict: 'underpriced' | 'overpriced' | 'fair' | 'unresolved' | null;
}

export interface PriceResult extends ResultHead<'price'> {
  /** What is priced: a roster's weapons, or else whole sides. */
  readonly priced: PricedItems['section'];
  /** Strongest first. */
  readonly prices: readonly Price[];
  readonly tariff: Tariff & {
    /**
     * `prices`: it follows the known prices. `proportional`: they show no slope, so price goes with strength.
     * `level`: their strengths cannot be told apart, so all cost the same.
     */
    readonly basis: 'prices' | 'proportional' | 'level';
    /** The prices that it was fitted to, if not all. */
    readonly anchors: readonly { readonly name: string; readonly cost: number }[];
    /** Spearman's correlation of the known prices with strength. */
    readonly agreement: number | null;
  };
  readonly formula: Formula | null;
  /**
   * The number of item-against-foe pairs that the formula's rates were measured in, and the number of all such
   * pairs.
   */
  readonly probes: readonly [sampled: number, all: number];
  /** Traits that too few items could legally gain or lose. */
  readonly unmeasured: readonly string[];
  /** The foes that everyone met, if not every pair did. */
  readonly panel: readonly string[] | null;
  /** Whether the rest of the copies' gear differs in price, as when a shield is put down. */
  readonly gear_differs: boolean;
  readonly matchups: readonly MatchupEstimates[];
  readonly duels: number;
}

function anchorOf(text: string, items: readonly Item[]): { name: string; cost: number } {
  const refuse = (message: string, fix: string): InputError =>
    new InputError({ place: `--anchor ${text}`, message, fix });
  const names = items.map(({ name }) => name);
  const split = names.includes(text) ? -1 : text.lastIndexOf('=');
  const name = split < 0 ? text : text.slice(0, split).trim();
  if (!names.includes(name)) throw refuse(`${quote(name)} is not among those priced`, suggest(name, names));
  const cost = split < 0 ? items[names.indexOf(name)].cost : Number(text.slice(split + 1));
  if (!cost || !(cost > 0 && cost <= 1e12))
    throw refuse(
      'an anchor needs a price above 0',
      `Give it in digits, as in --anchor ${quote(`${name}=10`)}.`,
    );
  return { name, cost };
}

/** A chi-squared test (Wilson and Hilferty's approximation) of whether the strengths differ only by luck. */
function areAlike(strengths: readonly Estimate[]): boolean {
  const center = mean(strengths.map(({ value }) => value));
  const errorOf = (one: Estimate): number => Math.max(SOLVER_ERROR, halfWidth(one) / criticalValue(RISK));
  const freedom = strengths.length - 1;
  const squares = sum(strengths.map((one) => ((one.value - center) / errorOf(one)) ** 2));
  const spread = 2 / (9 * freedom);
  return (Math.cbrt(squares / freedom) - 1 + spread) / Math.sqrt(spread) < criticalValue(RISK / 25);
}

function verdictOn(
  cost: number | null,
  tariff: Tariff,
  { value }: Estimate,
  fair: Estimate,
  slack: number,
): Price['verdict'] {
  if (!cost) return null;
  const isBeyond = (band: number, least: number, most: number): Price['verdict'] =>
    cost < Math.min(least, priceAt(tariff, value - band)) * (1 - 1e-6)
      ? 'underpriced'
      : cost > Math.max(most, priceAt(tariff, value + band)) * (1 + 1e-6)
        ? 'overpriced'
        : null;
  return (
    isBeyond(LEAST_BAND + slack, fair.low, fair.high) ??
    (isBeyond(LEAST_BAND, fair.value, fair.value) ? 'unresolved' : 'fair')
  );
}

/** What should each weapon of a roster cost? Without a roster, it prices the sides. */
export async function studyPrice(
  draft: Draft,
  runner: Runner,
  options: PriceChoices = {},
): Promise<PriceResult> {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  const priced = itemsToPrice(draft, options.panel);
  const { items, panel } = priced;
  const anchors = [
    ...new Map(
      [options.anchor ?? []]
        .flat()
        .map((text) => anchorOf(String(text), items))
        .map((one) => [one.name, one]),
    ).values(),
  ];
  const known = items.flatMap(({ name, cost }, at) => {
    const trusted = anchors.length > 0 ? anchors.find((anchor) => anchor.name === name)?.cost : cost;
    return trusted ? [{ at, cost: trusted }] : [];
  });

  const trials = priced.matchups.map(
    (pairing) => new Trial(scenario.seed, pairing, [setupOf(ruleset, scenario, pairing)]),
  );
  const field = meetingsBySide(trials);
  const meetings = items.map(({ name }) =>
    (field.get(name) as Meeting[]).filter(({ foe }) => panel?.includes(foe) ?? true),
  );
  const traits = traitsOf(draft, priced);
  const effort = effortOf(scenario, meetings[0].length, traits.length, meetings.flat().length);
  const probes = planProbes(draft, priced, meetings, traits, effort.probes);
  const [each, eachProbe] = [effort.duels, effort.probeDuels];
  const probed = probes.map(({ trial }) => trial);
  const before = runner.played;
  if (!scenario.exact)
    runner.expectDuels(
      before + each * trials.length + eachProbe * sum(probed.map(({ setups }) => setups.length)),
    );
  await runner.play(trials, each, 'Measuring strength');
  await runner.play(probed, eachProbe, 'Weighing traits');

  const matchups = trials.map((trial) => estimatesOf(ruleset, trial));
  const scores = matchups.map((matchup) => scoreIn(matchup, scenario));
  const { estimates, redraw } = strengthsOf(priced, meetings, scores);
  const strengths = estimates.map(({ value }) => value);
  const pointsOf = (levels: readonly number[]): Point[] => known.map(({ at, cost }) => [levels[at], cost]);
  const isLevel = areAlike(estimates);
  // Known prices whose strengths are alike would give a slope that is only noise, so they count as one price.
  const isOnePrice = isProportional(pointsOf(strengths)) || areAlike(known.map(({ at }) => estimates[at]));
  const usual =
    known.length > 0
      ? quantile(
          known.map(({ cost }) => cost),
          0.5,
        )
      : 0;
  const fit = (levels: readonly number[]): Tariff => {
    const points = pointsOf(levels).map(([level, cost]): Point => [level, isOnePrice ? usual : cost]);
    const tariff = fitTariff(points, Math.min(...levels));
    return isLevel ? { ...tariff, even: usual || tariff.even, slope: 0 } : tariff;
  };
  const tariff = fit(strengths);
  const random = seededRandom(scenario.seed, 'prices');
  const redraws = Array.from({ length: REDRAWS }, () => {
    const levels = redraw(random);
    const refitted = fit(levels);
    const { slope } = refitted.scale === tariff.scale ? refitted : fitOnScale(pointsOf(levels), tariff.scale);
    // Where all cost the same, the interval shows what a difference too small to see would be worth.
    return {
      slope,
      prices: levels.map((level, at) =>
        isLevel ? tariff.even * (1 + 2 * (level - strengths[at])) : priceAt(refitted, level),
      ),
    };
  });

  const factor = gapFactor(priced, panel ? 0 : new Set(meetings[0].map(({ foe }) => foe)).size);
  const all = meetings.flat().length;
  const weighed = traits.flatMap((trait, at) => {
    const gain = gainOf(probes, at, all);
    return gain
      ? [
          {
            ...trait,
            gain: estimate(roundAmount(gain.value * factor), gain.low * factor, gain.high * factor),
          },
        ]
      : [];
  });
  const slopeReach = criticalValue(RISK) * standardDeviation(redraws.map(({ slope }) => slope));
  const [formula, byFormula] = weighed.length > 0 ? formulaOf(weighed, strengths, tariff, slopeReach) : [];

  const prices = items.map(({ name, cost }, at): Price => {
    const [low, high] = quantile(
      redraws.map((one) => one.prices[at]),
      [RISK / 2, 1 - RISK / 2],
    );
    const fair = estimate(roundAmount(priceAt(tariff, strengths[at])), roundAmount(low), roundAmount(high));
    const slack = strengthSlack(meetings[at], (matchup) => scores[matchup]);
    const verdict = verdictOn(cost, tariff, estimates[at], fair, slack);
    return { name, cost, fair, strength: estimates[at], formula: byFormula?.[at] ?? null, verdict };
  });
  const otherGear = items.map(({ lineup, cost }) =>
    roundAmount(1 + (costOf(ruleset, scenario, lineup) ?? 0) - (cost ?? 0)),
  );
  const agreement =
    isOnePrice || known.length < 4
      ? null
      : roundAmount(
          sampleRankCorrelation(
            known.map(({ at }) => strengths[at]),
            known.map(({ cost }) => cost),
          ),
        );
  return {
    ...resultHead('price', draft, scenario),
    priced: priced.section,
    prices: prices.sort((x, y) => y.strength.value - x.strength.value),
    tariff: {
      scale: tariff.scale,
      even: roundAmount(tariff.even),
      slope: roundAmount(tariff.slope),
      basis: isLevel ? 'level' : isOnePrice ? 'proportional' : 'prices',
      anchors,
      agreement,
    },
    formula: formula ?? null,
    probes: [probes.length, all],
    unmeasured: traits.map(({ name }) => name).filter((name) => !weighed.some((one) => one.name === name)),
    panel: panel ?? null,
    gear_differs: new Set(otherGear).size > 1,
    matchups,
    duels: runner.played - before,
  };
}
