import { EXACT } from '../../duel/tally.ts';
import type { Runner } from '../../runner/runner.ts';
import { mostDuels, untilWinRates } from '../../runner/stopping-rules.ts';
import { Trial } from '../../runner/trial.ts';
import type { Draft } from '../../scenario/draft.ts';
import { resolve } from '../../scenario/resolve.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { setupOf } from '../../scenario/setup.ts';
import { setupKeys } from '../../scenario/touched.ts';
import type { Estimate } from '../../statistics/estimate.ts';
import { type Band, estimateQuestion, positionInBand, type Question } from '../promises.ts';
import { type TimeoutMargin, timeoutMarginOf } from '../timeout-margin.ts';
import { tryEdits } from '../vary.ts';
import { editsOf, type Parameter, type Setting, stepsOf } from './parameters.ts';

/**
 * The risk of the interval that `optimisticScore` uses, which is about one and a half standard errors wide
 * either way.
 */
const OPTIMISTIC_RISK = 0.15;
/** The search aims inside a band by at most this share of it at each edge, to leave room for the final interval. */
const MOST_MARGIN = 0.25;

/** One matchup with one set of values. All candidates that give the matchup those values share its duels. */
interface MatchupTrials {
  /** Played on the same dice as `run`. `fresh` is played on other dice, to confirm a candidate. */
  readonly search: Trial;
  fresh?: Trial;
}

const DICE_STREAMS = ['search', 'fresh'] as const;
type DiceStream = (typeof DICE_STREAMS)[number];

export interface Candidate {
  readonly setting: Setting;
  readonly steps: number;
  /** One per matchup. */
  readonly cells: readonly MatchupTrials[];
}

/**
 * How far a value is outside its band: as a difference for a rate, and as a share of the edge for a mean. It is
 * negative inside the band.
 */
export function excess({ kind }: Question, [least, most]: Band, value: number | undefined): number {
  if (value === undefined) return 1;
  const scale = (edge: number): number => (kind === 'rate' ? 1 : Math.abs(edge) || 1);
  return Math.max((least - value) / scale(least), (value - most) / scale(most));
}

/** The least `excess` of any value in an interval. */
export function leastExcess(question: Question, band: Band, found: Estimate | null): number {
  if (!found) return 1;
  const nearest = Math.min(found.high, Math.max(found.low, (band[0] + band[1]) / 2));
  return excess(question, band, nearest);
}

/** Plays and scores the search's candidates. It never plays a matchup twice with the same values. */
export class Evaluator {
  readonly parameters: readonly Parameter[];
  readonly questions: readonly Question[];
  readonly scenario: Scenario;
  /** The most duels that the search gives a matchup. */
  readonly cap: number;
  /** The legal settings that have been tried. */
  readonly seen = new Set<string>();
  private readonly draft: Draft;
  private readonly runner: Runner;
  private readonly keyOf: ReturnType<typeof setupKeys>;
  private readonly cells = new Map<string, MatchupTrials>();

  constructor(
    draft: Draft,
    runner: Runner,
    parameters: readonly Parameter[],
    questions: readonly Question[],
  ) {
    this.draft = draft;
    this.runner = runner;
    this.parameters = parameters;
    this.questions = questions;
    this.scenario = resolve(draft);
    this.cap = mostDuels(this.scenario);
    this.keyOf = setupKeys(draft.ruleset);
  }

  /** Tells the progress bar about how many more duels each matchup will get. */
  expectDuels(duels: number): void {
    this.runner.expectDuels(this.runner.played + duels * this.scenario.matchups.length);
  }

  /** Makes a candidate of each setting, and leaves out those that the ruleset refuses. */
  async candidatesFor(settings: readonly Setting[]): Promise<Candidate[]> {
    const candidates: Candidate[] = [];
    for (const [index, setting] of settings.entries()) {
      // Lets Ctrl-C in.
      if (index % 32 === 31) await this.runner.yieldToSignals();
      const edited = tryEdits(this.draft, editsOf(this.parameters, setting));
      if (!edited) continue;
      this.seen.add(setting.join());
      const scenario = resolve(edited);
      const cells = this.scenario.matchups.map((pairing, at) => {
        const key = `${at} ${this.keyOf(scenario, pairing)}`;
        const cell = this.cells.get(key) ?? {
          search: new Trial(scenario.seed, pairing, [setupOf(this.draft.ruleset, scenario, pairing)]),
        };
        this.cells.set(key, cell);
        return cell;
      });
      candidates.push({ setting, steps: stepsOf(this.parameters, setting), cells });
    }
    return candidates;
  }

  /** Plays the matchups that each candidate's questions depend on, up to `duels`. */
  async play(
    candidates: readonly Candidate[],
    duels: number,
    questionsOf: (candidate: Candidate) => readonly Question[] = () => this.questions,
  ): Promise<void> {
    const trials = new Set<Trial>();
    for (const candidate of candidates) {
      for (const { matchups } of questionsOf(candidate))
        for (const at of matchups) trials.add(candidate.cells[at].search);
    }
    await this.runner.play([...trials], this.scenario.exact ? EXACT : duels, 'Searching');
  }

