import { setupsIn } from '../duel/conditions.ts';
import type { Tally } from '../duel/tally.ts';
import type { Game, Setup } from '../duel/types.ts';
import { GameFault } from '../runner/fault.ts';
import { quote } from '../typed-text.ts';

function bans(holder: unknown, option: string): boolean {
  const banned = (holder as { banned?: unknown } | null | undefined)?.banned;
  return Array.isArray(banned) && banned.includes(option);
}

/**
 * Throws if a side used an option that all its fighters are banned from. An ignored ban would make the option
 * look worthless.
 */
export function checkBans({ options = [] }: Game, setup: Setup, { usage }: Tally): void {
  for (const [side, members] of setup.sides.entries())
    for (const [at, { name }] of options.entries()) {
      if (usage[(2 + side) * options.length + at] === 0) continue;
      const isBanned = ({ rules, sides }: Setup): boolean =>
        bans(rules, name) ||
        sides[side].every((fighter) => bans((fighter as { rules?: unknown }).rules, name));
      if (!setupsIn(setup).every(isBanned)) continue;
      throw new GameFault(
        `${members[0].name} uses ${quote(name)} although it is banned`,
        'Have the game skip each option that is in the fighter\'s or the scenario\'s "rules.banned".',
        false,
      );
    }
}
