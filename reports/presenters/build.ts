import { valueAt } from '../../engine/scenario/places.ts';
import type { Build, BuildResult } from '../../engine/studies/build.ts';
import { intervalDots } from '../charts/interval-dots.ts';
import { counted, formatMargin, formatValue, shellWord, titled } from '../format.ts';
import { type Labeler, labeler } from '../names.ts';
import type { Highlight, Report, Section } from '../report.ts';
import { type ColumnOf, tableOf } from '../table-of.ts';
import { TERMS } from '../terms.ts';
import { typed } from '../typed.ts';
import { basisOf, EXACT_NOTE, ifSampled, intervalsOf } from './basis.ts';
import { buildFindings, isDominant, spellBuild, statOf } from './build/findings.ts';

/**
 * The best build as `--set` edits. For a roster's copy, removals are left out: `--set` cannot make them, and an
 * unused skill changes no duel.
 */
function editsOf({ builds: [best], draft, fighter }: BuildResult): string[] {
  const isCopy = draft?.roster !== undefined && valueAt(draft, ['fighters', fighter]) === undefined;
  return best.changes
    .filter(({ to }) => to !== null || !isCopy)
    .map(({ path, to }) => `${path}=${typed(to)}`);
}

/** Each build with its name, and last the fighter as it is written. */
function rowsOf({ builds, present }: BuildResult): (Build & { readonly name: string })[] {
  return [
    ...builds.map((build, at) => ({ ...build, name: `Build ${at + 1}` })),
    { ...present, name: 'As written' },
  ];
}

function buildsSection(result: BuildResult): Section {
  const rows = rowsOf(result);
  const written = new Map(
    result.builds.flatMap(({ changes }) => changes.map(({ path, from }) => [path, from])),
  );
  const paths = new Set([
    ...result.options.map(({ path }) => path).filter((path) => written.has(path)),
    ...written.keys(),
  ]);
  const valueIn = ({ changes }: Build, path: string): string => {
    const { to } = changes.find((change) => change.path === path) ?? { to: written.get(path) };
    return to === null ? '–' : formatValue(to);
  };
  const table = tableOf('builds', `The best builds that really differ, ${intervalsOf(result)}`, rows, [
    ['Build', 'text', ({ name }) => name],
    ['Strength', 'rate', ({ strength }) => strength, { about: TERMS.strength, barFrom: 0.5 }],
    ...result.budgets.map(
      ({ unit }, at): ColumnOf<Build> => [
        unit === 'points' ? 'Points' : 'Money',
        'count',
        ({ costs }) => costs[at],
      ],
    ),
    ...[...paths].map(
      (path): ColumnOf<Build> => [statOf(result, path), 'text', (build) => valueIn(build, path)],
    ),
  ]);
  const chart = intervalDots('builds', {
    title: 'Which build is strongest?',
    subtitle: `Wins plus half of the draws and timeouts, averaged over the foes, ${intervalsOf(result)}.`,
    rows: rows.map((row) => ({
      label: row.changes.length > 0 ? `${row.name}: ${spellBuild(result, row)}` : row.name,
      estimate: row.strength,
    })),
    unit: 'rate',
    axisTitle: 'Strength',
    reference: 0.5,
  });
  return { title: 'Builds', charts: [{ ...chart, exportOnly: true }], tables: [table] };
}

function rivalsSections(result: BuildResult): Section[] {
  const { rivals } = result;
  if (rivals.length === 0) return [];
  const chart = intervalDots('rivals', {
    title: 'Does the best build beat all others?',
    subtitle: 'Its score, face to face, against each of the next best that really differ.',
    rows: rivals.map((rival) => ({ label: spellBuild(result, rival), estimate: rival.score })),
    unit: 'rate',
    axisTitle: "The best build's score",
    reference: 0.5,
  });
  const table = tableOf('rivals', 'The best build against its rivals', rivals, [
    ['Rival', 'text', (rival) => spellBuild(result, rival)],
    ['Cost', 'count', ({ cost }) => cost],
    ["The best build's score", 'rate', ({ score }) => score, { about: TERMS.score }],
  ]);
  return [{ title: 'Face to face', charts: [chart], tables: [{ ...table, detail: true }] }];
}

function foesSections(result: BuildResult, label: Labeler): Section[] {
  if (result.foes.length < 2) return [];
  const table = tableOf('foes', "Each build's score against each foe", result.foes, [
    ['Foe', 'text', (foe) => label(foe)],
    ...rowsOf(result).map(({ name, scores }): ColumnOf<string> => [name, 'rate', (_, row) => scores[row]]),
  ]);
  return [{ title: 'Foe by foe', view: 'matchups', tables: [table], detail: true }];
}

export function presentBuild(result: BuildResult): Report {
  const { builds, scenario } = result;
  const label = labeler(result);
  const set = editsOf(result);
  const flags = {
    title: `The best build, as changes to ${label(result.fighter)}`,
    listing: set.map((edit) => `--set ${shellWord(edit)}`).join(' '),
  };
  const trial: Highlight = {
    topic: 'change',
    text: `To see how it fights, give ${label(result.fighter)} the best build.`,
    action: { kind: 'try', set },
  };
  const sure = scenario.exact
    ? EXACT_NOTE
    : `Each strength is known within ${formatMargin(builds.map(({ strength }) => strength))}, on dice that the search did not use.`;
  return {
    title: titled(scenario.title, `What is the best build of ${label(result.fighter)}?`),
    subtitle: `${basisOf(result)}, ${ifSampled(result, `${counted(result.duels, 'duel')} in `)}${counted(result.tried, 'build')}`,
    findings: buildFindings(result, label),
    highlights: [
      { topic: 'sure', text: sure },
      {
        topic: 'change',
        text: isDominant(result)
          ? 'Charge more for what the best build takes and its rivals do not, or weaken that.'
          : 'Nothing in the game: no build beats all others by a wide margin.',
      },
      ...(set.length > 0 ? [trial] : []),
    ],
    sections: [
      buildsSection(result),
      ...(set.length > 0 ? [flags] : []),
      ...rivalsSections(result),
      ...foesSections(result, label),
    ],
  };
}
