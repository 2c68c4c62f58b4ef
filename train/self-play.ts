// Plays one matchup with the current network, exploring at random, and records what followed each choice. A
// choice's expected score is the logistic of the situation's value plus the choice's lead over the mean choice.
import { cached } from '../engine/collections.ts';
import { matchupKey } from '../engine/dice/key.ts';
import { KeyedDice } from '../engine/dice/keyed-dice.ts';
import { createTable } from '../engine/duel/table.ts';
import { type Duel, Outcome, type Side, scoreOf } from '../engine/duel/types.ts';
import { exp, logistic } from '../engine/learner/arithmetic.ts';
import { Features } from '../engine/learner/layer.ts';
import { type FixedInputs, type Network, VALUE_TERMS as TERMS } from '../engine/learner/network.ts';
import type { Chooser, Decider } from '../engine/tactics/decider.ts';
import type { Menu } from '../engine/tactics/menu.ts';
import { Seats } from '../engine/tactics/seats.ts';
import { Packer, type Samples, unpack } from './samples.ts';
import type { TrainingSpec } from './spec.ts';

/**
 * A matchup is played until it has had this many decisions, situations or duels. They are few, since the network errs
 * by more from one matchup to the next than the dice do within one: a new matchup teaches more than further duels.
 */
const DECISIONS = 2000;
const SITUATIONS = 300;
const MOST_DUELS = 200;
/** A duel that goes on longer is scored as a timeout. */
const MOST_ROUNDS = 200;
/** How far a choice's credit reaches: 0 trusts the next turn's value alone, and 1 the end of the duel alone. */
const LAMBDA = 0.7;
/** Each decision brings a result this much nearer to a draw, so that of two sure wins the quicker is better. */
const DISCOUNT = 0.9995;
/** A choice that scores this much less than another is played e times less often. */
const TEMPERATURE = 0.05;
/** This share of choices uses `WIDE_TEMPERATURE`, because the scores may be far from right. */
const EXPLORATION = 0.12;
const WIDE_TEMPERATURE = 0.3;
/**
 * A nearly decided duel is often stopped early and scored by its value, since its situations are many and matter
 * little.
 */
const DECIDED = 0.93;
const BREAK_OFF = 0.4;
/**
 * Within a matchup, values are corrected by their errors so far: each by its own, and all that share their fixed
 * inputs by all of theirs. This is the weight of the network's own estimate.
 */
const TRUST = 3;
/** Scales the square root of a situation's weight to its tickets, so that even one that came up once has a ticket. */
const TICKETS = 3;

const FEATURES = new Features();

/** What the situations with the same fixed inputs have turned out to be worth, over their values. */
class Offset {
  value = 0;
  weight = 0;
}

/** A situation, as the network saw it and as it turned out. */
class Situation {
  fixed!: FixedInputs;
  offset!: Offset;
  /** Where its inputs, and each choice's features, are among all that the network was shown. */
  inputs = 0;
  readonly features: number[] = [];
  readonly value: number[] = [];
  isTurn = false;
  /** By choice: its chance to be played, its lead over the mean choice, and its weight and errors so far. */
  chances: number[] = [];
  leads: number[] = [];
  weights: number[] = [];
  errors: number[] = [];
  bestLead = 0;
  readonly equations = new Array<number>(TERMS * (TERMS + 1)).fill(0);
}

interface Visit {
  readonly situation: Situation;
  readonly side: Side;
  readonly item: number;
  readonly terms: readonly number[];
  /** Its value, in log-odds. */
  readonly logit: number;
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
const forSideA = (side: Side, score: number): number => (side === 0 ? score : 1 - score);

class SelfPlay implements Chooser {
  duel!: Duel;
  decisions = 0;
  readonly situations: Situation[] = [];
  readonly shown = new Packer();
  private visits: Visit[] = [];
  private readonly offsets = new Map<FixedInputs, Offset>();
  private readonly network: Network;
  private readonly turnList: string;
  private readonly dice: KeyedDice;

