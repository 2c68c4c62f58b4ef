import { metersOf } from '../../engine/duel/meters.ts';
import { EXACT } from '../../engine/duel/tally.ts';
import type { Game } from '../../engine/duel/types.ts';
import { LEAST_RANKED } from '../../engine/ranking/ranking.ts';
import type { Trial } from '../../engine/runner/trial.ts';
import type { Estimate } from '../../engine/statistics/estimate.ts';
import { measure, measureChange } from '../../engine/statistics/measure.ts';
import { type Meeting, scoreChange, strengthChange } from '../../engine/statistics/strength.ts';
import { counted, formatAmount, formatEstimate } from '../../reports/format.ts';
import { type Labeler, sideLabels } from '../../reports/names.ts';
import { html, type Markup } from '../../reports/page/markup.ts';
import { numberMarkup } from '../../reports/page/sections.ts';
import type { Unit } from '../../reports/report.ts';

const MOST_MATCHUPS = 8;
const MOST_STRENGTHS = 3;

const changeOf = ({ tallies }: Trial, meter: number): Estimate | null =>
  measureChange(tallies[0], tallies[1], meter);

/** The items with the largest changes, either way. A list that is short already keeps its order. */
function biggest<Item>(
  items: readonly Item[],
  most: number,
  change: (item: Item) => Estimate | null,
): readonly Item[] {
  if (items.length <= most) return items;
  const sized = items.map((item) => ({ item, size: Math.abs(change(item)?.value ?? 0) }));
  return sized
    .sort((x, y) => y.size - x.size)
    .slice(0, most)
    .map(({ item }) => item);
}

function reachOf(changes: readonly (Estimate | null)[]): number {
  return Math.max(0.01, ...changes.flatMap((change) => (change ? [-change.low, change.high] : [])));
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

function changeCell(change: Estimate | null, unit: Unit): Markup {
  return html`<td class="number ${toneOf(change)}" data-estimate="${JSON.stringify(change)}">${numberMarkup(formatEstimate(change, unit))}</td>`;
}

/** One meter before, after, and its change. Each cell holds its exact estimate too. */
function cells(game: Game, trial: Trial, meter: number): Markup {
  const meters = metersOf(game);
  const { kind } = meters[meter].metric;
  const levels = trial.tallies.map((tally) => measure(tally, meters, meter));
  const level = (estimate: Estimate | null): Markup =>
    html`<td class="number" title="${formatEstimate(estimate, kind)}" data-estimate="${JSON.stringify(estimate)}">${estimate ? formatAmount(estimate.value, kind) : '–'}</td>`;
  return html`${levels.map(level)}${changeCell(changeOf(trial, meter), kind === 'rate' ? 'points' : 'change')}`;
}

const HEADERS = html`<th class="number">Before</th><th class="number">After</th><th class="number">Change</th>`;

/** Win rates: of both sides in a lone matchup; in several, of the side that they share, or else the first. */
export function winsMarkup(game: Game, label: Labeler, touched: readonly Trial[]): Markup {
  const begun = touched.filter(({ duels }) => duels > 0);
  const shared = [touched[0].a, touched[0].b].find((name) =>
    touched.every(({ a, b }) => a === name || b === name),
  );
  const seats = biggest(begun, MOST_MATCHUPS, (trial) => changeOf(trial, 0)).flatMap((trial) =>
    (touched.length === 1 ? [0, 1] : [trial.b === shared ? 1 : 0]).map((side) => ({ trial, side })),
  );
  const reach = reachOf(seats.map(({ trial, side }) => changeOf(trial, side)));
  const rows = seats.map(({ trial, side }) => {
    const names = sideLabels(label, trial);
    return html`<tr><td>${names[side]} <small>vs ${names[1 - side]}</small></td>${cells(game, trial, side)}<td>${gauge(changeOf(trial, side), reach)}</td></tr>`;
  });
  return html`<table><thead><tr><th>Wins</th>${HEADERS}<td></td></tr></thead><tbody>${rows}</tbody></table>
<p class="note">${touched.length > MOST_MATCHUPS && `The ${MOST_MATCHUPS} that moved most, of ${counted(touched.length, 'matchup')}. `}Changes are in percentage points${touched[0].duels === EXACT ? ', and exact' : ', with 95% intervals. Gray ones may be luck'}.</p>`;
}

/** Whose strength against the field moved most. `trials` are all of the scenario's, and `field` is theirs. */
export function strengthsMarkup(
  label: Labeler,
  trials: readonly Trial[],
  field: ReadonlyMap<string, readonly Meeting[]>,
): Markup {
  const isWaiting = trials.some(({ setups, duels }) => setups.length > 1 && duels === 0);
  if (field.size < LEAST_RANKED || isWaiting) return html``;
  const shifts = trials.map(({ tallies: [first, later = first] }) => scoreChange(first, later));
  const all = [...field].map(([name, meetings]) => ({
    name,
    change: strengthChange(meetings, (at) => shifts[at]),
  }));
  const shown = biggest(all, MOST_STRENGTHS, ({ change }) => change);
  const reach = reachOf(shown.map(({ change }) => change));
  const rows = shown.map(
    ({ name, change }) =>
      html`<tr data-strength="${name}"><td>${label(name)}</td>${changeCell(change, 'points')}<td>${gauge(change, reach)}</td></tr>`,
  );
  return html`<table><thead><tr><th>Strength against the field</th><th class="number">Change</th><td></td></tr></thead><tbody>${rows}</tbody></table>`;
}

/** Every metric of one matchup. */
export function metricsMarkup(game: Game, label: Labeler, trial: Trial): Markup {
  const names = sideLabels(label, trial);
  const groups = [undefined, 0, 1].map((group) => {
    const rows = metersOf(game).map(
      ({ key, metric, side, isRepeat }, meter) =>
        side === group &&
        !isRepeat &&
        html`<tr data-metric="${key}"><td title="${metric.definition}">${metric.label}</td>${cells(game, trial, meter)}</tr>`,
    );
    return html`<tbody><tr><th>${group === undefined ? 'The duel' : names[group]}</th>${HEADERS}</tr>${rows}</tbody>`;
  });
  return html`<table>${groups}</table>`;
}
