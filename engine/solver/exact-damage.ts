// The exact histograms of damage, from how often each state of a solved matchup is reached.
import { cached } from '../collections.ts';
import { DamageCounts, increasedKey } from '../duel/damage.ts';
import { Next } from './model.ts';
import { StepGuide, TransitionSlot, type TransitionTable } from './transitions.ts';

/** A blow less likely than this is followed no further. */
const NEGLIGIBLE = 1e-18;

/** By situation: whether the last blow can still be increased, before the turn ends or another is recorded. */
function openSituations(table: TransitionTable, beat: () => void): Uint8Array {
  const { owners, starts, transitions, counts } = table;
  const isOpen = new Uint8Array(table.situationCount);
  for (let hasChanged = true; hasChanged; beat()) {
    hasChanged = false;
    owners.forEach((situation, step) => {
      const end = starts[step + 1] * TransitionSlot.Size;
      for (
        let at = starts[step] * TransitionSlot.Size;
        at < end && !isOpen[situation];
        at += TransitionSlot.Size
      ) {
        const { increase, last } = counts[transitions[at + TransitionSlot.Counts]].damage;
        const goesOn = last < 0 && transitions[at + TransitionSlot.Next] === Next.SameTurn;
        if (increase === 0 && !(goesOn && isOpen[transitions[at + TransitionSlot.Situation]])) continue;
        isOpen[situation] = 1;
        hasChanged = true;
      }
    });
  }
  return isOpen;
}

/** Follows each blow that later steps of its turn may increase, and moves its chance to the total that it comes to. */
function addIncreases(
  table: TransitionTable,
  visits: Float64Array,
  into: DamageCounts,
  beat: () => void,
): void {
  const { stepAt, starts, transitions, chances, counts } = table;
  const isOpen = openSituations(table, beat);
  const points = [0, 0];
  /** By the key of the blow so far, and then by state. */
  const pending = new Map<number, Map<number, number>>();
  /** A `key` of -1 follows the blows that the step records. Any other follows that earlier blow. */
  const step = (state: number, chance: number, key: number): void => {
    const own = stepAt[state] >> StepGuide.Bits;
    table.pointsOf(state, points);
    for (let number = starts[own]; number < starts[own + 1]; number++) {
      const at = number * TransitionSlot.Size;
      const { increase, last } = counts[transitions[at + TransitionSlot.Counts]].damage;
      const share = chance * chances[number];
      const total = key < 0 ? last : increasedKey(key, increase);
      if (key >= 0 && total !== key) {
        into.add(key, -share);
        into.add(total, share);
      }
      const goesOn =
        key < 0 === last >= 0 &&
        isOpen[transitions[at + TransitionSlot.Situation]] === 1 &&
        transitions[at + TransitionSlot.Next] === Next.SameTurn &&
        points[0] + transitions[at + TransitionSlot.ChangeA] > 0 &&
        points[1] + transitions[at + TransitionSlot.ChangeB] > 0;
      if (!goesOn || share < NEGLIGIBLE) continue;
      const states = cached(pending, total, () => new Map());
      const target = state + transitions[at + TransitionSlot.Offset];
      states.set(target, (states.get(target) ?? 0) + share);
    }
  };
  for (let state = 0; state < visits.length; state++) if (visits[state] > 0) step(state, visits[state], -1);
  // Keys only grow, so the lowest is complete.
  while (pending.size > 0) {
    const key = Math.min(...pending.keys());
    const states = pending.get(key) as Map<number, number>;
    pending.delete(key);
    for (const [state, chance] of states) step(state, chance, key);
    beat();
  }
}

/** `byStep` and `byState` are the visits in one duel. The latter is needed only if the table `hasIncreases`. */
export function expectedDamage(
  table: TransitionTable,
  byStep: Float64Array,
  byState: Float64Array | undefined,
  beat: () => void,
): Float64Array {
  const { starts, transitions, chances, counts } = table;
  const histograms = new DamageCounts();
  byStep.forEach((times, step) => {
    for (let number = starts[step]; number < starts[step + 1]; number++) {
      const { pairs } = counts[transitions[number * TransitionSlot.Size + TransitionSlot.Counts]].damage;
      for (let at = 0; at < pairs.length; at += 2)
        histograms.add(pairs[at], times * chances[number] * pairs[at + 1]);
    }
  });
  if (byState) addIncreases(table, byState, histograms, beat);
  return histograms.read();
}
