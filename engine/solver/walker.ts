import type { KeyedDice } from '../dice/keyed-dice.ts';
import type { CountingTable } from '../duel/table.ts';
import { type Duel, Outcome, type Side } from '../duel/types.ts';
import { Next } from './model.ts';
import type { Counts } from './step-tree.ts';
import { StepGuide, TransitionSlot, type TransitionTable } from './transitions.ts';

const MOST_STEPS = 1_000_000;
/** A mean count of blows is rounded to this fraction, so that sums of them are the same in any order. */
const GRAIN = 2 ** 20;

export function endlessTurn(): Error {
  return new Error('A turn never ends: the same fighter goes again and again, whatever it rolls.');
}

/** The index of the transition that a random 31-bit word picks from a state. */
export function transitionFor(
  { stepAt, guide, transitions }: TransitionTable,
  state: number,
  word: number,
): number {
  let at = guide[stepAt[state] | (word >>> StepGuide.Shift)];
  while (word > transitions[at]) at += TransitionSlot.Size;
  return at;
}

export function outcomeAt(a: number, b: number): Outcome {
  return (((b - 1) >>> 31) * Outcome.AWins) | (((a - 1) >>> 31) * Outcome.BWins);
}

export function addPairs(into: Float64Array, { pairs }: Counts, times: number): void {
  for (let at = 0; at < pairs.length; at += 2) into[pairs[at]] += pairs[at + 1] * times;
}

/** Plays duels by walking a table: one random word and a few look-ups for each step, and none of the game's code. */
export class TableWalker implements Duel {
  private state = 0;
  private a = 0;
  private b = 0;
  /** Which bit of `Next` begins a round in this duel. */
  private newRound = 0;
  /** The place of the transition last taken, or -1. */
  private last = -1;
  private readonly table: TransitionTable;
  private readonly laid: CountingTable;
  private readonly dice: KeyedDice;
  /** How often each of the table's `counts` has come up since the last `tally`, and from the last `flush` to then. */
  private readonly counted: Int32Array;
  private readonly unflushed: Float64Array;
  private readonly byCounterSet: Int32Array;

  constructor(table: TransitionTable, laid: CountingTable) {
    this.table = table;
    this.laid = laid;
    this.dice = laid.dice as KeyedDice;
    this.counted = new Int32Array(table.counts.length);
    this.unflushed = new Float64Array(table.counts.length);
    this.byCounterSet = new Int32Array(table.counterSets.length);
  }

  start(index: number): Side {
    const { first, state, a, b } = this.table.openings[index & 1];
    this.state = state;
    this.a = a;
    this.b = b;
    this.newRound = Next.RoundIfA << first;
    this.last = -1;
    return first;
  }

  playRound(round: number): Outcome {
    return this.walk({ rounds: round }, round);
  }

  playRounds(clock: { rounds: number }, last: number): Outcome {
    if (clock.rounds >= last) return Outcome.Ongoing;
    this.dice.nextTurn();
    clock.rounds++;
    return this.walk(clock, last);
  }

  health(side: Side): number {
    const { table, last } = this;
    const situation =
      last < 0 ? table.situationOf(this.state) : table.transitions[last + TransitionSlot.Situation];
    return table.health(side, situation, (this.a & (side - 1)) | (this.b & (0 - side)));
  }

  way(winner: Side): number {
    return this.table.outcomes[this.last / TransitionSlot.Size].ways[winner];
  }

  tally(): void {
    const { counted, unflushed, byCounterSet } = this;
    const { counterSets, counterSetOf } = this.table;
    for (let set = 0; set < counted.length; set++) {
      byCounterSet[counterSetOf[set]] += counted[set];
      unflushed[set] += counted[set];
      counted[set] = 0;
    }
    for (let set = 0; set < counterSets.length; set++) {
      if (byCounterSet[set] > 0) addPairs(this.laid.counters, counterSets[set], byCounterSet[set]);
      byCounterSet[set] = 0;
    }
  }

  flush(): void {
    const { unflushed, laid, table } = this;
    table.counts.forEach(({ usage, damage: { pairs } }, set) => {
      if (unflushed[set] === 0) return;
      addPairs(laid.usage, usage, unflushed[set]);
      for (let at = 0; at < pairs.length && !table.hasIncreases; at += 2)
        laid.damage.add(pairs[at], (unflushed[set] * Math.round(pairs[at + 1] * GRAIN)) / GRAIN);
    });
    unflushed.fill(0);
  }

  /** Where a blow may span several steps, its parts are recorded as they come. */
  private recordPart(set: number): void {
    const { increase, last } = this.table.counts[set].damage;
    if (increase > 0) this.laid.damage.recordPart(0, increase, 1);
    // A key is a histogram and an amount already.
    if (last >= 0) this.laid.damage.recordPart(last, 0, 0);
  }

  /**
   * One loop for the whole duel. Turns and rounds end in a pattern that the processor can predict, so branching on
   * them lets it hash the next word while it still looks up this one.
   */
  private walk(clock: { rounds: number }, last: number): Outcome {
    const { table, dice, counted, newRound } = this;
    const { transitions, roundOffset, hasIncreases } = table;
    let { state, a, b } = this;
    let { rounds } = clock;
    let at = 0;
    for (let steps = 0; ; ) {
      at = transitionFor(table, state, dice.word() >>> 1);
      // `at` is a multiple of `TransitionSlot.Size`, so `|` adds to it, and needs no check for overflow.
      state = (state + transitions[at | TransitionSlot.Offset]) | 0;
      a = (a + transitions[at | TransitionSlot.ChangeA]) | 0;
      b = (b + transitions[at | TransitionSlot.ChangeB]) | 0;
      counted[transitions[at | TransitionSlot.Counts]]++;
      if (hasIncreases === true) this.recordPart(transitions[at | TransitionSlot.Counts]);
      if (a <= 0 || b <= 0) break;
      const next = transitions[at | TransitionSlot.Next];
      if (next === Next.SameTurn) {
        if (++steps > MOST_STEPS) throw endlessTurn();
        continue;
      }
      if ((next & newRound) !== 0) {
        state = (state + roundOffset) | 0;
        steps = 0;
        if (rounds >= last) break;
        rounds++;
      }
      dice.nextTurn();
    }
    this.state = state;
    this.a = a;
    this.b = b;
    this.last = at;
    clock.rounds = rounds;
    return outcomeAt(a, b);
  }
}
