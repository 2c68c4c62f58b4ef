// A few duels of a matchup, played first on a fresh copy of the game and later on the real one. They must come out
// alike, or something survives from one duel to the next.

import type { MatchupKey } from '../dice/key.ts';
import { KeyedDice } from '../dice/keyed-dice.ts';
import { MixedDuel, prepareSetup, setupsIn } from '../duel/conditions.ts';
import { isPaired } from '../duel/pairs.ts';
import { createTable } from '../duel/table.ts';
import type { Game, Setup } from '../duel/types.ts';
import type { PreparedSetup } from '../duel/variant-player.ts';
import { GameFault, ThreadStatus } from '../runner/fault.ts';
import { paddedTable, strictTable } from './counts.ts';
import { DuelHasher, type HashedDuel } from './duel-hasher.ts';
import { changedValues, keepingSetup, type SetupChange, setupFault } from './setup-changes.ts';

/**
 * A slow game's sample is cut short. The first 32 duels are allowed more time, so that a busy machine does not
 * cut them.
 */
const isOverdue = (duels: number, milliseconds: number): boolean =>
  duels >= 4 && milliseconds > (duels < 32 ? 100 : 25);

/** What a sample is played from. A plain game needs no `prepared`. */
export type SampleSource = Pick<PreparedSetup, 'game' | 'setup' | 'written'> &
  Partial<Pick<PreparedSetup, 'prepared'>>;

function leakFault({ trialDuel }: Game): GameFault {
  const fix = trialDuel
    ? 'Keep all that changes in a duel in "state".'
    : 'Reset all that changes in "start".';
  return new GameFault(
    'a duel went one way alone and another way after others, so something survives from one duel or matchup to the next',
    `${fix} A cache at the top of the file needs a key that holds all that its value depends on.`,
    false,
  );
}

export class Sample {
  private readonly stage: SampleSource;
  private readonly key: MatchupKey;
  private readonly from: number;
  private readonly signatures: number[] = [];
  /** What the first duel changed in the setup. */
  private changes: readonly SetupChange[] = [];
  /**
   * A fault met in the sample. It is thrown only after the real duels, which may meet it too and whose logging
   * is not muted.
   */
  private fault: { readonly error: GameFault; readonly duel: number } | undefined = undefined;

  /** Without a `copy`, it plays the real game, which must not have played these duels yet. */
  constructor(
    stage: SampleSource,
    key: MatchupKey,
    from: number,
    to: number,
    status: Int32Array,
    copy?: Game,
  ) {
    this.stage = stage;
    this.key = key;
    this.from = from;
    const isTrial = stage.game.trialDuel !== undefined;
    keepingSetup(stage.written, stage.setup, () => {
      try {
        const { setup, ...observed } = this.trial(copy ?? stage.game) ?? this.fresh(copy, status);
        const duelHasher = new DuelHasher(stage.game, setup, observed);
        const started = performance.now();
        for (let index = from; index < to; index++) {
          status[isTrial ? ThreadStatus.Beat : ThreadStatus.Duel] = index;
          this.signatures.push(duelHasher.play(index));
          if (index === from) this.changes = changedValues(stage.written, setup);
          if (isOverdue(this.signatures.length, performance.now() - started)) break;
        }
      } catch (error) {
        // Other errors are left for the real duels to report. So are a plain game's, since its sample chooses at
        // random.
        if (error instanceof GameFault && !isTrial) this.fault = { error, duel: status[ThreadStatus.Duel] };
      }
    });
    status[ThreadStatus.Duel] = -1;
  }

  /** Plays up to `most` of the duels again on the real game, and throws a `GameFault` if any differs. */
  replay(most: number, status: Int32Array, player?: HashedDuel): void {
    const { stage, from, signatures, fault } = this;
    if (fault) {
      status[ThreadStatus.Duel] = fault.duel;
      throw fault.error;
    }
    if (signatures.length === 0) return;
    const duelHasher = new DuelHasher(
      stage.game,
      stage.written,
      this.trial(stage.game) ?? (player as HashedDuel),
    );
    let isAlike = true;
    // In reverse order, so that each duel follows a different one than it did the first time.
    for (let at = Math.min(most, signatures.length) - 1; at >= 0; at--) {
      status[ThreadStatus.Duel] = from + at;
      if (duelHasher.play(from + at) !== signatures[at]) isAlike = false;
    }
    status[ThreadStatus.Duel] = -1;
    const changed = setupFault(changedValues(stage.written, stage.setup), this.changes, duelHasher, from);
    if (changed || !isAlike) throw changed ?? leakFault(stage.game);
  }

  /** Undefined unless the game is a plain one. */
  private trial(game: Game): (HashedDuel & { readonly setup: Setup }) | undefined {
    const setup = this.stage.written;
    const dice = new KeyedDice(this.key, isPaired(game, setup));
    const { trialDuel } = game;
    if (!trialDuel || !setup.conditions) return trialDuel && { duel: trialDuel(setup, dice), dice, setup };
    const makers = setupsIn(setup).map((one) => () => trialDuel(one, dice));
    return { duel: new MixedDuel(game, setup, createTable(game, dice), makers), dice, setup };
  }

  private fresh(copy: Game | undefined, status: Int32Array): HashedDuel & { readonly setup: Setup } {
    const { game, prepared, written, setup } = this.stage as PreparedSetup;
    const dice = new KeyedDice(this.key, isPaired(game, written));
    const lay = (layer: typeof createTable) =>
      layer(game, dice, undefined, () => status[ThreadStatus.Beat]++);
    // If `best` is played, a copy would have to solve or learn it again, so the real game is used. The engine then
    // writes the counts, so they need no checking.
    const isSolved = prepared.best !== undefined;
    if (isSolved || !copy) {
      const table = lay(isSolved ? createTable : paddedTable);
      return { duel: prepared(table), dice, table, setup };
    }
    const [own, table] = [structuredClone(written), lay(strictTable)];
    return { duel: prepareSetup(copy, own)(table), dice, table, setup: own };
  }
}
