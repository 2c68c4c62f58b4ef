import { SIDE_NAMES } from '../../engine/duel/types.ts';
import { isBothWays } from '../../engine/scenario/sides.ts';
import type { Coached, CoachResult } from '../../engine/studies/coach.ts';
import { beforeAfter, shiftOf } from '../charts/before-after.ts';
import { intervalDots } from '../charts/interval-dots.ts';
import { counted } from '../format.ts';
import { labeler, sideLabels } from '../names.ts';
import type { Report, Section } from '../report.ts';
import { tableOf } from '../table-of.ts';
import { type CoachView, coachFindings, MOST_TOLD, scoreGainOf, who } from './coach/findings.ts';
import { isLegacy, repliesSection } from './coach/legacy.ts';
import { tacticYaml } from './coach/yaml.ts';

const MOST_DRAWN = 40;

function gainsSection({ result, label, gainers }: CoachView): Section {
  const rows = [...gainers, ...result.fighters.filter((one) => !gainers.includes(one))];
  const basis = result.duels === 0 ? 'exact' : 'on fresh dice';
  const table = tableOf('gains', `What better play gains, in win points, ${basis}`, rows, [
    ['Fighter', 'text', ({ name }) => label(name)],
    ['Against', 'text', ({ opponent }) => label(opponent)],
    ['Wins now', 'rate', ({ matchup, side }) => result.matchups[matchup].sides[side].win_rate],
    [
      'With "best"',
      'points',
      ({ best }) => (best === null ? 'plays it now' : (best?.gain ?? null)),
      { about: 'What the fighter gains with the tactic "best", while its opponent keeps its tactic.' },
    ],
    [
      'With the list',
      'points',
      ({ list, gain }) => (isLegacy(result) ? gain : (list?.gain ?? null)),
      { about: 'What it gains with the tactic that is given below, as measured with just that pasted in.' },
    ],
    ['Best is', 'text', ({ best }) => best?.method ?? ''],
  ]);
  const drawn = rows
    .slice(0, MOST_DRAWN)
    .flatMap((one) => [
      { label: one.best ? `${who(label, one)}: best` : who(label, one), estimate: (one.best ?? one).gain },
      ...(one.list ? [{ label: `${who(label, one)}: the list`, estimate: one.list.gain }] : []),
    ]);
  const chart = intervalDots('gains', {
    title: 'How much would each fighter gain by playing better?',
    subtitle: `Its opponent plays as written.${rows.length > MOST_DRAWN ? ` The ${MOST_DRAWN} largest.` : ''}`,
    rows: drawn,
    unit: 'points',
    axisTitle: 'Gain in win points',
    reference: 0,
    domain: [
      Math.min(-0.002, ...drawn.map(({ estimate }) => 1.05 * estimate.low)),
      Math.max(0.05, ...drawn.map(({ estimate }) => 1.05 * estimate.high)),
    ],
  });
  return { title: 'Gains', charts: [chart], tables: [table] };
}

function changesSection({ label, gainers }: CoachView): Section[] {
  const rows = gainers.flatMap((one) => one.changes.map((words, at) => ({ one, words, at })));
  const isLone = new Set(rows.map(({ one }) => one)).size === 1;
  const table = tableOf('decisions', 'The decisions that make most of the gain', rows, [
    ['Fighter', 'text', ({ one }) => (isLone ? '' : label(one.name))],
    [
      'Against',
      'text',
      ({ one }) => (isLone || gainers.every(({ matchup }) => matchup === 0) ? '' : label(one.opponent)),
    ],
    ['Change', 'text', ({ words }) => words],
    [
      'Gain so far',
      'points',
      ({ one, at }) => one.list?.changes[at].gain ?? null,
      { about: 'In win points, with this change and those above it.' },
    ],
  ]);
  return rows.length > 0
    ? [{ title: 'Decisions', tables: [{ ...table, detail: gainers.length > MOST_TOLD }] }]
    : [];
}

function tacticSections({ result, label, gainers }: CoachView): Section[] {
  const listed = gainers.filter(({ changes }) => changes.length > 0);
  const yamlOf = (one: Coached): string => tacticYaml(result, one, (one.list ?? one).tactic);
  const rest = listed.slice(MOST_TOLD).map((one) => `# ${one.name} against ${one.opponent}\n${yamlOf(one)}`);
  return [
    ...listed.slice(0, MOST_TOLD).map((one) => ({
      title: `Tactic for ${result.matchups.length > 1 ? who(label, one) : label(one.name)}`,
      listing: yamlOf(one),
    })),
    ...(rest.length > 0
      ? [{ title: 'The other better tactics', listing: rest.join('---\n'), detail: true }]
      : []),
  ];
}

function coachedSection({ result, label, gainers }: CoachView): Section[] {
  const moved = [...new Set(gainers.map(({ matchup }) => matchup))];
  const rows = moved.flatMap((at) => {
    const [was, now] = [result.matchups[at], result.coached[at]];
    const names = sideLabels(label, was);
    return SIDE_NAMES.flatMap((side, index) =>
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
  const how = isLegacy(result) ? 'every better tactic in play' : 'everyone playing "best"';
  const table = tableOf('coached', `With ${how}`, rows, [
    ['Fighter', 'text', ({ name }) => name],
    ['Against', 'text', ({ foe }) => foe],
    ['Wins now', 'rate', ({ before }) => before],
    ['Wins then', 'rate', ({ after }) => after],
  ]);
  if (rows.length === 0) return [];
  const chart = beforeAfter('coached', {
    title: 'Who wins once everyone is coached?',
    subtitle: `A ring is the win rate as written, and a dot the one with ${how}.`,
    rows: rows
      .slice(0, MOST_DRAWN)
      .map(({ name, foe, before, after }) => shiftOf(`${name} against ${foe}`, before, after)),
    axisTitle: 'Win rate',
  });
  return [{ title: 'Coached', view: 'details', charts: [chart], tables: [{ ...table, detail: true }] }];
}

/** Where pairs meet both ways, each opponent is named with its side, or two rows would read alike. */
function withSides(result: CoachResult): CoachResult {
  if (!isBothWays(result.scenario.matchups)) return result;
  const label = labeler(result);
  const fighters = result.fighters.map((one) => ({
    ...one,
    opponent: `${label(one.opponent)} (side ${one.side === 'a' ? 'b' : 'a'})`,
  }));
  return { ...result, fighters };
}

export function presentCoach(stored: CoachResult): Report {
  const result = withSides(stored);
  const label = labeler(result);
  const gainers = result.fighters
    .filter((one) => scoreGainOf(one).low > 0)
    .sort((x, y) => scoreGainOf(y).value - scoreGainOf(x).value);
  const view: CoachView = { result, label, gainers };
  const basis = result.duels === 0 ? 'exact, ' : `seed ${result.seed}, ${counted(result.duels, 'duel')} in `;
  return {
    title: result.scenario.title ?? 'Is this the weapon, or how it was played?',
    subtitle: `${result.ruleset}, ${basis}${counted(result.matchups.length, 'matchup')}`,
    findings: coachFindings(view),
    sections: [
      gainsSection(view),
      ...changesSection(view),
      ...tacticSections(view),
      ...coachedSection(view),
      ...(isLegacy(result) ? repliesSection(result, label) : []),
    ],
  };
}
