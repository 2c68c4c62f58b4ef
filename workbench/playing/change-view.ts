import { metersOf } from '../../engine/duel/meters.ts';
import type { Game } from '../../engine/duel/types.ts';
import type { Trial } from '../../engine/runner/trial.ts';
import type { Estimate } from '../../engine/statistics/estimate.ts';
import { measure, measureChange } from '../../engine/statistics/measure.ts';
import { counted, formatAmount, formatEstimate } from '../../reports/format.ts';
import { type Labeler, sideLabels } from '../../reports/names.ts';
import { html, type Markup } from '../../reports/page/markup.ts';
import { numberMarkup } from '../../reports/page/sections.ts';

export const MOST_SHOWN = 12;

const changeOf = ({ tallies }: Trial, meter: number): Estimate | null =>
  measureChange(tallies[0], tallies[1], meter);

/** The trials to show, of those that have begun: all of a few, or else those that moved most. */
export function biggestMovers(trials: readonly Trial[]): Trial[] {
  const begun = trials.filter(({ duels }) => duels > 0);
  if (begun.length <= MOST_SHOWN) return begun;
  const sizes = new Map(begun.map((trial) => [trial, Math.abs(changeOf(trial, 0)?.value ?? 0)]));
  return begun.sort((x, y) => (sizes.get(y) ?? 0) - (sizes.get(x) ?? 0)).slice(0, MOST_SHOWN);
}

function toneOf(change: Estimate | null): string {
  if (!change || (change.low <= 0 && change.high >= 0)) return 'level';
  return change.low > 0 ? 'up' : 'down';
}

/** The interval as a bar about a line at 0, with `reach` either way. */
function gauge(change: Estimate | null, reach: number): Markup {
  if (!change) return html``;
  const at = (amount: number): string => `${50 + (46 * amount) / reach}%`;
  return html`<svg class="gauge ${toneOf(change)}" aria-hidden="true"><line class="zero" x1="50%" x2="50%" y1="0" y2="100%"/><line x1="${at(change.low)}" x2="${at(change.high)}" y1="50%" y2="50%"/><circle cx="${at(change.value)}" cy="50%" r="4"/></svg>`;
}

/** One meter before, after, and its change. Each cell holds its exact estimate too. */
function cells(game: Game, trial: Trial, meter: number): Markup {
  const meters = metersOf(game);
  const { kind } = meters[meter].metric;
  const levels = trial.tallies.map((tally) => measure(tally, meters, meter));
  const change = changeOf(trial, meter);
  const level = (estimate: Estimate | null): Markup =>
    html`<td class="number" title="${formatEstimate(estimate, kind)}" data-estimate="${JSON.stringify(estimate)}">${estimate ? formatAmount(estimate.value, kind) : '–'}</td>`;
  const text = formatEstimate(change, kind === 'rate' ? 'points' : 'change');
  return html`${levels.map(level)}<td class="number ${toneOf(change)}" data-estimate="${JSON.stringify(change)}">${numberMarkup(text)}</td>`;
}

const HEADERS = html`<th class="number">Before</th><th class="number">After</th><th class="number">Change</th>`;

/** Win rates: of both sides in a few matchups, and of the first named in many. */
export function winsMarkup(game: Game, label: Labeler, shown: readonly Trial[], touched: number): Markup {
  const sides = shown.length > 3 ? [0] : [0, 1];
  const changes = shown.flatMap((trial) => sides.flatMap((side) => changeOf(trial, side) ?? []));
  const reach = Math.max(0.01, ...changes.flatMap(({ low, high }) => [-low, high]));
  const rows = shown.flatMap((trial) =>
    sides.map((side) => {
      const names = sideLabels(label, trial);
      return html`<tr><td>${names[side]} <small>vs ${names[1 - side]}</small></td>${cells(game, trial, side)}<td>${gauge(changeOf(trial, side), reach)}</td></tr>`;
    }),
  );
  return html`<table><thead><tr><th>Wins</th>${HEADERS}<td></td></tr></thead><tbody>${rows}</tbody></table>
<p class="note">${touched > shown.length && `The ${shown.length} that moved most, of ${counted(touched, 'matchup')}. `}Changes are in percentage points, with 95% intervals. Gray ones may be luck.</p>`;
}

/** Every metric of one matchup. */
export function metricsMarkup(game: Game, label: Labeler, trial: Trial): Markup {
  const names = sideLabels(label, trial);
  const groups = [undefined, 0, 1].map((group) => {
    const rows = metersOf(game).map(
      ({ key, metric, side }, meter) =>
        side === group &&
        html`<tr data-metric="${key}"><td title="${metric.definition}">${metric.label}</td>${cells(game, trial, meter)}</tr>`,
    );
    return html`<tbody><tr><th>${group === undefined ? 'The duel' : names[group]}</th>${HEADERS}</tr>${rows}</tbody>`;
  });
  return html`<table>${groups}</table>`;
}
