import type { Fighter } from '../../../fighter.ts';
import type { Matchup } from '../../../matchup.ts';
import type { Forecasts } from '../forecast.ts';
import { Takes } from './takes.ts';

/** No fighter is taken to be worth more than this many of another, nor an exchange to take less than this share. */
const MOST_WORTH = 8;
const LEAST_TAKE = 0.002;

/**
 * What damage to each fighter of two teams is worth. The worths make exchanges on an even footing come out about
 * level, so that a weak fighter does not shun every fight. An exchange takes about 1 from each side.
 */
export class Stakes {
  /** Whether every pair of enemies might run out of rounds. */
  readonly hasty: boolean;
  /** By both ids. */
  private readonly takes: (Takes | undefined)[][];
  /** By id: of its full health. */
  private readonly worths: number[];
  private readonly pool: number;

  constructor({ posts, pool }: Matchup, forecasts: Forecasts) {
    this.pool = pool ? -1 : 0;
    const outlooks = posts.map((one) =>
      posts.map((other) => (one.side === other.side ? undefined : forecasts.outlook(one.id, other.id))),
    );
    // Copies of a fighter share an outlook, and so a table.
    const tables = new Map([...new Set(outlooks.flat())].map((one) => [one, one && new Takes(one)]));
    this.takes = outlooks.map((row) => row.map((outlook) => tables.get(outlook)));
    this.hasty = outlooks.flat().every((outlook) => outlook?.hasty ?? true);
    const takes = this.takes.map((row) =>
      row.map((table) => (table ? Math.max(LEAST_TAKE, table.at(0, 0, 0, table.widest)) : 0)),
    );
    let worths = posts.map(() => 1);
    const taken = (id: number): number => takes[id].reduce((sum, take, foe) => sum + take * worths[foe], 0);
    for (let pass = 0; pass < 6; pass++) {
      worths = worths.map((worth, id) => {
        const lost = takes.reduce((sum, row) => sum + row[id], 0);
        return Math.min(MOST_WORTH, Math.max(1 / MOST_WORTH, Math.sqrt((worth * taken(id)) / lost)));
      });
    }
    const meetings = takes.flat().filter((take) => take > 0).length;
    const usual = posts.reduce((sum, { id }) => sum + taken(id), 0) / meetings;
    this.worths = worths.map((worth) => worth / usual);
  }

  /** What one fighter can expect to take off another in an exchange, each in a plight, with S7 as it stands. */
  take(one: Fighter, plight: number, other: Fighter, othersPlight: number, gap: number): number {
    const takes = this.takes[one.id][other.id] as Takes;
    return takes.at(other.combats - one.combats, plight, othersPlight, gap) * this.worths[other.id];
  }

  /** The share of its health that a fighter has lost. */
  hurt({ wounds, armorPoints, profile }: Fighter): number {
    return 1 - (wounds + (armorPoints & this.pool)) / (profile.wounds + (profile.armorPoints & this.pool));
  }
}
