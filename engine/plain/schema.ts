// The keys that the engine adds to a plain game's scenarios.

import { z } from 'zod';
import type { Ruleset } from '../scenario/ruleset.ts';
import { listOf, NO_KEYS, text, word } from '../scenario/value-schemas.ts';
import { tacticsCatalog } from '../tactics/catalog.ts';
import { hasOwnWeapons } from './lineup.ts';
import type { PlainRuleset } from './types.ts';

const TACTICS = tacticsCatalog({
  actions: { about: 'At each choice: the first word that is on offer and whose condition holds.' },
  targets: { about: "Likewise, for whom to face in a team fight: weakest, strongest or an enemy's name." },
});

const banned = (about: string): z.ZodType => listOf(text(200)).default([]).describe(about);

/**
 * The schema of a weapon in a game that defines none: any of a fighter's keys, all optional and without
 * defaults.
 */
function weaponOf({ shape }: z.ZodObject): z.ZodObject {
  const keys = Object.entries(shape).map(([key, field]) => {
    const optional = (field instanceof z.ZodDefault ? field.unwrap() : field) as z.ZodType;
    return [key, optional.optional().describe(field.description ?? `In place of its wielder's ${key}.`)];
  });
  return z.strictObject(Object.fromEntries(keys));
}

/** The keys that Pommel adds, by the schema that they are added to. */
export const ADDED_KEYS = {
  fighter: ['tactic', 'rules'],
  rules: ['banned'],
  arena: ['first'],
  catalogs: ['tactics'],
} as const;

export function schemasOf(written: PlainRuleset): Pick<Ruleset, 'fighter' | 'rules' | 'arena' | 'catalogs'> {
  const { fighter, rules = NO_KEYS, arena = NO_KEYS, catalogs } = written;
  const own = z.strictObject({ banned: banned('Words that this fighter may not choose.') });
  return {
    fighter: fighter.safeExtend({ rules: own.optional().describe('Rules for this fighter alone.') }),
    rules: rules.safeExtend({ banned: banned('Words that no fighter may choose.') }),
    arena: arena.safeExtend({
      first: word(['alternate', 'a', 'b'])
        .default('alternate')
        .describe('The side that moves first, or each in turn from duel to duel.'),
    }),
    catalogs: {
      ...(!hasOwnWeapons(written) && { weapons: { entry: weaponOf(fighter), fields: ['weapon'] } }),
      ...catalogs,
      tactics: TACTICS,
    },
  };
}
