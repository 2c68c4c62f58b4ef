import type { Game, Named, Setup, Side, Table } from '../duel/types.ts';
import { type Chooser, Decider, type Seat } from './decider.ts';
import type { Decision, WrittenTactic } from './decision.ts';

interface Bans {
  readonly banned?: readonly string[] | undefined;
}

/** The keys of a fighter that say how it plays. */
export interface Playing {
  readonly tactic: WrittenTactic;
  readonly rules?: Bans | undefined;
}

export type PlayingSetup = Setup<Playing, Bans>;

/** The names of the options that the scenario or the fighter bans. */
export function bansOf(fighter: Playing, setup: Pick<PlayingSetup, 'rules'>): string[] {
  return [...(setup.rules.banned ?? []), ...(fighter.rules?.banned ?? [])];
}

/** Creates and owns the deciders of a duel's fighters. */
export class Seats {
  private readonly deciders: Decider<never, never>[] = [];
  private readonly game: Pick<Game, 'options'>;
  private readonly setup: PlayingSetup;
  private readonly table: Table;
  private readonly chooser: Chooser;

  constructor(game: Pick<Game, 'options'>, setup: PlayingSetup, table: Table, chooser: Chooser) {
    this.game = game;
    this.setup = setup;
    this.table = table;
    this.chooser = chooser;
  }

  /** Whether any fighter's tactic reads health, or the round. */
  reads(what: 'health' | 'clock'): boolean {
    return this.deciders.some(({ reads }) => reads === what);
  }

  /** True when there are so many menus that `forget` should be called. */
  get isFull(): boolean {
    for (let at = 0; at < this.deciders.length; at++) if (this.deciders[at].isFull) return true;
    return false;
  }

  /** Call once for each fighter and kind of decision, as the duel is built. */
  decider<State, Choice>(
    side: Side,
    member: number,
    decision: Decision<State, Choice>,
  ): Decider<State, Choice> {
    const fighter: Named<Playing> = this.setup.sides[side][member];
    const names = bansOf(fighter, this.setup);
    const banned = new Set(
      this.game.options?.flatMap(({ name }, index) => (names.includes(name) ? [index] : [])),
    );
    const seat: Seat = { side, name: fighter.name, tactic: fighter.tactic, banned };
    const decider = new Decider(seat, decision, this.table, this.chooser);
    this.deciders.push(decider as unknown as Decider<never, never>);
    return decider;
  }

  /** Each list of choices that a fighter has been offered so far, with the fighter's name. */
  offers<Choice>(list: string): [name: string, choices: readonly Choice[]][] {
    const deciders = this.deciders.filter(({ decision }) => decision.list === list);
    return deciders.flatMap((decider) =>
      decider.made.map((menu): [string, readonly Choice[]] => [
        decider.seat.name,
        decider.offerOf(menu).choices(),
      ]),
    );
  }

  /** Call from the duel's own `flush`. */
  flush(): void {
    for (const decider of this.deciders) decider.flush();
  }

  /** Frees the menus. Call it between duels. Results do not depend on when it is called. */
  forget(): void {
    for (const decider of this.deciders) decider.forget();
  }
}