  constructor({ network, turnList }: TrainingSpec, dice: KeyedDice) {
    this.network = network;
    this.turnList = turnList;
    this.dice = dice;
  }

  choose<State, Choice>(decider: Decider<State, Choice>, menu: Menu<State, Choice>, state: State): number {
    menu.notes ??= this.look(decider, menu, state);
    const situation = menu.notes as Situation;
    const { side } = decider.seat;
    const { chances, value, offset } = situation;
    let item = 0;
    for (let rest = this.dice.random(); item < menu.offered - 1; item++) {
      rest -= chances[item];
      if (rest < 0) break;
    }
    const terms = [1, this.health(side), this.health((1 - side) as Side)];
    const logit = offset.value + value[0] + value[1] * terms[1] + value[2] * terms[2];
    this.visits.push({ situation, side, item, terms, logit });
    this.decisions++;
    return item;
  }

  /** Gives side a's expected score if the duel is to be broken off, at its latest turn. */
  breakOff(): number | undefined {
    const at = this.visits.findLastIndex(({ situation }) => situation.isTurn);
    if (at < 1) return undefined;
    const { side, logit, situation } = this.visits[at];
    const score = logistic(logit + situation.bestLead);
    if (Math.max(score, 1 - score) < DECIDED || this.dice.random() > BREAK_OFF) return undefined;
    this.visits.length = at;
    return forSideA(side, score);
  }

  /** Notes, for each decision of the duel that has just ended, how much better it went than was expected. */
  learn(result: number): void {
    // The lambda-return for side a: a blend of the later estimates of best play and the final score.
    let followed = result;
    for (const { situation, side, item, terms, logit } of this.visits.reverse()) {
      const { equations, leads, bestLead, isTurn, offset } = situation;
      const expected = logistic(logit);
      // The slope of the logistic, which turns an error in the score into one in log-odds.
      const weight = Math.max(0.02, expected * (1 - expected));
      const error = 0.5 + DISCOUNT * (forSideA(side, followed) - 0.5) - logistic(logit + leads[item]);
      situation.weights[item] += weight;
      situation.errors[item] += error + weight * leads[item];
      for (let row = 0; row < TERMS; row++) {
        for (let column = 0; column < TERMS; column++)
          equations[row * TERMS + column] += weight * terms[row] * terms[column];
        equations[TERMS * TERMS + row] += terms[row] * (weight * logit + error);
      }
      situation.value[0] += error / (equations[0] / 2 + TRUST);
      if (isTurn) {
        offset.weight += weight;
        offset.value += error / (offset.weight / 4 + TRUST);
      }
      // Only a turn's situation holds the whole state. And what followed a poor choice says little of the best one.
      const reach = isTurn ? LAMBDA / (1 + (bestLead - leads[item]) / WIDE_TEMPERATURE) : 1;
      followed = forSideA(side, logistic(logit + bestLead) + reach * error);
    }
    this.visits = [];
  }

  private health(side: Side): number {
    return Math.max(-1, Math.min(1, this.duel.health(side))) - 0.5;
  }