  /** Plays every matchup of a candidate in full, on dice that the search does not use. */
  async confirm({ cells }: Candidate): Promise<Trial[]> {
    const { seed, matchups } = this.scenario;
    const trials = cells.map((cell, at) => {
      cell.fresh ??= new Trial(seed, matchups[at], cell.search.setups, 'confirm');
      return cell.fresh;
    });

    await this.runner.play(trials, untilWinRates(this.draft.ruleset, this.scenario), 'Confirming');
    return trials;
  }

  /** A question's estimate on the search's dice. */
  read({ cells }: Candidate, question: Question, risk?: number): Estimate | null {
    return estimateQuestion(this.draft.ruleset, question, (at) => cells[at].search.tallies[0], risk);
  }

  /**
   * A question's estimate on fresh dice. Undefined until its matchups have been confirmed, for this candidate or
   * another.
   */
  readFresh({ cells }: Candidate, question: Question): Estimate | null | undefined {
    if (!question.matchups.every((at) => cells[at].fresh)) return undefined;
    return estimateQuestion(this.draft.ruleset, question, (at) => (cells[at].fresh as Trial).tallies[0]);
  }

  /** How timeouts narrow and widen a question's band. */
  slack({ cells }: Candidate, question: Question, dice: DiceStream = 'search'): TimeoutMargin {
    return timeoutMarginOf(this.draft.ruleset, question, (at) => cells[at][dice] as Trial);
  }

  /** Whether every interval on fresh dice lies inside its band. */
  isConfirmed(candidate: Candidate): boolean {
    return this.questions.every((question) => {
      const fresh = this.readFresh(candidate, question);
      return fresh && positionInBand(fresh, this.slack(candidate, question, 'fresh').sure) === 'inside';
    });
  }

  /** The `excess` of a question's value. It is minus infinity if nothing has been played on those dice yet. */
  valueExcess(candidate: Candidate, question: Question, dice: DiceStream): number {
    const found = dice === 'fresh' ? this.readFresh(candidate, question) : this.read(candidate, question);
    if (found === undefined) return Number.NEGATIVE_INFINITY;
    return excess(question, this.slack(candidate, question, dice).sure, found?.value);
  }

  /** Whether every value is in its band, on the search's dice and on any fresh ones. */
  isLikely(candidate: Candidate): boolean {
    return this.questions.every((question) =>
      DICE_STREAMS.every((dice) => this.valueExcess(candidate, question, dice) <= 0),
    );
  }

  /**
   * The part of the band in which a value must lie for its whole interval to fit, once it has had all its duels.
   */
  targetBand(
    candidate: Candidate,
    question: Question,
    found = this.read(candidate, question),
    dice: DiceStream = 'search',
  ): Band {
    const [least, most] = this.slack(candidate, question, dice).sure;
    if (!found || least >= most || this.scenario.exact) return [least, most];
    const duels = dice === 'fresh' ? this.cap : candidate.cells[question.matchups[0]].search.duels;
    const margin = (reach: number): number =>
      Math.min(reach * Math.sqrt(duels / this.cap), MOST_MARGIN * (most - least));
    return [least + margin(found.value - found.low), most - margin(found.high - found.value)];
  }

  /** Each question's `excess` over its target band, on the search's dice or the fresh ones, whichever is worse. */
  excesses(candidate: Candidate): number[] {
    return this.questions.map((question) => {
      const found = this.read(candidate, question);
      const over = excess(question, this.targetBand(candidate, question, found), found?.value);
      const fresh = this.readFresh(candidate, question);
      return fresh === undefined
        ? over
        : Math.max(
            over,
            excess(question, this.targetBand(candidate, question, fresh, 'fresh'), fresh?.value),
          );
    });
  }

  /**
   * The search's objective: the sum of the squared excesses, which is 0 when every promise is met. Each step
   * adds a small penalty, so that a change that gains almost nothing is not made.
   */
  score(candidate: Candidate, excesses = this.excesses(candidate)): number {
    const miss = excesses.reduce((sum, over) => sum + Math.max(0, over) ** 2, 0);
    return miss * (1 + (0.02 * candidate.steps) / Math.max(1, this.parameters.length));
  }

  /**
   * The score that a candidate would have if all the sampling error, in the matchups where it differs from
   * `rival`, had been against it.
   */
  optimisticScore(candidate: Candidate, rival: Candidate): number {
    const excesses = this.excesses(candidate).map((over, index) => {
      const question = this.questions[index];
      if (over <= 0 || question.matchups.every((at) => candidate.cells[at] === rival.cells[at])) return over;
      return leastExcess(
        question,
        this.targetBand(candidate, question),
        this.read(candidate, question, OPTIMISTIC_RISK),
      );
    });
    return this.score(candidate, excesses);
  }

  /** If more than `most` matchups are cached, drops those that these candidates do not use. */
  tidy(candidates: readonly Candidate[], most: number): void {
    if (this.cells.size <= most) return;
    const held = new Set(candidates.flatMap(({ cells }) => cells));
    for (const [key, cell] of this.cells) if (!held.has(cell) && !cell.fresh) this.cells.delete(key);
  }
}
