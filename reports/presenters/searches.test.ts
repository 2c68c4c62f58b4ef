import { compile } from 'vega-lite';
import { expect, test } from 'vitest';
import { applyEdits, parseEdit } from '../../engine/scenario/edit.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import { setupOf } from '../../engine/scenario/setup.ts';
import { studyTune } from '../../engine/studies/tune.ts';
import { chance, wager, wagerDraft, wagerRunner } from '../../engine/studies/wager.fixture.ts';
import { studyWorth } from '../../engine/studies/worth.ts';
import { present } from '../present.ts';

/** Presents what a result's file would hold, and compiles each chart. */
async function report(study, scenario, ...rest) {
  const result = await study(wagerDraft(`duels: 20000\n${scenario}`), wagerRunner(), ...rest);
  const shown = await present(JSON.parse(JSON.stringify(result)));
  const warnings = [];
  const logger = {
    level: () => logger,
    warn: (text) => warnings.push(text),
    info() {},
    debug() {},
    error() {},
  };
  const charts = shown.sections.flatMap(({ charts = [] }) => charts);
  for (const { spec } of charts) compile(spec, { logger });
  expect(warnings).toEqual([]);
  return { ...shown, text: shown.findings.join('\n'), charts: charts.map(({ name }) => name) };
}

const exact = (draft) => chance(setupOf(wager, resolve(draft), resolve(draft).matchups[0]));
const ROSTER = `
weapons: { a: { bonus: 0 }, b: { bonus: 0 }, c: { bonus: 1 }, d: { bonus: 1 }, e: { bonus: 4 } }
fighters: { hero: { tricks: [lunge, bow], tactic: { drill: 3 } } }
roster: { wielder: hero }`;

test('worth names the rules that decide fights and those hardly worth using', async () => {
  const duel = await report(
    studyWorth,
    'fighters: { x: { tricks: [lunge, flourish, bow, stumble, breathe] }, y: {} }',
  );
  expect(duel.text).toMatch(
    /^lunge matters most: without it, x loses 1[12].*\n.*decide fights.*: lunge \(x \+1[12].*\nBetter banned.*: stumble.*\nHardly worth.*: flourish.*\n.*never chosen.*: bow/,
  );
  const slight = await report(studyWorth, 'fighters: { x: { tricks: [flourish, jab, dither] }, y: {} }');
  expect(slight.text).toMatch(
    /^The largest effect is a ban that helps: without dither, x gains [45].*\nNot misused/,
  );
  const roster = await report(studyWorth, ROSTER);
  expect(roster.text).toMatch(/lunge \(5 of 5 fighters\)/);
  expect([duel.charts, roster.charts]).toEqual([['worth-1'], ['worth']]);
});

test('the flags that tune prints make the change', async () => {
  const scenario = 'fighters: { x: { power: 16 }, y: {} }';
  const { sections, text } = await report(studyTune, scenario, ['fighters.x.power=~9']);
  const draft = wagerDraft(scenario);
  const flag = sections.find(({ listing }) => listing).listing.replace('--set ', '');
  expect(exact(applyEdits(draft, [parseEdit(flag, draft)]))).toBe(0.53);
  expect(text).toMatch(/from 16 to 11 .* 5 steps, and no fewer will do/);
});

test('tune says when no value is fair, and how far a roster’s spread falls', async () => {
  const gap = await report(studyTune, 'fighters: { x: {}, y: {} }\nexpect: [{ between: [51%, 52%] }]', [
    'fighters.x.power=~2',
  ]);
  expect(gap.text).toMatch(
    /No legal value.*\n.*51% to 52%, and misses that by [01]\.\d points.\nThe nearest below .* no change.\nThe nearest above .*power = 11/,
  );
  expect(gap.text).toContain('Tried 5 settings, with fighters.x.power from 8 to 12.');
  const roster = await report(studyTune, ROSTER, ['weapons.e.bonus=~2']);
  expect(roster.text).toMatch(
    /spread of strength against the field goes from 2[23]\.\d points .* to 1[01]\.\d points/,
  );
  expect(roster.charts).toEqual(['strength', 'promises']);
});
