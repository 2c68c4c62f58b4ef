// The choices of an action: those that a priority list can name, and those that are offered to `smart` and `best`.
import { Way } from '../field/walker.ts';
import type { Fighter } from '../fighter.ts';
import { ACTION_NAMES, Action, May, Rule } from '../options.ts';
import type { Activation } from '../rules/activation.ts';
import { sizeOf } from '../sets.ts';
import type { ActionEntry } from '../setup.ts';

export interface ActionChoice {
  /** `Action.Count` for a wait. */
  readonly action: Action;
  readonly way: Way;
  readonly entry: ActionEntry;
  readonly options: readonly number[];
  readonly bit: number;
}

/**
 * What is worth offering besides the legal actions, which are the low bits, as in `May`. It is no enum, because the
 * bundler does not fold one that is built from another file's.
 */
export const Opening = {
  Wait: 1 << Action.Count,
  /** A move round the target would end out of its sight. */
  Flank: 2 << Action.Count,
  /** Breaking terrain would be much quicker than going round it. */
  Shortcut: 4 << Action.Count,
  /** Terrain that can be broken is in reach. */
  Breach: 8 << Action.Count,
  /** Nobody is engaged yet, so a side may still gather. */
  Gather: 16 << Action.Count,
  Bits: Action.Count + 5,
} as const;

/** Terrain is broken if going round it would take more rounds than this. */
const LONGEST_DETOUR = 2;
/** The activations that a fighter may wait out between two contests: when two are left, and when more are. */
const [MOST_WAITS, MOST_TEAM_WAITS] = [1, 3];

let choices = 0;

function choiceOf(action: Action, way = Way.Toward, direction?: ActionEntry['direction']): ActionChoice {
  const entry: ActionEntry = { do: ACTION_NAMES[action] ?? 'wait', ...(direction && { direction }) };
  return {
    action,
    way,
    entry,
    options: action === Action.Count ? [] : [Rule.Count + action],
    bit: 1 << choices++,
  };
}

/** By `Action`, with the wait last. */
export const ACTS: readonly ActionChoice[] = Array.from({ length: Action.Count + 1 }, (_, action) =>
  choiceOf(action),
);
export const WAIT = ACTS[Action.Count];
export const MOVES = {
  toward: ACTS[Action.Move],
  away: choiceOf(Action.Move, Way.Away, 'away'),
  through: choiceOf(Action.Move, Way.Through, 'through'),
  around: choiceOf(Action.Move, Way.Around, 'around'),
  short: choiceOf(Action.Move, Way.Short, 'short'),
} as const;

/** A set of `Opening`, for the actor against a target. */
export function openingsOf(activation: Activation, target: Fighter): number {
  const { actor, field, walker, open, actions, allActions } = activation;
  const isTeam = sizeOf(field.standing) > 2;
  const mayWait = activation.hasActed || actor.waits < (isTeam ? MOST_TEAM_WAITS : MOST_WAITS);
  let openings = mayWait ? open | Opening.Wait : open;
  if ((open & May.Move) === 0) return openings;
  if (walker.canFlank(actor, target, isTeam ? Math.min(2, actions) : 1)) openings |= Opening.Flank;
  if (isTeam && !field.isJoined()) openings |= Opening.Gather;
  const breakable = field.terrain.breakable & field.terrain.standing;
  if (breakable === 0 || !walker.hasShortcut(actor, target, LONGEST_DETOUR * allActions * actor.profile.move))
    return openings;
  return (
    openings |
    Opening.Shortcut |
    (field.terrain.around(breakable, actor, actor.kit.reach) ? Opening.Breach : 0)
  );
}

export function isOpen(choice: ActionChoice, open: number, refused: number): boolean {
  return choice === WAIT || ((open & (1 << choice.action)) !== 0 && (refused & choice.bit) === 0);
}

/**
 * What `smart` and `best` choose from, the most usual first. It keeps a duel going: it has no move away, and no
 * waiting for ever. A side that was losing would otherwise play for a timeout, which says nothing of its weapon.
 */
export function actionsOffered(
  openings: number,
  refused: number,
  allows: (choice: ActionChoice) => boolean,
): ActionChoice[] {
  const offered: ActionChoice[] = [];
  const offer = (choice: ActionChoice, when: number | boolean = true): boolean =>
    Boolean(when) && isOpen(choice, openings, refused) && allows(choice) && offered.push(choice) > 0;
  offer(ACTS[Action.Stand]);
  offer(ACTS[Action.PickUp]);
  const mayRecover = offered.length > 0;
  offer(ACTS[Action.Attack]);
  const breaksIn = openings & Opening.Shortcut && allows(ACTS[Action.AttackTerrain]);
  if (!breaksIn) offer(MOVES.toward);
  else if (!offer(MOVES.through)) offer(ACTS[Action.AttackTerrain], openings & Opening.Breach);
  offer(MOVES.around, openings & Opening.Flank);
  offer(MOVES.short, openings & Opening.Gather);
  offer(WAIT, offered.length === 0 || (openings & Opening.Wait && !mayRecover));
  return offered;
}

export function listedAction(entry: ActionEntry): ActionChoice {
  if (entry.do === 'move') return MOVES[entry.direction ?? 'toward'];
  return entry.do === 'wait' ? WAIT : ACTS[ACTION_NAMES.indexOf(entry.do)];
}

/** Returns false, with nothing done, for a move that would get nowhere. */
export function takeAction(activation: Activation, choice: ActionChoice, target: Fighter): boolean {
  if (choice !== WAIT) return activation.act(choice.action, target, choice.way);
  activation.end();
  return true;
}
