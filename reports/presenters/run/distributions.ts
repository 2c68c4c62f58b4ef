// What a blow does, and how soon each fighter has won.
import { sumSimple } from 'simple-statistics';
import type { Damage, Distribution } from '../../../engine/results/distributions.ts';
import { chanceLines } from '../../charts/chance-lines.ts';
import { histogram } from '../../charts/histogram.ts';
import { colored, ramped } from '../../charts/series.ts';
import { shareBars } from '../../charts/shares.ts';
import { COLORS } from '../../charts/theme.ts';
import type { Chart, Section, Table } from '../../report.ts';
import { tableOf } from '../../table-of.ts';
import { type Band, bandsOf, meanOf, quantileOf, type Spread, sharesIn } from './spreads.ts';
import { type RunSummary, scopeOf } from './summary.ts';

/** Past this many fighters, the table is left to the page. */
const FEW_FIGHTERS = 12;
const MOST_BARS = 26;
const MOST_PARTS = 7;
const MOST_POINTS = 80;

interface Fighter extends Record<keyof Damage, Spread> {
  readonly label: string;
  /** Its chance to win in each round. */
  readonly wins: Spread;
  readonly wonByRound: readonly number[];
  readonly otherPerDuel: number;
}

const DAMAGE_CHARTS = {
  per_attack: ['damage-per-attack', 'What does an attack do?', 'attacks', 'A miss counts too.'],
  per_hit: ['damage-per-hit', 'What does a hit do?', 'hits', 'Only attacks that hit count.'],
  other: ['other-damage', 'What else wounds?', 'blows', 'Dealt outside its own attacks, as by a counter.'],
} as const;

const KINDS = Object.keys(DAMAGE_CHARTS) as (keyof Damage)[];

function fighterOf(label: string, { won_by_round, round_ends, damage, damage_ends }: Distribution): Fighter {
  const spread = (kind: keyof Damage): Spread => ({
    chances: damage?.[kind] ?? [],
    endOf: (entry) => damage_ends?.[entry] ?? entry,
  });
  return {
    label,
    per_attack: spread('per_attack'),
    per_hit: spread('per_hit'),
    other: spread('other'),
    wins: {
      chances: won_by_round.map((won, at) => won - (won_by_round[at - 1] ?? 0)),
      endOf: (entry) => round_ends?.[entry] ?? entry + 1,
    },
    wonByRound: won_by_round,
    otherPerDuel: damage?.other_per_duel ?? 0,
  };
}

function shareRows(fighters: readonly Fighter[], kind: keyof Damage | 'wins', bands: readonly Band[]) {
  return fighters.map((fighter) => ({
    label: fighter.label,
    shares: sharesIn(fighter[kind], bands).map((value) => ({ value, low: value, high: value })),
  }));
}

function damageChart(summary: RunSummary, fighters: readonly Fighter[], kind: keyof Damage): Chart[] {
  const [name, title, noun, note] = DAMAGE_CHARTS[kind];
  const spreads = fighters.map((fighter) => fighter[kind]);
  if (!spreads.some((spread) => (meanOf(spread) ?? 0) > 0)) return [];
  const subtitle = `The health that the foe loses, after armor. ${note}${scopeOf(summary)}`;
  const bands = bandsOf(spreads, fighters.length > 2 ? MOST_PARTS : MOST_BARS);
  const labels = bands.map(({ label }) => label);
  if (fighters.length > 2) {
    const parts = [{ label: 'No damage', color: COLORS.neutral }, ...ramped(labels.slice(1))];
    const rows = shareRows(fighters, kind, bands);
    return [shareBars(name, { title, subtitle, axisTitle: `Share of ${noun}`, parts, rows })];
  }
  const series = colored(fighters.map(({ label }) => label)).map((one, at) => ({
    ...one,
    counts: sharesIn(spreads[at], bands),
  }));
  return [
    histogram(name, {
      title,
      subtitle,
      bins: labels,
      series,
      binTitle: 'Damage',
      shareTitle: `Share of ${noun}`,
    }),
  ];
}

function wonByRoundChart(summary: RunSummary, fighters: readonly Fighter[]): Chart[] {
  const spreads = fighters.map(({ wins }) => wins);
  if (!spreads.some(({ chances }) => chances.some(Boolean))) return [];
  const title = 'How soon has each won?';
  if (fighters.length > 2) {
    const bands = bandsOf(spreads, MOST_PARTS);
    return [
      shareBars('won-by-round', {
        title,
        subtitle: `Wins by the round in which they come. A part ends at the chance to have won by then.${scopeOf(summary)}`,
        axisTitle: 'Chance to have won',
        parts: ramped(bands.map(({ label }) => `Round ${label}`)),
        rows: shareRows(fighters, 'wins', bands),
      }),
    ];
  }
  // The band of the few longest duels would stretch the axis.
  const bands = bandsOf(spreads, MOST_POINTS).filter(({ isTail }) => !isTail);
  return [
    chanceLines('won-by-round', {
      title,
      subtitle: "Each line levels off at its fighter's win rate.",
      totals: bands.map(({ end }) => ({ total: end, label: String(end) })),
      series: colored(fighters.map(({ label }) => label)).map((one, at) => ({
        ...one,
        chances: bands.map(({ to }) => sumSimple(spreads[at].chances.slice(0, to))),
      })),
      totalTitle: 'Round',
      chanceTitle: 'Chance to have won',
    }),
  ];
}

