import { createTable } from '../duel/table.ts';
import { Outcome, type Side, type Table } from '../duel/types.ts';
import { LIMITS } from '../limits.ts';
import { PlainDuel } from '../plain/duel.ts';
import { survey, withFreeChoice } from '../plain/survey.ts';
import type { Combatant, PlainRuleset, PlainSetup, PlainValue } from '../plain/types.ts';
import { WordLists } from '../plain/words.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { Next } from '../solver/model.ts';
import { endlessTurn, outcomeAt } from '../solver/walker.ts';
import type { Chooser } from '../tactics/decider.ts';
import { Seats } from '../tactics/seats.ts';
import { quote } from '../typed-text.ts';
import { setupFor, type TestScenario } from './scenarios.ts';
import { ScriptedDice } from './scripted-dice.ts';

const MOST_STEPS = 10_000;

/** A plain game's first matchup, played turn by turn. The test gives every roll and, in place of the tactics, every choice. */
export class ScriptedTurns {
  /** The fighters as `turn` sees them, to inspect or to set up. Side a's come first. */
  readonly fighters: readonly Combatant<{ hp: number } & Record<string, PlainValue>>[];
  /** What a replay would say of the last turn. */
  lines: string[] = [];
  private readonly duel: PlainDuel;
  private readonly words: WordLists;
  private readonly table: Table;
  private readonly dice = new ScriptedDice();
  private choices: string[] = [];

  constructor(ruleset: Ruleset, scenario: TestScenario) {
    const written = ruleset.written as PlainRuleset | undefined;
    if (!written) throw new Error('ScriptedTurns is for a game with "state" and "turn". Use ScriptedDuel.');
    const setup = withFreeChoice(setupFor(ruleset, scenario) as PlainSetup);
    this.words = new WordLists(written, { ...survey(written, [setup]).words, spare: LIMITS.words });
    const game = { ...ruleset, ...this.words };
    this.table = createTable(game, this.dice, ({ text }) => this.lines.push(text));
    const chooser: Chooser = {
      choose: ({ decision }, { items }) =>
        this.nextChoice(items.map(({ choice }) => decision.entryOf(choice).do)),
    };
    this.duel = new PlainDuel(
      written,
      setup,
      this.words,
      this.table,
      new Seats(game, setup, this.table, chooser),
    );
    this.duel.start(0);
    this.fighters = this.duel.fighters.map(({ state }) => state as never);
  }

  /** Plays the next fighter's turn. Numbers are its rolls, and words its choices. Throws if either run out or are left over. */
  turn(...script: (number | string)[]): Outcome {
    const { duel, dice } = this;
    this.lines = [];
    this.choices = script.filter((item) => typeof item === 'string');
    dice.add(script.filter((item) => typeof item === 'number'));
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const next = duel.step();
      const outcome = outcomeAt(duel.points(0), duel.points(1));
      if (next === Next.SameTurn && outcome === Outcome.Ongoing) continue;
      dice.finish();
      if (this.choices.length > 0)
        throw new Error(`Scripted choices were left over: ${this.choices.join(', ')}`);
      return outcome;
    }
    throw endlessTurn();
  }

  /** How often a side has counted this word so far. */
  count(side: Side, name: string): number {
    const { counts } = this.words.found;
    if (!counts.includes(name)) throw new Error(`${quote(name)} is not one of ${counts.join(', ')}`);
    return this.table.counts[side][this.words.counter(name)];
  }

  private nextChoice(offered: readonly string[]): number {
    const choice = this.choices.shift();
    if (choice === undefined)
      throw new Error(`The scripted choices ran out at a choice of ${offered.join(', ')}`);
    if (!offered.includes(choice))
      throw new Error(`${quote(choice)} is not on offer, but only ${offered.join(', ')}`);
    return offered.indexOf(choice);
  }
}
