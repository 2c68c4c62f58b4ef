// Value iteration over a `Graph`, with each fighter's health in a few levels. Damage that ends between two levels is
// shared out between them, which keeps its mean. A value is a chance of winning, less a half.
import { cached } from '../../../../engine/game.ts';
import type { Graph, Harm, SpendingNode, TurnNode } from './graph.ts';

/** What a contest later is worth, so that a fighter who cannot lose still gets on with it. */
const DISCOUNT = 0.995;
/** What a win at full health is worth beyond one at the least, so that a fighter who cannot win still deals damage. */
const MARGIN = 0.02;
/** What a purchase that deals no damage must gain, or the fight would fill with moves that decide nothing. */
export const LEAST_GAIN = 2e-5;
/** A pair of levels is done when a sweep changes no value by more than this. */
const SETTLED = 2e-3;
/** For a node where the winner may not stop, and cannot pay for anything. */
const IMPOSSIBLE = -1;

export const NO_HARM: Harm = { damage: undefined, ceiling: Infinity };

export type Allows = (choice: { readonly options: readonly number[] }) => boolean;

/** Where a purchase leaves a loser with this health: the chance that it is out, and then that it is at each level. */
export function spread({ damage, ceiling }: Harm, health: number, levels: readonly number[]): number[] {
  const shares = new Array<number>(levels.length + 1).fill(0);
  for (let at = 0; at < (damage?.results.length ?? 1); at++) {
    const left = Math.min(health, ceiling) - (damage?.results[at] ?? 0);
    const chance = damage?.chances[at] ?? 1;
    let above = 0;
    while (levels[above] < left) above++;
    const below = above === 0 ? 0 : (levels[above] - left) / (levels[above] - levels[above - 1]);
    shares[left > 0 ? above + 1 : 0] += chance * (1 - below);
    shares[above] += chance * below;
  }
  return shares;
}

/** The values of all nodes at one level of each fighter's health. */
export interface Cell {
  /** These two are for side a. */
  readonly contests: Float64Array;
  readonly turns: Float64Array;
  /** For the winner, at `placeOf`. */
  readonly spendings: Float64Array;
}

/** By contest. */
interface Range {
  readonly least: Float64Array;
  readonly most: Float64Array;
}

/** A purchase's effect on the loser's health. Those that have none share one for each side. */
interface Effect {
  readonly winner: number;
  /** By the loser's level, as `spread` gives them. */
  readonly spreads: readonly number[][];
  readonly leastGain: number;
}

/** Each after those that it leads to for no points. */
function inOrder(nodes: readonly SpendingNode[]): SpendingNode[] {
  const order: SpendingNode[] = [];
  const met = new Set<SpendingNode>();
  const place = (node: SpendingNode): void => {
    if (met.has(node)) return;
    met.add(node);
    for (const { cost, next } of node.edges) if (cost === 0) place(next);
    order.push(node);
  };
  nodes.forEach(place);
  return order;
}

/**
 * Every purchase, at every number of points and in every attack, as flat arrays in the order that they are worked
 * out. A sweep spends nearly all its time on these. It is dropped once the values are known.
 */
class Purchases {
  readonly effects: Effect[] = [];
  /** The place of the value that a purchase may raise in the first attack, and of the one that it leads to. */
  readonly to: Int32Array;
  readonly from: Int32Array;
  readonly effect: Int32Array;
  /** For the cell in hand, by purchase and attack: the part of a purchase's value that comes from lower levels of health. */
  readonly known: Float64Array;
  /** For the cell in hand, by effect: the chance that the loser stays at its level. */
  readonly stays: Float64Array;
  private readonly attacks: number;

  constructor(values: Values, graph: Graph, allows: readonly (Allows | undefined)[]) {
    const { levels, mostPoints } = values;
    this.attacks = graph.attacks.length;
    const addEffect = (winner: number, edge: Harm, leastGain: number): number => {
      const spreads = levels[winner ^ 1].map((health) => spread(edge, health, levels[winner ^ 1]));
      return this.effects.push({ winner, spreads, leastGain }) - 1;
    };
    for (const winner of [0, 1]) addEffect(winner, NO_HARM, LEAST_GAIN);
    const shared = new Map<object, number>();
    const edges = inOrder(graph.spendings).flatMap((node) =>
      node.edges
        .filter(({ choice, cost }) => cost <= mostPoints && (allows[node.winner]?.(choice) ?? true))
        .map((edge) => {
          const isHarmful = edge.damage !== undefined || edge.ceiling < Math.max(...levels[node.winner ^ 1]);
          return {
            node,
            edge,
            effect: isHarmful
              ? cached(shared, edge.damage ?? edge, () => addEffect(node.winner, edge, 0))
              : node.winner,
          };
        }),
    );
    const count = edges.reduce((sum, { edge }) => sum + mostPoints + 1 - edge.cost, 0);
    [this.to, this.from, this.effect] = [0, 1, 2].map(() => new Int32Array(count));
    this.known = new Float64Array(count * this.attacks);
    this.stays = new Float64Array(this.effects.length);
    for (let points = 0, at = 0; points <= mostPoints; points++)
      for (const { node, edge, effect } of edges) {
        if (edge.cost > points) continue;
        this.to[at] = values.placeOf(node, 0, points);
        this.from[at] = values.placeOf(edge.next, 0, points - edge.cost);
        this.effect[at++] = effect;
      }
  }

