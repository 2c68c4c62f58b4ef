// How a game hands a decision to the engine: who decides, the choices, and the visible facts. Priority lists, bans,
// usage counts, the solver and the learner all work from it.
import type { Condition, Facts } from './condition.ts';
import type { Mixed } from './mixed.ts';

/** An entry of a priority list. A game may add keys, such as where to strike. */
export interface ListEntry {
  readonly do: string;
  readonly when?: string | undefined;
}

/** A fighter's `tactic`: a priority list under the name of each decision, and who chooses when no entry applies. */
export interface WrittenTactic {
  readonly otherwise: string;
}

/** The six integers that identify a situation's menu. */
export type MenuKey = Readonly<Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number>>;

/** The choices on offer in one situation. */
export interface Offer<Choice> {
  readonly key: MenuKey;
  /** The choices that are legal and not banned, computed on demand. */
  choices(): readonly Choice[];
  /** By their index among the game's options. */
  readonly banned: ReadonlySet<number>;
  /** False if the choice uses a banned option. */
  allows(choice: Choice): boolean;
  /** Where a live built-in tactic may cache what it computes about this menu. */
  notes?: unknown;
}

/** A tactic that a game has built in, such as `plain` or `smart`. */
export interface Builtin<State, Choice> {
  choose(state: State, offer: Offer<Choice>): Choice | Mixed<Choice>;
  /** True if the choice depends on more than the menu's key, so that it cannot be cached. */
  readonly live?: boolean;
  /** What a live choice reads besides the situation. See `Fact`. */
  readonly reads?: 'health' | 'clock';
  /** How much it favors each of the offer's choices, in log-odds of winning. `best` starts learning from these. */
  preferences?(state: State, offer: Offer<Choice>): ArrayLike<number>;
}

/** One kind of decision, such as what to do with a turn or how to defend. */
export interface Decision<State, Choice> {
  /** The key of a tactic that holds the priority list for it. */
  readonly list: string;
  /** What a condition may ask, and what the learner sees. */
  readonly facts: Facts<State>;
  /** The names of the facts that the learner sees, if not all of them. */
  readonly learnedFrom?: readonly string[];
  /** Every legal choice. Banned ones are taken out by the engine. */
  choices(state: State, offer: Omit<Offer<Choice>, 'choices'>): readonly Choice[];
  /** The entry of a priority list that means this choice. Choices with the same entry count as the same. */
  entryOf(choice: Choice): ListEntry;
  /** The game's `options` that the choice uses, by index. */
  optionsOf(choice: Choice): readonly number[];
  /**
   * The legal, unbanned choice that an entry means here, if any. Default: the first choice whose own entry
   * matches every key. `at` is the entry's place in its list.
   */
  choiceFor?(state: State, entry: ListEntry, offer: Offer<Choice>, at: number): Choice | undefined;
  /** For an entry that has conditions besides its `when`: the full condition. It is given the compiled `when`. */
  conditionOf?(
    entry: ListEntry,
    when: Condition<State> | undefined,
    at: number,
  ): Condition<State> | undefined;
  /** The options that are available, if that is faster to compute than the list of choices. */
  openOptions?(state: State, offer: Offer<Choice>): readonly number[];
  readonly builtins?: Readonly<Record<string, Builtin<State, Choice>>>;
}
