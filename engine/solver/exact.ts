// Computes the exact answer: follows the probability of every state round by round, which gives the expected value
// of everything that sampled duels would count.
import { ROUNDS_PER_CHECK } from '../duel/duel-loop.ts';
import { LoopCounter, wayCounter } from '../duel/meters.ts';
import { createTable } from '../duel/table.ts';
import { HEALTH_BINS, healthBin } from '../duel/tally.ts';
import { type Expectation, type Game, Outcome, type Side } from '../duel/types.ts';
import { expectedDamage } from './exact-damage.ts';
import { Next, Unsolvable } from './model.ts';
import { StepGuide, TransitionSlot, type TransitionTable } from './transitions.ts';
import { addPairs, endlessTurn, outcomeAt } from './walker.ts';

/** A state less likely than this is dropped. Even millions of them, over many rounds, stay far under 1e-7. */
const NEGLIGIBLE = 1e-18;
/** With less than this chance of any duel going on, the answer is complete. */
const COMPLETE = 1e-13;
const MOST_PASSES = 100_000;
const MOST_WORK = 2e10;

/** Chances by state, with a linked list for each situation of its states that have any. */
class Chances {
  readonly byState: Float64Array;
  readonly heads: Int32Array;
  readonly links: Int32Array;
  size = 0;

  constructor({ stepAt, situationCount }: TransitionTable) {
    this.byState = new Float64Array(stepAt.length);
    this.heads = new Int32Array(situationCount).fill(-1);
    this.links = new Int32Array(stepAt.length);
  }

  add(situation: number, state: number, chance: number): void {
    if (this.byState[state] === 0) {
      this.links[state] = this.heads[situation];
      this.heads[situation] = state;
      this.size++;
    }
    this.byState[state] += chance;
  }
}

/**
 * The situations in topological order of the steps within a round, as far as cycles allow, so that a round takes
 * one pass.
 */
function orderWithinRound(
  { situationCount, owners, starts, transitions }: TransitionTable,
  newRound: number,
): number[] {
  const leadsTo = Array.from({ length: situationCount }, () => new Set<number>());
  owners.forEach((situation, step) => {
    for (
      let at = starts[step] * TransitionSlot.Size;
      at < starts[step + 1] * TransitionSlot.Size;
      at += TransitionSlot.Size
    )
      if ((transitions[at + TransitionSlot.Next] & newRound) === 0)
        leadsTo[situation].add(transitions[at + TransitionSlot.Situation]);
  });
  const order: number[] = [];
  const isMet = new Uint8Array(situationCount);
  const path: [situation: number, rest: Iterator<number>][] = [[-1, leadsTo.keys()]];
  while (path.length > 0) {
    const [situation, rest] = path[path.length - 1];
    const { done, value: next } = rest.next();
    if (done) {
      path.pop();
      if (situation >= 0) order.push(situation);
    } else if (isMet[next] === 0) {
      isMet[next] = 1;
      path.push([next, leadsTo[next].values()]);
    }
  }
  return order.reverse();
}

class ProbabilityFlow {
  readonly expectation: Omit<Expectation, 'damage'>;
  /** By step: how often it is taken in a duel. */
  readonly visits: Float64Array;
  /** The same by state, where the damage needs it. */
  readonly stateVisits: Float64Array | undefined;
  /** Each side's chance to win in this round. */
  private readonly won = [0, 0];
  private thisRound: Chances;
  private nextRound: Chances;
  /** The chances that a duel goes on past this round, and that it ends in it. */
  private going = 0;
  private first: Side = 0;
  private ended = 0;
  private work = 0;
  private readonly points = [0, 0];
  private readonly game: Game;
  private readonly table: TransitionTable;

  constructor(game: Game, table: TransitionTable) {
    const { counters, usage } = createTable(game, undefined as never);
    this.game = game;
    this.table = table;
    this.expectation = { counters, usage, lengths: [], wins: [], health: new Array(2 * HEALTH_BINS).fill(0) };
    this.visits = new Float64Array(table.trees.length);
    this.stateVisits = table.hasIncreases ? new Float64Array(table.stepAt.length) : undefined;
    this.thisRound = new Chances(table);
    this.nextRound = new Chances(table);
  }

