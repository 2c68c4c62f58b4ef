import { hashText } from '../hash.ts';
import type { Condition } from './condition.ts';
import type { ListEntry, Offer } from './decision.ts';
import { MemoEntry } from './memo.ts';

/** A choice on a menu, with how often it has been taken since the counts were last read. */
export class MenuItem<Choice> {
  taken = 0;
  readonly choice: Choice;
  /** Its place among the menu's items. */
  readonly index: number;
  private hash = 0;

  constructor(choice: Choice, index: number) {
    this.choice = choice;
    this.index = index;
  }

  /** A number that is the same for the same choice on any menu, in any thread. */
  idBy(decision: { entryOf(choice: Choice): ListEntry }): number {
    this.hash ||= hashText(JSON.stringify(decision.entryOf(this.choice))) | 1;
    return this.hash;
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
  listed: readonly ListedItem<State, Choice>[] = [];
  /** What a built-in tactic takes when no entry applies. */
  fallback: MenuItem<Choice> | undefined = undefined;
  /** The first `offered` are the game's own list of choices. Any others are those that only a tactic named. */
  readonly items: MenuItem<Choice>[] = [];
  offered = 0;
  offer: Offer<Choice> | undefined = undefined;
  /** The options that are open, by index. */
  open: readonly number[] = [];
  /** Where a `Chooser` may cache what it computes about this menu. */
  notes: unknown = undefined;
}
