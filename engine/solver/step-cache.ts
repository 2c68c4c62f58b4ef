// Plays a model's duels with the ordinary dice, and caches what the model does between one roll and the next. The
// duels are exactly those that the model would play by itself. Unlike a transition table, this needs no work before
// the first duel and computes only what occurs, so it pays off in a run of a few hundred duels.
import type { Dice } from '../dice/dice.ts';
import { playRounds } from '../duel/duel-loop.ts';
import { type CountingTable, createTable } from '../duel/table.ts';
import { type Duel, type Game, Outcome, type Side, type Table } from '../duel/types.ts';
import type { Chooser } from '../tactics/decider.ts';
import { CountSet, CountSets, Lists } from './lists.ts';
import { type HealthReads, Next, type Roll, type RollingModel } from './model.ts';
import { outcomeAt } from './walker.ts';

/**
 * Beyond this many edges (about 5 MB), a matchup repeats itself too seldom to cache, and its model plays
 * directly.
 */
const MOST_EDGES = 30_000;
const ANY_HEALTH = 0x1fff_ffff;
/** A stand-off has no rolls, so an edge ends after this many turns in any case. */
const MOST_TURNS = 4;

/** A byte each for the rounds that begin in an edge if side a moved first, and if side b did. */
enum Rounds {
  IfA = 1,
  IfB = 1 << 8,
  Byte = 255,
}

/** The loop in `walk` has a fast path for the first two. */
enum Kind {
  /** It leads to another roll of the same turn. */
  SameTurn = 0,
  /** It leads to a roll of the next turn. */
  NextTurn = 1,
  Other = 2,
  /** A placeholder. What follows depends on health, or is not known yet, and is among the `other` edges. */
  ByHealth = 3,
}

/** A situation in which a roll is due, or else one between two steps. */
class Node {
  readonly table: Roll['table'] | undefined;
  readonly dice: Dice | undefined;
  readonly effect: Roll['effect'];
  readonly least: number;
  /** By the roll's result, from the least. */
  readonly edges: Edge[] = [];
  /** `edges[0]`, which an effect mostly leads to, and which is quicker to reach here. */
  firstEdge!: Edge;
  /**
   * A range of results whose edges are all `NextTurn`. Testing the range resolves the branch sooner than loading
   * the edge does.
   */
  firstPassing = 1;
  lastPassing = 0;
  /** The number of its situation. */
  readonly number: number;

  constructor(number: number, roll: Roll | undefined) {
    this.table = roll?.table;
    this.dice = roll?.dice;
    this.effect = roll?.effect;
    this.least = roll?.least ?? 0;
    this.number = number;
  }
}

const NOTHING = new CountSet();
const NOWHERE = new Node(-1, undefined);

/** All that follows one result of a roll, up to the next node. */
class Edge {
  kind = Kind.ByHealth;
  next = NOWHERE;
  /** How often it was taken since the last `flush`. */
  times = 0;
  counters = NOTHING;
  rounds = 0;
  other: Edge | undefined = undefined;
  /** The healths that it holds for. */
  leastA = 0;
  mostA = 0;
  leastB = 0;
  mostB = 0;
  usage = NOTHING;
  turns = 0;
  changeA = 0;
  changeB = 0;
  outcome = Outcome.Ongoing;
  way = 0;
}

const UNKNOWN = new Edge();

function take(edge: Edge): Node {
  const { counters } = edge;
  edge.times = (edge.times + 1) | 0;
  counters.times = (counters.times + 1) | 0;
  return edge.next;
}

function addEdge(node: Node, result: number, edge: Edge): Edge {
  const { edges } = node;
  const isNarrow = edge.leastA !== -ANY_HEALTH || edge.leastB !== -ANY_HEALTH;
  if (edges[result] === UNKNOWN) edges[result] = isNarrow ? new Edge() : edge;
  node.firstEdge = edges[0];
  // Appended at the tail, because the first edge to occur is likely to be the most frequent.
  let tail = edges[result];
  while (tail.other !== undefined) tail = tail.other;
  if (tail !== edge) tail.other = edge;
  let first = result;
  let last = result;
  if (edges[result].kind !== Kind.NextTurn) return edge;
  while (first > 0 && edges[first - 1].kind === Kind.NextTurn) first--;
  while (last + 1 < edges.length && edges[last + 1].kind === Kind.NextTurn) last++;
  if (last - first > node.lastPassing - node.firstPassing) {
    node.firstPassing = first;
    node.lastPassing = last;
  }
  return edge;
}

