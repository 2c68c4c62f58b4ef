// For `coach`: the tactics one change away from a fighter's own.
import type { Side, TacticChange } from '../../../engine/ruleset.ts';
import { Kind } from '../build/move.ts';
import { Profile } from '../build/profile.ts';
import type { ActionEntry, CounterEntry, DefenseEntry, TacticEntry } from '../schema/tactic.ts';
import type { MartialSetup } from '../setup.ts';
import { STYLES } from './styles.ts';

const LISTS = ['actions', 'defenses', 'counters'] as const;
const HELPLESS = 'foe.stunned or foe.all_out or foe.down';

function actionsFor(profile: Profile): ActionEntry[] {
  const { weapon, sidearm, offHand, shieldSkill, moves } = profile;
  const attacks = weapon?.attacks ?? [];
  const has = (kind: Kind): boolean => moves.some((move) => move.kind === kind);
  const only = (holds: unknown, ...entries: ActionEntry[]): ActionEntry[] => (holds ? entries : []);
  const techniques = moves.filter(
    (move) => move.kind <= Kind.Throw && move.names.length === 1 && (move.skilled || !weapon),
  );
  return [
    { do: 'attack' },
    ...['vitals', 'head', 'brain', 'arm', 'hand', 'leg'].map((at): ActionEntry => ({ do: 'attack', at })),
    ...['vitals', 'head'].map((at): ActionEntry => ({ do: 'attack', at, when: HELPLESS })),
    ...attacks.slice(1).map((_, at): ActionEntry => ({ do: 'attack', with: `weapon.${at + 1}` })),
    ...[...new Set(techniques.map(({ label }) => label))]
      .slice(0, 6)
      .map((name): ActionEntry => ({ do: 'attack', with: name })),
    { do: 'attack', step: 'out_after' },
    { do: 'feint', when: 'feint == 0 and foe.defense >= 9' },
    { do: 'feint', when: 'feint < 3 and not foe.stunned' },
    { do: 'all_out_attack', benefit: 'double' },
    { do: 'all_out_attack', benefit: 'hit', at: 'head' },
    { do: 'all_out_attack', benefit: 'double', when: 'foe.stunned or not foe.ready' },
    { do: 'all_out_attack', benefit: 'feint', when: 'foe.stunned or not foe.ready' },
    { do: 'all_out_attack', benefit: 'hit', when: 'hp <= 0' },
    { do: 'all_out_defense', when: 'shock >= 3 and not down' },
    { do: 'wait', when: 'distance > reach + 1 and not waited and not foe.waiting' },
    { do: 'wait', when: 'not waited and not foe.waiting and not foe.stunned and not down' },
    { do: 'wild_swing' },
    { do: 'break_free' },
    ...only(weapon, { do: 'disarm' }),
    ...only(offHand, { do: 'all_out_attack', benefit: 'double', second: 'off_hand' }),
    ...only(!shieldSkill || !weapon, { do: 'grapple', when: 'not holding' }),
    ...only(shieldSkill, { do: 'slam' }),
    ...only(
      has(Kind.Shot),
      { do: 'aim', when: 'aim == 0' },
      { do: 'aim', when: 'aim < 4 and distance > 8' },
      { do: 'shoot' },
    ),
    ...only(sidearm, { do: 'draw', when: 'distance <= 3' }, { do: 'draw', when: 'not ready' }),
    ...only(profile.hasCombinations, { do: 'combination' }),
    ...only(
      moves.some(({ focus }) => focus > 0),
      { do: 'concentrate', when: 'distance > reach + 1' },
    ),
  ];
}

const DEFENSES: readonly DefenseEntry[] = [
  { do: 'best' },
  { do: 'best', retreat: true },
  { do: 'parry' },
  { do: 'block' },
  { do: 'dodge', retreat: true },
];

const COUNTERS: readonly CounterEntry[] = [
  { do: 'attack' },
  { do: 'attack', at: 'head' },
  { do: 'feint' },
  { do: 'pass' },
];

function inWords({ do: deed, when, ...rest }: Readonly<Record<string, unknown>>): string {
  const details = Object.entries(rest).map(([key, value]) => (value === true ? key : `${key} ${value}`));
  return [deed, ...details].join(' ') + (when ? ` when ${when}` : '');
}

export function tacticChanges(setup: MartialSetup, side: Side): TacticChange[] {
  const [entry] = setup.sides[side];
  const { name: _name, ...own } = entry.tactic;
  const additions = {
    actions: actionsFor(new Profile(entry, setup.sides[1 - side][0], setup)),
    defenses: DEFENSES,
    counters: COUNTERS,
  };
  const otherwise = own.otherwise === 'smart' ? 'plain' : 'smart';
  const changes: { change: string; tactic: Partial<TacticEntry> | object }[] = [
    ...Object.entries(STYLES).map(([name, tactic]) => ({ change: `play ${name}`, tactic })),
    { change: `otherwise play ${otherwise}`, tactic: { ...own, otherwise } },
  ];
  for (const list of LISTS) {
    const entries: readonly Record<string, unknown>[] = own[list] ?? [];
    for (const [at, dropped] of entries.entries()) {
      const kept = entries.length > 1 ? entries.toSpliced(at, 1) : undefined;
      changes.push({ change: `${list}: drop "${inWords(dropped)}"`, tactic: { ...own, [list]: kept } });
    }
    for (const added of entries.length < 100 ? additions[list] : []) {
      const others = entries.filter((listed) => inWords(listed) !== inWords(added));
      changes.push({
        change: `${list}: first ${inWords(added)}`,
        tactic: { ...own, [list]: [added, ...others] },
      });
    }
  }
  const spell = (tactic: Partial<TacticEntry>): string =>
    JSON.stringify([
      tactic.otherwise,
      ...[...LISTS, 'holds' as const].map((list) => (tactic[list] ?? []).map(inWords)),
    ]);
  const seen = new Set([spell(own)]);
  return changes
    .filter(({ tactic }) => !seen.has(spell(tactic)) && seen.add(spell(tactic)))
    .map(({ change, tactic }) => ({ change, tactic: JSON.parse(JSON.stringify(tactic)) }));
}
