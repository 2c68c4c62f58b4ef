import { hash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { cached } from '../collections.ts';
import type { Tally } from '../duel/tally.ts';
import { causeOf } from '../files/read.ts';
import type { Chunk, PlayedChunk } from '../runner/chunk.ts';
import type { Journal, Stretch } from '../runner/journal.ts';
import type { Trial } from '../runner/trial.ts';
import { type Entry, formatEntry, readEntries } from './entries.ts';
import { checkOwner, removeJournal } from './folder.ts';

/** How often progress is saved, and so the most that a kill loses. A shorter run writes nothing. */
const SAVE_MILLISECONDS = 1500;

const digestOf = (subject: unknown): string => hash('sha256', JSON.stringify(subject), 'base64url');

/**
 * A journal kept in a folder of two files. Finished stretches are appended to one file. The other holds the
 * unfinished ones and is replaced at each save, so the journal's size depends on the work and not on how long it
 * takes.
 */
export class FileJournal implements Journal {
  /** Whether this run has used an entry from the folder, or written to it. */
  inUse = false;
  private readonly folder: string;
  private readonly finishedFile: string;
  private readonly openFile: string;
  private readonly notify: (notice: string) => void;
  private readonly names = new WeakMap<Trial, string>();
  private readonly open = new Map<Trial, Stretch>();
  private finished: string[] = [];
  private earlier = new Map<string, Entry>();
  private timer: NodeJS.Timeout | undefined;
  private state: 'unwritten' | 'written' | 'failed' = 'unwritten';

  constructor(folder: string, notify: (notice: string) => void) {
    this.folder = folder;
    this.finishedFile = join(folder, 'finished');
    this.openFile = join(folder, 'open');
    this.notify = notify;
  }

  get canResume(): boolean {
    return this.inUse && this.state !== 'failed';
  }

  /** Reads what earlier runs saved. Returns whether there was anything. */
  async read(): Promise<boolean> {
    if (!existsSync(this.folder)) return false;
    checkOwner(this.folder);
    this.earlier = await readEntries([this.finishedFile, this.openFile]);
    return this.earlier.size > 0;
  }

  recall(stretch: Stretch): Tally[] | undefined {
    return this.earlier.size > 0 ? this.find(this.nameOf(stretch)) : undefined;
  }

  recallTask(chunk: Chunk): PlayedChunk | undefined {
    return this.earlier.size > 0 ? this.find(digestOf(chunk)) : undefined;
  }

  recordTask(chunk: Chunk, answer: PlayedChunk): void {
    if (this.state === 'failed') return;
    this.saveSoon();
    this.finished.push(formatEntry(digestOf(chunk), 1, answer));
  }

  record(stretch: Stretch): void {
    if (this.state === 'failed') return;
    const { trial, target } = stretch;
    this.saveSoon();
    if (trial.duels < target) {
      this.open.set(trial, stretch);
      return;
    }
    this.open.delete(trial);
    this.finished.push(this.lineOf(stretch));
  }

  /** Stops, and saves the latest progress if the run has been using the folder. */
  suspend(): void {
    clearTimeout(this.timer);
    if (this.canResume) this.save();
  }

  /** Stops, and removes the folder if this run has used it. */
  discard(): void {
    clearTimeout(this.timer);
    if (this.inUse) removeJournal(this.folder);
  }

  private find<Content>(name: string): Content | undefined {
    const entry = this.earlier.get(name);
    this.inUse ||= entry !== undefined;
    return entry && JSON.parse(entry.json);
  }

  private saveSoon(): void {
    this.timer ??= setTimeout(() => this.save(), SAVE_MILLISECONDS).unref();
  }

  private nameOf({ trial, start, target }: Stretch): string {
    const name = cached(this.names, trial, () => digestOf([trial.key, trial.setups]));
    return `${name}:${start}:${target}`;
  }

  private lineOf(stretch: Stretch): string {
    return formatEntry(this.nameOf(stretch), stretch.trial.duels, stretch.trial.tallies);
  }

  private save(): void {
    const { folder, finishedFile, openFile, finished } = this;
    this.timer = undefined;
    this.finished = [];
    try {
      // Node loops forever on a relative path if the working folder has been deleted.
      mkdirSync(resolve(folder), { recursive: true });
      checkOwner(folder);
      this.inUse = true;
      // An earlier run's unfinished stretches may be further on than ours, so they are kept before the file is
      // replaced.
      if (this.state === 'unwritten' && existsSync(openFile))
        appendFileSync(finishedFile, readFileSync(openFile));
      appendFileSync(finishedFile, finished.join(''));
      const temp = `${openFile}.${process.pid}`;
      writeFileSync(temp, [...this.open.values()].map((stretch) => this.lineOf(stretch)).join(''), {
        flush: true,
      });
      renameSync(temp, openFile);
      this.state = 'written';
    } catch (error) {
      this.state = 'failed';
      this.notify(
        `${folder}: cannot save progress: ${causeOf(error)}. The run continues, but cannot be resumed.`,
      );
    }
  }
}
