// Values that are each legal, but cannot go together.

import { type Objection, quote, suggest } from '../../../engine/ruleset.ts';
import { LOADS } from '../base/strength.ts';
import { loadOf } from '../build/profile.ts';
import { parseReach } from '../notation/reach.ts';
import { COMMON_MOVES, MANNERS } from '../schema/tactic-words.ts';
import { MOST_ATTACKS } from '../schema/weapon.ts';
import { type FighterEntry, type MartialSetup, techniquesOf, WEAPON_FIELDS } from '../setup.ts';
import { checkSkills, type Fault } from './skills.ts';
import { checkStart } from './start.ts';

const MOST_TECHNIQUES = 200;
const MELEE_KEYS = ['reach', 'sticks'] as const;
const RANGED_KEYS = ['accuracy', 'snap_shot', 'half_range', 'max_range'] as const;

function* checkHands(entry: FighterEntry): Generator<Fault> {
  const other = entry.shield ? 'shield' : entry.off_hand ? 'off_hand' : undefined;
  if (entry.shield && entry.off_hand) {
    yield {
      path: ['off_hand'],
      message: 'the off hand cannot hold both a shield and a weapon',
      fix: 'Remove one.',
    };
  }
  for (const field of WEAPON_FIELDS) {
    const weapon = entry[field];
    if (weapon?.hands !== 2 || !other) continue;
    const message = `${quote(weapon.name)} takes two hands, so it cannot ${field === 'off_hand' ? 'be an off-hand weapon' : `go with ${other === 'shield' ? 'a shield' : 'an off-hand weapon'}`}`;
    yield { path: [other], message, fix: `Write "${other}: none", or choose a one-handed weapon.` };
  }
  if (entry.off_hand?.attacks.some(({ reach }) => reach && parseReach(reach).fixedGrip)) {
    yield {
      path: ['off_hand'],
      message: 'the off hand cannot change its grip',
      fix: 'Take the * off its reach.',
    };
  }
  const most = LOADS[LOADS.length - 1] * entry.st;
  if (entry.move === undefined && loadOf(entry) > most) {
    const message = `a load of ${loadOf(entry)} lb is more than ST ${entry.st} can carry (${most} lb)`;
    yield { path: ['st'], message, fix: 'Lighten it, raise ST, or state "move".' };
  }
}

function* checkAttacks(entry: FighterEntry): Generator<Fault> {
  for (const field of WEAPON_FIELDS) {
    for (const [at, attack] of entry[field]?.attacks.entries() ?? []) {
      if (attack.ranged === 'missile' && attack.swung) {
        const message = 'a missile is never parried, so "swung" does nothing';
        yield { path: [field, 'attacks', at, 'swung'], message, fix: 'Remove it.' };
      }
      for (const key of attack.ranged ? MELEE_KEYS : RANGED_KEYS) {
        if (attack[key] === undefined) continue;
        const fix = attack.ranged
          ? 'Remove it, or add a melee attack.'
          : 'Add "ranged: thrown" or "ranged: missile".';
        yield {
          path: [field, 'attacks', at, key],
          message: `a ${attack.ranged ? 'ranged' : 'melee'} attack has no ${quote(key)}`,
          fix,
        };
      }
    }
  }
}

/** Every name that could stand for a move. One that this fighter lacks is legal, so a tactic suits a whole roster. */
function moveNames(entry: FighterEntry, setup: MartialSetup): string[] {
  const numbered = (name: string): string[] => [
    name,
    ...Array.from({ length: MOST_ATTACKS }, (_, at) => `${name}.${at}`),
  ];
  return [
    ...MANNERS,
    ...COMMON_MOVES,
    ...techniquesOf(setup).map(({ name }) => name.toLowerCase()),
    ...WEAPON_FIELDS.flatMap((field) => entry[field]?.name.toLowerCase() ?? []),
    ...WEAPON_FIELDS.flatMap(numbered),
  ];
}

function* checkNames(entry: FighterEntry, setup: MartialSetup): Generator<Fault> {
  const techniques = techniquesOf(setup).map(({ name }) => name);
  for (const [at, name] of entry.techniques?.entries() ?? []) {
    if (techniques.includes(name)) continue;
    yield {
      path: ['techniques', at],
      message: `${quote(name)} is not among the techniques`,
      fix: suggest(name, techniques),
    };
  }
  const moves = moveNames(entry, setup);
  const combinations = Object.entries(entry.combinations ?? {});
  const named: [Fault['path'], string | undefined, string[], boolean][] = combinations.flatMap(
    ([name, combination]) =>
      combination.moves.map((move, at): (typeof named)[0] => [
        ['combinations', name, 'moves', at],
        move,
        [],
        true,
      ]),
  );
  const own = combinations.map(([name]) => name);
  for (const list of ['actions', 'counters'] as const) {
    for (const [at, listed] of entry.tactic[list]?.entries() ?? []) {
      if (listed.do === 'ready') {
        named.push([['tactic', list, at, 'with'], listed.with, [...WEAPON_FIELDS, 'shield'], false]);
        continue;
      }
      const takesCombination = listed.do === 'combination' || listed.do === 'all_out_attack';
      named.push([
        ['tactic', list, at, 'with'],
        listed.with,
        takesCombination ? own : [],
        listed.do !== 'combination',
      ]);
      if ('second' in listed) named.push([['tactic', list, at, 'second'], listed.second, [], true]);
    }
  }
  for (const [path, name, combinationNames, takesMove] of named) {
    if (
      name === undefined ||
      combinationNames.includes(name) ||
      (takesMove && moves.includes(name.toLowerCase()))
    )
      continue;
    const message = `${quote(name)} is not ${takesMove ? 'a move' : combinationNames.includes('shield') ? 'something to ready' : "one of the fighter's combinations"}`;
    yield { path, message, fix: suggest(name, [...combinationNames, ...(takesMove ? moves : [])]) };
  }
}

function* checkScenario(setup: MartialSetup): Generator<Objection> {
  const { distance, length } = setup.arena;
  if (length !== undefined && distance >= length) {
    const message = `fighters ${distance} hexes apart do not fit in an arena of length ${length}`;
    yield { path: ['arena', 'length'], message, fix: `Make it at least ${distance + 1}.` };
  }
  const techniques = techniquesOf(setup);
  if (techniques.length > MOST_TECHNIQUES) {
    yield {
      path: ['techniques'],
      message: 'there are too many techniques',
      fix: `Keep to ${MOST_TECHNIQUES}.`,
    };
  }
  for (const technique of techniques) {
    const idle =
      technique.effect === 'strike' ? [] : (['damage', 'st_bonus', 'damage_bonus', 'focus'] as const);
    for (const key of technique.with === 'weapon' ? idle : ([...idle, 'attack', 'swung'] as const)) {
      if (technique[key] === undefined) continue;
      const message = `${quote(key)} does nothing on a ${technique.effect} with a ${technique.with}`;
      yield { path: ['techniques', technique.name, key], message, fix: 'Remove it.' };
    }
  }
}

// A roster has each fighter in hundreds of matchups.
const checked = new WeakMap<FighterEntry, Objection[]>();

export function check(setup: MartialSetup): Objection[] {
  const objections = [...checkScenario(setup)];
  for (const [entry] of setup.sides) {
    const own =
      checked.get(entry) ??
      [
        ...checkHands(entry),
        ...checkAttacks(entry),
        ...checkSkills(entry, setup),
        ...checkNames(entry, setup),
        ...checkStart(entry),
      ].map((fault) => ({ fighter: entry.name, ...fault }));
    checked.set(entry, own);
    objections.push(...own);
  }
  return objections;
}
