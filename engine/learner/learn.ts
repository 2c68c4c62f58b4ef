import { indexOfHighest } from '../collections.ts';
import { matchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { DuelLoop } from '../duel/duel-loop.ts';
import { createTable } from '../duel/table.ts';
import { type Duel, type Game, scoreOf, type Table } from '../duel/types.ts';
import type { Chooser } from '../tactics/decider.ts';
import { Policy } from './policy.ts';
import { Trainer, type TrainerSettings } from './trainer.ts';

/** The training budget, in weight look-ups, and what a round counts as. It takes about three seconds. */
const WORK = 6e8;
const WORK_OF_A_ROUND = 60;
const CALIBRATION_DUELS = 200;
/** A duel that goes on longer is scored as a timeout. */
export const MOST_ROUNDS = 300;
/** The trainer's settings move linearly from `FIRST` to `LAST` over the training. */
const FIRST: TrainerSettings = { exploration: 0.2, temperature: 0.2, rate: 0.5 };
const LAST: TrainerSettings = { exploration: 0.05, temperature: 0.05, rate: 0 };

/** Each is tried for this share of the duels of training. */
const SHRINKAGES = [0, 0.4, 1];
const VALIDATION_SHARE = 1 / 8;

export interface LearningTask {
  readonly game: Game;
  readonly build: (table: Table, chooser: Chooser) => Duel;
  readonly maxRounds: number;
  /** A multiple of the usual training budget. */
  readonly effort: number;
  readonly beat: () => void;
}

/** Learns `best` for every fighter that plays it, on fixed dice, so that the policy depends on the setup alone. */
export function learn({ game, build, maxRounds, effort, beat }: LearningTask): Policy {
  const [dice, own] = ['duels', 'choices'].map(
    (stream) => new KeyedDice(matchupKey(0, '', '', `learning ${stream}`)),
  );
  const policy = new Policy();
  const trainer = new Trainer(policy, own);
  trainer.duel = build(createTable(game, dice), trainer);
  const loop = new DuelLoop(trainer.duel, dice, Math.min(maxRounds, MOST_ROUNDS));
  const work = WORK * effort;
  let index = 0;
  for (; trainer.work < work; index++) {
    if (index === CALIBRATION_DUELS) {
      // With nothing to decide there is nothing to learn.
      if (trainer.isIdle) break;
      trainer.calibrate();
    }
    const [{ settings }, share] = [trainer, trainer.work / work];
    settings.exploration = FIRST.exploration + share * (LAST.exploration - FIRST.exploration);
    settings.temperature = FIRST.temperature + share * (LAST.temperature - FIRST.temperature);
    settings.rate = FIRST.rate + share * (LAST.rate - FIRST.rate);
    own.startDuel(index);
    trainer.learn(loop.play(index));
    trainer.work += WORK_OF_A_ROUND * loop.rounds;
    if ((index & 63) === 0) trainer.duel.tally?.();
    beat();
  }
  trainer.isLearning = false;
  // Where one choice shows little in who wins, much of what was learned is noise. So it counts only for as much as
  // wins the most on fresh dice, which may be nothing.
  for (const side of trainer.withPriors) {
    const scores = SHRINKAGES.map((shrinkage) => {
      policy.shrinkage[side] = shrinkage;
      let score = 0;
      for (let fresh = 0; fresh < index * VALIDATION_SHARE; fresh++) {
        score += scoreOf(loop.play(index + fresh), side);
        if ((fresh & 63) === 0) trainer.duel.tally?.();
        beat();
      }
      return score;
    });
    policy.shrinkage[side] = SHRINKAGES[indexOfHighest(scores)];
  }
  return policy;
}
