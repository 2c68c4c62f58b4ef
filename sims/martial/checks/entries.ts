// Entries of a tactic that no state of the duel could make legal. One that only this fighter cannot make is let
// be, so that a tactic suits a whole roster.

import { quote } from '../../../engine/ruleset.ts';
import { HOLDS, LOCATION_NAMES } from '../base/body.ts';
import { LONGEST } from '../notation/reach.ts';
import { ANY_MOVE, COMMON_MOVES, MANNERS } from '../schema/tactic-words.ts';
import { type FighterEntry, type MartialSetup, techniquesOf, WEAPON_FIELDS } from '../setup.ts';
import type { Entry } from '../tactics/entries.ts';
import type { Fault } from './skills.ts';

const IN_A_HOLD = ['takedown', 'pin', 'choke'];
const STRIKES = ['attack', 'shoot', 'punch', 'kick', 'hilt'];
const HOLD_NAMES = HOLDS.map((hold) => LOCATION_NAMES[hold]);
const MOVING = ['in', 'out', 'in_after', 'out_after'];

/** The steps that an action can never go with, and why. */
const BARRED_STEPS: Readonly<Record<string, readonly [steps: string[], reason: string] | undefined>> = {
  all_out_attack: [['out', 'out_after'], 'an all-out attack only advances'],
  slam: [['none', 'out', 'in_after', 'out_after', 'stand', 'kneel'], 'a slam needs a step in or a run'],
  grapple: [['out'], "a hold is taken in the foe's hex"],
  takedown: [MOVING, 'nobody steps in a hold'],
  choke: [MOVING, 'nobody steps in a hold'],
  pin: [[...MOVING, 'stand'], 'a pin is made in a hold, from kneeling or lower'],
  kick: [['kneel'], 'nobody kicks from kneeling'],
};

/** The actions that can be made with a move of this name. The first is the one that the name alone stands for. */
function actionWordsOf(name: string, fighter: FighterEntry, setup: MartialSetup): string[] {
  const lower = name.toLowerCase();
  const words = techniquesOf(setup)
    .filter((technique) => technique.name.toLowerCase() === lower)
    .map(({ effect, with: limb }): string =>
      effect !== 'strike' ? effect : { hand: 'punch', leg: 'kick', weapon: 'attack', hilt: 'hilt' }[limb],
    );
  if (COMMON_MOVES.includes(lower)) words.push(lower);
  if (WEAPON_FIELDS.some((field) => field === lower || fighter[field]?.name.toLowerCase() === lower))
    words.push('attack', 'shoot', 'hilt', 'feint', 'disarm', 'sweep', 'throw');
  if (/\.\d$/.test(lower)) words.push('attack', 'shoot');
  if (MANNERS.includes(lower)) words.push('attack');
  return words;
}

/** The key at fault and the reason, given the action of the entry's first move and of the one that has its benefit. */
function obstacleTo(entry: Entry, first: string, boosted: string): [key: string, reason: string] | undefined {
  const { do: word, at, step, benefit } = entry;
  if (at === 'throat' && STRIKES.includes(first)) return ['at', 'only a hold goes for the throat'];
  if (at && at !== 'any' && first === 'grapple' && !HOLD_NAMES.includes(at))
    return ['at', `a hold is on the ${HOLD_NAMES.join(', ')}`];
  for (const barred of [BARRED_STEPS[word], BARRED_STEPS[first]]) {
    // With a feint before it, the move is not the first to be made.
    const applies = barred === BARRED_STEPS[word] || benefit !== 'feint';
    if (step && applies && barred?.[0].includes(step)) return ['step', barred[1]];
  }
  if (IN_A_HOLD.includes(first) && benefit !== 'feint') {
    if (entry.release) return ['release', `a ${first} needs the hold`];
    if (word === 'wild_swing') return ['with', 'nobody runs in a hold'];
  }
  if (benefit === 'damage' && (boosted === 'shoot' || !STRIKES.includes(boosted)))
    return ['benefit', `only a strike takes "damage", and not a ${boosted}`];
  if (word === 'ready' && (entry.distance ?? 0) > LONGEST) return ['distance', `no reach is over ${LONGEST}`];
  if (word === 'all_out_attack' && entry.pay === 'waiting')
    return ['pay', 'a waiting action cannot be all-out'];
  return undefined;
}

function faultIn(
  entry: Entry,
  fighter: FighterEntry,
  setup: MartialSetup,
): [key: string, reason: string] | undefined {
  const { do: word, with: name, boost = 1 } = entry;
  const takesCombination = word === 'combination' || word === 'all_out_attack';
  const combination = Object.entries(fighter.combinations ?? {}).find(
    ([own]) => takesCombination && own === name,
  );
  if (combination) {
    const words = combination[1].moves.map((move) => actionWordsOf(move, fighter, setup)[0] ?? 'attack');
    if (boost > words.length) return ['boost', `${quote(combination[0])} has only ${words.length} moves`];
    return obstacleTo(entry, words[0], words[Math.max(0, boost - 1)]);
  }
  if (name === undefined || word === 'combination' || word === 'ready') {
    const made = ANY_MOVE.includes(word) ? 'attack' : word;
    return obstacleTo(entry, made, made);
  }
  const words = actionWordsOf(name, fighter, setup);
  // A name that is no move has its own message.
  if (words.length === 0) return undefined;
  if (ANY_MOVE.includes(word)) return obstacleTo(entry, words[0], words[0]);
  return words.includes(word)
    ? obstacleTo(entry, word, word)
    : ['with', `${quote(name)} makes no ${quote(word)}`];
}

export function* futileEntries(fighter: FighterEntry, setup: MartialSetup): Generator<Fault> {
  for (const list of ['actions', 'counters'] as const) {
    for (const [at, entry] of fighter.tactic[list]?.entries() ?? []) {
      const fault = faultIn(entry, fighter, setup);
      if (!fault) continue;
      const [key, reason] = fault;
      yield {
        path: ['tactic', list, at, key],
        message: `this entry can never apply: ${reason}`,
        fix: 'Change it, or remove it.',
      };
    }
  }
}
