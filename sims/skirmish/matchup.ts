import { type DiceSet, diceSet, type Side } from '../../engine/game.ts';
import { deploy, type Post } from './field/deployment.ts';
import { Flanking } from './field/flanking.ts';
import { Atlas } from './field/routes.ts';
import { footprintOf } from './field/terrain.ts';
import { type Profile, profileOf } from './profile.ts';
import type { SkirmishSetup } from './setup.ts';

/** What is worked out once, and shared by every duel of a matchup. */
export class Matchup {
  readonly setup: SkirmishSetup;
  readonly checkDice: DiceSet;
  readonly shredDice: DiceSet;
  /** By fighter id. */
  readonly posts: readonly Post[];
  /** By fighter id. Copies of a fighter share one. */
  readonly profiles: readonly Profile[];
  /** By fighter id: the id of the first on its side that is just like it. */
  readonly kinds: readonly number[];
  /** No check comes to more, and so no margin does. */
  readonly highestResult: number;
  readonly atlas: Atlas;
  readonly flanking: Flanking;
  private readonly alternate: number;
  private readonly fixedFirst: number;

  constructor(setup: SkirmishSetup) {
    this.setup = setup;
    this.checkDice = diceSet(setup.rules.check);
    this.shredDice = diceSet(setup.rules.shred);
    this.posts = deploy(setup);
    this.profiles = setup.sides.flat().map((spec) => profileOf(spec, setup));
    this.kinds = this.posts.map(({ id, side }) =>
      this.posts.findIndex(
        (other) => other.side === side && this.profiles[other.id].key === this.profiles[id].key,
      ),
    );
    this.highestResult = Math.max(
      0,
      this.checkDice.most + Math.max(...this.profiles.map(({ skill }) => skill)),
    );
    this.atlas = new Atlas(setup.arena.terrain.map(footprintOf));
    this.flanking = new Flanking(setup.rules.sight_arc);
    this.alternate = setup.arena.first === 'alternate' ? 1 : 0;
    this.fixedFirst = setup.arena.first === 'b' ? 1 : 0;
  }

  /** A5: the side that activates first in every round of a duel. */
  firstIn(duel: number): Side {
    return ((duel & this.alternate) | this.fixedFirst) as Side;
  }
}
