import { SIDE_NAMES } from '../../../engine/duel/types.ts';
import type { GameVersion, Versions } from '../../../engine/studies/compare/versions.ts';
import type { CompareResult } from '../../../engine/studies/compare.ts';
import { formatRate, listed } from '../../format.ts';
import { type Labeler, pairLabel, sideLabels } from '../../names.ts';
import type { Section } from '../../report.ts';
import { tableOf } from '../../table-of.ts';
import { metricShifts } from './shifts.ts';

const WHEN = ['before', 'after'] as const;
const AGES = { before: 'old', after: 'new' } as const;
const MOST_IN_TERMINAL = 12;

export function versionLabel({ name, version, code }: GameVersion): string {
  return `${name} version ${version}${code ? ` (code ${code})` : ''}`;
}

function labelsOf(names: readonly string[], known: readonly { name: string; label: string }[]): string[] {
  return known.filter(({ name }) => names.includes(name)).map(({ label }) => label);
}

export function tellVersions({ versions, definitions }: CompareResult): string[] {
  if (!versions) return [];
  const isSame = versionLabel(versions.before) === versionLabel(versions.after);
  return [
    ...(isSame ? ['The old ruleset and the new one are the same code.'] : []),
    ...WHEN.flatMap((when) =>
      (['metrics', 'options'] as const).flatMap((list) => {
        const labels = labelsOf(versions[when][list], definitions[list]);
        return labels.length > 0
          ? [`Only the ${AGES[when]} version has these ${list}: ${listed(labels, 8)}.`]
          : [];
      }),
    ),
  ];
}

export function tellUnreproduced(
  { unreproduced, matchups, versions }: CompareResult,
  label: Labeler,
): string[] {
  const played = matchups.find(({ a, b }) => a === unreproduced?.a && b === unreproduced.b);
  if (!unreproduced || !played) return [];
  const [stored, now] = [unreproduced.wins, played.before.sides.a.win_rate.value].map((rate) =>
    formatRate(rate),
  );
  return [
    `The old file was played by other code than ${versions ? '--old-ruleset' : 'this'}: in ${pairLabel(label, played)} it has ${stored} wins, and its scenario now gives ${now}. That change is not in the figures here. To include it, give the code that played the old file with --old-ruleset.`,
  ];
}

function ownRows(result: CompareResult, versions: Versions, label: Labeler) {
  return result.matchups.flatMap((matchup) => {
    const [pair, names] = [pairLabel(label, matchup), sideLabels(label, matchup)];
    return WHEN.flatMap((when) => {
      const row = { pair, version: AGES[when] };
      const metrics = metricShifts(result, label, matchup)
        .filter(({ metric }) => versions[when].metrics.includes(metric.name))
        .map(({ metric, owner, ...shift }) => ({
          ...row,
          what: metric.label,
          owner,
          unit: metric.kind,
          amount: shift[when],
        }));
      const options = result.definitions.options
        .filter(({ name }) => versions[when].options.includes(name))
        .flatMap(({ name, label: what }) =>
          SIDE_NAMES.flatMap((side, at) => {
            const use = matchup[when].options?.[side][name];
            const figure = {
              unit: 'rate' as const,
              amount: use && use.open > 0 ? use.used / use.open : null,
            };
            return use ? [{ ...row, what: `${what}, chosen when open`, owner: names[at], ...figure }] : [];
          }),
        );
      return [...metrics, ...options];
    });
  });
}

/** The figures that have nothing in the other version to be compared with. */
export function versionsSections(result: CompareResult, label: Labeler): Section[] {
  const rows = result.versions ? ownRows(result, result.versions, label) : [];
  if (rows.length === 0) return [];
  const table = tableOf('one-version', 'What only one version has', rows, [
    ['Metric or option', 'text', ({ what }) => what],
    ['Version', 'text', ({ version }) => version],
    ['Matchup', 'text', ({ pair }) => pair],
    ['Of', 'text', ({ owner }) => owner],
    ['Value', 'mean', ({ unit, amount }) => ({ unit, amount })],
  ]);
  return [{ title: 'Only in one version', tables: [{ ...table, detail: rows.length > MOST_IN_TERMINAL }] }];
}
