import { angleOf, Length, Spot } from '../../field/ray.ts';
import { Held, type Kit } from '../../kit.ts';
import type { Matchup } from '../../matchup.ts';
import { May } from '../../options.ts';
import type { Profile } from '../../profile.ts';
import { Blows } from './blows.ts';
import { kitIn, marginsOf } from './odds.ts';
import { Planner } from './planner.ts';
import { Playbook } from './playbook.ts';
import { type Grid, Plight, Turn, turnAfter } from './position.ts';
import { Bind, maneuversOf } from './purchase.ts';

/** How much less each exchange counts than the one before. */
const DISCOUNT = 0.9;
/** The chance that a foe attacks when it would do better to wait. `plain` always does, and `smart` never. */
const RASHNESS = 0.5;
/** No margin takes more than all of the foe's health, however many Strikes it pays for. */
const MOST_WON = 1;
const UNKNOWN = Number.MAX_VALUE;
/** The orders in which a fighter recovers. */
const FEET_FIRST = [Plight.Prone, Plight.Disarmed];
const WEAPON_FIRST = [Plight.Disarmed, Plight.Prone];

/** A9: it has dropped its only weapon. */
function isUnarmed(fighter: Profile, plight: number): boolean {
  return kitIn(fighter, plight).held === Held.Nothing;
}

/** What to expect of a foe that may wait or attack. */
function waitOrAttack(waiting: number, attacking: number): number {
  return attacking - (1 - RASHNESS) * Math.max(0, attacking - waiting);
}

/** One fighter's side of a forecast. Values are the foe's health taken less its own lost, as shares of each. */
export class Outlook {
  readonly me: Profile;
  readonly foe: Profile;
  readonly grid: Grid;
  readonly pool: boolean;
  /** The foe's side of the same forecast. */
  rival: Outlook = this;
  /** Whether the fight might run out of rounds. If so it buys nothing that puts off a contest, and never waits. */
  hasty = false;
  private readonly matchup: Matchup;
  private readonly actions: number;
  /** The widest gap at which the two are engaged. */
  private readonly engaged: number;
  /** Whether it can move round the foe from a yard further off than that. */
  private readonly flanks: boolean;
  private binds: number;
  private planner: Planner;
  /** By turn: the page of what winning is worth. None before the first look ahead. */
  private winnings: number[][] = [];
  /** What `exchange` has worked out from them, and its mean between fighters who are as they start. */
  private readonly exchanges: number[];
  private usual = UNKNOWN;
  /** By the foe's plight. */
  private readonly margins: (number[] | undefined)[] = new Array(Plight.Count).fill(undefined);
  private readonly playbooks = new Map<number, Playbook>();

  constructor(matchup: Matchup, me: Profile, foe: Profile, grid: Grid) {
    const { actions, sight_arc } = matchup.setup.rules;
    this.matchup = matchup;
    this.me = me;
    this.foe = foe;
    this.grid = grid;
    this.pool = matchup.pool;
    this.actions = actions;
    this.engaged = grid.gaps - 2;
    const [from, facing] = [new Spot(Length.Base + this.engaged + 1, 0), new Spot()];
    [facing.facingX, facing.facingY] = [1, 0];
    this.flanks =
      (me.actions & May.Move) !== 0 && matchup.flanking.isWithin(from, facing, this.engaged, me.move);
    this.binds = angleOf(sight_arc / 2).cos <= angleOf(135).cos ? Bind.NoBlindSide : 0;
    this.exchanges = new Array(2 * Turn.Count * Plight.Count * grid.gaps).fill(UNKNOWN);
    this.planner = this.newPlanner(me.fullKit, 0);
  }

  /** The playbook for the weapons now in hand, under a set of `Bind`. Ask only once the forecast is made. */
  playbookFor(kit: Kit, binds: number): Playbook {
    const key = binds * 4 + kit.held;
    let playbook = this.playbooks.get(key);
    if (playbook === undefined) {
      const planner = kit === this.me.fullKit && binds === 0 ? this.planner : this.newPlanner(kit, binds);
      playbook = new Playbook(this, planner, kit, binds);
      this.playbooks.set(key, playbook);
    }
    return playbook;
  }

  /** What the next exchange is worth, with the foe in a plight. The attacker has `actionsLeft` after it. */
  exchange(attacking: boolean, actionsLeft: number, plight: number, gap: number): number {
    const turn = turnAfter(false, actionsLeft);
    const at = (((attacking ? Turn.Count : 0) + turn) * Plight.Count + plight) * this.grid.gaps + gap;
    if (this.exchanges[at] === UNKNOWN) this.exchanges[at] = this.weigh(attacking, actionsLeft, plight, gap);
    return this.exchanges[at];
  }

  /** By gap: what it can expect to gain by winning the next exchange, each fighter in a plight. For `lead`, see `marginsOf`. */
  takes(lead: number, plight: number, foesPlight: number): number[] {
    const { matchup, me, foe, grid } = this;
    const margins = marginsOf(matchup.checkDice, [me, foe], [plight, foesPlight], lead, grid.budgets - 1);
    return Array.from({ length: this.engaged + 1 }, (_, gap) =>
      isUnarmed(me, plight) ? 0 : this.expected(margins, gap),
    );
  }

  /** What it is worth to end an activation with the foe in a plight. */
  pass(plight: number, gap: number): number {
    return this.foesGo(this.actions, true, plight, gap);
  }

