import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { pommel, YARDSTICKS } from '../cli/pommel.fixture.ts';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { ODD_NAMES, roster } from '../reports/scenarios.fixture.ts';
import { inBrowser, openPage, reportOf } from './browser.fixture.ts';

const json = async (folder, ...args) => JSON.parse((await pommel([...args, '--json'], folder)).stdout);
const control = (page, path) => page.locator(`[name=${JSON.stringify(path)}]`);

/** Makes a change, and waits until it has been played out. */
async function settle(page, change) {
  await page.$eval('.outcome', (outcome) => outcome.removeAttribute('data-state'));
  await change();
  await page.waitForSelector('.outcome[data-state=done]');
}

/** Each metric's before, after and change, as the page holds them. */
const onPage = (page) =>
  page.$$eval('[data-metric]', (rows) =>
    Object.fromEntries(
      rows.map((row) => [
        row.dataset.metric,
        [...row.querySelectorAll('[data-estimate]')].map((cell) => JSON.parse(cell.dataset.estimate)),
      ]),
    ),
  );

/** The same of a matchup that `compare` gave. */
function compared(matchup) {
  // The page leaves out a game's only way to win, which repeats the win rate.
  const flat = ({ wins_by, ...side }) => {
    const ways = Object.entries(wins_by).map(([way, estimate]) => [`wins_by.${way}`, estimate]);
    return { ...side, ...(ways.length > 1 && Object.fromEntries(ways)) };
  };
  const groups = { '': (of) => of.metrics, 'a.': (of) => flat(of.sides.a), 'b.': (of) => flat(of.sides.b) };
  const entries = Object.entries(groups).flatMap(([prefix, group]) =>
    Object.keys(group(matchup)).map((name) => [
      prefix + name,
      [matchup.before, matchup.after, matchup].map((of) => group(of)[name]),
    ]),
  );
  return Object.fromEntries(entries);
}

async function copied(page, button) {
  await page.click(button);
  return page.textContent('.changes pre');
}

