// What each trait adds to strength, found by giving it to a sample of the items and playing on the same dice.
import { mean, sampleVariance, shuffle } from 'simple-statistics';
import type { Setup, Side } from '../../duel/types.ts';
import { Trial } from '../../runner/trial.ts';
import type { Draft } from '../../scenario/draft.ts';
import type { Edit } from '../../scenario/edit.ts';
import type { Data } from '../../scenario/places.ts';
import { resolve } from '../../scenario/resolve.ts';
import type { Pairing } from '../../scenario/scenario.ts';
import { catalogOf } from '../../scenario/scenario.ts';
import { setupOf } from '../../scenario/setup.ts';
import { criticalValue, type Estimate, estimate, RISK } from '../../statistics/estimate.ts';
import { seededRandom } from '../../statistics/random.ts';
import { type Meeting, scoreChange } from '../../statistics/strength.ts';
import { tryEdits } from '../vary.ts';
import type { PricedItems } from './items.ts';
import type { TraitColumn } from './traits.ts';

/** One item against one foe, with and without each trait. */
export interface Probe {
  readonly trial: Trial;
  readonly side: Side;
  /** For each trait: the variants with less and with more of it. Undefined if the ruleset refuses the change. */
  readonly variants: readonly (readonly [less: number, more: number] | undefined)[];
}

/** Items take turns, and each takes the foe that has been met least, so that a few meetings span the field. */
function sampleMeetings(
  seed: number,
  meetings: readonly (readonly Meeting[])[],
  count: number,
): [number, Meeting][] {
  const random = seededRandom(seed, 'probes');
  const left = shuffle(
    meetings.map((met, item) => ({ item, met: shuffle([...met], random) })),
    random,
  );
  const uses = new Map<string, number>();
  const sample: [number, Meeting][] = [];
  for (let turn = 0; sample.length < count; turn++) {
    const { item, met } = left[turn % left.length];
    const [meeting] = met.sort((x, y) => (uses.get(x.foe) ?? 0) - (uses.get(y.foe) ?? 0)).splice(0, 1);
    if (!meeting) continue;
    uses.set(meeting.foe, (uses.get(meeting.foe) ?? 0) + 1);
    sample.push([item, meeting]);
  }
  return sample;
}

/**
 * The matchup's setup with `keys` set on one of the item's entries. For a roster's copy, `wield` is applied
 * again.
 */
function altered(
  draft: Draft,
  priced: PricedItems,
  pairing: Pairing,
  name: string,
  field: string | undefined,
  keys: Data,
): Setup | undefined {
  const edits: Edit[] =
    priced.section === 'weapons'
      ? [
          {
            path: ['weapons', name],
            value: JSON.parse(JSON.stringify({ ...catalogOf(resolve(draft), 'weapons')[name], ...keys })),
          },
        ]
      : Object.entries(keys).map(([key, value]) => ({
          path: ['fighters', name, ...(field ? [field] : []), key],
          value: JSON.parse(JSON.stringify(value ?? null)),
          unsets: value === undefined,
        }));
  const edited = tryEdits(draft, [
    { path: ['matchups'], value: [pairing] },
    { path: ['expect'], value: null },
    ...edits,
  ]);
  return edited && setupOf(draft.ruleset, resolve(edited), pairing);
}

/**
 * `setup` with one side taken from `other`, under each condition too. This undoes any effect of an edit on the
 * foe, through `extends`.
 */
function withSideOf(setup: Setup, other: Setup, side: Side): Setup {
  const sidesOf = (own: Pick<Setup, 'sides'>, { sides }: Pick<Setup, 'sides'>): Setup['sides'] =>
    side === 0 ? [sides[0], own.sides[1]] : [own.sides[0], sides[1]];
  const conditions = setup.conditions?.map((own, at) => ({
    ...own,
    sides: sidesOf(own, other.conditions?.[at] ?? own),
  }));
  return { ...setup, sides: sidesOf(setup, other), ...(conditions && { conditions }) };
}

export function planProbes(
  draft: Draft,
  priced: PricedItems,
  meetings: readonly (readonly Meeting[])[],
  traits: readonly TraitColumn[],
  count: number,
): Probe[] {
  const { ruleset } = draft;
  const scenario = resolve(draft);
  return sampleMeetings(scenario.seed, meetings, count).map(([item, { matchup, side }]) => {
    const [{ name }, pairing] = [priced.items[item], priced.matchups[matchup]];
    const setups: Setup[] = [setupOf(ruleset, scenario, pairing)];
    const texts = [JSON.stringify(setups[0])];
    const variants = traits.map(({ kind, field, cells }): Probe['variants'][number] => {
      const { amount, more, less } = cells[item];
      const setupWith = (keys: Data | undefined): Setup | undefined => {
        const edited = keys && altered(draft, priced, pairing, name, field, keys);
        return edited && withSideOf(setups[0], edited, side);
      };
      const [own] = setups;
      const raised = kind === 'rule' && amount > 0 ? own : setupWith(more);
      const pair =
        kind === 'step'
          ? raised
            ? [own, raised]
            : [setupWith(less), own]
          : [less || amount > 0 ? setupWith(less) : own, raised];
      if (!pair[0] || !pair[1]) return undefined;
      const [from, to] = (pair as Setup[]).map((setup) => {
        const text = JSON.stringify(setup);
        if (!texts.includes(text)) texts[setups.push(setup) - 1] = text;
        return texts.indexOf(text);
      });
      return [from, to];
    });
    return { trial: new Trial(scenario.seed, pairing, setups, `traits ${side}`), side, variants };
  });
}

/**
 * The mean gain in score from one trait. Where the probes are a sample of `meetings` in all, its interval covers the
 * choice of them as well as the dice. Undefined if too few could take the change.
 */
export function gainOf(probes: readonly Probe[], trait: number, meetings: number): Estimate | undefined {
  const gains = probes.flatMap(({ trial: { tallies, duels }, side, variants }) => {
    const [less, more] = variants[trait]?.map((variant) => scoreChange(tallies[0], tallies[variant])) ?? [];
    if (!less) return [];
    const value = (more.value - less.value) * (side === 0 ? 1 : -1);
    return [{ value, variance: less.variance + more.variance, duels }];
  });
  const share = probes.length / meetings;
  if (gains.length < (share < 1 ? 2 : 1)) return undefined;
  const values = gains.map(({ value }) => value);
  const ofDice = criticalValue(RISK) ** 2 * share * mean(gains.map(({ variance }) => variance));
  const ofSample =
    share < 1 ? criticalValue(RISK, gains.length - 1) ** 2 * (1 - share) * sampleVariance(values) : 0;
  // As in `strengthChange`, the second term allows for rare kinds of duel that the sample missed.
  const reach = Math.hypot(
    Math.sqrt((ofDice + ofSample) / gains.length),
    criticalValue(RISK) ** 2 / (gains.length * gains[0].duels),
  );
  return estimate(mean(values), mean(values) - reach, mean(values) + reach);
}
