// What one exchange between two enemies is worth when others are in the fight too, so that it cannot be followed to
// its end: the damage that each can expect to deal, from the rules' own odds.
import { cached, chancesOf, type Odds } from '../../../../engine/game.ts';
import { Held } from '../../kit.ts';
import { OffGuard } from '../../rules/contest.ts';
import { arrange, facingAt, statusesAt, yardsIn } from '../position.ts';
import type { Graph, SpendingNode } from './graph.ts';

/** A fighter that can expect less damage than this from an exchange is taken to deal this much. */
const LEAST_DAMAGE = 0.05;
/** More combats in a round than this are taken as this many. */
const MOST_COMBATS = 5;

/** The damage that an attacker can expect to deal and to take. Each is 1 when the two meet on an even footing. */
export interface Trade {
  readonly dealt: number;
  readonly taken: number;
}

const meanOf = ({ results, chances }: Odds): number =>
  results.reduce((sum, result, at) => sum + result * chances[at], 0);

/**
 * Damage is measured against what the same two deal on an even footing. A weak fighter would otherwise shun every
 * fight, and leave its friends to fight alone.
 */
export class Stakes {
  /** What it is worth in an exchange that the other has had one combat more (S7), or is off guard (S8). */
  readonly combat: number;
  readonly offGuard: number;
  private readonly graph: Graph;
  private readonly mostPoints: number;
  /** By points, and then by node. */
  private readonly damages: number[][] = [];
  /** By side, who is off guard and both fighters' combats, and then by position. */
  private readonly trades: Map<number, Trade>[] = [];
  /** By side: the damage that it deals in an exchange on an even footing. */
  readonly usual: readonly number[] = [1, 1];

  constructor(graph: Graph, mostPoints: number) {
    this.graph = graph;
    this.mostPoints = mostPoints;
    const [a, b] = graph.activation.field.fighters.map(({ profile }) => profile.fullKit);
    const even = facingAt(Math.max(a.reach, b.reach), a.held, b.held);
    const { dealt, taken } = this.workOut(0, even, 0, 0, 0);
    this.usual = [dealt, taken].map((damage) => Math.max(LEAST_DAMAGE, damage));
    const net = (offGuard: number, own: number, other: number): number => {
      const trade = this.workOut(0, even, offGuard, own, other);
      return trade.dealt - trade.taken;
    };
    this.combat = (net(0, 0, 1) - net(0, 1, 0)) / 2;
    this.offGuard = (net(OffGuard.Defender, 0, 0) - net(OffGuard.Attacker, 0, 0)) / 2;
  }

  /** For the fighter of `side` attacking in a position, after each has had so many combats this round. */
  trade(side: number, position: number, offGuard: number, ownCombats: number, foeCombats: number): Trade {
    const [own, foe] = [Math.min(ownCombats, MOST_COMBATS), Math.min(foeCombats, MOST_COMBATS)];
    const footing = side + 2 * offGuard + 8 * (own + (MOST_COMBATS + 1) * foe);
    this.trades[footing] ??= new Map();
    return cached(this.trades[footing], position, () => this.workOut(side, position, offGuard, own, foe));
  }

  /** How much more damage an attack by `side` is worth once a purchase has led from one position to another, as by a Disarm. */
  gainOf(side: number, from: number, to: number): number {
    const [before, after] = [from, to].map((position) => {
      const { dealt, taken } = this.trade(side, statusesAt(yardsIn(from), position), 0, 0, 0);
      return dealt - taken;
    });
    return Math.max(0, after - before) * this.usual[side];
  }

  private workOut(
    side: number,
    position: number,
    offGuard: number,
    ownCombats: number,
    foeCombats: number,
  ): Trade {
    const { graph, usual } = this;
    const { field, contest } = graph.activation;
    const [me, foe] = [field.fighters[side], field.fighters[side ^ 1]];
    arrange(graph.activation, position);
    [me.combats, foe.combats] = [ownCombats, foeCombats];
    const { results, chances } = chancesOf(contest.tableFor(me, foe, offGuard));
    const expected = (winner: number, sign: number): number => {
      const node = graph.spendingLike(position, winner);
      if (node === undefined || field.fighters[winner].kit.held === Held.Nothing) return 0;
      const points = (margin: number): number => Math.min(sign * margin, this.mostPoints);
      const damages = results.map((margin) => (points(margin) > 0 ? this.damage(node, points(margin)) : 0));
      return meanOf({ results: damages, chances }) / usual[winner];
    };
    return { dealt: expected(side, 1), taken: expected(side ^ 1, -1) };
  }

  /** The most damage that so many points buy, on average. */
  private damage(node: SpendingNode, points: number): number {
    this.damages[points] ??= [];
    const known = this.damages[points];
    if (known[node.id] !== undefined) return known[node.id];
    known[node.id] = 0;
    for (const { cost, next, damage } of node.edges) {
      if (cost > points) continue;
      known[node.id] = Math.max(
        known[node.id],
        (damage ? meanOf(damage) : 0) + this.damage(next, points - cost),
      );
    }
    return known[node.id];
  }
}
