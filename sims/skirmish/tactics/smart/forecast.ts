import { angleOf } from '../../field/ray.ts';
import type { Matchup } from '../../matchup.ts';
import type { Profile } from '../../profile.ts';
import { Blows } from './blows.ts';
import { marginsOf } from './odds.ts';
import { Bind, Planner } from './planner.ts';
import { type Grid, Plight, Turn, turnWith } from './position.ts';

/** How many exchanges a position is followed for, and how much less each counts than the one before. */
const LOOKAHEAD = 4;
const DISCOUNT = 0.9;
/** More points than this, beyond the dearest purchase, are spent like this many until few are left. */
const SPARE_POINTS = 10;

/** One fighter's side of a forecast. Values are the foe's health taken less its own lost, as shares of each. */
export class Outlook {
  readonly me: Profile;
  readonly foe: Profile;
  readonly grid: Grid;
  readonly pool: boolean;
  readonly binds: number;
  /** What leaving the foe in each position is worth, indexed by turn, plight and gap. */
  prospects: number[];
  /** The foe's side of the same forecast. */
  rival: Outlook = this;
  private readonly matchup: Matchup;
  private readonly planner: Planner;
  /** By turn: the page of what winning is worth. */
  private winnings: number[][] = [];
  /** By the foe's plight. */
  private readonly margins: (number[] | undefined)[] = [];

  constructor(matchup: Matchup, me: Profile, foe: Profile, grid: Grid) {
    const { armor_points, sight_arc } = matchup.setup.rules;
    this.matchup = matchup;
    this.me = me;
    this.foe = foe;
    this.grid = grid;
    this.pool = armor_points === 'pool';
    this.binds = angleOf(sight_arc / 2).cos <= angleOf(135).cos ? Bind.NoBlindSide : 0;
    this.planner = new Planner(
      me.fullKit,
      new Blows(me.fullKit, foe, this.pool, grid.budgets - 1),
      grid,
      this.binds,
    );
    this.prospects = new Array(Turn.Count * Plight.Count * grid.gaps).fill(0);
  }

  /** What the next exchange is worth, with the foe in a plight. The attacker has `actionsLeft` after it. */
  exchange(attacking: boolean, actionsLeft: number, plight: number, gap: number): number {
    const most = this.grid.budgets - 1;
    this.margins[plight] ??= marginsOf(this.matchup.checkDice, this.me, this.foe, plight, most);
    const margins = this.margins[plight];
    const won = this.winnings[attacking ? Turn.Winners : turnWith(actionsLeft)];
    const lost = this.rival.winnings[attacking ? turnWith(actionsLeft) : Turn.Winners];
    const row = gap * this.grid.budgets;
    const helpless = (plight & Plight.Disarmed) !== 0 && this.foe.kits.length === 2;
    let value = margins[most] * won[row];
    for (let points = 1; points <= most; points++) {
      value += margins[most + points] * won[row + points];
      value -= margins[most - points] * lost[helpless ? row : row + points];
    }
    return value;
  }

  /** Works out what winning is worth, given the prospects so far. */
  planWins(): void {
    const { planner, foe, pool } = this;
    const mark = { health: foe.wounds + (pool ? foe.armorPoints : 0), shield: true, reduced: !pool };
    planner.expect(this.prospects);
    this.winnings = Array.from({ length: this.turns() }, (_, turn) => {
      planner.solve(turn, 0, mark, false);
      return planner.values.slice();
    });
  }

  /** Looks one exchange further ahead. The last time, it weighs plights that others may inflict too. */
  weighPositions(everyPlight: boolean): void {
    const gaps = this.grid.gaps;
    const spare = this.matchup.setup.rules.actions - 1;
    const usual = (this.exchange(true, spare, 0, gaps - 2) + this.exchange(false, spare, 0, gaps - 2)) / 2;
    for (let plight = 0; plight < Plight.Count; plight++) {
      if (!everyPlight && (plight & ~this.planner.inflicts) !== 0) continue;
      for (let turn = 0; turn < this.turns(); turn++) {
        for (let gap = 0; gap < gaps; gap++) {
          const value = DISCOUNT * (this.follow(turn, plight, gap) - usual);
          this.prospects[(turn * Plight.Count + plight) * gaps + gap] = value;
        }
      }
    }
  }

  private turns(): number {
    return turnWith(this.matchup.setup.rules.actions - 1) + 1;
  }

  /** The foe stands, picks up and closes in with the actions that it has. Then whoever can, attacks. */
  private follow(turn: Turn, plight: number, gap: number): number {
    const actions = this.matchup.setup.rules.actions;
    const engaged = this.grid.gaps - 2;
    let left = turn === Turn.Winners ? actions : turn - Turn.Spent;
    let still = plight;
    let apart = gap > engaged;
    for (let chore: number = Plight.Prone; chore <= Plight.Disarmed; chore <<= 1) {
      if ((still & chore) === 0 || left === 0) continue;
      still &= ~chore;
      left--;
    }
    if (apart && left > 0) {
      apart = false;
      still &= ~Plight.Flanked;
      left--;
    }
    const near = Math.min(gap, engaged);
    const mine = this.exchange(true, actions - (apart ? 2 : 1), still, near);
    if (turn !== Turn.Winners || left === 0) return mine;
    const theirs = this.exchange(false, left - 1, still, near);
    // A foe that has spent actions already may prefer to wait, as `Smart` itself would.
    return left < actions ? Math.min(mine, theirs) : theirs;
  }
}

function forecast(matchup: Matchup, one: Profile, other: Profile): Outlook {
  const kits = [one.fullKit, other.fullKit];
  const { count, faces } = matchup.checkDice;
  const widest =
    count * faces + Math.max(Math.abs(one.skill), Math.abs(other.skill), Math.abs(one.skill - other.skill));
  const grid = {
    gaps: Math.max(...kits.map(({ reach }) => reach)) + 2,
    budgets:
      Math.min(Math.max(1, widest), Math.max(...kits.map(({ dearest }) => dearest)) + SPARE_POINTS) + 1,
  };
  const outlooks = [new Outlook(matchup, one, other, grid), new Outlook(matchup, other, one, grid)];
  [outlooks[1].rival, outlooks[0].rival] = outlooks;
  for (let ahead = 1; ahead <= LOOKAHEAD; ahead++) {
    for (const outlook of outlooks) outlook.planWins();
    for (const outlook of outlooks) outlook.weighPositions(ahead === LOOKAHEAD);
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
