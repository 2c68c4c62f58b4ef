import { rm, writeFile } from 'node:fs/promises';
import { type BuildOptions, build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { notices } from './notices.ts';
import { buildPage } from './page.ts';

/** Every command needs these, and they have many files, so bundling them saves most of the start-up time. */
const BUNDLED = [
  'zod',
  'yaml',
  'commander',
  'simple-statistics',
  'fastest-levenshtein',
  '@exodus/bytes',
  'lru-cache',
  'yalps',
  // Loaded only for a sheet that needs them. Pommel uses a small part of each.
  'hucre',
  'numfmt',
  'saxen',
  'markdown-it',
];

const NODE: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  external: Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).filter(
    (name) => !BUNDLED.includes(name),
  ),
  // Folds constants into the duel loop. Names are kept, for stack traces and profiles.
  minifySyntax: true,
  // The bundled CommonJS packages call `require`.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  metafile: true,
  logLevel: 'warning',
};

await rm('dist/chunks', { recursive: true, force: true });
const bundles = await Promise.all([
  buildPage(),
  build({
    ...NODE,
    entryPoints: { pommel: 'cli/main.ts', index: 'library/index.ts', testing: 'engine/testing/index.ts' },
    outdir: 'dist',
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
  }),
  // One file with no splitting, because V8 inlines less across modules.
  build({ ...NODE, entryPoints: ['library/full-worker.ts'], outdir: 'dist' }),
  // Wrapped in a function, where V8 can tell that no function is ever reassigned, and so calls each without a
  // check.
  build({
    ...NODE,
    entryPoints: ['library/worker.ts'],
    outdir: 'dist',
    format: 'iife',
    globalName: 'worker',
    footer: { js: 'export default worker.default;' },
  }),
]);
await writeFile('dist/THIRD-PARTY-NOTICES.txt', await notices(bundles.map(({ metafile }) => metafile)));