export class StepCache implements Duel, Chooser, HealthReads {
  readonly countsAtOnce = true;
  private readonly model: RollingModel;
  private readonly dice: Dice;
  private readonly counters: CountSets;
  private readonly usage: CountSets;
  private readonly made: Edge[] = [];
  private readonly situations = new Lists();
  /** By situation. */
  private readonly nodes: Node[] = [];
  private readonly words: Int32Array;
  /** The healths that the edge being worked out holds for. */
  private readonly span = new Int32Array(4);
  /** By `index % 2`. */
  private readonly openings: readonly { first: Side; node: Node; a: number; b: number }[];
  private index = 0;
  /** Whether the model itself has the duel in play, and whether it has counted since `explore` last ran. */
  private isDirect = false;
  private hasCounted = false;
  private lastWay = 0;

  constructor(
    game: Game,
    build: (table: Table, chooser: Chooser, reads: HealthReads) => RollingModel,
    batch: CountingTable,
  ) {
    // Only a roll's effect may record damage, since that alone is played every time.
    const own = { ...createTable(game, batch.dice), damage: batch.damage };
    const model = build(own, this, this);
    this.model = model;
    this.dice = batch.dice;
    this.counters = new CountSets(own.counters, batch.counters);
    this.usage = new CountSets(own.usage, batch.usage);
    this.words = new Int32Array(model.stepFields);
    this.openings = [0, 1].map((index) => ({
      first: model.start(index),
      node: this.nodeNow(false),
      a: model.points(0),
      b: model.points(1),
    }));
  }

  start(index: number): Side {
    this.index = index;
    this.isDirect = this.made.length > MOST_EDGES;
    if (this.isDirect) return this.model.start(index);
    const { first, a, b } = this.openings[index & 1];
    this.model.setPoints(a, b);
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
    return this.model.health(side);
  }

  way(winner: Side): number {
    return this.isDirect ? (this.model.way?.(winner) as number) : this.lastWay;
  }

  tally(): void {
    this.model.tally?.();
    this.counters.post();
  }

  flush(): void {
    for (const edge of this.made) {
      edge.usage.times += edge.times;
      edge.times = 0;
    }
    this.usage.post();
  }

  choose(): number {
    throw new Error('No fighter plays best');
  }

  within(side: Side, least: number, most: number): void {
    this.span[2 * side] = Math.max(this.span[2 * side], least);
    this.span[2 * side + 1] = Math.min(this.span[2 * side + 1], most);
  }

  full(): void {}

  /** Plays from the start of the clock's round, until the duel ends or the round `last` does. */
  private walk(clock: { rounds: number }, last: number): Outcome {
    if (this.isDirect) return this.playOn(clock, last);
    const { dice } = this;
    const opening = this.openings[this.index & 1];
    const roundShift = opening.first << 3;
    let { node } = opening;
    // The first roll of a duel is a turn's first, too.
    if (node.edges[0].kind === Kind.SameTurn) node = take(node.edges[0]);
    for (let left = (last - clock.rounds) | 0; ; ) {
      let result = node.table === undefined ? 0 : (node.dice as Dice).decide(node.table);
      result = node.effect === undefined ? (result - node.least) | 0 : node.effect.apply(result);
      let edge = node.edges[result];
      if (((result - node.firstPassing) | (node.lastPassing - result)) < 0) {
        for (;;) {
          // A turn's later rolls have a loop of their own, so that V8 and the branch predictor treat them separately.
          // It has no call, which would cost every pass its registers.
          while (edge.kind === Kind.SameTurn) {
            node = take(edge);
            result = (node.dice as Dice).decide(node.table as Roll['table']);
            result = node.effect === undefined ? (result - node.least) | 0 : node.effect.apply(result);
            edge = result === 0 ? node.firstEdge : node.edges[result];
          }
          if (edge.kind !== Kind.ByHealth) break;
          edge = this.edgeFor(node, result);
        }
      }
      const after = (left - ((edge.rounds >> roundShift) & Rounds.Byte)) | 0;
      if (after < 0) {
        clock.rounds = last - left;
        return this.leave(node, result, clock, last);
      }
      left = after;
      node = take(edge);
      if (edge.kind === Kind.NextTurn) dice.nextTurn();
      else if (edge.outcome === Outcome.Ongoing) this.pass(edge);
      else {
        clock.rounds = last - left;
        this.lastWay = edge.way;
        return edge.outcome;
      }
    }
  }

