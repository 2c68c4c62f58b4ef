import { cached } from '../collections.ts';
import type { Meeting } from '../statistics/strength.ts';

/**
 * Groups of sides whose strengths can be compared, the largest first: those that met the same foes, and those that
 * met the same foes and one another. A side may be in one group of each kind.
 */
export function peerGroups(field: ReadonlyMap<string, readonly Meeting[]>): string[][] {
  const places = new Map([...field.keys()].map((name, at) => [name, at]));
  const groups = new Map<string, string[]>();
  for (const [name, meetings] of field) {
    const foes = [...new Set(meetings.map(({ foe }) => foe))];
    for (const met of [[...foes, name], foes]) {
      const key = `${met === foes} ${met.map((one) => places.get(one)).sort()}`;
      cached(groups, key, () => []).push(name);
    }
  }
  return [...groups.values()].sort((x, y) => y.length - x.length);
}
