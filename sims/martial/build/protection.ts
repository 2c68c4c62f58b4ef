import { greater } from '../../../engine/game.ts';
import { ARMOR_PARTS, type ArmorPart, BODY, isOnHead, Limb, Location } from '../base/body.ts';
import { DAMAGE_TYPES, type DamageType } from '../notation/damage.ts';
import { ARMOR_FIELDS, type ArmorField, type FighterEntry } from '../setup.ts';

/** Indices of `DAMAGE_TYPES`. */
export enum Harm {
  Crushing = 0,
  Cutting = 1,
  Impaling = 2,
}

/** What one type of damage meets, and does, at one location of one fighter (B4, B6). */
export interface Protection {
  readonly location: Location;
  readonly harm: Harm;
  /** The armor's alone. */
  readonly pd: number;
  readonly dr: number;
  /** The part of `dr` that is not armor. */
  readonly innateDr: number;
  /** The wounding multiplier, doubled. */
  readonly halves: number;
  /** The most injury that one blow does. A limb is crippled by more. */
  readonly cap: number;
  /** A hit here calls for a knockout roll (B5). */
  readonly knocksOut: boolean;
}

const NO_CAP = 1 << 24;

const USUAL_COVER: Readonly<Record<ArmorField, readonly ArmorPart[]>> = {
  armor: ARMOR_PARTS,
  helmet: ['head', 'brain'],
  gloves: ['hands'],
  boots: ['feet'],
};

/** A helmet, gloves or boots take the place of the suit where they cover. */
function armorAt(
  entry: FighterEntry,
  part: ArmorPart | undefined,
  type: DamageType,
): [pd: number, dr: number] {
  for (let at = ARMOR_FIELDS.length - 1; part && at >= 0; at--) {
    const armor = entry[ARMOR_FIELDS[at]];
    if (!armor) continue;
    // The head takes in the skull, unless that has figures of its own.
    const local = armor.locations?.[part] ?? (part === 'brain' ? armor.locations?.head : undefined);
    const covers = armor.covers ?? USUAL_COVER[ARMOR_FIELDS[at]];
    if (!local && !covers.includes(part) && !(part === 'brain' && covers.includes('head'))) continue;
    const typed = armor.against?.[type];
    return [local?.pd ?? typed?.pd ?? armor.pd, local?.dr ?? typed?.dr ?? armor.dr];
  }
  return [0, 0];
}

function wounding(location: Location, harm: Harm, ht: number): [halves: number, cap: number] {
  const impaling = harm === Harm.Impaling;
  const usual = [2, 3, 4][harm];
  if (BODY[location].limb !== Limb.None) {
    const extremity =
      location === Location.Hand || location === Location.OffHand || location === Location.Foot;
    return [impaling ? 2 : usual, Math.floor(ht / (extremity ? 3 : 2))];
  }
  if (location === Location.Brain || (location === Location.Eye && impaling)) return [8, NO_CAP];
  if (!impaling) return [usual, NO_CAP];
  return location === Location.Torso ? [usual, ht] : [location === Location.Vitals ? 6 : usual, 3 * ht];
}

/** Indexed by `3 * location + harm`. */
export function buildProtections(entry: FighterEntry): Protection[] {
  const protections: Protection[] = [];
  for (let location: Location = 0; location < BODY.length; location++) {
    const skull = location === Location.Brain ? 2 : 0;
    const innateDr = location === Location.Eye ? 0 : (entry.toughness ?? 0) + skull;
    for (let harm: Harm = 0; harm < DAMAGE_TYPES.length; harm++) {
      const [pd, dr] = armorAt(entry, BODY[location].armor, DAMAGE_TYPES[harm]);
      const [halves, cap] = wounding(location, harm, entry.ht);
      const knocksOut = isOnHead(location) || (location === Location.Vitals && harm === Harm.Crushing);
      protections.push({ location, harm, pd, dr: dr + innateDr, innateDr, halves, cap, knocksOut });
    }
  }
  return protections;
}

/** B4: less DR, multiplied, rounded down. The location's cap comes after. */
export function woundAt(protection: Protection, damage: number, dr: number): number {
  return (greater(0, damage - dr) * protection.halves) >> 1;
}
