import { readFile } from 'node:fs/promises';
import type { CheckResult } from '../../engine/studies/check/result.ts';
import { junitOf } from '../../reports/exports/junit.ts';
import type { OtherFile } from '../output.ts';
import { digestOf, type Ownership, type Target } from '../overwrite.ts';
import type { CheckOptions } from './options.ts';

// A JUnit or Markdown report may be written outside the output folder, so it ends with a digest of itself, by which
// Pommel knows its own file.
const SEAL = /^(?:<!-- |\[\/\/\]: # \()Written by Pommel, digest (\w+)(?: -->|\))\n/m;
/** Releases up to 0.3.0 wrote no digest. */
const EARLIER_JUNIT = /^<testsuites name="pommel check" [^>]* skipped="\d+">$/m;

function sealed(text: string, open: string, close: string): string {
  return `${text}${open}Written by Pommel, digest ${digestOf(text)}${close}\n`;
}

async function reportOwnership(file: string): Promise<Ownership> {
  // Git may have changed the line ends.
  const text = (await readFile(file, 'utf8')).replaceAll('\r\n', '\n');
  const digest = SEAL.exec(text)?.[1];
  if (digest === undefined) return EARLIER_JUNIT.test(text) ? 'own' : 'unknown';
  return digest === digestOf(text.replace(SEAL, '')) ? 'own' : 'changed';
}

/**
 * A baseline has no digest, because version control merges and reformats it, and `--update` must be able to
 * replace a damaged one.
 */
async function baselineOwnership(file: string): Promise<Ownership> {
  return /"command":\s*"baseline"/.test(await readFile(file, 'utf8')) ? 'own' : 'unknown';
}

/** The files that a check will write besides its output folder. */
export function targetsOf(baselines: readonly string[], { junit, markdown }: CheckOptions): Target[] {
  return [
    ...baselines.map((file) => ({ file, ownership: baselineOwnership })),
    ...[junit, markdown].flatMap((file) => (file === undefined ? [] : { file, ownership: reportOwnership })),
  ];
}

/** Those files with their content. `baselines` has the text of each by its path, and `seconds` each scenario's time. */
export async function filesOf(
  result: CheckResult,
  baselines: ReadonlyMap<string, string>,
  seconds: readonly number[],
  options: CheckOptions,
): Promise<OtherFile[]> {
  const { junit, markdown } = options;
  const texts = new Map(baselines);
  if (junit !== undefined) texts.set(junit, sealed(junitOf(result, seconds), '<!-- ', ' -->'));
  if (markdown !== undefined) {
    const { commentOf } = await import('../../reports/exports/comment.ts');
    texts.set(markdown, sealed(`${commentOf(result)}\n`, '[//]: # (', ')'));
  }
  return targetsOf([...baselines.keys()], options).map((target) => ({
    ...target,
    content: texts.get(target.file) as string,
  }));
}
