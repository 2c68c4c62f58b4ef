// A small neural network. It sees two fighters, then the moment, and from them gives each trait of a choice its worth.
// It only adds and multiplies, so every JavaScript engine gets the same bits.
import type { Signs } from './signs.ts';

/** Units in each hidden layer. */
export enum Width {
  Pairing = 40,
  Moment = 48,
}

/** A row for each input, in thousandths. */
export type Fitted = Readonly<Record<Layer, readonly (readonly number[])[]>>;
export const LAYERS = ['features', 'pairing', 'cues', 'traits'] as const;
export type Layer = (typeof LAYERS)[number];
export const UNIT = 1000;

/** `into` gains so many times a row of `weights`. */
function addRow(into: Float64Array, weights: Float64Array, row: number, times: number): void {
  const { length } = into;
  // Four at a time, which saves V8 most of its checks. Each width is a multiple of 4.
  for (let at = 0, from = row * length; at < length; at += 4, from += 4) {
    into[at] += times * weights[from];
    into[at + 1] += times * weights[from + 1];
    into[at + 2] += times * weights[from + 2];
    into[at + 3] += times * weights[from + 3];
  }
}

function addSigns(into: Float64Array, weights: Float64Array, { ids, values, size }: Signs): void {
  for (let at = 0; at < size; at++) addRow(into, weights, ids[at], values[at]);
}

export class Network {
  readonly weights: Readonly<Record<Layer, Float64Array>>;
  /** The hidden layers, as they were last worked out. A unit that is not above 0 passes nothing on. */
  readonly pairing = new Float64Array(Width.Pairing);
  readonly moment = new Float64Array(Width.Moment);
  /** The units of `moment` that are above 0. */
  private readonly lit = new Uint8Array(Width.Moment);
  private litCount = 0;
  /** By trait, at this moment. NaN until it is asked for. */
  private readonly worths: Float64Array;

  constructor(fitted: Fitted) {
    const read = (layer: Layer): Float64Array =>
      new Float64Array(fitted[layer].flat()).map((at) => at / UNIT);
    this.weights = {
      features: read('features'),
      pairing: read('pairing'),
      cues: read('cues'),
      traits: read('traits'),
    };
    this.worths = new Float64Array(fitted.traits.length);
  }

  /** What it makes of two fighters, to be kept for all their moments. */
  sizeUp(features: Signs): number[] {
    const { pairing, moment, weights } = this;
    addSigns(pairing.fill(0), weights.features, features);
    moment.fill(0);
    for (let unit = 0; unit < Width.Pairing; unit++)
      if (pairing[unit] > 0) addRow(moment, weights.pairing, unit, pairing[unit]);
    const impression = new Array<number>(Width.Moment);
    for (let unit = 0; unit < Width.Moment; unit++) impression[unit] = moment[unit];
    return impression;
  }

  attend(impression: readonly number[], cues: Signs): void {
    const { moment, lit } = this;
    for (let unit = 0; unit < Width.Moment; unit++) moment[unit] = impression[unit];
    addSigns(moment, this.weights.cues, cues);
    let count = 0;
    for (let unit = 0; unit < Width.Moment; unit++) {
      lit[count] = unit;
      count += Number(moment[unit] > 0);
    }
    this.litCount = count;
    this.worths.fill(Number.NaN);
  }

  /** In rounds: what a choice with these traits gains at the moment last attended to. */
  judge({ ids, values, size }: Signs): number {
    const { worths, moment, lit, litCount } = this;
    const { traits } = this.weights;
    let sum = 0;
    for (let at = 0; at < size; at++) {
      const trait = ids[at];
      let worth = worths[trait];
      if (Number.isNaN(worth)) {
        worth = 0;
        for (let on = 0; on < litCount; on++)
          worth += moment[lit[on]] * traits[trait * Width.Moment + lit[on]];
        worths[trait] = worth;
      }
      sum += values[at] * worth;
    }
    return sum;
  }
}
