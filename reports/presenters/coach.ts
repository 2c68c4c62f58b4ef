import { Document, isPair, isScalar, visit } from 'yaml';
import { child } from '../../engine/scenario/places.ts';
import { membersOf, sideName } from '../../engine/scenario/scenario.ts';
import type { Coached, CoachResult } from '../../engine/studies/coach.ts';
import { beforeAfter, shiftOf } from '../charts/before-after.ts';
import { intervalDots } from '../charts/interval-dots.ts';
import { counted, formatAmount, formatEstimate, formatRate, listed } from '../format.ts';
import { type Labeler, labeler, pairLabel, sideLabels } from '../names.ts';
import type { Report, Section } from '../report.ts';
import { tableOf } from '../table-of.ts';
import { tellTimeouts } from './timeouts.ts';

/** How many of a long list are spelled out, and how many are drawn. */
const [MOST_TOLD, MOST_DRAWN] = [4, 40];
/** A gain under this leaves the scenario's results standing. */
const SLIGHT = 0.02;

interface View {
  readonly result: CoachResult;
  readonly label: Labeler;
  /** Those with a better tactic, the largest gain first. */
  readonly gainers: readonly Coached[];
  /** The indices of their matchups, in that order. */
  readonly moved: readonly number[];
}

const who = (label: Labeler, { name, opponent }: Coached): string =>
  `${label(name)} against ${label(opponent)}`;

/** The tactic under the keys that it has in a scenario, so that it is indented to paste. */
function tacticYaml({ scenario, draft, matchups }: CoachResult, coached: Coached): string {
  const { name, tactic, heirs } = coached;
  const [fighters, copies]: [string, unknown][][] = [[], []];
  for (const one of [name, ...heirs]) {
    const isCopy = draft?.roster !== undefined && child(scenario.weapons, one) !== undefined;
    (isCopy ? copies : fighters).push([
      one,
      { tactic: one === name ? tactic : scenario.fighters[one].tactic },
    ]);
  }
  const document = new Document(
    {
      ...(fighters.length > 0 && { fighters: Object.fromEntries(fighters) }),
      ...(copies.length > 0 && { roster: { fighters: Object.fromEntries(copies) } }),
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Collection(key, node) {
      // Each rule of a list reads best on one line.
      node.flow = typeof key === 'number' || node.items.every((item) => !isPair(item) && isScalar(item));
    },
  });
  const { a, b } = matchups[coached.matchup];
  const pairing =
    scenario.matchups.find((sides) => sideName(sides[0]) === a && sideName(sides[1]) === b) ?? [];
  const notes = [
    ...(heirs.length > 0 ? [`Without a tactic of its own, ${listed(heirs)} would inherit the new one.`] : []),
    ...(pairing.every((lineup) => membersOf(lineup).includes(name))
      ? [`${name} is on both sides. To change one of them, give this to a copy made with "extends".`]
      : []),
  ];
  return [...notes.map((note) => `# ${note}\n`), document.toString({ lineWidth: 0 })].join('');
}

function circleFindings({ result, label }: View): string[] {
  return result.replies.flatMap((replies, at) => {
    if (replies?.ending !== 'circle') return [];
    const length = replies.steps.length - (replies.again ?? 0);
    return `In ${pairLabel(label, result.matchups[at])}, best replies go in a circle: ${length} of them lead back to the same tactics. No one tactic is best there, and players will mix them.`;
  });
}

function findingsOf(view: View): string[] {
  const { result, label, gainers, moved } = view;
  const tried = result.fighters.reduce((sum, one) => sum + one.tried, 0);
  const [top] = gainers;
  const lead = !top
    ? `No better tactic was found among ${counted(tried, 'other')}: as far as the search can see, these results come from the fighters and their weapons.`
    : top.gain.high < SLIGHT
      ? `Better play moves no win rate by as much as ${SLIGHT * 100} points, so these results come from the fighters and their weapons.`
      : `How it is played matters: a better tactic is worth up to ${formatAmount(top.gain.value, 'points')} win points.`;
  const gains = gainers
    .slice(0, MOST_TOLD)
    .map(
      (one) =>
        `${who(label, one)} gains ${formatEstimate(one.gain, 'points')} with ${one.changes.length > 1 ? `${one.changes.length} changes, starting with` : 'one change'}: ${one.changes[0]}.`,
    );
  const together = moved.slice(0, MOST_TOLD).flatMap((at) => {
    const [was, now] = [result.matchups[at], result.coached[at]];
    if (!now || result.replies[at] === null) return [];
    const [a, b] = sideLabels(label, was);
    const score = ({ sides }: typeof was): string =>
      `${formatRate(sides.a.win_rate.value)} and ${formatRate(sides.b.win_rate.value)}`;
    return `With both sides coached, ${a} and ${b} win ${score(now)}; as written, ${score(was)}.`;
  });
  const circles = circleFindings(view);
  const cut = result.fighters.filter(({ finished }) => !finished).map((one) => who(label, one));
  return [
    lead,
    ...gains,
    ...(gainers.length > MOST_TOLD
      ? [`Smaller gains were found in ${counted(gainers.length - MOST_TOLD, 'more case')}.`]
      : []),
    ...together,
    ...tellTimeouts(result, [
      ...result.matchups,
      ...result.coached.flatMap((one) => (one ? { ...one, when: 'once coached' } : [])),
    ]),
    ...circles.slice(0, MOST_TOLD),
    ...(circles.length > MOST_TOLD
      ? [`They also circle in ${counted(circles.length - MOST_TOLD, 'more matchup')}.`]
      : []),
    ...(cut.length > 0
      ? [`The search ran out of duels for ${listed(cut)}, so there may be more to gain.`]
      : []),
  ];
}

