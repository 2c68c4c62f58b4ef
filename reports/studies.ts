// The list of studies. The command line, the library and the page all read it: see docs/architecture.md.
import { type BuildChoices, studyBuild } from '../engine/studies/build.ts';
import { studyCoach } from '../engine/studies/coach.ts';
import { type PriceChoices, studyPrice } from '../engine/studies/price.ts';
import { type RobustChoices, studyRobust } from '../engine/studies/robust.ts';
import { studyRun } from '../engine/studies/run.ts';
import type { Focus } from '../engine/studies/seat.ts';
import { studySweep } from '../engine/studies/sweep.ts';
import { studyTune } from '../engine/studies/tune.ts';
import { axesOf, type Varied } from '../engine/studies/vary.ts';
import { studyWeights } from '../engine/studies/weights.ts';
import { studyWorth } from '../engine/studies/worth.ts';
import type { Report } from './report.ts';
import type { Flag, Study } from './study.ts';
import { typed } from './typed.ts';

/**
 * Type-checks an entry, and then erases `Report` from its type, so that the library's types do not import
 * Vega-Lite's.
 */
function study<Answer, Own = unknown>(entry: Study<Own, Answer, Report>): Study<Own, Answer> {
  return entry;
}

const FOCUS: readonly Flag[] = [
  { usage: '--matchup <x,y>', help: 'only this matchup' },
  { usage: '--fighter <name>', help: 'only this fighter' },
];

const varyFlag = (help: string): Flag => ({ usage: '--vary <path=range>', help, repeatable: true });

