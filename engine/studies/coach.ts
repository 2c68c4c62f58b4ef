import { metersOf } from '../duel/meters.ts';
import { type Setup, SIDE_NAMES, type SideName } from '../duel/types.ts';
import { InputError } from '../errors.ts';
import { estimatesOf, type MatchupEstimates } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import type { Runner } from '../runner/runner.ts';
import { Trial } from '../runner/trial.ts';
import { mostDuels, untilPrecise } from '../runner/until.ts';
import type { Draft } from '../scenario/draft.ts';
import { placeAt } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import { type Pairing, sideName } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import type { Estimate } from '../statistics/estimate.ts';
import { measure, measureChange } from '../statistics/measure.ts';
import { climb, type Summit, tacticKey } from './coach/climb.ts';
import { type Replies, tradeReplies } from './coach/replies.ts';
import {
  type Focus,
  fighterAt,
  focusOn,
  isMirror,
  type Lineups,
  refit,
  reseat,
  type Seat,
  seatsOf,
} from './seat.ts';

/** Duels for one matchup: in all, to confirm, and to search (a floor, and so many per duel asked for). */
const BUDGET = { all: 20_000_000, confirm: 8_000_000, leastSearch: 200_000, searchPerDuel: 120 };
/** The share of the search kept for following replies. They also get what the first climbs leave. */
const FOR_REPLIES = 0.25;
const LEAST_GAIN = 0.002;
const NO_GAIN: Estimate = { value: 0, low: 0, high: 0 };

export interface Coached {
  readonly name: string;
  readonly opponent: string;
  /** An index into `matchups`, and the fighter's side there. */
  readonly matchup: number;
  readonly side: SideName;
  /** A whole value for the fighter's `tactic`: the better one, or the present one. */
  readonly tactic: unknown;
  /** In its side's win rate, on dice that the search never saw. Exactly 0 if nothing better was confirmed. */
  readonly gain: Estimate;
  /** Its side's win rate with `tactic`, while the others play as written. */
  readonly win_rate: Estimate;
  /** The way from the present tactic to the better one. */
  readonly changes: readonly string[];
  /** Other fighters of the matchup that would inherit the tactic through `extends`. The gain is without that. */
  readonly heirs: readonly string[];
  /** How many other tactics were played. */
  readonly tried: number;
  /** False if the search ran out of duels. */
  readonly finished: boolean;
}

export interface CoachResult extends ResultHead<'coach'> {
  readonly fighters: readonly Coached[];
  /** As written. */
  readonly matchups: readonly MatchupEstimates[];
  /** Per matchup: with every better tactic in play at once. Null if the ruleset refuses them together. */
  readonly coached: readonly (MatchupEstimates | null)[];
  /** Per matchup. Null where nobody gained, or only one fighter was asked for. */
  readonly replies: readonly (Replies | null)[];
  readonly duels: number;
}

interface Lesson {
  readonly fighters: Omit<Coached, 'matchup'>[];
  readonly present: MatchupEstimates;
  readonly coached: MatchupEstimates | null;
  readonly replies: Replies | null;
}

function heirsOf(draft: Draft, pairing: Pairing, setup: Setup, { name }: Seat, tactic: unknown): string[] {
  const pasted = refit(draft, pairing, name, ['tactic'], tactic)?.setup ?? setup;
  const moved = seatsOf(pairing).filter(
    (other) => other.name !== name && tacticKey(pasted, other) !== tacticKey(setup, other),
  );
  return [...new Set(moved.map((other) => other.name))];
}

