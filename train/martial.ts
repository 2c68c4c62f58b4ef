import { setupFor } from '../engine/testing/scenarios.ts';
import { martialDuels, martialGame } from '../sims/martial/game.ts';
import { martial } from '../sims/martial/ruleset.ts';
import { smartNetwork } from '../sims/martial/tactics/smart/smart.ts';
import { Draws } from './draws.ts';
import { martialMatchup } from './martial-matchups.ts';
import type { TrainingSpec } from './spec.ts';

/** Foes that `smart` will meet besides itself. */
const STYLES = ['plain', 'plain', 'plain', 'plain', 'aggressive', 'defensive', 'counter-fighter', 'grappler'];

export const MARTIAL: TrainingSpec = {
  game: martialGame,
  network: smartNetwork(),
  file: 'sims/martial/tactics/smart/weights.json',
  turnList: 'actions',
  matchups: 8000,
  draw(dice) {
    const draws = new Draws(dice);
    const { fighters, ...scenario } = martialMatchup(draws);
    const setup = setupFor(martial, {
      ...scenario,
      fighters: {
        x: { ...fighters.x, tactic: 'best' },
        y: { ...fighters.y, tactic: draws.sometimes(15) ? draws.among(STYLES) : 'best' },
      },
    });
    return { setup, maker: martialDuels(setup) };
  },
};
