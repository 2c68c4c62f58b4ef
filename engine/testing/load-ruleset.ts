import { fileURLToPath } from 'node:url';
import type { Ruleset } from '../scenario/ruleset.ts';

/** A game's .ts or .js file, loaded as `--ruleset` loads it. It is for a test runner that cannot import TypeScript. */
export async function loadRuleset(file: string | URL): Promise<Ruleset> {
  const { loadPlugin } = await import('../plugins/plugin.ts');
  return (await loadPlugin(file instanceof URL ? fileURLToPath(file) : file, [])).ruleset;
}
