import type { Dice } from '../engine/dice/dice.ts';
import type { Game } from '../engine/duel/types.ts';
import type { Network } from '../engine/learner/network.ts';
import type { DuelMaker } from '../engine/tactics/prepare.ts';
import type { PlayingSetup } from '../engine/tactics/seats.ts';

/** What training needs of a game whose `smart` scores its choices with a network. */
export interface TrainingSpec {
  readonly game: Game;
  /** The network that the game's `smart` plays with. Training writes to its weights. */
  readonly network: Network;
  /** Where the weights are kept, from the root of the repository. */
  readonly file: string;
  /**
   * The name of the priority list for the decision that begins a turn. Only that decision's situations hold the
   * whole state.
   */
  readonly turnList: string;
  /** How many matchups a full training plays. */
  readonly matchups: number;
  /** A random matchup. The fighters to learn from have the tactic `best`, which training plays. */
  draw(dice: Dice): { readonly setup: PlayingSetup; readonly maker: DuelMaker };
}
