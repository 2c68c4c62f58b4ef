import { Audit, type GameCode } from '../audit/audit.ts';
import { matchupKey } from '../dice/key.ts';
import { type DuelRecord, replayDuel } from '../duel/replay.ts';
import type { Game } from '../duel/types.ts';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { type ResultHead, resultHead } from '../results/result.ts';
import { ChunkPlayer } from '../runner/chunk.ts';
import { faultOf, ThreadStatus } from '../runner/fault.ts';
import { type DuelInputs, RulesetError } from '../runner/ruleset-error.ts';
import { checkFlag } from '../scenario/check-value.ts';
import type { Draft } from '../scenario/draft.ts';
import { resolve } from '../scenario/resolve.ts';
import { type Pairing, type Scenario, sideName } from '../scenario/scenario.ts';
import { hasBestPlayer, setupOf } from '../scenario/setup.ts';
import { whole } from '../scenario/value-schemas.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';

export interface ReplayResult extends ResultHead<'replay'>, DuelRecord {
  readonly a: string;
  readonly b: string;
  readonly duel: number;
  readonly stream?: string;
}

const spell = (names: readonly string[]): string =>
  names
    .join(',')
    .replace(/\s*([,+])\s*/g, '$1')
    .trim();
const spellWanted = (wanted: string | Pairing): string =>
  spell(typeof wanted === 'string' ? [wanted] : wanted.map(sideName));

/** Whether `wanted` names side a first. */
export function namesInOrder(scenario: Scenario, wanted: string | Pairing): boolean {
  return spellWanted(findMatchup(scenario, wanted)) === spellWanted(wanted);
}

/** The scenario's matchup that `x,y` or `[x, y]` names, either way round. */
export function findMatchup(scenario: Scenario, wanted: string | Pairing): Pairing {
  const typed = spellWanted(wanted);
  const { matchups } = scenario;
  const found =
    matchups.find((pairing) => spell(pairing.map(sideName)) === typed) ??
    matchups.find((pairing) => spell(pairing.map(sideName).reverse()) === typed);
  if (found) return found;
  const fix = suggest(
    typed,
    matchups.map((pairing) => pairing.map(sideName).join(',')),
  );
  throw new InputError({ place: '--matchup', message: `the scenario has no matchup ${quote(typed)}`, fix });
}

/** What keeps a replay of a user's game from hanging or going wrong unnoticed. */
export interface Safeguards {
  /** Calls `act`, and throws `Overdue` if it does not return. */
  guard<Value>(act: () => Value, seconds?: number): Value;
  readonly evaluated: GameCode;
}

/** Plays one duel with a trace. If the ruleset goes wrong, a `RulesetError` names the duel. */
function replayInputs(game: Game, duelInputs: DuelInputs, duel: number, own?: Safeguards): DuelRecord {
  const { seed, pairing, stream, setup } = duelInputs;
  const key = matchupKey(seed, sideName(pairing[0]), sideName(pairing[1]), stream);
  const status = new Int32Array(ThreadStatus.Size).fill(duel);
  const play = (): DuelRecord => replayDuel(game, setup, key, duel);
  const seconds = hasBestPlayer(setup) ? LIMITS.solvingSeconds : undefined;
  try {
    // The duel is first played without a trace, because the trace of an endless duel would fill the memory.
    own?.guard(
      () =>
        new ChunkPlayer(game, new Audit(own.evaluated)).play(
          { key, setups: [JSON.stringify(setup)], from: duel, to: duel + 1 },
          status,
        ),
      seconds,
    );
    status[ThreadStatus.Duel] = duel;
    return own ? own.guard(play, seconds) : play();
  } catch (error) {
    throw new RulesetError(faultOf(error, status), duelInputs);
  }
}

/** Plays one duel with a trace of every roll. Without `matchup`, it uses the scenario's first. */
export function studyReplay(
  draft: Draft,
  index: number | string,
  matchup?: string | Pairing,
  stream = '',
  own?: Safeguards,
): ReplayResult {
  const scenario = resolve(draft);
  const duel = checkFlag(whole(0, LIMITS.duels - 1), index, '--duel');
  const pairing = matchup === undefined ? scenario.matchups[0] : findMatchup(scenario, matchup);
  const [a, b] = pairing.map(sideName);
  const setup = setupOf(draft.ruleset, scenario, pairing);
  const record = replayInputs(draft.ruleset, { seed: scenario.seed, pairing, stream, setup }, duel, own);
  return { ...resultHead('replay', draft, scenario), a, b, duel, ...(stream && { stream }), ...record };
}
