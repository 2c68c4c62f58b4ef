import type { z } from '../../../engine/ruleset.ts';
import type { TACTIC } from './schema.ts';

export type WrittenTactic = z.input<typeof TACTIC>;

/** The named tactics. Each is an ordinary priority list, to be copied and changed. */
export const STYLES: Readonly<Record<string, WrittenTactic>> = {
  plain: { otherwise: 'plain' },
  smart: { otherwise: 'smart' },
  best: { otherwise: 'best' },
  aggressive: {
    actions: [
      { do: 'all_out_attack', benefit: 'double', when: 'foe.stunned or foe.down or not foe.ready' },
      { do: 'all_out_attack', benefit: 'hit', when: 'skill < 10' },
      { do: 'attack' },
      { do: 'wild_swing' },
    ],
    defenses: [{ do: 'best' }],
    otherwise: 'smart',
  },
  defensive: {
    actions: [
      { do: 'all_out_defense', when: 'shock >= 3 and foe.in_reach and not down' },
      { do: 'wait', when: 'distance > reach + 1 and not waited and not foe.waiting and ready' },
      { do: 'attack', step: 'out_after' },
    ],
    defenses: [{ do: 'best', retreat: true }],
    otherwise: 'smart',
  },
  'counter-fighter': {
    actions: [
      {
        do: 'wait',
        when: 'ready and not down and not held and not waited and not foe.waiting and not foe.stunned',
      },
    ],
    defenses: [{ do: 'best', when: 'in_reach and combinations > 0' }],
    counters: [{ do: 'attack' }],
    otherwise: 'smart',
  },
  grappler: {
    actions: [
      { do: 'choke' },
      { do: 'pin' },
      { do: 'pass', when: 'foe.pinned' },
      { do: 'takedown' },
      { do: 'grapple', when: 'not holding' },
      { do: 'move', distance: 1, when: 'distance > 1 and not down' },
    ],
    defenses: [{ do: 'best', when: 'distance <= 1' }],
    counters: [{ do: 'throw' }, { do: 'takedown' }, { do: 'grapple', when: 'not holding' }],
    otherwise: 'smart',
  },
};
