import type { DiceOdds } from '../../../engine/studies/dice.ts';

/** One total, or several that share a row of a table and a place in a chart. */
export interface TotalRange {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  /** It gathers the rare totals at one end. */
  readonly isTail: boolean;
  /** For each expression. */
  readonly chances: readonly number[];
  /** For each expression: the chance of this band or a higher one. */
  readonly atLeast: readonly number[];
}

/** Up to this many totals each have a row, however rare. */
const FEW_TOTALS = 40;
/** Enough for a d100. */
const MOST_BANDS = 101;
/** Where the totals are many, those beyond this chance at either end share a row. */
const RARE = 0.0001;
/** Rounding must not make a certainty of what is not one. */
const ALMOST_SURE = 1 - Number.EPSILON;
const WIDTHS = [1, 10, 100, 1000, 10_000].flatMap((power) => [2 * power, 5 * power, 10 * power]);

function totalsOf(dice: readonly DiceOdds[]): number[] {
  return [...new Set(dice.flatMap(({ chances }) => chances.map(([total]) => total)))].sort((x, y) => x - y);
}

/** Totals with the same key, which must rise with the total, make one band. */
function bandsBy(dice: readonly DiceOdds[], keyOf: (total: number) => number): TotalRange[] {
  const spans = new Map<number, { from: number; to: number; chances: number[] }>();
  for (const total of totalsOf(dice)) {
    const span = spans.get(keyOf(total)) ?? { from: total, to: total, chances: dice.map(() => 0) };
    span.to = total;
    spans.set(keyOf(total), span);
  }
  dice.forEach(({ chances }, at) => {
    for (const [total, chance] of chances)
      (spans.get(keyOf(total)) as { chances: number[] }).chances[at] += chance;
  });
  let atLeast = dice.map(() => 0);
  const downward = [...spans].reverse().map(([key, { from, to, chances }]): TotalRange => {
    atLeast = atLeast.map((above, at) =>
      from <= dice[at].least ? 1 : Math.min(ALMOST_SURE, above + chances[at]),
    );
    const range =
      key === Infinity ? `${from} or more` : key === -Infinity ? `${to} or less` : `${from} to ${to}`;
    return {
      label: from === to ? String(from) : range,
      from,
      to,
      isTail: !Number.isFinite(key) && from < to,
      chances,
      atLeast,
    };
  });
  return downward.reverse();
}

/** A band for each total that any of the expressions can give. */
export function everyTotal(dice: readonly DiceOdds[]): TotalRange[] {
  return bandsBy(dice, (total) => total);
}

/** The first total at which the chances so far add up to more than `RARE`. */
function firstCommon(chances: DiceOdds['chances']): number {
  let at = 0;
  for (let sum = chances[0][1]; sum <= RARE && at < chances.length - 1; sum += chances[at][1]) at++;
  return chances[at][0];
}

/** As many bands as a reader can take in. */
export function readableBands(dice: readonly DiceOdds[]): TotalRange[] {
  const totals = totalsOf(dice);
  if (totals.length <= FEW_TOTALS) return everyTotal(dice);
  const low = Math.min(...dice.map(({ chances }) => firstCommon(chances)));
  const high = Math.max(...dice.map(({ chances }) => firstCommon(chances.toReversed())));
  const isCrowded = totals.filter((total) => total >= low && total <= high).length > MOST_BANDS;
  const width = (isCrowded && WIDTHS.find((width) => (high - low) / width <= MOST_BANDS / 2)) || 1;
  // Dice count from 1, so bands of ten run from 1 to 10.
  const placeOf = (total: number): number => Math.floor((total - 1) / width);
  return bandsBy(dice, (total) =>
    placeOf(total) < placeOf(low) ? -Infinity : placeOf(total) > placeOf(high) ? Infinity : placeOf(total),
  );
}
