import stringWidth from 'string-width';
import type { Ranking, Standing } from '../../../engine/ranking/ranking.ts';
import { counted, formatCount, formatEstimate, formatRate, listed } from '../../format.ts';
import type { Labeler } from '../../names.ts';

/** A field is balanced when every strength is this close to half. */
export const FAIR = 0.05;

/** A longer list of names would bury the headline. The ranking under it has them. */
const WIDEST_TIE = 70;

function extremes({ fighters }: Ranking, label: Labeler): string[] {
  const [top, bottom] = [fighters[0], fighters[fighters.length - 1]];
  const score = ({ strength }: Standing): string => formatEstimate(strength, 'rate');
  const range = `${formatRate(bottom.strength.value)} to ${formatRate(top.strength.value)}`;
  const low = ({ strength, slack = 0 }: Standing): number => strength.low - slack;
  const high = ({ strength, slack = 0 }: Standing): number => strength.high + slack;
  if (fighters.every((one) => low(one) >= 0.5 - FAIR && high(one) <= 0.5 + FAIR))
    return [`The field is balanced: strengths run from ${range}.`];
  if (low(top) <= high(bottom)) {
    const isStalled = fighters.some(({ strength, slack = 0 }) => slack > strength.high - strength.value);
    const cause = isStalled ? 'has too many timeouts to rank' : 'is too close to rank on this many duels';
    return [`The field ${cause}: strengths run from ${range}.`];
  }
  const rivals = fighters.slice(1).filter((one) => high(one) >= low(top));
  const tie = low(top) === high(top) ? 'just as strong' : 'too close to call';
  const names = listed(rivals.map(({ name }) => label(name)));
  const others = stringWidth(names) > WIDEST_TIE ? counted(rivals.length, 'other') : names;
  const close = rivals.length > 0 ? `, with ${others} ${tie}` : '';
  return [
    `${label(top.name)} is the strongest, at ${score(top)} against the field${close}. ${label(bottom.name)} is the weakest, at ${score(bottom)}.`,
  ];
}

function dominance({ fighters }: Ranking, label: Labeler): string[] {
  const dominated = fighters.filter(({ dominated_by }) => dominated_by.length > 0).reverse();
  const price = dominated.some(({ cost }) => cost !== null) ? ' and costs no more' : '';
  if (dominated.length > 2) {
    const names = listed(dominated.map(({ name }) => label(name)));
    return [
      `${formatCount(dominated.length)} of the ${fighters.length} are never worth taking here, as another is as good against everything${price}: ${names}.`,
    ];
  }
  return dominated.map(
    ({ name, dominated_by: [better] }) =>
      `${label(name)} is never worth taking here: ${label(better)} is as good against everything${price}.`,
  );
}

function prices({ fighters, price_line }: Ranking, label: Labeler): string[] {
  if (!price_line) return [];
  const named = (kind: Standing['outlier']): string[] =>
    fighters
      .filter(({ outlier }) => outlier === kind)
      .sort((x, y) => Math.abs(y.surplus?.value ?? 0) - Math.abs(x.surplus?.value ?? 0))
      .map(
        ({ name, cost, strength }) =>
          `${label(name)} (${formatRate(strength.value)} for ${formatCount(cost ?? 0)})`,
      );
  const [bargains, overpriced] = [named('bargain'), named('overpriced')];
  const sentences = [
    ...(price_line.slope === 0 ? ['A higher price buys no strength in this field.'] : []),
    ...(bargains.length > 0 ? [`Too strong for the price: ${listed(bargains)}.`] : []),
    ...(overpriced.length > 0 ? [`Too weak for the price: ${listed(overpriced)}.`] : []),
  ];
  return [sentences.join(' ') || 'None stands out as too strong or too weak for its price.'];
}

export function tellCycle(names: readonly string[], label: Labeler): string {
  const [first, ...rest] = [...names, names[0]].map(label);
  return `${first} beats ${rest.join(', which beats ')}`;
}

function cycles({ cycles: [clearest], cycle_count }: Ranking, label: Labeler): string[] {
  if (!clearest) return [];
  const others = cycle_count > 1 ? ` It is the clearest of ${counted(cycle_count, 'cycle')}.` : '';
  return [`Rock, paper, scissors: ${tellCycle(clearest.fighters, label)}.${others}`];
}

/** Those that the equilibrium mix holds, the most picked first. */
export function picksOf({ fighters }: Ranking): (Standing & { readonly share: number })[] {
  return fighters
    .flatMap(({ share, ...standing }) => (share ? [{ ...standing, share }] : []))
    .sort((x, y) => y.share - x.share);
}

function equilibrium(ranking: Ranking, label: Labeler): string[] {
  const picks = picksOf(ranking);
  if (picks.length === 0) return [];
  const mix =
    picks.length === 1
      ? `only ${label(picks[0].name)}`
      : listed(picks.map(({ name, share }) => `${label(name)} (${formatRate(share, 0)})`));
  const contenders = ranking.fighters.filter(
    ({ share, against_mix }) => !share && (against_mix?.high ?? 0) >= 0.5,
  );
  const names = listed(contenders.map(({ name }) => label(name)));
  const isTie = contenders.every(({ against_mix }) => against_mix?.low === against_mix?.high);
  const doubt =
    contenders.length === 0
      ? ''
      : isTie
        ? ` Against that, ${names} would do as well.`
        : ` On this many duels, ${names} cannot be ruled out.`;
  const price = ranking.fighters.some(({ cost }) => cost !== null) ? ', price aside,' : '';
  return [`Players who pick to win${price} would end up taking ${mix}.${doubt}`];
}

export function rankingFindings(ranking: Ranking, label: Labeler): string[] {
  const isComplete = ranking.fighters.every(({ foes }) => foes === ranking.fighters.length - 1);
  return [
    ...[extremes, prices, dominance, cycles, equilibrium].flatMap((tell) => tell(ranking, label)),
    ...(isComplete
      ? []
      : [
          'Not every pair met, so these strengths are against different foes. "matchups: all" plays them all.',
        ]),
  ];
}
