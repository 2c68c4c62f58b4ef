import { ignoresChoices } from '../audit/choices.ts';
import { cached } from '../collections.ts';
import { EXACT } from '../duel/tally.ts';
import { type Named, type Setup, SIDE_NAMES } from '../duel/types.ts';
import { InputError } from '../errors.ts';
import { type MatchupResult, type OptionUse, optionUse, summarize } from '../results/matchup.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import { GameFault } from '../runner/fault.ts';
import type { Runner } from '../runner/runner.ts';
import { mostDuels, untilPrecise, untilWinRates } from '../runner/stopping-rules.ts';
import { Trial } from '../runner/trial.ts';
import type { Draft } from '../scenario/draft.ts';
import { type Data, placeAt, valueAt } from '../scenario/places.ts';
import { resolve } from '../scenario/resolve.ts';
import { sideName } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { RISK } from '../statistics/estimate.ts';
import { degreesOfFreedom, measureChange, readChange } from '../statistics/measure.ts';
import { NO_CHANGE } from '../statistics/strength.ts';
import { isBest } from '../tactics/catalog.ts';
import {
  type Focus,
  type FocusedMatchup,
  fighterAt,
  focusOn,
  replaceFighter,
  type Seat,
  seatsOf,
  setupAfterEdit,
} from './seat.ts';
import { appraise, type Ban, type RuleWorth, THRESHOLDS } from './worth/verdict.ts';

const BANNED = ['rules', 'banned'];
/**
 * An option that is never used can still matter as a threat. Its ban is played for this many duels, to see
 * whether anything changes.
 */
const PROBE_DUELS = 1024;
/** How many matchups have their bans in memory at once. */
const BATCH = 64;

export interface WorthResult extends ResultHead<'worth'> {
  /** The chance that any verdict is wrong. */
  readonly risk: number;
  readonly thresholds: typeof THRESHOLDS;
  readonly rules: readonly RuleWorth[];
  /** With nothing banned. */
  readonly matchups: readonly MatchupResult[];
  readonly duels: number;
}

interface Candidate extends OptionUse {
  readonly seat: Seat;
  readonly option: string;
  /** Undefined if the ruleset refuses the ban. */
  readonly setup: Setup | undefined;
}

/** A cache of each fighter with one more option banned, keyed by fighter and option. */
type Banned = Map<string, Named<Data> | undefined>;

function candidatesOf(
  draft: Draft,
  lineups: FocusedMatchup,
  base: Setup,
  played: MatchupResult,
  banned: Banned,
): Candidate[] {
  return lineups.seats.flatMap((seat) =>
    Object.entries(played.options[SIDE_NAMES[seat.side]]).map(([option, use]) => {
      const key = JSON.stringify([seat.name, option]);
      if (!banned.get(key)) {
        const already = (valueAt(fighterAt(base, seat), BANNED) ?? []) as string[];
        const edited = setupAfterEdit(draft, lineups.pairing, seat.name, BANNED, [
          ...new Set([...already, option]),
        ]);
        banned.set(key, edited && fighterAt(edited.setup, seat));
      }
      const fighter = banned.get(key);
      return { seat, option, ...use, setup: fighter && replaceFighter(draft.ruleset, base, seat, fighter) };
    }),
  );
}

