import { compile } from 'vega-lite';
import { expect, test } from 'vitest';
import { studyCompare } from '../../engine/studies/compare.ts';
import { studyRun } from '../../engine/studies/run.ts';
import { studySweep } from '../../engine/studies/sweep.ts';
import { edited, runnerFor, STARTER, toy, toyDraft } from '../../engine/studies/toy.fixture.ts';
import { studyWeights } from '../../engine/studies/weights.ts';
import { toSvg } from '../exports/svg.ts';
import { present } from '../present.ts';
import { checkResult } from '../read-result.ts';

const duel = toyDraft({ duels: 4000 });
const field = (costs = [10, 20, 30, 40, 12]) =>
  toyDraft({
    duels: 2000,
    arena: {},
    fighters: Object.fromEntries(
      ['constructor', 'a.b', '</script>', 'giant', 'steal'].map((name, at) => [
        name,
        { ...STARTER, hp: [8, 10, 12, 14, 24][at], cost: costs[at] },
      ]),
    ),
  });

const run = (draft) => studyRun(draft, runnerFor(toy));
const compare = (draft, ...sets) => studyCompare(draft, edited(draft, ...sets), runnerFor(toy));
const sweep = (draft, ...vary) => studySweep(draft, runnerFor(toy), vary);

const CASES: [string, () => Promise<any>, RegExp[]][] = [
  [
    'a ranking',
    () => run(field()),
    [
      /^steal is the strongest.* constructor is the weakest/,
      /Too strong for the price: steal \(/,
      /^3 of the 5 are never worth taking/,
      /taking only steal\.$/,
    ],
  ],
  [
    'a ranking on a log scale',
    () => run(field([1, 10, 100, 1000, 2])),
    [/Too strong for the price: steal \(/],
  ],
  [
    'a tie of long names',
    () => {
      const equals = ['a', 'b', 'c'].map((letter) => [letter.repeat(40), { ...STARTER, hp: 20 }]);
      return run(
        toyDraft({
          duels: 200,
          arena: {},
          fighters: { ...Object.fromEntries(equals), runt: { ...STARTER, hp: 2 } },
        }),
      );
    },
    [/against the field, with 2 others too close to call\. runt is the weakest/],
  ],
  [
    'a ranking of some pairs',
    () => run(edited(field(), 'matchups=[[giant, a.b], [giant, steal]]')),
    [/^Not every pair met/],
  ],
  [
    'a change that flips a duel',
    () => compare(duel, 'fighters.second.hp=30'),
    [/^starter now wins .* down from 7\d.*The lead changes hands/],
  ],
  [
    'a change within noise',
    () => compare(edited(duel, 'duels=40'), 'fighters.second.hp=13'),
    [/is within noise/],
  ],
  ['a change out of reach', () => compare(duel, 'fighters.second.cost=3'), [/affect none of the matchups/]],
  [
    'a change to a field',
    () => compare(field(), 'fighters.steal.hp=6'),
    [/^steal falls .* from rank 1 to 5/, /reaches 4 of 10 matchups/],
  ],
  [
    'a sweep of side b',
    () => sweep(duel, 'fighters.second.skill=10..16'),
    [/^Nothing flips: second is behind starter/],
  ],
  [
    'a sweep that flips',
    () => sweep(duel, 'fighters.second.damage=1d6..1d6+9:3'),
    [/^second overtakes starter .* even at a bonus of \+/],
  ],
  [
    'a sweep of choices',
    () => sweep(duel, 'arena.first=a,alternate'),
    [/^Nothing flips: starter is ahead of second/],
  ],
  ['a sweep of one value', () => sweep(duel, 'max_rounds=50'), [/^starter scores 7/]],
  ['a sweep out of reach', () => sweep(duel, 'fighters.second.cost=1..3'), [/affect none of the matchups/]],
  [
    'two axes',
    () => sweep(duel, 'fighters.starter.hp=4,12', 'fighters.second.hp=12,30'),
    [/ahead of second at 1 of 4 points/],
  ],
  [
    'a sweep in a field',
    () => sweep(field(), 'fighters.steal.hp=4..24:10'),
    [/^steal overtakes the field/, /in 4 of the 4 matchups/],
  ],
  [
    'a sweep of a whole field',
    () => sweep(field(), 'arena.first=a,alternate'),
    [/^steal is the strongest at every point/],
  ],
  [
    'weights',
    () => studyWeights(duel, runnerFor(toy), { fighter: 'second' }),
    [/^The step that matters most is defense from 9 to 10/, /As it is, second wins 2/],
  ],
];

test.each(CASES)('%s is told in sentences, and drawn without a warning', async (_, study, sentences) => {
  const { findings, sections } = await present(await checkResult(JSON.parse(JSON.stringify(await study()))));
  for (const sentence of sentences) expect(findings).toContainEqual(expect.stringMatching(sentence));
  const warnings: unknown[] = [];
  const logger: any = { level: () => 0, warn: (text) => warnings.push(text), info() {}, debug() {} };
  for (const { spec } of sections.flatMap(({ charts = [] }) => charts)) {
    compile(spec, { logger });
    expect(await toSvg(spec)).not.toMatch(/NaN|undefined/);
  }
  expect(warnings).toEqual([]);
});

test('each cell of the win matrix names its matchup', async () => {
  const result = await run(field());
  const { charts, tables }: any = (await present(result)).sections.find(
    ({ title }) => title === 'Win matrix',
  );
  const cells = charts[0].spec.data.values;
  expect(cells).toHaveLength(20);
  for (const { row, column, value } of cells) {
    const { a, b, sides } = result.matchups[tables[0].matrix[row][column]];
    const [own, foe] = [row, column].map((rank) => result.ranking!.fighters[rank].name);
    expect([a, b].sort()).toEqual([own, foe].sort());
    expect(value).toBeCloseTo(sides[a === own ? 'a' : 'b'].win_rate.value, 3);
  }
});
