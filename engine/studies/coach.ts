import { changedTactic, type TacticChange } from '../coach/changes.ts';
import { indexOfHighest } from '../collections.ts';
import { metersOf } from '../duel/meters.ts';
import { type BestMethod, type Game, type Setup, SIDE_NAMES, type Side } from '../duel/types.ts';
import { InputError } from '../errors.ts';
import { estimatesOf } from '../results/matchup.ts';
import { resultHead } from '../results/result.ts';
import type { Runner } from '../runner/runner.ts';
import { mostDuels, untilPrecise } from '../runner/stopping-rules.ts';
import { Trial } from '../runner/trial.ts';
import type { Draft } from '../scenario/draft.ts';
import { placeAt } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import { type Pairing, type Scenario, sideName } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { type Estimate, exactly } from '../statistics/estimate.ts';
import { measure, measureChange } from '../statistics/measure.ts';
import { scoreChange, strengthChange } from '../statistics/strength.ts';
import { isBest } from '../tactics/catalog.ts';
import type { WrittenTactic } from '../tactics/decision.ts';
import { type Pasted, paste, tacticKey } from './coach/paste.ts';
import type { Coached, CoachResult, Gain, ShortList } from './coach/result.ts';
import { describeChange } from './coach/words.ts';
import { type Focus, fighterAt, focusOn, type Seat, seatsOf } from './seat.ts';

export type { Coached, CoachResult };

/** If `best` gains less than this, no short list of changes is searched for. */
export const LEAST_COACHED = 0.005;
/** Each change of a list must gain this much, and this share of what `best` gains. */
const LEAST_GAIN = { score: 0.002, share: 0.02 };
/** A search gives each tactic a quarter of the scenario's duels, within these bounds. */
const SEARCH_DUELS = { least: 4096, most: 32_768 };

/** A fighter in one matchup. Variant 1 of its trial has it play `best`, unless it does so as written. */
interface Case {
  readonly matchup: number;
  readonly seat: Seat;
  readonly best: Pasted;
  readonly trial: Trial;
}

function nothingToCoach({ data, place, ruleset }: Draft): InputError {
  return new InputError({
    place: placeAt(data, ['ruleset']) ?? place,
    message: `the ruleset ${ruleset.name} does not let Pommel make its decisions, so there is nothing to coach`,
    fix: ruleset.written
      ? 'A turn asks for a decision by calling "choose".'
      : 'Write the game as "state" and "turn", or have its "prepare" return "prepareDecisions", as docs/prepare.md shows. Until then, "pommel compare" can try a tactic of your own.',
  });
}

const confirming = ({ seed }: Scenario, pairing: Pairing, setups: readonly Setup[]): Trial =>
  new Trial(seed, pairing, setups, 'confirm');

/** Solves the trials that can be solved, and plays the others. */
async function settle(scenario: Scenario, runner: Runner, trials: readonly Trial[]): Promise<void> {
  const watched = ({ tallies: [first, ...others] }: Trial): (Estimate | null)[] =>
    [0, 1].flatMap((side) => others.map((later) => measureChange(first, later, side)));
  await runner.solveIfCan(trials);
  await runner.play(trials, untilPrecise(scenario, watched), 'Confirming');
}

function gainOf(game: Game, { tallies }: Trial, variant: number, side: Side): Gain {
  const [first, later] = [tallies[0], tallies[variant]];
  return {
    gain: variant === 0 ? exactly(0) : (measureChange(first, later, side) as Estimate),
    score_gain: strengthChange([{ matchup: 0, side, foe: '', weight: 1 }], () => scoreChange(first, later)),
    win_rate: measure(later, metersOf(game), side) as Estimate,
  };
}

/**
 * Searches for a short list wherever `best` gains enough, and measures each list as it would play once pasted
 * into the scenario.
 */
async function shortLists(
  draft: Draft,
  runner: Runner,
  cases: readonly Case[],
): Promise<Map<Case, ShortList>> {
  const scenario = resolve(draft);
  const duels = Math.min(SEARCH_DUELS.most, Math.max(SEARCH_DUELS.least, Math.ceil(mostDuels(scenario) / 4)));
  const requests = cases.flatMap((one) => {
    const { trial, seat } = one;
    const { low, value } = gainOf(draft.ruleset, trial, trial.setups.length - 1, seat.side).score_gain;
    if (low <= 0 || value < LEAST_COACHED) return [];
    const leastGain = Math.max(LEAST_GAIN.score, LEAST_GAIN.share * value);
    const isSolved = trial.tallies[0].exact !== undefined;
    const task = { kind: 'advise', side: seat.side, name: seat.name, duels, leastGain, isSolved } as const;
    return { one, trial: new Trial(scenario.seed, trial.pairing, trial.setups, 'search'), variant: 0, task };
  });
  const answers = await runner.runTasks(requests, 'Coaching');
  const found = requests.flatMap(({ one, trial: { pairing, setups } }, at) => {
    const changes: readonly TacticChange[] = answers[at].advice ?? [];
    const written = fighterAt(setups[0], one.seat).tactic as WrittenTactic;
    const steps = changes
      .map((_, last) =>
        paste(draft, pairing, setups[0], one.seat, changedTactic(written, changes.slice(0, last + 1))),
      )
      .filter((step) => step !== undefined);
    if (steps.length === 0 || steps.length < changes.length) return [];
    return {
      one,
      changes,
      steps,
      trial: confirming(scenario, pairing, [setups[0], ...steps.map(({ setup }) => setup)]),
    };
  });
  await settle(
    scenario,
    runner,
    found.map(({ trial }) => trial),
  );
  return new Map(
    found.flatMap(({ one, changes, steps, trial }): [Case, ShortList][] => {
      const gains = steps.map((_, at) => gainOf(draft.ruleset, trial, at + 1, one.seat.side));
      const scores = gains.map(({ score_gain }) => score_gain.value);
      // Only exact gains are compared. The highest of several sampled gains would be biased upward.
      const last = trial.tallies[0].exact ? indexOfHighest(scores) : steps.length - 1;
      const ranked = changes
        .slice(0, last + 1)
        .map(({ place: _place, ...change }, at) => ({ ...change, gain: gains[at].gain }));
      return gains[last].score_gain.low > 0
        ? [[one, { tactic: steps[last].tactic, ...gains[last], changes: ranked }]]
        : [];
    }),
  );
}

