import { existsSync, realpathSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { InputError } from '../engine/errors.ts';
import type { LoadedScenario } from '../engine/files/load.ts';
import { withFolderLock } from '../engine/files/temporary.ts';
import { checkWritable, type FileChange, writeFiles } from '../engine/files/write.ts';
import { parseFormats } from '../reports/exports/formats.ts';
import { mayExport } from '../reports/exports/names.ts';
import type { Result } from '../reports/studies.ts';
import type { FolderPlan } from './folder.ts';
import { readManifest, targetIn } from './manifest.ts';
import type { Options } from './options.ts';
import { refuseLoss, type Target } from './overwrite.ts';

/** A file that a command writes besides its output folder. */
export interface OtherFile extends Target {
  readonly content: string;
}

/** Tells whether a file of the folder is one that the command read. */
function inputTest(folder: string, inputs: readonly string[]): (name: string) => boolean {
  return (name) => existsSync(join(folder, name)) && inputs.includes(realpathSync.native(join(folder, name)));
}

/**
 * The files that a command may write in the folder: the result, the page, and any chart or export whose name is
 * already taken there or by `others`.
 */
async function folderTargets(
  command: Result['command'],
  folder: string,
  options: Options,
  inputs: readonly string[],
  others: readonly Target[],
): Promise<Target[]> {
  const formats = parseFormats(options.export);
  const isInput = inputTest(folder, inputs);
  // Windows and macOS take Matchups.csv for matchups.csv.
  const present = (await readdir(folder).catch(() => [])).map((name) => name.toLowerCase());
  const exports = [...new Set([...present, ...others.map(({ file }) => relative(folder, file))])]
    .filter((name) => mayExport(command, formats, name))
    .map((name) => (isInput(name) ? `report-${name}` : name));
  const manifest = await readManifest(folder);
  return ['result.json', 'report.html', ...exports].map((name) => targetIn(folder, name, manifest));
}

async function checkTargets(
  targets: readonly Target[],
  options: Options,
  inputs: readonly string[],
): Promise<void> {
  const files = targets.map(({ file }) => file);
  const paths = files.map((file) => resolve(file));
  const place = files.find((_, at) => paths.indexOf(paths[at]) !== at);
  if (place !== undefined)
    throw new InputError({ place, message: 'two outputs would be the same file', fix: 'Give each its own.' });
  await checkWritable(files, inputs);
  if (!options.force) await refuseLoss(targets);
}

export function checkFormats({ out, export: formats }: Options): void {
  if (parseFormats(formats).size === 0 || out !== undefined) return;
  throw new InputError({
    place: '--export',
    message: 'there is no folder to export to',
    fix: 'Add --out FOLDER.',
  });
}

/** Refuses, before any duel is played, output that could not be written or would replace a user's file. */
export async function checkOutput(
  command: Result['command'],
  options: Options,
  inputs: readonly string[],
  others: readonly Target[] = [],
): Promise<void> {
  const { out } = options;
  checkFormats(options);
  if (out === undefined) return checkTargets(others, options, inputs);
  return withFolderLock(out, async () => {
    const own = await folderTargets(command, out, options, inputs, others);
    await checkTargets([...others, ...own], options, inputs);
  });
}

/** Writes `others`, and the folder `out` if there is one: all of it or none. `loaded` tells the page a sheet's cells. */
export async function writeOutput(
  result: Result,
  options: Options,
  inputs: readonly string[],
  others: readonly OtherFile[] = [],
  loaded?: LoadedScenario,
): Promise<void> {
  const { out, signal } = options;
  const write = async ({ steps, targets }: FolderPlan): Promise<void> => {
    // Checked again, because a file may have been saved while the duels were played.
    await checkTargets([...others, ...targets], options, inputs);
    await writeFiles([...steps, ...others.map(({ file, content }): FileChange => [file, content])], signal);
  };
  if (out === undefined) return write({ steps: [], targets: [] });
  // Loaded only now, so that `--json` alone never loads the charts and tables.
  const { renderFolder, planFolder } = await import('./folder.ts');
  const isInput = inputTest(out, inputs);
  const drawing = await renderFolder(out, result, options, isInput, loaded);
  // The lock is a file in the folder, so that must exist. If it cannot be made, `checkTargets` says why.
  await mkdir(resolve(out), { recursive: true }).catch(() => {});
  return withFolderLock(out, async () => write(await planFolder(out, drawing, isInput)));
}
