import { DiceSet, parseDice } from '../../engine/game.ts';
import { deploy, type Post } from './field/deployment.ts';
import { Atlas } from './field/routes.ts';
import { footprintOf } from './field/terrain.ts';
import { Profile } from './profile.ts';
import type { SkirmishSetup } from './setup.ts';

/** What is worked out once, and shared by every duel of a matchup. */
export class Matchup {
  readonly setup: SkirmishSetup;
  readonly checkDice: DiceSet;
  /** By fighter id. */
  readonly posts: readonly Post[];
  /** By fighter id. Copies of a fighter share one. */
  readonly profiles: readonly Profile[];
  readonly atlas: Atlas;

  constructor(setup: SkirmishSetup) {
    const { count, faces, bonus } = parseDice(setup.rules.check);
    this.setup = setup;
    this.checkDice = new DiceSet(count, faces, bonus);
    this.posts = deploy(setup);
    this.profiles = setup.sides.flatMap((members) => {
      // By what a fighter is, not by its name: a study may change one copy and leave the others.
      const known = new Map<string, Profile>();
      return members.map((spec) => {
        const key = members.length > 1 ? JSON.stringify(spec) : '';
        const profile = known.get(key) ?? new Profile(spec, setup);
        known.set(key, profile);
        return profile;
      });
    });
    this.atlas = new Atlas(setup.arena.terrain.map(footprintOf));
  }
}
