// Decides whether `matchups: all` plays each pair once, or once with each fighter as side a. docs/scenarios.md
// states the rule.
import { roundUp } from '../duel/blocks.ts';
import { LEAST_RANKED } from '../ranking/ranking.ts';
import type { Runner } from '../runner/runner.ts';
import { mostDuels } from '../runner/stopping-rules.ts';
import { Trial } from '../runner/trial.ts';
import type { Draft } from '../scenario/draft.ts';
import { applyEdits } from '../scenario/edit.ts';
import { resolve } from '../scenario/resolve.ts';
import { MATCHUP_SETTINGS } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { reversed, sidesDiffer, somePairs } from '../scenario/sides.ts';
import { matchupsByFighter } from '../scenario/touched.ts';
import { scoreOf } from '../statistics/strength.ts';
import { parseAxis, tryEdits } from './vary.ts';

/** The total trial duels at the first look, and the most that are played. */
const TRIAL_DUELS = { first: 4096, most: 262_144 };
const GROWTH = 8;
/**
 * In standard errors. Above `CLEAR` the sides differ; equal sides reach it once in 10,000 looks. Above `SUSPECT`
 * there is one more look.
 */
const CLEAR = 3.9;
const SUSPECT = 2;
const MOST_VALUES_TRIED = 8;

/**
 * Whether the draft is a ranking with `matchups: all`, so that Pommel must choose between one way and both ways.
 */
export function isSideOrderOpen(draft: Draft): boolean {
  const { matchups = 'all' } = draft.data;
  if (Array.isArray(matchups) || MATCHUP_SETTINGS.shape.matchups.safeParse(matchups ?? 'all').data !== 'all')
    return false;
  return matchupsByFighter(resolve(draft).matchups).size >= LEAST_RANKED;
}

export function bothWays(draft: Draft): Draft {
  return applyEdits(draft, [{ path: ['matchups'], value: 'both_ways' }]);
}

/** The draft at a few values of each `--vary`, since the sides may differ only at some values. */
export function* variantsOf(draft: Draft, vary: readonly string[], isPlayed: boolean): Generator<Draft> {
  for (const { targets } of vary.map((text) => parseAxis(text, draft))) {
    const [{ path, edits }] = targets;
    const isShared = path[0] === 'arena' || path[0] === 'rules';
    const places = isShared && edits.length <= MOST_VALUES_TRIED ? [...edits.keys()] : [0, edits.length - 1];
    for (const at of isShared || isPlayed ? places : []) {
      const edited = tryEdits(
        draft,
        targets.map((target) => target.edits[at]),
      );
      if (edited) yield edited;
    }
  }
}

/**
 * How far side a's scores are from half, in standard errors. Each pair of trials is the same two fighters, both
 * ways round.
 */
function unevenness(pairs: readonly (readonly Trial[])[]): number {
  let [edge, variance, squares, count] = [0, 0, 0, 0];
  for (const pair of pairs) {
    const [there, back] = pair.map(({ tallies }) => scoreOf(tallies[0]).value);
    const score = (there + 1 - back) / 2;
    const own = (2 * score * (1 - score)) / pair[0].duels;
    if (own === 0) continue;
    edge += there + back - 1;
    variance += own;
    squares += (there + back - 1) ** 2 / own;
    count++;
  }
  if (count === 0) return 0;
  // Being side a may help some fighters and hurt others, which cancels in the sum but shows in the squares. This is
  // the Wilson-Hilferty normal approximation of chi-squared.
  const spread = (Math.cbrt(squares / count) - 1 + 2 / (9 * count)) / Math.sqrt(2 / (9 * count));
  return Math.max(Math.abs(edge) / Math.sqrt(variance), spread);
}

/**
 * Tests whether the sides differ by playing some pairs both ways, on a dice stream of their own. It plays at
 * most about as many duels as one fighter's strength will use.
 */
async function playsUnevenly(drafts: readonly Draft[], runner: Runner): Promise<boolean> {
  const pairs = new Map<string, Trial[]>();
  for (const draft of drafts) {
    const scenario = resolve(draft);
    for (const pairing of somePairs(scenario.matchups)) {
      const trials = [pairing, reversed(pairing)].map(
        (seats) =>
          new Trial(0, seats, [setupOf(draft.ruleset, scenario, seats)], `sides ${drafts.indexOf(draft)}`),
      );
      const key = JSON.stringify(trials[0].setups);
      if (!pairs.has(key)) pairs.set(key, trials);
    }
  }
  const scenario = resolve(drafts[0]);
  const most = Math.min(
    TRIAL_DUELS.most,
    (matchupsByFighter(scenario.matchups).size - 1) * mostDuels(scenario),
  );
  const unevennessAfter = async (inAll: number): Promise<number> => {
    const each = inAll / (2 * pairs.size);
    // A multiple of 8, so that whatever a game alternates from duel to duel comes out even.
    await runner.play(
      [...pairs.values()].flat(),
      each > 64 ? roundUp(each) : 8 * Math.ceil(each / 8),
      'Trying both sides',
    );
    return unevenness([...pairs.values()]);
  };
  for (let inAll = TRIAL_DUELS.first; ; inAll = Math.min(most, inAll * GROWTH)) {
    const found = await unevennessAfter(inAll);
    if (found > CLEAR) return true;
    if (inAll >= most) return found > SUSPECT && (await unevennessAfter(inAll * GROWTH)) > CLEAR;
  }
}

/**
 * The draft, set to play both ways if the sides differ in it or in any of the `others`. `runner` is for trial
 * duels, in a game that does not say whether its sides differ.
 */
export async function chooseSideOrder(
  draft: Draft,
  others: Iterable<Draft>,
  runner?: Runner,
): Promise<Draft> {
  if (!isSideOrderOpen(draft)) return draft;
  const drafts = [draft, ...others];
  const answers = drafts.map((one) => sidesDiffer(one.ruleset, resolve(one)));
  const unknown = drafts.filter((_, at) => answers[at] === undefined);
  const differ =
    answers.includes(true) || (runner && unknown.length > 0 && (await playsUnevenly(unknown, runner)));
  return differ ? bothWays(draft) : draft;
}
