import { cpus } from 'node:os';
import { raiseInliningLimit, stopPretenuring } from '../cli/v8-flags.ts';
import { benchLearning, benchSolving } from './best.ts';
import { BROWSERS } from './browsers.ts';
import { benchExamples } from './examples.ts';
import { benchDrawing, benchFeatures } from './features.ts';
import { MARTIAL_STRENGTH } from './martial-strength.ts';
import { benchPage } from './page.ts';
import { runPart } from './programs.ts';
import { benchRedis } from './redis.ts';
import { benchRelease } from './release.ts';
import { benchRosters } from './rosters.ts';
import { benchCores, benchStartUp, benchTactics } from './scaling.ts';
import { SKIRMISH_STRENGTH } from './skirmish-strength.ts';
import { benchStrength } from './strength.ts';
import { benchYardsticks } from './yardsticks.ts';

const PARTS: Readonly<Record<string, () => Promise<void>>> = {
  yardsticks: benchYardsticks,
  cores: benchCores,
  tactics: benchTactics,
  'martial-smart': () => benchStrength(MARTIAL_STRENGTH),
  'skirmish-smart': () => benchStrength(SKIRMISH_STRENGTH),
  'start-up': benchStartUp,
  features: benchFeatures,
  rosters: benchRosters,
  release: benchRelease,
  drawing: benchDrawing,
  page: benchPage,
  examples: benchExamples,
  solving: benchSolving,
  learning: benchLearning,
  redis: benchRedis,
};

/** The program that a part needs besides Node. */
const NEEDS: Readonly<Record<string, readonly string[]>> = {
  page: BROWSERS.chromium,
  redis: ['redis-server'],
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!wanted.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`Usage: npm run bench -- [${Object.keys(PARTS).join('] [')}]`);
  process.exit(2);
}
// The benchmarks call the library, and are to measure what the command does.
raiseInliningLimit();
stopPretenuring();
console.log(`Node ${process.versions.node}, ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const part of wanted) await runPart(part, PARTS[part], NEEDS[part]);
