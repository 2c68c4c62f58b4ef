// What each choice is worth to one of two enemies, if they were alone on open ground and both played well.
import type { Offer } from '../../../../engine/game.ts';
import type { Profile } from '../../profile.ts';
import type { SkirmishSetup } from '../../setup.ts';
import type { ActionChoice } from '../actions.ts';
import { type PurchaseChoice, STOP } from '../purchases.ts';
import { Graph, type PurchaseEdge, type SpendingNode } from './graph.ts';
import { HealthScale } from './scale.ts';
import { Stakes, type Trade } from './stakes.ts';
import { type Allows, LEAST_GAIN, spread, Values } from './values.ts';

/** Margins are followed up to this, or up to three of the dearest purchase. */
const MOST_POINTS = 12;
/**
 * Two weapons each and kept boons can make a hundred times the usual choices of a purchase. Past the first of these
 * counts a plan has fewer levels of health, and past the second fewer sweeps too.
 */
const [MOST_FINE_CHOICES, MOST_SETTLED_CHOICES] = [20_000, 60_000];
const [MOST_SWEEPS, FEW_SWEEPS] = [12, 2];
/** More combats in a round than this are taken as this many. */
const MOST_COMBATS = 5;

export class Plan {
  readonly graph: Graph;
  /** By side. */
  readonly scales: readonly HealthScale[];
  private readonly values: Values;
  /** By side, if it has bans of its own. */
  private readonly underBans: (Values | undefined)[] = [];
  private ownStakes: Stakes | undefined = undefined;
  private readonly trades: Map<number, Trade>[] = [];
  private readonly spreads = new Map<PurchaseEdge, number[][]>();

  /** `others` are positions that the two could be put in by terrain, or by other fighters. */
  constructor(setup: SkirmishSetup, [a, b]: readonly Profile[], others: readonly number[]) {
    this.scales = [new HealthScale(a, b), new HealthScale(b, a)];
    this.graph = new Graph({ ...setup, sides: [[this.scales[0].spec], [this.scales[1].spec]] }, others);
    const widest = Math.max(
      0,
      ...this.graph.contests.flatMap(({ margins: { results } }) => [
        -results[0],
        results[results.length - 1],
      ]),
    );
    const dearest = Math.max(a.fullKit.dearest, b.fullKit.dearest);
    const mostPoints = Math.min(widest, Math.max(MOST_POINTS, 3 * dearest));
    const { spendings, attacks } = this.graph;
    const choices = mostPoints * attacks.length * spendings.reduce((sum, { edges }) => sum + edges.length, 0);
    const levels = this.scales.map((scale) => scale.levels(choices > MOST_FINE_CHOICES));
    this.values = new Values(
      this.graph,
      levels,
      mostPoints,
      choices > MOST_SETTLED_CHOICES ? FEW_SWEEPS : MOST_SWEEPS,
    );
  }

  /** Undefined for a position that the plan does not have. It leaves health out, which matters little to an action. */
  scoreActions(
    side: number,
    position: number,
    progress: number,
    offer: Offer<ActionChoice>,
  ): number[] | undefined {
    const node = this.graph.findTurn(position, side, progress);
    if (node === undefined) return undefined;
    const { contests, turns } = this.valuesFor(side, offer).cells[this.middle(0)][this.middle(1)];
    return offer.choices().map((choice) => {
      const edge = node.edges.find((one) => one.choice === choice);
      if (edge === undefined) return Number.NaN;
      return (
        (1 - 2 * side) *
        (edge.turn === undefined ? contests[edge.contest?.id as number] : turns[edge.turn.id])
      );
    });
  }

  /** NaN for a choice that the plan does not have. The winner's own health matters little, and is left out. */
  scorePurchases(
    node: SpendingNode,
    isCounter: boolean,
    actions: number,
    points: number,
    band: number,
    offer: Offer<PurchaseChoice>,
  ): number[] {
    const { winner } = node;
    const values = this.valuesFor(winner, offer);
    const attack = this.attackOf(isCounter ? winner ^ 1 : winner, actions);
    const own = this.middle(winner);
    const budget = Math.min(points, values.mostPoints);
    return offer.choices().map((choice) => {
      const edge = choice === STOP ? STAY : node.edges.find((one) => one.choice === choice);
      if (edge === undefined || attack < 0 || edge.cost > budget || (choice === STOP && !node.mayStop))
        return Number.NaN;
      const shares = this.spreadOf(edge, winner ^ 1, band);
      let value = shares[0] * values.victory(winner, own) - (choice === STOP || edge.damage ? 0 : LEAST_GAIN);
      for (let level = 0; level < shares.length - 1; level++) {
        const { turns, spendings } = winner === 0 ? values.cells[own][level] : values.cells[level][own];
        const after =
          choice === STOP
            ? (1 - 2 * winner) * turns[node.exits[attack].id]
            : spendings[values.placeOf(edge.next, attack, budget - edge.cost)];
        value += shares[level + 1] * after;
      }
      return value;
    });
  }

  get stakes(): Stakes {
    this.ownStakes ??= new Stakes(this.graph, this.values.mostPoints);
    return this.ownStakes;
  }

  /** As `Stakes.trade`, and remembered. */
  trade(side: number, position: number, offGuard: number, ownCombats: number, foeCombats: number): Trade {
    const footing =
      side |
      (offGuard << 1) |
      (Math.min(ownCombats, MOST_COMBATS) << 3) |
      (Math.min(foeCombats, MOST_COMBATS) << 6);
    this.trades[footing] ??= new Map();
    const known = this.trades[footing];
    let trade = known.get(position);
    if (trade === undefined) {
      trade = this.stakes.trade(side, position, offGuard, (footing >> 3) & 7, footing >> 6);
      known.set(position, trade);
    }
    return trade;
  }

  private middle(side: number): number {
    return this.values.levels[side].length >> 1;
  }

  /** The one with the nearest number of actions left. */
  private attackOf(actor: number, actions: number): number {
    const { attacks } = this.graph;
    const distance = (at: number): number =>
      Math.abs(attacks[at].actions - actions) + (attacks[at].actor === actor ? 0 : 16);
    return attacks.reduce(
      (nearest, _, at) => (nearest < 0 || distance(at) < distance(nearest) ? at : nearest),
      -1,
    );
  }

  private spreadOf(edge: PurchaseEdge, loser: number, band: number): number[] {
    const { amounts } = this.scales[loser];
    const levels = this.values.levels[loser];
    const key = edge.damage === undefined && edge.ceiling >= levels[levels.length - 1] ? STAYS[loser] : edge;
    const known = this.spreads.get(key) ?? [];
    this.spreads.set(key, known);
    known[band] ??= spread(edge, amounts[band], levels);
    return known[band];
  }

  /**
   * A fighter's own bans count until the next contest, and no further. So banning what it never takes cannot change
   * any choice that it makes, as it could by changing what a position is worth.
   */
  private valuesFor(side: number, { allows }: { readonly allows: unknown }): Values {
    const { graph, scales, values } = this;
    if (!scales[side].spec.rules?.banned.length) return values;
    const bans = [0, 1].map((one) => (one === side ? (allows as Allows) : undefined));
    this.underBans[side] ??= new Values(graph, values.levels, values.mostPoints, 0, bans, values);
    return this.underBans[side];
  }
}

const STAY = { cost: 0, damage: undefined, ceiling: Number.POSITIVE_INFINITY } as PurchaseEdge;
const STAYS = [{ ...STAY }, { ...STAY }];
