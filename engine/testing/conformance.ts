import { matchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { WatchedDice } from '../dice/watched-dice.ts';
import { setupsIn } from '../duel/conditions.ts';
import { DuelLoop } from '../duel/duel-loop.ts';
import { metersOf } from '../duel/meters.ts';
import { isPaired } from '../duel/pairs.ts';
import { overtimeOf } from '../duel/stalemate.ts';
import { createTable } from '../duel/table.ts';
import { type Game, Outcome, type Setup, type Side, type Step } from '../duel/types.ts';
import { waysOf, wayWon } from '../duel/ways.ts';
import { ChunkPlayer } from '../runner/chunk.ts';
import { resolve } from '../scenario/resolve.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import { sideName } from '../scenario/scenario.ts';
import { setupOf } from '../scenario/setup.ts';
import { criticalValue } from '../statistics/estimate.ts';
import { readMeter } from '../statistics/measure.ts';
import { draftOf, type TestScenario } from './scenarios.ts';

const KEY = matchupKey(1, 'a', 'b');

function demand(holds: boolean, promise: string): void {
  if (!holds) throw new Error(`The ruleset does not conform: ${promise}`);
}

/** Makes a function that plays a duel and describes all of its outcome as text. All its duels reuse one `Duel`. */
function observer(game: Game, setup: Setup, traced: boolean): (index: number) => string {
  const dice = new (traced ? WatchedDice : KeyedDice)(KEY, isPaired(game, setup));
  const trace = ({ text, rule }: Step): void => {
    demand(
      text !== '' && rule !== '' && !/undefined|NaN/.test(text),
      `each step has a text and a rule ("${text}")`,
    );
    (dice as WatchedDice).takeRolls();
    duel.view?.();
  };
  const table = createTable(game, dice, traced ? trace : undefined);
  const duel = game.prepare(setup)(table);
  const loop = new DuelLoop(duel, dice, setup.maxRounds, overtimeOf(game, setup));
  return (index) => {
    table.counters.fill(0);
    table.usage.fill(0);
    const outcome = loop.play(index);
    duel.tally?.();
    duel.flush?.();
    demand(outcome in Outcome, 'playRound returns an Outcome');
    demand(loop.first === 0 || loop.first === 1, 'start returns 0 or 1');
    demand([...table.counters, ...table.usage].every(Number.isInteger), 'counts are whole numbers');
    demand(Number.isFinite(duel.health(0) + duel.health(1)), 'health is a number');
    demand(
      !traced || (dice as WatchedDice).takeRolls().length === 0,
      `every roll is narrated (duel ${index})`,
    );
    game.options?.forEach(({ name }, option) => {
      const legal = [0, 1].every((side) => table.used[side][option] <= table.open[side][option]);
      demand(legal, `"${name}" is used only when it is open (duel ${index})`);
    });
    const isWon = outcome === Outcome.AWins || outcome === Outcome.BWins;
    return [
      outcome,
      isWon && wayWon(duel, (outcome - Outcome.AWins) as Side, waysOf(game).length),
      loop.first,
      loop.rounds,
      duel.health(0),
      duel.health(1),
      table.counters,
      table.usage,
    ].join(' ');
  };
}

function checkSetup(game: Game, setup: Setup, duels: number): void {
  const batch = observer(game, setup, false);
  // From a copy, as each thread and replay has, so that nothing kept from an equal setup may stand in for this one's parts.
  const traced = observer(game, JSON.parse(JSON.stringify(setup)), true);
  const seen = Array.from({ length: duels }, (_, index) => batch(index));
  // In reverse order, so that each duel follows a different one than it did in the batch.
  for (let index = duels - 1; index >= 0; index--) {
    demand(
      batch(index) === seen[index],
      `no state survives a duel, and only the dice decide one (duel ${index})`,
    );
    demand(traced(index) === seen[index], `a traced duel equals an untraced one (duel ${index})`);
  }
  const [tally] = new ChunkPlayer(game).play({
    key: KEY,
    setups: [JSON.stringify(setup)],
    from: 0,
    to: duels,
  }).tallies;
  metersOf(game).forEach(({ key, metric }, meter) => {
    const value = readMeter(tally, meter)?.value ?? 0;
    demand(metric.kind !== 'rate' || (value >= 0 && value <= 1), `the rate ${key} lies between 0 and 1`);
  });
}

/** Tests what every ruleset must do, on each matchup of a scenario. Throws at the first failure. */
export function checkConformance(ruleset: Ruleset, scenario: TestScenario, duels = 50): void {
  const resolved = resolve(draftOf(ruleset, scenario));
  const text = JSON.stringify(resolved);
  const again = JSON.stringify(resolve(draftOf(ruleset, JSON.parse(text))));
  demand(again === text, 'a resolved scenario resolves to itself');
  for (const pairing of resolved.matchups)
    for (const setup of setupsIn(setupOf(ruleset, resolved, pairing))) checkSetup(ruleset, setup, duels);
}

/** Plays the first side of the first matchup against itself. Throws if either copy wins beyond noise. */
export function checkMirror(ruleset: Ruleset, scenario: TestScenario, duels = 2000): void {
  const resolved = resolve(draftOf(ruleset, scenario));
  const [side] = resolved.matchups[0];
  const setups = [JSON.stringify(setupOf(ruleset, resolved, [side, side]))];
  const [tally] = new ChunkPlayer(ruleset).play({ key: KEY, setups, from: 0, to: duels }).tallies;
  const [a, b] = [0, 1].map((meter) => readMeter(tally, meter)?.count ?? 0);
  const fair = Math.abs(a - b) <= criticalValue(1e-5) * Math.sqrt(a + b);
  demand(fair, `a mirror match is fair (${sideName(side)} won ${a} as side a and ${b} as side b)`);
}
