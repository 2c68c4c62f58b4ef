import type { Table } from '../../../engine/game.ts';
import type { Fighter } from '../fighter.ts';
import type { Matchup } from '../matchup.ts';
import type { Blow } from '../rules/blow.ts';
import { Contest, type MarginTable } from '../rules/contest.ts';
import { Damage } from '../rules/damage.ts';
import { Volley } from './scene.ts';

// The two rules that roll dice, as they are played in a rehearsal: without any.

/** A contest whose margin is given. */
export class FixedContest extends Contest {
  margin = 0;
  private readonly announce: (first: MarginTable, second: MarginTable) => void;

  /** `announce` hears of each contest, with its tables as the first combat of a round and as the second. */
  constructor(table: Table, { checkDice }: Matchup, announce: FixedContest['announce']) {
    super(table, checkDice, 2);
    this.announce = announce;
  }

  override between(actor: Fighter, target: Fighter, offGuard: number): number {
    actor.combats = target.combats = 0;
    const first = this.tableFor(actor, target, offGuard);
    actor.combats = target.combats = 1;
    this.announce(first, this.tableFor(actor, target, offGuard));
    return this.margin;
  }
}

/** Damage that is noted down. It does nothing, but for one volley that may be named to put its victim out. */
export class NotedDamage extends Damage {
  first: Volley | undefined = undefined;
  private last: Volley | undefined = undefined;
  private untilFatal = -1;

  /** `fatal` counts volleys from 0, or is -1. */
  begin(fatal: number): void {
    this.first = this.last = undefined;
    this.untilFatal = fatal;
  }

  override deal(victim: Fighter, blow: Blow, armorSave: number, shreds: number, sets: number): number {
    const wounds = this.untilFatal-- === 0 ? victim.wounds : 0;
    const volley = new Volley(blow.against(armorSave, victim.shieldSave), blow.bonus, shreds, sets);
    if (this.last === undefined) this.first = volley;
    else this.last.next = volley;
    this.last = volley;
    victim.wounds -= wounds;
    return wounds;
  }
}
