import type { Ruleset } from '../engine/ruleset.ts';
import { martial } from '../sims/martial/ruleset.ts';
import { skirmish } from '../sims/skirmish/ruleset.ts';

export const RULESETS: readonly Ruleset[] = [martial, skirmish];
