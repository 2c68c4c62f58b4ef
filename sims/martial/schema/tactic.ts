import {
  compileCondition,
  flag,
  foldText,
  listOf,
  parsedText,
  text,
  whole,
  word,
  z,
} from '../../../engine/ruleset.ts';
import { LOCATION_NAMES, ZONES } from '../base/body.ts';
import { POSTURES } from '../state/status.ts';
import { ACTION_FACTS, COUNTER_FACTS, DEFENSE_FACTS, HOLD_FACTS } from '../tactics/facts.ts';
import { DEEDS, idleKeys, MOVE_DEEDS, OTHER_DEEDS, STEPS } from '../tactics/vocabulary.ts';

const MOST_ENTRIES = 100;

function condition(facts: typeof ACTION_FACTS): z.ZodOptional<z.ZodType<string>> {
  return parsedText((typed) => {
    compileCondition(typed, facts);
    return foldText(typed);
  })
    .optional()
    .describe('A condition, such as "distance <= 1 and not foe.stunned". Default: always.');
}

const BLOW = {
  with: text(200)
    .optional()
    .describe('The move, weapon or Combination to use, such as thrust, off_hand or kick.'),
  at: word([...LOCATION_NAMES, 'any'])
    .optional()
    .describe('The location to hit or to hold. Default torso (M2). "any" leaves it to "aims".'),
  st: whole(1, 100).optional().describe('Strike with only this much ST (M6).'),
  hands: whole(1, 2)
    .optional()
    .describe('For a grapple: the hands to hold with. Default: all that are free.'),
  benefit: word(['hit', 'damage', 'double', 'feint', 'bonus'])
    .optional()
    .describe(
      'All-out attack: hit (default), damage, double or feint. All-out defense: bonus (default) or double.',
    ),
  boost: whole(0, 3)
    .optional()
    .describe(
      'For an all-out Combination: the move that takes the benefit, from 1, or 0 for its roll (M41).',
    ),
  release: flag().optional().describe('Let go of a hold first (M46).'),
};

const ACTION = z.strictObject({
  do: word(DEEDS).describe('The action.'),
  when: condition(ACTION_FACTS),
  ...BLOW,
  second: text(200).optional().describe('For benefit double: the second move. Default: the first again.'),
  step: word(STEPS)
    .optional()
    .describe('The step that goes with it. Default: whichever lets an attack reach.'),
  distance: whole(0, 1000)
    .optional()
    .describe('For move: the distance to make for. For ready: the reach to take.'),
  by: whole(-100, 100)
    .optional()
    .describe('For move, in place of distance: the hexes to go toward the foe, or below 0 away.'),
  posture: word(POSTURES.slice(0, -1))
    .optional()
    .describe('For change_posture. Default: the next toward standing.'),
  cover: word(ZONES).optional().describe('Cover this zone from now on (M44).'),
});

const DEFENSE = z.strictObject({
  do: word(['parry', 'block', 'dodge', 'best', 'pass']).describe(
    'The defense; best is the highest, pass is none.',
  ),
  when: condition(DEFENSE_FACTS),
  with: word(['weapon', 'off_hand', 'hand']).optional().describe('What parries. Default: the highest.'),
  retreat: flag().optional().describe('Retreat with it. The entry then applies only if that is legal (A6).'),
  release: BLOW.release,
});

const COUNTER = z.strictObject({
  do: word([...MOVE_DEEDS, ...OTHER_DEEDS, 'interrupt', 'pass']).describe(
    'The counter; pass lets the chance go.',
  ),
  when: condition(COUNTER_FACTS),
  ...BLOW,
  distance: ACTION.shape.distance.describe(
    'For move: the distance to take one step toward. For ready: the reach to take.',
  ),
  by: ACTION.shape.by,
  posture: ACTION.shape.posture,
  benefit: word(['hit', 'damage']).optional().describe('For an all-out counter. Default: hit.'),
  pay: word(['combination', 'waiting'])
    .optional()
    .describe('What pays for it (M35). Default: a Combination use, or else the waiting action.'),
});

const AIM = z.strictObject({
  do: word(LOCATION_NAMES).describe('The location to hit or to hold (M2).'),
  when: condition(ACTION_FACTS),
});

const HOLD = z.strictObject({
  do: word(['keep', 'release']).describe('Roll to keep the hold, or let go (M46).'),
  when: condition(HOLD_FACTS),
});

function refuseIdleKeys(entry: object, context: z.RefinementCtx): void {
  for (const [key, message] of idleKeys(entry)) {
    context.addIssue({ code: 'custom', path: [key], message, params: { fix: 'Change it, or remove it.' } });
  }
}

/** `feint` stands for `{ do: feint }`. */
function entries<Entry>(entry: z.ZodType<Entry>): z.ZodOptional<z.ZodType<Entry[]>> {
  return listOf(
    z.preprocess((value) => (typeof value === 'string' ? { do: value } : value), entry),
    MOST_ENTRIES,
  ).optional();
}

export const TACTIC = z.strictObject({
  actions: entries(ACTION.superRefine(refuseIdleKeys)).describe(
    'For a sub-turn: the first entry that holds and is legal is taken.',
  ),
  defenses: entries(DEFENSE.superRefine(refuseIdleKeys)).describe('Likewise, against an attack.'),
  counters: entries(COUNTER.superRefine(refuseIdleKeys)).describe('Likewise, when a counter is offered.'),
  aims: entries(AIM).describe(
    'Likewise, for where a blow goes that "otherwise" chose, or that has "at: any".',
  ),
  holds: entries(HOLD).describe('Likewise, when it would have to roll to keep a hold (M48, M50).'),
  otherwise: word(['smart', 'plain', 'best']).default('smart').describe('Who chooses when no entry applies.'),
});

export type ActionEntry = z.output<typeof ACTION>;
export type DefenseEntry = z.output<typeof DEFENSE>;
export type CounterEntry = z.output<typeof COUNTER>;
export type TacticEntry = z.output<typeof TACTIC>;
