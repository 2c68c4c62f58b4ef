import type { Fighter } from '../fighter.ts';
import type { Activation } from '../rules/activation.ts';

/** What a decision is asked about. One is kept for a duel, and filled in before each decision. */
export class Situation {
  readonly activation: Activation;
  me: Fighter;
  /** The target of an action, or the loser of an exchange. */
  foe: Fighter;
  /** For an action, a set of `Opening`. For a purchase, the purchases that are open. */
  open = 0;
  /** The `bit` of each choice that has been tried here, and found no room. */
  refused = 0;
  /** For a purchase: how many of the winner's friends could attack the loser before it next acts. */
  followUps = 0;
  /** The enemies to choose a target from, and those of them that fit the condition last met. */
  candidates = 0;
  fitting = 0;
  /** How often each entry with `times` has been taken in this exchange. */
  readonly taken: Int32Array;
  /** Whether `otherwise` has opened the gap in this exchange, which a listed Step would only close again. */
  keepsAway = false;
  /** The index of the duel. */
  duel = 0;

  /** `counted` is how many entries with `times` a fighter may have. */
  constructor(activation: Activation, counted: number) {
    this.activation = activation;
    [this.me, this.foe] = activation.field.fighters;
    this.taken = new Int32Array(counted);
  }

  beginExchange(): void {
    for (let at = 0; at < this.taken.length; at++) this.taken[at] = 0;
    this.keepsAway = false;
  }
}
