// Works every control of every kind of page with real pointer and key events, and fails on one that does nothing.
import { expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { ODD_NAMES, roster, toCoach } from '../reports/scenarios.fixture.ts';
import { COMMANDS } from '../reports/studies.ts';
import {
  click,
  clickOn,
  inBrowsers,
  LAPTOP,
  layoutFaults,
  openPage,
  PHONE,
  reportOf,
  seriousViolations,
  settled,
  textsOf,
} from './browser.fixture.ts';

const names = [ODD_NAMES[7], ODD_NAMES[0], 'constructor'];
const ROSTER = roster(names, { duels: 128, expect: { between: [0.01, 0.99] } });
const wounds = `fighters.${names[0]}.wounds`;
const DUEL = {
  ruleset: 'martial',
  include: 'martial',
  duels: 128,
  fighters: {
    guard: { st: 13, skills: { broadsword: 15 }, weapon: 'broadsword', tactic: 'plain' },
    thief: { skills: { knife: 11 }, weapon: 'large_knife', tactic: 'plain' },
  },
};
const TEAMS = { ...ROSTER, expect: undefined, matchups: [[names[0], [names[2], names[2]]]] };
const BRAWLER = { hp: 4, armor: 10, bonus: 2, damage: '1d4', ales: 0 };
const TAVERN = { ruleset: 'tavern', fighters: { ann: BRAWLER, bo: { ...BRAWLER, hp: 8 } } };

const PAGES = {
  'a duel': ['run', DUEL],
  'a roster': ['run', roster([...names, 'axe', 'pike'], { duels: 128 })],
  teams: ['run', TEAMS],
  'an exact plain game': ['run', TAVERN, '--exact', `--ruleset=${ownFile('examples/tavern.ts')}`],
  replay: ['replay', ROSTER, '--duel=3'],
  compare: ['compare', ROSTER, `--set=${wounds}=20`],
  sweep: ['sweep', ROSTER, `--vary=${wounds}=6,12,24`],
  'a sweep of two axes': ['sweep', ROSTER, `--vary=${wounds}=6,24`, '--vary=rules.check=2d6,3d6'],
  weights: ['weights', ROSTER, `--fighter=${names[0]}`],
  tune: [
    'tune',
    { ...ROSTER, expect: { matchup: [names[0], names[1]], between: [0.7, 0.99] } },
    `--vary=${wounds}=12,40`,
  ],
  coach: ['coach', toCoach(ROSTER), `--fighter=${names[0]}`],
  worth: ['worth', ROSTER],
  build: [
    'build',
    ROSTER,
    `--fighter=${names[0]}`,
    '--budget=1000',
    `--vary=${wounds}=~1`,
    '--step-cost=wounds=1',
  ],
  robust: ['robust', ROSTER, `--vary=${wounds}=6,24`],
  price: ['price', ROSTER],
  validate: ['validate', ROSTER],
  check: ['check', ROSTER],
  dice: ['dice', '2d6ro<=2+1d8!', '2*(1d8+3)', '4dF'],
};

test('every command with a result is tried below', () => {
  expect(new Set(Object.values(PAGES).map(([command]) => command))).toEqual(new Set(COMMANDS));
});

const CONTROLS = 'a, button, summary, select, input, textarea, [data-cell], .log li';

/**
 * The next control that is not yet tried. The page draws many of one kind, such as a table's headings or a list's
 * boxes, from one piece of code, so a kind counts once in each place. Only a table's fold and its links are its own.
 */
function nextControl(page, within: string, tried: Set<string>) {
  return page.evaluateHandle(
    (within, selector, tried) => {
      const kindOf = (control) => {
        const place = control.closest(
          '.table, .matrix, .control, form, .log, .steps, .edit-list, section, aside, header',
        );
        const isOneOfMany = control.matches('td *, th *, td, li, li *, .about, .term, summary, .control *');
        const name = isOneOfMany ? '' : (control.ariaLabel ?? control.textContent).slice(0, 12);
        const sign = control.matches('.control .icon') ? control.textContent : '';
        const isOfAnyTable = place?.matches('.table') && !control.matches('a, summary');
        return [
          place?.classList[0] ?? place?.tagName,
          isOfAnyTable ? '' : place?.dataset.name,
          control.tagName,
          control.type,
          control.classList[0]?.replace(/^(wins|loses).*/, ''),
          name,
          sign,
        ].join();
      };
      const control = [...document.querySelector(within).querySelectorAll(selector)].find(
        (one) =>
          one.checkVisibility() &&
          !one.matches('[aria-disabled=true], [aria-current], nav a, [type=submit]') &&
          !tried.includes(kindOf(one)),
      );
      return control && Object.assign(control, { kind: kindOf(control) });
    },
    within,
    CONTROLS,
    [...tried],
  );
}

const snapshot = (page) =>
  page.evaluate(() => {
    const tip = document.querySelector('#tip:not([hidden])')?.textContent;
    return JSON.stringify([location.hash, tip, document.querySelector('#app').innerHTML]);
  });

async function work(page, control) {
  const { tag, type, isInForm, isLast, value } = await control.evaluate((one) => ({
    tag: one.tagName,
    type: one.type,
    isInForm: Boolean(one.form),
    isLast: one.selectedIndex === one.options?.length - 1,
    value: one.value,
  }));
  if (tag === 'SELECT' || type === 'range') {
    await control.focus();
    return page.keyboard.press(type === 'range' ? 'End' : isLast ? 'ArrowUp' : 'ArrowDown');
  }
  await clickOn(page, control);
  if (tag !== 'TEXTAREA' && type !== 'text' && type !== 'search') return;
  if (isInForm) {
    for (const box of await (await control.getProperty('form')).$$('input')) await box.type('9');
    return clickOn(page, await (await control.getProperty('form')).$('button'));
  }
  await page.keyboard.press('End');
  await page.keyboard.type(value === '' ? '2' : '1');
  await page.keyboard.press('Enter');
}

/** Works each control in turn. After each, it puts the page's address back, so that the others are still there. */
async function workAll(page, within: string, tried: Set<string>) {
  const hash = await page.evaluate(() => location.hash);
  for (;;) {
    const control = (await nextControl(page, within, tried)).asElement();
    if (!control) return;
    const kind = await control.evaluate((one) => one.kind);
    tried.add(kind);
    await page.mouse.move(0, 0);
    await page.keyboard.press('Escape');
    const before = await snapshot(page);
    await work(page, control);
    await settled(page);
    const isDownload = kind.includes('Download');
    expect(isDownload || (await snapshot(page)) !== before, `${kind} did nothing at ${hash}`).toBe(true);
    const isOpened = await control.evaluate(
      (one) => one.isConnected && one.tagName === 'SUMMARY' && one.parentElement.open,
    );
    if (kind.includes('SUMMARY') && !isOpened) await clickOn(page, control);
    if (kind.includes('search')) await page.keyboard.press('Backspace');
    await page.evaluate((hash) => {
      document.activeElement.blur();
      if (location.hash !== hash) location.hash = hash;
    }, hash);
    await settled(page);
  }
}

async function openTab(page, tab: string) {
  await click(page, 'nav a', tab);
  expect(await textsOf(page, 'nav [aria-current]')).toEqual([tab]);
}

/** The editor's controls come from a game's schemas, so they are worked on each game's first page. */
const FIRST_OF_GAME = ['a duel', 'a roster', 'an exact plain game'];
const OF_GAME = /^(control|add),/;
/** What these do depends on the command, so they are worked on every page. Any other kind is worked once. */
const OF_PAGE = /^(SECTION|matrix|steps),|^table,[^,]*,A,/;
/** These tabs show the same for every command. */
const COMMON_TABS = ['Replay', 'Method'];

inBrowsers('the controls', (browser) => {
  const tried = new Set<string>();

  test.each(Object.entries(PAGES))(
    'of %s all work, and its views fit a phone',
    async (name, [command, scenario, ...flags]) => {
      const page = await openPage(await reportOf(command, scenario, ...flags), { hash: 'view=answer' });
      const isFirst = FIRST_OF_GAME.includes(name);
      for (const kind of tried) if (OF_PAGE.test(kind) || (isFirst && OF_GAME.test(kind))) tried.delete(kind);
      const tour = async (tabs: string[]) => {
        for (const tab of tabs) {
          await openTab(page, tab);
          await workAll(page, tab === tabs[0] ? '#app' : 'main', tried);
          expect(await layoutFaults(page), tab).toEqual([]);
          if (browser === 'chromium' || isFirst) expect(await seriousViolations(page), tab).toEqual([]);
        }
      };
      const tabs = await textsOf(page, 'nav a');
      const ownTabs = tabs.filter((tab) => command === 'run' || !COMMON_TABS.includes(tab));
      await tour(ownTabs);
      // The rest turns on the browser only in ways that the first pages show.
      if (browser !== 'chromium' && !isFirst) return;

      await page.setViewport(PHONE);
      for (const tab of ownTabs) {
        await openTab(page, tab);
        expect(await layoutFaults(page), `${tab} on a phone`).toEqual([]);
      }
      if (command === 'dice') return;

      await click(page, '.tabs button', 'Edit');
      await click(page, '.editor button', 'Raise');
      expect(await textsOf(page, '.edit-status[data-status=done] p')).toEqual([expect.stringMatching(/\d/)]);
      await page.setViewport(LAPTOP);
      if (name === 'a duel') await click(page, '.editor button', 'Edit large_knife');
      if (isFirst) await tour((await textsOf(page, 'nav a')).filter((tab) => !tabs.includes(tab)));
    },
    // A game's first page has every control of the editor too, which takes minutes on a busy machine.
    300_000,
  );
});
