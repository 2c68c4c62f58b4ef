import type { Matchup } from '../../matchup.ts';
import type { Profile } from '../../profile.ts';
import { Outlook } from './outlook.ts';

/** How many exchanges a position is followed for. More changes next to nothing. */
const LOOKAHEAD = 2;
/** More points than this, beyond the dearest purchase, are spent like this many until few are left. */
const SPARE_POINTS = 10;

/** Whether the longest duels, drawn out by maneuvers, could reach `max_rounds`. Teams take longer than a pair. */
function mightTimeOut({ setup, posts }: Matchup, outlooks: readonly Outlook[]): boolean {
  // With one action, whatever else a fighter does takes the place of its attack.
  const contests = setup.rules.actions === 1 ? 1.3 : 2;
  const rounds = 1 / (contests * Math.max(...outlooks.map((outlook) => outlook.pace())));
  return (posts.length === 2 ? 8 + 4 * rounds : 14 + 5 * rounds) > setup.maxRounds;
}

function forecast(matchup: Matchup, one: Profile, other: Profile): Outlook {
  const kits = [one.fullKit, other.fullKit];
  const { least, most, bonus } = matchup.checkDice;
  const widest =
    most -
    Math.min(least, bonus) +
    Math.max(Math.abs(one.skill), Math.abs(other.skill), Math.abs(one.skill - other.skill));
  const grid = {
    gaps: Math.max(...kits.map(({ reach }) => reach)) + 2,
    budgets:
      Math.min(Math.max(1, widest), Math.max(...kits.map(({ dearest }) => dearest)) + SPARE_POINTS) + 1,
  };
  const outlooks = [new Outlook(matchup, one, other, grid), new Outlook(matchup, other, one, grid)];
  [outlooks[1].rival, outlooks[0].rival] = outlooks;
  for (let ahead = 0; ahead < LOOKAHEAD; ahead++) {
    const winnings = outlooks.map((outlook) => outlook.planWins());
    for (const [side, outlook] of outlooks.entries()) outlook.expect(winnings[side]);
    // The first look counts damage alone.
    if (ahead === 0 && mightTimeOut(matchup, outlooks)) for (const outlook of outlooks) outlook.hasten();
  }
  return outlooks[0];
}

/** Value iteration for each pair of enemies, as if the two were alone. A pair is worked out when it first meets. */
export class Forecasts {
  private readonly matchup: Matchup;
  private readonly known = new Map<number, Outlook>();

  constructor(matchup: Matchup) {
    this.matchup = matchup;
  }

  /** By fighter id. */
  outlook(me: number, foe: number): Outlook {
    if (me > foe) return this.outlook(foe, me).rival;
    const { profiles } = this.matchup;
    const pair = profiles.indexOf(profiles[me]) * profiles.length + profiles.indexOf(profiles[foe]);
    const outlook = this.known.get(pair) ?? forecast(this.matchup, profiles[me], profiles[foe]);
    this.known.set(pair, outlook);
    return outlook;
  }
}
