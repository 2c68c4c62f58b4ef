import { type Options, run } from 'pommel';
import {
  duelRate,
  interleavedMedians,
  millions,
  node,
  POMMEL,
  peakMegabytes,
  printTable,
  timed,
  times,
} from './measure.ts';
import { yardstickFile } from './yardsticks.ts';

const RULESETS = ['martial', 'skirmish'];

export async function benchCores(): Promise<void> {
  const rows: string[][] = [];
  for (const ruleset of RULESETS) {
    const on = (workers: number) => () =>
      duelRate((options) => run(yardstickFile(ruleset), { ...options, workers, duels: 4e6 * workers }));
    const [one, two] = await interleavedMedians([on(1), on(2)], 3);
    const memory = [2e6, 2e7].map((duels) =>
      peakMegabytes('run', yardstickFile(ruleset), '--json', '--workers=2', `--duels=${duels}`),
    );
    rows.push([
      ruleset,
      millions(one),
      millions(two),
      times(two / one),
      ...memory.map((peak) => `${peak.toFixed(0)} MB`),
    ]);
  }
  printTable(
    'Cores and memory',
    ['Duel', 'One worker', 'Two', 'Ratio', 'Peak at 2 M duels', 'At 20 M'],
    rows,
  );
}

export async function benchStartUp(): Promise<void> {
  const small = (ruleset: string) => () =>
    timed(() => node(POMMEL, 'run', yardstickFile(ruleset), '--json', '--duels=1000'));
  const [bare, ...runs] = await interleavedMedians(
    [() => timed(() => node('-e', '0')), ...RULESETS.map(small)],
    11,
  );
  const rows = runs.map((seconds, at) => [
    RULESETS[at],
    `${(seconds * 1000).toFixed(0)} ms`,
    `${(bare * 1000).toFixed(0)} ms`,
    times(seconds / bare),
  ]);
  printTable('A 1,000-duel run --json', ['Duel', 'Pommel', 'node -e 0', 'Ratio'], rows);
}

async function nanosecondsPerAttack(ruleset: string, set: Options['set']): Promise<number> {
  let attacks = 0;
  const duelsPerSecond = await duelRate(async (options) => {
    const [{ sides }] = (await run(yardstickFile(ruleset), { ...options, set, workers: 1, duels: 2e6 }))
      .matchups;
    attacks = (sides.a.attacks?.value ?? 0) + (sides.b.attacks?.value ?? 0);
  });
  return 1e9 / (duelsPerSecond * attacks);
}

const DEFAULTS: Readonly<Record<string, readonly string[]>> = {
  martial: ['rules={}', 'fighters.swordsman.tactic=smart', 'fighters.spearman.tactic=smart'],
  skirmish: ['rules={}', 'fighters.swordsman.tactic=smart', 'fighters.halberdier.tactic=smart'],
};

export async function benchTactics(): Promise<void> {
  const rows: string[][] = [];
  for (const ruleset of RULESETS) {
    const [plain, smart] = await interleavedMedians(
      [() => nanosecondsPerAttack(ruleset, []), () => nanosecondsPerAttack(ruleset, DEFAULTS[ruleset])],
      3,
    );
    rows.push([ruleset, `${plain.toFixed(0)} ns`, `${smart.toFixed(0)} ns`, times(smart / plain)]);
  }
  printTable('Time per attack', ['Duel', 'plain', 'Default rules and tactics', 'Ratio'], rows);
}
