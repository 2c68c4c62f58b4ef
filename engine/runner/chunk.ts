import { LRUCache } from 'lru-cache';
import type { Audit } from '../audit/audit.ts';
import { type AdviceTask, advise } from '../coach/advise.ts';
import type { TacticChange } from '../coach/changes.ts';
import { cached } from '../collections.ts';
import type { MatchupKey } from '../dice/key.ts';
import { blockEnd, blockStart } from '../duel/blocks.ts';
import { prepareSetup } from '../duel/conditions.ts';
import { exactTally } from '../duel/exact-tally.ts';
import { PILOT_DUELS } from '../duel/luck.ts';
import { overtimeOf } from '../duel/stalemate.ts';
import { subtractTally, type Tally } from '../duel/tally.ts';
import type { Game, Setup } from '../duel/types.ts';
import { type PreparedSetup, VariantPlayer } from '../duel/variant-player.ts';
import { withVocabulary } from '../duel/vocabulary.ts';
import { ChunkFault, faultOf, ThreadStatus } from './fault.ts';

/**
 * The unit of work: a range of duels, for each variant of one matchup. It is plain data, so it can go to any
 * thread or machine.
 */
export interface Chunk {
  readonly key: MatchupKey;
  /** Each variant's setup, as JSON. */
  readonly setups: readonly string[];
  readonly from: number;
  readonly to: number;
  /** If present, no duels are played, and this task is done on the chunk's only setup. */
  readonly task?: Task | undefined;
}

/**
 * Work that cannot be split into duels. With `mayFail`, a setup that cannot be solved gives no tally and no
 * error.
 */
export type Task =
  { readonly kind: 'solve'; readonly mayFail: boolean; readonly insteadOf?: number | undefined } | AdviceTask;

export const MOST_CHUNK_DUELS = 1 << 20;

export interface PlayedChunk {
  /** One per variant. */
  readonly tallies: readonly Tally[];
  /** What an `AdviceTask` found. */
  readonly advice?: readonly TacticChange[];
  readonly milliseconds: number;
}

/** Somewhere that chunks of one game are played: this thread, a pool, a browser's workers, other machines. */
export interface Backend {
  /** How many calls of `play` to keep open at once. */
  readonly lanes: number;
  /** The number of threads behind the lanes, if `play` can be asked to use a particular one. */
  readonly threads?: number;
  /** How long a call of `play` should take, if its messages cost more than a thread's. */
  readonly batchMilliseconds?: number;
  /** A hint, before any chunk, of how many duels are coming. */
  expect?(duels: number): void;
  /** Rejects with a `ChunkFault` if the game itself fails. `thread` is the preferred thread, counted from 0. */
  play(chunks: readonly Chunk[], thread?: number): Promise<PlayedChunk[]>;
  /** Frees the memory of idle threads. They start again if more is played. */
  stopThreads?(): Promise<void>;
  /** Stops at once, dropping any work in hand. */
  close(): Promise<void>;
}

/** Prepared setups to cache. Each may take a few hundred kilobytes, in every thread. */
const MOST_PREPARED = 64;
/** How many idle players to keep, unless the last chunk had more. */
const MOST_IDLE = 5;

/**
 * This is separate from `ChunkPlayer.play`. Otherwise V8 would find that method hot, and waste time optimizing
 * the set-up code that it calls.
 */
function playBlocks(players: readonly VariantPlayer[], from: number, to: number, status: Int32Array): void {
  for (let start = from; start < to; ) {
    const end = Math.min(to, blockEnd(start));
    for (let variant = 0; variant < players.length; variant++) {
      status[ThreadStatus.Variant] = variant;
      players[variant].playBlock(start, end, status);
      if (variant > 0) players[variant].blockSums.pairWith(players[0].blockSums);
    }
    start = end;
  }
}

/** Plays, uncounted, the duels of the pilot before `start` that another player had. */
function finishPilot(player: VariantPlayer, start: number, status: Int32Array): void {
  const end = Math.min(start, PILOT_DUELS);
  if (player.luck === undefined || player.luck.seen >= end) return;
  for (let from = player.luck.seen; from < end; from = blockEnd(from))
    player.playBlock(from, blockEnd(from), status);
  player.finish();
}

/**
 * A game, with the audit that checks it while it plays. A shipped game has no audit, as its tests make the same
 * checks.
 */
export interface AuditedGame {
  readonly game: Game;
  readonly audit?: Audit | undefined;
}

/** Plays chunks in the calling thread. Every backend ends in one of these. */
export class ChunkPlayer {
  private readonly current: AuditedGame;
  private readonly old: AuditedGame | undefined;
  private readonly preparedSetups = new LRUCache<string, PreparedSetup & AuditedGame>({ max: MOST_PREPARED });
  /**
   * Players are kept between chunks, because a duel may cache its decisions and one chunk is too short for that
   * to pay off.
   */
  private idlePlayers = new Map<string, VariantPlayer>();
  private status: Int32Array = new Int32Array(ThreadStatus.Size);
  private readonly beat = (): void => {
    this.status[ThreadStatus.Beat]++;
  };

