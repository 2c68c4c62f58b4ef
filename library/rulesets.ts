import type { Ruleset } from '../engine/ruleset.ts';
import d20 from '../sims/d20/ruleset.ts';
import { STARTER } from '../sims/d20/starter.ts';
import { martial } from '../sims/martial/ruleset.ts';
import { skirmish } from '../sims/skirmish/ruleset.ts';

export const RULESETS: readonly Ruleset[] = [
  martial,
  skirmish,
  { ...d20, starter: STARTER, sharesName: true },
];
