import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { BuildFailure } from 'esbuild';
import { RunError } from '../engine/errors.ts';
import { ownFile } from '../engine/files/package.ts';
import type { ResultHead } from '../engine/results/result.ts';
import type { EntryCells } from '../engine/sheets/entry-cells.ts';
import { type PageContent, publishedOf } from '../reports/page/content.ts';
import { renderPage } from '../reports/page/page.ts';
import { pageReport } from '../reports/page/page-report.ts';
import type { Report } from '../reports/report.ts';
import type { Result } from '../reports/studies.ts';
import type { Options } from './options.ts';
import { findRuleset, isOfShipped, isShipped, pluginOf } from './plugins.ts';

type PageRuleset = PageContent['ruleset'];

function built(name: string): Promise<string> {
  return readFile(ownFile('dist', 'page', name), 'utf8').catch((cause: unknown) => {
    throw new RunError('The code of the report page is not built. Run "npm run build".', { cause });
  });
}

async function ownRulesetCode(given: string | URL, { onNotice }: Options): Promise<PageRuleset> {
  const [{ build }, { pageOptionsFor }] = await Promise.all([
    import('esbuild'),
    import('../engine/plugins/bundle.ts'),
  ]);
  try {
    const { outputFiles } = await build(pageOptionsFor(given instanceof URL ? fileURLToPath(given) : given));
    return { code: outputFiles[0].text };
  } catch (failure) {
    const absent = 'This page has no editor and no replay, because its ruleset does not run in a browser.';
    onNotice?.(`${absent} ${(failure as BuildFailure).errors?.[0]?.text ?? failure}`);
    return { absent };
  }
}

async function rulesetCode(head: ResultHead, options: Options): Promise<PageRuleset> {
  const [{ ruleset }, { ruleset: given }] = [head, options];
  if (given !== undefined && !isShipped(String(given))) return ownRulesetCode(given, options);
  if (isOfShipped(head)) return { code: await built(`${ruleset}.js`) };
  return {
    absent: `This page was drawn without the ruleset "${ruleset}", so it has no editor and no replay. "pommel report" adds them with --ruleset.`,
  };
}

/** A shipped game's rules are in its manual. Of a user's own game, only the names of its options and ways are known. */
async function ruleTexts(head: ResultHead): Promise<PageContent['rules']> {
  const { ruleset, definitions } = head;
  if (isOfShipped(head)) return JSON.parse(await built(`${ruleset}-rules.json`));
  const ways = (definitions.ways ?? []).map(({ rule, label }) => ({ rule, label: `A win ${label}` }));
  return Object.fromEntries(
    [...ways, ...definitions.options].flatMap(({ rule, label }) => (rule ? [[rule, `${label}.`]] : [])),
  );
}

/**
 * For a comparison of two versions: a note on which of them the page plays. `pommel report` may be given either,
 * or a later one.
 */
async function versionNote(result: Result, { ruleset: given }: Options): Promise<string | undefined> {
  if (result.command !== 'compare' || !result.versions) return undefined;
  const code = given === undefined ? undefined : pluginOf(await findRuleset(given))?.digest;
  const { before, after } = result.versions;
  const which =
    code === after.code
      ? 'the new version alone'
      : code === before.code
        ? 'the old version alone'
        : 'neither, but a third';
  return `This report compares two versions of the game. Replays and edits on this page play ${which}.`;
}

/** The text of report.html. `source` stands for the result in the commands that it suggests. */
export async function pageOf(
  result: Result,
  report: Report,
  source: string,
  options: Options,
  cells: readonly EntryCells[] | undefined,
): Promise<string[]> {
  const [style, page, worker, licences] = await Promise.all(
    ['page.css', 'page.js', 'worker.js', 'licences.txt'].map(built),
  );
  const code = { style, page, worker: undefined, licences };
  if (result.command === 'dice')
    return renderPage(report, (map) => ({ report: pageReport(report, map), rules: {} }), code);
  const ruleset = await rulesetCode(result, options);
  const ofGame = { rules: await ruleTexts(result), versionNote: await versionNote(result, options), ruleset };
  const known = { source, isOwnGame: !isOfShipped(result), cells };
  return renderPage(
    report,
    (map) => ({ report: pageReport(report, map), published: publishedOf(result, known, map), ...ofGame }),
    ruleset && 'code' in ruleset ? { ...code, worker } : code,
  );
}
