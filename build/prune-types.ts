import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

// tsc declares every file that the entries run. Only those that their types refer to belong in the package.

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
