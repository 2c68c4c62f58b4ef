// Detects a game that changes its setup for good. A game may add its own keys to the setup, and may change a value
// if `start` restores it.
import type { Setup } from '../duel/types.ts';
import { GameFault } from '../runner/fault.ts';
import { quote } from '../typed-text.ts';
import type { DuelHasher } from './duel-hasher.ts';

/** How long to look for the line that makes a change. */
const SEARCH_MILLISECONDS = 200;

type Holder = Record<string, unknown>;

/** A value from the scenario, or the length of one of its lists, that the game has changed. */
export interface SetupChange {
  readonly name: string;
  readonly holder: Holder;
  readonly key: string;
  readonly was: unknown;
  readonly now: unknown;
}

const isHolder = (value: unknown): value is Holder => typeof value === 'object' && value !== null;
const spell = (value: unknown): string => (typeof value === 'string' ? quote(value) : String(value));

export function changedValues(written: Setup, setup: Setup): SetupChange[] {
  const changes: SetupChange[] = [];
  const visit = (before: unknown, holder: unknown, prefix: string): void => {
    if (!isHolder(before) || !isHolder(holder)) return;
    for (const key of Object.getOwnPropertyNames(before)) {
      const [was, now] = [before[key], holder[key]];
      // Text that `prepare` has turned into an object, such as dice, is not looked into.
      if (isHolder(now) || typeof now === 'function') visit(was, now, `${prefix}${key}.`);
      else if (!Object.is(was, now)) changes.push({ name: prefix + key, holder, key, was, now });
    }
  };
  if (written === setup) return changes;
  for (const [side, members] of written.sides.entries())
    for (const [at, fighter] of members.entries())
      visit(fighter, setup.sides[side][at], `${fighter.name}'s `);
  visit({ ...written, sides: 0 }, { ...setup, sides: 0 }, '');
  return changes;
}

/** Runs `act`, and then undoes whatever it changed in the setup. */
export function keepingSetup<Value>(written: Setup, setup: Setup, act: () => Value): Value {
  const before = changedValues(written, setup);
  const value = act();
  for (const { holder, key, was } of changedValues(written, setup)) Reflect.set(holder, key, was);
  for (const { holder, key, now } of before) Reflect.set(holder, key, now);
  return value;
}

/**
 * Restores the value, and plays on until the game writes to it again, so that the fault's stack shows that line.
 */
function catchWrite({ holder, key, was }: SetupChange, fault: GameFault, play: () => void): GameFault {
  const set = (): never => {
    throw new GameFault(fault.message, fault.fix, false);
  };
  try {
    if (Reflect.defineProperty(holder, key, { get: () => was, set })) play();
  } catch (error) {
    if (error instanceof GameFault) return error;
  }
  return fault;
}

/** A fault if, after the same duel, the real setup differs from a fresh one. */
export function setupFault(
  changes: readonly SetupChange[],
  fresh: readonly SetupChange[],
  duelHasher: DuelHasher,
  from: number,
): GameFault | undefined {
  const lasting = changes.find(
    ({ name, now }) => !fresh.some((other) => other.name === name && Object.is(other.now, now)),
  );
  if (!lasting) return undefined;
  const fault = new GameFault(
    `the game changes its setup: ${lasting.name} was ${spell(lasting.was)}, and later duels start from ${spell(lasting.now)}`,
    'Copy what changes in a duel, and reset the copy in "start".',
    false,
  );
  return catchWrite(lasting, fault, () => {
    const deadline = performance.now() + SEARCH_MILLISECONDS;
    for (let index = from; performance.now() < deadline; index++) duelHasher.play(index);
  });
}
