// What tactics work out about a matchup does not depend on the fighters' tactics or bans. So duels that differ in
// nothing else share it, such as those that `coach` and `worth` try one after another.
import type { Side, Table } from '../../../engine/game.ts';
import type { Fighter } from '../state/fighter.ts';
import { Decisions } from './decisions.ts';
import { Scratch } from './situation.ts';
import { Smart } from './smart/smart.ts';

class MatchupDecisions {
  private readonly scratch: Scratch;
  private readonly smart: Smart;
  private readonly made: Decisions[] = [];

  constructor(fighters: readonly Fighter[], table: Table) {
    this.scratch = new Scratch(fighters, table);
    this.smart = new Smart(this.scratch, table);
  }

  /** A profile is made for one set of rules, so it stands for those too. */
  suits(fighters: readonly Fighter[]): boolean {
    return this.scratch.fighters.every(
      ({ profile, field }, side) =>
        profile === fighters[side].profile && field.length === fighters[side].field.length,
    );
  }

  of(side: Side, weighs: boolean): Decisions {
    const at = 2 * side + Number(weighs);
    this.made[at] ??= new Decisions(side, this.scratch, this.smart, weighs);
    this.made[at].users++;
    return this.made[at];
  }
}

let latest: MatchupDecisions | undefined;

export function decisionsFor(me: Fighter, table: Table, weighs: boolean): Decisions {
  const fighters = me.side === 0 ? [me, me.foe] : [me.foe, me];
  if (!latest?.suits(fighters)) latest = new MatchupDecisions(fighters, table);
  return latest.of(me.side, weighs);
}
