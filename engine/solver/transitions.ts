import type { Side } from '../duel/types.ts';
import { type Model, Unsolvable } from './model.ts';
import type { Opening, States } from './states.ts';
import type { Counts, StepOutcome, StepTree } from './step-tree.ts';

/** The offsets of a transition's numbers in `transitions`. */
export enum TransitionSlot {
  /** The highest 31-bit word that picks it. */
  LastWord = 0,
  /** What it adds to the state's number, and to each side's health. */
  Offset = 1,
  ChangeA = 2,
  ChangeB = 3,
  Next = 4,
  /** An index of `counts`. */
  Counts = 5,
  /** The situation that follows. */
  Situation = 6,
  Size = 8,
}

/** A word's top bits index a step's part of `guide`. */
export enum StepGuide {
  Bits = 6,
  Size = 64,
  Shift = 25,
}

const WORDS = 0x8000_0000;
const MOST_TRANSITIONS = 4e6;

/** Numbers things in the order that they are first asked about. */
class Numbering<Thing> {
  readonly things: Thing[] = [];
  private readonly numbers = new Map<unknown, number>();

  numberOf(thing: Thing, key: unknown = thing): number {
    if (!this.numbers.has(key)) this.numbers.set(key, this.things.push(thing) - 1);
    return this.numbers.get(key) as number;
  }
}

/** The states that are reached once every decision is made, in the order that a search from the openings meets them. */
function statesInPlay(states: States, openings: readonly Opening[], beat: () => void): number[] {
  const found = [...new Set(openings.map((opening) => states.openingOf(opening)))];
  const isFound = new Uint8Array(states.treeAt.length);
  let targets = new Int32Array(64);
  for (const state of found) isFound[state] = 1;
  for (let at = 0; at < found.length; at++) {
    if ((at & 0xffff) === 0) beat();
    const tree = states.treeOf(found[at]);
    if (targets.length < tree.outcomes.length) targets = new Int32Array(2 * tree.outcomes.length);
    states.successors(found[at], tree, targets, 0);
    for (let outcome = 0; outcome < tree.outcomes.length; outcome++) {
      const target = targets[outcome];
      if (target < 0 || isFound[target] === 1) continue;
      isFound[target] = 1;
      found.push(target);
    }
  }
  return found;
}

/**
 * A matchup with all its decisions made: for each state, the probability of each outcome of the next step. It
 * depends only on the setup, and not on what else the solver has solved.
 */
export class TransitionTable {
  /** By `index % 2`, with its state's number in place of the situation. */
  readonly openings: readonly (Omit<Opening, 'situation'> & { readonly state: number })[];
  /** What a new round adds to the state's number. It is 0 unless `best` plays for a limit of rounds. */
  readonly roundOffset: number;
  /** By state: where its step's part of `guide` starts. */
  readonly stepAt: Int32Array;
  /**
   * By step and a random word's top bits: the index in `transitions` of the first transition that the word can
   * pick.
   */
  readonly guide: Int32Array;
  readonly transitions: Int32Array;
  /** By step: its situation, its tree, and the number of its first transition. */
  readonly owners: readonly number[];
  readonly trees: readonly StepTree[];
  readonly starts: Int32Array;
  /** By transition. */
  readonly chances: Float64Array;
  readonly outcomes: readonly StepOutcome[];
  /** Each different thing that a step can count. */
  readonly counts: readonly Pick<StepOutcome, 'counters' | 'usage' | 'damage'>[];
  /** Their different `counters`, which are far fewer, and the number of each one's among those. */
  readonly counterSets: readonly Counts[];
  readonly counterSetOf: Int32Array;
  /** Whether any step adds to the damage of an earlier one. */
  readonly hasIncreases: boolean;
  private readonly model: Model;
  private readonly situations: readonly Int32Array[];
  private readonly planes: number;
  private readonly healths: readonly Float64Array[];
  private readonly most: readonly number[];

