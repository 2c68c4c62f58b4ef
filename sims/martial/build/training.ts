import { defaultLevel } from '../base/skills.ts';
import { dxModifier, skillName } from '../notation/skill-name.ts';
import { ARMOR_FIELDS, type FighterEntry } from '../setup.ts';

/** A skill or an attribute that a move is rolled against. */
export interface Ability {
  readonly name: string;
  readonly level: number;
  /** It is a combat skill, and not a bare attribute. */
  readonly skilled: boolean;
}

export const attribute = (name: string, level: number): Ability => ({ name, level, skilled: false });

/** A fighter's skills, under their one spelling, with the great helm's penalty taken off (B11). */
export class Training {
  readonly helmed: boolean;
  private readonly entry: FighterEntry;
  private readonly levels: ReadonlyMap<string, number>;

  constructor(entry: FighterEntry) {
    this.entry = entry;
    this.helmed = ARMOR_FIELDS.some((field) => entry[field]?.great_helm);
    this.levels = new Map(Object.entries(entry.skills).map(([name, level]) => [skillName(name), level]));
  }

  /** The level as the scenario states it. */
  stated(name: string): number | undefined {
    return this.levels.get(name);
  }

  /** A learned skill, or `dx` or `st`. */
  learned(name: string): Ability | undefined {
    if (name === 'dx' || name === 'st') return attribute(name.toUpperCase(), this.entry[name]);
    return this.levels.has(name) ? this.skill(name) : undefined;
  }

  /** A skill, learned or at its default (B12). A weapon may name `dx` or `dx-2` in its place. */
  skill(name: string): Ability {
    const stated = this.levels.get(name);
    const modifier = stated === undefined ? dxModifier(name) : undefined;
    if (modifier !== undefined) return attribute(name.toUpperCase(), this.entry.dx + modifier);
    const level = (stated ?? defaultLevel(name, this.entry.dx)) - Number(this.helmed);
    const notes = `${stated === undefined ? ' by default' : ''}${this.helmed ? ' in a great helm' : ''}`;
    return { name: name + notes, level, skilled: true };
  }

  /** The highest of those learned; the first of equals. `bonus` is what skills will gain over attributes. */
  best(names: readonly string[], bonus = 0): Ability | undefined {
    const worth = ({ level, skilled }: Ability): number => level + (skilled ? bonus : 0);
    let best: Ability | undefined;
    for (const name of names) {
      const ability = this.learned(name);
      if (ability && (!best || worth(ability) > worth(best))) best = ability;
    }
    return best;
  }

  shieldSkill(): string {
    const usual = this.entry.shield?.skill ?? 'shield';
    const others = ['shield', 'buckler'].includes(usual) ? ['shield', 'buckler'] : [];
    return [usual, ...others].find((name) => this.levels.has(name)) ?? usual;
  }
}
