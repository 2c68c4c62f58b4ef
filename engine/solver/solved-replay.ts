// Plays a solved game with the game's own code, for a replay or a test. In a batch one random word decides a whole
// step. A replay draws that same word, and then shows rolls that lead to the same outcome.
import type { Dice, Tabulated } from '../dice/dice.ts';
import type { DiceSet } from '../dice/dice-set.ts';
import { WatchedDice } from '../dice/watched-dice.ts';
import { createTable } from '../duel/table.ts';
import { type Duel, type Game, Outcome, type Side, type Table, type View } from '../duel/types.ts';
import { Answer, type Chooser } from '../tactics/decider.ts';
import { type BuildModel, Explorer } from './explorer.ts';
import { type Model, Next } from './model.ts';
import { Situations } from './situations.ts';
import { type PlayedFork, type StepOutcome, StepTree } from './step-tree.ts';
import { StepGuide, TransitionSlot, type TransitionTable } from './transitions.ts';
import { endlessTurn, outcomeAt, transitionFor } from './walker.ts';

const MOST_STEPS = 10_000;

/**
 * Forwards rolls to other dice, tracks its position in the step's tree, and makes each decision as it was
 * solved.
 */
class TreeTracker implements Dice, Chooser {
  dice: Dice;
  at!: PlayedFork | StepOutcome;
  picks: readonly number[] = [];

  constructor(dice: Dice) {
    this.dice = dice;
  }

  roll(set: DiceSet): number {
    return this.pass(this.dice.roll(set), set.odds.results);
  }

  roll3d6(): number {
    return this.go(this.dice.roll3d6() - 3) + 3;
  }

  die(faces: number): number {
    const face = this.dice.die(faces);
    return faces === 1 ? face : this.go(face - 1) + 1;
  }

  random(): number {
    return this.dice.random();
  }

  decide<Voice>(rule: Tabulated<Voice>, voice?: Voice): number {
    return rule.odds ? this.pass(this.dice.decide(rule, voice), rule.odds.results) : rule.play(this, voice);
  }

  nextTurn(): void {}

  choose(): number {
    const { slot, offered } = this.at as PlayedFork;
    const pick = this.picks[slot];
    return this.go(pick === Answer.Random ? this.dice.die(offered) - 1 : pick);
  }

  intercept(): number {
    return this.choose();
  }

  private pass(result: number, results: readonly number[]): number {
    if (results.length > 1) this.go(results.indexOf(result));
    return result;
  }

  private go(branch: number): number {
    this.at = (this.at as PlayedFork).branches[branch];
    return branch;
  }
}

export class SolvedReplay implements Duel {
  readonly model: Model;
  private readonly table: TransitionTable;
  private readonly dice: Dice;
  private readonly tracker: TreeTracker;
  /** An untraced copy of the game, to try rolls on. */
  private readonly trial: Model;
  private readonly trialTracker: TreeTracker;
  private readonly explorer: Explorer;
  private readonly situations: Situations;
  private state = 0;
  private newRound = 0;

  constructor(game: Game, build: BuildModel, table: TransitionTable, laid: Table) {
    this.table = table;
    this.dice = laid.dice;
    this.tracker = new TreeTracker(laid.dice);
    this.trialTracker = new TreeTracker(laid.dice);
    this.model = build({ ...laid, dice: this.tracker }, this.tracker);
    this.trial = build(createTable(game, this.trialTracker), this.trialTracker);
    this.explorer = new Explorer(game, build);
    this.situations = new Situations(this.model.fields, Number.POSITIVE_INFINITY);
  }

  start(index: number): Side {
    const first = this.model.start(index);
    this.state = this.table.openings[index & 1].state;
    this.newRound = Next.RoundIfA << first;
    return first;
  }

  playRound(): Outcome {
    const { model, table } = this;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const at = this.playStep();
      const outcome = outcomeAt(model.points(0), model.points(1));
      if (outcome !== Outcome.Ongoing) return outcome;
      const next = table.transitions[at + TransitionSlot.Next];
      this.state +=
        table.transitions[at + TransitionSlot.Offset] + (next & this.newRound ? table.roundOffset : 0);
      if (next & this.newRound) return Outcome.Ongoing;
      if (next !== Next.SameTurn) this.dice.nextTurn();
    }
    throw endlessTurn();
  }

  health(side: Side): number {
    return this.model.points(side) > 0 ? this.model.health(side) : 0;
  }

  way(winner: Side): number {
    return this.model.way?.(winner) as number;
  }

  tally(): void {
    this.model.tally?.();
  }

  flush(): void {
    this.model.flush?.();
  }

  view(): View {
    return this.model.view?.() ?? { figures: [] };
  }

  /** Returns the index of the transition that was taken. */
  private playStep(): number {
    const { model, table, dice, tracker, trial, trialTracker } = this;
    const situation = new Int32Array(model.fields.length);
    model.save(situation);
    const [a, b] = [model.points(0), model.points(1)];
    const { root, mover } = this.explorer.explore(this.situations, situation, a, b);
    StepTree.of(root, mover);
    const step = table.stepAt[this.state] >> StepGuide.Bits;
    tracker.picks = trialTracker.picks = table.trees[step].picks;
    tracker.at = root;
    const hashAt = ({ at }: TreeTracker): number => (at as StepOutcome).hash;
    if (!(dice instanceof WatchedDice)) {
      model.step();
      return (
        TransitionSlot.Size *
        table.outcomes.findIndex(({ hash }, at) => at >= table.starts[step] && hash === hashAt(tracker))
      );
    }
    const word = dice.word();
    const at = transitionFor(table, this.state, word >>> 1);
    const leadsThere = (series: Dice): boolean => {
      trialTracker.dice = series;
      trialTracker.at = root;
      trial.load(situation, a, b);
      trial.step();
      return hashAt(trialTracker) === table.outcomes[at / TransitionSlot.Size].hash;
    };
    dice.showAs(word, leadsThere, () => model.step());
    return at;
  }
}
