// Detects mistakes in a user's game that throw no error but make its numbers wrong, such as state that leaks
// between duels. docs/statistics.md lists the checks.
import type { MatchupKey } from '../dice/key.ts';
import { MixedDuel } from '../duel/conditions.ts';
import type { Tally } from '../duel/tally.ts';
import type { Game, Setup } from '../duel/types.ts';
import type { PreparedSetup, VariantPlayer } from '../duel/variant-player.ts';
import { GameFault, ThreadStatus } from '../runner/fault.ts';
import { checkBans } from './bans.ts';
import { checkCountNames, locateBadCount } from './counts.ts';
import { Sample, type SampleSource } from './sample.ts';

/** What an audit needs from the loaded code of a game. */
export interface GameCode {
  /** Runs the code again, which gives a game that shares no state with the real one. */
  reload?(): Game;
  /** Runs `act` with the game's logging muted, so that the audit's own duels do not print twice. */
  quietly<Value>(act: () => Value): Value;
  /** Throws any `GameFault` that the game's own code caught and ignored. */
  rethrow(): void;
}

/** The first few matchups in a thread each get a freshly loaded copy of the game, and the larger sample. */
const FIRST_MATCHUPS = 3;
const SAMPLE_DUELS = { first: 256, later: 32 };
/** A matchup gets a sample while samples have taken less than this share of the time. */
const SHARE_OF_TIME = 0.01;
/** A matchup that is among the first, or has a fighter not seen before, may exceed that share by this much. */
const SPARE_MILLISECONDS = 250;
/** After each chunk but the first, one sampled duel is played again for every this many duels of the chunk. */
const REPLAY_EVERY = 64;
/** A game that takes longer than this to load or to prepare is not loaded a second time. */
export const SLOW_MILLISECONDS = 100;

export class Audit {
  private readonly code: GameCode;
  private readonly samples = new WeakMap<VariantPlayer, Sample>();
  private readonly replayed = new WeakSet<Sample>();
  private readonly fighters = new Set<string>();
  private readonly started = performance.now();
  private copy: Game | undefined = undefined;
  private matchups = 0;
  private spent = 0;
  private isSlow = false;

  constructor(code: GameCode = { quietly: (act) => act(), rethrow: () => {} }) {
    this.code = code;
  }

  /**
   * Makes a player, after first playing the sample. The order matters, since the duels of one `prepare` may
   * share state.
   */
  createPlayer(
    stage: PreparedSetup,
    key: MatchupKey,
    from: number,
    to: number,
    status: Int32Array,
    make: () => VariantPlayer,
  ): VariantPlayer {
    // Once slow, always slow: a later matchup may be quick only because the game has a cache, which a fresh copy
    // would lack.
    this.isSlow ||= stage.milliseconds > SLOW_MILLISECONDS;
    const sample = this.sampleOf(stage, key, from, to, status);
    const player = make();
    if (sample) this.samples.set(player, sample);
    return player;
  }

  /** Checks and returns a player's tally of the duels `from` up to `to`. Throws a `GameFault` if a check fails. */
  finish(player: VariantPlayer, from: number, to: number, status: Int32Array): Tally {
    const { stage, key, table, duel } = player;
    status[ThreadStatus.Duel] = -1;
    this.code.rethrow();
    let tally: Tally;
    try {
      tally = player.finish();
      for (const one of duel instanceof MixedDuel ? duel.tables : [table]) checkCountNames(one);
    } catch (error) {
      if (error instanceof GameFault) this.code.quietly(() => locateBadCount(stage, key, from, to, status));
      throw error;
    }
    // A plain game's bans are enforced by the engine, so they need no check.
    if (!stage.game.trialDuel) checkBans(stage.game, stage.written, tally);
    const sample = this.samples.get(player);
    if (sample) {
      const most = Math.ceil((to - from) / (this.replayed.has(sample) ? REPLAY_EVERY : 1));
      this.replayed.add(sample);
      this.timed(() => sample.replay(most, status, player));
    }
    return tally;
  }

  /** The same checks around an exact answer. */
  solve(game: Game, setup: Setup, key: MatchupKey, status: Int32Array, solve: () => Tally): Tally {
    const most = SAMPLE_DUELS.first;
    const sample = game.trialDuel && this.sampleOf({ game, setup, written: setup }, key, 0, most, status);
    const tally = solve();
    this.code.rethrow();
    if (sample) this.timed(() => sample.replay(most, status));
    return tally;
  }

  private sampleOf(
    stage: SampleSource,
    key: MatchupKey,
    from: number,
    to: number,
    status: Int32Array,
  ): Sample | undefined {
    const known = this.fighters.size;
    for (const members of stage.written.sides) for (const { name } of members) this.fighters.add(name);
    const isFirst = this.matchups++ < FIRST_MATCHUPS;
    const credit = SHARE_OF_TIME * (performance.now() - this.started) - this.spent;
    if (credit + (isFirst || this.fighters.size > known ? SPARE_MILLISECONDS : 0) <= 0) return undefined;
    return this.timed(() => {
      if (this.isSlow) this.copy = undefined;
      else if (isFirst || credit > 0) this.copy = this.code.reload?.();
      const last = Math.min(to, from + (isFirst ? SAMPLE_DUELS.first : SAMPLE_DUELS.later));
      return new Sample(stage, key, from, last, status, this.copy);
    });
  }

  private timed<Value>(act: () => Value): Value {
    const started = performance.now();
    const value = this.code.quietly(act);
    this.spent += performance.now() - started;
    return value;
  }
}
