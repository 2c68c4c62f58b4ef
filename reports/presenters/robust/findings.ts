import type { RobustCondition, RobustFighter, RobustResult } from '../../../engine/studies/robust/result.ts';
import { counted, formatCount, formatMargin, listed, wholePercent } from '../../format.ts';
import { labeler } from '../../names.ts';
import { tellTimeouts } from '../timeouts.ts';

const quoted = ({ name }: { readonly name: string }): string => `"${name}"`;
const points = (shift: number): string => `${(100 * shift).toFixed(1)} points`;
const percent = ({ strengths }: RobustFighter, condition: number): string =>
  `${wholePercent(strengths[condition].value)}%`;

/** The conditions that move somebody beyond doubt, the one that matters most first. */
export function byEffect({ conditions }: RobustResult): RobustCondition[] {
  return conditions.filter(({ moved }) => moved.length > 0).sort((x, y) => y.shift - x.shift);
}

function tellOrder(result: RobustResult): string {
  const { fighters, conditions, reversals } = result;
  const label = labeler(result);
  const pairs = (fighters.length * (fighters.length - 1)) / 2;
  const kept = fighters.reduce((sum, { always_ahead_of }) => sum + always_ahead_of.length, 0);
  const open = pairs - kept - reversals.length;
  const all = conditions.length === 2 ? 'both conditions' : `all ${conditions.length} conditions`;
  if (pairs === 1 && kept === 1) return `It holds: ${label(fighters[0].name)} is ahead under ${all}.`;
  if (pairs === 1)
    return open
      ? 'Neither is ahead beyond doubt under every condition, and no condition clearly turns the lead round.'
      : 'It does not hold: who is ahead depends on the conditions.';
  if (kept === pairs) return `The ranking holds: it is the same under ${all}.`;
  const rest = [
    ...(kept > 0
      ? [`${formatCount(kept)} ${kept === 1 ? 'keeps its' : 'keep their'} order under ${all}`]
      : []),
    ...(open > 0 ? [`${formatCount(open)} ${open === 1 ? 'is' : 'are'} too close to call somewhere`] : []),
  ];
  return reversals.length > 0
    ? `The ranking depends on the conditions. Of ${counted(pairs, 'pair')} of fighters, ${listed([`${formatCount(reversals.length)} ${reversals.length === 1 ? 'changes' : 'change'} places`, ...rest])}.`
    : `No two fighters change places beyond doubt. Of ${counted(pairs, 'pair')}, ${listed(rest)}.`;
}

function tellEffects(result: RobustResult): string[] {
  const { conditions, reference } = result;
  const [top, ...others] = byEffect(result);
  const idle = conditions.filter(({ moved }, at) => at !== reference && moved.length === 0).map(quoted);
  const from = quoted(conditions[reference]);
  if (!top) return [`Beside ${from}, no condition moves any strength beyond doubt.`];
  const correlation =
    top.correlation === null ? '' : ` The two rankings correlate ${top.correlation.toFixed(2)}.`;
  const next = others.slice(0, 3).map((one) => `${quoted(one)} (${(100 * one.shift).toFixed(1)})`);
  return [
    `${conditions.length > 2 ? `The condition that matters most is ${quoted(top)}: it` : `The condition ${quoted(top)}`} moves a strength by ${points(top.shift)} on average, from ${from}.${correlation}${next.length > 0 ? ` Then ${next.length > 1 ? 'come' : 'comes'} ${listed(next)}.` : ''}`,
    ...(idle.length > 0 ? [`Any shift is too small to be sure of under ${listed(idle, 6)}.`] : []),
  ];
}

