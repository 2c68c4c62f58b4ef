import { join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { checkWritable } from '../engine/files/write.ts';
import { parseFormats } from '../reports/exports/formats.ts';
import type { Result } from '../reports/present.ts';
import type { Options } from './options.ts';

/** Refuses a bad `export` or `out` before any duel is played. */
export async function checkOutput(
  options: Options,
  inputs: readonly string[],
  names = ['result.json'],
): Promise<void> {
  const { out } = options;
  const formats = parseFormats(options.export);
  if (out === undefined && formats.size > 0)
    throw new InputError({
      place: '--export',
      message: 'there is no folder to export to',
      fix: 'Add --out FOLDER.',
    });
  if (out === undefined) return;
  const reports = (['html', 'xlsx', 'md'] as const).filter(
    (ending) => ending === 'html' || formats.has(ending),
  );
  const files = [...names, ...reports.map((ending) => `report.${ending}`)].map((name) => join(out, name));
  await checkWritable(files, inputs);
}

/** Fills the folder `out`, if there is one. */
export async function writeOutput(
  result: Result,
  options: Options,
  inputs: readonly string[],
): Promise<void> {
  if (options.out === undefined) return;
  // Loaded only now, so that `--json` alone pays for no chart or table.
  const { fillFolder } = await import('./folder.ts');
  await fillFolder(options.out, result, options, inputs);
}
