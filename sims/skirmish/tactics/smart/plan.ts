// What each choice is worth to one of two enemies, if they were alone on open ground and both played well.
import { cached, type Offer } from '../../../../engine/game.ts';
import type { Profile } from '../../profile.ts';
import type { SkirmishSetup } from '../../setup.ts';
import type { ActionChoice } from '../actions.ts';
import { type PurchaseChoice, STOP } from '../purchases.ts';
import { Graph, type Harm, type SpendingNode } from './graph.ts';
import { HealthScale } from './scale.ts';
import { Stakes } from './stakes.ts';
import { type Allows, LEAST_GAIN, NO_HARM, spread, Values } from './values.ts';

/** Margins are followed up to this, or up to three of the dearest purchase. */
const MOST_POINTS = 12;
/**
 * Two weapons each and kept boons can make a hundred times the usual choices of a purchase. Past the first of these
 * counts a plan has fewer levels of health, and past the second fewer sweeps too.
 */
const [MOST_FINE_CHOICES, MOST_SETTLED_CHOICES] = [20_000, 60_000];
const [MOST_SWEEPS, FEW_SWEEPS] = [12, 2];

/** A purchase, ready to be valued at any band of the loser's health. */
export interface PurchaseValue {
  /** By band: the chance that the loser is then out, and that it is at each level of health. */
  readonly spreads: readonly (readonly number[])[];
  /** The winner's value in each of those cases. */
  readonly outcomes: readonly number[];
}

export function valueAt({ spreads, outcomes }: PurchaseValue, band: number): number {
  const chances = spreads[band];
  let value = 0;
  for (let at = 0; at < outcomes.length; at++) value += chances[at] * outcomes[at];
  return value;
}

export class Plan {
  readonly graph: Graph;
  /** By side. */
  readonly scales: readonly HealthScale[];
  private readonly values: Values;
  /** By side, if it has bans of its own. */
  private readonly underBans: (Values | undefined)[] = [];
  /** By the side of the loser. */
  private readonly spreads = [0, 1].map(() => new Map<object, number[][]>());
  private ownStakes: Stakes | undefined = undefined;

  /** `others` are positions that the two could be put in by terrain, or by other fighters. */
  constructor(setup: SkirmishSetup, [a, b]: readonly Profile[], others: readonly number[]) {
    this.scales = [new HealthScale(a, b), new HealthScale(b, a)];
    this.graph = new Graph({ ...setup, sides: [[this.scales[0].spec], [this.scales[1].spec]] }, others);
    const { contests, spendings, attacks } = this.graph;
    const widest = contests.reduce(
      (most, { margins: { results } }) => Math.max(most, -results[0], results[results.length - 1]),
      0,
    );
    const dearest = Math.max(a.fullKit.dearest, b.fullKit.dearest);
    const mostPoints = Math.min(widest, Math.max(MOST_POINTS, 3 * dearest));
    const choices = mostPoints * attacks.length * spendings.reduce((sum, { edges }) => sum + edges.length, 0);
    const levels = this.scales.map((scale) => scale.levels(choices > MOST_FINE_CHOICES));
    const sweeps = choices > MOST_SETTLED_CHOICES ? FEW_SWEEPS : MOST_SWEEPS;
    this.values = new Values(this.graph, levels, mostPoints, sweeps);
  }

  get stakes(): Stakes {
    this.ownStakes ??= new Stakes(this.graph, this.values.mostPoints);
    return this.ownStakes;
  }

  /** Undefined if the plan lacks the position or a choice. It leaves health out, which matters little to an action. */
  valueActions(
    side: number,
    position: number,
    progress: number,
    offer: Offer<ActionChoice>,
  ): number[] | undefined {
    const node = this.graph.findTurn(position, side, progress);
    const { contests, turns } = this.valuesFor(side, offer).cells[this.middle(0)][this.middle(1)];
    const values: number[] = [];
    for (const choice of offer.choices()) {
      const edge = node?.edges.find((one) => one.choice === choice);
      if (edge === undefined) return undefined;
      const value = edge.turn === undefined ? contests[edge.contest?.id as number] : turns[edge.turn.id];
      values.push(side === 0 ? value : -value);
    }
    return values;
  }

  /**
   * Undefined for a choice that the plan lacks. `actions` are those that the attacker has left. The winner's own health
   * matters little, and is left out. What a purchase adds to the attacks of `followUps` friends counts as damage dealt.
   */
  valuePurchases(
    node: SpendingNode,
    isCounter: boolean,
    actions: number,
    points: number,
    followUps: number,
    offer: Offer<PurchaseChoice>,
  ): (PurchaseValue | undefined)[] {
    const { winner } = node;
    const values = this.valuesFor(winner, offer);
    const attack = this.attackOf(isCounter ? winner ^ 1 : winner, actions);
    const own = this.middle(winner);
    const cells = winner === 0 ? values.cells[own] : values.cells.map((row) => row[own]);
    const budget = Math.min(points, values.mostPoints);
    const victory = values.victory(winner, own);
    return offer.choices().map((choice) => {
      if (attack < 0) return undefined;
      const outcomes = new Array<number>(cells.length + 1).fill(victory);
      if (choice === STOP) {
        if (!node.mayStop) return undefined;
        for (let at = 0; at < cells.length; at++)
          outcomes[at + 1] = (1 - 2 * winner) * cells[at].turns[node.exits[attack].id];
        return { spreads: this.spreadsOf(NO_HARM, winner ^ 1), outcomes };
      }
      const edge = node.edges.find((one) => one.choice === choice);
      if (edge === undefined || edge.cost > budget) return undefined;
      const place = values.placeOf(edge.next, attack, budget - edge.cost);
      for (let at = 0; at < cells.length; at++)
        outcomes[at + 1] = cells[at].spendings[place] - (edge.damage ? 0 : LEAST_GAIN);
      const spreads = this.spreadsOf(edge, winner ^ 1);
      const gain = followUps && followUps * this.stakes.gainOf(winner, node.position, edge.next.position);
      if (gain === 0) return { spreads, outcomes };
      return {
        spreads: spreads.map((_, band) => spreads[this.scales[winner ^ 1].bandAfter(band, gain)]),
        outcomes,
      };
    });
  }

  private middle(side: number): number {
    return this.values.levels[side].length >> 1;
  }

  /** The graph's attack by this side that has the nearest number of actions left, or -1 if it has no attack at all. */
  private attackOf(actor: number, actions: number): number {
    const { attacks } = this.graph;
    let nearest = -1;
    for (let at = 0, least = Infinity; at < attacks.length; at++) {
      const distance = Math.abs(attacks[at].actions - actions) + (attacks[at].actor === actor ? 0 : 16);
      if (distance >= least) continue;
      nearest = at;
      least = distance;
    }
    return nearest;
  }

  private spreadsOf(harm: Harm, loser: number): number[][] {
    const levels = this.values.levels[loser];
    const isHarmless = harm.damage === undefined && harm.ceiling >= levels[levels.length - 1];
    return cached(this.spreads[loser], isHarmless ? NO_HARM : (harm.damage ?? harm), () =>
      this.scales[loser].amounts.map((health) => spread(harm, health, levels)),
    );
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
