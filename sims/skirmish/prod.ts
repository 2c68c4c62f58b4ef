import { type DiceSet, diceSet, expandDice } from '../../engine/game.ts';

/**
 * S15: one die fewer. It comes off the first dice that are added, where a weapon's own are written. Where only some
 * are kept, one fewer is rolled and one fewer kept: rolling fewer alone would make `3d6kl2` deal more.
 */
export function oneDieFewer(damage: DiceSet): DiceSet {
  const { terms, bonus } = expandDice(damage.expression);
  const first = terms.findIndex(({ times }) => times > 0);
  const fewer = terms.flatMap((term, at) => {
    if (at !== first) return [term];
    const count = term.of.count - 1;
    const { keep } = term.of;
    const isKeeping = keep?.mode === 'kh' || keep?.mode === 'kl';
    const kept = isKeeping ? keep.count - 1 : count - (keep?.count ?? 0);
    const of = { ...term.of, count, keep: isKeeping ? { ...keep, count: kept } : keep };
    return kept > 0 ? [{ times: term.times, of }] : [];
  });
  return diceSet({ terms: fewer, bonus });
}
