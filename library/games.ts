import type { Game } from '../engine/game.ts';
import { martialGame } from '../sims/martial/game.ts';
import { skirmishGame } from '../sims/skirmish/game.ts';

/** The playing half of each shipped ruleset: all that a worker loads. */
export const GAMES: readonly Game[] = [martialGame, skirmishGame];
