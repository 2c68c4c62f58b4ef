import {
  type Dice,
  type Duel,
  Outcome,
  type Seats,
  type Side,
  type Table,
  type View,
} from '../../engine/game.ts';
import type { Profile } from './build/profile.ts';
import { narratorOf } from './narration/narrator.ts';
import { viewOf } from './narration/view.ts';
import { takeStartingHold, takeStartingState } from './rules/start.ts';
import { playSubTurn } from './rules/sub-turn.ts';
import { type MartialSetup, startingDistance } from './setup.ts';
import { Battlefield, Fighter } from './state/fighter.ts';
import { Shift, Status } from './state/status.ts';
import { FighterTactic } from './tactics/tactic.ts';

/** More room than any duel uses. */
const OPEN_GROUND = 1 << 29;
const ALTERNATE = 2;

/** A2, B1: the side that moves first, or `ALTERNATE`. */
function firstMover({ arena }: MartialSetup, [a, b]: readonly Profile[]): number {
  if (arena.first !== 'rules') return ['a', 'b', 'alternate'].indexOf(arena.first);
  const lead = a.move - b.move || a.quickness - b.quickness;
  return lead === 0 ? ALTERNATE : Number(lead < 0);
}

export class MartialDuel implements Duel {
  readonly fighters: readonly [Fighter, Fighter];
  readonly field: Battlefield;
  private readonly a: Fighter;
  private readonly b: Fighter;
  private readonly seats: Seats;
  private readonly tactics: readonly FighterTactic[];
  private readonly dice: Dice;
  private readonly distance: number;
  /** Hexes behind the two fighters together, at the start. */
  private readonly ground: number;
  private readonly order: number;
  private readonly hasStarts: boolean;
  private leader: Fighter;
  private startingRoom = 0;

  constructor(setup: MartialSetup, profiles: readonly Profile[], table: Table, seats: Seats) {
    const { length } = setup.arena;
    const distance = startingDistance(setup);
    this.field = new Battlefield(length);
    const [a, b] = ([0, 1] as const).map(
      (side) => new Fighter(profiles[side], setup.rules, this.field, side, table),
    );
    if (table.trace) for (const fighter of [a, b]) fighter.narrator = narratorOf(fighter, table.trace);
    a.foe = b;
    b.foe = a;
    this.fighters = [a, b];
    this.a = a;
    this.b = b;
    this.seats = seats;
    this.tactics = this.fighters.map(
      (fighter) => new FighterTactic(fighter, setup.sides[fighter.side][0].tactic, seats, table),
    );
    [a.tactic, b.tactic] = this.tactics;
    this.dice = table.dice;
    this.distance = distance;
    this.ground = length === undefined ? OPEN_GROUND : length - 1 - distance;
    this.order = firstMover(setup, profiles);
    this.leader = a;
    this.hasStarts = profiles.some(({ entry }) => entry.start !== undefined);
  }

  start(index: number): Side {
    const { field, a, b, ground } = this;
    const first = (this.order === ALTERNATE ? index & 1 : this.order) as Side;
    // An odd hex goes to each side in turn, and as often to the first mover as to the second.
    const room = (ground + ((index >> 1) & 1)) >> 1;
    field.distance = this.distance;
    field.crossed = false;
    this.place(a, room);
    this.place(b, ground - room);
    this.startingRoom = room;
    const leader = first === 0 ? a : b;
    this.leader = leader;
    leader.narrator?.tell('movesFirst', field.distance);
    if (this.hasStarts === true) this.takeStarts();
    return first;
  }

  playRound(round: number): Outcome {
    const { leader } = this;
    this.field.round = round;
    // A loop, so that V8 inlines the sub-turn once and not twice.
    for (let me = leader; ; me = me.foe) {
      playSubTurn(me);
      if ((me.status | me.foe.status) & Status.Out) break;
      if (me !== leader) return Outcome.Ongoing;
      this.dice.nextTurn();
    }
    const { a, b } = this;
    // A17: one who is out loses, and both at once is a draw.
    return (((b.status >> Shift.Out) & 1) * Outcome.AWins) | (((a.status >> Shift.Out) & 1) * Outcome.BWins);
  }

  health(side: Side): number {
    const { hp, profile } = this.fighters[side];
    return hp / profile.hp;
  }

  way(winner: Side): number {
    return this.fighters[1 - winner].defeat;
  }

  tally(): void {
    this.a.tally();
    this.b.tally();
    if (!this.seats.isFull) return;
    this.seats.forget();
    for (const tactic of this.tactics) tactic.forget();
  }

  flush(): void {
    this.seats.flush();
  }

  view(): View {
    return viewOf(this.fighters, this.startingRoom, this.ground + this.distance + 1);
  }

  private takeStarts(): void {
    const order = [this.leader, this.leader.foe];
    for (const fighter of order) takeStartingState(fighter);
    for (const fighter of order) takeStartingHold(fighter);
  }

  private place(fighter: Fighter, room: number): void {
    const reeling = fighter.profile.hp <= 3 ? Status.Reeling : 0;
    fighter.reset(
      reeling | (this.distance === 0 ? Status.Close : 0) | (room === 0 ? Status.Cornered : 0),
      room,
    );
  }
}
