import type { Ruleset } from '../engine/ruleset.ts';

export const RULESETS: readonly Ruleset[] = [];
