import type { Setup } from '../../duel/types.ts';
import type { Runner } from '../../runner/runner.ts';
import { Trial } from '../../runner/trial.ts';
import { type Draft, referencesOf } from '../../scenario/draft.ts';
import { child, isMap, valueAt } from '../../scenario/places.ts';
import { resolve } from '../../scenario/resolve.ts';
import type { TacticChange } from '../../scenario/ruleset.ts';
import type { Pairing } from '../../scenario/scenario.ts';
import { fighterAt, refit, reseat, type Seat } from '../seat.ts';
import { leastCost, race } from './race.ts';

const MOST_STEPS = 40;
const MOST_PER_STEP = 1_500_000;

export interface Ascent {
  readonly pairing: Pairing;
  readonly setup: Setup;
  readonly seat: Seat;
  /** The most duels to play. */
  readonly budget: number;
  readonly leastGain: number;
  /** Names this climb's dice. */
  readonly stream: string;
  /** To try beside the ruleset's changes, and to prefer on a tie. */
  readonly also?: readonly TacticChange[];
}

export interface Summit {
  readonly setup: Setup;
  /** The steps taken, in order. The last has the tactic that was reached. */
  readonly steps: readonly TacticChange[];
  readonly tried: number;
  /** False if the duels ran out while there was still something to try. */
  readonly finished: boolean;
}

/** The same for two tactics that differ only in what they are called. */
export function tacticKey(setup: Setup, seat: Seat): string {
  const { tactic = null } = fighterAt(setup, seat);
  return JSON.stringify(isMap(tactic) ? { ...tactic, name: undefined } : tactic);
}

/** The matchup with a tactic written into the file, and what has to be written. Undefined if it is refused. */
function takeUp(
  draft: Draft,
  pairing: Pairing,
  seat: Seat,
  given: unknown,
): { setup: Setup; tactic: unknown } | undefined {
  const write = (value: unknown) => {
    const edited = refit(draft, pairing, seat.name, ['tactic'], value);
    const tactic = value ?? edited?.entry.tactic;
    return edited && tactic !== undefined ? { setup: edited.setup, tactic } : undefined;
  };
  const own = valueAt(draft.data, ['fighters', seat.name]);
  const inherits = own === undefined || child(own, 'extends') !== undefined;
  const merged = write(given);
  if (!inherits || !isMap(given) || !referencesOf(draft.ruleset).has('tactic')) return merged;
  // An heir's tactic is laid over the one that it inherits, unless it says what it extends.
  const whole = write({ extends: null, ...given });
  return merged && whole && tacticKey(merged.setup, seat) === tacticKey(whole.setup, seat) ? merged : whole;
}

/** Improves one seat's tactic a change at a time, each on dice of its own, until no change is shown to help. */
export async function climb(draft: Draft, runner: Runner, ascent: Ascent): Promise<Summit> {
  const { ruleset } = draft;
  const { pairing, seat, leastGain, also = [] } = ascent;
  const { seed } = resolve(draft);
  const limit = runner.played + ascent.budget;
  const steps: TacticChange[] = [];
  const visited = new Set<string>();
  const tried = new Set<string>();
  let { setup } = ascent;

  const neighbors = (): { step: TacticChange; setup: Setup }[] => {
    const offered = [
      ...also,
      { change: 'go back to the default tactic', tactic: undefined },
      ...(ruleset.tacticChanges?.(setup, seat.side, seat.member) ?? []),
    ];
    const seen = new Set(visited);
    return offered.flatMap(({ change, tactic }) => {
      const taken = takeUp(draft, pairing, seat, tactic);
      const next = taken && reseat(ruleset, setup, seat, fighterAt(taken.setup, seat));
      if (!next || seen.has(tacticKey(next, seat))) return [];
      seen.add(tacticKey(next, seat));
      return [{ step: { change, tactic: taken.tactic }, setup: next }];
    });
  };

  while (steps.length < MOST_STEPS) {
    visited.add(tacticKey(setup, seat));
    const rivals = neighbors();
    const left = limit - runner.played;
    if (rivals.length > 0 && left < leastCost(rivals.length)) break;
    for (const rival of rivals) tried.add(tacticKey(rival.setup, seat));
    const stream = `${ascent.stream} ${seat.side} ${seat.member} ${steps.length}`;
    const winner = await race(runner, {
      side: seat.side,
      holder: setup,
      rivals: rivals.map((rival) => rival.setup),
      leastGain,
      allowance: Math.min(MOST_PER_STEP, left / 3),
      stage: 'Coaching',
      trial: (setups) => new Trial(seed, pairing, setups, stream),
    });
    if (winner === undefined) return { setup, steps, tried: tried.size, finished: true };
    steps.push(rivals[winner].step);
    ({ setup } = rivals[winner]);
  }
  return { setup, steps, tried: tried.size, finished: false };
}
