// Learns by playing: Q-learning with eligibility traces. A choice's expected score is the logistic of two sums over
// the state's tiles: the state's own weights, and the choice's. After each duel they are moved toward what followed.
// Nothing here knows any game.
import type { KeyedDice } from '../dice/keyed-dice.ts';
import { type Outcome, type Side, scoreOf } from '../duel/types.ts';
import { hashText } from '../hash.ts';
import type { Decider } from '../tactics/decider.ts';
import type { Menu } from '../tactics/menu.ts';
import { exp, logistic } from './arithmetic.ts';
import { type MenuCache, type Policy, PolicyPlayer, WEIGHTS, weightIndex } from './policy.ts';
import { MOST_TILES, Tiling } from './tiling.ts';

/** How far a choice's credit reaches: 0 trusts the next estimate alone, and 1 the end of the duel alone. */
const LAMBDA = 0.6;
/**
 * The learning rate of a choice's weights, relative to the state's. It is lower because choices differ little,
 * and noise would hide the differences.
 */
const CHOICE_RATE = 0.3;
/**
 * On a long menu only the best few choices are scored, plus a random one. The shortlist is rebuilt every
 * `REVIEW_EVERY` visits.
 */
const MOST_WEIGHED = 6;
const REVIEW_EVERY = 24;
const MOST_SAMPLES = 4000;
/** Decisions after this many in one duel are ignored. */
const MOST_DECISIONS = 2048;

/** The trainer's current settings. */
export interface TrainerSettings {
  /** The share of choices that are made at random. */
  exploration: number;
  /** The softmax temperature for the other choices: one that scores this much less is made e times less often. */
  temperature: number;
  rate: number;
}

interface Shortlist {
  items: number[];
  visits: number;
}

export class Trainer extends PolicyPlayer {
  /** Look-ups so far, as a measure of time that is the same on every machine. */
  work = 0;
  readonly settings: TrainerSettings = { exploration: 1, temperature: 1, rate: 0 };
  /** Once false, it plays its best choices and records nothing. */
  isLearning = true;
  /** The sides that start from the preferences of a `smart`. */
  readonly withPriors = new Set<Side>();
  private isCalibrated = false;
  private readonly dice: KeyedDice;
  private readonly samples = new Map<string, number[][]>();
  private readonly shortlists = new WeakMap<MenuCache, Shortlist>();
  private readonly stateWeights = new Float32Array(WEIGHTS);
  private readonly items = new Int32Array(MOST_WEIGHED + 1);
  private readonly scores = new Float64Array(MOST_WEIGHED + 1);
  // The decisions of the current duel. Each estimate is of the deciding side's score.
  private decisions = 0;
  private readonly sides = new Uint8Array(MOST_DECISIONS);
  private readonly ids = new Int32Array(MOST_DECISIONS);
  private readonly ofChoice = new Float64Array(MOST_DECISIONS);
  private readonly ofBest = new Float64Array(MOST_DECISIONS);
  private readonly tileCounts = new Int32Array(MOST_DECISIONS);
  private readonly allTiles = new Int32Array(MOST_DECISIONS * MOST_TILES);

  /** `dice` are the trainer's own, for its choices. */
  constructor(policy: Policy, dice: KeyedDice) {
    super(policy);
    this.dice = dice;
  }

  get isIdle(): boolean {
    return this.views.size === 0;
  }

  /** Builds the tilings from the first duels, which are played only to sample the values of each fact. */
  calibrate(): void {
    for (const view of this.views.values()) {
      const { name, isNumber } = view;
      view.tiling =
        this.policy.tilings.get(name) ?? new Tiling(this.samples.get(name) ?? [], isNumber, hashText(name));
      this.policy.tilings.set(name, view.tiling);
    }
    this.isCalibrated = true;
  }

