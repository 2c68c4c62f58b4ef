import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pommel, wordsOf, YARDSTICKS } from '../cli/pommel.fixture.ts';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { formatEstimate } from '../reports/format.ts';
import { present } from '../reports/present.ts';
import { numbered, ODD_NAMES, roster } from '../reports/scenarios.fixture.ts';
import {
  click,
  clickOn,
  downloads,
  inBrowsers,
  layoutFaults,
  openPage,
  PHONE,
  reportOf,
  seriousViolations,
  settled,
  textsOf,
  typeIn,
} from './browser.fixture.ts';

const resultIn = (folder) => JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8'));
const answers = new Map();
/** What a command gives. It is run once for all browsers. */
async function json(folder, ...args) {
  const key = JSON.stringify([folder, args]);
  if (!answers.has(key)) answers.set(key, await pommel([...args, '--json', '--workers=1'], folder));
  return JSON.parse(answers.get(key).stdout);
}
const field = (path) => `[name=${JSON.stringify(path)}]`;
const editsOn = (page) => textsOf(page, '.edit-list code');
const textOf = async (page, selector) => (await textsOf(page, selector)).join('\n');
const duel = () => reportOf('run', YARDSTICKS.skirmish, '--duels=2001');
const odd = () => reportOf('run', roster(ODD_NAMES, { title: '</title><b>x', duels: 128 }), '--export=svg');
const large = () => reportOf('run', roster([...numbered(21), 'Dagger', 'Ｓｗｏｒｄ'], { duels: 128 }));

async function edit(page, path, text) {
  await typeIn(page, field(path), text);
  await settled(page);
}

async function addByPath(page, text) {
  await typeIn(page, '.edit-list input', text);
  await settled(page);
}

