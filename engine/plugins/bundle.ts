import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, type BuildOptions, build, type Message, type Plugin } from 'esbuild';
import { InputError, type Problem } from '../errors.ts';
import { READS } from '../files/read.ts';
import * as api from '../ruleset.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import { GUARDED } from './determinism.ts';

/** A user's ruleset with all that it imports, but for Pommel itself. `Evaluated` turns its code into the ruleset. */
export interface Bundle {
  readonly code: string;
  /** A hash of the source files' text, which does not depend on their paths. */
  readonly digest: string;
  readonly files: readonly string[];
}

const ENTRY = '<entry>';

/** Resolves `pommel` to the running copy, whatever is installed beside the ruleset. */
const RUNNING_COPY: Plugin = {
  name: 'pommel',
  setup(builder) {
    builder.onResolve({ filter: /^pommel$/ }, ({ path }) => ({ path, namespace: 'running' }));
    builder.onLoad({ filter: /.*/, namespace: 'running' }, () => ({
      contents: `export const { ${Object.keys(api).join(', ')} } = __pommel;`,
    }));
  },
};

/** Rewrites `globalThis.Math` and the like, so that they too reach the guarded versions. See determinism.ts. */
const GUARDED_PATHS = Object.fromEntries(
  GUARDED.flatMap((name) => ['globalThis', 'global'].map((root) => [`${root}.${name}`, `__globals.${name}`])),
);

/** What esbuild should import for a path or a package's name. */
function specifierOf(given: string): string {
  return given.startsWith('.') || existsSync(given) || isBuiltin(given) ? resolve(given) : given;
}

const REWORDED = [
  ['Top-level await', 'a ruleset cannot use await outside a function'],
  [
    '"import.meta"',
    'a ruleset cannot use import.meta, because it runs as a bundle. Import its data as .json or .ts.',
  ],
];

function explain({ text, location }: Message, given: string, shipped: readonly string[]): Problem {
  if (!location || location.file.endsWith(ENTRY)) {
    return {
      place: '--ruleset',
      message: `found no file, installed package or shipped ruleset ${quote(given)}`,
      fix: isAbsolute(specifierOf(given))
        ? 'Check the path.'
        : `${suggest(given, shipped)} For a game of your own, give a path such as ./my-game.ts.`,
    };
  }
  const message = REWORDED.find(([start]) => text.startsWith(start))?.[1] ?? text;
  return {
    place: `${location.file}:${location.line}:${location.column + 1}`,
    message: message.replace('"running:pommel"', 'the ruleset interface of "pommel"'),
  };
}

/** The code is one function expression, so it runs from memory in a thread or a page. */
function optionsFor(given: string): BuildOptions & { write: false; metafile: true } {
  return {
    stdin: {
      contents: `module.exports = require(${JSON.stringify(specifierOf(given))});`,
      sourcefile: ENTRY,
      resolveDir: process.cwd(),
    },
    absWorkingDir: process.cwd(),
    outfile: 'ruleset.js',
    bundle: true,
    format: 'cjs',
    target: 'es2022',
    banner: { js: '(function (module, __pommel, require, console) {' },
    footer: { js: '})' },
    plugins: [RUNNING_COPY],
    write: false,
    metafile: true,
    logLevel: 'silent',
    logOverride: { 'empty-import-meta': 'error' },
  };
}

/** The options for the report page: minified, and with no source map, which would reveal this machine's paths. */
export function pageOptionsFor(given: string): BuildOptions & { write: false } {
  return { ...optionsFor(given), platform: 'browser', minify: true, charset: 'utf8' };
}

export async function bundleForNode(given: string, shipped: readonly string[]): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    ...optionsFor(given),
    platform: 'node',
    define: GUARDED_PATHS,
    sourcemap: 'inline',
    sourcesContent: false,
    sourceRoot: pathToFileURL(`${process.cwd()}/`).href,
  }).catch((failure: BuildFailure) => {
    for (const { location } of failure.errors ?? []) if (location) READS.publish(location.file);
    throw failure.errors
      ? new InputError(failure.errors.map((error) => explain(error, given, shipped)))
      : failure;
  });
  const files = Object.keys(metafile.inputs)
    .map((file) => resolve(file))
    .filter((file) => existsSync(file));
  for (const file of files) READS.publish(file);
  const hash = createHash('sha256');
  // Git may give the same file other line endings on another machine.
  for (const file of files) hash.update((await readFile(file, 'utf8')).replaceAll('\r\n', '\n'));
  const digest = hash.digest('hex').slice(0, 12);
  return { code: `${outputFiles[0].text}\n//# sourceURL=ruleset-${digest}.js`, digest, files };
}
