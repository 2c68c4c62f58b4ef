import { defineRuleset, Outcome, type Ruleset, whole, z } from '../../ruleset.ts';
import { inlineBackend } from '../../runner/chunk.ts';
import { Runner } from '../../runner/runner.ts';
import { resolve } from '../../scenario/resolve.ts';
import { draftOf } from '../../testing/scenarios.ts';
import { type CheckTarget, countQuestions, studyCheck } from '../check.ts';
import type { Baseline } from './baseline.ts';
import { DEFAULT_BUDGET, splitBudget } from './budget.ts';
import { recordBaseline } from './record.ts';
import type { ScenarioCheck } from './result.ts';
import { defaultCap, toleranceOf } from './tolerance.ts';

/** The true value of each of side a's metrics. */
const truthOf = ({ wins = 500, hits = 400, flukes = 2 }) => ({
  win_rate: wins / 1000,
  hit_rate: hits / 1000,
  attacks: 3.5,
  flukes: flukes / 1000,
});

/**
 * A game whose every metric is known exactly. A duel's attacks share a good or a bad day, so they are not independent.
 * `pins` of side a's 1,000 wins are by a pin, and none of side b's. A duel takes one round, but for one in
 * `stall_one_in`, which takes `stall_rounds`.
 * `burned` dice are thrown away first, as by a release that draws its dice differently.
 */
export const lottery = (burned = 0): any =>
  defineRuleset({
    name: 'lottery',
    version: 1,
    counters: ['attacks', 'hits', 'flukes'],
    metrics: [
      { name: 'attacks', label: 'Attacks', definition: '', kind: 'mean', count: ['attacks'] },
      { name: 'hit_rate', label: 'Hits', definition: '', kind: 'rate', count: ['hits'], per: ['attacks'] },
      { name: 'flukes', label: 'Flukes', definition: '', kind: 'mean', count: ['flukes'] },
    ],
    ways: [
      { name: 'knockout', label: 'by knockout' },
      { name: 'pin', label: 'by a pin' },
    ],
    fighter: z.strictObject({
      wins: whole(0, 1000).default(500),
      hits: whole(300, 700).default(400),
      flukes: whole(0, 1000).default(2),
      pins: whole(0, 1000).default(250),
      stall_one_in: whole(0, 1e6).default(0),
      stall_rounds: whole(1, 1e6).default(1),
    }),
    prepare:
      ({ sides: [[{ wins, hits, flukes, pins, stall_one_in, stall_rounds }]] }) =>
      ({ dice, counts: [own] }) => {
        let [way, last] = [0, 1];
        return {
          start: (index) => (index % 2 === 0 ? 0 : 1),
          playRound(round) {
            if (round === 1) last = stall_one_in > 0 && dice.die(stall_one_in) === 1 ? stall_rounds : 1;
            if (round < last) return Outcome.Ongoing;
            dice.nextTurn();
            for (let die = 0; die < burned; die++) dice.die(6);
            const attacks = dice.die(6);
            const chance = hits + (dice.die(2) === 1 ? 300 : -300);
            own[0] += attacks;
            for (let attack = 0; attack < attacks; attack++) if (dice.die(1000) <= chance) own[1]++;
            if (dice.die(1000) <= flukes) own[2]++;
            const isWon = dice.die(1000) <= wins;
            way = isWon && dice.die(1000) <= pins ? 1 : 0;
            return isWon ? Outcome.AWins : Outcome.BWins;
          },
          health: () => 1,
          way: () => way,
        };
      },
  });

const stamps = new Map<Ruleset, string>();

/** Each ruleset object stands for code of its own. */
function stampOf(ruleset: Ruleset): string {
  if (!stamps.has(ruleset)) stamps.set(ruleset, String(stamps.size));
  return stamps.get(ruleset) as string;
}

function gateOf(ruleset: Ruleset, data: any): CheckTarget {
  const scenario = resolve(draftOf(ruleset, data));
  return {
    name: 'test',
    ruleset,
    stamp: stampOf(ruleset),
    scenario,
    cap: data.duels ?? defaultCap(toleranceOf(scenario)),
  };
}

/** `check --update` in this thread, with no files. */
export function baselineOf(ruleset: Ruleset, data: any): Promise<Baseline> {
  const { scenario, cap, stamp } = gateOf(ruleset, data);
  const terms = { least: data.duels ?? 0, cap, budget: DEFAULT_BUDGET, stamp };
  return recordBaseline(ruleset, scenario, terms, new Runner(inlineBackend(ruleset)));
}

/** `check` in this thread, with no files. */
export function checkOf(ruleset: Ruleset, data: any, baseline?: Baseline): Promise<ScenarioCheck> {
  const gate = { ...gateOf(ruleset, data), baseline };
  const risks = splitBudget(data.error_budget ?? DEFAULT_BUDGET, [countQuestions(gate)]);
  return studyCheck(gate, risks, new Runner(inlineBackend(ruleset)));
}

/** Four promises for each of `matchups`. In the first `onEdge`, every true value is right on an edge of its band. */
export function manyPromises(matchups: number, onEdge: number) {
  const fighters = Array.from({ length: matchups }, (_, at) => ({
    wins: 20 + ((at * 370) % 960),
    hits: 310 + at,
  }));
  const expect = fighters.flatMap((fighter, at) =>
    Object.entries(truthOf(fighter)).map(([metric, truth], kind) => {
      const [below, above] = [
        Math.max(0, truth - (metric === 'attacks' ? 0.3 : 0.05)),
        truth + (metric === 'attacks' ? 0.3 : 0.05),
      ];
      const top = metric === 'win_rate' ? Math.min(1, above) : above;
      const between = at >= onEdge ? [below, top] : (at + kind) % 2 ? [truth, top] : [below, truth];
      return { matchup: [`f${at}`, 'foe'], metric, between };
    }),
  );
  return {
    fighters: { foe: {}, ...Object.fromEntries(fighters.map((fighter, at) => [`f${at}`, fighter])) },
    matchups: fighters.map((_, at) => [`f${at}`, 'foe']),
    expect,
  };
}
