// Random fighters and fields, for the property tests.
import fc from 'fast-check';
import { WEAPON_RULES } from './options.ts';

export const between = (min, max) => fc.integer({ min, max });

/** An object with all of `keys`, and some of `optional`. */
export const record = (keys, optional = {}) =>
  fc.record({ ...keys, ...optional }, { requiredKeys: Object.keys(keys), noNullPrototype: true }) as any;

/** With weapons of any of these damages. The keys given are added to the usual ones, or replace them. */
export function fighterOf(damages, keys = {}, optional = {}) {
  const weapon = record({
    reach: between(0, 3),
    damage: fc.constantFrom(...damages),
    rules: fc.subarray([...WEAPON_RULES], { maxLength: 4 }),
  });
  return record(
    { weapon_skill: between(3, 5), wounds: between(6, 16), move: between(2, 6), weapon, ...keys },
    { off_hand: weapon, armor: record({ save: between(4, 6), points: between(0, 3) }), ...optional },
  );
}

export const teamOf = (...names) => fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 8 });

export const piece = record(
  {
    x: between(-16, 12).map((x) => x / 2),
    y: between(-16, 12).map((y) => y / 2),
    width: between(1, 5),
    height: between(1, 9),
  },
  { wounds: between(1, 12) },
);

/** Terrain that would cover a side as it starts is left out. */
export function arenaOf(distance, pieces, sides) {
  const line = (distance + 1) / 2;
  const terrain = pieces.filter(({ x, y, width, height }) =>
    [-line, line].every((at, side) => {
      const half = sides[side].length / 2;
      return at <= x - 0.5 || at >= x + width + 0.5 || y >= half || y + height <= -half;
    }),
  );
  return { distance, terrain };
}