  private look<State, Choice>(
    decider: Decider<State, Choice>,
    menu: Menu<State, Choice>,
    state: State,
  ): Situation {
    const { network, shown } = this;
    const { list, builtins } = decider.decision;
    const situation = new Situation();
    network.recorder = {
      look: (fixed, inputs) => {
        for (let term = 0; term < TERMS; term++) situation.value.push(network.output(term));
        situation.fixed = fixed;
        situation.offset = cached(this.offsets, fixed, () => new Offset());
        situation.inputs = shown.pack(inputs);
      },
      score: (features) => situation.features.push(shown.pack(features)),
    };
    const scores = Array.from(builtins?.smart.preferences?.(state, decider.offerOf(menu)) ?? []);
    network.recorder = undefined;
    const highest = Math.max(...scores);
    const narrow = scores.map((score) => exp((score - highest) / TEMPERATURE));
    const wide = scores
      .map((score) => 1 / (1 + (highest - score) / WIDE_TEMPERATURE))
      .map((root) => root * root);
    const [ofNarrow, ofWide] = [(1 - EXPLORATION) / sumOf(narrow), EXPLORATION / sumOf(wide)];
    situation.chances = scores.map((_, item) => ofNarrow * narrow[item] + ofWide * wide[item]);
    const mean = sumOf(scores.map((score, item) => score * situation.chances[item]));
    situation.leads = scores.map((score) => score - mean);
    situation.bestLead = highest - mean;
    situation.weights = scores.map(() => 0);
    situation.errors = scores.map(() => 0);
    situation.isTurn = list === this.turnList;
    this.situations.push(situation);
    return situation;
  }
}

function meanFeatures({ features, chances }: Situation, shown: Float32Array, outputs: number): Features {
  const sums = new Float64Array(outputs);
  features.forEach((from, item) => {
    for (let at = from + 1; at <= from + 2 * shown[from]; at += 2)
      sums[shown[at]] += chances[item] * shown[at + 1];
  });
  FEATURES.clear();
  for (let index = 0; index < outputs; index++) FEATURES.add(index, sums[index]);
  return FEATURES;
}

/**
 * A situation is drawn in proportion to the square root of its weight and scaled down by as much, so that all
 * draws are equally noisy.
 */
function samplesOf({ situations, shown }: SelfPlay, outputs: number, dice: KeyedDice): Samples {
  const packer = new Packer();
  const groups = new Map<FixedInputs, { readonly at: number; readonly tickets: number[] }>();
  const copy = (from: number): void => {
    unpack(shown.data, from, FEATURES);
    packer.pack(FEATURES);
  };
  for (const situation of situations) {
    const { fixed, inputs, equations, weights, errors, features } = situation;
    const root = Math.sqrt(equations[0]);
    const tickets = Math.floor(TICKETS * root + dice.random());
    if (tickets === 0) continue;
    const group = groups.get(fixed) ?? { at: packer.pack(fixed), tickets: [] };
    groups.set(fixed, group);
    for (let ticket = 0; ticket < tickets; ticket++) group.tickets.push(packer.size);
    packer.push(group.at);
    copy(inputs);
    for (const sum of equations) packer.push(sum / root);
    packer.pack(meanFeatures(situation, shown.data, outputs));
    packer.push(weights.filter((weight) => weight > 0).length);
    weights.forEach((weight, item) => {
      if (weight === 0) return;
      packer.push(weight / root);
      packer.push(errors[item] / root);
      copy(features[item]);
    });
  }
  return {
    data: packer.data.slice(0, packer.size),
    tickets: Array.from(groups.values(), ({ tickets }) => Int32Array.from(tickets)),
  };
}

export function playMatchup(spec: TrainingSpec, number: number): Samples {
  const [draws, dice, own] = ['matchup', 'duels', 'choices'].map(
    (stream) => new KeyedDice(matchupKey(number, '', '', `training ${stream}`)),
  );
  draws.startDuel(0);
  const { setup, maker } = spec.draw(draws);
  const player = new SelfPlay(spec, own);
  const table = createTable(spec.game, dice);
  const duel = maker.build(table, new Seats(spec.game, setup, table, player));
  player.duel = duel;
  for (let index = 0; index < MOST_DUELS; index++) {
    if (player.decisions >= DECISIONS || player.situations.length >= SITUATIONS) break;
    own.startDuel(index);
    dice.startDuel(index);
    duel.start(index);
    let result: number | undefined;
    for (let round = 1; result === undefined; round++) {
      dice.nextTurn();
      const outcome = duel.playRound(round);
      if (outcome === Outcome.Ongoing) result = round < MOST_ROUNDS ? player.breakOff() : 0.5;
      else result = scoreOf(outcome, 0);
    }
    player.learn(result);
  }
  return samplesOf(player, spec.network.sizes.outputs, own);
}
