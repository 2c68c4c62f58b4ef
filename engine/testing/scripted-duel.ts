import { type CountingTable, createTable } from '../duel/table.ts';
import type { Duel, Outcome, Setup, Side, Step } from '../duel/types.ts';
import type { OptionUse } from '../results/matchup.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { setupFor, type TestScenario } from './scenarios.ts';
import { ScriptedDice } from './scripted-dice.ts';

/** A duel of a scenario's first matchup, played round by round on dice that a test writes out. */
export class ScriptedDuel<State extends Duel = Duel> {
  /** The game's own duel, to inspect or to set up. */
  readonly state: State;
  readonly first: Side;
  /** Every step so far. */
  readonly steps: Step[] = [];
  private readonly ruleset: Ruleset;
  private readonly dice = new ScriptedDice();
  private readonly table: CountingTable;
  private rounds = 0;

  constructor(ruleset: Ruleset, scenario: TestScenario, index = 0) {
    this.ruleset = ruleset;
    this.table = createTable(ruleset, this.dice, (step) => this.steps.push(step));
    this.state = ruleset.prepare(setupFor<Setup>(ruleset, scenario))(this.table) as State;
    this.first = this.state.start(index);
  }

  /** Does something on exactly these rolls. Throws if they run out or are left over. */
  withRolls<Result>(rolls: readonly number[], act: (state: State) => Result): Result {
    this.dice.add(rolls);
    const result = act(this.state);
    this.dice.finish();
    return result;
  }

  /** Plays the next round on exactly these rolls. */
  round(...rolls: number[]): Outcome {
    return this.withRolls(rolls, (state) => state.playRound(++this.rounds));
  }

  count(side: Side, counter: string): number {
    this.state.tally?.();
    return this.table.counts[side][indexIn(this.ruleset.counters, counter)];
  }

  option(side: Side, name: string): OptionUse {
    this.state.tally?.();
    this.state.flush?.();
    const index = indexIn(this.ruleset.options?.map((option) => option.name) ?? [], name);
    return { open: this.table.open[side][index], used: this.table.used[side][index] };
  }
}

function indexIn(names: readonly string[], name: string): number {
  if (!names.includes(name)) throw new Error(`"${name}" is not one of ${names.join(', ')}`);
  return names.indexOf(name);
}
