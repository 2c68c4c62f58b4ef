// What the rest of a ruleset (its schema, checks and tactic choices) may import.
export { z } from 'zod';
export { defineRuleset } from './define.ts';
export * from './game.ts';
export type { Combatant, TurnTable } from './plain/types.ts';
export type { Catalog, Objection, Path, Ruleset, SuggestedCondition, Trait } from './scenario/ruleset.ts';
export { decimal, diceText, flag, listOf, parsedText, text, whole, word } from './scenario/value-schemas.ts';
export type { SheetCell, SheetColumn, SheetFormat, SheetRow } from './sheets/format.ts';
export { type TacticList, tacticsCatalog } from './tactics/catalog.ts';
