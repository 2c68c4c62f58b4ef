import { z } from 'zod';
import { rulesetOf } from '../plain/games.fixture.ts';
import { surveyed } from '../scenario/surveyed.ts';
import { whole } from '../scenario/value-schemas.ts';
import { draftOf } from '../testing/scenarios.ts';
import { runnerFor, SECOND, STARTER } from './toy.fixture.ts';

/** The toy duel as a plain game, so that `exactToy` gives its values by other means. */
export const plainToy = rulesetOf({
  fighters: [],
  fighter: z.strictObject({ skill: whole(0, 20), defense: whole(0, 20), hp: whole(1, 1000) }),
  state: ({ hp }) => ({ hp }),
  turn(me, foe, { roll, hurt, count }) {
    count('attacks');
    const skill = roll('3d6');
    if (skill >= 17) count('fumbles');
    if (skill > me.sheet.skill || roll('3d6') <= foe.sheet.defense) return;
    count('hits');
    hurt(foe, roll('1d6'));
  },
});

export const exactDraft = (more = {}) =>
  surveyed(
    draftOf(plainToy, {
      exact: true,
      arena: { first: 'a' },
      fighters: { starter: STARTER, second: SECOND },
      ...more,
    }),
  );

export const exactRunner = () => runnerFor(plainToy);

/** Every estimate in a result. */
export function estimatesIn(node: any): { value: number; low: number; high: number }[] {
  if (typeof node !== 'object' || node === null) return [];
  return 'low' in node ? [node] : Object.values(node).flatMap(estimatesIn);
}