  constructor(states: States, openings: readonly Opening[], model: Model, beat: () => void) {
    const inPlay = statesInPlay(states, openings, beat);
    const [situations, trees] = [new Numbering<number>(), new Numbering<StepTree>()];
    const steps = new Int32Array(inPlay.length);
    const [owners, most]: number[][] = [[], [1, 1]];
    const stepOfTree = new Int32Array(states.trees.length).fill(-1);
    inPlay.forEach((state, at) => {
      states.read(state);
      const tree = states.treeAt[state] - 1;
      if (stepOfTree[tree] < 0) {
        stepOfTree[tree] = trees.numberOf(states.trees[tree]);
        owners[stepOfTree[tree]] = situations.numberOf(states.situation);
      }
      steps[at] = stepOfTree[tree];
      most[0] = Math.max(most[0], states.a);
      most[1] = Math.max(most[1], states.b);
    });
    const layers = Math.max(1, 2 * states.rounds);
    const [height, width] = most;
    const numberOf = (situation: number, layer: number, a: number, b: number): number =>
      ((situation * layers + layer) * height + a - 1) * width + b - 1;
    this.planes = layers * height * width;
    this.roundOffset = states.rounds === 0 ? 0 : height * width;
    this.stepAt = new Int32Array(situations.things.length * this.planes);
    inPlay.forEach((state, at) => {
      states.read(state);
      this.stepAt[numberOf(owners[steps[at]], states.layer, states.a, states.b)] =
        steps[at] << StepGuide.Bits;
    });
    this.openings = openings.map(({ first, situation, a, b }) => ({
      first,
      a,
      b,
      state: numberOf(situations.numberOf(situation), first * states.rounds, a, b),
    }));

    this.owners = owners;
    this.trees = trees.things;
    this.outcomes = this.trees.flatMap(({ nodes: [roll], outcomes }) =>
      roll.children.map((child) => outcomes[~child]),
    );
    if (this.outcomes.length > MOST_TRANSITIONS)
      throw new Unsolvable('it plays differently at too many hit points');
    this.chances = Float64Array.from(this.trees.flatMap(({ nodes: [roll] }) => roll.chances));
    this.starts = new Int32Array(this.trees.length + 1);
    this.guide = new Int32Array(this.trees.length * StepGuide.Size);
    this.transitions = new Int32Array(this.outcomes.length * TransitionSlot.Size);
    const counts = new Numbering<TransitionTable['counts'][0]>();
    const clamp = (change: number): number => Math.max(-WORDS / 4, change);
    this.trees.forEach((tree, step) => {
      const [from, to] = [this.starts[step], this.starts[step] + tree.outcomes.length];
      this.starts[step + 1] = to;
      for (let at = from, sum = 0, slot = 0; at < to; at++) {
        const outcome = this.outcomes[at];
        const next = situations.numberOf(outcome.situation);
        sum += this.chances[at];
        const lastWord = (at === to - 1 ? WORDS : Math.min(WORDS, Math.round(sum * WORDS))) - 1;
        const offset = (next - owners[step]) * this.planes + outcome.changeA * width + outcome.changeB;
        const { counters, usage } = outcome;
        const damage = tree.nodes[0].damages[at - from];
        const counted = counts.numberOf(
          { counters, usage, damage },
          `${counters.hash} ${usage.hash} ${damage.hash}`,
        );
        const numbers = [
          lastWord,
          offset,
          clamp(outcome.changeA),
          clamp(outcome.changeB),
          outcome.next,
          counted,
          next,
        ];
        this.transitions.set(numbers, at * TransitionSlot.Size);
        for (; slot < StepGuide.Size && slot * (WORDS / StepGuide.Size) <= lastWord; slot++)
          this.guide[step * StepGuide.Size + slot] = at * TransitionSlot.Size;
      }
    });
    this.counts = counts.things;
    const counterSets = new Numbering<Counts>();
    this.counterSetOf = Int32Array.from(this.counts, ({ counters }) =>
      counterSets.numberOf(counters, counters.hash),
    );
    this.counterSets = counterSets.things;
    this.hasIncreases = this.counts.some(({ damage }) => damage.increase > 0);
    this.model = model;
    this.situations = situations.things.map((situation) => states.steps.situations.at(situation));
    this.most = most;
    this.healths = most.map((points) => new Float64Array(this.situations.length * (points + 1)).fill(-1));
  }

  get situationCount(): number {
    return this.situations.length;
  }

  situationOf(state: number): number {
    return (state / this.planes) | 0;
  }

  /** Writes the healths of a state. */
  pointsOf(state: number, points: number[]): void {
    const [height, width] = this.most;
    const row = (state / width) | 0;
    points[0] = (row % height) + 1;
    points[1] = state - row * width + 1;
  }

  /** What the game's `health` gives for a side with so many points. */
  health(side: Side, situation: number, points: number): number {
    if (points <= 0) return 0;
    const known = this.healths[side];
    const at = points > this.most[side] ? -1 : situation * (this.most[side] + 1) + points;
    if (at >= 0 && known[at] >= 0) return known[at];
    this.model.load(this.situations[situation], side === 0 ? points : 1, side === 0 ? 1 : points);
    const health = this.model.health(side);
    if (at >= 0) known[at] = health;
    return health;
  }
}