function tellEverywhere(result: RobustResult): string[] {
  const { fighters } = result;
  if (fighters.length < 3) return [];
  const label = labeler(result);
  const named = (test: (fighter: RobustFighter) => boolean): string[] =>
    fighters.filter(test).map(({ name }) => label(name));
  const [first] = named(({ always_ahead_of }) => always_ahead_of.length === fighters.length - 1);
  const [last] = named(({ name }) =>
    fighters.every((other) => other.name === name || other.always_ahead_of.includes(name)),
  );
  const sides = (['above', 'below'] as const).flatMap((side) => {
    const names = named(({ everywhere }) => everywhere === side).filter(
      (name) => name !== first && name !== last,
    );
    return names.length > 0 ? `${listed(names, 6)} ${names.length > 1 ? 'are' : 'is'} ${side} 50%` : [];
  });
  const claims = [first && `${first} is the strongest`, last && `${last} is the weakest`, ...sides].filter(
    Boolean,
  );
  return [
    claims.length > 0
      ? `Under every condition: ${claims.join('; ')}.`
      : 'No fighter is clearly above 50% under every condition, and none is clearly below.',
  ];
}

function tellSwings(result: RobustResult): string[] {
  const { fighters, conditions, reference, reversals } = result;
  const label = labeler(result);
  const swings = fighters
    .flatMap((fighter) => {
      if (fighter.weakest_in === null && fighter.strongest_in === null) return [];
      const values = fighter.strengths.map(({ value }) => value);
      const [worst, best] = [Math.min(...values), Math.max(...values)].map((value) => values.indexOf(value));
      return { fighter, worst, best, size: values[best] - values[worst] };
    })
    .sort((x, y) => y.size - x.size);
  if (swings.length === 0) return [];
  const [{ fighter, worst, best }] = swings;
  const under = (one: RobustFighter, at: number): string =>
    `${percent(one, at)} under ${quoted(conditions[at])}`;
  const range = `from ${under(fighter, worst)} to ${under(fighter, best)}`;
  if (fighters.length < 3) return [`The strength of ${label(fighter.name)} runs ${range}.`];
  const niches = swings
    .filter(
      ({ fighter: { strengths }, best }) => strengths[reference].high < 0.5 && strengths[best].low > 0.5,
    )
    .map((one) => `${label(one.fighter.name)} (${under(one.fighter, one.best)})`);
  return [
    `${label(fighter.name)} depends most on the conditions: ${range}.`,
    ...(niches.length > 0
      ? [`Below 50% under ${quoted(conditions[reference])}, but above it somewhere: ${listed(niches, 4)}.`]
      : []),
    ...reversals.slice(0, 1).map(({ fighters: names, leads_in }) => {
      const [x, y] = names.map(label);
      const [there, back] = leads_in.map((at) => quoted(conditions[at]));
      return `The clearest change of places: ${x} is ahead of ${y} under ${there}, and behind it under ${back}.`;
    }),
  ];
}

/** Why the intervals are as wide as they are, if each fighter met only some of its foes. */
export function tellSample({ foes, fighters }: RobustResult): string[] {
  if (foes === null) return [];
  const margin = formatMargin(fighters.flatMap(({ strengths }) => strengths));
  return [
    `To save time, each fighter met ${foes} of its ${formatCount(fighters.length - 1)} foes under each condition. The intervals allow for the others, and reach ${margin}. "--foes all" narrows them.`,
  ];
}

export function robustFindings(result: RobustResult): string[] {
  const { conditions, left_out, source } = result;
  const played = conditions.flatMap((one) =>
    one.matchups.map((matchup) => ({ ...matchup, when: `under ${quoted(one)}` })),
  );
  const [effect, ...idle] = tellEffects(result);
  return [
    tellOrder(result),
    effect,
    ...tellEverywhere(result),
    ...tellSwings(result),
    ...idle,
    ...tellSample(result),
    ...(source === 'stats'
      ? [
          'This game names no conditions of its own, so its numbers were moved by about a quarter, for everyone at once. --vary gives others.',
        ]
      : []),
    ...(left_out.length > 0
      ? [
          `Not played: ${listed(left_out.map(quoted), 6)}. The reason${left_out.length > 1 ? ' for the first' : ''}: ${left_out[0].reason.replace(/\.$/, '')}.`,
        ]
      : []),
    ...tellTimeouts(result, played),
  ];
}
