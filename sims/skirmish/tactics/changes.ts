import type { Side, TacticChange } from '../../../engine/ruleset.ts';
import { asEquipped } from '../hands.ts';
import type { OptionName } from '../options.ts';
import type { ActionEntry, SkirmishSetup, SpendingEntry, TacticSpec, TargetEntry } from '../setup.ts';
import { MOST_ENTRIES } from './schema.ts';
import { STYLES } from './styles.ts';

type List = 'actions' | 'spending' | 'targets';
type Entry = ActionEntry | SpendingEntry | TargetEntry;

const LEFTOVER = 'points < strike_cost';
const TO_SPARE = 'in_reach and points > strike_cost';

const PURCHASES: readonly SpendingEntry[] = [
  { do: 'strike' },
  { do: 'strike', when: 'foe.health <= 50' },
  { do: 'step', when: 'not in_reach' },
  { do: 'step', when: LEFTOVER },
  { do: 'step', when: 'distance > reach - 1 and reach < foe.reach', times: 1 },
  { do: 'step', direction: 'away', when: LEFTOVER },
  { do: 'step', direction: 'away', when: 'distance < reach' },
  { do: 'step', direction: 'away', when: 'distance <= foe.reach and distance < reach' },
  { do: 'push', when: 'distance < reach' },
  { do: 'stop', when: `in_reach and ${LEFTOVER}` },
  { do: 'armor_gap', when: TO_SPARE },
  { do: 'shred', when: TO_SPARE },
  { do: 'shred', when: TO_SPARE, times: 1 },
  { do: 'parry' },
  { do: 'parry', when: LEFTOVER },
  { do: 'parry', when: 'points > strike_cost' },
  { do: 'sweep' },
  { do: 'prod' },
  { do: 'prod', when: 'distance < reach' },
  { do: 'bash', when: 'distance < reach' },
  { do: 'bash', when: 'foe.cornered and not foe.prone' },
  { do: 'cleave', destroy: 'shield' },
  { do: 'cleave', destroy: 'armor' },
  { do: 'cleave', when: LEFTOVER },
  ...(['cripple', 'disarm'] as const).flatMap((rule) => [
    { do: rule },
    { do: rule, when: LEFTOVER },
    { do: rule, when: 'not attacking and foe.actions == 0' },
    { do: rule, when: `foe.${rule === 'cripple' ? 'disarmed' : 'prone'}` },
  ]),
];

const ACTIONS: readonly ActionEntry[] = [
  { do: 'attack' },
  { do: 'attack', when: 'not prone' },
  { do: 'stand' },
  { do: 'pick_up' },
  { do: 'move' },
  { do: 'move', direction: 'around' },
  { do: 'move', direction: 'away', when: 'actions == 1' },
  { do: 'wait', when: 'not engaged and not prone and not disarmed and round <= 2' },
  { do: 'wait', when: 'not engaged and not prone and not disarmed and round <= 5' },
  { do: 'wait', when: 'engaged and actions == 1 and not prone and not disarmed' },
  { do: 'wait', when: 'engaged and off_guard and not prone and not disarmed' },
];

const IN_A_CROWD: readonly ActionEntry[] = [
  { do: 'wait', when: 'engaged_with > 1 and not prone and not disarmed' },
  { do: 'wait', when: 'engaged and combats > foe.combats and not prone and not disarmed' },
];

const TARGETS: readonly TargetEntry[] = [
  { do: 'nearest' },
  { do: 'weakest' },
  { do: 'strongest' },
  { do: 'busiest' },
  { do: 'nearest', when: 'foe.prone or foe.off_guard' },
];

function wordsFor({ do: what, when, ...rest }: Entry): string {
  const details = Object.entries(rest).map(([key, value]) => (key === 'times' ? `${value} at most` : value));
  return [what, ...details, ...(when ? [`when ${when}`] : [])].join(' ');
}

/** The same for equal tactics, whatever the order of their keys. */
function summaryOf({ actions = [], spending = [], targets = [], otherwise }: TacticSpec): string {
  return JSON.stringify([otherwise, ...[actions, spending, targets].map((list) => list.map(wordsFor))]);
}

/** For `coach`: the tactics one change away from a fighter's, leaving out rules that it cannot use. */
export function tacticChanges(setup: SkirmishSetup, side: Side, member: number): TacticChange[] {
  const { weapon, off_hand, rules, tactic } = asEquipped(setup.sides[side][member]);
  const { name: _name, ...current } = tactic;
  const banned: readonly string[] = [...setup.rules.banned, ...(rules?.banned ?? [])];
  const owned: readonly (OptionName | 'stop')[] = [
    'strike',
    'step',
    'push',
    'stop',
    ...weapon.rules,
    ...(off_hand?.rules ?? []),
  ];
  const crowd = setup.sides[1 - side].length > 1;
  const purchases = PURCHASES.filter((entry) => owned.includes(entry.do));
  const candidates: Record<List, readonly Entry[]> = {
    actions: [...ACTIONS, ...(crowd ? IN_A_CROWD : [])],
    spending: [...purchases, ...(off_hand ? [{ do: 'strike', with: 'off_hand' } as const] : [])],
    targets: crowd ? TARGETS : [],
  };
  const otherwise = current.otherwise === 'smart' ? 'plain' : 'smart';
  const changes: { change: string; tactic: TacticSpec }[] = [
    ...Object.entries(STYLES).map(([name, style]) => ({ change: `play ${name}`, tactic: style })),
    { change: `otherwise play ${otherwise}`, tactic: { ...current, otherwise } },
  ];
  for (const list of ['actions', 'spending', 'targets'] as const) {
    const entries: readonly Entry[] = current[list] ?? [];
    const offer = (change: string, changed: readonly Entry[]): void => {
      if (changed.length <= MOST_ENTRIES) changes.push({ change, tactic: { ...current, [list]: changed } });
    };
    for (const entry of candidates[list].filter((one) => !banned.includes(one.do))) {
      const others = entries.filter((other) => wordsFor(other) !== wordsFor(entry));
      offer(`${list}: first ${wordsFor(entry)}`, [entry, ...others]);
    }
    entries.forEach((entry, at) => {
      offer(`${list}: drop ${wordsFor(entry)}`, entries.toSpliced(at, 1));
    });
  }
  const seen = new Set([summaryOf(current)]);
  return changes.filter((one) => !seen.has(summaryOf(one.tactic)) && seen.add(summaryOf(one.tactic)));
}