  /** By winner: `lower` has the values at each level of the loser's health below its present one. */
  turnTo(lower: readonly (readonly Float64Array[])[], victories: readonly number[]): void {
    const { effects, effect, from, known, stays, attacks } = this;
    const shares = effects.map(({ winner, spreads }) => spreads[lower[winner].length]);
    for (let at = 0; at < effects.length; at++) stays[at] = shares[at][lower[effects[at].winner].length + 1];
    for (let at = 0, first = 0; at < from.length; at++, first += attacks) {
      const { winner, leastGain } = effects[effect[at]];
      const share = shares[effect[at]];
      const ifOut = leastGain === 0 ? share[0] * victories[winner] : -leastGain;
      for (let attack = 0; attack < attacks; attack++) known[first + attack] = ifOut;
      for (let level = 0; leastGain === 0 && level < lower[winner].length; level++) {
        const values = lower[winner][level];
        for (let attack = 0; attack < attacks; attack++)
          known[first + attack] += share[level + 1] * values[from[at] + attack];
      }
    }
  }

  /** Raises each value, from that of stopping, to that of the best purchase. */
  raise(values: Float64Array): void {
    const { to, from, effect, known, stays, attacks } = this;
    for (let at = 0, own = 0; at < to.length; at++) {
      const stay = stays[effect[at]];
      for (let place = to[at], next = from[at], end = (own + attacks) | 0; own < end; own++, place++, next++)
        values[place] = Math.max(values[place], known[own] + stay * values[next]);
    }
  }
}

/** Every choice of an action as flat arrays, each turn after those that it leads to. */
class Actions {
  /** By turn, in that order: its id, its actor's sign, and where its choices end in `leadsTo`. */
  private readonly ids: number[] = [];
  private readonly signs: number[] = [];
  private readonly ends: number[] = [];
  /** The id of a turn, or the complement of the id of a contest. */
  private readonly leadsTo: number[] = [];

  constructor(graph: Graph, allows: readonly (Allows | undefined)[]) {
    const isMet = new Uint8Array(graph.turns.length);
    const place = ({ id, actor, edges }: TurnNode): void => {
      if (isMet[id]) return;
      isMet[id] = 1;
      const allowed = allows[actor] ? edges.filter(({ choice }) => allows[actor]?.(choice)) : edges;
      for (const { turn } of allowed) if (turn) place(turn);
      if (allowed.length === 0) return;
      for (const { turn, contest } of allowed) this.leadsTo.push(turn ? turn.id : ~(contest?.id as number));
      this.ids.push(id);
      this.signs.push(1 - 2 * actor);
      this.ends.push(this.leadsTo.length);
    };
    graph.turns.forEach(place);
  }

  /** Gives each turn the value of its best action. A stand-off that leads round to itself is even. */
  choose({ turns, contests }: Cell): void {
    const { ids, signs, ends, leadsTo } = this;
    turns.fill(0);
    for (let at = 0, choice = 0; at < ids.length; at++) {
      const sign = signs[at];
      let best = IMPOSSIBLE;
      for (const end = ends[at]; choice < end; choice++) {
        const next = leadsTo[choice];
        best = Math.max(best, sign * (next < 0 ? contests[~next] : turns[next]));
      }
      turns[ids[at]] = sign * best;
    }
  }
}

export class Values {
  /** By the level of side a, and then of side b. */
  readonly cells: Cell[][] = [];
  /** More points than this are spent like this many. */
  readonly mostPoints: number;
  /** By side: the amounts of health that values are worked out at. */
  readonly levels: readonly (readonly number[])[];
  private readonly graph: Graph;
  private readonly actions: Actions;

