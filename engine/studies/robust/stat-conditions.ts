import type { Named, Setup } from '../../duel/types.ts';
import { child, type Data } from '../../scenario/places.ts';
import type { Path, Ruleset, SuggestedCondition } from '../../scenario/ruleset.ts';
import { scaleAt } from '../scale.ts';

/** How far a number moves either way, as a share of itself. It always moves by a step at least. */
const SHIFT = 0.25;

/**
 * The conditions for a game that has no list of its own: everyone choosing at random, each number of the fighters, the
 * rules and the arena lower and higher, and each flag of the rules and the arena the other way.
 */
export function statConditions(
  ruleset: Ruleset,
  fighter: Named<unknown>,
  setup: Setup,
): SuggestedCondition[] {
  const vary = (part: 'fighter' | 'rules' | 'arena', root: Path, values: unknown): SuggestedCondition[] =>
    Object.entries(values as Data).flatMap(([key, from]): SuggestedCondition | SuggestedCondition[] => {
      if (typeof from === 'boolean' && part !== 'fighter')
        return { name: `${key} ${!from}`, [part]: { [key]: !from } };
      if (typeof from !== 'number') return [];
      const scale = scaleAt(ruleset, [...root, key], from);
      const steps = Math.max(1, Math.round(scale.stepsTo(from + Math.abs(from) * SHIFT) ?? 1));
      const schema = ruleset[part]?.shape[key];
      return [-1, 1].flatMap((way) => {
        // If the full shift is outside the schema's limits, smaller ones are tried.
        for (let size = steps; size > 0; size = Math.floor(size / 2)) {
          const to = scale.after(way * size);
          if (schema?.safeParse(to).success)
            return { name: `${way < 0 ? 'lower' : 'higher'} ${key}`, [part]: { [key]: to } };
        }
        return [];
      });
    });
  const choosesAtRandom = child(ruleset.catalogs?.tactics?.presets, 'random') && ruleset.options?.length;
  return [
    ...(choosesAtRandom ? [{ name: 'random tactics', fighter: { tactic: 'random' } }] : []),
    ...vary('fighter', ['fighters', fighter.name], fighter),
    ...vary('rules', ['rules'], setup.rules),
    ...vary('arena', ['arena'], setup.arena),
  ];
}