function describe(draft: Draft, { matchup, seat, best, trial }: Case, list: ShortList | null): Coached {
  const { name, side } = seat;
  const method = trial.tallies[1]?.best?.[side] as BestMethod;
  const ofBest = trial.setups.length > 1 ? gainOf(draft.ruleset, trial, 1, side) : undefined;
  const [{ tactic, gain, score_gain, win_rate }] = [
    { tactic: resolve(draft).fighters[name].tactic, ...gainOf(draft.ruleset, trial, 0, side) },
    ...(list ? [list] : []),
    ...(ofBest && ofBest.score_gain.low > 0 ? [{ tactic: best.tactic, ...ofBest }] : []),
  ].sort((x, y) => y.score_gain.value - x.score_gain.value);
  return {
    name,
    opponent: sideName(trial.pairing[1 - side]),
    matchup,
    side: SIDE_NAMES[side],
    tactic,
    gain,
    score_gain,
    win_rate,
    best: ofBest ? { method, ...ofBest } : null,
    list,
    changes: list?.changes.map((change) => describeChange(change, list.changes)) ?? [],
    heirs: best.heirs,
  };
}

/**
 * Measures what each fighter would gain by better play, and finds the changes that give most of it. Each matchup
 * is coached independently.
 */
export async function studyCoach(draft: Draft, runner: Runner, focus: Focus = {}): Promise<CoachResult> {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  const before = runner.played;
  const toBest = (pairing: Pairing, setup: Setup, seat: Seat): Pasted => {
    const named = paste(draft, pairing, setup, seat, 'best');
    // A scenario may give the name `best` to a tactic of its own.
    const pasted =
      named && isBest(fighterAt(named.setup, seat).tactic)
        ? named
        : paste(draft, pairing, setup, seat, { otherwise: 'best' });
    if (!pasted) throw nothingToCoach(draft);
    return pasted;
  };
  const matchups = focusOn(scenario, focus).map(({ pairing, seats }, matchup) => {
    const setup = setupOf(ruleset, scenario, pairing);
    const cases = seats.map((seat): Case => {
      const best = toBest(pairing, setup, seat);
      const playsBest = tacticKey(best.setup, seat) === tacticKey(setup, seat);
      return {
        matchup,
        seat,
        best,
        trial: confirming(scenario, pairing, playsBest ? [setup] : [setup, best.setup]),
      };
    });
    if (focus.fighter !== undefined) return { cases, together: undefined };
    const all = seatsOf(pairing).reduce((sofar, seat) => toBest(pairing, sofar, seat).setup, setup);
    const known = cases.find(({ trial }) => JSON.stringify(trial.setups.at(-1)) === JSON.stringify(all));
    return { cases, together: known?.trial ?? confirming(scenario, pairing, [setup, all]) };
  });
  const cases = matchups.flatMap((one) => one.cases);
  await settle(scenario, runner, [
    ...new Set([...cases.map(({ trial }) => trial), ...matchups.flatMap(({ together }) => together ?? [])]),
  ]);
  const hasTargets = scenario.matchups.some((pairing) => pairing.flat().length > 2);
  const isIdle = ruleset.vocabulary?.options.length === 0 && !hasTargets;
  if (isIdle || cases.some(({ trial }) => !trial.tallies.at(-1)?.best)) throw nothingToCoach(draft);
  const lists = await shortLists(draft, runner, cases);
  return {
    ...resultHead('coach', draft, scenario),
    fighters: cases.map((one) => describe(draft, one, lists.get(one) ?? null)),
    matchups: matchups.map(({ cases: [{ trial }] }) => estimatesOf(ruleset, trial)),
    coached: matchups.map(({ together }) =>
      together ? estimatesOf(ruleset, together, together.setups.length - 1) : null,
    ),
    duels: runner.played - before,
  };
}
