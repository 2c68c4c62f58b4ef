import { cached } from '../collections.ts';
import type { Dice } from '../dice/dice.ts';
import type { Side, Table } from '../duel/types.ts';
import { hashText } from '../hash.ts';
import { type Condition, compileCondition, factsIn } from './condition.ts';
import type { Builtin, Decision, ListEntry, Offer, WrittenTactic } from './decision.ts';
import { Memo } from './memo.ts';
import { type ListedItem, Menu, MenuItem } from './menu.ts';
import { Mixed } from './mixed.ts';

/** What a tactic may answer besides the index of an item. */
export enum Answer {
  /** The choice is left to `best`. */
  Best = -1,
  /** Any choice, at random with equal chances. */
  Random = -2,
}

/** A fighter's place in a matchup, and how it plays. */
export interface Seat {
  readonly side: Side;
  readonly name: string;
  readonly tactic: WrittenTactic;
  /** Indices of the game's options. */
  readonly banned: ReadonlySet<number>;
}

/**
 * Makes the choices of `best`: the solver, the learner, or a player of what they found. Each method returns an
 * item's index.
 */
export interface Chooser {
  choose<State, Choice>(decider: Decider<State, Choice>, menu: Menu<State, Choice>, state: State): number;
  /** The solver takes over the decisions of a tactic that reads health, to ask it again at each health. */
  intercept?<State, Choice>(decider: Decider<State, Choice>, menu: Menu<State, Choice>, state: State): number;
  /** If true, each choice is counted as it is made. For a chooser that reads the counts after every step. */
  readonly countsAtOnce?: boolean;
}

const VACANT = new Menu<never, never>();
/** A decider's memory is counted in items, and a menu takes about as much as 8. Past the most, it should forget. */
const MENU_SIZE = 8;
const MOST_SIZE = 800_000;

function hasKeysOf(entry: ListEntry, own: ListEntry): boolean {
  return Object.entries(entry).every(([key, value]) => key === 'when' || own[key as 'do'] === value);
}

/**
 * Makes one kind of decision for one fighter. The game gives each situation a key of six non-negative integers,
 * which must cover everything that the choices and a built-in tactic's pick depend on. The menu for each key is
 * computed once.
 */
export class Decider<State, Choice> {
  readonly seat: Seat;
  readonly decision: Decision<State, Choice>;
  /** What its tactic reads besides the situation. */
  readonly reads: 'health' | 'clock' | undefined;
  made: Menu<State, Choice>[] = [];
  private readonly menus = new Memo<Menu<State, Choice>>(VACANT as unknown as Menu<State, Choice>);
  private size = 0;
  /** What has been taken since the last `flush`, which is a small part of a large matchup's menus. */
  private unreported: (readonly [Menu<State, Choice>, MenuItem<Choice>])[] = [];
  private readonly ids = new Map<Choice, number>();
  private readonly list: readonly { entry: ListEntry; when: Condition<State> | undefined }[];
  private readonly builtin: Builtin<State, Choice> | undefined;
  private readonly table: Table;
  private readonly dice: Dice;
  private readonly chooser: Chooser;
  private readonly isIntercepted: boolean;
  private readonly countsAtOnce: boolean;

  constructor(seat: Seat, decision: Decision<State, Choice>, table: Table, chooser: Chooser) {
    const { facts, builtins } = decision;
    const entries = (seat.tactic as unknown as Record<string, ListEntry[] | undefined>)[decision.list] ?? [];
    this.seat = seat;
    this.decision = decision;
    this.table = table;
    this.dice = table.dice;
    this.chooser = chooser;
    this.list = entries.map((entry, at) => {
      const when = entry.when === undefined ? undefined : compileCondition(entry.when, facts);
      return { entry, when: decision.conditionOf ? decision.conditionOf(entry, when, at) : when };
    });
    this.builtin = builtins?.[seat.tactic.otherwise];
    const reads = [this.builtin, ...entries.flatMap(({ when }) => factsIn(when ?? '', facts))].map(
      (one) => one?.reads,
    );
    this.reads = (['clock', 'health'] as const).find((kind) => reads.includes(kind));
    this.isIntercepted = this.reads !== undefined && chooser.intercept !== undefined;
    this.countsAtOnce = chooser.countsAtOnce === true;
  }

