import { cached } from '../collections.ts';

/** Beyond this a table no longer sits in the first-level cache, so a set is rolled in groups. */
const MOST_OUTCOMES = 1296;

/** Every way that a few like dice can fall, ordered by total. */
export interface Outcomes {
  readonly totals: Uint16Array;
  /** Each outcome's faces, each minus one, as the digits of a number in base `faces`. */
  readonly codes: Uint16Array;
}

const tables = new Map<string, Outcomes>();

/** The faces that an outcome's code stands for. */
export function facesOf(code: number, count: number, faces: number): number[] {
  const shown: number[] = [];
  for (let rest = code; shown.length < count; rest = Math.floor(rest / faces)) shown.push((rest % faces) + 1);
  return shown;
}

/** Sorted by total, so that a high random word is a high roll in both variants of a paired matchup. */
export function outcomesOf(count: number, faces: number): Outcomes {
  return cached(tables, `${count}d${faces}`, () => {
    let size = 1;
    for (let die = 0; die < count; die++) size *= faces;
    const totals = Array.from({ length: size }, (_, code) =>
      facesOf(code, count, faces).reduce((total, face) => total + face, 0),
    );
    const codes = Uint16Array.from(totals.keys()).sort((x, y) => totals[x] - totals[y] || x - y);
    return { totals: codes.map((code) => totals[code]), codes };
  });
}

/** How many dice of this kind one random word can decide. */
export function groupOf(count: number, faces: number): number {
  let group = Math.min(count, 1);
  for (let size = faces * faces; group < count && size <= MOST_OUTCOMES; size *= faces) group++;
  return group;
}