async function coachMatchup(
  draft: Draft,
  runner: Runner,
  lineups: Lineups,
  follow: boolean,
): Promise<Lesson> {
  const { ruleset } = draft;
  const { pairing, seats } = lineups;
  const scenario = resolve(draft);
  const setup = setupOf(ruleset, scenario, pairing);
  const variants = seatsOf(pairing).length + 2;
  const duels = Math.min(mostDuels(scenario), Math.floor(BUDGET.confirm / variants));
  const search = Math.min(BUDGET.all - duels * variants, BUDGET.leastSearch + BUDGET.searchPerDuel * duels);

  const before = runner.played;
  const budget = (search * (1 - FOR_REPLIES)) / seatsOf(pairing).length;
  const found: { seat: Seat; summit: Summit }[] = [];
  for (const seat of seats) {
    const ascent = { pairing, setup, seat, budget, leastGain: LEAST_GAIN, stream: 'search' };
    found.push({ seat, summit: await climb(draft, runner, ascent) });
  }
  const spare = search - (runner.played - before);

  const hopes = found.filter(({ summit }) => summit.steps.length > 0);
  const trial = new Trial(
    scenario.seed,
    pairing,
    [setup, ...hopes.map(({ summit }) => summit.setup)],
    'confirm',
  );
  const winRate = (variant: number, side: number) =>
    measure(trial.tallies[variant], metersOf(ruleset), side) as Estimate;
  const gains = (): Estimate[] =>
    hopes.map(
      ({ seat }, at) => measureChange(trial.tallies[0], trial.tallies[at + 1], seat.side) as Estimate,
    );
  const watched = (): Estimate[] => [winRate(0, 0), winRate(0, 1), ...gains()];
  await runner.play([trial], untilPrecise({ ...scenario, duels }, watched), 'Confirming');
  const confirmed = hopes.filter((_, at) => gains()[at].low > 0);

  const fighters = found.map((one): Lesson['fighters'][number] => {
    const { seat, summit } = one;
    const variant = confirmed.includes(one) ? hopes.indexOf(one) + 1 : 0;
    const steps = variant > 0 ? summit.steps : [];
    const tactic = steps.at(-1)?.tactic ?? scenario.fighters[seat.name].tactic ?? null;
    return {
      name: seat.name,
      opponent: sideName(pairing[1 - seat.side]),
      side: SIDE_NAMES[seat.side],
      tactic,
      gain: variant > 0 ? gains()[variant - 1] : NO_GAIN,
      win_rate: winRate(variant, seat.side),
      changes: steps.map(({ change }) => change),
      heirs: variant > 0 ? heirsOf(draft, pairing, setup, seat, tactic) : [],
      tried: summit.tried,
      finished: summit.finished,
    };
  });
  const present = estimatesOf(ruleset, trial);
  if (confirmed.length === 0) return { fighters, present, coached: present, replies: null };

  let all: Setup | undefined = setup;
  for (const { seat, summit } of confirmed) {
    for (const side of isMirror(pairing) ? ([0, 1] as const) : [seat.side])
      all &&= reseat(ruleset, all, { ...seat, side }, fighterAt(summit.setup, seat));
  }
  let coached = all ? estimatesOf(ruleset, trial, hopes.indexOf(confirmed[0]) + 1) : null;
  if (all && (confirmed.length > 1 || isMirror(pairing))) {
    const together = new Trial(scenario.seed, pairing, [all], 'confirm');
    await runner.play([together], trial.duels, 'Confirming');
    coached = estimatesOf(ruleset, together);
  }
  const replies = follow
    ? await tradeReplies(draft, runner, { pairing, setup, ...confirmed[0], budget: spare })
    : null;
  return { fighters, present, coached, replies };
}

/** Is this the weapon, or how it was played? No matchup's search depends on another's. */
export async function studyCoach(draft: Draft, runner: Runner, focus: Focus = {}): Promise<CoachResult> {
  const scenario = resolve(draft);
  if (!draft.ruleset.tacticChanges) {
    throw new InputError({
      place: placeAt(draft.data, ['ruleset']) ?? draft.place,
      message: `the ruleset ${draft.ruleset.name} offers no tactics to choose between, so there is nothing to coach`,
      fix: 'Give the ruleset a "tacticChanges" function, or try a tactic of your own with "pommel compare".',
    });
  }
  const all = focusOn(scenario, focus);
  const before = runner.played;
  const lessons: Lesson[] = [];
  for (const lineups of all) {
    const guess = Math.min(BUDGET.all, BUDGET.searchPerDuel * mostDuels(scenario)) / 4;
    runner.foresee(Math.round(all.length * (lessons.length > 0 ? runner.played / lessons.length : guess)));
    lessons.push(await coachMatchup(draft, runner, lineups, focus.fighter === undefined));
  }
  return {
    ...resultHead('coach', draft, scenario),
    fighters: lessons.flatMap(({ fighters }, matchup) =>
      fighters.map((fighter) => ({ ...fighter, matchup })),
    ),
    matchups: lessons.map(({ present }) => present),
    coached: lessons.map(({ coached }) => coached),
    replies: lessons.map(({ replies }) => replies),
    duels: runner.played - before,
  };
}
