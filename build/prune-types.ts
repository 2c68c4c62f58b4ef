import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

// tsc emits a declaration for every file that the entries import. Only those that the public types refer to are
// kept.

const reached = new Set(
  [manifest.exports['.'].types, manifest.exports['./testing'].types].map((file) => resolve(file)),
);
for (const file of reached) {
  for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from |import ?\(?)['"](\.[^'"]*)\.ts['"]/g))
    reached.add(join(dirname(file), `${path}.d.ts`));
}
for (const name of readdirSync('dist/types', { recursive: true, encoding: 'utf8' })) {
  const file = resolve('dist/types', name);
  if (name.endsWith('.d.ts') && !reached.has(file)) rmSync(file);
}