  /** `allows` is by side. With `known`, only the choices are worked out again, under bans: contests keep the values that they have there. */
  constructor(
    graph: Graph,
    levels: Values['levels'],
    mostPoints: number,
    sweeps: number,
    allows: readonly (Allows | undefined)[] = [],
    known?: Values,
  ) {
    this.graph = graph;
    this.levels = levels;
    this.mostPoints = mostPoints;
    this.actions = new Actions(graph, allows);
    const purchases = new Purchases(this, graph, allows);
    const size = (mostPoints + 1) * graph.spendings.length * graph.attacks.length;
    for (let a = 0; a < levels[0].length; a++) {
      const row: Cell[] = [];
      for (let b = 0; b < levels[1].length; b++) {
        const lower = [row, this.cells.map((below) => below[b])];
        purchases.turnTo(
          lower.map((cells) => cells.map(({ spendings }) => spendings)),
          [this.victory(0, a), this.victory(1, b)],
        );
        const range = this.rangeOf(row[b - 1], this.cells[a - 1]?.[b]);
        const contests =
          known?.cells[a][b].contests ?? range.least.map((least, at) => (least + range.most[at]) / 2);
        row.push({
          contests,
          turns: new Float64Array(graph.turns.length),
          spendings: new Float64Array(size),
        });
        this.solve(row[b], range, purchases, sweeps);
      }
      this.cells.push(row);
    }
  }

  placeOf(node: SpendingNode, attack: number, points: number): number {
    const { spendings, attacks } = this.graph;
    return (Math.min(points, this.mostPoints) * spendings.length + node.id) * attacks.length + attack;
  }

  /** What the winner gets for putting the loser out, at a level of its own health. */
  victory(winner: number, level: number): number {
    return 0.5 + (MARGIN * level) / this.levels[winner].length;
  }

  /** More health never hurts, so a contest's value lies between those with either fighter a level lower, or out. */
  private rangeOf(withLessB: Cell | undefined, withLessA: Cell | undefined): Range {
    const all = (value: number): Float64Array => new Float64Array(this.graph.contests.length).fill(value);
    return {
      least: withLessA?.contests ?? all(-DISCOUNT / 2),
      most: withLessB?.contests ?? all(DISCOUNT / 2),
    };
  }

  private solve(cell: Cell, range: Range, purchases: Purchases, sweeps: number): void {
    const { contests } = cell;
    this.choose(cell, purchases);
    for (let sweep = 0, before = 0; sweep < sweeps; sweep++) {
      let [sum, most] = [0, 0];
      for (let at = 0; at < contests.length; at++) {
        const change = this.contest(at, cell) - contests[at];
        contests[at] += change;
        sum += change;
        most = Math.max(most, Math.abs(change));
      }
      // What is left to change shrinks by about the same ratio each sweep, so the rest is added at once.
      const ratio = before === 0 ? 0 : Math.max(0, Math.min(0.95, sum / before));
      const rest = (sum * ratio) / (1 - ratio) / contests.length;
      for (let at = 0; at < contests.length; at++) {
        const room =
          rest > 0 ? Math.max(0, range.most[at] - contests[at]) : Math.max(0, contests[at] - range.least[at]);
        contests[at] += Math.sign(rest) * Math.min(Math.abs(rest), room);
      }
      before = ratio === 0 ? sum : 0;
      this.choose(cell, purchases);
      if (sweep > 0 && most + Math.abs(rest) < SETTLED) break;
    }
  }

  private contest(id: number, { spendings, turns }: Cell): number {
    const { attack, margins, won, lost } = this.graph.contests[id];
    const { results, chances } = margins;
    let value = 0;
    const sign = 1 - 2 * won.winner;
    const { mostPoints } = this;
    const ifWon = this.placeOf(won, attack, 0);
    const ifLost = this.placeOf(lost, attack, 0);
    const point = this.placeOf(won, attack, 1) - ifWon;
    for (let at = 0; at < results.length; at++) {
      const margin = results[at] | 0;
      if (margin > 0) value += chances[at] * spendings[ifWon + point * Math.min(margin, mostPoints)];
      else if (margin < 0) value -= chances[at] * spendings[ifLost + point * Math.min(-margin, mostPoints)];
      else value += chances[at] * sign * turns[won.exits[attack].id];
    }
    return DISCOUNT * sign * value;
  }

  /** Works out the best of each choice, from the values of the contests. */
  private choose(cell: Cell, purchases: Purchases): void {
    const { graph } = this;
    const { turns, spendings } = cell;
    this.actions.choose(cell);
    let at = 0;
    for (const { mayStop, winner, exits } of graph.spendings)
      for (let attack = 0; attack < graph.attacks.length; attack++)
        spendings[at++] = mayStop ? (1 - 2 * winner) * turns[exits[attack].id] : IMPOSSIBLE;
    // Stopping is worth the same with any number of points.
    for (; at < spendings.length; at *= 2) spendings.copyWithin(at, 0, at);
    purchases.raise(spendings);
  }
}
