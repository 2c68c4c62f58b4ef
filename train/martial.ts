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
  matchups: 100_000,
  draw(dice) {
    const draws = new Draws(dice);
    const { fighters, ...scenario } = martialMatchup(draws);
    // No rule puts a fighter in these postures, but a scenario or a list can.
    const start = draws.sometimes(6) && {
      posture: draws.among(['crouching', 'sitting', 'sitting', 'crawling']),
    };
    const setup = setupFor(martial, {
      ...scenario,
      fighters: {
        x: { ...fighters.x, tactic: 'best', ...(start && { start }) },
        y: { ...fighters.y, tactic: 'best' },
      },
    });
    return { setup, maker: martialDuels(setup) };
  },
};
