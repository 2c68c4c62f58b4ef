import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Report } from '../report.ts';
import type { PageContent } from './content.ts';
import { html, Markup } from './markup.ts';
import { findingsMarkup, sectionsMarkup } from './sections.ts';

/** A ruleset, bundled as a user's own is; or, without one, why the page has no workbench. */
export type PageRuleset = { readonly code: string } | { readonly absent: string };

/** The code that a page carries. */
export interface PageCode {
  readonly style: string;
  readonly page: string;
  /** Each Web Worker runs this, and is then sent the ruleset. */
  readonly worker: string;
  /** Of the packages in that code, which go wherever the page does. */
  readonly licences: string;
  readonly ruleset?: PageRuleset;
}

/** The browser itself holds the page to making no request. Vega and the ruleset are compiled from text. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data:";

/** These are the only sequences that mean anything to HTML inside a script, and code has them only in literals. */
function script(code: string): Markup {
  return new Markup(code.replace(/<(?=!--|\/?script)/gi, '\\x3c'));
}

function workbench({ ruleset }: PageCode): Markup | undefined {
  if (!ruleset) return undefined;
  const note =
    'code' in ruleset
      ? 'Change a value, and this page plays the matchups that it touches again, on the same dice. Nothing leaves your computer.'
      : ruleset.absent;
  return html`<section id="workbench" class="screen"><h2>Try a change</h2><p class="note">${note}</p></section>\n`;
}

/** A whole report in one file. Findings and tables are plain HTML, so they read even where scripts do not run. */
export async function renderPage(
  { title, subtitle, findings }: Report,
  content: PageContent,
  code: PageCode,
): Promise<string> {
  const packed = await promisify(gzip)(JSON.stringify(content), { level: 4 });
  const sections = sectionsMarkup(content.sections, 'part');
  const links = content.sections.map((section, at) => html`<a href="#part-${at + 1}">${section.title}</a>`);
  const game = code.ruleset && 'code' in code.ruleset ? code.ruleset.code : undefined;
  const hasGame = game !== undefined;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(code.style)}</style>
</head>
<body>
<header><p class="brand">Pommel ${content.head?.command ?? 'dice'}</p><h1>${title}</h1><p class="note">${subtitle}</p></header>
<nav class="screen" aria-label="Sections"><div>${links}</div>${hasGame && html`<a href="#workbench">Try a change</a>`}<button id="shade">Dark</button></nav>
<main>
${findings.length > 0 && html`<section id="findings"><h2>Findings</h2>${findingsMarkup(findings)}</section>`}
<noscript><p class="note">The charts and the workbench need JavaScript.</p></noscript>
${sections.slice(0, -1)}${workbench(code)}${sections.at(-1)}</main>
<script id="content" type="application/gzip;base64">${packed.toString('base64')}</script>
${
  hasGame &&
  html`<script id="ruleset" type="application/json">${new Markup(JSON.stringify(game).replaceAll('<', '\\u003c'))}</script>
<script id="worker" type="text/plain">${script(code.worker)}</script>`
}
<script>${script(code.page)}</script>
<pre id="licences" hidden>${code.licences}</pre>
</body>
</html>
`.text;
}
