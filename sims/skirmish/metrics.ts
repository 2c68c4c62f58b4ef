import type { Metric, Way } from '../../engine/game.ts';
import { OPTIONS, Rule } from './options.ts';

/** In the order of `COUNTERS`. */
export enum Count {
  // The attacker counts how each contest went, at `Tied` plus the sign of its margin.
  Lost = 0,
  Tied = 1,
  Won = 2,
  /** The attacker counts the points too: its own here, and the defender's just before. */
  Points = 4,
  /** Exchanges in which it bought damage but dealt no wound: as the attacker, and then as the defender. */
  Stopped = 5,
  Wounded = 7,
  Knockdowns = 9,
  Saved = 10,
  Unsaved = 11,
  WoundsTaken = 12,
  OffGuard = 13,
  /** Points won and damage taken, each less what was to be expected. */
  PointsLuck = 14,
  DamageLuck = 15,
}

export const COUNTERS: readonly string[] = [
  'attacks_lost',
  'ties',
  'attacks_won',
  'points_conceded',
  'points_won',
  'hits_stopped',
  'counters_stopped',
  'hits_wounding',
  'counters_wounding',
  'knockdowns',
  'saved',
  'unsaved',
  'wounds_taken',
  'off_guard',
  'points_luck',
  'damage_luck',
];

const ofFoe = (counters: readonly string[]): string[] => counters.map((name) => `foe.${name}`);
const less = (counters: readonly string[]): string[] => counters.map((name) => `-${name}`);
const WON = ['attacks_won', 'foe.attacks_lost'];
const HITS = ['hits_stopped', 'hits_wounding'];
const COUNTERED = ['counters_stopped', 'counters_wounding'];
const ATTACKS = ['ties', 'attacks_won', 'attacks_lost'];
const ENEMY_ATTACKS = ofFoe(ATTACKS);

function fate(name: string, label: string, which: string, count: readonly string[]): Metric {
  const definition = `Own attacks ${which}, out of own attacks.`;
  return { name, label, definition, kind: 'rate', count, per: ATTACKS, role: 'fate' };
}

export const METRICS: readonly Metric[] = [
  {
    name: 'attacks',
    label: 'Attacks',
    definition: 'Strike actions started, per duel.',
    kind: 'mean',
    count: ATTACKS,
  },
  {
    name: 'hit_rate',
    label: 'Hits',
    definition: 'Own attacks in which it bought damage, saved or not, out of own attacks.',
    kind: 'rate',
    count: HITS,
    per: ATTACKS,
    role: 'headline',
  },
  {
    name: 'counter_rate',
    label: 'Counters',
    definition: 'Enemy attacks that it won and bought damage in, out of enemy attacks.',
    kind: 'rate',
    count: COUNTERED,
    per: ENEMY_ATTACKS,
    role: 'headline',
  },
  {
    name: 'knockdown_rate',
    label: 'Knockdowns',
    definition: 'Exchanges in which it put an enemy prone, out of exchanges it won.',
    kind: 'rate',
    count: ['knockdowns'],
    per: WON,
    role: 'headline',
  },
  fate('countered_rate', 'Countered', 'that the enemy won and bought damage in', ofFoe(COUNTERED)),
  fate('lost_rate', 'Lost', 'that the enemy won without buying damage', [
    'attacks_lost',
    ...less(ofFoe(COUNTERED)),
  ]),
  fate('tie_rate', 'Tied', 'in which the checks tied', ['ties']),
  fate('no_damage_rate', 'Won, no damage', 'that it won without buying damage', [
    'attacks_won',
    ...less(HITS),
  ]),
  fate('stopped_rate', 'Saved or soaked', 'in which it bought damage but dealt no wound', ['hits_stopped']),
  fate('wound_rate', 'Wounded', 'in which it dealt a wound', ['hits_wounding']),
  {
    name: 'points',
    label: 'Points a win',
    definition: 'Combat points gained, per exchange won.',
    kind: 'mean',
    count: ['points_won', 'foe.points_conceded'],
    per: WON,
  },
  {
    name: 'damage',
    label: 'Wounds dealt',
    definition: 'Wounds dealt to enemies after saves and Armor Points, per duel.',
    kind: 'mean',
    count: ['foe.wounds_taken'],
  },
  {
    name: 'save_rate',
    label: 'Saves',
    definition: 'Sets of damage that its armor or shield saved, out of sets dealt to it.',
    kind: 'rate',
    count: ['saved'],
    per: ['saved', 'unsaved'],
  },
  {
    name: 'off_guard_rate',
    label: 'Off guard',
    definition: 'Exchanges that it fought off guard, out of all exchanges.',
    kind: 'rate',
    count: ['off_guard'],
    per: [...ATTACKS, ...ENEMY_ATTACKS],
  },
];

/** The rules that deal damage, in the order of `WAYS`. */
export const FELLING_RULES: readonly Rule[] = [Rule.Strike, Rule.Sweep, Rule.Prod];

/** A duel is won by the rule that puts the last enemy out. */
export const WAYS: readonly Way[] = FELLING_RULES.map((felling) => {
  const { name, label, rule } = OPTIONS[felling];
  return { name, label: `by a ${label}`, rule };
});
