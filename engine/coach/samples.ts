// Gathers a fighter's decisions from sample duels: the facts in view, and how much better or worse each choice was
// than the one that its tactic made.
import type { KeyedDice } from '../dice/keyed-dice.ts';
import { createTable } from '../duel/table.ts';
import type { Game, Table } from '../duel/types.ts';
import { Answer, type Chooser, Decider } from '../tactics/decider.ts';
import type { ListEntry, WrittenTactic } from '../tactics/decision.ts';
import type { Menu, MenuItem } from '../tactics/menu.ts';
import type { CoachedFighter } from './changes.ts';
import { type Column, columnsOf } from './conditions.ts';
import type { PickChoice, Valuer } from './valuer.ts';

const MOST_DECISIONS = 16_000;
const MOST_DUELS = 6000;
const MOST_WORK = 300_000;

/**
 * The decisions at which an entry was on offer, and at each one its value minus that of the tactic's own choice.
 */
export interface Offers {
  readonly entry: ListEntry;
  readonly rows: number[];
  readonly advantages: number[];
}

/** The decisions of one priority list, a row to each. */
export interface Samples {
  readonly list: string;
  readonly columns: readonly Column[];
  readonly offers: Map<number, Offers>;
  /**
   * For each row: whether the tactic's own play led to it. Otherwise `best` did, which reveals plans of several
   * moves.
   */
  readonly isOwn: boolean[];
  /** What the tactic as it is written chose. Null for a choice at random. */
  readonly written: (ListEntry | null)[];
}

const keysAlike = (one: ListEntry, other: ListEntry): number =>
  Object.entries(one).filter(([key, value]) => other[key as 'do'] === value).length;

/**
 * The index of the offered item that is most like the tactic's choice, or -1. `best` may be offered that choice
 * only in another form.
 */
function nearest<State, Choice>(
  decider: Decider<State, Choice>,
  { items, offered }: Menu<State, Choice>,
  chosen: MenuItem<Choice>,
): number {
  const { decision } = decider;
  const id = decider.idOf(chosen.choice);
  const same = items.findIndex(({ choice }) => decider.idOf(choice) === id);
  if (same >= 0 && same < offered) return same;
  const wanted = decision.entryOf(chosen.choice);
  const likeness = items.slice(0, offered).map(({ choice }) => {
    const entry = decision.entryOf(choice);
    return entry.do === wanted.do ? keysAlike(wanted, entry) - Object.keys(entry).length / 100 : 0;
  });
  return Math.max(...likeness) > 0 ? likeness.indexOf(Math.max(...likeness)) : -1;
}

type Ask = <State, Choice>(
  decider: Decider<State, Choice>,
  menu: Menu<State, Choice>,
  state: State,
) => MenuItem<Choice> | Answer;

/**
 * Makes a function that gives a tactic's answer to a decision that the duel put to `best`. The item is from the
 * tactic's own menu.
 */
function askerOf(tactic: WrittenTactic, table: Table): Ask {
  const askers = new Map<object, object>();
  return (decider, menu, state) => {
    if (!askers.has(decider))
      askers.set(decider, new Decider({ ...decider.seat, tactic }, decider.decision, table, {} as Chooser));
    const asker = askers.get(decider) as typeof decider;
    const { a, b, c, d, e, f } = menu;
    const own = asker.find(a, b, c, d, e, f) ?? asker.add(state, a, b, c, d, e, f);
    const answer = asker.ask(own, state);
    return answer < 0 ? answer : own.items[answer];
  };
}

/** Advantages are measured against `tactic`, which is the written tactic with the changes so far. */
export function gatherSamples(
  game: Game,
  valuer: Valuer,
  coached: CoachedFighter,
  [written, tactic]: readonly WrittenTactic[],
  dice: KeyedDice,
  beat: () => void,
): Samples[] {
  const lists = new Map<string, Samples>();
  const table = createTable(game, dice);
  const [askWritten, ask] = [askerOf(written, table), askerOf(tactic, table)];
  let [decisions, isOwn] = [0, true];

  const pick: PickChoice = (decider, menu, state, values) => {
    const { seat, decision } = decider;
    const best = values.indexOf(Math.max(...values));
    if (seat.side !== coached.side || seat.name !== coached.name) return best;
    const { list, facts } = decision;
    if (!lists.has(list))
      lists.set(list, { list, columns: columnsOf(facts), offers: new Map(), isOwn: [], written: [] });
    const samples = lists.get(list) as Samples;
    const answer = ask(decider, menu, state);
    const isRandom = answer === Answer.Random;
    const like = typeof answer === 'number' ? -1 : nearest(decider, menu, answer);
    // A choice that is not on offer counts as the best one, so that no change is advised against it.
    const chosen = isRandom ? dice.die(values.length) - 1 : like < 0 ? best : like;
    const usual = isRandom ? values.reduce((sum, value) => sum + value) / values.length : values[chosen];
    const row = samples.isOwn.push(isOwn) - 1;
    const usually = askWritten(decider, menu, state);
    samples.written.push(typeof usually === 'number' ? null : decision.entryOf(usually.choice));
    for (const column of samples.columns) column.record(state);
    values.forEach((value, at) => {
      const item = menu.items[at];
      const id = decider.idOf(item.choice);
      const offers = samples.offers.get(id) ?? {
        entry: decision.entryOf(item.choice),
        rows: [],
        advantages: [],
      };
      samples.offers.set(id, offers);
      if (offers.rows.at(-1) === row) return;
      offers.rows.push(row);
      offers.advantages.push(value - usual);
    });
    decisions++;
    return isOwn ? chosen : best;
  };

  const mostWork = valuer.work + MOST_WORK;
  for (let duel = 0; duel < MOST_DUELS && decisions < MOST_DECISIONS && valuer.work < mostWork; duel++) {
    // Switches every two duels, so that both kinds of sample have each side moving first.
    isOwn = (duel & 2) === 0;
    dice.startDuel(duel);
    valuer.play(duel, pick);
    beat();
  }
  return [...lists.values()];
}