  private pass({ changeA, changeB, turns }: Edge): void {
    const { model } = this;
    model.setPoints(model.points(0) + changeA, model.points(1) + changeB);
    for (let turn = 0; turn < turns; turn++) this.dice.nextTurn();
  }

  /** The edge that holds for the present healths. */
  private edgeFor(node: Node, result: number): Edge {
    const a = this.model.points(0);
    const b = this.model.points(1);
    for (let edge = node.edges[result].other; edge !== undefined; edge = edge.other)
      if (((a - edge.leastA) | (edge.mostA - a) | (b - edge.leastB) | (edge.mostB - b)) >= 0) return edge;
    return addEdge(node, result, this.explore(node, result, a, b));
  }

  /** The last round ends within an edge, so the model plays the rest of the duel. */
  private leave(node: Node, result: number, clock: { rounds: number }, last: number): Outcome {
    const { model } = this;
    const [a, b] = [model.points(0), model.points(1)];
    const newRound = Next.RoundIfA << model.start(this.index);
    this.load(node, a, b);
    this.isDirect = this.hasCounted = true;
    const next = model.endStep(result + node.least);
    if ((next & newRound) !== 0) return playRounds(model, this.dice, clock, last);
    if (next !== Next.SameTurn) this.dice.nextTurn();
    return this.playOn(clock, last);
  }

  private playOn(clock: { rounds: number }, last: number): Outcome {
    const outcome = this.model.playRound(clock.rounds);
    return outcome === Outcome.Ongoing ? playRounds(this.model, this.dice, clock, last) : outcome;
  }

  private load({ number }: Node, a: number, b: number): void {
    const { words } = this;
    const { numbers, starts } = this.situations;
    for (let at = 0, from = starts[number]; at < words.length; at++) words[at] = numbers[from + at];
    this.model.load(words, a, b);
  }

  /** Has the model play what follows a result. */
  private explore(node: Node, result: number, a: number, b: number): Edge {
    const { model, span, counters, usage } = this;
    if (this.hasCounted) for (const sets of [counters, usage]) sets.post();
    this.hasCounted = false;
    this.load(node, a, b);
    span[0] = span[2] = -ANY_HEALTH;
    span[1] = span[3] = ANY_HEALTH;
    const outcome = outcomeAt(a, b);
    let turns = 0;
    let rounds = 0;
    let isRollDue = false;
    let isChanged = false;
    for (
      let next = model.endStep(result + node.least);
      outcome === Outcome.Ongoing;
      next = model.endStep(0)
    ) {
      turns += next & Next.NewTurn;
      rounds += (next & Next.RoundIfA ? Rounds.IfA : 0) + (next & Next.RoundIfB ? Rounds.IfB : 0);
      // The edge ends at a change of health, since later reads would refer to the new health.
      isChanged = model.points(0) !== a || model.points(1) !== b;
      if (isChanged || turns === MOST_TURNS) break;
      isRollDue = model.beginStep();
      if (isRollDue) break;
    }
    const edge = new Edge();
    this.made.push(edge);
    if (outcome === Outcome.Ongoing) edge.next = this.nodeNow(isRollDue);
    edge.counters = counters.take();
    edge.usage = usage.take();
    edge.kind = isRollDue && turns <= 1 ? turns : Kind.Other;
    edge.turns = turns;
    edge.rounds = rounds;
    edge.leastA = span[0];
    edge.mostA = span[1];
    edge.leastB = span[2];
    edge.mostB = span[3];
    edge.changeA = model.points(0) - a;
    edge.changeB = model.points(1) - b;
    edge.outcome = outcome;
    if (outcome !== Outcome.Ongoing) edge.way = model.way?.(a > 0 ? 0 : 1) ?? 0;
    model.setPoints(a, b);
    return edge;
  }

  private nodeNow(isRollDue: boolean): Node {
    const { model, words, nodes } = this;
    model.save(words);
    const number = this.situations.numberOf(words, words.length);
    if (number === nodes.length) {
      const roll = isRollDue ? model.nextRoll() : undefined;
      const node = new Node(number, roll);
      while (node.edges.length <= (roll?.most ?? 0) - node.least) node.edges.push(UNKNOWN);
      node.firstEdge = UNKNOWN;
      nodes.push(node);
    }
    return nodes[number];
  }
}
