import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The path of one of Pommel's own files, the same from source and from the compiled output. */
export function ownFile(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('pommel/package.json')), ...parts);
}
