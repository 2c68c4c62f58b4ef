import { type Setup, SIDE_NAMES, type SideName } from '../../duel/types.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Draft } from '../../scenario/draft.ts';
import { resolve } from '../../scenario/resolve.ts';
import type { TacticChange } from '../../scenario/ruleset.ts';
import type { Pairing } from '../../scenario/scenario.ts';
import { type Seat, seatsOf } from '../seat.ts';
import { climb, type Summit, tacticKey } from './climb.ts';

const MOST_REPLIES = 12;
/** Replies worth less than this are not what a player would call an answer. */
const LEAST_GAIN = 0.01;

export interface Reply {
  readonly name: string;
  readonly side: SideName;
  readonly changes: readonly string[];
  readonly tactic: unknown;
}

export interface Replies {
  /** `circle`: the tactics came back to where they had been. `open`: the duels ran out first. */
  readonly ending: 'settled' | 'circle' | 'open';
  readonly steps: readonly Reply[];
  /** For a circle: the step that would come next. */
  readonly again?: number;
}

export interface Opening {
  readonly pairing: Pairing;
  /** As the scenario has it. */
  readonly setup: Setup;
  /** The first reply, and whose it is. */
  readonly seat: Seat;
  readonly summit: Summit;
  readonly budget: number;
}

/** Lets the fighters answer each other's best replies in turn, to see whether they come to rest. */
export async function tradeReplies(draft: Draft, runner: Runner, opening: Opening): Promise<Replies> {
  const { pairing } = opening;
  const seats = seatsOf(pairing);
  const limit = runner.played + opening.budget;
  const stateOf = (setup: Setup): string => seats.map((seat) => tacticKey(setup, seat)).join('\n');
  const states = [stateOf(opening.setup)];
  const former: TacticChange[][] = seats.map((seat) => [
    { change: 'go back to its first tactic', tactic: resolve(draft).fighters[seat.name].tactic },
  ]);
  const steps: Reply[] = [];
  let { summit } = opening;
  let at = seats.findIndex(
    ({ side, member }) => side === opening.seat.side && member === opening.seat.member,
  );

  for (let turn = 0, content = 0; ; turn++) {
    const last = summit.steps.at(-1);
    if (last) {
      const { name, side } = seats[at];
      const changes = summit.steps.map(({ change }) => change);
      steps.push({ name, side: SIDE_NAMES[side], changes, tactic: last.tactic });
      former[at].push({ change: `go back to the tactic of reply ${steps.length}`, tactic: last.tactic });
      const again = states.indexOf(stateOf(summit.setup));
      if (again >= 0) return { ending: 'circle', steps, again };
      states.push(stateOf(summit.setup));
    } else if (!summit.finished) return { ending: 'open', steps };
    content = last ? 1 : content + 1;
    if (content === seats.length) return { ending: 'settled', steps };
    if (steps.length === MOST_REPLIES) return { ending: 'open', steps };
    at = (at + 1) % seats.length;
    summit = await climb(draft, runner, {
      pairing,
      setup: summit.setup,
      seat: seats[at],
      budget: (limit - runner.played) / 3,
      leastGain: LEAST_GAIN,
      stream: `reply ${turn}`,
      also: former[at],
    });
  }
}
