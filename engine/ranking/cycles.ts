import type { WinMatrix } from './matrix.ts';

const MOST_LISTED = 10;

/** Fighters in rock-paper-scissors order: each beats the next, and the last beats the first. */
export interface Cycle {
  readonly members: readonly number[];
  /** The lowest of those winning scores. */
  readonly weakest: number;
}

/** The shortest cycle through `start`, by breadth-first search. */
function cycleThrough(start: number, victims: readonly (readonly number[])[]): number[] | undefined {
  const paths = new Map([[start, [start]]]);
  for (const [last, path] of paths) {
    for (const next of victims[last]) {
      if (next === start) return path;
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return undefined;
}

/** Counts the cycles of three, and lists the clearest. If there is none, it looks for the shortest longer cycle. */
export function findCycles(matrix: WinMatrix, risk: number): { count: number; clearest: Cycle[] } {
  const { scores } = matrix;
  const victims = matrix.victims(risk);
  const beats = victims.map((beaten) => new Set(beaten));
  const clearest: Cycle[] = [];
  let count = 0;
  const note = (members: number[]): void => {
    count++;
    const weakest = Math.min(...members.map((one, at) => scores[one][members[(at + 1) % members.length]]));
    if (clearest.length === MOST_LISTED && weakest <= clearest[MOST_LISTED - 1].weakest) return;
    clearest.push({ members, weakest });
    clearest.sort((x, y) => y.weakest - x.weakest).splice(MOST_LISTED);
  };
  victims.forEach((beaten, first) => {
    for (const second of beaten) {
      if (second < first) continue;
      for (const third of victims[second])
        if (third > first && beats[third].has(first)) note([first, second, third]);
    }
  });
  if (count === 0) {
    const loops = victims.flatMap((_, start) => [cycleThrough(start, victims) ?? []]);
    const [shortest] = loops.filter((loop) => loop.length > 0).sort((x, y) => x.length - y.length);
    if (shortest) note(shortest);
  }
  return { count, clearest };
}