  override choose<State, Choice>(
    decider: Decider<State, Choice>,
    menu: Menu<State, Choice>,
    state: State,
  ): number {
    if (!this.isLearning) return super.choose(decider, menu, state);
    const { items, scores } = this;
    const notes = this.notesOn(decider, menu, state);
    const view = this.look(decider, state);
    if (!this.isCalibrated) {
      this.sample(view.name, view.values);
      if (decider.decision.builtins?.smart?.preferences) this.withPriors.add(view.side);
    }
    const count = this.cover(view, notes);
    const weighed = this.listItems(notes, count);
    let best = 0;
    for (let at = 0; at < weighed; at++) {
      scores[at] = this.score(notes, items[at], count);
      if (scores[at] > scores[best]) best = at;
    }
    const made = this.draw(weighed, scores[best]);
    this.work += count * (weighed + 4) + 4 * view.values.length;
    if (this.isCalibrated && this.decisions < MOST_DECISIONS)
      this.record(view.side, count, notes.ids[items[made]], scores[made], scores[best]);
    return items[made];
  }

  /** Learns from the duel that has just ended. */
  learn(outcome: Outcome): void {
    const { sides, ofChoice, ofBest, allTiles, stateWeights } = this;
    const { weights } = this.policy;
    // The lambda-return for side a: a blend of the later estimates of best play and the final score.
    let followed = scoreOf(outcome, 0);
    for (let decision = this.decisions - 1; decision >= 0; decision--) {
      const isA = sides[decision] === 0;
      const error = (isA ? followed : 1 - followed) - ofChoice[decision];
      const [from, count, id] = [decision * MOST_TILES, this.tileCounts[decision], this.ids[decision]];
      const step = (this.settings.rate * error) / count;
      for (let at = from; at < from + count; at++) {
        stateWeights[weightIndex(allTiles[at], 0)] += step;
        weights[weightIndex(allTiles[at], id)] += CHOICE_RATE * step;
      }
      const own = ofBest[decision] + LAMBDA * error;
      followed = isA ? own : 1 - own;
    }
    this.decisions = 0;
  }

  private sample(name: string, values: Float64Array): void {
    const samples = this.samples.get(name) ?? Array.from(values, (): number[] => []);
    this.samples.set(name, samples);
    if (samples[0].length < MOST_SAMPLES)
      for (const [feature, value] of values.entries()) samples[feature].push(value);
  }

  /** Fills `items` with the items to score, and returns their count. */
  private listItems(notes: MenuCache, count: number): number {
    const { items } = this;
    const size = notes.ids.length;
    if (size <= MOST_WEIGHED + 1) {
      for (let item = 0; item < size; item++) items[item] = item;
      return size;
    }
    const shortlist = this.shortlists.get(notes) ?? { items: [], visits: 0 };
    if (shortlist.visits++ % REVIEW_EVERY === 0) {
      const scores = Array.from(notes.ids, (_, item) => this.score(notes, item, count));
      shortlist.items = [...scores.keys()]
        .sort((x, y) => scores[y] - scores[x] || x - y)
        .slice(0, MOST_WEIGHED);
      this.shortlists.set(notes, shortlist);
      this.work += size * count;
    }
    for (let at = 0; at < MOST_WEIGHED; at++) items[at] = shortlist.items[at];
    items[MOST_WEIGHED] = this.dice.die(size) - 1;
    return MOST_WEIGHED + (shortlist.items.includes(items[MOST_WEIGHED]) ? 0 : 1);
  }

  private draw(weighed: number, highest: number): number {
    const { scores, dice } = this;
    const { exploration, temperature } = this.settings;
    if (dice.word() / 0x1_0000_0000 < exploration) return dice.die(weighed) - 1;
    let [made, sum] = [0, 0];
    for (let at = 0; at < weighed; at++) {
      const chance = exp((scores[at] - highest) / temperature);
      sum += chance;
      if ((dice.word() / 0x1_0000_0000) * sum < chance) made = at;
    }
    return made;
  }

  private record(side: number, count: number, id: number, score: number, bestScore: number): void {
    const { tiles, allTiles, stateWeights } = this;
    const decision = this.decisions++;
    let sum = 0;
    for (let at = 0; at < count; at++) {
      allTiles[decision * MOST_TILES + at] = tiles[at];
      sum += stateWeights[weightIndex(tiles[at], 0)];
    }
    this.sides[decision] = side;
    this.ids[decision] = id;
    this.ofChoice[decision] = logistic(sum + score);
    this.ofBest[decision] = score === bestScore ? this.ofChoice[decision] : logistic(sum + bestScore);
    this.tileCounts[decision] = count;
  }
}
