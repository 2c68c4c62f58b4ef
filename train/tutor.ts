// Moves a network's weights so that the worths it gives match how the choices turned out: least squares, by Adam.
import { LAYERS, type Layer, type Network, Width } from '../sims/martial/tactics/smart/instinct/network.ts';
import type { Signs } from '../sims/martial/tactics/smart/instinct/signs.ts';
import type { Lesson } from './dilemma.ts';

const MEMORY = { slope: 0.9, size: 0.999 };
/** Draws weights toward 0, so that where it has learned nothing the look-ahead decides. */
const DECAY = 0.015;

type Layers = Record<Layer, Float64Array>;

function addToRows(rows: Float64Array, { ids, values, size }: Signs, slope: Float64Array): void {
  const { length } = slope;
  for (let at = 0; at < size; at++) {
    const value = values[at];
    for (let unit = 0, from = ids[at] * length; unit < length; unit++)
      rows[from + unit] += value * slope[unit];
  }
}

export class Tutor {
  /** Of the error, by weight, since the last step. */
  readonly slopes: Layers;
  private readonly network: Network;
  private readonly means: Layers;
  private readonly sizes: Layers;
  private steps = 0;
  private readonly byMoment = new Float64Array(Width.Moment);
  private readonly byPairing = new Float64Array(Width.Pairing);
  private readonly byTrait: Float64Array;

  constructor(network: Network) {
    const blank = (): Layers =>
      Object.fromEntries(LAYERS.map((layer) => [layer, network.weights[layer].map(() => 0)])) as Layers;
    this.network = network;
    this.slopes = blank();
    this.means = blank();
    this.sizes = blank();
    this.byTrait = new Float64Array(network.weights.traits.length / Width.Moment);
  }

  /** Adds the lesson's slopes, and gives its error. Only the differences between its choices count. */
  study({ features, cues, round, tried }: Lesson, weight: number): number {
    const { network, byTrait } = this;
    network.attend(network.sizeUp(features), cues);
    const misses = tried.map(
      (one) => network.judge(one.traits) - one.behind - one.advantage / one.times / round,
    );
    const all = tried.reduce((sum, { times }) => sum + times, 0);
    const usual = tried.reduce((sum, { times }, at) => sum + times * misses[at], 0) / all;
    let error = 0;
    byTrait.fill(0);
    for (const [at, { traits, times }] of tried.entries()) {
      const slope = weight * round * times * (misses[at] - usual);
      error += (slope * (misses[at] - usual)) / 2;
      for (let sign = 0; sign < traits.size; sign++) byTrait[traits.ids[sign]] += slope * traits.values[sign];
    }
    this.passBack(features, cues);
    return error;
  }

  step(rate: number): void {
    const young = Math.sqrt(1 - MEMORY.size ** ++this.steps) / (1 - MEMORY.slope ** this.steps);
    for (const layer of LAYERS) {
      const [weights, slopes] = [this.network.weights[layer], this.slopes[layer]];
      const [means, sizes] = [this.means[layer], this.sizes[layer]];
      for (let at = 0; at < weights.length; at++) {
        means[at] = MEMORY.slope * means[at] + (1 - MEMORY.slope) * slopes[at];
        sizes[at] = MEMORY.size * sizes[at] + (1 - MEMORY.size) * slopes[at] * slopes[at];
        weights[at] -= rate * ((young * means[at]) / (Math.sqrt(sizes[at]) + 1e-2) + DECAY * weights[at]);
      }
      slopes.fill(0);
    }
  }

  private passBack(features: Signs, cues: Signs): void {
    const { byTrait, byMoment, byPairing, slopes } = this;
    const { weights, moment, pairing } = this.network;
    const [traits, traitSlopes] = [weights.traits, slopes.traits];
    byMoment.fill(0);
    for (let trait = 0; trait < byTrait.length; trait++) {
      const slope = byTrait[trait];
      for (let unit = 0, at = trait * Width.Moment; slope !== 0 && unit < Width.Moment; unit++, at++) {
        byMoment[unit] += slope * traits[at];
        traitSlopes[at] += slope * Math.max(0, moment[unit]);
      }
    }
    for (let unit = 0; unit < Width.Moment; unit++) if (moment[unit] <= 0) byMoment[unit] = 0;
    addToRows(slopes.cues, cues, byMoment);
    const [links, linkSlopes] = [weights.pairing, slopes.pairing];
    for (let row = 0; row < Width.Pairing; row++) {
      let sum = 0;
      for (let unit = 0, at = row * Width.Moment; pairing[row] > 0 && unit < Width.Moment; unit++, at++) {
        sum += byMoment[unit] * links[at];
        linkSlopes[at] += byMoment[unit] * pairing[row];
      }
      byPairing[row] = sum;
    }
    addToRows(slopes.features, features, byPairing);
  }
}
