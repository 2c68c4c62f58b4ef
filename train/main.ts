// Trains a game's `smart` from scratch by self-play, and writes its weights. See docs/training.md.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { matchupKey } from '../engine/dice/key.ts';
import { KeyedDice } from '../engine/dice/keyed-dice.ts';
import { WEIGHT_UNIT } from '../engine/learner/network.ts';
import { Fitter } from './fit.ts';
import { MARTIAL } from './martial.ts';
import { Optimizer } from './optimizer.ts';
import type { Samples } from './samples.ts';
import { playMatchup } from './self-play.ts';
import type { TrainingSpec } from './spec.ts';

const SPECS: Readonly<Record<string, TrainingSpec>> = { martial: MARTIAL };
/** This many matchups are played with the same weights, while the network is fitted to the earlier ones. */
const ROUND = 50;
const STEPS_A_ROUND = 40;
const RATE = 0.002;
const ROUNDS_A_SAVE = 100;

interface Task {
  readonly game: string;
  readonly number: number;
  readonly weights: Float32Array;
}

/** What a thread of the pool runs. */
export default function play({ game, number, weights }: Task): Samples {
  SPECS[game].network.weights.set(weights);
  return playMatchup(SPECS[game], number);
}

async function train(game: string, matchups: number, file: string): Promise<void> {
  const { network } = SPECS[game];
  const dice = new KeyedDice(matchupKey(0, '', '', 'training'));
  dice.startDuel(0);
  const fitter = new Fitter(new Optimizer(network, dice), dice);
  const pool = new Piscina<Task, Samples>({
    filename: import.meta.url,
    // The pool would otherwise stop a thread that waits for the next round, and V8 would compile everything again.
    minThreads: availableParallelism(),
    maxThreads: availableParallelism(),
    resourceLimits: { maxYoungGenerationSizeMb: 192 },
  });
  const rounds = Math.ceil(matchups / ROUND);
  const playRound = (round: number): Promise<Samples[]> => {
    const task = { game, weights: network.weights.slice() };
    return Promise.all(
      Array.from({ length: ROUND }, (_, at) => pool.run({ ...task, number: round * ROUND + at })),
    );
  };
  let playing = playRound(0);
  for (let round = 1; round <= rounds; round++) {
    const played = await playing;
    if (round < rounds) playing = playRound(round);
    for (const samples of played) fitter.add(samples);
    for (let step = 0; step < STEPS_A_ROUND; step++) {
      // The learning rate warms up while there are few samples, and then falls to 0.
      fitter.step(RATE * Math.min(round / 20, 1 - (round - 1) / rounds));
      // Lets the pool hand out its next tasks.
      await new Promise(setImmediate);
    }
    if (round % ROUNDS_A_SAVE !== 0 && round !== rounds) continue;
    const weights = Array.from(network.weights, (weight) => Math.round(weight * WEIGHT_UNIT));
    writeFileSync(file, `${JSON.stringify({ sizes: network.sizes, weights })}\n`);
    console.log(`${round * ROUND} matchups in ${Math.round(process.uptime())} s`);
  }
  await pool.destroy();
}

if (isMainThread) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { matchups: { type: 'string' }, out: { type: 'string' } },
  });
  for (const game of positionals.length > 0 ? positionals : Object.keys(SPECS))
    await train(game, Number(values.matchups ?? SPECS[game].matchups), values.out ?? SPECS[game].file);
}
