import type { Condition } from './condition.ts';
import type { Offer } from './decision.ts';
import { MemoEntry } from './memo.ts';
import type { Mixed } from './mixed.ts';

const NONE: readonly never[] = [];

/** A choice on a menu, with how often it has been taken since the counts were last read. */
export class MenuItem<Choice> {
  taken = 0;
  readonly choice: Choice;
  /** Its place among the menu's items. */
  readonly index: number;

  constructor(choice: Choice, index: number) {
    this.choice = choice;
    this.index = index;
  }
}

export interface ListedItem<State, Choice> {
  readonly when: Condition<State> | undefined;
  readonly item: MenuItem<Choice>;
}

/** The cached part of a decision in one situation: what is on offer, and what the tactic takes. */
export class Menu<State, Choice> extends MemoEntry {
  /** The item that is taken every time, if no condition or chance is involved. */
  fixed: MenuItem<Choice> | undefined = undefined;
  /** The entries of the priority list that are legal here, in order. */
  listed: readonly ListedItem<State, Choice>[] = NONE;
  /** What a built-in tactic takes when no entry applies: one item, or those that `mixed` draws from. */
  fallback: readonly MenuItem<Choice>[] = NONE;
  mixed: Mixed<Choice> | undefined = undefined;
  /** The first `offered` are the game's own list of choices. Any others are those that only a tactic named. */
  items: readonly MenuItem<Choice>[] = NONE;
  offered = 0;
  offer: Offer<Choice> | undefined = undefined;
  /** The options that are open, by index. */
  open: readonly number[] = NONE;
  /** Where a `Chooser` may cache what it computes about this menu. */
  notes: unknown = undefined;
}
