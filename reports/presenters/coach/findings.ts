import type { MatchupEstimates } from '../../../engine/results/matchup.ts';
import { type Coached, type CoachResult, LEAST_COACHED } from '../../../engine/studies/coach.ts';
import { counted, formatAmount, formatEstimate, formatRate, listed } from '../../format.ts';
import { type Labeler, sideLabels } from '../../names.ts';
import { tellBest } from '../basis.ts';
import { tellTimeouts } from '../timeouts.ts';
import { isLegacy, tellSearch } from './legacy.ts';

/** How many of a long list are spelled out. */
export const MOST_TOLD = 4;
/** A smaller gain than this does not change the scenario's conclusions. */
const SLIGHT = 0.02;

export interface CoachView {
  readonly result: CoachResult;
  readonly label: Labeler;
  /** Those with a better tactic, the largest gain first. */
  readonly gainers: readonly Coached[];
}

export const who = (label: Labeler, { name, opponent }: Coached): string =>
  `${label(name)} against ${label(opponent)}`;

/** Results of 0.3.0 and before have no `score_gain`. */
export const scoreGainOf = ({ gain, score_gain = gain }: Coached): Coached['gain'] => score_gain;

/** Learning has failed where `best` loses this much to the written tactic. */
const isOutplayed = ({ best }: Coached): boolean => (best?.score_gain.high ?? 0) < -SLIGHT;

function headline({ result: { fighters }, gainers }: CoachView): string {
  const stands = 'so these results come from the fighters and their weapons';
  if (fighters.every(({ best }) => best === null))
    return `${fighters.length > 1 ? 'Everyone' : 'The fighter'} plays "best" already, ${stands}. To see that play as a short list, coach a fighter with a simpler tactic, such as "random".`;
  const most = Math.max(
    ...fighters.map((one) => Math.max(scoreGainOf(one).high, one.best?.score_gain.high ?? 0)),
  );
  if (most < SLIGHT && fighters.some(isOutplayed))
    return 'Inconclusive: "best" was learned, and plays worse than the tactic as written, so it shows nothing of what better play could gain.';
  if (most < SLIGHT)
    return `Better play was not found to be worth as much as ${SLIGHT * 100} win points, ${stands}.`;
  if (gainers.length === 0)
    return `No gain was confirmed, but on this many duels one of up to ${(most * 100).toFixed(1)} win points cannot be ruled out.`;
  return `How it is played matters: better play is worth up to ${formatAmount(scoreGainOf(gainers[0]).value, 'points')} win points.`;
}

function tellGain(label: Labeler, one: Coached): string {
  const { best, list, changes, gain } = one;
  const count = changes.length > 1 ? `${changes.length} changes` : 'one change';
  const steps = list?.changes.map(
    (change, at, all) => change.gain.value - (all[at - 1]?.gain.value ?? 0),
  ) ?? [0];
  const first = `${changes.length > 1 ? 'Among them' : 'It is'}: ${changes[steps.indexOf(Math.max(...steps))]}.`;
  if (!best) return `${who(label, one)} gains ${formatEstimate(gain, 'points')} with ${count}. ${first}`;
  const undecided =
    Math.abs(best.score_gain.value - best.gain.value) < 0.01
      ? ''
      : ` (${formatAmount(best.score_gain.value, 'points')} if a draw or a timeout counts as half a win)`;
  const lead = `${who(label, one)} gains ${formatEstimate(best.gain, 'points')} points by playing "best"${undecided}`;
  if (list)
    return `${lead}, and ${formatEstimate(list.gain, 'points')} with ${count} to its own tactic. ${first}`;
  return best.score_gain.value < LEAST_COACHED
    ? `${lead}.`
    : `${lead}. No short list of changes was found that gives a clear part of that gain.`;
}

function tellTogether({ result, label, gainers }: CoachView): string[] {
  const score = ({ sides }: MatchupEstimates): string =>
    `${formatRate(sides.a.win_rate.value)} and ${formatRate(sides.b.win_rate.value)}`;
  return [...new Set(gainers.map(({ matchup }) => matchup))].slice(0, MOST_TOLD).flatMap((at) => {
    const [was, now] = [result.matchups[at], result.coached[at]];
    const [a, b] = sideLabels(label, was);
    const how = isLegacy(result) ? 'coached' : 'playing "best"';
    return now ? `With both sides ${how}, ${a} and ${b} win ${score(now)}; as written, ${score(was)}.` : [];
  });
}

function tellMethod({ fighters }: CoachResult, label: Labeler): string[] {
  const methods = fighters.flatMap(({ best }) => best?.method ?? []);
  const learned = methods.filter((method) => method === 'learned').length;
  if (methods.length === 0) return [];
  if (learned === 0) return ['The tactic "best" was solved, so no play could gain more against these foes.'];
  const failed = fighters.filter(isOutplayed).map((one) => who(label, one));
  const where = learned < methods.length ? ` in ${learned} of ${counted(methods.length, 'case')}` : '';
  return [
    `The tactic "best" was learned by play${where}, as it could not be solved. Perfect play could gain more.`,
    ...(failed.length > 0
      ? [`It did not learn to play as well as the written tactic for ${listed(failed)}.`]
      : []),
  ];
}

export function coachFindings(view: CoachView): string[] {
  const { result, label, gainers } = view;
  return [
    headline(view),
    ...gainers.slice(0, MOST_TOLD).map((one) => tellGain(label, one)),
    ...(gainers.length > MOST_TOLD
      ? [`Smaller gains were found in ${counted(gainers.length - MOST_TOLD, 'more case')}.`]
      : []),
    ...tellTogether(view),
    ...tellTimeouts(result, [
      ...result.matchups,
      ...result.coached.flatMap((one) => (one ? { ...one, when: 'once coached' } : [])),
    ]),
    ...(isLegacy(result) ? tellSearch(result, label) : tellMethod(result, label)),
    ...(result.fighters.every(({ best }) => best === null) ? tellBest(result.matchups, label) : []),
  ];
}
