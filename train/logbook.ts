// The decisions of many duels, and how much better than expected each turned out.
import type { Outcome } from '../engine/game.ts';
import { feintEffect } from '../sims/martial/rules/feint.ts';
import type { Fighter } from '../sims/martial/state/fighter.ts';
import { Gear, Shift, Status } from '../sims/martial/state/status.ts';
import { Round } from '../sims/martial/tactics/smart/mood.ts';

/** What is left of a win's worth after a round, so that a duel is not drawn out for nothing. */
const PATIENCE = 0.996;
/** What a round costs both fighters, once the duel has dragged on, so that both gain by ending it. */
const tollOf = (round: number): number =>
  round > Round.Cautious ? 0.015 : round > Round.Patient ? 0.005 : 0;
/** How much of an estimate comes from what really followed, and not from the next expectation (GAE's lambda). */
const TRUST = 0.75;
/** An expectation is a sum of one cell from each of these tables: of the situation, and of what it leaves out. */
const TABLES = 6;
const CELLS = 1 << 10;
/** A cell is drawn toward 0 as if it had this many more duels. */
const DOUBT = 3;

/** A fighter's chance is side a's lead, for or against it, and what both get when anybody wins. */
interface Stake {
  /** By `Outcome`. */
  readonly ends: readonly number[];
  readonly tolled: boolean;
}
const LEAD: Stake = { ends: [0, 0.5, -0.5, 0], tolled: false };
const SHARED: Stake = { ends: [0, 0.5, 0.5, 0], tolled: true };

const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));
const healthOf = ({ hp, profile }: Fighter): number => within(Math.ceil((8 * hp) / profile.hp) + 7, 15);

export class Logbook {
  size = 0;
  readonly nodes: Int32Array;
  readonly options: Uint8Array;
  private readonly sides: Uint8Array;
  private readonly rounds: Uint8Array;
  /** For a decision that opens a sub-turn, and so has an expectation. Otherwise the first is -1. */
  private readonly cells: Int32Array;
  private readonly duels: { end: number; outcome: Outcome; rounds: number }[] = [];

  constructor(room: number) {
    this.nodes = new Int32Array(room);
    this.options = new Uint8Array(room);
    this.sides = new Uint8Array(room);
    this.rounds = new Uint8Array(room);
    this.cells = new Int32Array(TABLES * room);
  }

  note(me: Fighter, node: number, option: number, opensSubTurn: boolean): void {
    const { foe, side, field } = me;
    const { cells } = this;
    const at = this.size++;
    this.nodes[at] = node;
    this.options[at] = option;
    this.sides[at] = side;
    this.rounds[at] = field.round;
    cells[TABLES * at] = -1;
    if (!opensSubTurn) return;
    const [a, b] = side === 0 ? [me, foe] : [foe, me];
    const braced = Number((foe.status & Status.AllOutDefense) !== 0);
    const poise = (foe.gear & Gear.Poise) >> Shift.Poise;
    cells[TABLES * at] = 16 * healthOf(a) + healthOf(b);
    cells[TABLES * at + 1] = CELLS + side + 2 * (within(feintEffect(foe), 7) + 8 * within(foe.shock, 7));
    cells[TABLES * at + 2] = 2 * CELLS + side + 2 * (within(me.shock, 7) + 8 * (braced + 2 * poise));
    cells[TABLES * at + 3] = 3 * CELLS + 16 * within(a.room, 15) + within(b.room, 15);
    cells[TABLES * at + 4] = 4 * CELLS + (field.round >> 2);
    cells[TABLES * at + 5] = 5 * CELLS + node;
  }

  endDuel(outcome: Outcome, rounds: number): void {
    this.duels.push({ end: this.size, outcome, rounds });
  }

  /** For each decision: what it added to its fighter's chance to win, with noise, and less a constant for its node. */
  advantages(nodeCount: number): Float32Array {
    const shared = this.gains(SHARED, nodeCount);
    return this.gains(LEAD, nodeCount).map((lead, at) => (1 - 2 * this.sides[at]) * lead + shared[at]);
  }

  /** For each decision: what came of the stake, less what was expected as the sub-turn opened. */
  private gains(stake: Stake, nodeCount: number): Float32Array {
    const { cells, size } = this;
    const expected = new Float32Array(size);
    const returns = new Float32Array(size);
    const table = new Float64Array((TABLES - 1) * CELLS + nodeCount);
    const visits = new Float64Array(table.length).fill(DOUBT);
    const opening: number[] = [];
    for (let at = 0; at < size; at++) if (cells[TABLES * at] >= 0) opening.push(at);
    for (const at of opening) for (let kind = 0; kind < TABLES; kind++) visits[cells[TABLES * at + kind]]++;
    for (const trust of [1, TRUST]) {
      this.lookBack(stake, expected, returns, trust);
      for (let kind = 0; kind < TABLES; kind++) {
        const errors = table.map((value) => -DOUBT * value);
        for (const at of opening) errors[cells[TABLES * at + kind]] += returns[at] - expected[at];
        for (const at of opening)
          expected[at] += errors[cells[TABLES * at + kind]] / visits[cells[TABLES * at + kind]];
        const last = kind === TABLES - 1 ? table.length : (kind + 1) * CELLS;
        for (let cell = kind * CELLS; cell < last; cell++) table[cell] += errors[cell] / visits[cell];
      }
    }
    this.lookBack(stake, expected, returns, TRUST);
    for (let at = 0, before = 0; at < size; at++) {
      if (cells[TABLES * at] >= 0) before = expected[at];
      returns[at] -= before;
    }
    return returns;
  }

  private lookBack(
    { ends, tolled }: Stake,
    expected: Float32Array,
    returns: Float32Array,
    trust: number,
  ): void {
    let start = 0;
    for (const { end, outcome, rounds } of this.duels) {
      let ahead = ends[outcome];
      for (let at = end - 1, round = rounds; at >= start; at--) {
        for (; round > this.rounds[at]; round--) ahead = PATIENCE * ahead - (tolled ? tollOf(round) : 0);
        returns[at] = ahead;
        if (this.cells[TABLES * at] >= 0) ahead = trust * ahead + (1 - trust) * expected[at];
      }
      start = end;
    }
  }
}
