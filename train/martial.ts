import { setupFor } from '../engine/testing/scenarios.ts';
import { martialDuels, martialGame } from '../sims/martial/game.ts';
import { martial } from '../sims/martial/ruleset.ts';
import { smartNetwork } from '../sims/martial/tactics/smart/smart.ts';
import { Draws } from './draws.ts';
import { martialMatchup } from './martial-matchups.ts';
import type { TrainingSpec } from './spec.ts';

export const MARTIAL: TrainingSpec = {
  game: martialGame,
  network: smartNetwork(),
  file: 'sims/martial/tactics/smart/weights.json',
  turnList: 'actions',
  matchups: 80_000,
  draw(dice) {
    const { fighters, ...scenario } = martialMatchup(new Draws(dice));
    const setup = setupFor(martial, {
      ...scenario,
      fighters: {
        x: { ...fighters.x, tactic: 'best' },
        y: { ...fighters.y, tactic: 'best' },
      },
    });
    return { setup, maker: martialDuels(setup) };
  },
};
