import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import papa from 'papaparse';
import { expect, test } from 'vitest';
import { wordsOf, YARDSTICKS } from '../../cli/pommel.fixture.ts';
import { ownFile } from '../../engine/files/package.ts';
import { scratch } from '../../engine/files/scratch.fixture.ts';
import { formatPath } from '../../engine/scenario/path.ts';
import { valueAt } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import { entryCells } from '../../engine/sheets/entry-cells.ts';
import { scaleAt } from '../../engine/studies/scale.ts';
import { compare, run, sweep, validate, weights } from '../../library/index.ts';
import { load } from '../../library/session.ts';
import { ODD_NAMES, roster } from '../../reports/scenarios.fixture.ts';
import { typed } from '../../reports/typed.ts';
import { entryGroups } from '../editor/entries.ts';
import { fieldsOf } from '../editor/fields.ts';
import { asJson, gameOf, playToEnd } from '../playing/game.fixture.ts';
import { MemoryJournal } from '../playing/memory-journal.ts';
import { asCells, asFlags, asYaml } from './copy-out.ts';
import { applyValid, withEdit } from './edits.ts';

/** What a reader might do to a field: step it, choose, tick, empty it, add to it or mistype it. */
function editOf(draft, { path, kind, options }, choice: number): string {
  const value = valueAt(resolve(draft), path);
  const set = (at, to) => `${formatPath(at)}=${to}`;
  const option = options?.[choice % options.length];
  if (kind === 'add-name') return set([...path, 'brawling'], 12);
  if (kind === 'add-item') return set(path, typed([...value, value[0]]));
  if (kind === 'remove-item' || choice % 7 === 0) return set(path, 'null');
  if (kind === 'choice') return set(path, typed(option));
  if (kind === 'choices') return set(path, typed([...new Set([...(value ?? []), option])]));
  if (path.at(-1) === 'skill') return set(path, 'spear');
  const stepped = scaleAt(draft.ruleset, path, value).after([1, -1, 2][choice % 3]);
  return set(path, choice % 11 === 0 ? 'oops' : typed(stepped ?? 1 + (choice % 9)));
}

const GESTURES = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.noBias(fc.nat(999)), fc.noBias(fc.nat(999))), {
  minLength: 2,
  maxLength: 6,
});

/** Makes the edits through the editor's own fields, on the entries that `isOpen` allows. */
function editBy({ base, ownEdits }, gestures, isOpen = ({ title }) => !title.startsWith('Other')) {
  let edits = ownEdits;
  for (const [entry, field, choice] of gestures) {
    const { draft } = applyValid(base, edits);
    const entries = entryGroups(draft)
      .filter(isOpen)
      .flatMap((group) => group.entries);
    // These could start the solver or a long run, which takes minutes.
    const all = fieldsOf(draft, entries[entry % entries.length].path).filter(
      ({ path }) => !['exact', 'precision', 'tactic', 'otherwise'].includes(path.at(-1)),
    );
    const stated = all.filter(({ path }) => valueAt(resolve(draft), path) !== undefined);
    const fields = choice % 4 === 0 || stated.length === 0 ? all : stated;
    // Without a count, a scenario plays 100,000 duels.
    const edit = fields.length > 0 ? editOf(draft, fields[field % fields.length], choice) : 'duels=null';
    if (edit !== 'duels=null') edits = withEdit(base, edits, edit);
  }
  return applyValid(base, edits);
}

const setsIn = (flags: string) => (flags ? wordsOf(flags).filter((word) => word !== '--set') : []);
const figuresOf = ({ matchups, distributions, ranking }) => asJson({ matchups, distributions, ranking });
const changesOf = ({ matchups, strengths, budget }) =>
  asJson({ touched: matchups.filter(({ touched }) => touched), strengths, budget });

function fileOf(text: string): string {
  return join(scratch({ 'scenario.yaml': text }), 'scenario.yaml');
}