inBrowser('the workbench', () => {
  const toy = ['--duels=3001', `--ruleset=${ownFile('examples/toy-duel.ts')}`];
  test.each([
    [YARDSTICKS.skirmish, ['--duels=20001'], 'fighters.swordsman.weapon_skill', '5'],
    [YARDSTICKS.skirmish, ['--precision=0.4%'], 'weapons.halberd.damage', '2d6+1'],
    [YARDSTICKS.martial, ['--duels=20001'], 'weapons.spear.attacks.0.damage', 'thr+3 imp'],
    [ownFile('examples/toy-duel.yaml'), toy, 'fighters.second.hp', '15'],
    [ownFile('scenarios/d20/nick.yaml'), ['--duels=3001'], 'fighters.nick.potions', '1'],
  ])("gives exactly the command's numbers: %s %s %s", async (file, flags, path, value) => {
    const folder = await reportOf('run', file, ...flags);
    const page = await openPage(folder);
    await settle(page, () => control(page, path).fill(value));
    const { matchups } = await json(folder, 'compare', file, ...flags, `--set=${path}=${value}`);
    expect(matchups[0].sides.a.win_rate.value).not.toBe(0);
    expect(await onPage(page)).toEqual(compared(matchups[0]));
  });

  test("reaches a roster's copies, and copies changes out as flags and as YAML that play the same", async () => {
    const folder = await reportOf('run', roster(ODD_NAMES.slice(1, 4)));
    const page = await openPage(folder);
    for (const group of ['Weapons', 'Fighters'])
      await page.locator('.group > summary').getByText(group).click();
    for (const name of ['soldier', '=1+1'])
      await page.locator('.entry summary').getByText(name, { exact: true }).filter({ visible: true }).click();
    await settle(page, () => control(page, 'fighters.soldier.wounds').fill('20'));
    expect(await control(page, 'fighters.=1+1.wounds').inputValue()).toBe('20');
    // The published value, which is a change now that the wielder's is another.
    await settle(page, () => control(page, 'fighters.=1+1.wounds').fill('12'));
    await page.fill('.changes input', 'weapons.a.b.rules=[bash, shred]');
    await settle(page, () => page.press('.changes input', 'Enter'));

    const flags = [
      'fighters.soldier.wounds=20',
      'fighters.=1+1.wounds=12',
      'weapons.a.b.rules=[bash, shred]',
    ];
    expect(await copied(page, '#copy-flags')).toBe(`--set ${flags[0]} --set ${flags[1]} --set "${flags[2]}"`);
    const { matchups, strengths } = await json(
      folder,
      'compare',
      'result.json',
      ...flags.map((flag) => `--set=${flag}`),
    );
    expect(await onPage(page)).toEqual(compared(matchups[0]));
    expect(
      JSON.parse(await page.getAttribute('[data-strength="a.b"] [data-estimate]', 'data-estimate')),
    ).toEqual(strengths.find(({ name }) => name === 'a.b').change);
    expect(parse(await copied(page, '#copy-yaml'))).toEqual({
      weapons: { 'a.b': { rules: ['bash', 'shred'] } },
      fighters: { soldier: { wounds: 20 } },
      roster: { fighters: { '=1+1': { wounds: 12 } } },
    });

    await page.click('#reset');
    expect(await control(page, 'fighters.soldier.wounds').inputValue()).toBe('12');
    expect(await page.locator('[data-metric], .changes li').count()).toBe(0);
  });

  test.each([
    ['weapons.sword.damage', 'lots', /dice/],
    ['fighters.swordsman.wounds', '0', /^0 is too small/],
  ])('says beside %s why %s will not do, and plays on once it is mended', async (path, value, message) => {
    const page = await openPage(await reportOf('run', YARDSTICKS.skirmish, '--duels=500'));
    const problem = page.locator('.control', { has: control(page, path) }).locator('.problem');
    await control(page, path).fill(value);
    await expect.poll(() => problem.textContent(), { timeout: 30_000 }).toMatch(message);
    expect(await page.locator('[data-metric]').count()).toBe(0);
    await control(page, path).fill('');
    await settle(page, () => control(page, 'fighters.halberdier.wounds').fill('13'));
    expect(await problem.textContent()).toBe('');
  });

  test('says so when a change leaves something unused', async () => {
    const page = await openPage(await reportOf('run', YARDSTICKS.skirmish, '--duels=500'));
    await settle(page, () => control(page, 'weapons.sword.hands').fill('2'));
    expect(await page.textContent('.remarks')).toMatch(/^swordsman: its shield is not used/);
    await page.click('#reset');
    expect(await page.textContent('.remarks')).toBe('');
  });

  test('steps through the longest duel as the command replays it', async () => {
    const folder = await reportOf('run', YARDSTICKS.skirmish, '--duels=500');
    const { notable } = JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8')).matchups[0];
    const { events, view } = await json(folder, 'replay', 'result.json', `--duel=${notable.longest}`);
    const page = await openPage(folder);
    await page.getByRole('button', { name: 'Step through' }).first().click();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    expect(await page.textContent('.steps li:last-child')).toContain(events[3].text);
    await page.keyboard.press('End');
    expect(await page.locator('.health .number').allTextContents()).toEqual(
      view.figures.map(({ health, fullHealth }) => `${health} / ${fullHealth}`),
    );
    expect(await page.getAttribute('.scene svg', 'aria-label')).toBe(
      view.figures.map(({ name, x, y }) => `${name} at ${x}, ${y}`).join('; '),
    );
  });

  test('gives way to a note for a ruleset that needs Node', async () => {
    const folder = scratch();
    writeFileSync(
      join(folder, 'game.ts'),
      `import 'node:fs';\n${readFileSync(ownFile('examples/toy-duel.ts'), 'utf8')}`,
    );
    const { code, stderr } = await pommel(
      ['run', ownFile('examples/toy-duel.yaml'), '--duels=100', '--ruleset=./game.ts', '--out=.'],
      folder,
    );
    expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringMatching(/no workbench.*node:fs/) });
    expect(await (await openPage(folder)).textContent('#workbench')).toContain('does not run in a browser');
  });
});