  follow(
    { first, state }: TransitionTable['openings'][0],
    share: number,
    maxRounds: number,
    isOpenEnded: boolean,
    beat: () => void,
  ): void {
    const { counters, lengths, wins } = this.expectation;
    const order = orderWithinRound(this.table, Next.RoundIfA << first);
    this.first = first;
    this.going = share;
    this.nextRound = new Chances(this.table);
    this.nextRound.add(this.table.situationOf(state), state, share);
    let [round, endedInStretch] = [0, 0];
    for (; this.going > COMPLETE && round < maxRounds; round++) {
      if (isOpenEnded && round % ROUNDS_PER_CHECK === 0) {
        // If a whole stretch of rounds has ended no duel, the remaining ones are stalemates.
        if (round > ROUNDS_PER_CHECK && endedInStretch < COMPLETE) break;
        endedInStretch = 0;
      }
      counters[LoopCounter.Rounds] += this.going;
      this.going = this.ended = 0;
      [this.thisRound, this.nextRound] = [this.nextRound, this.thisRound];
      for (let passes = 0; this.thisRound.size > 0; passes++) {
        if (passes > MOST_PASSES) throw endlessTurn();
        for (const situation of order)
          if (this.thisRound.heads[situation] >= 0) this.advance(situation, round + 1 === maxRounds);
        this.work += order.length;
        beat();
      }
      if (this.work > MOST_WORK)
        throw new Unsolvable('its duels can go on so long that following them would take too long');
      lengths[round] = (lengths[round] ?? 0) + this.ended;
      for (const side of [0, 1]) wins[2 * round + side] = (wins[2 * round + side] ?? 0) + this.won[side];
      this.won.fill(0);
      endedInStretch += this.ended;
    }
    if (this.going <= COMPLETE) return;
    counters[LoopCounter.Timeouts] += this.going;
    lengths[round - 1] += this.going;
  }

  /** Takes one step from each of a situation's states. */
  private advance(situation: number, isLastRound: boolean): void {
    const { thisRound, nextRound, table, visits, stateVisits, points } = this;
    const { stepAt, starts, transitions, chances, roundOffset } = table;
    const newRound = Next.RoundIfA << this.first;
    let later = thisRound.heads[situation];
    thisRound.heads[situation] = -1;
    for (let state = later; state >= 0; state = later) {
      const chance = thisRound.byState[state];
      later = thisRound.links[state];
      thisRound.byState[state] = 0;
      thisRound.size--;
      if (chance < NEGLIGIBLE) continue;
      const step = stepAt[state] >> StepGuide.Bits;
      visits[step] += chance;
      if (stateVisits !== undefined) stateVisits[state] += chance;
      table.pointsOf(state, points);
      for (let number = starts[step]; number < starts[step + 1]; number++) {
        const at = number * TransitionSlot.Size;
        const a = points[0] + transitions[at + TransitionSlot.ChangeA];
        const b = points[1] + transitions[at + TransitionSlot.ChangeB];
        const share = chance * chances[number];
        const target = state + transitions[at + TransitionSlot.Offset];
        if (a <= 0 || b <= 0) this.end(number, a, b, share);
        else if ((transitions[at + TransitionSlot.Next] & newRound) === 0)
          thisRound.add(transitions[at + TransitionSlot.Situation], target, share);
        else {
          this.going += share;
          if (!isLastRound)
            nextRound.add(transitions[at + TransitionSlot.Situation], target + roundOffset, share);
        }
      }
      this.work += starts[step + 1] - starts[step];
    }
  }

  private end(transition: number, a: number, b: number, chance: number): void {
    const { counters, health } = this.expectation;
    const { table } = this;
    this.ended += chance;
    if (outcomeAt(a, b) === Outcome.Draw) {
      counters[LoopCounter.Draws] += chance;
      return;
    }
    const winner: Side = a > 0 ? 0 : 1;
    const left = table.health(
      winner,
      table.transitions[transition * TransitionSlot.Size + TransitionSlot.Situation],
      Math.max(a, b),
    );
    this.won[winner] += chance;
    counters[LoopCounter.WinsA + winner] += chance;
    counters[wayCounter(this.game, winner) + table.outcomes[transition].ways[winner]] += chance;
    if (winner === this.first) counters[LoopCounter.FirstMoverWins] += chance;
    health[winner * HEALTH_BINS + healthBin(left)] += chance;
  }
}

export function expectationOf(
  game: Game,
  table: TransitionTable,
  maxRounds: number,
  isOpenEnded: boolean,
  beat: () => void,
): Expectation {
  const flow = new ProbabilityFlow(game, table);
  const [even, odd] = table.openings;
  const openings = even.state === odd.state && even.first === odd.first ? [even] : [even, odd];
  for (const opening of openings) flow.follow(opening, 1 / openings.length, maxRounds, isOpenEnded, beat);
  const { expectation, visits } = flow;
  const counted = new Float64Array(table.counts.length);
  visits.forEach((times, step) => {
    for (let number = table.starts[step]; number < table.starts[step + 1]; number++)
      counted[table.transitions[number * TransitionSlot.Size + TransitionSlot.Counts]] +=
        times * table.chances[number];
  });
  table.counts.forEach(({ counters, usage }, set) => {
    addPairs(expectation.counters, counters, counted[set]);
    addPairs(expectation.usage, usage, counted[set]);
  });
  expectation.counters[LoopCounter.Duels] = 1;
  return { ...expectation, damage: expectedDamage(table, visits, flow.stateVisits, beat) };
}
