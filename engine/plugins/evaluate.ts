import { Console } from 'node:console';
import { createRequire } from 'node:module';
import * as api from '../ruleset.ts';

/** Runs a bundle's code, and gives what it exports. */
export function evaluate(code: string): unknown {
  // So that a stack names the user's own files and lines.
  process.setSourceMapsEnabled(true);
  const module = { exports: {} };
  // biome-ignore lint/security/noGlobalEval: Node applies source maps to evaluated code, and not to `node:vm`'s.
  const load = globalThis.eval(code);
  // A ruleset's own logging must not land in the middle of `--json`.
  load(module, api, createRequire(import.meta.url), new Console(process.stderr));
  return module.exports;
}
