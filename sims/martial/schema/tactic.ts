import { flag, text, whole, word, z } from '../../../engine/ruleset.ts';
import { LOCATION_NAMES, ZONES } from '../base/body.ts';
import { POSTURES } from '../state/status.ts';
import { ACTION_WORDS, MOVE_WORDS, OTHER_WORDS, STEPS } from './tactic-words.ts';

/** tactics/schema.ts checks the facts that a condition names. */
const WHEN = z.string().optional();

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

export const ACTION_ENTRY = z.strictObject({
  do: word(ACTION_WORDS).describe('The action.'),
  when: WHEN,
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

export const DEFENSE_ENTRY = z.strictObject({
  do: word(['parry', 'block', 'dodge', 'best', 'pass']).describe(
    'The defense; best is the highest, pass is none.',
  ),
  when: WHEN,
  with: word(['weapon', 'off_hand', 'hand']).optional().describe('What parries. Default: the highest.'),
  retreat: flag().optional().describe('Retreat with it. The entry then applies only if that is legal (A6).'),
  release: BLOW.release,
});

export const COUNTER_ENTRY = z.strictObject({
  do: word([...MOVE_WORDS, ...OTHER_WORDS, 'interrupt', 'pass']).describe(
    'The counter; pass lets the chance go.',
  ),
  when: WHEN,
  ...BLOW,
  distance: ACTION_ENTRY.shape.distance.describe(
    'For move: the distance to take one step toward. For ready: the reach to take.',
  ),
  by: ACTION_ENTRY.shape.by,
  posture: ACTION_ENTRY.shape.posture,
  benefit: word(['hit', 'damage']).optional().describe('For an all-out counter. Default: hit.'),
  pay: word(['combination', 'waiting'])
    .optional()
    .describe('What pays for it (M35). Default: a Combination use, or else the waiting action.'),
});

export const AIM_ENTRY = z.strictObject({
  do: word(LOCATION_NAMES).describe('The location to hit or to hold (M2).'),
  when: WHEN,
});

export const HOLD_ENTRY = z.strictObject({
  do: word(['keep', 'release']).describe('Roll to keep the hold, or let go (M46).'),
  when: WHEN,
});

export type ActionEntry = z.output<typeof ACTION_ENTRY>;
export type DefenseEntry = z.output<typeof DEFENSE_ENTRY>;
export type CounterEntry = z.output<typeof COUNTER_ENTRY>;

export interface TacticEntry {
  readonly actions?: ActionEntry[] | undefined;
  readonly defenses?: DefenseEntry[] | undefined;
  readonly counters?: CounterEntry[] | undefined;
  readonly aims?: z.output<typeof AIM_ENTRY>[] | undefined;
  readonly holds?: z.output<typeof HOLD_ENTRY>[] | undefined;
  readonly otherwise: 'smart' | 'plain' | 'best';
}
