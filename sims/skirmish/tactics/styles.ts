import type { TacticSpec } from '../setup.ts';

/** The tactics that every scenario has. docs/skirmish-tactics.md prints them, to copy from. */
export const STYLES: Readonly<Record<string, TacticSpec>> = {
  plain: { otherwise: 'plain' },
  smart: { otherwise: 'smart' },
  best: { otherwise: 'best' },
  aggressive: {
    actions: [{ do: 'attack', when: 'not prone' }],
    spending: [
      {
        do: 'armor_gap',
        when: 'foe.armor_save < 7 and in_reach and points > strike_cost and points < strike_cost + strike_cost',
      },
      { do: 'shred', when: 'in_reach and points > strike_cost and points < strike_cost + strike_cost' },
      { do: 'strike' },
      { do: 'sweep' },
      { do: 'cleave' },
      { do: 'step', when: 'not in_reach' },
    ],
    targets: [{ do: 'weakest' }],
    otherwise: 'smart',
  },
  defensive: {
    actions: [{ do: 'wait', when: 'engaged_with > foe.engaged_with and not prone and not disarmed' }],
    spending: [
      { do: 'parry' },
      { do: 'prod', with: 'weapon', when: 'prod_damage > 0 and distance < reach and reach > foe.reach' },
      {
        do: 'step',
        direction: 'away',
        when: 'distance <= reach - 1 and reach > foe.reach and shreds == 0 and not (armor_gap or foe.terrain)',
      },
    ],
    otherwise: 'smart',
  },
  'counter-fighter': {
    actions: [
      {
        do: 'wait',
        when: 'engaged and round <= 3 and not (prone or disarmed or foe.prone or foe.off_guard)',
      },
    ],
    spending: [
      { do: 'cripple', when: 'not attacking and foe.actions == 0' },
      { do: 'parry', when: 'not attacking' },
    ],
    targets: [{ do: 'busiest' }],
    otherwise: 'smart',
  },
  grappler: {
    spending: [
      { do: 'step', when: 'not in_reach' },
      { do: 'bash', when: 'foe.cornered and not foe.prone' },
      { do: 'cripple' },
      { do: 'disarm' },
      { do: 'strike' },
      { do: 'step' },
    ],
    targets: [{ do: 'nearest', when: 'foe.prone or foe.disarmed' }],
    otherwise: 'smart',
  },
};
