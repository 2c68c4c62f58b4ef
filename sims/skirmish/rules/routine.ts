import type { Fighter } from '../fighter.ts';
import type { Blow } from './blow.ts';
import type { MarginTable } from './contest.ts';
import { countHits } from './exchange.ts';

/** One margin that a routine attack can end with, and what has come of it since the last `tally`. */
export class Ending {
  readonly winner: Fighter;
  readonly loser: Fighter;
  /** That of the winner's Strike. */
  readonly blow: Blow;
  readonly points: number;
  /** 1 if the winner is the one who was attacked. */
  readonly defending: number;
  times = 0;
  /** The times that it was spent on Strikes out of habit, and those of them that wounded. */
  hits = 0;
  wounding = 0;

  constructor(actor: Fighter, target: Fighter, margin: number) {
    this.winner = margin < 0 ? target : actor;
    this.loser = margin < 0 ? actor : target;
    this.blow = this.winner.kit.main.blow;
    this.points = Math.abs(margin) | 0;
    this.defending = margin < 0 ? 1 : 0;
  }
}

/** An attack on the only enemy, with both on their feet, fully armed and face to face. */
export class Routine {
  readonly actor: Fighter;
  readonly target: Fighter;
  readonly table: MarginTable;
  readonly least: number;
  /** By margin, from the least. None if the check's dice are too large for a table. */
  readonly endings: readonly Ending[];
  private readonly rows: readonly [number, number];

  /** The fighters are as they start. */
  constructor(actor: Fighter, target: Fighter, table: MarginTable) {
    const margins = table.odds?.results ?? [];
    const endings: Ending[] = [];
    for (let margin = margins[0]; margin <= margins[margins.length - 1]; margin++)
      endings.push(new Ending(actor, target, margin));
    this.actor = actor;
    this.target = target;
    this.table = table;
    this.least = (margins[0] ?? 0) | 0;
    this.endings = endings;
    this.rows = [actor.marginRow, target.marginRow];
  }

  tally(): void {
    const { actor, rows, least, endings } = this;
    const usage = actor.usage;
    for (let at = 0; at < endings.length; at++) {
      const ending = endings[at];
      const { winner, defending, times, hits, wounding } = ending;
      if (times === 0) continue;
      usage.margins.count(actor, rows[0], rows[1], least + at, times);
      usage.routineAttacks += times;
      winner.usage.strikes += hits;
      countHits(winner, defending, 0, hits - wounding);
      countHits(winner, defending, 1, wounding);
      ending.times = ending.hits = ending.wounding = 0;
    }
  }
}
