import type { Game } from '../engine/game.ts';
import { martialGame } from '../sims/martial/game.ts';
import { skirmishGame } from '../sims/skirmish/game.ts';

/**
 * The shipped games without their schemas, which is all that the small worker loads. `d20` needs the full
 * worker.
 */
export const GAMES: readonly Game[] = [martialGame, skirmishGame];
