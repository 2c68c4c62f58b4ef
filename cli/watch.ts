import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { type Stats, unwatchFile, watchFile } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { READS } from '../engine/files/read.ts';
import { counted } from '../reports/format.ts';
import { exitCodeFor, warn } from './exit.ts';

/** Polling, unlike file events, sees a save by rename, a file that does not exist yet, and a network drive. */
const POLL_MILLISECONDS = 100;
/** Editors and spreadsheets save in several steps. */
const SETTLE_MILLISECONDS = 150;

/** Calls `attempt`, and again whenever a file that it has tried to read is saved, until `stop` is aborted. */
export async function keepWatching(
  stop: AbortSignal,
  attempt: (signal: AbortSignal) => Promise<unknown>,
): Promise<never> {
  const watched = new Set<string>();
  let saved = new AbortController();
  const onSave = (now: Stats, before: Stats): void => {
    // Node reports a missing file once, with both times at 0. That is not a save.
    if (now.ctimeMs !== 0 || before.ctimeMs !== 0) saved.abort();
  };
  subscribe(READS.name, (read) => {
    const file = resolve(read as string);
    if (!watched.has(file)) watchFile(file, { interval: POLL_MILLISECONDS }, onSave);
    watched.add(file);
  });
  try {
    for (;;) {
      const signal = AbortSignal.any([stop, saved.signal]);
      await attempt(signal).catch((error: unknown) => {
        stop.throwIfAborted();
        if (signal.aborted) return;
        if (watched.size === 0) throw error;
        exitCodeFor(error);
      });
      if (!signal.aborted) {
        warn(`Watching ${counted(watched.size, 'file')} for changes. Ctrl-C stops.`);
        await once(signal, 'abort');
      }
      while (saved.signal.aborted && !stop.aborted) {
        saved = new AbortController();
        await setTimeout(SETTLE_MILLISECONDS);
      }
      stop.throwIfAborted();
    }
  } finally {
    for (const file of watched) unwatchFile(file, onSave);
  }
}
