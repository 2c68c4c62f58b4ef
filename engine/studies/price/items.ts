// What is priced, and which matchups measure it.

import { InputError } from '../../errors.ts';
import { hashText } from '../../hash.ts';
import { peerGroups } from '../../ranking/peers.ts';
import { costOf } from '../../ranking/price.ts';
import type { Draft } from '../../scenario/draft.ts';
import { isMap, placeAt } from '../../scenario/places.ts';
import { resolve } from '../../scenario/resolve.ts';
import {
  catalogOf,
  type Lineup,
  membersOf,
  type Pairing,
  type Scenario,
  sideName,
} from '../../scenario/scenario.ts';
import { meetingsInPairings } from '../../statistics/strength.ts';
import { quote } from '../../typed-text.ts';

/** Up to this many, every pair meets. A larger field meets a panel, since each matchup takes time to set up. */
const [MOST_IN_FULL, USUAL_PANEL] = [60, 24];
const LEAST_PANEL = 3;

export interface Item {
  readonly name: string;
  readonly lineup: Lineup;
  readonly cost: number | null;
}

export interface PricedItems {
  /** The weapons of a roster, or else whole sides. */
  readonly section: 'weapons' | 'fighters';
  readonly items: readonly Item[];
  /** They meet one another. Otherwise they all meet the same other sides. */
  readonly isRoundRobin: boolean;
  /** Those that everyone meets, if not all pairs are played. */
  readonly panel: readonly string[] | undefined;
  readonly matchups: readonly Pairing[];
}

function panelOf(scenario: Scenario, names: readonly string[], given: unknown): string[] | undefined {
  const usual = scenario.exact || names.length <= MOST_IN_FULL ? names.length : USUAL_PANEL;
  const size = given === undefined ? usual : given === 'all' ? names.length : Number(given);
  if (given !== undefined && given !== 'all' && !(Number.isInteger(size) && size >= LEAST_PANEL)) {
    const fix = `Give a whole number from ${LEAST_PANEL}, or "all".`;
    throw new InputError({ place: '--panel', message: `${quote(given)} is not a number of foes`, fix });
  }
  if (size >= names.length - 1) return undefined;
  // Drawn by a hash of the name, so that neither the order of the rows nor a new row changes the panel much.
  const lots = new Map(names.map((name) => [name, hashText(`${scenario.seed} ${name}`)]));
  return names.toSorted((x, y) => (lots.get(x) as number) - (lots.get(y) as number)).slice(0, size);
}

export function itemsToPrice(draft: Draft, panelSize: unknown): PricedItems {
  const scenario = resolve(draft);
  const lineups = new Map(scenario.matchups.flat().map((lineup) => [sideName(lineup), lineup]));
  const field = meetingsInPairings(scenario.matchups);
  const lineupOf = (name: string): Lineup => lineups.get(name) as Lineup;
  const isCopy = (name: string): boolean =>
    isMap(draft.data.roster) &&
    membersOf(lineupOf(name)).length === 1 &&
    scenario.fighters[name].weapon === name;
  const section = [...field.keys()].some(isCopy) ? 'weapons' : 'fighters';
  const itemOf = (name: string): Item => ({
    name,
    lineup: lineupOf(name),
    cost:
      section === 'weapons'
        ? (catalogOf(scenario, 'weapons')[name].cost ?? null)
        : costOf(draft.ruleset, scenario, lineupOf(name)),
  });
  const countPriced = (group: readonly Item[]): number => group.filter(({ cost }) => cost).length;
  const [items = []] = peerGroups(field)
    .map((group) => group.filter((name) => section === 'fighters' || isCopy(name)).map(itemOf))
    .filter((group) => group.length > 1)
    .sort((x, y) => countPriced(y) - countPriced(x) || y.length - x.length);
  const names = new Set(items.map(({ name }) => name));
  const foes = new Set(field.get(items[0]?.name)?.map(({ foe }) => foe));
  const stranger = [...field.keys()].find((name) => !names.has(name) && !foes.has(name));
  const place = placeAt(draft.data, ['matchups']) ?? draft.place;
  if (items.length === 0 || stranger !== undefined) {
    throw new InputError({
      place,
      message:
        items.length === 0
          ? 'no two sides meet the same foes, so there is nothing to compare prices by'
          : `${quote(items[0].name)} and ${quote(stranger)} do not meet the same foes, so their prices cannot be compared`,
      fix: 'Add --set matchups=all, or have each side that is to be priced meet the same foes.',
    });
  }
  const isRoundRobin = foes.has(items[1].name);
  const isWhole = isRoundRobin && names.size === field.size;
  if (!isWhole && panelSize !== undefined) {
    const message = 'a panel is for a field in which every pair meets, and "matchups" names the foes here';
    throw new InputError({ place: '--panel', message, fix: 'Leave it out.' });
  }
  const panel = isWhole ? panelOf(scenario, [...names], panelSize) : undefined;
  const matchups = scenario.matchups.filter((pairing) => {
    const sides = pairing.map(sideName);
    return sides[0] !== sides[1] && sides.some((name) => panel?.includes(name) ?? names.has(name));
  });
  return { section, items, isRoundRobin, panel, matchups };
}
