import type { Named, Side } from '../duel/types.ts';
import type { HealthReads } from '../solver/model.ts';
import { Fighter, frozen } from './fighter.ts';
import { explainWrite } from './frozen-write.ts';
import type { PlainFighter, PlainRuleset, PlainSetup } from './types.ts';

/**
 * Whether the game defines weapons itself. If not, a weapon is a set of fighter keys that override its
 * wielder's.
 */
export function hasOwnWeapons({ catalogs, fighter }: Pick<PlainRuleset, 'catalogs' | 'fighter'>): boolean {
  return catalogs?.weapons !== undefined || 'weapon' in fighter.shape;
}

function sheetOf(written: PlainRuleset, fighter: Named<PlainFighter>): Named<PlainFighter> {
  return hasOwnWeapons(written) ? fighter : { ...fighter, ...(fighter.weapon as object), name: fighter.name };
}

/** The fighters of a matchup, side a's first. */
export function lineUp(
  written: PlainRuleset,
  { sides, rules, arena }: PlainSetup,
  reads?: HealthReads,
): Fighter[] {
  return sides.flatMap((members, side) =>
    members.map((fighter, member) => {
      const { name } = fighter;
      const isNamesake = (other: Named<PlainFighter>): boolean => other.name === name;
      const number =
        members.filter(isNamesake).length > 1
          ? ` ${members.slice(0, member + 1).filter(isNamesake).length}`
          : '';
      const label = `${name}${number}${sides[1 - side].some(isNamesake) ? ` (${'ab'[side]})` : ''}`;
      const place = {
        id: side * sides[0].length + member,
        side: side as Side,
        label,
        isAlone: members.length === 1,
      };
      return new Fighter(
        place,
        sheetOf(written, fighter),
        (sheet) => {
          try {
            return written.state(sheet, frozen({ rules, arena }));
          } catch (error) {
            throw explainWrite(error);
          }
        },
        reads,
      );
    }),
  );
}
