import type { Side } from '../duel/types.ts';
import type { Explorer, HealthSpan } from './explorer.ts';
import type { Budget } from './model.ts';
import { Situations } from './situations.ts';
import { Fork, StepTree } from './step-tree.ts';

interface StepAtHealth {
  readonly span: HealthSpan;
  readonly tree: StepTree;
}

/** The step from one situation, at every range of health that it has been computed for. */
class SituationSteps {
  /** Keyed by the exact healths that they need, with 0 for a side whose health may vary. */
  readonly variants = new Map<number, StepAtHealth[]>();
  readonly trees = new Map<number, StepTree>();
  readonly leadsTo = new Set<number>();
  /** Bit 0 or 1 is set if it depends on that side's full health. */
  readsFull = 0;
  /** The variant last used, which is nearly always the next one needed. */
  last: StepAtHealth | undefined = undefined;
}

const healthKey = (a: number, b: number): number => a * 0x400_0000 + b;

function holds({ span }: StepAtHealth, a: number, b: number): boolean {
  return a >= span[0] && a <= span[1] && b >= span[2] && b <= span[3];
}

/** What a step does from any state, computed on demand. */
export class Steps {
  readonly situations: Situations;
  private explorer: Explorer;
  private readonly budget: Budget;
  private readonly known: (SituationSteps | undefined)[] = [];
  /** Steps played by earlier explorers. */
  private played = 0;

  constructor(explorer: Explorer, budget: Budget) {
    this.explorer = explorer;
    this.budget = budget;
    this.situations = new Situations(explorer.model.fields, budget.situations);
  }

  /** The step's tree, with no decision left in it but those of `best`. */
  treeAt(situation: number, a: number, b: number): StepTree {
    const { explorer } = this;
    this.known[situation] ??= new SituationSteps();
    const steps = this.known[situation];
    explorer.readsFull = 0;
    if (!steps.last || !holds(steps.last, a, b))
      steps.last = this.find(steps, a, b) ?? this.explore(steps, situation, a, b);
    let { tree } = steps.last;
    if (tree.asksTactic)
      tree = tree.settle(Fork.Tactic, ({ path }) =>
        explorer.askTactic(this.situations.at(situation), a, b, path),
      );
    steps.readsFull |= explorer.readsFull;
    if ((this.played + explorer.plays) * (explorer.model.stepCost ?? 1) > this.budget.steps)
      throw this.situations.tooMany(this.healthsRead());
    return tree;
  }

  /**
   * Continues with a game that differs only in the full health of some sides. Returns the situations whose
   * values may have changed.
   */
  changeFullHealth(explorer: Explorer, sides: readonly Side[]): Set<number> {
    this.played += this.explorer.plays;
    this.explorer = explorer;
    const changed = new Set<number>();
    const comesFrom = this.known.map((): number[] => []);
    this.known.forEach((steps, situation) => {
      for (const next of steps?.leadsTo ?? []) comesFrom[next]?.push(situation);
      if (!sides.some((side) => (steps?.readsFull ?? 0) & (1 << side))) return;
      changed.add(situation);
      this.known[situation] = undefined;
    });
    for (const situation of changed) for (const earlier of comesFrom[situation]) changed.add(earlier);
    return changed;
  }

  private find({ variants }: SituationSteps, a: number, b: number): StepAtHealth | undefined {
    for (const file of [0, healthKey(a, 0), healthKey(0, b), healthKey(a, b)])
      for (const variant of variants.get(file) ?? []) if (holds(variant, a, b)) return variant;
    return undefined;
  }

  private explore(steps: SituationSteps, situation: number, a: number, b: number): StepAtHealth {
    const { root, mover, span } = this.explorer.explore(this.situations, this.situations.at(situation), a, b);
    const built = StepTree.of(root, mover);
    const tree = steps.trees.get(built.hash) ?? built;
    steps.trees.set(tree.hash, tree);
    for (const outcome of built.outcomes) steps.leadsTo.add(outcome.situation);
    const file = healthKey(span[0] === span[1] ? a : 0, span[2] === span[3] ? b : 0);
    if (!steps.variants.has(file)) steps.variants.set(file, []);
    const variant = { span, tree };
    steps.variants.get(file)?.push(variant);
    return variant;
  }

  private healthsRead(): [string, number][] {
    return [
      [
        'hp, which a turn reads,',
        this.known.reduce((most, steps) => Math.max(most, steps?.variants.size ?? 0), 0),
      ],
    ];
  }
}
