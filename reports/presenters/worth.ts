import { groupBy } from '../../engine/collections.ts';
import type { Estimate } from '../../engine/statistics/estimate.ts';
import type { RuleWorth, Verdict } from '../../engine/studies/worth/verdict.ts';
import type { WorthResult } from '../../engine/studies/worth.ts';
import { intervalDots } from '../charts/interval-dots.ts';
import { strips } from '../charts/strips.ts';
import { counted, formatAmount, formatRate, listed } from '../format.ts';
import { type Labeler, labeler } from '../names.ts';
import type { Chart, Report, Table } from '../report.ts';
import { tableOf } from '../table-of.ts';
import { ifSampled, subtitleOf, withOwnLists } from './basis.ts';
import { tellTimeouts } from './timeouts.ts';

/** With more fighters than this, the terminal and the chart go by rule. */
const FEW_FIGHTERS = 4;
const MOST_NAMED = 20;

const VERDICTS: Readonly<Record<Verdict, string>> = {
  decisive: 'decides fights',
  useful: 'helps',
  situational: 'helps against some',
  worthless: 'adds nothing',
  unused: 'never chosen',
  harmful: 'better banned',
  side_effect: 'side effect',
  unresolved: 'unresolved',
  required: 'cannot be banned',
};

interface WorthView {
  readonly result: WorthResult;
  readonly label: Labeler;
  rule(option: string): string;
}

type Measured = RuleWorth & { readonly worth: Estimate };

const isMeasured = (rule: RuleWorth): rule is Measured => rule.worth !== null;
const useOf = ({ used, open }: RuleWorth): number => Math.min(1, used / (open || 1));
const points = ({ worth }: Measured): string => formatAmount(worth.value, 'points');

/** Each option with its fighters. Both are sorted by worth, the highest first. */
function byOption(rules: readonly RuleWorth[]): [string, Measured[]][] {
  const sorted = rules.filter(isMeasured).sort((x, y) => y.worth.value - x.worth.value);
  return [...groupBy(sorted, ({ option }) => option)];
}

/** The ban that moves a win rate most, of those whose verdict says that it moves it at all. */
function tellLargest({ result, label, rule }: WorthView): string[] {
  const [top] = result.rules
    .filter(isMeasured)
    .filter(({ verdict }) => ['decisive', 'useful', 'harmful', 'side_effect'].includes(verdict))
    .sort((x, y) => Math.abs(y.worth.value) - Math.abs(x.worth.value));
  if (!top) return [];
  const [name, option, size] = [label(top.name), rule(top.option), points(top).slice(1)];
  return [
    top.worth.value > 0
      ? `${option} matters most: without it, ${name} loses ${size} win points.`
      : `The largest effect is a ban that helps: without ${option}, ${name} gains ${size} win points.`,
  ];
}

function findingsOf(view: WorthView): string[] {
  const { result, label, rule } = view;
  const { rules, risk, thresholds } = result;
  if (rules.length === 0) return ['No rule was ever open to these fighters, so there was nothing to ban.'];

  const isAllBest =
    result.matchups.every(({ best }) => best?.a && best.b) &&
    withOwnLists(result.matchups, result.scenario).length === 0;
  const holders = groupBy(rules, ({ option }) => option);
  const name = (verdict: Verdict, detail: (one: Measured) => string): string =>
    listed(
      byOption(rules.filter((one) => one.verdict === verdict)).map(([option, found]) => {
        // A verdict that holds for everyone needs no names.
        if (detail === whose && found.length === holders.get(option)?.length && found.length > 1)
          return rule(option);
        const those =
          found.length <= 2
            ? found.map(detail).join(', ')
            : `${found.length} of ${holders.get(option)?.length} fighters`;
        return `${rule(option)} (${those})`;
      }),
      MOST_NAMED,
    );
  const whose = (one: Measured): string => label(one.name);
  const sized = (one: Measured): string => `${label(one.name)} ${points(one)}`;
  const [slight, decisive] = [thresholds.slight, thresholds.decisive].map((rate) =>
    counted(rate * 100, 'win point'),
  );
  const sentences: [string, string][] = [
    [`Rules that decide fights, worth ${decisive} or more`, name('decisive', sized)],
    ['Better banned, so the tactic misuses them', name('harmful', sized)],
    ['Not misused, though a ban helps by shifting other decisions', name('side_effect', sized)],
    [
      rules.some(({ worth }) => worth?.value)
        ? `Hardly worth using, as a ban moves less than ${slight}`
        : 'No ban changed a single winner, so check that the game keeps its bans. If it does, these add nothing here',
      name('worthless', whose),
    ],
    ['Open but never chosen, so worth nothing as these tactics play', name('unused', whose)],
    [
      'Worth something only against some opponents',
      name('situational', (one) => `${whose(one)} against ${label(one.most?.opponent ?? '')}`),
    ],
    ['Too close to call on this many duels', name('unresolved', whose)],
  ];
  const required = new Set(
    rules.filter(({ verdict }) => verdict === 'required').map(({ option }) => rule(option)),
  );
  sentences.push([
    'Not measured, as the game refuses the ban or at times offers no other choice',
    listed([...required], MOST_NAMED),
  ]);
  return [
    ...tellLargest(view),
    ...sentences.filter(([, names]) => names !== '').map(([lead, names]) => `${lead}: ${names}.`),
    ...(rules.some(({ verdict }) => verdict === 'harmful' || (verdict === 'unused' && !isAllBest))
      ? ['A better tactic might make more of a rule: "pommel coach" looks for one.']
      : []),
    `Each rule was banned alone, so one that another can replace shows little worth.${ifSampled(result, ` The chance that noise made any verdict wrong is at most ${formatRate(risk, 0)}.`)}`,
  ];
}

