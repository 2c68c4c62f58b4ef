import { foldText, quote, TextError } from '../../../engine/game.ts';

export const LONGEST = 10;

/** In hexes; 0 is close combat (C). */
export interface Reach {
  readonly least: number;
  readonly most: number;
  /** `*`: the weapon is held at one reach, and changing it takes a Ready (B3). */
  readonly fixedGrip: boolean;
}

const EXAMPLE = 'Write it like 1, C-1 or 1-2*.';

/** Reads `C`, `1`, `C,1`, `1,C`, `1-2*`, `2, 3*`, `1〜2` or `C、1`. */
export function parseReach(typed: string): Reach {
  const folded = foldText(typed).toLowerCase().replace(/[〜~]/g, '-').replace(/、/g, ',');
  const hexes = new Set<number>();
  for (const part of folded.replace(/ ?\*$/, '').split(',')) {
    const ends = /^ ?(c|\d+)(?: ?- ?(c|\d+))? ?$/.exec(part);
    if (!ends) throw new TextError(`${quote(typed)} is not a reach`, EXAMPLE);
    const [from, to] = [ends[1], ends[2] ?? ends[1]].map((end) => Number(end) || 0).sort((x, y) => x - y);
    if (to > LONGEST) {
      throw new TextError(`a reach of ${quote(typed)} is too long`, `Use ${LONGEST} hexes at most.`);
    }
    for (let hex = from; hex <= to; hex++) hexes.add(hex);
  }
  const [least, most] = [Math.min(...hexes), Math.max(...hexes)];
  if (hexes.size <= most - least) {
    throw new TextError(
      `the reach ${quote(typed)} skips a hex`,
      'Write a range, or give each its own attack.',
    );
  }
  return { least, most, fixedGrip: folded.endsWith('*') && least < most };
}

/** The one spelling: `1`, `C-1`, `1-2*`. */
export function formatReach({ least, most, fixedGrip }: Reach): string {
  return `${least || 'C'}${most > least ? `-${most}` : ''}${fixedGrip ? '*' : ''}`;
}
