import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file, so it cannot be bundled`);
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  return `${name} ${version} (${license})\n\n${texts.join('\n').trim()}\n`;
}

/** The licence of every package that has code in these bundles. */
export async function notices(bundles: readonly (Metafile | undefined)[]): Promise<string> {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle?.inputs ?? {}));
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const texts = await Promise.all([...folders].sort().map(noticeOf));
  return ["Pommel's compiled files hold code of these packages.\n", ...texts].join(`\n${'-'.repeat(80)}\n\n`);
}