inBrowsers('the report page', (browser) => {
  test("plays d20 as the command does, and offers no control for a key that a plain game's weapon replaces", async () => {
    const folder = await reportOf(
      'run',
      ownFile('scenarios/d20/nick.yaml'),
      '--duels=2000',
      '--set=fighters.fighter.hp=6',
    );
    const page = await openPage(folder, { hash: 'entry=fighters.nick' });
    await edit(page, 'fighters.nick.hp', '9');
    const [{ sides }] = (await json(folder, 'run', 'result.json', '--set=fighters.nick.hp=9')).matchups;
    expect(await textOf(page, '.edit-status p')).toContain(`${(100 * sides.a.win_rate.value).toFixed(1)}%`);

    const flags = [
      `--ruleset=${ownFile('examples/tavern.ts')}`,
      '--set=fighters.regular.weapon={ damage: 1d4 }',
      '--set=fighters.regular.hp=4',
      '--set=fighters.stranger.hp=4',
    ];
    const armed = await openPage(
      await reportOf('run', ownFile('examples/tavern.yaml'), '--duels=100', ...flags),
      { hash: 'entry=fighters.regular' },
    );
    const counts = ['hp', 'damage'].map((key) => armed.$$(field(`fighters.regular.${key}`)));
    expect((await Promise.all(counts)).map(({ length }) => length)).toEqual([1, 0]);
  });

  test('answers on its first screen, and is under 2.5 MB', async () => {
    const folder = await reportOf(
      'run',
      YARDSTICKS.skirmish,
      '--duels=2000',
      '--set=fighters.swordsman.wounds=7',
    );
    const page = await openPage(folder);
    expect(await textOf(page, '.headline')).toBe((await present(resultIn(folder))).findings[0]);
    expect(await textsOf(page, '.highlights h3')).toEqual([
      'How sure is it?',
      'How are duels won?',
      'What to change',
    ]);
    expect(
      await page.$eval('[data-name=win-rates]', (chart) => chart.getBoundingClientRect().bottom),
    ).toBeLessThan(768);
    expect(statSync(join(folder, 'report.html')).size).toBeLessThan(2_500_000);

    await click(page, '.steps button', 'Try fighters.swordsman.weapon_skill');
    expect(await textOf(page, '.edit-status p')).toMatch(/^swordsman now wins .* up from/);
  });

  test("follows an edit with the commands' own figures, in its findings, charts and copied forms", async () => {
    const folder = await reportOf('run', YARDSTICKS.martial, '--duels=1201');
    const page = await openPage(folder, { hash: 'entry=fighters.swordsman' });
    await edit(page, 'fighters.swordsman.st', '１４');
    await page.select('#entry', 'weapons.spear');
    await edit(page, 'weapons.spear.attacks.0.damage', 'thr+3 imp');
    await edit(page, 'weapons.spear.attacks.0.reach', '');
    const [headline, change] = [await textOf(page, '.headline'), await textOf(page, '.edit-status p')];
    const bars = await page.$$eval('[data-name=win-rates] .mark-rect path', (all) =>
      all.map((bar) => bar.__data__.datum.value),
    );

    await click(page, 'nav a', 'Keep edits');
    const [, ...command] = wordsOf(await page.$eval('#flags', (flags) => flags.parentElement.textContent));
    expect(command).toContain('weapons.spear.attacks.0.reach=null');
    expect((await present(await json(folder, ...command))).findings[0]).toBe(change);
    await click(page, 'button', 'Download edited.yaml');
    const file = join(downloads.folder, 'edited.yaml');
    await expect.poll(() => existsSync(file) && statSync(file).size, { timeout: 60_000 }).toBeGreaterThan(0);
    const result = await json(folder, 'run', file);
    expect((await present(result)).findings[0]).toBe(headline);
    expect([bars[0], bars.at(-1)]).toEqual(
      Object.values(result.matchups[0].sides).map(({ win_rate }) => win_rate.value),
    );
  });

  test('keeps its edits through a reload and Back, and Back undoes a reset', async () => {
    const page = await openPage(await duel(), { hash: 'entry=fighters.swordsman' });
    await click(page, 'nav a', 'Method');
    await edit(page, 'fighters.swordsman.wounds', '15');
    await page.reload();
    await settled(page);
    await page.evaluate(() => history.back());
    await page.waitForSelector('main[data-view=answer]');
    expect(await editsOn(page)).toEqual(['fighters.swordsman.wounds=15']);
    await click(page, 'button', 'Reset');
    expect(await editsOn(page)).toEqual([]);
    await page.evaluate(() => history.back());
    await page.waitForSelector('.edit-status[data-status=done]');
    expect(await page.$eval(field('fighters.swordsman.wounds'), ({ value }) => value)).toBe('15');
  });

  test('loses no edit to another, and shows the notices that the command prints', async () => {
    const page = await openPage(await duel(), { hash: 'entry=rules' });
    await addByPath(page, 'rules.banned=[push]');
    await click(page, '[data-name="rules.banned"] label', 'step');
    await page.select('#entry', 'weapons.sword');
    await edit(page, 'weapons.sword.damage', 'lots');
    await edit(page, 'weapons.sword.hands', '2');
    expect(await editsOn(page)).toEqual([
      'rules.banned=[push, step]',
      'weapons.sword.damage=lots',
      'weapons.sword.hands=2',
    ]);
    expect(await textOf(page, '.control .problem')).toMatch(/dice/);
    expect(await textOf(page, '.edit-status p')).toMatch(/^1 edit left out as not valid\. swordsman/);
    expect(await textOf(page, '.notice')).toMatch(/^swordsman: its shield is not used/);
  });

  test.runIf(browser === 'chromium')("of a comparison goes on from the report's Before", async () => {
    const own = 'fighters.swordsman.wounds=15';
    const page = await openPage(
      await reportOf('compare', YARDSTICKS.skirmish, '--duels=500', `--set=${own}`),
    );
    await edit(page, 'fighters.swordsman.move', '5');
    const both = await json(
      '.',
      'compare',
      YARDSTICKS.skirmish,
      '--duels=500',
      `--set=${own}`,
      '--set=fighters.swordsman.move=5',
    );
    expect(await textOf(page, '.headline')).toBe((await present(both)).findings[0]);
    await click(page, 'nav a', 'Keep edits');
    expect(await textOf(page, '#flags')).toBe(`--set ${own} --set fighters.swordsman.move=5`);
  });

  test.runIf(browser === 'chromium')('names the cell of a sheet, and adds a skill', async () => {
    const folder = await reportOf(
      'run',
      ownFile('scenarios/sheets/martial.yaml'),
      '--duels=2',
      '--set=fighters.soldier.tactic=plain',
    );
    const page = await openPage(folder, { hash: 'entry=weapons.Cudgel' });
    await edit(page, 'weapons.Cudgel.cost', '25');
    await page.select('#entry', 'fighters.soldier');
    await typeIn(page, 'form[data-name="fighters.soldier.skills"] input', 'judo', 'Tab');
    await page.keyboard.type('12');
    await page.keyboard.press('Enter');
    await page.waitForSelector(field('fighters.soldier.skills.judo'));
    await click(page, 'nav a', 'Keep edits');
    expect(await textsOf(page, '#cells td')).toEqual([
      'Cudgel',
      'cost',
      expect.stringMatching(/^[A-Z]\d+$/),
      '25',
    ]);
  });

  test('opens a matchup from its cell and from a filtered table, and Back leaves it', async () => {
    const folder = await large();
    const { matchups, ranking } = resultIn(folder);
    const page = await openPage(folder, { hash: 'view=matchups' });
    await page.$eval('.matrix .scroll', (box) => box.scrollTo(9999, 9999));
    const offsets = await page.$eval('.matrix .scroll', (box) => {
      const [own, head, name] = [box, box.querySelector('thead th'), box.querySelector('tbody th')].map(
        (one) => one.getBoundingClientRect(),
      );
      return [head.top - own.top, name.left - own.left].map((offset) => Math.abs(offset) < 4);
    });
    expect(offsets).toEqual([true, true]);
    await click(page, '[data-cell="22 21"]');
    expect(
      (await page.$$eval('.picker option:checked', (all) => all.map(({ text }) => text))).sort(),
    ).toEqual(
      ranking.fighters
        .slice(21)
        .map(({ name }) => name)
        .sort(),
    );
    await page.evaluate(() => history.back());
    await typeIn(page, '[data-name=matchups] .filter', 'dagger vs sword');
    await click(page, '[data-name=matchups] a', 'Open');
    await page.evaluate(() => history.back());
    await page.waitForSelector('[data-name=matchups] .row-count');
    expect(await textOf(page, '[data-name=matchups] .row-count')).toMatch(/^[12] rows?$/);
    await click(page, '[data-name=matchups] a', 'Open');
    await click(page, 'summary', 'Every metric');
    expect(await textsOf(page, '[data-name=side-by-side] tbody tr:first-child td.number')).toEqual(
      Object.values(matchups.at(-1).sides).map(({ win_rate }) => formatEstimate(win_rate, 'rate')),
    );
    await addByPath(page, 'weapons.Dagger.damage=9d6');
    const after = await json(folder, 'run', 'result.json', '--set=weapons.Dagger.damage=9d6');
    expect(await textOf(page, '.headline')).toContain(
      formatEstimate(after.matchups.at(-1).sides.a.win_rate, 'rate'),
    );
  });

  test('steps through a duel as the command replays it, and keeps its place after an edit', async () => {
    const folder = await duel();
    const { longest } = resultIn(folder).matchups[0].notable;
    const logOf = async (...flags) =>
      (await json(folder, 'replay', 'result.json', `--duel=${longest}`, ...flags)).events;
    const events = await logOf();
    const page = await openPage(folder, { hash: 'view=replay&entry=fighters.swordsman' });
    const shown = () =>
      page.$$eval('.log li > :nth-child(2)', (all) => all.map(({ firstChild }) => firstChild.textContent));
    await click(page, '[data-name=notable-duels] a', 'Replay');
    expect(await shown()).toEqual(events.map(({ text }) => text));

    const step = events.findIndex(({ round }) => round === 3) + 1;
    await page.select('[aria-label="Jump to a round"]', String(step - 1));
    await page.focus('.log');
    await page.keyboard.press('ArrowRight');
    await settled(page);
    expect(await textOf(page, '.log [aria-current]')).toContain(events[step].text);
    expect(await textOf(page, '.health [aria-current] .name')).toContain(
      { a: 'swordsman', b: 'halberdier' }[events[step].side],
    );
    await page.hover('.log [aria-current] .rule .term');
    expect((await textOf(page, '#tip')).length).toBeGreaterThan(20);

    await edit(page, 'fighters.swordsman.wounds', '30');
    expect(await shown()).toEqual(
      (await logOf('--set=fighters.swordsman.wounds=30')).map(({ text }) => text),
    );
    expect(await textOf(page, '.place')).toMatch(`Step ${step + 1} of`);
    await typeIn(page, '#duel', 'x', '');
    await settled(page);
    expect(await shown()).toEqual([]);
  });

  test('can stop a long play, and then shows no figure as final', async () => {
    const page = await openPage(await duel(), {
      hash: 'set=duels%3D2000000000&set=rules.actions%3D3',
      isSettled: false,
    });
    await page.waitForFunction(() =>
      document.querySelector('.edit-status p')?.textContent.startsWith('So far'),
    );
    await click(page, '.edit-status button', 'Stop');
    expect(await textOf(page, '.edit-status p')).toMatch(/^Stopped early/);
    await clickOn(page, await page.$('.edit-status button'));
    await page.waitForSelector('.edit-status progress');
    await click(page, 'button', 'Take back duels');
    expect(await textOf(page, 'header .note')).toContain('2,001 duels');
  });

  test('keeps odd and long names as text, on a phone and in the dark', async () => {
    const page = await openPage(await odd(), { viewport: PHONE });
    expect(await page.title()).toBe('</title><b>x');
    expect((await textsOf(page, '[data-name=ranking] tbody td:first-child')).sort()).toEqual(
      ODD_NAMES.toSorted(),
    );
    await click(page, 'nav a', 'How they fight');
    await click(page, 'header button', 'Dark');
    expect(await page.$eval('.role-legend-label text', (text) => getComputedStyle(text).fill)).toBe(
      'rgb(230, 234, 239)',
    );
    for (const tab of ['How they fight', 'Answer', 'Matchups', 'Prices', 'Replay']) {
      await click(page, 'nav a', tab);
      const violations = browser === 'chromium' ? await seriousViolations(page) : [];
      expect([...(await textsOf(page, 'b')), ...(await layoutFaults(page)), ...violations]).toEqual([]);
    }
  });

  test('lays out every view, with its charts, when it is printed', async () => {
    const folder = await large();
    const page = await openPage(folder);
    await page.waitForSelector('#printout[data-ready]');
    const printed = await page.evaluate(() => {
      // A browser prints as soon as this event's handlers return.
      dispatchEvent(new Event('beforeprint'));
      const count = (selector) => document.querySelectorAll(`#printout ${selector}`).length;
      return [count('.bar'), count('[data-cell]'), count('figure:has(svg.marks)')];
    });
    // The ranking and the matrix are printed as tables.
    const charts = readdirSync(folder).filter((name) => name.endsWith('.vl.json')).length - 2;
    expect(printed).toEqual([23, 23 * 22, charts]);
  });

  test.runIf(browser === 'chromium')('reads without scripts', async () => {
    const page = await openPage(await duel());
    await page.setJavaScriptEnabled(false);
    await page.reload();
    expect(await page.$eval('main', (main) => main.checkVisibility() && main.textContent)).toMatch(
      /swordsman .*halberdier[\s\S]*Wins and headline rates[\s\S]*seed 1/,
    );
  });

  test.runIf(browser === 'chromium')('has SVG exports that are well formed and unclipped', async () => {
    const folder = await odd();
    const svgs = readdirSync(folder).flatMap((name) =>
      name.endsWith('.svg') ? readFileSync(join(folder, name), 'utf8') : [],
    );
    const page = await openPage(folder);
    await page.evaluate((texts) => {
      document.body.replaceChildren(
        ...texts.map((text) => new DOMParser().parseFromString(text, 'image/svg+xml').documentElement),
      );
    }, svgs);
    expect([
      (await page.$$('svg.marks')).length,
      await textsOf(page, 'parsererror'),
      await layoutFaults(page),
    ]).toEqual([svgs.length, [], []]);
  });

  test.runIf(browser === 'chromium')('says why it has no editor for a ruleset that needs Node', async () => {
    const folder = scratch();
    writeFileSync(
      join(folder, 'game.ts'),
      `import 'node:fs';\n${readFileSync(ownFile('examples/toy-duel.ts'), 'utf8')}`,
    );
    const { code, stderr } = await pommel(
      ['run', ownFile('examples/toy-duel.yaml'), '--duels=100', '--ruleset=./game.ts', '--out=.'],
      folder,
    );
    expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringMatching(/no editor.*node:fs/) });
    expect(await textOf(await openPage(folder), 'main')).toContain('does not run in a browser');
  });

  test.runIf(browser === 'chromium')(
    'says which of two versions it plays, and tells two ways apart',
    async () => {
      const code = readFileSync(ownFile('examples/toy-duel.ts'), 'utf8');
      const fighter = { skill: 12, defense: 9 };
      const scenario = {
        ruleset: 'toy',
        arena: { first: 'a' },
        fighters: { x: fighter, y: fighter, z: fighter },
      };
      const folder = scratch({
        'old.ts': code,
        'new.ts': code.replace('<= me', '< me'),
        'duel.yaml': JSON.stringify(scenario),
      });
      const flags = ['--old-ruleset=old.ts', '--ruleset=new.ts', '--duels=100', '--workers=1', '--out=.'];
      await pommel(['compare', 'duel.yaml', ...flags], folder);
      const page = await openPage(folder, { hash: 'view=replay' });
      expect(await textOf(page, '.notice')).toContain('play the new version alone');
      expect(await textsOf(page, '[aria-label=Opponent] option')).toEqual([
        'y (side b)',
        'z (side b)',
        'y (side a)',
        'z (side a)',
      ]);
      await pommel(['report', '.', '--ruleset=old.ts', '--out=again'], folder);
      expect(await textOf(await openPage(join(folder, 'again')), '.notice')).toContain(
        'play the old version alone',
      );
    },
  );
});
