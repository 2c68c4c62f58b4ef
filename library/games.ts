import type { Game } from '../engine/game.ts';
import { martialGame } from '../sims/martial/game.ts';
import { skirmishGame } from '../sims/skirmish/game.ts';

/** The playing half of each shipped ruleset that has one: all that a worker loads. `d20` needs the full worker. */
export const GAMES: readonly Game[] = [martialGame, skirmishGame];
