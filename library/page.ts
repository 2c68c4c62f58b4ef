import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { BuildFailure } from 'esbuild';
import { RunError } from '../engine/errors.ts';
import { ownFile } from '../engine/files/package.ts';
import type { ResultHead } from '../engine/results/result.ts';
import { sideName } from '../engine/scenario/scenario.ts';
import { type PageContent, pageSections } from '../reports/page/content.ts';
import { type PageRuleset, renderPage } from '../reports/page/page.ts';
import type { Result } from '../reports/present.ts';
import { notableDuels } from '../reports/presenters/run/notable.ts';
import type { Link, Report } from '../reports/report.ts';
import type { Options } from './options.ts';
import { isOfShipped, isShipped } from './plugins.ts';

/** Past this many, the page plays a matchup again when it is opened, which gives the same numbers. */
const MOST_MATCHUPS_CARRIED = 500;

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
    const absent = 'This page has no workbench, because its ruleset does not run in a browser.';
    onNotice?.(`${absent} ${(failure as BuildFailure).errors?.[0]?.text ?? failure}`);
    return { absent };
  }
}

async function rulesetCode(head: ResultHead, options: Options): Promise<PageRuleset> {
  const [{ ruleset }, { ruleset: given }] = [head, options];
  if (given !== undefined && !isShipped(String(given))) return ownRulesetCode(given, options);
  if (isOfShipped(head)) return { code: await built(`${ruleset}.js`) };
  return {
    absent: `This page was drawn without the ruleset "${ruleset}", so it has no workbench. "pommel report" adds one with --ruleset.`,
  };
}

function firstDuel(result: Result): Link | undefined {
  if (result.command === 'run') return notableDuels({ label: String, matchups: result.matchups }).at(-1);
  if (result.command !== 'replay') return undefined;
  const { a, b, duel, scenario } = result;
  return { matchup: scenario.matchups.findIndex(([x, y]) => sideName(x) === a && sideName(y) === b), duel };
}

/** The text of report.html. `source` stands for the result in the commands that it suggests. */
export async function pageOf(
  result: Result,
  report: Report,
  source: string,
  options: Options,
): Promise<string> {
  const [style, page, worker, licences] = await Promise.all(
    ['page.css', 'page.js', 'worker.js', 'licences.txt'].map(built),
  );
  if (result.command === 'dice')
    return renderPage(
      report,
      { sections: pageSections(report.sections), source },
      { style, page, worker, licences },
    );
  const { format, command, version, ruleset, seed, scenario, draft, definitions, profiles } = result;
  const head = { format, command, version, ruleset, seed, scenario, draft, definitions, profiles };
  const code = { style, page, worker, licences, ruleset: await rulesetCode(result, options) };
  const matchups = result.command === 'run' ? result.matchups : undefined;
  const isLeftOut = matchups && matchups.length > MOST_MATCHUPS_CARRIED && 'code' in code.ruleset;
  const content: PageContent = {
    sections: pageSections(report.sections),
    head,
    source,
    matchups: isLeftOut ? matchups.map(({ duels }) => duels) : matchups,
    duel: firstDuel(result),
  };
  return renderPage(report, content, code);
}
