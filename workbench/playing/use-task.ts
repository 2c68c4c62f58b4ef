import { useEffect, useRef, useState } from 'preact/hooks';
import type { Progress } from '../../engine/runner/runner.ts';

export interface TaskTools<Value> {
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
  /** May be called many times, as the answer improves. */
  show(value: Value): void;
}

export interface Task<Value> {
  readonly status: 'idle' | 'working' | 'done' | 'stopped' | 'failed';
  /** The latest answer for the present key. */
  readonly value: Value | undefined;
  /** The latest answer for any key, to keep on the screen, dimmed, until there is a new one. */
  readonly lastValue: Value | undefined;
  readonly error: string | undefined;
  /**
   * A function, because progress changes too often to render the page for it. Whoever shows it polls on a timer.
   */
  progress(): Progress | undefined;
  stop(): void;
  restart(): void;
}

interface Outcome<Value> {
  readonly run?: string;
  readonly status?: Task<Value>['status'];
  readonly value?: Value;
  readonly error?: string;
}

/**
 * Runs slow work whenever `key` changes, and cancels the work for the previous key. An undefined key runs
 * nothing.
 */
export function useTask<Value>(
  key: string | undefined,
  work: (tools: TaskTools<Value>) => Promise<void>,
): Task<Value> {
  const [restarts, setRestarts] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<Value>>({});
  const live = useRef<{ controller?: AbortController; progress?: Progress; lastValue?: Value }>({}).current;
  const run = key === undefined ? undefined : `${restarts} ${key}`;

  // The key must cover everything that the work depends on.
  useEffect(() => {
    setOutcome({ run });
    if (run === undefined) {
      live.lastValue = undefined;
      return;
    }
    const controller = new AbortController();
    const { signal } = controller;
    const report = (change: Outcome<Value>): void => {
      if (!signal.aborted) setOutcome((earlier) => ({ ...earlier, ...change }));
    };
    const onProgress = (progress: Progress): void => {
      live.progress = progress;
    };
    Object.assign(live, { controller, progress: undefined });
    Promise.resolve()
      .then(() => work({ signal, onProgress, show: (value) => report({ value }) }))
      .then(
        () => report({ status: 'done' }),
        (error: Error) => report({ status: 'failed', error: error.message }),
      );
    return () => controller.abort();
  }, [run]);

  const { status = 'working', value, error } = outcome.run === run ? outcome : ({} as Outcome<Value>);
  live.lastValue = value ?? live.lastValue;
  return {
    status: run === undefined ? 'idle' : status,
    value,
    lastValue: live.lastValue,
    error,
    progress: () => live.progress,
    stop() {
      live.controller?.abort();
      setOutcome((earlier) => ({ ...earlier, status: 'stopped' }));
    },
    restart: () => setRestarts(restarts + 1),
  };
}
