import { writeFile } from 'node:fs/promises';
import { type BuildResult, build, type Plugin } from 'esbuild';
import { pageOptionsFor } from '../engine/plugins/bundle.ts';
import { RULESETS } from '../library/rulesets.ts';
import { notices } from './notices.ts';
import { ruleTexts } from './rule-texts.ts';

/** Zod's messages in fifty other languages would be a sixth of the page. */
const ENGLISH_ONLY: Plugin = {
  name: 'english-only',
  setup(builder) {
    builder.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};

/**
 * Shipped games import the public interface by its path. This redirects that to `pommel`, as a user's game has
 * it.
 */
const PUBLIC_INTERFACE: Plugin = {
  name: 'public-interface',
  setup(builder) {
    builder.onResolve({ filter: /engine\/(game|ruleset)\.ts$/ }, ({ kind }) =>
      builder.resolve('pommel', { kind }),
    );
  },
};

async function buildRuleset(name: string): Promise<void> {
  const entry = `./sims/${name}/ruleset.ts`;
  const options = pageOptionsFor(entry);
  // d20 has a default export, as a user's game does, because users copy it.
  const exported = name === 'd20' ? 'default' : name;
  await writeFile(`dist/page/${name}-rules.json`, JSON.stringify(await ruleTexts(name)));
  await build({
    ...options,
    stdin: { contents: `export { ${exported} as default } from '${entry}';`, resolveDir: '.' },
    plugins: [PUBLIC_INTERFACE, ...(options.plugins ?? [])],
    outfile: `dist/page/${name}.js`,
    write: true,
    logLevel: 'warning',
  });
}

/** Builds the code that report.html carries. A shipped ruleset is bundled in the same form as a user's own. */
export async function buildPage(): Promise<BuildResult> {
  const page = await build({
    entryPoints: [
      { in: 'workbench/main.tsx', out: 'page' },
      { in: 'workbench/styles/page.css', out: 'page' },
      { in: 'workbench/playing/worker.ts', out: 'worker' },
    ],
    outdir: 'dist/page',
    bundle: true,
    minify: true,
    target: 'es2022',
    charset: 'utf8',
    plugins: [ENGLISH_ONLY],
    metafile: true,
    logLevel: 'warning',
  });
  await writeFile('dist/page/licences.txt', await notices([page.metafile]));
  await Promise.all(RULESETS.map(({ name }) => buildRuleset(name)));
  return page;
}
