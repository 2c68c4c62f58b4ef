import type { Metric } from '../../engine/game.ts';

/**
 * Indices of a fighter's `counts`, numbered from 0 with no gaps. Each attack meets exactly one fate, from `Missed`
 * to `Felled`.
 */
export enum Count {
  Missed = 0,
  Dodged = 1,
  Parried = 2,
  Blocked = 3,
  Glanced = 4,
  Resisted = 5,
  Countered = 6,
  Landed = 7,
  Felled = 8,
  Feints = 9,
  Counters = 10,
  Criticals = 11,
  Fumbles = 12,
  InjuryTaken = 13,
  StunsTaken = 14,
  /** The moves of counters, less the one that each is counted as. */
  FollowUps = 15,
  /** How much better it rolled than it should expect to. */
  HitLuck = 16,
  DefenseLuck = 17,
  DamageLuck = 18,
  CheckLuck = 19,
}

const FATES = [
  ['missed', 'Missed', 'Attacks whose own roll failed, with no counter after'],
  ['dodged', 'Dodged', 'Attacks dodged, with no counter after'],
  ['parried', 'Parried', 'Attacks parried, with no counter after'],
  ['blocked', 'Blocked', 'Attacks blocked, with no counter after'],
  ['glanced', 'Stopped by PD', 'Attacks stopped by passive defense alone (M9)'],
  ['resisted', 'Resisted', 'Attack contests that the foe held off, with no counter after (M11)'],
  ['countered', 'Countered', 'Attacks that failed and drew a counter'],
  ['landed', 'Landed', 'Attacks that landed with no knockdown'],
  ['felled', 'Knocked down', 'Attacks that landed and knocked the foe down'],
] as const;

const ATTACKS = FATES.map(([counter]) => counter);
const HITS = ['landed', 'felled'];

/** The names by which metrics refer to the members of `Count`: `InjuryTaken` is `injury_taken`. */
export const COUNTERS: readonly string[] = Object.values(Count)
  .filter((member) => typeof member === 'string')
  .map((member) => member.replace(/\B[A-Z]/g, '_$&').toLowerCase());

export const METRICS: readonly Metric[] = [
  {
    name: 'attacks',
    label: 'Attacks',
    definition: 'Hit rolls and attack contests made, counters included, per duel.',
    kind: 'mean',
    count: ATTACKS,
  },
  {
    name: 'hit_rate',
    label: 'Hits',
    definition: 'Attacks that landed (M4), out of attacks.',
    kind: 'rate',
    count: HITS,
    per: ATTACKS,
    role: 'headline',
  },
  {
    name: 'counter_rate',
    label: 'Counters',
    definition: "Counters made, out of the foe's attacks and feints, its counters aside.",
    kind: 'rate',
    count: ['counters'],
    per: [...ATTACKS.map((counter) => `foe.${counter}`), 'foe.feints', '-foe.counters', '-foe.follow_ups'],
    role: 'headline',
  },
  {
    name: 'knockdown_rate',
    label: 'Knockdowns',
    definition:
      'Times a foe who was not lying fell, the blow not ending the duel, out of attacks that landed.',
    kind: 'rate',
    count: ['felled'],
    per: HITS,
    role: 'headline',
  },
  ...FATES.map(
    ([counter, label, what]): Metric => ({
      name: `${counter}_rate`,
      label,
      definition: `${what}, out of attacks.`,
      kind: 'rate',
      count: [counter],
      per: ATTACKS,
      role: 'fate',
    }),
  ),
  {
    name: 'critical_rate',
    label: 'Criticals',
    definition: 'Critical hits (M3), out of attacks.',
    kind: 'rate',
    count: ['criticals'],
    per: ATTACKS,
  },
  {
    name: 'fumble_rate',
    label: 'Fumbles',
    definition: 'Fumbled attacks (B1), out of attacks.',
    kind: 'rate',
    count: ['fumbles'],
    per: ATTACKS,
  },
  {
    name: 'damage',
    label: 'Damage',
    definition: 'Hit points that the foe lost, per duel.',
    kind: 'mean',
    count: ['foe.injury_taken'],
  },
  {
    name: 'stuns',
    label: 'Stuns',
    definition: 'Times that the foe was stunned, per duel.',
    kind: 'mean',
    count: ['foe.stuns_taken'],
  },
];
