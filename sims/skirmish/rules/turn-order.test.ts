import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDLE, stage } from '../duel.fixture.ts';
import { membersOf } from '../sets.ts';
import { actingBefore } from './turn-order.ts';

/** A5, written out: the ids in the order of one round. */
function roundOf(sizes, first) {
  const sides = [0, sizes[0]].map((from, side) => Array.from({ length: sizes[side] }, (_, at) => from + at));
  return Array.from({ length: Math.max(...sizes) }, (_, at) => [sides[first][at], sides[1 - first][at]])
    .flat()
    .filter((id) => id !== undefined);
}

test('it tells who activates before a fighter does, into the next round', () => {
  const size = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(size, size, fc.constantFrom(0, 1), fc.nat(), fc.nat(), (a, b, first, turn, whose) => {
      const { fighters, state } = stage(Array(a).fill(IDLE), Array(b).fill(IDLE));
      const order = roundOf([a, b], first);
      const [now, fighter] = [turn % order.length, fighters[whose % order.length]];
      const rest = order.slice(now + 1);
      const coming = [...rest, ...order];
      state.activation.begin(fighters[order[now]]);
      state.activation.waiting = rest.reduce((set, id) => set | (1 << id), 0);
      if (fighter.id === order[now]) expect(actingBefore(state.activation, fighter, first)).toBe(0);
      state.activation.actions = 0;
      expect(membersOf(actingBefore(state.activation, fighter, first))).toEqual(
        coming.slice(0, coming.indexOf(fighter.id)).sort(),
      );
    }),
    { seed: 1 },
  );
});