/** By command, in the order of the help. */
export const STUDIES = {
  run: study({
    question: 'Who beats whom, and how?',
    example: 'duel.yaml --precision 0.5%',
    plan: studyRun,
    takesConditions: true,
    presenter: async () => (await import('./presenters/run.ts')).presentRun,
    charts:
      /ranking|strength-and-cost|win-matrix|equilibrium|win-rates|wins-by|headline-rates|attack-fates|duel-length|winner-health|damage-per-(attack|hit)|other-damage|won-by-round|rule-use/,
    tables:
      /ranking|win-matrix|prices|cycles|matchups|endings|wins-by|side-by-side|averages|metrics|blows|damage|won-by-round|options|notable-duels/,
  }),
  replay: study({
    question: 'What happened in that duel, die by die?',
    example: 'duel.yaml --duel 42',
    flags: [
      { usage: '--duel <index>', help: 'which duel, counting from 0', default: '0' },
      { usage: '--matchup <x,y>', help: 'which matchup (default: the first)' },
      { usage: '--stream <name>', help: 'the dice stream to use, if an error message named one' },
    ],
    alwaysRolls: true,
    takesConditions: true,
    presenter: async () => (await import('./presenters/replay.ts')).presentReplay,
  }),
  compare: study({
    question:
      'What did my edit change? Give the edit with --set, an old file and a new one, or --old-ruleset.',
    example: 'duel.yaml --set fighters.swordsman.st=13',
    flags: [
      {
        usage: '--old-ruleset <file>',
        help: "your game's code before the change; --ruleset is then its code after",
      },
    ],
    takesConditions: true,
    presenter: async () => (await import('./presenters/compare.ts')).presentCompare,
    charts: /strength-change|win-rate-change|metric-change-\d+/,
    tables: /changes|strength-change|win-rate-change|(headline|metric)-change-\d+|every-change|one-version/,
  }),
  sweep: study({
    question: 'Where does it flip?',
    example: 'duel.yaml --vary fighters.swordsman.st=8..16',
    flags: [varyFlag('an axis: path=8..16, path=x,y,z or path=~2 (once or twice)')],
    plan: (draft, runner, options: Varied) => studySweep(draft, runner, axesOf(options)),
    takesConditions: true,
    presenter: async () => (await import('./presenters/sweep.ts')).presentSweep,
    charts: /sweep(-\d+)?|sweep-matchups/,
    tables: /sweep|sweep-points|crossovers/,
    // The values of a `steps` axis are steps from the scenario's own, which cannot be listed.
    optionsOf: ({ axes }) =>
      axes.some(({ kind }) => kind === 'steps')
        ? undefined
        : { vary: axes.map(({ path, values }) => `${path}=${typed(values).slice(1, -1)}`) },
    matchupsOf: ({ points }) => points.flatMap(({ matchups }) => matchups),
  }),
  weights: study({
    question: 'What is one point of each stat worth?',
    example: 'duel.yaml --fighter swordsman',
    flags: [
      { usage: '--fighter <name>', help: 'whose stats to step (default: the first fighter)' },
      { usage: '--matchup <x,y>', help: 'only this matchup (default: the mean over all of its own)' },
    ],
    plan: (draft, runner, focus: Focus) => studyWeights(draft, runner, focus),
    presenter: async () => (await import('./presenters/weights.ts')).presentWeights,
    charts: /weights|weights-per-cost/,
    tables: /weights|left-out/,
    optionsOf: ({ fighter, matchups }) => ({
      fighter,
      matchup: matchups?.length === 1 ? `${matchups[0].a},${matchups[0].b}` : undefined,
    }),
  }),
  tune: study({
    question: 'What is the smallest change that meets "expect", or else makes every matchup fair?',
    example: "roster.yaml --vary 'weapons.*.damage=~2'",
    flags: [varyFlag('what may change: path=8..16, path=x,y,z or path=~2 (repeatable)')],
    plan: (draft, runner, options: Varied) => studyTune(draft, runner, axesOf(options)),
    takesConditions: true,
    presenter: async () => (await import('./presenters/tune.ts')).presentTune,
    charts: /promises|strength/,
    tables: /changes|promises|strength/,
  }),
  coach: study({
    question: 'Is this the weapon, or how it was played?',
    example: 'duel.yaml --fighter swordsman',
    flags: FOCUS,
    plan: (draft, runner, focus: Focus) => studyCoach(draft, runner, focus),
    alwaysRolls: true,
    presenter: async () => (await import('./presenters/coach.ts')).presentCoach,
    charts: /gains|coached/,
    tables: /gains|decisions|coached|replies/,
    // Its own findings say how `best` was played.
    matchupsOf: () => [],
  }),
  worth: study({
    question: 'What is each rule worth to a fighter?',
    example: 'duel.yaml --fighter swordsman',
    flags: FOCUS,
    plan: (draft, runner, focus: Focus) => studyWorth(draft, runner, focus),
    presenter: async () => (await import('./presenters/worth.ts')).presentWorth,
    charts: /worth(-\d+)?/,
    tables: /worth|worth-by-rule/,
  }),
  price: study({
    question: 'What should each weapon of a roster cost, and what is each of its traits worth?',
    example: 'roster.yaml --export xlsx',
    flags: [
      {
        usage: '--anchor <name[=price]>',
        help: 'a price that you trust (repeatable; default: all)',
        repeatable: true,
      },
      {
        usage: '--panel <count>',
        help: 'how many foes all meet, or "all" (default: all of up to 60, or else 24)',
      },
    ],
    takesConditions: true,
    plan: (draft, runner, options: PriceChoices) => studyPrice(draft, runner, options),
    presenter: async () => (await import('./presenters/price.ts')).presentPrice,
    charts: /fair-prices|exchange-rates|formula-fit/,
    tables: /fair-prices|exchange-rates|priced-table(-\d+)?/,
    optionsOf: ({ tariff, panel }) => ({
      anchor: tariff.anchors.map(({ name, cost }) => `${name}=${cost}`),
      panel: panel?.length,
    }),
  }),
  robust: study({
    question: 'Does the ranking hold for other wielders, armor, fields, tactics and assumptions?',
    example: 'roster.yaml --vary fighters.soldier.armor=none,plate',
    flags: [
      varyFlag(
        "conditions to try: path=x,y,z or path=8..16 (repeatable; default: the scenario's or the game's)",
      ),
      { usage: '--foes <count>', help: 'how many foes each fighter meets: an even number, or all' },
    ],
    plan: (draft, runner, choices: RobustChoices) => studyRobust(draft, runner, choices),
    takesConditions: true,
    presenter: async () => (await import('./presenters/robust.ts')).presentRobust,
    charts: /strength-ranges|strength-by-condition/,
    tables: /strength-ranges|conditions|condition-values|reversals|strength-by-condition|left-out/,
    matchupsOf: ({ conditions }) => conditions.flatMap(({ matchups }) => matchups),
  }),
  build: study({
    question: 'What is the strongest fighter that this budget buys?',
    example:
      'duel.yaml --fighter swordsman --budget 100 --vary fighters.swordsman.st=9..14 --vary fighters.swordsman.dx=9..14',
    flags: [
      {
        usage: '--fighter <name>',
        help: "whom to build (default: the first fighter, or a roster's wielder)",
      },
      {
        usage: '--budget <amount>',
        help: 'what the whole fighter may cost: 100, points=100 or money=500 (one or both)',
        repeatable: true,
      },
      varyFlag('a stat or gear to choose: path=8..16, path=x,y,z or path=~2 (repeatable)'),
      { usage: '--against <x,y>', help: 'the foes (default: those of its matchups)', repeatable: true },
      {
        usage: '--step-cost <stat=price>',
        help: 'what one step of a stat costs, where the game does not say (repeatable)',
        repeatable: true,
      },
      { usage: '--tries <count>', help: 'the most matchups that the search plays (default: 240 to 300)' },
    ],
    plan: (draft, runner, options: BuildChoices) => studyBuild(draft, runner, options),
    presenter: async () => (await import('./presenters/build.ts')).presentBuild,
    charts: /builds|rivals/,
    tables: /builds|rivals|foes/,
    optionsOf: ({ fighter, budgets, foes, asked }) => ({
      fighter,
      budget: budgets.map(({ unit, limit }) => `${unit}=${limit}`),
      against: foes,
      vary: asked.vary,
      stepCost: asked.step_cost,
      tries: asked.tries,
    }),
  }),
  dice: study({
    question: 'What do these dice give?',
    example: '2d6 1d12 4d6kh3 "6d6>=5"',
    presenter: async () => (await import('./presenters/dice.ts')).presentDice,
    charts: /(chances|at-least)(-\d+)?/,
    tables: /totals|every-total|summary|contests/,
  }),
  check: study({
    question:
      'Is the balance still what we promised? Takes files or folders. Exits 0 (pass), 1 (fail) or 3 (inconclusive).',
    example: 'scenarios --junit balance.xml',
    flags: [
      { usage: '--update', help: 'accept the present balance: write each baseline' },
      { usage: '--require-baseline', help: 'refuse a scenario whose baseline is missing' },
      { usage: '--tolerance <rate>', help: 'how far a rate may drift (default: 1%)' },
      {
        usage: '--mean-tolerance <share>',
        help: 'how far a mean may drift, as a share of itself (default: 2%)',
      },
      {
        usage: '--error-budget <rate>',
        help: 'the chance of a false failure, and of a false pass (default: 1%)',
      },
      { usage: '--junit <file>', help: 'write a JUnit report' },
      { usage: '--markdown <file>', help: 'write a pull-request comment or job summary' },
    ],
    takesConditions: true,
    presenter: async () => (await import('./presenters/check.ts')).presentCheck,
    charts: /(promises|drift)(-\d+)?/,
    tables: /(promises|other-promises|drift|changes|unjudged|matchups)(-\d+)?/,
  }),
  validate: study({
    question: 'How was my scenario understood, and each row of its sheet? Plays nothing.',
    example: 'roster.yaml',
    takesConditions: true,
    presenter: async () => (await import('./presenters/validate.ts')).presentValidate,
    tables: /(columns|rows)(-\d+)?|weapons|fighters|settings|matchups/,
  }),
};

export type StudyName = keyof typeof STUDIES;

/** The options that a study takes besides those of all. */
export type OwnOptions<Name extends StudyName> = Parameters<NonNullable<(typeof STUDIES)[Name]['plan']>>[2];

/** The result of a study, or by default of any. Its `command` tells which. */
export type Result<Name extends StudyName = StudyName> = Parameters<
  Awaited<ReturnType<(typeof STUDIES)[Name]['presenter']>>
>[0];

export const COMMANDS = Object.keys(STUDIES) as readonly StudyName[];

/** An entry, for code that handles every study alike. */
export function studyNamed(name: StudyName): Study<unknown, Result> {
  return STUDIES[name] as Study<unknown, Result>;
}