  /** What winning is worth, given the winnings so far. */
  planWins(): number[][] {
    const { planner, foe, pool } = this;
    const mark = { health: planner.blows.fullHealth, shield: true, reduced: !pool && foe.armorPoints > 0 };
    const turns = turnAfter(false, this.actions - 1) + 1;
    const winnings: number[][] = [];
    for (let turn = 0; turn < turns; turn++) {
      const { values } = planner.solve(turn, 0, mark);
      for (let at = 0; at < values.length; at++) values[at] = Math.min(values[at], MOST_WON);
      winnings.push(values);
    }
    return winnings;
  }

  /** Looks one exchange further ahead. */
  expect(winnings: number[][]): void {
    this.winnings = winnings;
    this.usual = UNKNOWN;
    this.exchanges.fill(UNKNOWN);
    this.planner.forget();
  }

  hasten(): void {
    this.hasty = true;
    this.binds |= Bind.Delay;
    this.planner = this.newPlanner(this.me.fullKit, 0);
  }

  /** The share of the foe's health that it takes in an exchange at the longer reach. */
  pace(): number {
    return this.expected(this.marginsIn(0), this.engaged);
  }

  private marginsIn(plight: number): number[] {
    const { matchup, me, foe, grid } = this;
    this.margins[plight] ??= marginsOf(matchup.checkDice, [me, foe], [0, plight], 0, grid.budgets - 1);
    return this.margins[plight];
  }

  /** What it gains from the margins that it wins by. */
  private expected(margins: readonly number[], gap: number): number {
    const { budgets } = this.grid;
    const won = this.winnings[Turn.Winners];
    let gain = 0;
    for (let points = 1; points < budgets; points++)
      gain += margins[budgets - 1 + points] * (won[gap * budgets + points] - won[gap * budgets]);
    return gain;
  }

  private newPlanner(kit: Kit, binds: number): Planner {
    const blows = new Blows(
      kit,
      binds,
      this.foe,
      this.pool,
      this.grid.budgets - 1,
      this.matchup.setup.rules.boons_last,
    );
    const prospects = (turn: Turn, plight: number, gap: number): number => this.prospect(turn, plight, gap);
    return new Planner(maneuversOf(kit, binds | this.binds), blows, this.grid, prospects);
  }

  private weigh(attacking: boolean, actionsLeft: number, plight: number, gap: number): number {
    const most = this.grid.budgets - 1;
    const margins = this.marginsIn(plight);
    const won = this.winnings[turnAfter(attacking, actionsLeft)];
    const lost = this.rival.winnings[turnAfter(!attacking, actionsLeft)];
    const row = gap * this.grid.budgets;
    const unarmed = isUnarmed(this.foe, plight);
    let value = (margins[most] * (won[row] - lost[row])) / 2;
    for (let points = 1; points <= most; points++) {
      value += margins[most + points] * won[row + points];
      value -= margins[most - points] * lost[unarmed ? row : row + points];
    }
    return value;
  }

  private prospect(turn: Turn, plight: number, gap: number): number {
    const { engaged, actions } = this;
    if (this.winnings.length === 0) return 0;
    if (this.usual === UNKNOWN)
      this.usual =
        (this.exchange(true, actions - 1, 0, engaged) + this.exchange(false, actions - 1, 0, engaged)) / 2;
    let value =
      turn >= Turn.Spent ? this.foesGo(turn - Turn.Spent, false, plight, gap) : this.pass(plight, gap);
    if (turn === Turn.Ahead && gap > engaged) value = Math.max(value, this.closeIn(plight));
    return DISCOUNT * (value - this.usual);
  }

  /** Moving into engagement, round the foe if it can, and ending the activation there. */
  private closeIn(plight: number): number {
    return this.pass(this.flanks ? plight | Plight.Flanked : plight, this.engaged);
  }

  private myGo(plight: number, gap: number): number {
    const { engaged, actions } = this;
    if (gap <= engaged) return this.exchange(true, actions - 1, plight, gap);
    const closing = this.closeIn(plight);
    return actions > 1 ? Math.max(closing, this.exchange(true, actions - 2, plight, engaged)) : closing;
  }

  /** The foe stands, picks up and closes in with the actions that it has. Then it attacks, if it may and that pays. */
  private foesGo(actions: number, mayAttack: boolean, plight: number, gap: number): number {
    const { engaged, rival } = this;
    let [left, still] = [actions, plight];
    for (const chore of kitIn(this.foe, plight).helpless ? WEAPON_FIRST : FEET_FIRST) {
      if ((still & chore) === 0 || left === 0) continue;
      still &= ~chore;
      left--;
    }
    if (left === 0) return this.myGo(still, gap);
    if (gap <= engaged) {
      const waiting = this.myGo(still, gap);
      if (!mayAttack) return waiting;
      const attacking = this.exchange(false, left - 1, still, gap);
      // It waits only if it has used an action, as `Smart` does.
      return left < this.actions ? waitOrAttack(waiting, attacking) : attacking;
    }
    const waiting = rival.flanks
      ? -rival.exchange(false, this.actions - 1, Plight.Flanked, engaged)
      : this.myGo(0, engaged);
    if (!mayAttack || left < 2) return waiting;
    const attacking = this.exchange(false, left - 2, still, engaged);
    return waitOrAttack(waiting, attacking);
  }
}