function fullTable({ result, label, rule }: WorthView): Table {
  return tableOf('worth', 'What each rule is worth, in win points', result.rules, [
    ['Fighter', 'text', ({ name }) => label(name)],
    ['Rule', 'text', ({ option }) => rule(option)],
    ['Worth', 'points', ({ worth }) => (worth && worth.low === worth.high ? worth.value : worth)],
    ['Open per duel', 'mean', ({ open, duels }) => open / duels],
    ['Used when open', 'rate', useOf],
    ['Verdict', 'text', ({ verdict }) => VERDICTS[verdict]],
    [
      'Most against',
      'text',
      ({ most }) => (most ? `${label(most.opponent)}, ${formatAmount(most.worth.value, 'points')}` : ''),
    ],
  ]);
}

function ruleTable({ result, label, rule }: WorthView): Table {
  const total = (found: readonly Measured[], key: 'open' | 'used'): number =>
    found.reduce((sum, one) => sum + one[key], 0);
  return tableOf(
    'worth-by-rule',
    'What each rule is worth to those who have it, in win points',
    byOption(result.rules),
    [
      ['Rule', 'text', ([option]) => rule(option)],
      ['Fighters', 'count', ([, found]) => found.length],
      [
        'Used when open',
        'rate',
        ([, found]) => Math.min(1, total(found, 'used') / (total(found, 'open') || 1)),
      ],
      ['Least', 'points', ([, found]) => found[found.length - 1].worth.value],
      ['Most', 'points', ([, found]) => found[0].worth.value],
      ['Most to', 'text', ([, [best]]) => (best.worth.value > 0 ? label(best.name) : '')],
    ],
  );
}

function fighterCharts({ result, label, rule }: WorthView): Chart[] {
  const measured = result.rules.filter(isMeasured);
  const ends = measured.flatMap(({ worth }) => [worth.low, worth.high]);
  const [least, most] = [Math.min(0, ...ends), Math.max(0.05, ...ends)];
  const margin = (most - least) / 30;
  return [...groupBy(measured, ({ name }) => name)].map(([name, found], at) =>
    intervalDots(`worth-${at + 1}`, {
      title: `What is each rule worth to ${label(name)}?`,
      subtitle: 'The wins lost when the rule is banned. In brackets: how often it was used when open.',
      rows: found.map((one) => ({
        label: `${rule(one.option)} (${formatRate(useOf(one), 0)})`,
        estimate: one.worth,
      })),
      unit: 'points',
      axisTitle: 'Worth in win points',
      reference: 0,
      domain: [least - margin, most + margin],
    }),
  );
}

function ruleChart({ result, label, rule }: WorthView): Chart {
  return strips('worth', {
    title: 'What is each rule worth?',
    subtitle: 'A dot for each fighter that has the rule: the wins that it loses when the rule is banned.',
    rows: byOption(result.rules).map(([option, found]) => ({
      label: rule(option),
      dots: found.map((one) => ({ label: label(one.name), points: one.worth, size: useOf(one) })),
    })),
    axisTitle: 'Worth in win points',
    sizeTitle: 'Used when open',
  });
}

export function presentWorth(result: WorthResult): Report {
  const labels = new Map(result.definitions.options.map(({ name, label }) => [name, label]));
  const view: WorthView = { result, label: labeler(result), rule: (option) => labels.get(option) ?? option };
  const isFew = new Set(result.rules.map(({ name }) => name)).size <= FEW_FIGHTERS;
  const section = isFew
    ? { charts: fighterCharts(view), tables: [fullTable(view)] }
    : { charts: [ruleChart(view)], tables: [ruleTable(view), { ...fullTable(view), detail: true }] };
  return {
    title: result.scenario.title ?? 'What is each rule worth?',
    subtitle: subtitleOf(result, result.duels, result.matchups.length),
    findings: [...findingsOf(view), ...tellTimeouts(result, result.matchups)],
    sections: result.rules.length > 0 ? [{ title: 'Worth and use', ...section }] : [],
  };
}
