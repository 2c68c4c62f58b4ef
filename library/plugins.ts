import { fileURLToPath } from 'node:url';
import { InputError } from '../engine/errors.ts';
import type { Plugin } from '../engine/plugins/plugin.ts';
import { type ResultHead, VERSION } from '../engine/results/result.ts';
import type { Ruleset } from '../engine/scenario/ruleset.ts';
import { quote } from '../engine/typed-text.ts';
import { RULESETS } from './rulesets.ts';

const plugins = new WeakMap<Ruleset, Plugin>();

/** Undefined for a shipped ruleset. */
export function pluginOf(ruleset: Ruleset): Plugin | undefined {
  // `withVocabulary` derives a ruleset from the loaded one for each scenario, so the prototype chain is searched.
  const parent: Ruleset | null = Object.getPrototypeOf(ruleset);
  return plugins.get(ruleset) ?? (parent ? pluginOf(parent) : undefined);
}

export function isShipped(name: string): boolean {
  return RULESETS.some((ruleset) => ruleset.name === name);
}

/** Whether a result is of a shipped game, and not of a user's own that has its name. */
export function isOfShipped({ ruleset, shipped }: Pick<ResultHead, 'ruleset' | 'shipped'>): boolean {
  return RULESETS.some(({ name, sharesName }) => name === ruleset && (shipped || !sharesName));
}

/**
 * Identifies a ruleset's code and version: two rulesets with the same stamp play the same duels. `old` is an
 * earlier version that `compare` plays too.
 */
export function stampOf(ruleset: Ruleset, old?: Ruleset): string {
  if (old) return `${stampOf(ruleset)}, beside ${stampOf(old)}`;
  const digest = pluginOf(ruleset)?.digest;
  return `${ruleset.name} version ${ruleset.version}${digest ? ` (code ${digest})` : ''} on Pommel ${VERSION}`;
}

/** A shipped ruleset by its name, or else a user's own by its path or package. Only this loads code. */
export async function findRuleset(given: string | URL): Promise<Ruleset> {
  const shipped = RULESETS.find(({ name }) => name === given);
  if (shipped) return shipped;
  const text = given instanceof URL ? fileURLToPath(given) : given;
  if (typeof text !== 'string' || text.trim() === '') {
    throw new InputError({
      place: '--ruleset',
      message: `found ${typeof text === 'object' ? 'an object' : quote(text)}`,
      fix: 'Give the path or the package of the ruleset, so that each thread can load it.',
    });
  }
  const { loadPlugin } = await import('../engine/plugins/plugin.ts');
  const plugin = await loadPlugin(
    text,
    RULESETS.flatMap(({ name, sharesName }) => (sharesName ? [] : name)),
  );
  plugins.set(plugin.ruleset, plugin);
  return plugin.ruleset;
}

/**
 * The rulesets that a scenario may name. If one is given it is the only one, so that `--ruleset` is never
 * silently ignored.
 */
export async function rulesetsFor(given: string | URL | undefined): Promise<readonly Ruleset[]> {
  return given === undefined ? RULESETS : [await findRuleset(given)];
}