function blowsTable(fighters: readonly Fighter[]): Table {
  const unlessNone = (amount: number): number | null => amount || null;
  return {
    ...tableOf('blows', 'What a blow does', fighters, [
      ['Fighter', 'text', ({ label }) => label],
      [
        'Per attack',
        'mean',
        ({ per_attack }) => meanOf(per_attack),
        { about: 'The mean damage of an attack, misses included.' },
      ],
      [
        'No damage',
        'rate',
        ({ per_attack }) => per_attack.chances[0] ?? null,
        { about: 'Attacks that miss, or hit and do no damage.' },
      ],
      [
        'Per hit',
        'mean',
        ({ per_hit }) => meanOf(per_hit),
        { about: 'The mean damage of a hit, after armor.' },
      ],
      [
        'Median hit',
        'count',
        ({ per_hit }) => quantileOf(per_hit, 0.5),
        { about: 'Half of its hits do this much or less.' },
      ],
      [
        '9 in 10 up to',
        'count',
        ({ per_hit }) => quantileOf(per_hit, 0.9),
        { about: 'Nine hits in ten do this much or less.' },
      ],
      [
        'Other blows',
        'mean',
        ({ otherPerDuel }) => unlessNone(otherPerDuel),
        { about: 'Blows in a duel that are no attack of its own, such as counters.' },
      ],
      ['Per other blow', 'mean', ({ other }) => meanOf(other), { about: 'The mean damage of those.' }],
      [
        'Half its wins by round',
        'count',
        ({ wins }) => quantileOf(wins, 0.5),
        { about: 'Half of its wins have come by the end of this round.' },
      ],
    ]),
    detail: fighters.length > FEW_FIGHTERS,
  };
}

/** The histograms whole, a row to each entry. */
function exportedTables(fighters: readonly Fighter[]): Table[] {
  const amounts = fighters.flatMap((fighter) =>
    Array.from({ length: Math.max(...KINDS.map((kind) => fighter[kind].chances.length)) }, (_, entry) => ({
      fighter,
      entry,
    })),
  );
  const rounds = fighters.flatMap((fighter) => fighter.wonByRound.map((_, entry) => ({ fighter, entry })));
  const chanceOf =
    (kind: keyof Damage) =>
    ({ fighter, entry }: (typeof amounts)[0]): number | null =>
      fighter[kind].chances.length > 0 ? (fighter[kind].chances[entry] ?? 0) : null;
  return [
    tableOf('damage', 'The chance of each damage', amounts, [
      ['Fighter', 'text', ({ fighter }) => fighter.label],
      ['From', 'count', ({ fighter, entry }) => fighter.per_hit.endOf(entry - 1) + 1],
      ['To', 'count', ({ fighter, entry }) => fighter.per_hit.endOf(entry)],
      ['Share of attacks', 'rate', chanceOf('per_attack')],
      ['Share of hits', 'rate', chanceOf('per_hit')],
      ['Share of other blows', 'rate', chanceOf('other')],
    ]),
    tableOf('won-by-round', 'The chance to have won by each round', rounds, [
      ['Fighter', 'text', ({ fighter }) => fighter.label],
      ['Round', 'count', ({ fighter, entry }) => fighter.wins.endOf(entry)],
      ['Has won', 'rate', ({ fighter, entry }) => fighter.wonByRound[entry]],
    ]),
  ].flatMap((table) => (table.rows.length > 0 ? { ...table, bulk: true } : []));
}

export function distributionsSection(
  summary: RunSummary,
  distributions: readonly Distribution[] = [],
): Section[] {
  if (distributions.length === 0) return [];
  const winRate = ({ wonByRound }: Fighter): number => wonByRound.at(-1) ?? 0;
  const fighters = distributions.map((one) => fighterOf(summary.label(one.name), one));
  if (summary.matchups.length > 1) fighters.sort((x, y) => winRate(y) - winRate(x));
  const hasDamage = distributions.some(({ damage }) => damage);
  return [
    {
      title: 'Damage and pace',
      view: 'damage',
      charts: [
        ...KINDS.flatMap((kind) => damageChart(summary, fighters, kind)),
        ...wonByRoundChart(summary, fighters),
      ],
      tables: [...(hasDamage ? [blowsTable(fighters)] : []), ...exportedTables(fighters)],
    },
  ];
}
