// How long the tactic `best` takes to work out, and how good it is where it has to be learned.
import { resolve } from 'node:path';
import { type RunResult, run } from 'pommel';
import { FOES, GAMES, scenarioOf } from '../engine/plain/games.fixture.ts';
import { write } from './inputs.ts';
import { interleavedMedians, peakMegabytes, printTable, timed } from './measure.ts';

/** Hit points and ales of both brawlers, and the states that their duel can then reach. */
const SIZES = [
  [5, 0, '200'],
  [29, 3, '105,000'],
  [89, 3, '1,005,000'],
] as const;

export async function benchSolving(): Promise<void> {
  const rows: string[][] = [];
  for (const [hp, ales, states] of SIZES) {
    const set = ['regular', 'stranger'].flatMap((name) =>
      [`hp=${hp}`, `ales=${ales}`].map((change) => `--set=fighters.${name}.${change}`),
    );
    const args = [
      'run',
      'examples/tavern.yaml',
      '--ruleset=examples/tavern.ts',
      '--duels=100',
      '--workers=1',
    ];
    let megabytes = 0;
    const solve = (): void => {
      megabytes = peakMegabytes(...args, ...set, '--json');
    };
    const [seconds] = await interleavedMedians([() => timed(solve)], 3);
    rows.push([states, `${seconds.toFixed(2)} s`, `${megabytes.toFixed(0)} MB`]);
  }
  printTable('Solving the tavern brawl: the whole command, one worker', ['States', 'Time', 'Peak'], rows);
}

/** A game of the fixture as a file for `ruleset`. A count of steps in its state keeps it from being solved. */
function gameFile(name: string, isSolvable: boolean): string {
  const fixture = JSON.stringify(resolve('engine/plain/games.fixture.ts'));
  const game = isSolvable ? `GAMES.${name}` : `withCounter(GAMES.${name})`;
  return write(
    `${name}-${isSolvable ? 'solved' : 'learned'}.js`,
    `import { GAMES, withCounter } from ${fixture};
const { fighters, ...game } = ${game};
export default { name: '${name}', version: 1, ...game };`,
  );
}

function scoreOf({ matchups: [{ sides }] }: RunResult): number {
  return 50 * (1 + sides.a.win_rate.value - sides.b.win_rate.value);
}

export async function benchLearning(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, actions] of Object.entries(FOES)) {
    const game = GAMES[name as keyof typeof GAMES];
    const scenario = scenarioOf(game as never, {}, { tactic: { actions } }, { ruleset: name });
    const play = (isSolvable: boolean, duels: number): Promise<RunResult> =>
      run(scenario, { ruleset: gameFile(name, isSolvable), duels, workers: 1 });
    const seconds = await timed(() => play(false, 100));
    const [solved, learned] = [await play(true, 4_000_000), await play(false, 400_000)].map(scoreOf);
    rows.push([name, `${seconds.toFixed(1)} s`, `${solved.toFixed(1)}%`, `${learned.toFixed(1)}%`]);
  }
  printTable(
    'Learning a reply to a fixed tactic, one worker',
    ['Game', 'Time to learn', 'Score, solved', 'Score, learned'],
    rows,
  );
}