const FENCER = `include: ${JSON.stringify(ownFile('scenarios/martial/fencer-and-knight.yaml'))}
duels: 130
fighters: { fencer: { extends: fencer, tactic: plain }, knight: { extends: knight, tactic: plain } }`;
const TAVERN = `ruleset: tavern
duels: 600
fighters:
  regular: { hp: 4, armor: 12, bonus: 5, damage: 1d4, ales: 0 }
  stranger: { extends: regular, hp: 5, tactic: random }
  cook: { hp: 4, armor: 10, bonus: 6, damage: 1d8, ales: 0, tactic: random }`;
const ROSTER = JSON.stringify(roster(['=1+1', 'a.b', ODD_NAMES[7], 'pike'], { duels: 700 }));
const PRECISE = JSON.stringify(roster(['axe', 'pike', 'club'], { duels: 2100, precision: '2.5%' }));

test.each([
  ['a duel with an included armory', FENCER, undefined],
  ['a roster with odd names', ROSTER, undefined],
  ['a roster played to a precision', PRECISE, undefined],
  ['a plain game', TAVERN, ownFile('examples/tavern.ts')],
])(
  "any edits of %s, as flags or as a scenario, give the commands the page's figures",
  async (_, text, ruleset) => {
    const file = fileOf(text);
    const options = { ruleset, workers: 1 };
    const published = await run(file, options);
    const resultFile = join(scratch({ 'result.json': JSON.stringify(published) }), 'result.json');
    const game = await gameOf(published, { ruleset });
    const journal = new MemoryJournal();
    let touched = 0;
    const holds = fc.asyncProperty(GESTURES, async (gestures) => {
      const { draft, valid } = editBy(game, gestures);
      fc.pre(valid.length > 0);
      const { result, comparison } = await playToEnd(game, draft, journal);
      const set = setsIn(asFlags(valid));
      expect(figuresOf(await run(file, { ...options, set }))).toEqual(figuresOf(result));
      expect(figuresOf(await run(fileOf(asYaml(draft)), options))).toEqual(figuresOf(result));
      expect(changesOf(await compare(resultFile, { ...options, set }))).toEqual(changesOf(comparison));
      touched += changesOf(comparison).touched.length;
    });
    await fc.assert(holds, {
      seed: 1,
      numRuns: ruleset ? 4 : Number(process.env.RUNS ?? 10),
      endOnFailure: true,
    });
    expect(touched).toBeGreaterThan(2);
  },
);

test.each([
  [FENCER, ['fighters.fencer.st=12', 'weapons.rapier.attacks.0.damage=thr+3 imp']],
  [FENCER, ['fighters.knight.weapon.weight=9', 'fighters.fencer.off_hand=none']],
  [ROSTER, ['fighters.soldier.wounds=9', 'fighters.pike.wounds=14']],
])(
  "the page of a comparison keeps its Before, and its flags hold the report's own change",
  async (text, set) => {
    const file = fileOf(text);
    const game = await gameOf(await compare(file, { set, workers: 1 }));
    expect(game.ownEdits).toHaveLength(2);
    const holds = fc.asyncProperty(GESTURES, async (gestures) => {
      const { draft, valid } = editBy(game, gestures);
      const shown = changesOf((await playToEnd(game, draft)).result);
      const flags = { set: setsIn(asFlags(valid)), workers: 1 };
      expect(changesOf(await compare(file, flags))).toEqual(shown);
      expect(
        changesOf(await compare(fileOf(asYaml(game.base)), fileOf(asYaml(draft)), { workers: 1 })),
      ).toEqual(shown);
    });
    await fc.assert(holds, { seed: 2, numRuns: Number(process.env.RUNS ?? 4), endOnFailure: true });
  },
);

