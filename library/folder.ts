import { realpath, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Content, writeFiles } from '../engine/files/write.ts';
import { serializeResult } from '../engine/results/serialize.ts';
import { exportFiles } from '../reports/exports/files.ts';
import { parseFormats } from '../reports/exports/formats.ts';
import { present, type Result } from '../reports/present.ts';
import { withMethod } from '../reports/presenters/method.ts';
import { digestOf, formatManifest, isUntouched, type Manifest, readManifest } from './manifest.ts';
import type { Options } from './options.ts';
import { pageOf } from './page.ts';

const RESULT = 'result.json';

/**
 * Writes the result, its page, charts and exports: all of them or none. Then it removes what an earlier result
 * left, which would pass for part of this one. If the folder's result.json is an input, it stays as it is.
 */
export async function fillFolder(
  folder: string,
  result: Result,
  options: Options,
  inputs: readonly string[],
): Promise<void> {
  const { export: formats, signal, onNotice = () => {} } = options;
  const isInput = async (name: string): Promise<boolean> =>
    inputs.includes(await realpath(join(folder, name)).catch(() => ''));
  const report = withMethod(present(result), result);

  const files = new Map<string, Content>();
  for (const [name, content] of await exportFiles(report, parseFormats(formats), onNotice)) {
    // A table may happen to have the name of the user's own sheet.
    files.set((await isInput(name)) ? `report-${name}` : name, content);
  }
  const manifest: Manifest = new Map([...files].map(([name, content]) => [name, digestOf(content)]));
  manifest.set(RESULT, digestOf(serializeResult(result)));

  const earlier = await readManifest(folder);
  const isSameResult = earlier.get(RESULT) === manifest.get(RESULT);
  const stale: string[] = [];
  for (const [name, digest] of earlier) {
    if (manifest.has(name) || (await isInput(name)) || !(await isUntouched(join(folder, name), digest)))
      continue;
    if (isSameResult) manifest.set(name, digest);
    else stale.push(name);
  }

  if (!(await isInput(RESULT))) files.set(RESULT, serializeResult(result));
  files.set('report.html', await pageOf(result, report, formatManifest(manifest), options));
  await writeFiles(new Map([...files].map(([name, content]) => [join(folder, name), content])), {
    inputs,
    signal,
  });
  for (const name of stale) await rm(join(folder, name), { force: true }).catch(() => {});
}