  /** `old` plays the setups that say `isOld`. */
  constructor(game: Game, audit?: Audit, old?: AuditedGame) {
    this.current = { game, audit };
    this.old = old;
  }

  /**
   * Plays the chunks in order. `status` is kept at the duel in play, and any error becomes a `ChunkFault` that
   * names that duel.
   */
  playBatch(chunks: readonly Chunk[], status: Int32Array = new Int32Array(ThreadStatus.Size)): PlayedChunk[] {
    try {
      return chunks.map((chunk, index) => {
        status[ThreadStatus.Chunk] = index;
        return this.play(chunk, status);
      });
    } catch (error) {
      throw new ChunkFault(faultOf(error, status));
    } finally {
      status[ThreadStatus.Chunk] = -1;
    }
  }

  play(
    { key, setups, from, to, task }: Chunk,
    status: Int32Array = new Int32Array(ThreadStatus.Size),
  ): PlayedChunk {
    const started = performance.now();
    this.status = status;
    status[ThreadStatus.Duel] = -1;
    status[ThreadStatus.Variant] = 0;
    if (task) return { ...this.runTask(task, key, setups[0]), milliseconds: performance.now() - started };
    const start = blockStart(from);
    const players = setups.map((text, variant) => {
      status[ThreadStatus.Variant] = variant;
      const player = this.takePlayer(key, text, start, to);
      if (to > PILOT_DUELS) finishPilot(player, start, status);
      return player;
    });
    const tallyUpTo = (end: number): Tally[] => {
      playBlocks(players, start, end, status);
      return players.map((player, variant) => {
        status[ThreadStatus.Variant] = variant;
        return (player.stage as AuditedGame).audit?.finish(player, start, end, status) ?? player.finish();
      });
    };
    // The duels before `from` may end in part of a block. This tally then puts the whole block in that part's place.
    const part = start < from ? tallyUpTo(from) : undefined;
    const tallies = tallyUpTo(to).map((tally, variant) =>
      part ? subtractTally(tally, part[variant]) : tally,
    );
    // A new map each time. One that is added to and deleted from keeps every player that it has held until V8's next
    // full collection, and each is then copied twice for nothing.
    const played = players.map((player, variant) => [`${key}${setups[variant]}`, player] as const);
    this.idlePlayers = new Map([...this.idlePlayers, ...played].slice(-Math.max(MOST_IDLE, played.length)));
    return { tallies, milliseconds: performance.now() - started };
  }

  /** The prepared setup is not cached here, because a solution may take hundreds of megabytes. */
  private runTask(task: Task, key: MatchupKey, text: string): Omit<PlayedChunk, 'milliseconds'> {
    const { game, audit, setup } = this.parse(text);
    if (task.kind === 'advise') return { tallies: [], advice: advise(game, setup, key, task, this.beat) };
    const solve = (): Tally => exactTally(game, setup, this.beat, task.insteadOf);
    try {
      return { tallies: [audit?.solve(game, setup, key, this.status, solve) ?? solve()] };
    } catch (error) {
      if (task.mayFail && faultOf(error, this.status).kind === 'unsolvable') return { tallies: [] };
      throw error;
    }
  }

  /**
   * Takes an idle player, or makes one. It is put back only after its chunk, so a player whose duel threw is
   * never reused.
   */
  private takePlayer(key: MatchupKey, text: string, from: number, to: number): VariantPlayer {
    const idle = this.idlePlayers.get(`${key}${text}`);
    this.idlePlayers.delete(`${key}${text}`);
    if (idle) return idle;
    const stage = this.prepare(text);
    const make = (): VariantPlayer => new VariantPlayer(stage, key, this.beat);
    return stage.audit?.createPlayer(stage, key, from, to, this.status, make) ?? make();
  }

  private parse(text: string): AuditedGame & { readonly setup: Setup } {
    const { isOld, ...setup }: Setup = JSON.parse(text);
    const { game, audit } = (isOld && this.old) || this.current;
    return { game: withVocabulary(game, setup.vocabulary), audit, setup };
  }

  private prepare(text: string): PreparedSetup & AuditedGame {
    return cached(this.preparedSetups, text, () => {
      const { game, audit, setup } = this.parse(text);
      const written = audit ? this.parse(text).setup : setup;
      const started = performance.now();
      return {
        game,
        audit,
        setup,
        written,
        prepared: prepareSetup(game, setup),
        milliseconds: performance.now() - started,
        maxRounds: setup.maxRounds,
        overtime: overtimeOf(game, written),
      };
    });
  }
}

/** A backend with no threads, for tests and for work too small to be worth starting any. */
export function inlineBackend(game: Game): Backend {
  const player = new ChunkPlayer(game);
  return {
    lanes: 1,
    play: async (chunks) => {
      // Lets a signal or a timer in between batches.
      await new Promise((resume) => setTimeout(resume));
      return player.playBatch(chunks);
    },
    close: async () => {},
  };
}
