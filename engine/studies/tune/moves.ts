import type { Dial, Setting } from './dials.ts';

/** Dials, each with the notch to turn it to. */
export type Move = readonly (readonly [dial: number, notch: number])[];

export function moved(setting: Setting, move: Move): Setting {
  const next = [...setting];
  for (const [dial, notch] of move) next[dial] = notch;
  return next;
}

/** Turns each of some dials to its next value up (1) or down (-1). One that has none stays. */
function turn(dials: readonly Dial[], setting: Setting, which: readonly number[], way: number): Move {
  return which.flatMap((at): Move => {
    const { notches } = dials[at];
    const here = notches[setting[at]].offset ?? Number.NaN;
    const gaps = notches.map(({ offset = Number.NaN }) => (offset - here) * way);
    const least = Math.min(...gaps.filter((gap) => gap > 0));
    return Number.isFinite(least) ? [[at, gaps.indexOf(least)]] : [];
  });
}

export function gangsOf(dials: readonly Dial[]): number[][] {
  const gangs = new Map<string, number[]>();
  for (const [at, { gang }] of dials.entries()) gangs.set(gang, [...(gangs.get(gang) ?? []), at]);
  return [...gangs.values()];
}

function nudge(dials: readonly Dial[], setting: Setting, groups: readonly number[][]): Move[] {
  return groups
    .flatMap((group) => [-1, 1].map((way) => turn(dials, setting, group, way)))
    .filter((move) => move.length > 0);
}

/**
 * One step on one dial, on all of a weapon's, or on every dial. Weakening one of two good attacks does nothing, and
 * moving everyone makes room for a weapon that is at the end of its range.
 */
export function nudges(dials: readonly Dial[], setting: Setting): Move[] {
  const singles = dials.map((_, at) => [at]);
  const groups = [...gangsOf(dials), [...dials.keys()]].filter((group) => group.length > 1);
  return nudge(dials, setting, [...singles, ...groups]);
}

/** One step up (1) or down (-1) on each gang of dials. */
export function shoves(dials: readonly Dial[], setting: Setting, way: number): Move[] {
  return gangsOf(dials)
    .map((gang) => turn(dials, setting, gang, way))
    .filter((move) => move.length > 0);
}

/** What is left to try once no gang can be shoved: a step back on one dial, a value with no order, or moving everyone. */
export function touchUps(dials: readonly Dial[], setting: Setting): Move[] {
  const singles = dials.flatMap(({ notches }, at): Move[] => [
    turn(dials, setting, [at], -Math.sign(notches[setting[at]].offset ?? 0)),
    ...[...notches.keys()]
      .filter(
        (notch) =>
          notch !== setting[at] && [notch, setting[at]].some((one) => notches[one].offset === undefined),
      )
      .map((notch): Move => [[at, notch]]),
  ]);
  return [...singles.filter((move) => move.length > 0), ...nudge(dials, setting, [[...dials.keys()]])];
}

/** Any value on one dial, which crosses flat stretches and dips. A long range is sampled evenly. */
export function leaps(dials: readonly Dial[], setting: Setting, most: number): Move[] {
  const each = Math.max(4, Math.floor(most / dials.length));
  return dials.flatMap(({ notches }, at) => {
    // Odd, because notches go down and up by turns.
    const stride = Math.ceil(notches.length / each) | 1;
    return [...notches.keys()]
      .filter((notch) => notch % stride === 0 && notch !== setting[at])
      .map((notch): Move => [[at, notch]]);
  });
}

/** One step on each of two dials. None if there would be more than `most`. */
export function trades(dials: readonly Dial[], setting: Setting, most: number): Move[] {
  if (2 * dials.length * (dials.length - 1) > most) return [];
  const singles = nudge(
    dials,
    setting,
    dials.map((_, at) => [at]),
  );
  return singles.flatMap((first) =>
    singles.filter(([[at]]) => at > first[0][0]).map((second) => [...first, ...second]),
  );
}