function gainsSection({ result, label, gainers }: View): Section {
  const rows = [...gainers, ...result.fighters.filter(({ changes }) => changes.length === 0)];
  const table = tableOf('gains', 'What a better tactic gains, on fresh dice', rows, [
    ['Fighter', 'text', ({ name }) => label(name)],
    ['Against', 'text', ({ opponent }) => label(opponent)],
    ['Wins now', 'rate', ({ matchup, side }) => result.matchups[matchup].sides[side].win_rate],
    ['Coached', 'rate', ({ win_rate }) => win_rate],
    ['Gain in points', 'points', ({ gain, changes }) => (changes.length > 0 ? gain : 0)],
    ['Tactics tried', 'count', ({ tried }) => tried],
  ]);
  const chart = intervalDots('gains', {
    title: 'How much would each fighter gain by playing better?',
    subtitle: `Its best reply, while its opponent plays as written. 0 means that none was found.${rows.length > MOST_DRAWN ? ` The ${MOST_DRAWN} largest.` : ''}`,
    rows: rows.slice(0, MOST_DRAWN).map((one) => ({ label: who(label, one), estimate: one.gain })),
    unit: 'points',
    axisTitle: 'Gain in win points',
    reference: 0,
    domain: [-0.002, Math.max(0.05, ...gainers.slice(0, MOST_DRAWN).map(({ gain }) => 1.05 * gain.high))],
  });
  return { title: 'Gains', charts: [chart], tables: [table] };
}

function coachedSection({ result, label, moved }: View): Section {
  const rows = moved.flatMap((at) => {
    const [was, now] = [result.matchups[at], result.coached[at]];
    const names = sideLabels(label, was);
    return (['a', 'b'] as const).flatMap((side, index) =>
      now
        ? {
            name: names[index],
            foe: names[1 - index],
            before: was.sides[side].win_rate,
            after: now.sides[side].win_rate,
          }
        : [],
    );
  });
  const title = 'With every better tactic in play';
  const table = tableOf('coached', title, rows, [
    ['Fighter', 'text', ({ name }) => name],
    ['Against', 'text', ({ foe }) => foe],
    ['Wins now', 'rate', ({ before }) => before],
    ['Wins then', 'rate', ({ after }) => after],
  ]);
  const chart = beforeAfter('coached', {
    title: 'Who wins once everyone is coached?',
    subtitle: 'A ring is the win rate as written, and a dot the one with every better tactic in play.',
    rows: rows
      .slice(0, MOST_DRAWN)
      .map(({ name, foe, before, after }) => shiftOf(`${name} against ${foe}`, before, after)),
    axisTitle: 'Win rate',
  });
  return { title: 'Coached', charts: [chart], tables: [{ ...table, detail: moved.length > MOST_TOLD }] };
}

function tacticSections({ result, label, gainers }: View): Section[] {
  const rest = gainers
    .slice(MOST_TOLD)
    .map((one) => `# ${one.name} against ${one.opponent}\n${tacticYaml(result, one)}`);
  return [
    ...gainers.slice(0, MOST_TOLD).map((one) => ({
      title: `Tactic for ${result.matchups.length > 1 ? who(label, one) : label(one.name)}`,
      listing: tacticYaml(result, one),
    })),
    ...(rest.length > 0
      ? [{ title: 'The other better tactics', listing: rest.join('---\n'), detail: true }]
      : []),
  ];
}

function repliesSection({ result, label }: View): Section[] {
  const rows = result.replies.flatMap((replies, at) =>
    replies && replies.steps.length > 1
      ? replies.steps.map((step, index) => ({ ...step, at, index, replies }))
      : [],
  );
  if (rows.length === 0) return [];
  const endings = { settled: 'Settles', circle: 'Back where it was', open: 'Not followed further' };
  const table = tableOf('replies', 'Each best reply to the one before', rows, [
    [
      'Matchup',
      'text',
      ({ at }) => (result.matchups.length > 1 ? pairLabel(label, result.matchups[at]) : ''),
    ],
    ['Reply', 'text', ({ index }) => String(index + 1)],
    [
      'Fighter',
      'text',
      ({ at, name, side }) =>
        `${label(name)}${result.matchups[at].a === result.matchups[at].b ? ` (${side})` : ''}`,
    ],
    ['Changes', 'text', ({ changes }) => changes.join('; ')],
    [
      'Then',
      'text',
      ({ index, replies }) => (index === replies.steps.length - 1 ? endings[replies.ending] : ''),
    ],
  ]);

  return [{ title: 'Replies', tables: [{ ...table, detail: true }] }];
}

export function presentCoach(result: CoachResult): Report {
  const label = labeler(result);
  const gainers = result.fighters
    .filter(({ changes }) => changes.length > 0)
    .sort((x, y) => y.gain.value - x.gain.value);
  const view: View = { result, label, gainers, moved: [...new Set(gainers.map(({ matchup }) => matchup))] };
  return {
    title: result.scenario.title ?? 'Is this the weapon, or how it was played?',
    subtitle: `${result.ruleset}, seed ${result.seed}, ${counted(result.duels, 'duel')} to coach ${counted(result.matchups.length, 'matchup')}`,
    findings: findingsOf(view),
    sections: [
      gainsSection(view),
      ...(view.moved.some((at) => result.coached[at]) ? [coachedSection(view)] : []),
      ...tacticSections(view),
      ...repliesSection(view),
    ],
  };
}