  get isFull(): boolean {
    return this.size >= MOST_SIZE;
  }

  decide(state: State, a: number, b = 0, c = 0, d = 0, e = 0, f = 0): Choice {
    return this.take(this.find(a, b, c, d, e, f) ?? this.add(state, a, b, c, d, e, f), state);
  }

  /**
   * `find` and `add` are the two halves of `decide`, for a game that must arrange its state before a new menu is
   * computed.
   */
  find(a: number, b: number, c: number, d: number, e: number, f: number): Menu<State, Choice> | undefined {
    return this.menus.find(a, b, c, d, e, f);
  }

  add(state: State, a: number, b: number, c: number, d: number, e: number, f: number): Menu<State, Choice> {
    const menu = this.menus.add(a, b, c, d, e, f, new Menu<State, Choice>());
    this.made.push(menu);
    this.fill(menu, state);
    this.size += MENU_SIZE + menu.items.length;
    return menu;
  }

  /** Chooses, and counts the choice. */
  take(menu: Menu<State, Choice>, state: State): Choice {
    const item = menu.fixed ?? this.pick(menu, state);
    this.count(menu, item);
    return item.choice;
  }

  /** Chooses without counting, for a game that may yet refuse the choice. */
  pick(menu: Menu<State, Choice>, state: State): MenuItem<Choice> {
    let index = this.isIntercepted
      ? (this.chooser.intercept?.(this, menu, state) as number)
      : this.ask(menu, state);
    if (index === Answer.Best) index = menu.offered === 1 ? 0 : this.chooser.choose(this, menu, state);
    else if (index === Answer.Random) index = menu.offered === 1 ? 0 : this.dice.die(menu.offered) - 1;
    return menu.items[index];
  }

  count(menu: Menu<State, Choice>, item: MenuItem<Choice>): void {
    const { taken } = item;
    item.taken = (taken + 1) | 0;
    if (taken !== 0) return;
    if (this.countsAtOnce === true) this.report(menu, item);
    else this.unreported.push([menu, item]);
  }

  /** What the tactic says: an item's index, or an `Answer`. */
  ask(menu: Menu<State, Choice>, state: State): number {
    const { listed, fallback, mixed } = menu;
    for (let at = 0; at < listed.length; at++) {
      const { when, item } = listed[at];
      if (when === undefined || when(state)) return item.index;
    }
    if (fallback.length > 0) return fallback[mixed === undefined ? 0 : mixed.draw(this.dice)].index;
    if (this.builtin === undefined)
      return this.seat.tactic.otherwise === 'best' ? Answer.Best : Answer.Random;
    const choice = this.builtin.choose(state, this.offerOf(menu));
    return this.itemFor(
      menu,
      choice instanceof Mixed ? choice.choices[this.checked(choice).draw(this.dice)] : choice,
    ).index;
  }

  /** Adds what was open and what was used to the table's counts. */
  flush(): void {
    for (const [menu, item] of this.unreported) this.report(menu, item);
    this.unreported = [];
  }

  /** Frees the memory of all menus. Call it between duels. */
  forget(): void {
    this.flush();
    this.menus.clear();
    this.ids.clear();
    this.made = [];
    this.size = 0;
  }

  /** A number that is the same for the same choice on any menu, in any thread. */
  idOf(choice: Choice): number {
    return cached(this.ids, choice, () => hashText(JSON.stringify(this.decision.entryOf(choice))) | 1);
  }

  /** For a menu that lists all its choices. */
  offerOf(menu: Menu<State, Choice>): Offer<Choice> {
    if (menu.offer === undefined) {
      const choices = menu.items.slice(0, menu.offered).map(({ choice }) => choice);
      const { allows, seat } = this;
      menu.offer = { key: menu, choices: () => choices, banned: seat.banned, allows, notes: undefined };
    }
    return menu.offer;
  }

