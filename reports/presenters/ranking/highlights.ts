import type { Ranking, Standing } from '../../../engine/ranking/ranking.ts';
import type { ResultHead } from '../../../engine/results/result.ts';
import { child } from '../../../engine/scenario/places.ts';
import { halfWidth } from '../../../engine/statistics/estimate.ts';
import { formatMargin } from '../../format.ts';
import type { Labeler } from '../../names.ts';
import type { Action, Highlight } from '../../report.ts';
import { EXACT_NOTE, ifSampled, isExact } from '../basis.ts';
import { FAIR } from './findings.ts';

/**
 * The action that opens a fighter in the editor. For a roster's fighter it opens the weapon. A team has no
 * single entry.
 */
function editOf({ scenario }: ResultHead, name: string): Action | undefined {
  const fighter = child(scenario.fighters, name);
  if (!fighter) return undefined;
  return { kind: 'edit', section: child(fighter, 'weapon') === name ? 'weapons' : 'fighters', name };
}

const points = (fraction: number): string => `${Math.abs(100 * fraction).toFixed(0)} points`;

/**
 * Advice on the most overpowered and the most underpowered fighter. They are judged against their price if there
 * is a price line, and otherwise against the field.
 */
function advice({ fighters, price_line }: Ranking, label: Labeler): [Standing, string][] {
  const bySurplus = fighters.toSorted((x, y) => (y.surplus?.value ?? 0) - (x.surplus?.value ?? 0));
  const bargain = bySurplus.find(({ outlier }) => outlier === 'bargain');
  const overpriced = bySurplus.findLast(({ outlier }) => outlier === 'overpriced');
  const [top, bottom] = [fighters[0], fighters[fighters.length - 1]];
  const isTopClear = !price_line && top.strength.low - (top.slack ?? 0) > 0.5 + FAIR;
  const isBottomClear = !price_line && bottom.strength.high + (bottom.slack ?? 0) < 0.5 - FAIR;
  const surplus = (one: Standing): string => points(one.surplus?.value ?? 0);
  const lead = ({ strength }: Standing): string => points(strength.value - 0.5);
  const told: ([Standing, string] | false | undefined)[] = [
    bargain && [
      bargain,
      `Weaken ${label(bargain.name)} or charge more: it is ${surplus(bargain)} too strong for its price.`,
    ],
    overpriced && [
      overpriced,
      `Strengthen ${label(overpriced.name)} or charge less: it is ${surplus(overpriced)} too weak for its price.`,
    ],
    isTopClear && [top, `Weaken ${label(top.name)}: it is ${lead(top)} above the field.`],
    isBottomClear && [bottom, `Strengthen ${label(bottom.name)}: it is ${lead(bottom)} below the field.`],
  ];
  return told.filter((one) => Array.isArray(one));
}

/** How sure a ranking is, and what in it to change. */
export function rankingHighlights(head: ResultHead, ranking: Ranking, label: Labeler): Highlight[] {
  const margin = formatMargin(ranking.fighters.map(({ strength }) => strength));
  const changes = advice(ranking, label).map(
    ([{ name }, text]): Highlight => ({ topic: 'change', text, action: editOf(head, name) }),
  );
  const asked = head.scenario.strength_precision;
  const isShort = asked !== undefined && ranking.fighters.some(({ strength }) => halfWidth(strength) > asked);
  const shortfall = isShort ? ' That is short of "strength_precision": raise "duels", or leave it out.' : '';
  const lead = `Nothing${ifSampled(head, ', on these duels')}`;
  const nothing = ranking.price_line
    ? `${lead}: none is clearly too strong or too weak for its price.`
    : `${lead}: no strength is clearly more than ${points(FAIR)} from even.`;
  return [
    {
      topic: 'sure',
      text: isExact(head)
        ? EXACT_NOTE
        : `Each strength is known within ${margin}. Two whose ranges overlap may be in either order.${shortfall}`,
    },
    ...(changes.length > 0 ? changes : [{ topic: 'change' as const, text: nothing }]),
  ];
}
