import { groupBy } from '../../collections.ts';
import type { Parameter, Setting } from './parameters.ts';

/** Some parameters, each with the index of its new choice. */
export type Move = readonly (readonly [parameter: number, choice: number])[];

export function moved(setting: Setting, move: Move): Setting {
  const next = [...setting];
  for (const [parameter, choice] of move) next[parameter] = choice;
  return next;
}

/** Moves each of the given parameters to its next value up (1) or down (-1). One that has no such value stays. */
function turn(
  parameters: readonly Parameter[],
  setting: Setting,
  which: readonly number[],
  way: number,
): Move {
  return which.flatMap((at): Move => {
    const { choices } = parameters[at];
    const here = choices[setting[at]].offset ?? Number.NaN;
    const gaps = choices.map(({ offset = Number.NaN }) => (offset - here) * way);
    const least = Math.min(...gaps.filter((gap) => gap > 0));
    return Number.isFinite(least) ? [[at, gaps.indexOf(least)]] : [];
  });
}

export function groupsOf(parameters: readonly Parameter[]): number[][] {
  return [...groupBy(parameters.keys(), (at) => parameters[at].group).values()];
}

function stepGroups(parameters: readonly Parameter[], setting: Setting, groups: readonly number[][]): Move[] {
  return groups
    .flatMap((group) => [-1, 1].map((way) => turn(parameters, setting, group, way)))
    .filter((move) => move.length > 0);
}

/**
 * One step on a single parameter, on all of one weapon's, or on all parameters. Weakening only one of two good
 * attacks does nothing, and moving everyone helps when one weapon is at the end of its range.
 */
export function singleSteps(parameters: readonly Parameter[], setting: Setting): Move[] {
  const singles = parameters.map((_, at) => [at]);
  const groups = [...groupsOf(parameters), [...parameters.keys()]].filter((group) => group.length > 1);
  return stepGroups(parameters, setting, [...singles, ...groups]);
}

/** For each group of parameters, one step up (1) or down (-1) on all of them. */
export function groupSteps(parameters: readonly Parameter[], setting: Setting, way: number): Move[] {
  return groupsOf(parameters)
    .map((group) => turn(parameters, setting, group, way))
    .filter((move) => move.length > 0);
}

/**
 * Moves to try once no group step helps: a step back on one parameter, a value with no order, or a step on all
 * parameters.
 */
export function cleanUpMoves(parameters: readonly Parameter[], setting: Setting): Move[] {
  const singles = parameters.flatMap(({ choices }, at): Move[] => [
    turn(parameters, setting, [at], -Math.sign(choices[setting[at]].offset ?? 0)),
    ...[...choices.keys()]
      .filter(
        (choice) =>
          choice !== setting[at] && [choice, setting[at]].some((one) => choices[one].offset === undefined),
      )
      .map((choice): Move => [[at, choice]]),
  ]);
  return [
    ...singles.filter((move) => move.length > 0),
    ...stepGroups(parameters, setting, [[...parameters.keys()]]),
  ];
}

/** Any value on one parameter, which gets across plateaus and local minima. A long range is sampled evenly. */
export function jumps(parameters: readonly Parameter[], setting: Setting, most: number): Move[] {
  const each = Math.max(4, Math.floor(most / parameters.length));
  return parameters.flatMap(({ choices }, at) => {
    // The stride is odd because the choices alternate between steps down and steps up.
    const stride = Math.ceil(choices.length / each) | 1;
    return [...choices.keys()]
      .filter((choice) => choice % stride === 0 && choice !== setting[at])
      .map((choice): Move => [[at, choice]]);
  });
}

/** One step on each of two parameters. Empty if there would be more than `most` such moves. */
export function pairSteps(parameters: readonly Parameter[], setting: Setting, most: number): Move[] {
  if (2 * parameters.length * (parameters.length - 1) > most) return [];
  const singles = stepGroups(
    parameters,
    setting,
    parameters.map((_, at) => [at]),
  );
  return singles.flatMap((first) =>
    singles.filter(([[at]]) => at > first[0][0]).map((second) => [...first, ...second]),
  );
}
