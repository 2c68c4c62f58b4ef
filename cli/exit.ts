import { CommanderError } from 'commander';
import { formatProblem, InputError, RunError } from '../engine/errors.ts';
import { isResumable } from '../library/resume.ts';
import { printable } from '../reports/terminal/printable.ts';

export enum Exit {
  Done = 0,
  Failed = 1,
  BadInput = 2,
  Inconclusive = 3,
  RunFailed = 4,
  Interrupted = 130,
}

const MOST_PROBLEMS = 200;

class Interruption extends Error {}

let interruption: AbortController | undefined;

/** Aborted by Ctrl-C. A second Ctrl-C ends the process at once. */
export function interruptSignal(): AbortSignal {
  if (!interruption) {
    interruption = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM'])
      process.once(name, () => interruption?.abort(new Interruption()));
  }
  return interruption.signal;
}

export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

function explain(error: unknown): Exit {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? Exit.Done : Exit.BadInput;
  if (error instanceof Interruption) {
    warn('Interrupted. Earlier output is unchanged.');
    return Exit.Interrupted;
  }
  if (error instanceof InputError) {
    const { problems } = error;
    for (const problem of problems.slice(0, MOST_PROBLEMS)) warn(formatProblem(problem));
    if (problems.length > MOST_PROBLEMS) warn(`… and ${problems.length - MOST_PROBLEMS} more problems.`);
    return Exit.BadInput;
  }
  warn(error instanceof RunError ? error.message : `The run failed: ${(error as Error)?.stack ?? error}`);
  return Exit.RunFailed;
}

/** Tells the user what went wrong. */
export function exitCodeFor(error: unknown): Exit {
  const code = explain(error);
  if (isResumable(error)) warn('The work so far is saved. To continue, run the same command with --resume.');
  return code;
}
