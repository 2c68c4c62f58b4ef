import { join } from 'node:path';
import type { LoadedScenario } from '../engine/files/load.ts';
import type { Content, FileChange } from '../engine/files/write.ts';
import { serializeResult } from '../engine/results/serialize.ts';
import { entryCells } from '../engine/sheets/entry-cells.ts';
import { exportFiles } from '../reports/exports/files.ts';
import { parseFormats } from '../reports/exports/formats.ts';
import { present } from '../reports/present.ts';
import { withMethod } from '../reports/presenters/method.ts';
import { withPricedSheets } from '../reports/presenters/price/priced-table.ts';
import type { Result } from '../reports/studies.ts';
import { formatManifest, MANIFEST_FILE, readManifest, targetIn } from './manifest.ts';
import type { Options } from './options.ts';
import { digestOf, ownershipOf, type Target } from './overwrite.ts';
import { pageOf } from './page.ts';
import { sourceInFolder } from './reproduce.ts';

const RESULT = 'result.json';

interface RenderedFiles {
  readonly files: ReadonlyMap<string, Content>;
  readonly digests: ReadonlyMap<string, string>;
  readonly resultDigest: string;
}

export interface FolderPlan {
  readonly steps: readonly FileChange[];
  /** The files that the steps write. */
  readonly targets: readonly Target[];
}

/**
 * Renders the result, its page, its charts and its exports, by file name. If the folder's result.json is an
 * input, it is left out.
 */
export async function renderFolder(
  folder: string,
  result: Result,
  options: Options,
  isInput: (name: string) => boolean,
  loaded?: LoadedScenario,
): Promise<RenderedFiles> {
  const { export: formats, onNotice = () => {} } = options;
  const source = sourceInFolder(folder, result, options);
  const report = withMethod(await present(result, source), result);
  const exported = result.command === 'price' && loaded ? withPricedSheets(report, result, loaded) : report;
  const files = new Map<string, Content>();
  for (const [name, content] of await exportFiles(exported, parseFormats(formats), onNotice)) {
    // A table may happen to have the name of the user's own sheet.
    files.set(isInput(name) ? `report-${name}` : name, content);
  }
  const cells = loaded?.sheets?.length ? entryCells(loaded.draft, loaded.sheets) : undefined;
  files.set('report.html', await pageOf(result, report, source, options, cells));
  const digests = new Map([...files].map(([name, content]) => [name, digestOf(content)]));
  const resultDigest = digestOf(serializeResult(result));
  if (!isInput(RESULT)) {
    files.set(RESULT, serializeResult(result));
    digests.set(RESULT, resultDigest);
  }
  return { files, digests, resultDigest };
}

/**
 * The changes that write those files. They also remove an earlier result's files, which would be taken for part
 * of this one.
 */
export async function planFolder(
  folder: string,
  { files, digests, resultDigest }: RenderedFiles,
  isInput: (name: string) => boolean,
): Promise<FolderPlan> {
  const earlier = await readManifest(folder);
  const during = new Map(earlier.files);
  const after = new Map<string, readonly string[]>();
  for (const [name, digest] of digests) {
    during.set(name, [...(earlier.files.get(name) ?? []), digest]);
    after.set(name, [digest]);
  }
  const stale: string[] = [];
  for (const [name, known] of earlier.files) {
    const ownership = files.has(name) ? undefined : await ownershipOf(targetIn(folder, name, earlier));
    if (ownership === 'own' && earlier.result !== resultDigest && !isInput(name)) stale.push(name);
    else if (ownership) after.set(name, known);
  }

  const steps: FileChange[] = [
    // The manifest is written first, so that the files are known to be Pommel's even if it is killed between two
    // renames.
    [MANIFEST_FILE, formatManifest({ result: earlier.result ?? resultDigest, files: during })],
    ...stale.map((name): FileChange => [name, null]),
    ...files,
    [MANIFEST_FILE, formatManifest({ result: resultDigest, files: after })],
  ];
  return {
    steps: steps.map(([name, content]) => [join(folder, name), content]),
    targets: [...digests].map(([name, digest]) => targetIn(folder, name, earlier, digest)),
  };
}