async function banEach(
  draft: Draft,
  runner: Runner,
  batch: readonly FocusedMatchup[],
  banned: Banned,
): Promise<{ played: MatchupResult; bans: Ban[] }[]> {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  const bases = batch.map(({ pairing }) => setupOf(ruleset, scenario, pairing));
  const trialOf = (at: number, bans: readonly Candidate[]): Trial =>
    new Trial(scenario.seed, batch[at].pairing, [bases[at], ...bans.map(({ setup }) => setup as Setup)]);
  const paired = (trials: Trial[]): Trial[] => trials.filter(({ setups }) => setups.length > 1);

  const plain = batch.map((_, at) => trialOf(at, []));

  await runner.play(plain, untilWinRates(ruleset, scenario), 'Counting uses');
  const played = plain.map((trial) => summarize(ruleset, trial, false));
  const listed = batch.map((lineups, at) => candidatesOf(draft, lineups, bases[at], played[at], banned));

  const isTeam = (at: number, { seat }: Candidate): boolean =>
    seatsOf(batch[at].pairing).some(({ side, name }) => side === seat.side && name !== seat.name);
  const doubtful = listed.map((all, at) =>
    all.filter((one) => one.setup && (one.used === 0 || isTeam(at, one))),
  );
  const probes = doubtful.map((bans, at) => trialOf(at, bans));
  await runner.play(
    paired(probes),
    scenario.exact ? EXACT : Math.min(PROBE_DUELS, mostDuels(scenario)),
    'Banning',
  );
  const leaves = (at: number, one: Candidate, sums: 'moments' | 'usage'): boolean => {
    const { tallies } = probes[at];
    const probed = doubtful[at].indexOf(one) + 1;
    return probed > 0 && tallies[0][sums].every((sum, index) => sum === tallies[probed][sums][index]);
  };
  // Options are counted per side. If banning one for this fighter leaves the counts unchanged, it was a teammate's
  // option.
  const candidates = listed.map((all, at) =>
    all.filter((one) => !(isTeam(at, one) && leaves(at, one, 'usage'))),
  );
  const telling = candidates.map((all, at) =>
    all.filter((one) => one.setup && (one.used > 0 || !leaves(at, one, 'moments'))),
  );

  const trials = telling.map((bans, at) => trialOf(at, bans));
  const changes = (trial: Trial) =>
    telling[trials.indexOf(trial)].map(({ seat }, at) =>
      measureChange(trial.tallies[0], trial.tallies[at + 1], seat.side),
    );
  await runner.play(paired(trials), untilPrecise(scenario, changes), 'Banning');

  return batch.map(({ pairing }, at) => ({
    played: played[at],
    bans: candidates[at].map((one): Ban => {
      const { seat, option, open, used } = one;
      const { tallies, duels } = trials[at];
      const variant = telling[at].indexOf(one) + 1;
      const change = variant > 0 ? readChange(tallies[0], tallies[variant], seat.side) : undefined;
      const loss = change && {
        value: -change.value,
        variance: change.variance,
        duels,
        freedom: degreesOfFreedom(tallies[0]),
      };
      const opponent = sideName(pairing[1 - seat.side]);
      const playsBest = isBest(fighterAt(bases[at], seat).tactic);
      // In a plain game, a fighter who is offered nothing else takes a banned option anyway, so that ban measures
      // nothing.
      const isForced =
        ruleset.written &&
        variant > 0 &&
        !isTeam(at, one) &&
        optionUse(ruleset, tallies[variant], seat.side)[option]?.used > 0;
      return {
        name: seat.name,
        option,
        opponent,
        playsBest,
        open,
        used,
        loss: isForced ? undefined : one.setup && (loss ?? NO_CHANGE),
      };
    }),
  }));
}

/** What is each rule worth to a fighter: how many fewer duels does it win with that one banned? */
export async function studyWorth(draft: Draft, runner: Runner, focus: Focus = {}): Promise<WorthResult> {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  if (!ruleset.options?.length || !('rules' in ruleset.fighter.shape)) {
    throw new InputError({
      place: placeAt(draft.data, ['ruleset']) ?? draft.place,
      message: `the ruleset ${ruleset.name} has no rules that a fighter can be banned from`,
      fix: ruleset.written
        ? 'Each word that a turn offers with "choose" is such a rule.'
        : 'Give the ruleset "options", and its fighters a "rules.banned" list.',
    });
  }
  const all = focusOn(scenario, focus);
  const before = runner.played;
  const banned: Banned = new Map();
  const matchups: MatchupResult[] = [];
  const bans = new Map<string, Ban[]>();
  const met = new Map<string, { matchups: number; duels: number }>();
  for (let from = 0; from < all.length; from += BATCH) {
    if (from > 0) runner.expectDuels(Math.round((runner.played * all.length) / from));
    for (const answer of await banEach(draft, runner, all.slice(from, from + BATCH), banned)) {
      for (const { name } of all[matchups.length].seats) {
        const so = met.get(name) ?? { matchups: 0, duels: 0 };
        met.set(name, {
          matchups: so.matchups + 1,
          duels: so.duels + (answer.played.exact ? 1 : answer.played.duels),
        });
      }
      matchups.push(answer.played);
      for (const ban of answer.bans) cached(bans, JSON.stringify([ban.name, ban.option]), () => []).push(ban);
    }
  }
  const rules = appraise([...bans.values()], met, RISK);
  const isAllZero =
    rules.every(({ worth }) => !worth?.value) && rules.some(({ worth, used }) => worth && used > 0);
  if (
    isAllZero &&
    ignoresChoices(
      ruleset,
      all.map(({ pairing }) => setupOf(ruleset, scenario, pairing)),
    )
  ) {
    throw new GameFault(
      'duels go the same way whatever is chosen, so the game ignores every ban',
      'Have "turn" act on the word that "choose" returns.',
    );
  }
  return {
    ...resultHead('worth', draft, scenario),
    risk: RISK,
    thresholds: THRESHOLDS,
    rules,
    matchups,
    duels: runner.played - before,
  };
}
