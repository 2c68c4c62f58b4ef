import type { Named, Side } from '../duel/types.ts';
import type { ListEntry, WrittenTactic } from '../tactics/decision.ts';
import type { PlayingSetup } from '../tactics/seats.ts';

/** The fighter who is coached. Its copies on that side change with it. */
export interface CoachedFighter {
  readonly side: Side;
  readonly name: string;
}

/** An entry to add to, or remove from, one of a tactic's priority lists. */
export interface TacticChange {
  readonly kind: 'add' | 'remove';
  /** The tactic's key for the list, such as `actions`. */
  readonly list: string;
  readonly entry: ListEntry;
  /**
   * For `remove`: the entry's index in the written list. For `add`: its order among the added entries, which all
   * go before the written ones.
   */
  readonly place: number;
  /**
   * For `add`: what the written tactic most often chose in the situations where the new entry gains. Null if
   * there is none.
   */
  readonly instead?: ListEntry | null;
}

export function listsOf(tactic: WrittenTactic): [list: string, entries: readonly ListEntry[]][] {
  return Object.entries(tactic).filter(([, entries]) => Array.isArray(entries));
}

export function changedTactic(written: WrittenTactic, changes: readonly TacticChange[]): WrittenTactic {
  const lists = new Map(listsOf(written));
  const inOrder = changes.toSorted((x, y) => x.place - y.place);
  const changed = [...new Set([...lists.keys(), ...inOrder.map(({ list }) => list).sort()])].map((list) => {
    const own = (kind: TacticChange['kind']): TacticChange[] =>
      inOrder.filter((change) => change.list === list && change.kind === kind);
    const kept = (lists.get(list) ?? []).filter((_, at) => !own('remove').some(({ place }) => place === at));
    return [list, [...own('add').map(({ entry }) => entry), ...kept]] as const;
  });
  return {
    ...Object.fromEntries(changed.filter(([, entries]) => entries.length > 0)),
    otherwise: written.otherwise,
  };
}

export function tacticOf({ sides }: PlayingSetup, { side, name }: CoachedFighter): WrittenTactic {
  return sides[side].find((fighter) => fighter.name === name)?.tactic as WrittenTactic;
}

export function withTactic(
  setup: PlayingSetup,
  coached: CoachedFighter,
  tactic: Named<WrittenTactic>,
): PlayingSetup {
  const [a, b] = setup.sides.map((members, side) =>
    members.map((fighter) =>
      side === coached.side && fighter.name === coached.name ? { ...fighter, tactic } : fighter,
    ),
  );
  return { ...setup, sides: [a, b] };
}
