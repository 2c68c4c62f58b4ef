// From a choice to the entry of a priority list that means it, as `coach` writes it and as the learner files it.
import { LOCATION_NAMES } from '../base/body.ts';
import type { Move } from '../build/move.ts';
import type { Profile } from '../build/profile.ts';
import { ACTIONS } from '../options.ts';
import { usualLocation } from '../rules/reach.ts';
import type { DefenseEntry } from '../schema/tactic.ts';
import { Action, Benefit, type Defense, Guard, Keep, type Plan } from '../state/plan.ts';
import { POSTURES, Posture } from '../state/status.ts';
import { BENEFITS, type Entry, SIMPLE_ACTIONS } from './entries.ts';

const keyOf = (names: Readonly<Record<string, number | undefined>>, value: number): string | undefined =>
  Object.keys(names).find((name) => names[name] === value);

/** The last of its names, and so the most telling, that no other move of the same weapon has. */
function nameOf(move: Move, { moves }: Profile): string {
  const isOwn = (name: string): boolean =>
    moves.every((other) => other === move || !other.names.includes(name));
  return move.names.findLast(isOwn) ?? move.names[0];
}

function stepOf({ advance, after, posture }: Plan): Entry['step'] {
  if (posture !== Keep.Same) return posture === Posture.Standing ? 'stand' : 'kneel';
  if (after !== 0) return after > 0 ? 'in_after' : 'out_after';
  return advance >= 2 ? 'run' : (['out', 'none', 'in'] as const)[advance + 1];
}

function blowsOf(plan: Plan, profile: Profile): Entry {
  const { benefit, blows, combination } = plan;
  const { move, isOpen, location } = blows[benefit === Benefit.Feint ? 1 : 0];
  const at = blows.some((blow) => blow.isOpen)
    ? 'any'
    : location === usualLocation(move) || isOpen
      ? undefined
      : LOCATION_NAMES[location];
  if (combination) return { do: 'combination', with: combination.name, at };
  if (benefit !== Benefit.None) {
    const second =
      benefit === Benefit.Double && blows[1].move !== move ? nameOf(blows[1].move, profile) : undefined;
    return {
      do: 'all_out_attack',
      benefit: keyOf(BENEFITS, benefit) as Entry['benefit'],
      with: nameOf(move, profile),
      second,
      at,
    };
  }
  const word = ACTIONS[31 - Math.clz32(move.option)].name as Entry['do'];
  const isOnly = profile.moves.every((other) => other === move || other.option !== move.option);
  const isShared = move.weapon !== undefined && move.names[0] === word;
  return { do: word, with: isOnly ? undefined : isShared ? move.weapon?.field : nameOf(move, profile), at };
}

function actionEntryOf(plan: Plan, profile: Profile): Entry {
  const { action, benefit, reach, weapon } = plan;
  if (action === Action.Blows) return blowsOf(plan, profile);
  if (action === Action.Move) return { do: 'move', by: plan.advance };
  if (action === Action.ChangePosture)
    return { do: 'change_posture', posture: POSTURES[plan.posture] as Entry['posture'] };
  if (action === Action.AllOutDefense)
    return { do: 'all_out_defense', benefit: keyOf(BENEFITS, benefit) as Entry['benefit'] };
  if (action !== Action.Ready) return { do: keyOf(SIMPLE_ACTIONS, action) as Entry['do'] };
  return reach === Keep.Same
    ? { do: 'ready', with: weapon?.field ?? 'shield' }
    : { do: 'ready', distance: reach };
}

const STEPPING = [Action.Blows, Action.AllOutDefense, Action.Ready, Action.Draw];

export function planEntry(plan: Plan, profile: Profile): Entry {
  const isCounter = plan.reacts !== 0;
  const step = STEPPING.includes(plan.action) && !isCounter ? stepOf(plan) : undefined;
  const entry = {
    ...actionEntryOf(plan, profile),
    step,
    release: plan.release || undefined,
    pay: plan.byWaiting ? 'waiting' : undefined,
  };
  return Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined)) as Entry;
}

const GUARD_ENTRIES: readonly DefenseEntry[] = [
  { do: 'parry', with: 'weapon' },
  { do: 'parry', with: 'off_hand' },
  { do: 'parry', with: 'hand' },
  { do: 'block' },
  { do: 'dodge' },
];

export function defenseEntry({ guard, retreat, release }: Defense): DefenseEntry {
  return guard === Guard.None
    ? { do: 'pass' }
    : { ...GUARD_ENTRIES[guard], ...(retreat && { retreat }), ...(release && { release }) };
}