test('an edit that gives side a an edge has a ranking played both ways', async () => {
  const [file, set] = [fileOf(ROSTER), ['arena.first=a']];
  const game = await gameOf(await run(file, { workers: 1 }));
  const { draft } = applyValid(game.base, set);
  expect(resolve(draft).matchups).toHaveLength(12);
  expect(figuresOf((await playToEnd(game, draft)).result)).toEqual(
    figuresOf(await run(file, { set, workers: 1 })),
  );
});

test.each([
  ['sweep', sweep, { vary: ['weapons.sword.damage=~1', 'rules.banned=[],[push]'] }, 'points'],
  ['weights', weights, { fighter: 'halberdier' }, 'weights'],
])('the page of %s follows an edit as the command does', async (_, study, own, key) => {
  const options = { ...own, duels: 300, workers: 1 };
  const game = await gameOf(await study(YARDSTICKS.skirmish, options));
  const set = ['fighters.swordsman.wounds=9'];
  const { result } = await playToEnd(game, applyValid(game.base, set).draft);
  expect(result[key]).toEqual(asJson(await study(YARDSTICKS.skirmish, { ...options, set }))[key]);
});

test('a run too large for its page to carry is ranked again from its outcomes', async () => {
  const [file, set] = [fileOf(ROSTER), ['weapons.pike.damage=3d6']];
  const game = await gameOf(await run(file, { workers: 1 }));
  Object.assign(game.study, { matchups: undefined });
  const { ranked } = await playToEnd(game, applyValid(game.base, set).draft);
  expect(ranked.ranking).toEqual(asJson((await run(file, { set, workers: 1 })).ranking));
});

const sheet = (name: string) => readFileSync(ownFile('scenarios/sheets', name), 'utf8');
const TRICKY = `name,skill,damage,reach,min_st,weight (kg),cost
Glaive,polearm,sw+3 cut,2,11†,4,100
,,thr+3 imp,,,,
Sword,broadsword,sw+1 cut / thr+2 imp,1,10,1.5,600
Club,broadsword,sw+1 cr,1,〃,1,10
Knife,knife,thr imp,C,,,30`;

test.each([
  ['martial', sheet('clean.csv')],
  ['martial', sheet('as-saved-by-excel.csv')],
  ['martial', sheet('japanese.tsv')],
  ['martial', TRICKY],
  ['skirmish', sheet('skirmish.csv')],
])('the cells that the page names give a %s sheet the edited weapons', async (ruleset, text) => {
  const scenario = { ruleset, weapons: 'w.csv', roster: { wielder: 'w' }, fighters: { w: {} } };
  const folder = scratch({ 'w.csv': text, 's.yaml': JSON.stringify(scenario) });
  const file = join(folder, 's.yaml');
  const { draft: loaded, sheets } = await load(file, {});
  const game = await gameOf(await validate(file), { cells: entryCells(loaded, sheets) });
  let written = 0;
  const holds = fc.asyncProperty(GESTURES, async (gestures) => {
    const { draft } = editBy(game, gestures.slice(0, 2), ({ title }) => title === 'Weapons');
    const changes = asCells(game.base, draft, game.published.cells);
    // For the others, the page says that the cell holds more, or that there is none.
    fc.pre(changes.every(({ isAlone }) => isAlone));
    const { data, meta } = papa.parse(text.replace(/^\ufeff/, ''), {
      delimiter: /[\t;]/.exec(text)?.[0] ?? ',',
    });
    for (const { cells, text: value } of changes)
      for (const cell of cells) data[Number(cell.slice(1)) - 1][cell.charCodeAt(0) - 65] = value;
    writeFileSync(join(folder, 'w.csv'), papa.unparse(data, { delimiter: meta.delimiter }));
    expect((await validate(file)).scenario.weapons).toEqual(resolve(draft).weapons);
    written += changes.length;
  });
  await fc.assert(holds, { seed: 3, numRuns: 10 * Number(process.env.RUNS ?? 3), endOnFailure: true });
  expect(written).toBeGreaterThan(10);
});
