import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import MarkdownIt from 'markdown-it';
import { toMarkdown } from '../exports/markdown.ts';
import type { Report } from '../report.ts';
import type { PageContent } from './content.ts';
import { jsonPieces, type MapList } from './json-pieces.ts';

/** The code that a page carries. */
export interface PageCode {
  readonly style: string;
  readonly page: string;
  /** Each Web Worker runs this, and is then sent the ruleset. A page that cannot play has none. */
  readonly worker: string | undefined;
  /** The licences of the bundled packages, which must go wherever the page does. */
  readonly licences: string;
}

/** This policy makes the browser block every network request. Vega and the ruleset need `unsafe-eval`. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data:";

/** A larger table is shown only by the script. */
const MOST_STATIC_CELLS = 2000;

const markdown = new MarkdownIt();
const { escapeHtml } = markdown.utils;

/** Escapes the only sequences that HTML interprets inside a script. In code they occur only within literals. */
const escapeScript = (code: string): string => code.replace(/<(?=!--|\/?script)/gi, '\\x3c');

/** The findings and tables as plain HTML, for a reader whose scripts do not run, as in a mail preview. */
function staticHtml(report: Report): string {
  const sections = report.sections.map((section) => ({
    ...section,
    tables: section.tables?.filter(
      (table) => !table.bulk && table.rows.length * table.columns.length <= MOST_STATIC_CELLS,
    ),
  }));
  return markdown.render(toMarkdown({ ...report, sections }));
}

/** A whole report in one file, in pieces, so that its largest part is never copied. */
export async function renderPage(
  report: Report,
  contentOf: (map: MapList) => PageContent,
  code: PageCode,
): Promise<string[]> {
  const packed = await pipeline(jsonPieces(contentOf), createGzip({ level: 4 }), buffer);
  const before = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${escapeHtml(report.title)}</title>
<style>${code.style}</style>
<script>document.documentElement.className = 'scripted'</script>
</head>
<body>
<main id="static">
${staticHtml(report)}<p class="note">The charts, the largest tables and the editor need JavaScript.</p>
</main>
<script id="content" type="application/gzip;base64">`;
  const after = `</script>
${code.worker ? `<script id="worker" type="text/plain">${escapeScript(code.worker)}</script>` : ''}
<script>${escapeScript(code.page)}</script>
<pre id="licences" hidden>${escapeHtml(code.licences)}</pre>
</body>
</html>
`;
  return [before, packed.toString('base64'), after];
}