  private report(menu: Menu<State, Choice>, item: MenuItem<Choice>): void {
    const [open, used] = [this.table.open[this.seat.side], this.table.used[this.seat.side]];
    for (const option of menu.open) open[option] += item.taken;
    for (const option of this.decision.optionsOf(item.choice)) {
      used[option] += item.taken;
      if (!menu.open.includes(option)) open[option] += item.taken;
    }
    item.taken = 0;
  }

  private readonly allows = (choice: Choice): boolean => {
    const { banned } = this.seat;
    return banned.size === 0 || !this.decision.optionsOf(choice).some((option) => banned.has(option));
  };

  /** If every choice is banned, the fighter still has to do something, and takes the first. */
  private allowedChoices(state: State, offer: Offer<Choice>): readonly Choice[] {
    const choices = this.decision.choices(state, offer);
    if (this.seat.banned.size === 0) return choices;
    const allowed = choices.filter(this.allows);
    return allowed.length > 0 ? allowed : choices.slice(0, 1);
  }

  private itemFor(menu: Menu<State, Choice>, choice: Choice): MenuItem<Choice> {
    const { items } = menu;
    for (const item of items) if (item.choice === choice) return item;
    const item = new MenuItem(choice, items.length);
    menu.items = [...items, item];
    return item;
  }

  private fill(menu: Menu<State, Choice>, state: State): void {
    const { decision, builtin } = this;
    let choices: readonly Choice[] | undefined;
    const listChoices = (): readonly Choice[] => (choices ??= this.allowedChoices(state, offer));
    const { banned } = this.seat;
    const offer: Offer<Choice> = { key: menu, choices: listChoices, banned, allows: this.allows };
    if (!builtin || builtin.live) {
      menu.items = listChoices().map((choice, index) => new MenuItem(choice, index));
      menu.offered = menu.items.length;
    }
    const listed: ListedItem<State, Choice>[] = [];
    for (const [at, { entry, when }] of this.list.entries()) {
      const choice = decision.choiceFor
        ? decision.choiceFor(state, entry, offer, at)
        : listChoices().find((one) => hasKeysOf(entry, decision.entryOf(one)));
      if (choice === undefined || !this.allows(choice)) continue;
      listed.push({ when, item: this.itemFor(menu, choice) });
      if (when === undefined) break;
    }
    if (listed.length > 0) menu.listed = listed;
    const isSettled = listed.length > 0 && listed[listed.length - 1].when === undefined;
    if (builtin && !builtin.live && !isSettled) this.fallBackOn(menu, builtin.choose(state, offer));
    if (menu.items.length === 1) menu.fixed = menu.items[0];
    else if (isSettled && listed.length === 1) menu.fixed = listed[0].item;
    const open = decision.openOptions?.(state, offer);
    if (open) menu.open = banned.size === 0 ? open : open.filter((option) => !banned.has(option));
    else menu.open = this.optionsAmong(listChoices());
  }

  private fallBackOn(menu: Menu<State, Choice>, choice: Choice | Mixed<Choice>): void {
    if (choice instanceof Mixed) menu.mixed = this.checked(choice);
    const choices = menu.mixed?.choices ?? [choice as Choice];
    if (menu.items.length > 0) menu.fallback = choices.map((one) => this.itemFor(menu, one));
    else menu.fallback = menu.items = choices.map((one, index) => new MenuItem(one, index));
  }

  /** The solver would take one draw for a fixed choice. */
  private checked(mixed: Mixed<Choice>): Mixed<Choice> {
    if (this.chooser.intercept) throw new Error('A tactic may be Mixed only in a game that is unsolvable');
    return mixed;
  }

  private optionsAmong(choices: readonly Choice[]): number[] {
    const options: number[] = [];
    for (const choice of choices)
      for (const option of this.decision.optionsOf(choice))
        if (!options.includes(option)) options.push(option);
    // The menu keeps it, and `push` has left room to spare.
    return options.slice();
  }
}
